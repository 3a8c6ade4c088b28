"""The sketch that a painter draws on, in coordinates that suit the thing being painted."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TypeVar

import numpy as np
import shapely
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry as Shape

from game.table.shapes import Point
from game.ui.art import fields
from game.ui.art.palette import SHADOW, WHITE, tone
from game.ui.art.patterns import moved
from game.ui.art.strokes import Fill, Points, Stroke, Wash
from game.ui.theme import Colour

AnyShape = TypeVar("AnyShape", bound=Shape)

SUN: Point = (0.66, 0.75)
"""The way that shadows fall: south-east."""


@lru_cache
def _circle(corners: int) -> Points:
    turns = np.linspace(0, math.tau, corners, endpoint=False)
    return np.stack([np.cos(turns), np.sin(turns)], 1)


class Sketch:
    """Its origin lies at `centre`, its x axis `angle` radians clockwise of east, and one of its
    units is `size` inches."""

    def __init__(self, centre: Point = (0, 0), angle: float = 0, size: float = 1) -> None:
        self.strokes: list[Stroke] = []
        self._centre, self.angle, self._size = np.array(centre, float), angle, size
        cos, sin = math.cos(angle), math.sin(angle)
        self._axes = np.array([[cos, sin], [-sin, cos]]) * size
        self.sun: Point = (SUN[0] * cos + SUN[1] * sin, SUN[1] * cos - SUN[0] * sin)

    def turned(self, centre: Point, angle: float = 0, size: float = 1) -> "Sketch":
        """The same sketch through other coordinates, given in terms of these."""
        other = Sketch(self.on_table(centre), self.angle + angle, self._size * size)
        other.strokes = self.strokes
        return other

    def upright(self, size: float = 1) -> "Sketch":
        """The same sketch with its x axis pointing east."""
        return self.turned((0, 0), -self.angle, size)

    def on_table(self, point: Point) -> Point:
        x, y = (np.array(point) @ self._axes + self._centre).tolist()
        return (x, y)

    def local(self, shape: AnyShape) -> AnyShape:
        """A shape on the table, in this sketch's coordinates."""
        back = self._axes.T / self._size**2
        return shapely.transform(shape, lambda points: (points - self._centre) @ back)

    def downsun(self, distance: float, start: Point = (0, 0)) -> Point:
        return (start[0] + self.sun[0] * distance, start[1] + self.sun[1] * distance)

    def fill(self, shape: Shape, colour: Colour, alpha: float = 1) -> None:
        if stroke := self._filling(shape, colour, alpha):
            self.strokes.append(stroke)

    def line(self, path: Shape, width: float, colour: Colour, alpha: float = 1) -> None:
        self.fill(path.buffer(width / 2, cap_style="flat", join_style="mitre"), colour, alpha)

    def trace(self, paths: Shape, width: float, colour: Colour) -> None:
        """Fine lines, as a bar for each stretch, so that a tile draws only those that it shows."""
        points, lines = shapely.get_coordinates(shapely.get_parts(paths), return_index=True)
        joined = lines[1:] == lines[:-1]
        self.bars(points[:-1][joined], points[1:][joined], width, colour)

    def polygons(self, rings: ArrayLike, colour: Colour, alpha: float = 1) -> None:
        """Many polygons, each with the same number of corners."""
        points = np.asarray(rings, float)
        if points.size:
            starts = list(range(0, points.size // 2, points.shape[1]))
            placed = points.reshape(-1, 2) @ self._axes + self._centre
            self.strokes.append(Fill(placed, starts, (), colour, alpha))

    def polygon(self, ring: Sequence[Point], colour: Colour, alpha: float = 1) -> None:
        self.polygons([ring], colour, alpha)

    def box(self, a: Point, b: Point, colour: Colour, alpha: float = 1) -> None:
        self.polygon([a, (b[0], a[1]), b, (a[0], b[1])], colour, alpha)

    def bar(self, a: Point, b: Point, width: float, colour: Colour) -> None:
        self.bars([a], [b], width, colour)

    def bars(self, starts: ArrayLike, ends: ArrayLike, width: float, colour: Colour) -> None:
        a, b = np.asarray(starts, float).reshape(-1, 2), np.asarray(ends, float).reshape(-1, 2)
        aside = (b - a)[:, ::-1] * (1, -1)
        aside *= width / 2 / np.maximum(np.linalg.norm(aside, axis=1, keepdims=True), 1e-9)
        self.polygons(np.stack([a + aside, b + aside, b - aside, a - aside], 1), colour)

    def oval(self, centre: Point, radii: Point, colour: Colour, alpha: float = 1) -> None:
        self.polygons([self._round(max(radii)) * radii + centre], colour, alpha)

    def disc(self, centre: Point, radius: float, colour: Colour, alpha: float = 1) -> None:
        self.oval(centre, (radius, radius), colour, alpha)

    def discs(self, centres: ArrayLike, radii: ArrayLike, colour: Colour, alpha: float = 1) -> None:
        at, sizes = np.asarray(centres, float).reshape(-1, 1, 2), np.asarray(radii, float)
        if at.size:
            rings = self._round(sizes.max()) * sizes.reshape(-1, 1, 1) + at
            self.polygons(rings, colour, alpha)

    def arcs(
        self, radius: float, width: float, count: int, share: float, colour: Colour, turn: float = 0
    ) -> None:
        """A ring round the origin, broken into `count` arcs that fill a share of it."""
        spread = np.linspace(-share / 2, share / 2, max(72 // count, 4))
        turns = (np.arange(count)[:, None] + spread + turn) * math.tau / count
        rays = np.stack([np.cos(turns), np.sin(turns)], 2)
        rings = np.concatenate([rays * radius, rays[:, ::-1] * (radius - width)], 1)
        self.polygons(rings, colour)

    def dome(self, centre: Point, radius: float, colour: Colour, steps: int = 4) -> None:
        """A ball, brightest towards the sun."""
        for step in range(steps):
            share = step / steps
            at = self.downsun(-radius * share * 0.5, centre)
            self.disc(at, radius * (1 - share * 0.88), tone(colour, share * 0.7 - 0.28))

    def slab(self, shape: Shape, colour: Colour, bevel: float = 0.05) -> None:
        """A raised face, whose edges catch the sun on one side and are dark on the other."""
        lit = shape.intersection(moved(shape, self.downsun(-bevel)))
        self.fill(shape, tone(colour, -0.42))
        self.fill(lit, tone(colour, 0.32))
        self.fill(lit.intersection(moved(shape, self.downsun(bevel))), colour)

    def hollow(self, shape: Shape, colour: Colour, depth: float = 0.08) -> None:
        """A sunken face, shaded by its rim."""
        self.fill(shape, tone(colour, -0.38))
        self.fill(shape.intersection(moved(shape, self.downsun(depth))), colour)

    def wash(
        self, field: fields.Field, colour: Colour, alpha: float, within: Shape | None = None
    ) -> None:
        """The field lies in the table's coordinates, and `within` in the sketch's."""
        mask = None if within is None else self._filling(within, WHITE, 1)
        if mask or within is None:
            self.strokes.append(Wash(field, colour, alpha, mask))

    def glow(self, centre: Point, radius: float, colour: Colour = SHADOW, alpha: float = 1) -> None:
        self.wash(fields.glow(self.on_table(centre), radius * self._size), colour, alpha)

    def words(
        self, words: str, centre: Point, size: float, colour: Colour, alpha: float = 1
    ) -> None:
        """Along the x axis, and never upside down."""
        upright = (self.angle + math.pi / 2 + 0.01) % math.pi - math.pi / 2 - 0.01
        field = fields.lettering(words, self.on_table(centre), size * self._size, upright)
        self.strokes.append(Wash(field, colour, alpha, crisp=True))

    def _round(self, radius: float) -> Points:
        return _circle(min(8 + round(70 * math.sqrt(abs(radius) * self._size)), 96))

    def _filling(self, shape: Shape, colour: Colour, alpha: float) -> Fill | None:
        if (
            isinstance(shape, shapely.Polygon)
            and shape
            and not shapely.get_num_interior_rings(shape)
        ):
            points = shapely.get_coordinates(shape)
            return Fill(points @ self._axes + self._centre, [0], (), colour, alpha)
        rings, owners = shapely.get_rings(shapely.get_parts(shape), return_index=True)
        if not len(rings):
            return None
        points, counts = shapely.get_coordinates(rings), shapely.get_num_coordinates(rings)
        holes = set((np.flatnonzero(owners[1:] == owners[:-1]) + 1).tolist())
        starts = (np.cumsum(counts) - counts).tolist()
        return Fill(points @ self._axes + self._centre, starts, holes, colour, alpha)
