"""What can be wrong with a scenario's forces, and with its changes to the lists."""

from collections.abc import Iterator

from game.rules.code_red.forces import CodeRedScenario, ForceSpec, cost
from game.rules.code_red.numbers import CodeRedNumbers
from game.rules.common.places import off_the_table
from game.rules.common.problems import Keys, Problem, known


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
    for key, spec in (("ieds", force.ieds), ("planned", force.planned)):
        if spec and spec.at and len(spec.at) != (due := spec.real * (1 + numbers.markers.dummies)):
            cause = f"{spec.real} real ones and their dummies need {due} places, not {len(spec.at)}"
            yield Problem((*keys, key, "at"), cause)
        for n, at in enumerate(spec.at if spec else ()):
            yield from off_the_table((*keys, key, "at", n), scenario.table, at)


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
