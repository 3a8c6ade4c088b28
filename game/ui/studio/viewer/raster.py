"""Draws solids from a slant, with no perspective.

Of two things on one pixel the higher is then always the nearer. So a buffer of heights settles
every overlap, however pieces are shaped, stacked or run through each other.
"""

import cmath
import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from numpy.typing import NDArray
from shapely.geometry.polygon import orient

from game.table.shapes import Point
from game.ui import theme
from game.ui.studio.viewer.solids import Solid, Top

_SUN = cmath.rect(1, math.radians(150))
"""Where the light comes from, as the viewer sees it: the near left."""
_COLUMNS = 192


class Slant(NamedTuple):
    size: tuple[int, int]
    centre: Point
    scale: float
    turn: float
    pitch: float
    """In degrees, as the turn is: 90 is from straight above."""
    stretch: float
    """How many times taller than life things are drawn."""

    @property
    def rise(self) -> float:
        """Pixels up the screen for each unit of height."""
        return self.scale * math.cos(math.radians(self.pitch)) * self.stretch

    @property
    def squash(self) -> float:
        return math.sin(math.radians(self.pitch))

    @property
    def spin(self) -> complex:
        return cmath.rect(1, math.radians(self.turn))

    def pixel(self, x: float, y: float, z: float = 0.0) -> Point:
        at = complex(x - self.centre[0], y - self.centre[1]) * self.spin * self.scale
        return (
            self.size[0] / 2 + at.real,
            self.size[1] / 2 + at.imag * self.squash - z * self.rise,
        )

    def point(self, pixel: Point, z: float = 0.0) -> Point:
        down = (pixel[1] - self.size[1] / 2 + z * self.rise) / self.squash
        at = complex(pixel[0] - self.size[0] / 2, down) / self.spin / self.scale
        return (self.centre[0] + at.real, self.centre[1] + at.imag)

    def times(self, factor: float) -> "Slant":
        width, height = (max(round(each * factor), 1) for each in self.size)
        return self._replace(size=(width, height), scale=self.scale * factor)


