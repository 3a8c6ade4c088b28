"""Where on a floor there is room to stand."""

import math
from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.measure import Floats
from game.table.paths.course import Course, Terrain
from game.table.paths.decks import Gait
from game.table.paths.plan import Flags, Points, nearest_on, pairs, union
from game.table.shapes import TOUCH, Cylinder
from game.table.table import Table

INSET = 0.05
"""Spots on a deck keep this far from its edge, where the deck is wide enough."""
BATCH = 4096
"""Spots tried at once, each against every piece."""


def level_with(body: Cylinder, bottom: float, top: float) -> bool:
    """Whether something between two heights is beside a model, rather than over or under it."""
    return bottom < body.top - TOUCH and top > body.z + TOUCH


def room(table: Table, body: Cylinder, others: Sequence[Cylinder]) -> BaseGeometry:
    """Where a model's centre can be on the floor at its own height."""
    bases = [
        _grown(shapely.Point(other.x, other.y), other.radius + body.radius)
        for other in others
        if level_with(body, other.z, other.top)
    ]
    empty = table.prepared(_terrain_room, Cylinder("", 0, 0, body.z, body.radius, body.height))
    return empty - union(bases) if bases else empty


def _terrain_room(table: Table, body: Cylinder) -> BaseGeometry:
    margin = body.radius - TOUCH / 4
    floor: BaseGeometry = shapely.box(margin, margin, table.width - margin, table.depth - margin)
    if body.z > TOUCH:
        floor &= union(table.prepared(Terrain).decks.level(body.z))
    walls = [p.shape for p in table.pieces if p.solid and level_with(body, p.elevation, p.top)]
    return floor - _grown(shapely.GeometryCollection(walls), body.radius)


def _grown(shape: BaseGeometry, distance: float) -> BaseGeometry:
    """A buffer that falls short by less than a touch, so that exact gaps stay open."""
    chord = 2 * math.acos(1 - min(TOUCH / 5 / distance, 1))
    return shape.buffer(distance - TOUCH / 4, quad_segs=math.ceil(math.pi / 2 / chord))


def standing_room(table: Table, gait: Gait, spacing: float) -> Floats:
    at, z = grid(table, spacing)
    course, batches = Course(table, gait), np.array_split(np.arange(len(at)), len(at) // BATCH + 1)
    stands = np.concatenate([course.stands(at[some], z[some]) for some in batches])
    return np.column_stack([pairs(at[stands]), z[stands]])


def grid(table: Table, spacing: float) -> tuple[Points, Floats]:
    """A point and its height for each deck in each square, so that no gantry is missed."""
    x, y = (
        (np.arange(math.ceil(side / spacing)) + 0.5) * spacing
        for side in (table.width, table.depth)
    )
    centres = np.ravel(x + 1j * y[:, None])
    decks = table.prepared(Terrain).decks
    found = [centres]
    for shape in decks.shapes[1:]:
        west, north, east, south = shape.bounds
        near = _in_box(
            centres - complex(west + east, north + south) / 2,
            east - west + spacing,
            south - north + spacing,
        )
        inner = shape.buffer(-INSET, join_style="mitre")
        on_deck = nearest_on(shape if inner.is_empty else inner, centres[near])
        found.append(on_deck[_in_box(on_deck - centres[near], spacing, spacing)])
    return np.concatenate(found).round(4), np.repeat(decks.tops, [len(at) for at in found])


def _in_box(offsets: Points, width: float, depth: float) -> Flags:
    return (np.abs(offsets.real) <= width / 2) & (np.abs(offsets.imag) <= depth / 2)
