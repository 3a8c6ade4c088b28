"""Tests: a die, a score to reach, and whatever helps or hinders."""

from collections.abc import Iterable, Iterator, Sequence
from typing import ClassVar

from game.engine.dice import Dice, Die, Throw, numbered
from game.engine.steps import Roll, Steps
from game.rules.code_red.catalogues import Stat
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common.display import Modifier


def total(modifiers: Iterable[Modifier], of: str = "roll") -> int:
    return sum(modifier.value for modifier in modifiers if modifier.of == of)


def test_die(game: Firefight, needs: int) -> Die:
    """Worth 1 where it passes. A natural 1 fails, and the top face passes."""
    sides = game.numbers.die
    return tuple(int(face == sides or (face > 1 and face >= needs)) for face in numbered(sides))


def attack(game: Firefight, unit: Element, modifiers: Sequence[Modifier]) -> Dice:
    """The dice of a volley, or of one side in close combat."""
    number = max(total(modifiers, "dice"), game.numbers.fire.fewest_dice)
    return Dice(unit.side, "attack", number, test_die(game, game.numbers.test - total(modifiers)))


def lowest_pass(die: Die) -> str:
    """Such as "6+"."""
    return f"{next(face for face, value in enumerate(die, 1) if value > 0)}+"


def chance(die: Die) -> float:
    return sum(value > 0 for value in die) / len(die)


def chits(game: Firefight, unit: Element) -> Iterator[Modifier]:
    morale = game.numbers.morale
    if unit.chits:
        name = "Pinned" if game.pinned(unit) else "Morale chit"
        yield Modifier(name, min(unit.chits, morale.pinned) * morale.per_chit, "roll")


def form(game: Firefight, unit: Element) -> Iterator[Modifier]:
    """What goes into every test of a unit's skill: its training and its chits."""
    if bonus := getattr(game.numbers.training, unit.training):
        yield Modifier(unit.training.capitalize(), bonus, "roll")
    yield from chits(game, unit)


class UnitRoll(Roll, frozen=True):
    """A roll that concerns one unit. Event cards may be played before it."""

    unit: str
    stats: ClassVar[tuple[Stat, ...]] = ()
    """The effects of cards that it uses up."""
    opens_fight: ClassVar[bool] = False
    called: ClassVar[str] = "roll"

    def owner(self) -> str:
        """The unit whose cards count."""
        return self.unit


class Test(UnitRoll, frozen=True):
    called: ClassVar[str] = "test"

    def needs(self, game: Firefight, unit: Element) -> int:
        """The face that passes."""
        cards = (each for stat in self.stats for each in game.effects(unit, stat))
        return game.numbers.test - total([*form(game, unit), *cards])

    def dice(self, game: Firefight) -> Dice:
        unit = game.unit(self.unit)
        return Dice(unit.side, self.called, 1, test_die(game, self.needs(game, unit)))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        return self.taken(game, game.unit(self.unit), throw)

    def taken(self, game: Firefight, unit: Element, throw: Throw) -> Steps:
        raise NotImplementedError
