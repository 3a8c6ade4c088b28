"""An imagined game in which attacks are counted at their odds, since a few throws say little."""

from msgspec import structs

from game.ai.code_red import storming
from game.ai.code_red.harm import outlook
from game.ai.code_red.position import Position
from game.ai.lookahead import Budget, Trial
from game.engine.decisions import Order
from game.engine.dice import Cup, Dice, Throw
from game.rules.code_red import assault, damage, fire, reactions
from game.rules.code_red.command import Orders
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element

QUICK, SLOW = 0.65, 0.35
"""How far up the die the two units throw in a reaction test."""


class Rehearsal(Trial[Firefight]):
    """The real controller runs it, so who may react, where, and with how many dice, is exact.

    Each shot is entered in a ledger at its expected worth, and then misses. Close combat is
    entered likewise, and then goes as it usually would.
    """

    def __init__(
        self, position: Position, world: Firefight, budget: Budget, reactions_first: bool
    ) -> None:
        super().__init__(world, budget)
        self._position, self._reactions_first = position, reactions_first
        self._live = self.game
        self._fit: dict[str, float] = {}
        """The chance that each unit has come through the fire so far unshaken."""
        self.ledger = 0.0
        """The harm that the position's side has dealt, less what it has taken."""

    def hand_to(self, unit: Element) -> None:
        """Skips to an order for this unit alone, after which the game waits."""
        game = self.game.fork()
        game.change(unit.id, acted=False)
        game.update(stack=(Orders(unit.side), Orders(unit.side, (unit.id,))), activation=None)
        self._stand_at(structs.replace(self.record, state=game.state))

    def _play_on(self, game: Firefight, side: str | None, order: Order | None) -> None:
        self._live = game
        super()._play_on(game, side, order)

    def _throw(self, cup: Cup, dice: Dice) -> Throw:
        sides = len(dice.die)
        match step := self._live.state.stack[-1]:
            case fire.Shot():
                self._enter_shot(step)
                return dice.showing([1] * dice.number)
            case damage.Fragments():
                # The plans charge a device's casualties at the odds that it is real.
                self._fit[step.unit] = 0.0
                return dice.showing([1] * dice.number)
            case reactions.ReactionTest():
                quick = (step.unit == step.reaction.unit) == self._reactions_first
                return dice.showing([round(sides * (QUICK if quick else SLOW))])
            case assault.Combat(attack=None):
                self._enter_combat(step)
        return dice.showing([int(sides * (n + 0.5) / dice.number) + 1 for n in range(dice.number)])

    def _enter_shot(self, shot: fire.Shot) -> None:
        game, position = self._live, self._position
        target, expected = game.unit(shot.target), outlook(game, shot)
        share = position.harm.share(game, target, expected) * self._form(shot.unit)
        harm = share * position.worth.get(target.id, 0.0)
        if target.side == position.side == game.unit(game.activation.unit).side:
            # Reactions are few, and one that this unit does not draw would fall on the next.
            harm *= position.weights.drawn
        self._enter(shot.unit, harm)
        unharmed = (1 - min(expected.chits, 1)) * (1 - expected.wiped_out)
        self._fit[target.id] = self._fit.get(target.id, 1.0) * unharmed

    def _enter_combat(self, step: assault.Combat) -> None:
        game = self._live
        unit, target = game.unit(step.unit), game.unit(step.enemy)
        dealt, taken = storming.combat(self._position, unit, target)
        self._enter(unit.id, (dealt - taken) * self._fit.get(unit.id, 1.0))

    def _form(self, unit: str) -> float:
        """A shaken unit's fire is worth about half."""
        return (1 + self._fit.get(unit, 1.0)) / 2

    def _enter(self, unit: str, harm: float) -> None:
        self.ledger += harm if self._live.unit(unit).side == self._position.side else -harm
