"""The outlines that places are drawn with. A point is a complex number: x east, y south."""

import cmath
import math
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry


class Lot(NamedTuple):
    """A rectangle that is square to the table."""

    west: float
    north: float
    east: float
    south: float

    @property
    def width(self) -> float:
        return self.east - self.west

    @property
    def depth(self) -> float:
        return self.south - self.north

    @property
    def middle(self) -> complex:
        return self.at(0.5, 0.5)

    @property
    def shape(self) -> Polygon:
        return shapely.box(*self)

    def at(self, across: float, down: float) -> complex:
        return complex(self.west + across * self.width, self.north + down * self.depth)

    def anywhere(self, luck: Random) -> complex:
        return self.at(luck.random(), luck.random())

    def inset(self, by: float) -> "Lot":
        return Lot(self.west + by, self.north + by, self.east - by, self.south - by)

    def divided(self, size: float, gap: float, luck: Random) -> list["Lot"]:
        """Cut again and again across its longer side, into lots about `size` across."""
        long = max(self.width, self.depth)
        if long < 1.45 * size + gap:
            return [self]
        count = max(round((long + gap) / (size + gap)), 2)
        cut = (long + gap) * (count // 2 + luck.uniform(-0.14, 0.14)) / count
        if self.width > self.depth:
            parts = self._replace(east=self.west + cut - gap), self._replace(west=self.west + cut)
        else:
            south = self.north + cut
            parts = self._replace(south=south - gap), self._replace(north=south)
        return [lot for part in parts for lot in part.divided(size, gap, luck)]


def heading(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))


def polygon(corners: Iterable[complex]) -> Polygon:
    return Polygon(_pairs(corners))


def line(points: Iterable[complex]) -> LineString:
    return LineString(_pairs(points))


def _pairs(points: Iterable[complex]) -> NDArray[np.float64]:
    return np.fromiter(points, complex).view(np.float64).reshape(-1, 2)


def points(shape: BaseGeometry | NDArray[np.object_]) -> list[complex]:
    return [complex(x, y) for x, y in shapely.get_coordinates(shape).tolist()]


def dot(at: complex) -> shapely.Point:
    return shapely.Point(at.real, at.imag)


def middle(shape: BaseGeometry) -> complex:
    return points(shape.centroid)[0]


def oblong(at: complex, length: float, width: float, along: complex = 1) -> Polygon:
    corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return polygon(at + along * complex(x * length, y * width) / 2 for x, y in corners)


def disc(at: complex, radius: float, sides: int = 12) -> Polygon:
    return polygon(at + radius * heading((n + 0.5) * 360 / sides) for n in range(sides))


def patch(at: complex, length: float, width: float, along: complex, luck: Random) -> Polygon:
    """An ellipse with the lobes and bays of something that grew there."""
    waves = [(n, luck.uniform(0.1, 0.26) / n, luck.uniform(0, math.tau)) for n in (2, 3, 4, 5)]
    count = min(max(round(1.5 * length), 8), 22)
    turns = np.arange(count) * (math.tau / count)
    lobes, sizes, phases = np.array(waves).T
    reach = (1 + np.sin(turns[:, None] * lobes + phases) @ sizes) / 2
    rim = at + along * reach * (length * np.cos(turns) + 1j * width * np.sin(turns))
    return polygon(rim.tolist())


def band(path: BaseGeometry, width: float) -> BaseGeometry:
    return path.buffer(width / 2, cap_style="flat", join_style="mitre", mitre_limit=2)


def parts(shape: BaseGeometry) -> list[Polygon]:
    """Its polygons, the largest first."""
    found = [each for each in shapely.get_parts(shape) if isinstance(each, Polygon) and each.area]
    return sorted(found, key=lambda each: -each.area)


def blunted(shape: BaseGeometry, narrowest: float) -> Polygon | None:
    """Its largest part, without the slivers."""
    roomy = shape.area > narrowest**2
    core = parts(shape.buffer(-narrowest / 2, join_style="mitre")) if roomy else []
    if not core:
        return None
    grown = core[0].buffer(narrowest / 2, join_style="mitre", mitre_limit=1.5)
    return parts(grown.simplify(narrowest / 30))[0]
