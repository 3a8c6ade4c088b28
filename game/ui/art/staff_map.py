"""The staff map as a whole: the order of its inks, its shaded relief, its grid and its names."""

from collections.abc import Iterator

import numpy as np
import shapely

from game.rules.common import goals
from game.rules.common.setup import Setup
from game.table.shapes import Piece, Point
from game.ui.art import fields, terrain
from game.ui.art.model import Model, Site
from game.ui.art.overprints import HexGrid, Overprint, Place, PlaceNames, SquareGrid
from game.ui.art.palette import PAPER, WHITE, tone
from game.ui.art.sketch import SUN, Sketch
from game.ui.art.terrain import mapped

RELIEF = mapped.RELIEF
PENCIL = (112, 44, 140)
"""What the staff mark their objectives in."""
_SQUARES = {"cm": 10, "in": 6}
_CELLS = 4
"""To the inch, in the model of the ground's height."""
_INKS = {
    **dict.fromkeys(RELIEF, tone(mapped.CONTOUR, -0.35)),
    **dict.fromkeys(("river", "water"), tone(mapped.BLUE, -0.25)),
    "woods": tone(mapped.GREEN, -0.35),
}


def printing_order(piece: Piece) -> int:
    kinds = list(mapped.FEATURES)
    if piece.kind in RELIEF:
        return -1
    return kinds.index(piece.kind) if piece.kind in kinds else len(kinds)


def paint(model: Model) -> None:
    """What a map has no sign for looks as it does on any table."""
    (RELIEF | mapped.FEATURES).get(model.piece.kind, terrain.paint)(model)


def shade_relief(sketch: Sketch, site: Site) -> None:
    """Lights the slopes that face the sun, and darkens the others."""
    hills = [piece for piece in site.pieces if piece.kind in RELIEF]
    if not hills:
        return
    _, _, width, depth = site.table.bounds
    x, y = np.meshgrid(*(np.arange(0.5, size * _CELLS + 2) / _CELLS for size in (width, depth)))
    x, y = np.minimum(x, width - 0.01), np.minimum(y, depth - 0.01)
    height = np.zeros(x.shape, np.float32)
    for hill in hills:
        height = np.maximum(height, np.float32(hill.top) * shapely.contains_xy(hill.shape, x, y))
    if not height.any():
        return  # They are flat, off the table, or smaller than a cell.
    south, east = np.gradient(fields.blurred(np.asarray(height / height.max(), np.float32), 9))
    lit = (east * SUN[0] + south * SUN[1]) * (height > 0)
    lit = fields.blurred(np.asarray(lit / max(np.abs(lit).max(), 1e-6), np.float32), 1)
    for slope, colour, alpha in ((lit, WHITE, 0.6), (-lit, (110, 72, 40), 0.42)):
        sketch.wash(fields.Field(np.clip(slope, 0, 1), _CELLS), colour, alpha)


def overprints(setup: Setup, inch: float) -> list[Overprint]:
    table, square = setup.scenario.table, _SQUARES[setup.numbers.unit]
    places = [*_places(setup, inch), *_objectives(setup, inch)]
    names = PlaceNames(places, PAPER, min(table.width, table.depth) / inch)
    if setup.grid:
        return [HexGrid(setup.grid, inch, True, names), names]
    while max(table.width, table.depth) > 30 * square:
        square *= 5
    return [SquareGrid(square / inch, mapped.BLUE), names]


def _objectives(setup: Setup, inch: float) -> Iterator[Place]:
    for objective in setup.scenario.objectives:
        circle, name = goals.ground(setup, objective), objective.id.replace("_", " ")
        at = (circle.x / inch, (circle.y + circle.radius) / inch)
        yield Place(f"OBJ {name.upper()}", at, np.inf, PENCIL, True, 0.5)


def _above_rings(setup: Setup, at: Point, inch: float) -> Point:
    """Where a name's foot goes, so that no objective's ring is drawn through it."""
    x, y = at
    rings = (goals.ground(setup, objective) for objective in setup.scenario.objectives)
    for ring in sorted(rings, key=lambda ring: ring.radius - ring.y):
        top, radius = (ring.y - ring.radius) / inch, ring.radius / inch
        if abs(ring.x / inch - x) < radius + 1 and 1 < top < y < top + 2 * radius + 1:
            y = top
    return (x, y)


def _places(setup: Setup, inch: float) -> Iterator[Place]:
    """A label always shows. A name or a height shows once the zoom gives it room."""
    pieces = [p for p in setup.pieces.values() if p.kind in RELIEF | mapped.FEATURES]
    index = shapely.STRtree([piece.shape for piece in pieces])
    for piece in pieces:
        spec, ink = setup.terrain[piece.id], _INKS.get(piece.kind, mapped.PRINT)
        left, top, right, _ = (edge / inch for edge in piece.shape.bounds)
        if piece.kind == "town" and spec.label and top > 1:
            # Beside it, where its garrison does not cover the name.
            at = _above_rings(setup, ((left + right) / 2, top), inch)
            yield Place(spec.label.upper(), at, np.inf, ink, True, -0.5)
            continue
        name = (spec.name or "").removeprefix("the ") if piece.kind in _INKS else ""
        lines = [spec.label or name[:1].upper() + name[1:]]
        lines += [f"▲ {setup.length(piece.top)}"] * (piece.kind in RELIEF)
        if not (lines := [line for line in lines if line]):
            continue
        rank = (printing_order(piece), piece.top)
        near = (pieces[n] for n in index.query(piece.shape).tolist())
        over = [other.shape for other in near if (printing_order(other), other.top) > rank]
        bare = piece.shape.difference(shapely.union_all(over))
        circles = shapely.maximum_inscribed_circle([bare or piece.shape], inch / 20)
        (x, y), rim = circles[0].coords
        room = np.inf if spec.label else 2.6 * float(np.hypot(rim[0] - x, rim[1] - y)) / inch
        for n, line in enumerate(lines):
            yield Place(line, (x / inch, y / inch), room, ink, line=n - (len(lines) - 1) / 2)
