"""Forces: units, fire support and reinforcement tables, bought from a faction's list."""

from collections.abc import Iterator
from typing import Annotated, Any

from msgspec import Meta

from game.rules.code_red.numbers import Bonus, CodeRedNumbers, Pool, Training
from game.rules.code_red.state import Element, Soldier
from game.rules.common.numbers import Count
from game.rules.common.problems import Keys, Problem, known
from game.rules.common.scenario import Scenario, SideSpec, Spec, Turn, UnitSpec
from game.table.shapes import Point

_Attached = Annotated[tuple[str, ...], Meta(max_length=8)]
"""A file's limit, which keeps the odds of a volley quick. A bought force's is in its lists."""


class ElementSpec(UnitSpec, frozen=True, kw_only=True):
    squad: str | None = None
    attached: _Attached = ()
    training: Training | None = None
    """By default, the profile's; so are the next two."""
    morale: Bonus | None = None
    command: Pool | None = None


class MarkerSpec(Spec, frozen=True, kw_only=True):
    real: Annotated[int, Meta(ge=1, le=6)]
    at: tuple[Point, ...] = ()
    """Where the markers lie until their owner moves them, dummies included."""


class ForceSpec(SideSpec, frozen=True, kw_only=True):
    units: Annotated[tuple[ElementSpec, ...], Meta(min_length=1)]
    faction: str | None = None
    """A side that names one buys only from its list. Without one, anything goes."""
    points: Annotated[int, Meta(ge=0)] | None = None
    supports: tuple[str, ...] = ()
    tables: dict[str, Count] = {}
    """Each table's tier, from 1."""
    ambushes: bool = False
    ieds: MarkerSpec | None = None
    planned: MarkerSpec | None = None
    """Strikes of the first of its supports."""


class CodeRedScenario(Scenario, frozen=True, kw_only=True):
    sides: Annotated[tuple[ForceSpec, ...], Meta(min_length=2, max_length=2)]
    earliest_end: Turn | None = None
    weapons: dict[str, Any] = {}
    figures: dict[str, Any] = {}


def muster(spec: ElementSpec, side: str, numbers: CodeRedNumbers, joined: int = 0) -> Element:
    """Attached figures stand second, so that they are among the last to fall."""
    profile = numbers.profiles[spec.profile]
    roles = (profile.figures[0], *spec.attached, *profile.figures[1:])
    return Element.mustered(
        spec,
        side,
        profile,
        soldiers=tuple(map(Soldier, roles)),
        training=spec.training or profile.training,
        morale=profile.morale if spec.morale is None else spec.morale,
        command=profile.command if spec.command is None else spec.command,
        squad=spec.squad,
        set_up=not (joined or spec.aboard or spec.arrives),
        joined=joined,
    )


def cost(force: ForceSpec, numbers: CodeRedNumbers) -> int:
    prices, tables = numbers.prices, numbers.tables
    return (
        sum(numbers.profiles[unit.profile].points for unit in force.units)
        + sum(numbers.figures[role].points for unit in force.units for role in unit.attached)
        + sum(numbers.supports[support].points for support in force.supports)
        + sum(sum(tables[name].points[tier - 1 : tier]) for name, tier in force.tables.items())
        + prices.ambushes * force.ambushes
        + prices.ied * (force.ieds.real if force.ieds else 0)
        + prices.planned * (force.planned.real if force.planned else 0)
    )


def problems(scenario: CodeRedScenario, numbers: CodeRedNumbers) -> Iterator[Problem]:
    if faults := list(_catalogue_problems(numbers)):
        yield from faults
        return
    last = scenario.turns or numbers.turns
    if scenario.earliest_end and scenario.earliest_end > last:
        yield Problem(("earliest_end",), f"it comes after turn {last}, which is the last")
    for n, force in enumerate(scenario.sides):
        keys = ("sides", n)
        if faults := list(_unknown_names(keys, force, numbers)):
            yield from faults
            continue
        yield from _passengers(keys, force, numbers)
        yield from _markers(keys, force, scenario, numbers)
        yield from _illegal_force(keys, force, numbers)


