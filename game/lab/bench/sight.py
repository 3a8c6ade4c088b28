"""Sight, beside rays cast with shapely."""

import statistics
from collections.abc import Iterator
from itertools import permutations
from typing import Any

import shapely

from game.lab.bench import SCENARIO, Row, milliseconds
from game.rules.common.battle import Battle
from game.scenario.library import bundled
from game.table.shapes import Cylinder, Piece
from game.table.sight import look
from game.table.table import Table


def rows() -> Iterator[Row]:
    yield _sight(bundled(SCENARIO).opening())


def _sight(battle: Battle[Any]) -> Row:
    table, pairs = battle.table, list(permutations(battle.bodies(), 2))
    look(table, *pairs[0])
    exact = statistics.fmean(milliseconds(look, table, *pair) for pair in pairs)
    rays = statistics.fmean(milliseconds(_fifteen_rays, table, *pair) for pair in pairs[::6])
    return Row("exact sight, one pair", exact, "ms", rays, "15 shapely rays against every piece")


def _fifteen_rays(table: Table, viewer: Cylinder, target: Cylinder) -> float:
    """The share of a grid of three by five points that the viewer sees."""
    eye, centre = complex(viewer.x, viewer.y), complex(target.x, target.y)
    across = (centre - eye) / abs(centre - eye) * 1j * target.radius
    ends = [
        (centre + across * side, target.z + target.height * up)
        for side in (-2 / 3, 0, 2 / 3)
        for up in (0.1, 0.3, 0.5, 0.7, 0.9)
    ]
    rays = [shapely.LineString([viewer.eye, (end.real, end.imag, z)]) for end, z in ends]
    return statistics.fmean(not sum(_stops(p, ray) for p in table.pieces) for ray in rays)


def _stops(piece: Piece, ray: shapely.LineString) -> bool:
    inside = shapely.get_coordinates(piece.shape.intersection(ray))
    heights = [ray.interpolate(ray.project(shapely.Point(point))).z for point in inside]
    level = bool(heights) and min(heights) < piece.top and max(heights) > piece.elevation
    return piece.opaque and level
