"""What can be wrong with a scenario's stands, battalions and batteries."""

import re
from collections.abc import Iterator

import shapely

from game.rules.bct.forces import Battery, BctScenario, ForceSpec, riders_id
from game.rules.bct.numbers import BctNumbers
from game.rules.bct.state import CONTACT, HQ
from game.rules.common.places import off_the_table
from game.rules.common.problems import Keys, Problem, known
from game.table.shapes import Point


def problems(scenario: BctScenario, numbers: BctNumbers) -> Iterator[Problem]:
    stands = [name for name in numbers.profiles if name not in (HQ, CONTACT)]
    yield from _of_numbers(numbers, stands)
    if scenario.roll_for_edges and any(side.battalions for side in scenario.sides):
        yield Problem(("roll_for_edges",), "the sides cannot swap edges, since an HQ has its place")
    yield from _of_ids(scenario, numbers)
    for n, force in enumerate(scenario.sides):
        battalions = [each.id for each in force.battalions]
        for i, spec in enumerate(force.units):
            keys = ("sides", n, "units", i)
            yield from known((*keys, "profile"), "profile", spec.profile, stands)
            yield from known((*keys, "battalion"), "battalion", spec.battalion, battalions)
        yield from _of_battalions(("sides", n, "battalions"), force, scenario, numbers)
        for i, battery in enumerate(force.batteries):
            if why := _useless(battery):
                yield Problem(("sides", n, "batteries", i), why)


def _of_numbers(numbers: BctNumbers, stands: list[str]) -> Iterator[Problem]:
    for name, profile in numbers.profiles.items():
        yield from known(("profiles", name, "dismounts"), "profile", profile.dismounts, stands)
        if (riders := numbers.profiles.get(profile.dismounts or "")) and not riders.on_foot:
            yield Problem(("profiles", name, "dismounts"), f"'{profile.dismounts}' is not infantry")
    if not 1 <= numbers.skull <= len(numbers.hits):
        yield Problem(("skull",), f"the attack die has no face {numbers.skull}")
    if numbers.damage.degraded > numbers.damage.dispersed:
        yield Problem(("damage",), "a stand must be Degraded before it is Dispersed")


def _of_ids(scenario: BctScenario, numbers: BctNumbers) -> Iterator[Problem]:
    taken = {each.id for side in scenario.sides for each in side.units}
    reserved = set(map(riders_id, taken)) if numbers.infantry else set()
    taken |= {each.id for each in scenario.terrain} | {each.id for each in scenario.objectives}
    for n, force in enumerate(scenario.sides):
        keys = ("sides", n)
        for key in ("units", "battalions"):
            for i, each in enumerate(getattr(force, key)):
                if re.fullmatch(r"contact \d+", each.id) or each.id in reserved:
                    yield Problem((*keys, key, i, "id"), f"the rules use the id '{each.id}'")
        for key in ("battalions", "batteries", "flights"):
            for i, each in enumerate(getattr(force, key)):
                if each.id in taken:
                    yield Problem((*keys, key, i, "id"), f"the id '{each.id}' is repeated")
                taken.add(each.id)


def _of_battalions(
    keys: Keys, force: ForceSpec, scenario: BctScenario, numbers: BctNumbers
) -> Iterator[Problem]:
    for i, battalion in enumerate(force.battalions):
        yield from off_the_table((*keys, i, "at"), scenario.table, battalion.at)
        if battalion.at and (piece := _impassable(scenario, numbers, battalion.at)):
            yield Problem((*keys, i, "at"), f"its HQ cannot stand in '{piece}'")
        if not any(spec.battalion == battalion.id for spec in force.units):
            yield Problem((*keys, i), "no stand is in this battalion")


def _impassable(scenario: BctScenario, numbers: BctNumbers, at: Point) -> str | None:
    """The water at a point, unless it is bridged."""
    there = {
        piece.id: numbers.terrain[piece.kind]
        for piece in scenario.terrain
        if piece.kind in numbers.terrain
        and min(y for _, y in piece.polygon) < at[1] < max(y for _, y in piece.polygon)
        and shapely.contains_xy(shapely.Polygon(piece.polygon, piece.holes), *at)
    }
    if any(kind.ground for kind in there.values()):
        return None
    return next((name for name, kind in there.items() if kind.solid and not kind.standable), None)


def _useless(battery: Battery) -> str | None:
    if battery.counter_battery:
        return "a battery on counter-battery fires no salvos" if battery.salvos else None
    salvos = battery.salvos
    loaded = salvos.he or salvos.chemical if salvos else battery.ammunition
    return None if loaded else "this battery has nothing to fire"