def _catalogue_problems(numbers: CodeRedNumbers) -> Iterator[Problem]:
    lists = (
        ("profiles", "figures", "figure", numbers.figures),
        ("profiles", "weapons", "weapon", numbers.weapons),
        ("figures", "weapons", "weapon", numbers.weapons),
        ("supports", "fires", "strike", numbers.strikes),
        ("factions", "supports", "support", numbers.supports),
        ("ambush_cards", "kinds", "kind of terrain", numbers.terrain),
    )
    for catalogue, field, what, among in lists:
        for key, entry in getattr(numbers, catalogue).items():
            for n, name in enumerate(getattr(entry, field)):
                yield from known((catalogue, key, field, n), what, name, among)
    for catalogue in ("profiles", "tables"):
        for key, entry in getattr(numbers, catalogue).items():
            keys = (catalogue, key, "faction")
            yield from known(keys, "faction", entry.faction, numbers.factions)
    for key, table in numbers.tables.items():
        for name in (name for group in table.pool for name in group):
            yield from known(("tables", key, "pool"), "profile", name, numbers.profiles)
    yield from known(("vehicles", "crew"), "profile", numbers.vehicles.crew, numbers.profiles)


def _unknown_names(keys: Keys, force: ForceSpec, numbers: CodeRedNumbers) -> Iterator[Problem]:
    yield from known((*keys, "faction"), "faction", force.faction, numbers.factions)
    for n, support in enumerate(force.supports):
        yield from known((*keys, "supports", n), "support", support, numbers.supports)
    tiers = len(numbers.reinforcements.tiers)
    for name, tier in force.tables.items():
        yield from known((*keys, "tables", name), "table", name, numbers.tables)
        if not 1 <= tier <= tiers:
            yield Problem((*keys, "tables", name), f"a table's tier is from 1 to {tiers}")
    for n, spec in enumerate(force.units):
        yield from known((*keys, "units", n, "profile"), "profile", spec.profile, numbers.profiles)
        for i, role in enumerate(spec.attached):
            yield from known((*keys, "units", n, "attached", i), "figure", role, numbers.figures)


def _passengers(keys: Keys, force: ForceSpec, numbers: CodeRedNumbers) -> Iterator[Problem]:
    seats = {unit.id: numbers.profiles[unit.profile].seats for unit in force.units}
    free = dict(seats)
    for n, spec in enumerate(force.units):
        profile, where = numbers.profiles[spec.profile], (*keys, "units", n)
        if profile.front_armour is not None and (spec.aboard or spec.attached):
            key, cause = ("aboard", "ride in another") if spec.aboard else ("attached", "have any")
            yield Problem((*where, key), f"a vehicle cannot {cause}")
        elif spec.aboard and seats.get(spec.aboard):
            free[spec.aboard] -= len(profile.figures) + len(spec.attached)
            if free[spec.aboard] < 0:
                cause = f"'{spec.aboard}' has only {seats[spec.aboard]} seats"
                yield Problem((*where, "aboard"), cause)


def _markers(
    keys: Keys, force: ForceSpec, scenario: CodeRedScenario, numbers: CodeRedNumbers
) -> Iterator[Problem]:
    if force.planned and not force.supports:
        yield Problem((*keys, "planned"), "pre-planned strikes need one of 'supports' to fire them")
    table = scenario.table
    for key, spec in (("ieds", force.ieds), ("planned", force.planned)):
        if spec and spec.at and len(spec.at) != (due := spec.real * (1 + numbers.markers.dummies)):
            cause = f"{spec.real} real ones and their dummies need {due} places, not {len(spec.at)}"
            yield Problem((*keys, key, "at"), cause)
        for n, (x, y) in enumerate(spec.at if spec else ()):
            if not (0 <= x <= table.width and 0 <= y <= table.depth):
                yield Problem((*keys, key, "at", n), f"({x:g}, {y:g}) is off the table")


def _illegal_force(keys: Keys, force: ForceSpec, numbers: CodeRedNumbers) -> Iterator[Problem]:
    if force.points is not None and (total := cost(force, numbers)) > force.points:
        cause = f"'{force.id}' costs {total} points, over the {force.points} allowed"
        yield Problem((*keys, "points"), cause)
    if force.faction is None:
        return
    faction = numbers.factions[force.faction]
    strangers: list[tuple[Keys, str]] = [
        (("units", n, "profile"), unit.profile)
        for n, unit in enumerate(force.units)
        if numbers.profiles[unit.profile].faction not in (None, force.faction)
    ]
    strangers += [
        (("tables", name), name)
        for name in force.tables
        if numbers.tables[name].faction not in (None, force.faction)
    ]
    strangers += [(("supports",), each) for each in force.supports if each not in faction.supports]
    for where, name in strangers:
        yield Problem((*keys, *where), f"'{name}' is not on the list of the {faction.name}")
