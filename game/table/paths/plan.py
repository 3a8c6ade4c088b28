"""The table seen from above. A point is the complex number x + iy, so turning is multiplying."""

from collections.abc import Sequence

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.measure import Floats

Points = NDArray[np.complex128]
Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]


def plan(coordinates: Floats) -> Points:
    """The points under rows of (x, y) or (x, y, z)."""
    return coordinates[:, 0] + 1j * coordinates[:, 1]


def pairs(points: Points) -> Floats:
    return np.column_stack([points.real, points.imag])


def vertices(shape: BaseGeometry) -> Points:
    return plan(shapely.get_coordinates(shape))


def unit(arrows: Points) -> Points:
    """Each arrow's direction; east for an arrow of no length."""
    length = np.abs(arrows)
    still = length < 1e-12
    directions: Points = (arrows + still) / (length + still)
    return directions


def union(shapes: Sequence[BaseGeometry] | NDArray[np.object_]) -> BaseGeometry:
    """The union of polygons.

    Where edges nearly coincide, GEOS now and then loses a whole polygon without a word. Rounding
    to a grid prevents that, but is several times slower, so it is kept for when one is missing.
    """
    whole = shapely.union_all(shapes)
    shapely.prepare(whole)
    inside = shapely.point_on_surface(shapes)
    if (shapely.dwithin(whole, inside, 1e-6) | shapely.is_empty(inside)).all():
        return whole
    return shapely.union_all(shapes, grid_size=1e-8)


def nearest_on(shape: BaseGeometry, points: Points) -> Points:
    lines = shapely.shortest_line(shape, shapely.points(pairs(points)))
    return plan(shapely.get_coordinates(lines)[::2])


def standing_off(shape: BaseGeometry, points: Points, distance: float) -> Points:
    """Each point, moved straight toward or away from a shape until it is `distance` from it."""
    feet = nearest_on(shape, points)
    return feet + unit(points - feet) * distance


def corners(outline: BaseGeometry) -> tuple[Points, Points, Floats]:
    """Where polygons' outlines turn: the point, the outward normal before it, and the angle.

    The angle is positive at a corner that sticks out, and negative in a nook.
    """
    rings = shapely.get_rings(shapely.get_parts(shapely.orient_polygons(outline)))
    loops = [vertices(ring) for ring in rings]
    loops = [loop[1:][loop[1:] != loop[:-1]] for loop in loops]
    at = np.concatenate(loops)
    before = unit(at - np.concatenate([np.roll(loop, 1) for loop in loops]))
    after = unit(np.concatenate([np.roll(loop, -1) for loop in loops]) - at)
    return at, before * -1j, np.angle(after / before)


def count_off(counts: Ints) -> tuple[Ints, Ints]:
    """For groups of these sizes, each member's group and its place in the group."""
    group = np.repeat(np.arange(len(counts)), counts)
    return group, np.arange(len(group)) - (np.cumsum(counts) - counts)[group]


def changes(values: Ints | Floats) -> Flags:
    """Whether each value differs from the one before. The first does."""
    differs = np.ones(len(values), bool)
    differs[1:] = values[1:] != values[:-1]
    return differs


def cheapest(group: Ints, cost: Floats) -> Ints:
    """The index of the cheapest member of each group; the first of them on a tie."""
    order = np.lexsort((cost, group))
    return order.compress(changes(group[order]))
