"""Casualties: men go down at once, and what became of them is found out at the turn's end."""

from collections import Counter
from collections.abc import Iterable
from typing import ClassVar

from msgspec import structs

from game.engine.dice import Dice, Throw, numbered
from game.engine.steps import Step, Steps
from game.rules.code_red import rolls
from game.rules.code_red.catalogues import Stat
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Condition, Element

FATES: tuple[Condition, ...] = ("dead", "serious", "light", "fit")
WORDS = {"dead": "dead", "serious": "serious", "light": "light", "fit": "unhurt"}


def _pass_on(
    game: Firefight, unit: Element, before: tuple[Condition, ...], after: Iterable[Condition]
) -> Element:
    """Figures in one of the conditions `before` take those `after`, from the last figure back."""
    soldiers = list(unit.soldiers)
    which = [n for n in reversed(range(len(soldiers))) if soldiers[n].condition in before]
    for n, condition in zip(which, after, strict=False):
        soldiers[n] = structs.replace(soldiers[n], condition=condition)
    return game.change(unit.id, soldiers=tuple(soldiers))


def inflict(game: Firefight, unit: Element, number: int) -> int:
    """Returns how many men went down, since there may not have been so many standing."""
    _pass_on(game, unit, ("fit", "light"), ["down"] * number)
    return min(number, len(unit.standing))


def knock_out(game: Firefight, unit: Element) -> None:
    """Regulars will find another leader."""
    game.change(unit.id, status="destroyed", carrier=None, overwatch=False, red=0, yellow=0)
    if unit.command and unit.training not in game.numbers.command.unreliable:
        game.change_staff(unit.side, vacancies=(*game.staff(unit.side).vacancies, unit.squad))


def remove_if_wiped_out(game: Firefight, unit_id: str) -> bool:
    unit = game.unit(unit_id)
    if not unit.standing:
        game.tell("down", unit, "is down" if len(unit.soldiers) == 1 else "is wiped out")
        knock_out(game, unit)
    return not unit.standing


def slowed(game: Firefight, unit: Element) -> str | None:
    """Why a unit is held to tactical speed."""
    if unit.count("light") and not game.is_vehicle(unit):
        return "walking wounded"
    carried = game.numbers.casualties.regime == "cared_for" and unit.count("serious", "tended")
    return "carrying wounded" if carried else None


class CasualtyCheck(rolls.UnitRoll, frozen=True, tag="code_red.casualty_check"):
    stats: ClassVar[tuple[Stat, ...]] = ("wounds",)
    called: ClassVar[str] = "casualty check"

    def dice(self, game: Firefight) -> Dice:
        unit, rules = game.unit(self.unit), game.numbers.casualties
        bonus = getattr(rules.body_armour, game.profile(unit).body_armour)
        bonus += rolls.total(game.effects(unit, "wounds"))
        limits = structs.astuple(rules.fates)
        die = tuple(
            0 if face == 1 else sum(face + bonus > limit for limit in limits)
            for face in numbered(game.numbers.die)
        )
        return Dice(unit.side, "wounds", unit.count("down"), die)

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        fates = [FATES[value] for value in throw.values]
        unit = _pass_on(game, game.unit(self.unit), ("down",), fates)
        found = Counter(fates)
        detail = ", ".join(f"{found[fate]} {WORDS[fate]}" for fate in FATES if found[fate])
        lost = found["dead"] + found["serious"]
        game.tell("casualty_check", unit, "checks casualties", detail, amount=lost, throws=(throw,))
        return []


class Deterioration(rolls.UnitRoll, frozen=True, tag="code_red.deterioration"):
    """The seriously wounded whom no medic has reached may die."""

    def dice(self, game: Firefight) -> Dice:
        unit, dies_on = game.unit(self.unit), game.numbers.casualties.dies_on
        die = tuple(int(face > dies_on) for face in numbered(game.numbers.die))
        return Dice(unit.side, "wounds", unit.count("serious"), die)

    def rolled(self, game: Firefight, throw: Throw) -> Steps:
        fates: list[Condition] = ["serious" if lives else "dead" for lives in throw.values]
        unit, died = _pass_on(game, game.unit(self.unit), ("serious",), fates), fates.count("dead")
        detail = f"{died} dead" if died else "Holding on"
        game.tell("untended", unit, "has untended wounded", detail, amount=died, throws=(throw,))
        return []


def _untended(game: Firefight) -> list[Element]:
    if game.numbers.casualties.regime == "left":
        return []
    return [u for u in game.state.units.values() if u.count("serious") and u.status != "left"]


class Medics(Step, frozen=True, tag="code_red.medics"):
    """A medic stops the wounded near him from getting worse. He does no more than that."""

    def run(self, game: Firefight) -> Steps:
        near = game.numbers.casualties.medic_within
        for unit in _untended(game):
            medics = (each for each in game.on_table(unit.side) if game.has_skill(each, "medic"))
            if any(game.within(medic, game.where(unit), near) for medic in medics):
                _pass_on(game, unit, ("serious",), ["tended"] * len(unit.soldiers))
                game.tell("tended", unit, "has its wounded tended", f"{unit.count('serious')} safe")
        return []


class Aftermath(Step, frozen=True, tag="code_red.aftermath"):
    """Those who have lain untended since an earlier turn come first, and then the newly fallen."""

    def run(self, game: Firefight) -> Steps:
        fallen = [unit for unit in game.state.units.values() if unit.count("down")]
        return [
            *(Deterioration(unit.id) for unit in _untended(game)),
            *(CasualtyCheck(unit.id) for unit in fallen),
        ]
