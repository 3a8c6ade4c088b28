"""A roll-off: each side throws a die, the higher wins, and a tie is thrown again."""

from typing import Any

from msgspec import structs

from game.engine.dice import Dice, Throw, numbered
from game.engine.events import Event
from game.engine.steps import Roll, Steps
from game.rules.common.battle import Battle


class RollOff(Roll, frozen=True):
    first: Throw | None = None
    """The first side's die, once it is thrown."""

    def dice(self, game: Battle[Any]) -> Dice:
        side = game.sides[self.first is not None]
        return Dice(side, "roll-off", 1, numbered(game.setup.numbers.die))

    def rolled(self, game: Battle[Any], throw: Throw) -> Steps:
        if self.first is None:
            return [structs.replace(self, first=throw)]
        throws = (self.first, throw)
        if self.first.total == throw.total:
            game.emit(Event("roll_off", self.prize(), "Tie", throws=throws))
            return [structs.replace(self, first=None)]
        winner = max(throws, key=lambda each: each.total).side
        name = game.setup.side_name(winner)
        game.emit(Event("roll_off", self.prize(), name, side=winner, throws=throws))
        return self.won_by(game, winner)

    def prize(self) -> str:
        """What is rolled for, as the log says it."""
        raise NotImplementedError

    def won_by(self, game: Any, winner: str) -> Steps:
        raise NotImplementedError
