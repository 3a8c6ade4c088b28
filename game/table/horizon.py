"""What an eye cannot possibly see, found roughly and all at once, to spare the exact work.

The ground round the eye is cut into sectors and rings. Each cell holds the slope below which
every ray has been stopped by something nearer. Whatever is in doubt may show.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.measure import Floats
from game.table.paths.plan import Flags, Ints, count_off, plan
from game.table.shapes import TOUCH

SECTORS, RINGS = 720, 48


class Footprints:
    """Convex shapes, with their corners in one array."""

    def __init__(self, shapes: Sequence[BaseGeometry] | NDArray[np.object_]) -> None:
        self.shapes = np.asarray(shapely.convex_hull(np.array(shapes, dtype=object)))
        corners, self.owners = shapely.get_coordinates(self.shapes, return_index=True)
        self.corners, self.firsts = plan(corners), self.owners.searchsorted(range(len(shapes)))


class _Spans(NamedTuple):
    """Where footprints lie from the eye: between two distances, and two bearings in sectors."""

    near: Floats
    far: Floats
    left: Floats
    right: Floats


class Horizon:
    """Made by walls: opaque things that stand on the table, each up to its top."""

    def __init__(self, eye: complex, eye_z: float, walls: Footprints, tops: Floats) -> None:
        self._eye, self._eye_z = eye, eye_z
        near, far, left, right = self._spans(walls)
        self._widest = 1.1 * float(far.max(initial=1))
        # A wall counts only in the sectors that it fills, and only beyond its far side.
        wall, sector = _sectors(np.ceil(left), np.where(near > TOUCH, np.floor(right), -SECTORS))
        slope = np.minimum(*self._slopes(tops - TOUCH, near, far))
        slopes = np.full((RINGS + 1, SECTORS), -np.inf)
        np.maximum.at(slopes, (self._ring(far)[wall] + 1, sector), slope[wall])
        self._lowest: Floats = np.maximum.accumulate(slopes)

    def may_show(self, things: Footprints, tops: Floats | float) -> Flags:
        """Whether a ray might come to each thing, anywhere up to its top."""
        near, far, left, right = self._spans(things)
        thing, sector = _sectors(np.floor(left), np.ceil(right))
        slope = np.maximum(*self._slopes(tops, near, far))
        shows: Flags = near <= TOUCH
        shows[thing[slope[thing] >= self._lowest[self._ring(near)[thing], sector]]] = True
        return shows

    def _spans(self, things: Footprints) -> _Spans:
        arrows, firsts = things.corners - self._eye, things.firsts
        bearings = np.angle(arrows) * (SECTORS / math.tau)
        ahead = bearings[firsts][things.owners]
        bearings = ahead + (bearings - ahead + SECTORS / 2) % SECTORS - SECTORS / 2
        return _Spans(
            shapely.distance(things.shapes, shapely.Point(self._eye.real, self._eye.imag)),
            np.maximum.reduceat(np.abs(arrows), firsts),
            np.minimum.reduceat(bearings, firsts),
            np.maximum.reduceat(bearings, firsts),
        )

    def _slopes(self, tops: Floats | float, *distances: Floats) -> list[Floats]:
        return [(tops - self._eye_z) / np.maximum(each, TOUCH) for each in distances]

    def _ring(self, distances: Floats) -> Ints:
        """Rings are narrowest near the eye, where a wall hides most."""
        return (np.sqrt(np.minimum(distances / self._widest, 1)) * RINGS).astype(np.intp)


def _sectors(first: Floats, beyond: Floats) -> tuple[Ints, Ints]:
    """Each thing, paired with each sector of its run."""
    thing, step = count_off(np.maximum(beyond - first, 0).astype(np.intp))
    return thing, (first.astype(np.intp)[thing] + step) % SECTORS
