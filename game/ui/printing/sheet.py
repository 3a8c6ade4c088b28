"""The scenario sheet: map, legend, briefing, victory, forces, and how to set the table up."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import shapely

from game.rules.common import deployment, victory
from game.table.shapes import Cylinder, Piece, Point
from game.ui.canvas import sentence
from game.ui.printing import signs, typeface
from game.ui.printing.edition import Edition
from game.ui.printing.flow import MARGIN, Flow, Row, Run
from game.ui.printing.forces import figure, place, set_force
from game.ui.printing.marks import GREY, POINTS, SIDE_INKS, Clipped, Mark, Page, around, words
from game.ui.printing.plan import Plan, marker_name, marker_sign

Sign = Callable[[Point], Iterable[Mark]]
_RULERS = 18
_UNITS = {"in": "inches", "cm": "centimetres"}
_DRAWING = 860
"""The width, in points, at which the one-page drawing is laid out."""


def sheet(edition: Edition, paper: Point, painted: bool) -> list[Page]:
    flow = Flow(paper, "Scenario sheet")
    _set_title(flow, edition)
    _set_map(flow, edition, painted, 400)
    _set_story(flow, edition)
    _set_terrain(flow, edition)
    return flow.pages


def drawing(edition: Edition) -> tuple[Page, float]:
    """One long page of lines and text, and how much to enlarge it for its map to be true size."""
    flow = Flow((_DRAWING, math.inf), edition.setup.scenario.name)
    _set_title(flow, edition)
    plan = _set_map(flow, edition, False, 1.5 * _DRAWING)
    _set_story(flow, edition)
    [page] = flow.pages
    page.size = (_DRAWING, flow.y + MARGIN)
    return page, POINTS[edition.setup.numbers.unit] / plan.scale


def _set_title(flow: Flow, edition: Edition) -> None:
    flow.paragraph(edition.setup.scenario.name, 23, weight="Bold")
    flow.paragraph(f"{edition.facts} · {edition.title}", 9, GREY, "SemiBold")


def fitted(flow: Flow, edition: Edition, tallest: float) -> Plan:
    """Makes room for the whole table and its rulers."""
    table = edition.setup.scenario.table
    scale = min((flow.width - 2 * _RULERS) / table.width, tallest / table.depth)
    flow.need(table.depth * scale + _RULERS)
    corner = (flow.left + (flow.width - table.width * scale) / 2, flow.y + _RULERS)
    plan = Plan(edition, corner, scale)
    flow.y = plan.box.bottom + 8
    return plan


def _set_map(flow: Flow, edition: Edition, painted: bool, tallest: float) -> Plan:
    plan = fitted(flow, edition, tallest)
    marks = [
        *plan.terrain(painted),
        *plan.zones(),
        *plan.markers(),
        *plan.units(),
        *plan.names(painted),
    ]
    flow.add([Clipped(plan.box, marks), *plan.rulers()])
    _set_legend(flow, [*_forces_legend(edition), *([] if painted else _terrain_legend(edition))])
    return plan


def _set_legend(flow: Flow, entries: Iterable[tuple[Sign, str]]) -> None:
    x = start = flow.left + _RULERS
    for sign, name in entries:
        name = typeface.shortened(name, 7.5, 200)
        width = typeface.width(name, 7.5) + 32
        if x + width > flow.left + flow.width:
            x, flow.y = start, flow.y + 14
        flow.need(14)
        flow.add([*sign((x + 7, flow.y + 7)), words(name, (x + 18, flow.y + 7), 7.5)])
        x += width
    flow.y += 16


def _forces_legend(edition: Edition) -> Iterator[tuple[Sign, str]]:
    def zone(seat: int, at: Point) -> list[Mark]:
        return signs.zone(around(at, 14, 9).ring, seat)

    battle = edition.battle
    for seat, side in enumerate(battle.sides):
        yield partial(signs.unit, "", radius=4.5, side=seat), edition.setup.side_name(side)
        if deployment.zone(battle, side):
            yield partial(zone, seat), "Its deployment zone"
    kinds = {}
    for marker in battle.markers():
        if isinstance(marker.shape, Cylinder):
            name = marker_name(marker)
            name = f"Objective {name}" if marker.kind == "objective" else name
            name += f" ({marker.state})" * (marker.state in ("real", "dummy"))
            kinds[name] = partial(marker_sign, marker, radius=6)
    yield from ((sign, name) for name, sign in kinds.items())


def _swatch(edition: Edition, kind: str, overhead: bool, at: Point) -> list[Mark]:
    return signs.terrain(edition.setup, kind, shapely.box(*around(at, 14, 9)), overhead)


def _terrain_legend(edition: Edition) -> Iterator[tuple[Sign, str]]:
    pieces = edition.setup.pieces.values()
    for kind in sorted({piece.kind for piece in pieces}):
        yield partial(_swatch, edition, kind, False), sentence(kind.replace("_", " "))
    if raised := next((piece for piece in pieces if piece.elevation), None):
        yield partial(_swatch, edition, raised.kind, True), "Dashed: off the ground"
    if opened := edition.battle.state.open_doors:
        yield partial(_swatch, edition, edition.setup.pieces[opened[0]].kind, True), "Open door"


def _set_story(flow: Flow, edition: Edition) -> None:
    setup, sides = edition.setup, edition.setup.scenario.sides
    told = [side for side in sides if side.briefing and edition.confides(side.id)]
    if setup.scenario.briefing or told:
        flow.heading("Briefing")
        flow.paragraph(setup.scenario.briefing)
    for side in told:
        flow.need(44)
        flow.y += 3
        flow.paragraph(setup.side_name(side.id), 9.5, SIDE_INKS[sides.index(side)], "Bold")
        flow.y -= 3
        flow.paragraph(side.briefing)
    _set_victory(flow, edition)
    for side in sides:
        set_force(flow, edition, side)
    unit = setup.numbers.unit
    if not setup.grid:
        flow.paragraph(f"“6 W, 4 S” is 6 {unit} from the west edge, 4 from the south.", 7.5, GREY)


def _set_victory(flow: Flow, edition: Edition) -> None:
    setup, rows = edition.setup, []
    # A mission is no secret, and has to name its targets before they are seen.
    opening = setup.opening()
    for seat, side in enumerate(setup.sides):
        for n, goal in enumerate(victory.score_sheet(opening, side)):
            name = [Run(setup.side_name(side), "Bold", SIDE_INKS[seat])] * (n == 0)
            rows.append(
                Row([name, goal.goal, "Wins outright" if goal.points is None else goal.worth])
            )
    flow.heading("Victory", keep=min(15 * len(rows) + 30, 200))
    flow.table([("Side", 2), ("Goal", 5), ("Points", 1.6)], rows)
    flow.paragraph(victory.ending(setup), 8, GREY)
    if edition.in_play:
        battle = edition.battle
        scores = (f"{setup.side_name(side)} {victory.score(battle, side)}" for side in setup.sides)
        flow.paragraph(f"The score: {', '.join(scores)}.", 8, weight="SemiBold")


def _set_terrain(flow: Flow, edition: Edition) -> None:
    setup, table = edition.setup, edition.setup.scenario.table
    tall = min((flow.width - 2 * _RULERS) * table.depth / table.width, 440)
    flow.heading("Setting up the table", keep=tall + 70)
    plan = fitted(flow, edition, tall)
    marks = [*plan.terrain(False), *plan.markers(), *plan.numbers(5.5)]
    flow.add([Clipped(plan.box, marks), *plan.rulers()])
    _set_legend(flow, _terrain_legend(edition))
    flow.paragraph(
        f"West, North, East and South are the gaps, in {_UNITS[setup.numbers.unit]}, from each edge"
        " of the table to the piece. Base is how high its underside is.",
        7.5,
        GREY,
    )
    gaps = [(edge, 36.0) for edge in ("West", "North", "East", "South")]
    columns = [("No.", 24), ("Piece", 170), ("Size", 110), ("Height", 38), ("Base", 32), *gaps]
    flow.table(columns, (_piece(edition, n, p) for n, p in enumerate(setup.pieces.values(), 1)))
    rows = [
        Row(
            ["", marker_name(each), each.kind, figure(body.radius), place(edition, *body.spot)],
            partial(marker_sign, each, radius=6),
        )
        for each in edition.battle.markers()
        if isinstance(body := each.shape, Cylinder)
    ]
    flow.y += 6
    flow.table([("", 24), ("Marker", 170), ("Kind", 110), ("Radius", 70), ("Centre", 144)], rows)


def _piece(edition: Edition, number: int, piece: Piece) -> Row:
    spec, table = edition.setup.terrain[piece.id], edition.setup.scenario.table
    kind = piece.kind.replace("_", " ")
    notes = [kind] * bool(spec.name and kind not in spec.name.lower())
    notes += [f"“{spec.label}”"] * bool(spec.label and spec.label != spec.name)
    notes += ["open"] * (piece.id in edition.battle.state.open_doors) + ["locked"] * spec.locked
    name = sentence(spec.name or kind) + f" ({', '.join(notes)})" * bool(notes)
    left, top, right, bottom = piece.shape.bounds
    gaps = (max(gap, 0) for gap in (left, top, table.width - right, table.depth - bottom))
    base = figure(piece.elevation) if piece.elevation else "–"
    key = [Run(str(number), "Bold")]
    return Row([key, name, _size(piece), figure(piece.height), base, *map(figure, gaps)])


def _size(piece: Piece) -> str:
    """West to east by north to south; or, for one that lies aslant, its own length and breadth."""
    left, top, right, bottom = piece.shape.bounds
    snug = shapely.oriented_envelope(piece.shape)
    if snug.area > 0.9 * (right - left) * (bottom - top) or piece.shape.area < 0.9 * snug.area:
        return f"{figure(right - left)} × {figure(bottom - top)}"
    a, b, c = shapely.get_coordinates(snug)[:3].tolist()
    if math.dist(a, b) < math.dist(b, c):
        a, c = c, a
    turn = round(math.degrees(math.atan2(b[1] - a[1], b[0] - a[0])) + 90) % 180
    return f"{figure(math.dist(a, b))} × {figure(math.dist(b, c))}, bearing {turn}°"
