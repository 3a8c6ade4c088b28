"""Smooth values spread over the table: stains, shadows, lettering and grain."""

import math
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from game.table.shapes import Point
from game.ui import theme

Grid = NDArray[np.float32]
Bounds = tuple[float, float, float, float]

EVERYWHERE: Bounds = (-1e5, -1e5, 1e5, 1e5)
_TYPE_SIZE = 72


@dataclass(frozen=True, eq=False)
class Field:
    """A grid of values from 0 to 1, row by row from `corner`, with `density` cells to the inch."""

    grid: NDArray[np.float32 | np.uint8]
    """In bytes, 255 stands for 1."""
    density: float
    corner: Point = (0.0, 0.0)
    repeats: bool = False

    @property
    def bounds(self) -> Bounds:
        if self.repeats:
            return EVERYWHERE
        (x, y), (rows, columns) = self.corner, self.grid.shape
        return (x, y, x + columns / self.density, y + rows / self.density)

    def sample(self, area: pygame.Rect, scale: float, step: int = 1) -> Grid:
        """Its value at every `step`th pixel of an area, at `scale` pixels to the inch."""
        north, south, down = self._cells(np.arange(area.top, area.bottom, step), step, scale, 1)
        west, east, across = self._cells(np.arange(area.left, area.right, step), step, scale, 0)
        needed, which = np.unique(np.concatenate([north, south]), return_inverse=True)
        cells, one = self.grid[needed], np.float32(255 if self.grid.dtype == np.uint8 else 1)
        rows = cells.take(west, 1) * ((1 - across) / one) + cells.take(east, 1) * (across / one)
        values: Grid = rows[which[: len(north)]] * (1 - down[:, None])
        values += rows[which[len(north) :]] * down[:, None]
        return values

    def _cells(
        self, pixels: NDArray[np.int_], step: int, scale: float, axis: int
    ) -> tuple[NDArray[np.int_], NDArray[np.int_], Grid]:
        """The cells on either side of each pixel, and how far it lies between them."""
        at = ((pixels + step / 2) / scale - self.corner[axis]) * self.density - 0.5
        before, count = np.floor(at).astype(int), self.grid.shape[1 - axis]
        pair = np.stack([before, before + 1])
        pair = pair % count if self.repeats else np.minimum(np.maximum(pair, 0), count - 1)
        return pair[0], pair[1], (at - before).astype(np.float32)


@lru_cache(maxsize=16)
def _noise(seed: int, smoothness: float) -> Grid:
    """Cloudy noise that repeats seamlessly, with a mean of 0 and a deviation of 1."""
    size = 192
    white = np.fft.rfft2(np.random.default_rng(seed).standard_normal((size, size)))
    pitch = np.hypot(np.fft.fftfreq(size)[:, None], np.fft.rfftfreq(size))
    noise = np.fft.irfft2(white / np.maximum(pitch, 5 / size) ** smoothness)
    return np.asarray((noise - noise.mean()) / noise.std(), np.float32)


@lru_cache(maxsize=32)
def clouds(seed: int, density: float, cover: float = 0.5, smoothness: float = 1.5) -> Field:
    """Patches that cover about a share of the table. A greater `density` makes them smaller."""
    grid = np.clip(_noise(seed, smoothness) * 0.28 + cover, 0, 1)
    return Field(grid, density, repeats=True)


def blurred(grid: Grid, passes: int) -> Grid:
    for _ in range(passes * 2):
        edged = np.concatenate([grid[:1], grid, grid[-1:]])
        grid = np.asarray((edged[:-2] + edged[1:-1] + edged[2:]).T / 3, np.float32)
    return np.ascontiguousarray(grid)


def in_bytes(grid: Grid) -> NDArray[np.uint8]:
    """For the fields of which a table has many. They are painted no finer."""
    return (grid * 255).round().astype(np.uint8)


def glow(centre: Point, radius: float) -> Field:
    """Full at the centre, and fading to nothing at `radius`."""
    steps = np.linspace(-1, 1, 24, dtype=np.float32)
    near = np.clip(1 - np.hypot(steps, steps[:, None]), 0, 1)
    corner = (centre[0] - radius, centre[1] - radius)
    return Field(near * near * (3 - 2 * near), 12 / radius, corner)


def breadth_of(words: str) -> float:
    """How many times wider than their size some words are."""
    return max(theme.font(_TYPE_SIZE, "Bold").size(theme.printable(words))[0], 1) / _TYPE_SIZE


def lettering(words: str, centre: Point, size: float, angle: float) -> Field:
    """Words turned clockwise by `angle` radians, soft-edged so that they enlarge smoothly."""
    pixels = max(min(_TYPE_SIZE, round(900 / breadth_of(words))), 4)
    words = theme.printable(words)
    font = theme.font(pixels, "Bold")
    sheet = pygame.Surface((font.size(words)[0] + 6, font.get_height() + 6), pygame.SRCALPHA)
    if sheet.width > 6:
        sheet.blit(font.render(words, True, (255, 255, 255)), (3, 3))
    sheet = pygame.transform.rotozoom(sheet, -math.degrees(angle), 1)
    grid = blurred(np.asarray(pygame.surfarray.array_alpha(sheet).T / 255, np.float32), 1)
    density = pixels / size
    corner = (centre[0] - sheet.width / 2 / density, centre[1] - sheet.height / 2 / density)
    return Field(in_bytes(grid), density, corner)


def weather(surface: pygame.Surface, area: pygame.Rect, scale: float) -> None:
    """Dulls fresh paint with mottling and a fine grain, so that nothing looks printed."""
    light = 255 - 20 * clouds(1, 13, 0.45, 1.1).sample(area, scale)
    if scale > 70:
        light -= 16 * clouds(2, 55, 0.3, 0.6).sample(area, scale)
    else:
        light -= 5
    grain = _noise(3, 0.0)
    rows, columns = np.arange(area.top, area.bottom), np.arange(area.left, area.right)
    light -= np.abs(grain.take(rows, 0, mode="wrap").take(columns, 1, mode="wrap")) * 5
    grey = light.astype(np.uint32) * np.uint32(0x010101) | np.uint32(0xFF000000)
    sheet = pygame.image.frombuffer(grey.tobytes(), area.size, "BGRA")
    surface.blit(sheet, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
