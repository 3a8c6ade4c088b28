"""Morale: tests, the chits that failing them brings, and getting rid of those."""

from typing import ClassVar

from game.engine.dice import Dice, Throw
from game.engine.steps import Step, Steps
from game.rules.code_red import rolls
from game.rules.code_red.catalogues import Stat
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common.display import counted


def state_of(game: Firefight, unit: Element) -> str:
    if game.pinned(unit):
        return "Suppressed" if game.suppressed(unit) else "Pinned"
    return counted(unit.chits, "chit") if unit.chits else "Steady"


def add_chit(game: Firefight, unit: Element) -> Element:
    """Chits arrive red. A unit with all that it can hold has a yellow one turned red."""
    most = game.numbers.morale.most_chits
    red = min(unit.red + 1, most)
    unit = game.change(unit.id, red=red, yellow=min(unit.yellow, most - red))
    return game.change(unit.id, overwatch=unit.overwatch and not game.pinned(unit))


def remove_chits(game: Firefight, unit: Element, number: int) -> Element:
    """The red ones go first."""
    red = min(number, unit.red)
    return game.change(unit.id, red=unit.red - red, yellow=max(unit.yellow - (number - red), 0))


class Chit(Step, frozen=True, tag="code_red.chit"):
    """A chit with no test."""

    unit: str

    def run(self, game: Firefight) -> Steps:
        if (unit := game.unit(self.unit)).on_table:
            unit = add_chit(game, unit)
            game.tell("chit", unit, "is shaken", state_of(game, unit), amount=1)
        return []


def _needs(game: Firefight, unit: Element) -> int:
    return game.numbers.morale.test - unit.morale - rolls.total(game.effects(unit, "morale"))


class MoraleTest(rolls.Test, frozen=True, tag="code_red.morale_test"):
    modifier: int = 0
    stats: ClassVar[tuple[Stat, ...]] = ("morale",)
    called: ClassVar[str] = "morale test"

    def needs(self, game: Firefight, unit: Element) -> int:
        return _needs(game, unit) - self.modifier - rolls.total(rolls.chits(game, unit))

    def taken(self, game: Firefight, unit: Element, throw: Throw) -> Steps:
        if not throw.total:
            unit = add_chit(game, unit)
        deed = f"tests morale on {rolls.lowest_pass(throw.die)}"
        detail = "Holds" if throw.total else state_of(game, unit)
        game.tell("morale", unit, deed, detail, amount=1 - throw.total, throws=(throw,))
        return []


def after_losses(game: Firefight, unit: Element, casualties: int) -> MoraleTest:
    return MoraleTest(unit.id, casualties * game.numbers.morale.per_casualty)


class Rally(rolls.UnitRoll, frozen=True, tag="code_red.rally"):
    """A morale test for each chit, which the chits do not hinder. Each pass removes one."""

    stats: ClassVar[tuple[Stat, ...]] = ("morale",)

    def dice(self, game: Firefight) -> Dice:
        unit = game.unit(self.unit)
        needs = _needs(game, unit) - game.numbers.morale.rally_with_leader * game.led(unit)
        return Dice(unit.side, "rally", unit.chits, rolls.test_die(game, needs))

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        unit = remove_chits(game, game.unit(self.unit), throw.total)
        deed = f"rallies on {rolls.lowest_pass(throw.die)}"
        game.tell("rally", unit, deed, state_of(game, unit), amount=-throw.total, throws=(throw,))
        return []


class Recovery(Step, frozen=True, tag="code_red.recovery"):
    """At the turn's end yellow chits go, and red ones turn yellow."""

    def run(self, game: Firefight) -> Steps:
        for unit in game.state.units.values():
            if unit.chits:
                game.change(unit.id, red=0, yellow=unit.red)
        return []
