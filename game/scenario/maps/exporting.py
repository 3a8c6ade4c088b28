"""Writing Universal VTT: a picture of the table, its walls and its doors."""

import base64
import json
import math
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import shapely

from game.rules.common.setup import Setup
from game.scenario import files, numbers
from game.scenario.errors import BadFile
from game.scenario.maps import osm
from game.scenario.maps.games import conversions
from game.table.shapes import Piece

FORMAT = 0.3
"""Some virtual tables refuse anything newer."""
PIXELS = 70
_MOST_PIXELS_ACROSS = 4096
_MOST_SQUARES = 500
_THICKEST = 4
"""A wall up to this many times the game's thickness is one line; a thicker one is its outline."""
_JOINED = 0.03

Painter = Callable[[Setup, tuple[int, int], float], bytes]
"""A PNG of that many pixels, with so many to a table unit, from the north-west corner."""


class Exported(NamedTuple):
    squares: tuple[int, int]
    walls: int
    doors: int
    left_out: Counter[str]
    """The kinds of terrain that are only in the picture."""
    file: bytes


def export(
    setup: Setup, output: Path, painter: Painter, square: float = 1.0, pixels: int = PIXELS
) -> Exported:
    made = convert(setup, output, painter, square, pixels)
    files.replace(output, made.file)
    return made


def convert(setup: Setup, output: Path, painter: Painter, square: float, pixels: int) -> Exported:
    """`square` is in table units, and `pixels` to a square; a large table gets fewer."""
    table = setup.scenario.table
    longest = max(table.width, table.depth)
    if not longest / _MOST_SQUARES <= square <= longest:
        cause = f"a square must be from {longest / _MOST_SQUARES:g} to {setup.length(longest)} here"
        raise BadFile.at(output, 0, cause)
    across, down = (math.ceil(side / square - 1e-6) for side in (table.width, table.depth))
    pixels = max(min(pixels, _MOST_PIXELS_ACROSS // max(across, down)), 1)
    walls, doors, left_out = _lines(setup)

    def points(line: shapely.LineString) -> list[dict[str, float]]:
        return [{"x": round(x / square, 4), "y": round(y / square, 4)} for x, y in line.coords]

    def portal(door: str, line: shapely.LineString) -> dict[str, Any]:
        a, b = points(line)
        return {
            "position": {axis: (a[axis] + b[axis]) / 2 for axis in "xy"},
            "bounds": [a, b],
            "rotation": round(math.atan2(b["y"] - a["y"], b["x"] - a["x"]), 6),
            "closed": not setup.terrain[door].open,
            "freestanding": False,
        }

    ours: dict[str, object] = {"square_cm": square * numbers.CENTIMETRES[setup.numbers.unit]}
    if "OpenStreetMap" in setup.scenario.briefing:
        ours["credit"] = osm.CREDIT
    picture = painter(setup, (across * pixels, down * pixels), pixels / square)
    data = {
        "format": FORMAT,
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": across, "y": down},
            "pixels_per_grid": pixels,
        },
        "line_of_sight": [points(line) for line in walls],
        "objects_line_of_sight": [],
        "portals": [portal(door, line) for door, line in doors.items()],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "lights": [],
        "sandtable": ours,
        "image": base64.b64encode(picture).decode(),
    }
    return Exported((across, down), len(walls), len(doors), left_out, json.dumps(data).encode())


def _lines(
    setup: Setup,
) -> tuple[list[shapely.LineString], dict[str, shapely.LineString], Counter[str]]:
    if not (game := conversions().get(setup.ruleset.id)):
        raise BadFile(f"Maps cannot be exported for {setup.ruleset.name}.")
    own_unit = numbers.stock(setup.ruleset).unit
    unit = numbers.CENTIMETRES[own_unit] / numbers.CENTIMETRES[setup.numbers.unit]
    left_out = Counter[str]()
    drawn: dict[Piece, list[shapely.LineString]] = {}
    for piece in setup.pieces.values():
        kind, eye = setup.numbers.terrain[piece.kind], game.eye * unit
        is_wall = piece.kind == game.kinds["wall"] or (piece.top >= eye and not kind.ground)
        floor = setup.spot(piece.shape.representative_point().coords[0])[2]
        if kind.door:
            drawn[piece] = [_middle_line(piece)[0]]
        elif piece.opaque and is_wall and piece.elevation < floor + eye:
            line, thickness = _middle_line(piece)
            is_straight = piece.shape.area > 0.85 * line.length * thickness
            is_thin = thickness <= min(_THICKEST * game.thickness * unit, line.length)
            rings = (piece.shape.exterior, *piece.shape.interiors)
            drawn[piece] = (
                [line] if is_straight and is_thin else [shapely.LineString(r) for r in rings]
            )
        else:
            left_out[piece.kind] += 1
    doors = {piece.id: lines[0] for piece, lines in drawn.items() if piece.id in setup.doors}
    walls = [line for piece, lines in drawn.items() if piece.id not in doors for line in lines]
    return [*walls, *_joins(drawn)], doors, left_out


def _middle_line(piece: Piece) -> tuple[shapely.LineString, float]:
    """Down the length of a piece; and how thick the piece is."""
    a, b, c, d = shapely.get_coordinates(shapely.oriented_envelope(piece.shape))[:4]
    if np.hypot(*(a - b)) > np.hypot(*(b - c)):
        a, b, c, d = b, c, d, a
    return shapely.LineString([(a + b) / 2, (c + d) / 2]), float(np.hypot(*(a - b)))


def _joins(drawn: dict[Piece, list[shapely.LineString]]) -> Iterator[shapely.LineString]:
    """Two pieces that touch may have lines that do not, and light would leak between them."""
    areas = [piece.shape for piece in drawn]
    lines = [shapely.MultiLineString(each) for each in drawn.values()]
    if areas:
        for i, j in shapely.STRtree(areas).query(areas, "dwithin", _JOINED).T.tolist():
            gap = shapely.shortest_line(lines[i], lines[j])
            if i < j and gap.length > 1e-4:
                yield gap
