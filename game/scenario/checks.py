"""What can be told of a scenario before its table is built: ids, names and shapes."""

import re
from collections.abc import Iterable, Iterator

import shapely

from game.rules.common.numbers import Numbers
from game.rules.common.places import off_the_table, on_table
from game.rules.common.problems import Keys, Problem, unknown
from game.rules.common.scenario import DeviceSpec, Objective, Scenario, TableSpec, UnitSpec
from game.rules.common.setup import Ruleset
from game.scenario import limits, pictures
from game.table.shapes import TOUCH, Ring

COLOURS = (
    *("red", "orange", "yellow", "green", "teal", "blue"),
    *("grey", "white", "brown", "sand", "black"),
)
THEMES = ("docks", "dust", "farmland", "industrial", "interior", "staff_map", "street", "wasteland")

MOST_BASES_ACROSS = 500
MOST_HEXES, FEWEST_HEXES_ACROSS = 20_000, 3

_HEX_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")


def too_large(scenario: Scenario) -> Iterator[Problem]:
    corners = sum(len(ring) for piece in scenario.terrain for ring in (piece.polygon, *piece.holes))
    corners += sum(len(side.deploy or ()) for side in scenario.sides)
    things = (len(list(each(scenario))) for each in (units, fixtures))
    yield from limits.over(len(scenario.terrain), corners, *things)
    if size := scenario.table.hex:
        sides = (scenario.table.width / size, scenario.table.depth / size)
        if min(sides) < FEWEST_HEXES_ACROSS:
            cause = f"hexes this large leave fewer than {FEWEST_HEXES_ACROSS} across the table"
            yield Problem(("table", "hex"), cause)
        elif sides[0] * sides[1] > MOST_HEXES:
            yield Problem(("table", "hex"), f"hexes this small would be over {MOST_HEXES:,} in all")


def unbuildable(ruleset: Ruleset, scenario: Scenario, numbers: Numbers | None) -> Iterator[Problem]:
    """The faults with which no battle can be set up at all."""
    yield from misshapen(scenario)
    if numbers:
        yield from against_the_rules(ruleset, scenario, numbers)


def misshapen(scenario: Scenario) -> Iterator[Problem]:
    """Those that can be told without the rules: of ids and of polygons."""
    yield from _repeated((("sides", n), side.id) for n, side in enumerate(scenario.sides))
    pieces = [(("terrain", n), piece.id) for n, piece in enumerate(scenario.terrain)]
    yield from _repeated([*pieces, *((keys, thing.id) for keys, thing in placed(scenario))])
    for n, piece in enumerate(scenario.terrain):
        yield from _bad_area(scenario.table, ("terrain", n, "polygon"), piece.polygon, piece.holes)
    for n, side in enumerate(scenario.sides):
        if side.deploy:
            yield from _bad_area(scenario.table, ("sides", n, "deploy"), side.deploy, ())
        carriers = {unit.id for unit in side.units if not unit.aboard}
        for i, unit in enumerate(side.units):
            if unit.aboard and unit.aboard not in carriers:
                yield unknown(("sides", n, "units", i, "aboard"), "vehicle", unit.aboard, carriers)


def against_the_rules(ruleset: Ruleset, scenario: Scenario, numbers: Numbers) -> Iterator[Problem]:
    yield from _unknown_kinds(scenario, numbers)
    yield from _specks(scenario, numbers)
    yield from ruleset.problems(scenario, numbers)


def mistakes(scenario: Scenario, numbers: Numbers | None) -> Iterator[Problem]:
    """The faults that would set up a battle, but not the one that the author meant."""
    if scenario.theme is not None and scenario.theme not in THEMES:
        yield unknown(("theme",), "theme", scenario.theme, THEMES)
    if scenario.picture and pictures.leaves_folder(scenario.picture.file):
        cause = "a picture's path is relative to its scenario, and cannot leave that folder"
        yield Problem(("picture", "file"), cause)
    sides = [side.id for side in scenario.sides]
    if scenario.stalemate is not None and scenario.stalemate not in sides:
        yield unknown(("stalemate",), "side", scenario.stalemate, sides)
    if scenario.roll_for_edges and any(unit.at for _, unit in units(scenario)):
        yield Problem(("roll_for_edges",), "the sides may change ends, so no unit can have an 'at'")
    names = [unit.id for _, unit in units(scenario)]
    for n, lesson in enumerate(scenario.tutorial):
        for key, name in (("unit", lesson.unit), ("target", lesson.target)):
            if name is not None and name not in names:
                yield unknown(("tutorial", n, key), "unit", name, names)
        if lesson.to and not on_table(scenario.table, lesson.to):
            yield Problem(("tutorial", n, "to"), "that place is off the table")
    for keys, thing in placed(scenario):
        yield from off_the_table((*keys, "at"), scenario.table, thing.at)
    for n, piece in enumerate(scenario.terrain):
        if piece.colour is not None:
            yield from _bad_colour(("terrain", n, "colour"), piece.colour)
        kind = numbers.terrain.get(piece.kind) if numbers else None
        for key in ("open", "locked"):
            if kind and not kind.door and getattr(piece, key):
                cause = f"only a door can be {key}, and this is of kind '{piece.kind}'"
                yield Problem(("terrain", n, key), cause)
    turns = scenario.turns or (numbers.turns if numbers else None)
    for keys, unit in units(scenario):
        if len(places := [key for key in ("at", "arrives", "aboard") if getattr(unit, key)]) > 1:
            cause = f"a unit has either '{places[0]}' or '{places[1]}', not both"
            yield Problem((*keys, places[1]), cause)
        if unit.arrives and turns and unit.arrives.turn > turns:
            cause = f"it arrives on turn {unit.arrives.turn}, but turn {turns} is the last"
            yield Problem((*keys, "arrives", "turn"), cause)


