"""Grids and lettering, printed on the terrain's tiles at a size that suits the zoom."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pygame

from game.table.hexes.grid import Grid
from game.table.shapes import Point
from game.ui import theme
from game.ui.art.palette import CHALK, SHADOW
from game.ui.art.strokes import Points
from game.ui.pixels import painted_once
from game.ui.theme import Colour

Overprint = Callable[[pygame.Surface, pygame.Rect, float], None]
"""Given the surface that shows an area of pixels, and how many of them make an inch."""

NUMBERED_FROM, _BOLD_FROM = 40, 96
"""Pixels across a hex."""
_TYPE_SIZES = ((200, 560, 850, 1700), (8, 11, 14, 25))
"""Pixels down the whole map, and the size of its names: a larger window has larger type."""
_SEPIA: Colour = (86, 66, 44)
_LINE_INKS = {True: [(_SEPIA, 110, 0)], False: [(CHALK, 84, 1), (SHADOW, 140, 0)]}
"""On paper or not: each pass's colour, alpha and shift. Two passes show on any ground."""
_NUMBER_INKS = {
    True: [(CHALK, 120, 1), (_SEPIA, 125, 0)],
    False: [(SHADOW, 80, 1), (CHALK, 100, 0)],
}


class HexGrid:
    def __init__(
        self, grid: Grid, inch: float, on_paper: bool, names: "PlaceNames | None" = None
    ) -> None:
        """A hex whose number would run into one of the `names` goes without."""
        self._names = names
        self._grid, self._inch, self._on_paper = grid, inch, on_paper
        corners = grid.corners(np.arange(len(grid.centres)))
        sides = np.stack([corners, np.roll(corners, -1, 1)], 2).reshape(-1, 2, 2)
        middles = np.rint(sides.mean(1) / (grid.pitch / 2, grid.size / 4))
        self._sides = sides[np.unique(middles, axis=0, return_index=True)[1]]

    def __call__(self, surface: pygame.Surface, area: pygame.Rect, scale: float) -> None:
        scale /= self._inch
        across = self._grid.size * scale
        near = area.inflate(2 * across, 2 * across)

        def showing(points: Points) -> list[int]:
            inside = (points * scale >= near.topleft) & (points * scale < near.bottomright)
            indices: list[int] = np.flatnonzero(inside.all(1)).tolist()
            return indices

        sides = self._sides[showing(self._sides[:, 0])] * scale - area.topleft
        strength = float(np.interp(across, (8, 50), (0.5, 1)))
        # Drawn twice over, side by side, where one pixel would be lost in so large a hex.
        if across >= _BOLD_FROM:
            aside = (sides[:, 1] - sides[:, 0])[:, None, ::-1] * (1, -1) * (0.866 / across)
            sides = np.vstack([sides - aside, sides + aside])
        for colour, alpha, shift in _LINE_INKS[self._on_paper]:
            sheet = surface.copy()
            for a, b in (sides + shift * (1 + (across >= _BOLD_FROM))).tolist():
                pygame.draw.aaline(sheet, colour, a, b)
            sheet.set_alpha(round(alpha * strength))
            surface.blit(sheet)
        if across >= NUMBERED_FROM:
            names = self._names.set_at(scale * self._inch) if self._names else []
            taken = [box.inflate(across * 0.45, across * 0.12) for _, box in names]
            for index in showing(self._grid.centres):
                x, y = self._grid.centre(index)
                x, y = round(x * scale), round(y * scale - across * 0.37)
                if not any(box.collidepoint(x, y) for box in taken):
                    self._number(
                        surface, self._grid.number(index), (x - area.x, y - area.y), across
                    )

    def _number(self, surface: pygame.Surface, number: str, at: Point, across: float) -> None:
        font = theme.font(min(round(max(5 + across * 0.085, across * 0.15)), 22), "SemiBold")
        for colour, alpha, shift in _NUMBER_INKS[self._on_paper]:
            text = font.render(number, True, colour)
            text.set_alpha(alpha)
            surface.blit(text, (at[0] - text.width // 2 + shift, at[1] - text.height // 2 + shift))


@dataclass(frozen=True)
class SquareGrid:
    pitch: float
    """In inches."""
    colour: Colour

    def __call__(self, surface: pygame.Surface, area: pygame.Rect, scale: float) -> None:
        step = self.pitch * scale
        for axis, size in enumerate(((1, area.height), (area.width, 1))):
            line = pygame.Surface(size, pygame.SRCALPHA)
            line.fill((*self.colour, 84))
            first, last = (int(edge[axis] / step) for edge in (area.topleft, area.bottomright))
            for n in range(max(first, 1), last + 1):
                at = int(n * step) - area.topleft[axis]
                surface.blit(line, (0, at) if axis else (at, 0))


class Place(NamedTuple):
    words: str
    at: Point
    room: float
    """How broad its words may be. Both are in inches."""
    colour: Colour
    major: bool = False
    line: float = 0
    """How many lines of type below `at` it is set."""


@dataclass(frozen=True)
class PlaceNames:
    places: Sequence[Place]
    halo: Colour
    depth: float
    """The map's, in inches."""

    def __call__(self, surface: pygame.Surface, area: pygame.Rect, scale: float) -> None:
        for text, box in self.set_at(scale):
            surface.blit(text, box.move(-area.x, -area.y))

    def set_at(self, scale: float) -> list[tuple[pygame.Surface, pygame.Rect]]:
        """Each name that has room, and the pixels that it covers."""
        size, names = float(np.interp(self.depth * scale, *_TYPE_SIZES)), []
        for place in self.places:
            pixels = round(size * (1.25 if place.major else 1))
            text = _haloed(place.words, pixels, place.colour, self.halo, place.major)
            if text.width <= place.room * scale:
                x, y = place.at[0] * scale, place.at[1] * scale + place.line * pixels * 1.2
                names.append((text, text.get_rect(center=(round(x), round(y)))))
        return names


@painted_once
def _haloed(words: str, pixels: int, colour: Colour, halo: Colour, bold: bool) -> pygame.Surface:
    font = theme.font(pixels, "Bold" if bold else "SemiBold")
    text, rim = (font.render(theme.printable(words), True, ink) for ink in (colour, halo))
    edge = 1 + pixels // 24
    sheet = pygame.Surface((text.width + 2 * edge, text.height + 2 * edge), pygame.SRCALPHA)
    rim.set_alpha(255 if bold else 110)
    sheet.fblits([(rim, (x * edge, y * edge)) for x in range(3) for y in range(3)])
    sheet.blit(text, (edge, edge))
    return sheet