class Raster:
    def __init__(self, slant: Slant) -> None:
        self.slant = slant
        self.colours = np.full(slant.size, _packed(np.array(theme.BACKDROP)), np.uint32)
        self.heights = np.full(slant.size, -np.inf, np.float32)

    def picture(self) -> pygame.Surface:
        picture = pygame.Surface(self.slant.size, depth=32)
        pygame.surfarray.blit_array(picture, self.colours)
        return picture

    def solid(self, solid: Solid) -> Iterator[None]:
        for ring in shapely.get_rings(orient(solid.piece.shape)):
            for a, b in pairwise(ring.coords):
                self._wall(solid, (a[0], a[1]), (b[0], b[1]))
        if not solid.piece.ladder:
            yield from self.level(solid.top, solid.piece.top)

    def level(
        self, top: Top, z: float, shaded: bool = False, ghost: bool = False
    ) -> Iterator[None]:
        """A `ghost` shows faintly through whatever is in front of it."""
        (west, north), (wide, deep) = top.corner, top.pixels.shape
        corners = [
            self.slant.pixel(west + x / top.scale, north + y / top.scale, z)
            for x in (0, wide)
            for y in (0, deep)
        ]
        columns, rows = self._box(*corners)
        origin, across, down = (
            (np.array(self.slant.point(pixel, z), np.float64) - top.corner) * top.scale
            for pixel in ((0.5, 0.5), (1.5, 0.5), (0.5, 1.5))
        )
        y = np.arange(rows.start, rows.stop, dtype=np.float32)
        for first in range(columns.start, columns.stop, _COLUMNS):
            part = (slice(first, min(first + _COLUMNS, columns.stop)), rows)
            x = np.arange(part[0].start, part[0].stop, dtype=np.float32)[:, None]
            u, v = (
                (float(o) + x * float(a - o) + y * float(d - o)).astype(np.int32).clip(0, size - 1)
                for o, a, d, size in zip(origin, across, down, (wide, deep), strict=True)
            )
            paint = top.pixels.take(u * deep + v)
            there = paint >> 24 > 200
            self._put(part, _half(paint) if shaded else paint, np.float32(z), there, ghost)
            yield

    def upright(self, picture: pygame.Surface, x: float, y: float, z: float) -> None:
        """A picture that stands on a spot, facing the viewer."""
        rect = picture.get_rect(midbottom=self.slant.pixel(x, y, z))
        shown = rect.clip((0, 0), self.slant.size)
        if shown:
            cut = picture.subsurface(shown.move(-rect.left, -rect.top))
            paint = pygame.surfarray.array2d(cut).astype(np.uint32)
            up = z + (rect.bottom - np.arange(shown.top, shown.bottom)) / self.slant.rise
            part = (slice(shown.left, shown.right), slice(shown.top, shown.bottom))
            self._put(part, paint, up.astype(np.float32), paint >> 24 > 127, ghost=True)

    def _wall(self, solid: Solid, a: Point, b: Point) -> None:
        slant, piece = self.slant, solid.piece
        (left, left_y), (right, right_y) = slant.pixel(*b), slant.pixel(*a)
        if right - left < 1e-6 or piece.height <= 0:
            return  # It faces away.
        ends = (slant.pixel(*end, z) for end in (a, b) for z in (piece.elevation, piece.top))
        columns, rows = part = self._box(*ends)
        along = ((np.arange(columns.start, columns.stop) + 0.5 - left) / (right - left))[:, None]
        foot = (left_y + along * (right_y - left_y)).astype(np.float32)
        z = (foot - np.arange(rows.start, rows.stop, dtype=np.float32) - 0.5) / slant.rise
        up = (z - piece.elevation) / piece.height
        there = (along >= 0) & (along <= 1) & (up >= 0) & (z <= piece.top + 0.6 / slant.rise)
        if piece.ladder:
            there &= (np.abs(along - 0.5) > 0.38) | (z / math.dist(a, b) * 2.5 % 1 < 0.25)
        outward = complex(b[0] - a[0], b[1] - a[1]) * -1j * slant.spin / math.dist(a, b)
        light = 0.68 + 0.26 * (outward * _SUN.conjugate()).real
        # Darker toward the foot, with a lit rim.
        ramp = np.append(np.linspace(0.72, 1.05, 31), 1.3)[:, None] * light * solid.colour
        paint = _packed(ramp.clip(0, 255)).take((up * 31.9).astype(np.int32), mode="clip")
        self._put(part, paint, np.minimum(z, piece.top - 1e-3), there)

    def _box(self, *pixels: Point) -> tuple[slice, slice]:
        columns, rows = (
            slice(min(max(int(min(axis)), 0), size), min(max(int(max(axis)) + 2, 0), size))
            for axis, size in zip(zip(*pixels, strict=True), self.slant.size, strict=True)
        )
        return columns, rows

    def _put(
        self,
        part: tuple[slice, slice],
        paint: NDArray[np.uint32],
        z: NDArray[np.float32] | np.float32,
        there: NDArray[np.bool_],
        ghost: bool = False,
    ) -> None:
        colours, heights = self.colours[part], self.heights[part]
        nearer = there & (z >= heights)
        if ghost:
            np.copyto(colours, _half(colours) + _half(paint), where=there)
        np.copyto(colours, paint, where=nearer)
        np.copyto(heights, z, where=nearer)


def _packed(colours: NDArray[np.float64]) -> NDArray[np.uint32]:
    return np.asarray(colours.astype(np.uint32) @ np.array([1 << 16, 1 << 8, 1]), np.uint32)


def _half(paint: NDArray[np.uint32]) -> NDArray[np.uint32]:
    return (paint >> 1 & 0x7F7F7F).astype(np.uint32)
