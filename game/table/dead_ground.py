"""The ground that nobody watches. Each viewer need look only at what those before it have left."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.measure import Floats
from game.table.paths.plan import Flags, plan, union
from game.table.shapes import TOUCH, Cylinder
from game.table.table import Table
from game.table.viewshed import SLIVER, Shapes, Watch, floors, polygons, together

_SQUARE = 40
"""A larger floor is cut into plots with sides of this length."""
_PLOTS, _SPOTS = 32, 400
"""How many are looked at in one slice of the work."""


class DeadGround(ABC):
    @abstractmethod
    def post(self, viewer: Cylinder, within: float = math.inf) -> Iterator[None]:
        """Takes away what one more viewer sees within a distance. It yields between slices."""

    @abstractmethod
    def watched(self) -> BaseGeometry:
        """All the rest of the ground, seen from above."""


class Shadows(DeadGround):
    """Exact, for a model `height` tall on any floor."""

    def __init__(self, table: Table, height: float, others: Sequence[Cylinder]) -> None:
        self._table, self._height, self._others = table, height, others
        self._dead = dict(table.prepared(_plots))

    def post(self, viewer: Cylinder, within: float = math.inf) -> Iterator[None]:
        watch = Watch(self._table, viewer, self._others)
        for z, plots in self._dead.items():
            shows = watch.may_see(plots, z + self._height)
            left = [plots[~shows]]
            for some in _slices(plots[shows], _PLOTS):
                yield
                seen = watch.area(together(some), z, self._height)
                if within < math.inf:
                    seen &= shapely.Point(viewer.x, viewer.y).buffer(within)
                left.append(_less(some, seen) if seen else some)
            self._dead[z] = np.concatenate(left)

    def watched(self) -> BaseGeometry:
        whole = self._table.prepared(floors)
        lit = [whole[z] - _grown(together(dead), SLIVER) for z, dead in self._dead.items()]
        return union(polygons(lit))


class Samples(DeadGround):
    """Judged at the middles of squares with sides of `pitch`, which come row by row."""

    def __init__(
        self, spots: Floats, pitch: float, sees: Callable[[Cylinder, Floats], Flags]
    ) -> None:
        self._spots, self._pitch, self._sees = spots, pitch, sees
        self._seen = np.zeros(len(spots), bool)

    def post(self, viewer: Cylinder, within: float = math.inf) -> Iterator[None]:
        near = np.abs(plan(self._spots) - complex(viewer.x, viewer.y)) <= within
        for some in _slices(np.flatnonzero(near & ~self._seen), _SPOTS):
            yield
            self._seen[some] = self._sees(viewer, self._spots[some])

    def watched(self) -> BaseGeometry:
        (x, y, _), pitch = self._spots[self._seen].T, self._pitch
        if not len(x):
            return shapely.Polygon()
        first = np.flatnonzero(
            np.abs(np.diff(x, prepend=-np.inf) - pitch) + np.diff(y, prepend=0) > TOUCH
        )
        last, half = np.append(first[1:], len(x)) - 1, pitch / 2 + TOUCH
        rows = shapely.box(x[first] - half, y[first] - half, x[last] + half, y[first] + half)
        return _smoothed(shapely.union_all(rows), pitch, self._spots[-1, :2] + pitch / 2)


def _smoothed(squares: BaseGeometry, pitch: float, size: Floats) -> BaseGeometry:
    """Its outline goes through the middles of the squares' sides, so that steps become slopes."""

    def middles(ring: BaseGeometry) -> Floats:
        corners = shapely.get_coordinates(ring.segmentize(pitch + 3 * TOUCH))
        sides = np.diff(corners, axis=0)
        found: Floats = (corners[:-1] + sides / 2)[np.hypot(*sides.T) > pitch / 2]
        # What lies along the table's edge is put beyond it, where smoothing can bare no ground.
        found += 1.5 * pitch * (np.sign(found) + np.sign(found - size))
        return found

    outlines = (list(map(middles, shapely.get_rings(part))) for part in polygons([squares]))
    whole = shapely.MultiPolygon([(outside, holes) for outside, *holes in outlines])
    smooth = shapely.make_valid(whole, method="structure").simplify(0.8 * pitch)
    return together([smooth & shapely.box(0, 0, *size)])


def _slices(things: NDArray[Any], most: int) -> Iterator[NDArray[Any]]:
    return (things[first : first + most] for first in range(0, len(things), most))


def _plots(table: Table) -> dict[float, Shapes]:
    x, y = np.meshgrid(np.arange(0, table.width, _SQUARE), np.arange(0, table.depth, _SQUARE))
    side = _SQUARE - SLIVER / 2  # Plots that touched could not be parts of one shape.
    squares = shapely.box(x, y, x + side, y + side).ravel()
    cut = {z: shapely.intersection(floor, squares) for z, floor in table.prepared(floors).items()}
    return {z: polygons(np.asarray(parts)) for z, parts in cut.items()}


def _less(plots: Shapes, seen: BaseGeometry) -> Shapes:
    # A viewshed stops a sliver short of its floor's edge.
    seen = _grown(seen, 2 * SLIVER)
    left = polygons(shapely.difference(plots, seen))
    return left[shapely.area(left) > SLIVER * shapely.length(left)]


def _grown(area: BaseGeometry, margin: float) -> BaseGeometry:
    return area.buffer(margin, join_style="mitre")
