"""The spots from which a base can touch something, of which one is the cheapest to reach."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.measure import Floats
from game.table.paths.network import Network
from game.table.paths.plan import Points, pairs, standing_off, vertices

SPACING = 0.15
SPLIT = 24
"""The gap between a spot with room and the next without is searched in this many steps."""


def contact_spots(
    network: Network, shape: BaseGeometry, distance: float, levels: list[float]
) -> tuple[Points, Floats]:
    """Standing places `distance` from a shape, on floors at the given heights.

    The cheapest is head on from the last bend, or wedged against something else.
    """
    head_on = _head_on(network, shape, distance)
    rim = shape.buffer(distance, quad_segs=12).boundary.segmentize(SPACING)
    ring = standing_off(shape, vertices(rim), distance)
    # A token on a narrow ledge may be in reach only from right on top of it.
    spots = np.concatenate([ring, head_on, vertices(shape.point_on_surface())]).round(4)
    at, z = np.tile(spots, len(levels)), np.repeat(levels, len(spots))
    stands = network.course.stands(at, z)
    place = np.arange(len(at)) % len(spots)
    edge = np.flatnonzero((place[:-1] < len(ring) - 1) & (stands[1:] != stands[:-1]))
    edge = edge[np.abs(at[edge + 1] - at[edge]) < 2 * SPACING]
    chosen = stands & ((place >= len(ring)) | (place % 4 == 0))
    if not len(edge):
        return at[chosen], z[chosen]
    free, blocked = edge + stands[edge + 1], edge + stands[edge]
    between = at[free, None] + (at[blocked] - at[free])[:, None] * np.arange(SPLIT) / SPLIT
    between = standing_off(shape, between.ravel(), distance).round(4)
    room = network.course.stands(between, np.repeat(z[edge], SPLIT))
    wedged = np.flatnonzero(
        room & ~(np.roll(room, -1) & (np.arange(len(room)) % SPLIT < SPLIT - 1))
    )
    return np.append(at[chosen], between[wedged]), np.append(z[chosen], z[edge[wedged // SPLIT]])


def _head_on(network: Network, shape: BaseGeometry, distance: float) -> Points:
    bends, sources = network.bends, network.sources
    away = shapely.distance(shape, shapely.points(pairs(bends.at[sources])))
    close = np.flatnonzero(network.cost[sources] + away - distance <= network.limit)
    spots = standing_off(shape, bends.at[sources[close]], distance)
    return spots[bends.grazed(sources[close], spots, network.turn[close]).diagonal()]