def units(scenario: Scenario) -> Iterator[tuple[Keys, UnitSpec]]:
    for s, side in enumerate(scenario.sides):
        for n, unit in enumerate(side.units):
            yield ("sides", s, "units", n), unit


def fixtures(scenario: Scenario) -> Iterator[tuple[Keys, Objective | DeviceSpec]]:
    yield from ((("objectives", n), each) for n, each in enumerate(scenario.objectives))
    yield from ((("devices", n), each) for n, each in enumerate(scenario.devices))


def placed(scenario: Scenario) -> list[tuple[Keys, Objective | DeviceSpec | UnitSpec]]:
    return [*fixtures(scenario), *units(scenario)]


def _repeated(things: Iterable[tuple[Keys, str]]) -> Iterator[Problem]:
    first: dict[str, Keys] = {}
    for keys, name in things:
        if not name.strip():
            yield Problem((*keys, "id"), "an id cannot be blank")
        elif (earlier := first.setdefault(name, keys)) != keys:
            cause = f"the id '{name}' is repeated; it is already used in '{earlier[-2]}'"
            cause += ", so choose another"
            yield Problem((*keys, "id"), cause)


def _unknown_kinds(scenario: Scenario, numbers: Numbers) -> Iterator[Problem]:
    for n, piece in enumerate(scenario.terrain):
        if piece.kind not in numbers.terrain:
            yield unknown(("terrain", n, "kind"), "kind of terrain", piece.kind, numbers.terrain)
    for n, device in enumerate(scenario.devices):
        if device.kind not in numbers.devices:
            yield unknown(("devices", n, "kind"), "kind of device", device.kind, numbers.devices)
    if (mission := scenario.mission or numbers.mission) not in numbers.missions:
        yield unknown(("mission",), "mission", mission, numbers.missions)


def _specks(scenario: Scenario, numbers: Numbers) -> Iterator[Problem]:
    """Room for a unit is sought base by base across the table, so it cannot be a speck."""
    smallest = max(scenario.table.width, scenario.table.depth) / MOST_BASES_ACROSS
    for keys, unit in units(scenario):
        profile = getattr(numbers, "profiles", {}).get(unit.profile)
        if not unit.at and (unit.base or getattr(profile, "base", smallest)) < smallest:
            cause = (
                f"on a table this size, a unit with no 'at' needs a base of {smallest:g} or more"
            )
            yield Problem((*keys, "base"), cause)


def _bad_area(
    table: TableSpec, keys: Keys, outline: Ring, holes: tuple[Ring, ...]
) -> Iterator[Problem]:
    of_holes = (*keys[:-1], "holes")
    rings = [(keys, outline), *(((*of_holes, n), hole) for n, hole in enumerate(holes))]
    if faults := [Problem(at, cause) for at, ring in rings if (cause := _bad_ring(ring))]:
        yield from faults
        return
    area = shapely.Polygon(outline, holes)
    left, top, right, bottom = area.bounds
    if not area.is_valid:
        cause = "each hole must lie inside the polygon, clear of its edge and of other holes"
        yield Problem(of_holes, cause)
    elif not area.intersects(shapely.box(0, 0, table.width, table.depth)):
        yield Problem(keys, f"it is off the table, which is {table.width:g} by {table.depth:g}")
    elif max(-left, -top, right - table.width, bottom - table.depth) > table.width + table.depth:
        yield Problem(
            keys, f"it runs far off the table, which is {table.width:g} by {table.depth:g}"
        )


def _bad_ring(ring: Ring) -> str | None:
    area = shapely.Polygon(ring)
    if area.convex_hull.area < TOUCH**2:
        return "its corners are all in a line, so it has no area"
    if area.is_valid:
        return None
    where = re.search(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(area) or "")
    near = f" at ({float(where[1]):g}, {float(where[2]):g})" if where else ""
    return f"the polygon crosses itself{near}; list the corners in order round the edge"


def _bad_colour(keys: Keys, colour: str) -> Iterator[Problem]:
    if colour not in COLOURS and not _HEX_COLOUR.fullmatch(colour):
        named = unknown(keys, "colour", colour, COLOURS)
        yield Problem(keys, f'{named.cause} (or six hex digits in quotes, such as "#3a6ea5")')
