"""The order of battle: stands in companies and battalions, with their artillery and air."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal

import shapely
from msgspec import Meta

from game.rules.bct.numbers import BctNumbers, Pool
from game.rules.bct.state import CONTACT, HQ, Formation, Posture, Stand
from game.rules.common.display import called
from game.rules.common.numbers import Count
from game.rules.common.problems import Keys, Problem, known
from game.rules.common.scenario import Scenario, SideSpec, Spec, UnitSpec
from game.table.shapes import Point

_ASSETS = Meta(max_length=20)
"""A file's limit, which keeps a side's orders few. A bought force's is in its lists."""
Support = Literal["priority", "general", "unsupported"]


class StandSpec(UnitSpec, frozen=True, kw_only=True):
    company: str | None = None
    """By default it is a company of its own."""
    battalion: str | None = None
    """With this and no `at`, it starts inside the battalion's marker."""
    posture: Posture | None = None
    """A prepared defender is placed in secret, unless it is a scout."""
    formation: Formation = "line"

    @property
    def is_deployed(self) -> bool:
        return super().is_deployed and self.battalion is None


class Battalion(Spec, frozen=True, kw_only=True):
    id: str
    name: str | None = None
    at: Point | None = None
    """Of its HQ. By default it starts in the side's zone."""
    facing: float | None = None
    """The way that it would deploy. By default, away from its side's edge."""
    mortars: Pool = 0
    air_defence: Pool = 0
    cohesion: Pool = 0
    by_company: bool = False
    """Its companies move one at a time, as a lone squadron's troops do."""


class Regiment(Spec, frozen=True, kw_only=True):
    air_defence: Pool = 0
    cohesion: Pool = 0
    jamming: Pool = 0


class Asset(Spec, frozen=True, kw_only=True):
    id: str
    name: str | None = None
    support: Support = "general"

    @property
    def label(self) -> str:
        return called(self.name, self.id)


class Salvos(Spec, frozen=True, kw_only=True):
    he: Pool = 0
    chemical: Pool = 0


class Battery(Asset, frozen=True, kw_only=True):
    ammunition: tuple[Literal["he", "dpicm", "smoke"], ...] = ("he", "smoke")
    salvos: Salvos | None = None
    """Only rockets have them."""
    counter_battery: bool = False
    calibre: Count = 155


Batteries = Annotated[tuple[Battery, ...], _ASSETS]
Flights = Annotated[tuple[Asset, ...], _ASSETS]


class ForceSpec(SideSpec, frozen=True, kw_only=True):
    units: Annotated[tuple[StandSpec, ...], Meta(min_length=1)]
    battalions: tuple[Battalion, ...] = ()
    regiment: Regiment = Regiment()
    batteries: Batteries = ()
    flights: Flights = ()


class BctScenario(Scenario, frozen=True, kw_only=True):
    sides: Annotated[tuple[ForceSpec, ...], Meta(min_length=2, max_length=2)]


def titled(name: str) -> str:
    words = name.replace("_", " ")
    return words[:1].upper() + words[1:]


def muster(spec: StandSpec, side: str, numbers: BctNumbers) -> Stand:
    profile = numbers.profiles[spec.profile]
    return Stand.mustered(
        spec,
        side,
        profile,
        name=spec.name or titled(spec.id),
        company="\n".join((side, spec.battalion or "", spec.company or spec.id)),
        battalion=spec.battalion,
        posture=spec.posture,
        formation=spec.formation,
    )


def riders_id(carrier: str) -> str:
    """Of the infantry that get out of a stand."""
    return f"{carrier} infantry"


def company_name(stand: Stand) -> str:
    """A company's key has its side and battalion too, since names such as "A" repeat."""
    given = stand.company.rpartition("\n")[2]
    return stand.name if given == stand.id or not stand.is_stand else titled(given)


def headquarters(battalion: Battalion, side: str, numbers: BctNumbers) -> Stand:
    profile = numbers.profiles[HQ]
    return Stand(
        id=battalion.id,
        side=side,
        name=battalion.name or titled(battalion.id),
        profile=HQ,
        base=profile.base,
        height=profile.height,
        company=battalion.id,
        battalion=battalion.id,
        formation="column",
        joined=1,
    )


def problems(scenario: BctScenario, numbers: BctNumbers) -> Iterator[Problem]:
    stands = [name for name in numbers.profiles if name not in (HQ, CONTACT)]
    for name, profile in numbers.profiles.items():
        yield from known(("profiles", name, "dismounts"), "profile", profile.dismounts, stands)
        if (riders := numbers.profiles.get(profile.dismounts or "")) and not riders.on_foot:
            yield Problem(("profiles", name, "dismounts"), f"'{profile.dismounts}' is not infantry")
    if not 1 <= numbers.skull <= len(numbers.hits):
        yield Problem(("skull",), f"the attack die has no face {numbers.skull}")
    if numbers.damage.degraded > numbers.damage.dispersed:
        yield Problem(("damage",), "a stand must be Degraded before it is Dispersed")
    if scenario.roll_for_edges and any(side.battalions for side in scenario.sides):
        yield Problem(("roll_for_edges",), "the sides cannot swap edges, since an HQ has its place")
    taken = {each.id for side in scenario.sides for each in side.units}
    reserved = set(map(riders_id, taken)) if numbers.infantry else set()
    taken |= {each.id for each in scenario.terrain} | {each.id for each in scenario.objectives}
    for n, force in enumerate(scenario.sides):
        keys: Keys = ("sides", n)
        for i, spec in enumerate(force.units):
            yield from known((*keys, "units", i, "profile"), "profile", spec.profile, stands)
            battalions = [each.id for each in force.battalions]
            yield from known(
                (*keys, "units", i, "battalion"), "battalion", spec.battalion, battalions
            )
        for key in ("units", "battalions"):
            for i, each in enumerate(getattr(force, key)):
                if re.fullmatch(r"contact \d+", each.id) or each.id in reserved:
                    yield Problem((*keys, key, i, "id"), f"the rules use the id '{each.id}'")
        for key in ("battalions", "batteries", "flights"):
            for i, each in enumerate(getattr(force, key)):
                if each.id in taken:
                    yield Problem((*keys, key, i, "id"), f"the id '{each.id}' is repeated")
                taken.add(each.id)
        for i, battalion in enumerate(force.battalions):
            x, y = battalion.at or (0, 0)
            if not (0 <= x <= scenario.table.width and 0 <= y <= scenario.table.depth):
                yield Problem((*keys, "battalions", i, "at"), f"({x:g}, {y:g}) is off the table")
            if battalion.at and (piece := _impassable(scenario, numbers, battalion.at)):
                yield Problem((*keys, "battalions", i, "at"), f"its HQ cannot stand in '{piece}'")
            if not any(spec.battalion == battalion.id for spec in force.units):
                yield Problem((*keys, "battalions", i), "no stand is in this battalion")
        for i, battery in enumerate(force.batteries):
            if why := _useless(battery):
                yield Problem((*keys, "batteries", i), why)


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
