"""The game's own art, as photographs for a page."""

from collections.abc import Callable
from dataclasses import replace

import pygame
from PIL import Image

from game.rules.common.display import Figure
from game.rules.common.setup import Setup
from game.ui.art.diorama import diorama_of, inch_of
from game.ui.art.strokes import Painting
from game.ui.art.underlay import Underlay
from game.ui.printing.marks import Box
from game.ui.scene import portrait

Developer = Callable[[float], Image.Image]


def table(setup: Setup, area: Box, scale: float) -> Developer:
    """An area of the painted table, at `scale` points to its unit."""
    return _part(lambda: diorama_of(setup).painting(), setup, area, scale, clear=False)


def underlay(setup: Setup, area: Box, scale: float) -> Developer | None:
    """The scenario's picture alone."""
    inch, size = inch_of(setup), setup.scenario.table
    picture = Underlay.of(setup, inch, (0, 0, size.width / inch, size.depth / inch))
    return _part(lambda: Painting([picture]), setup, area, scale, clear=True) if picture else None


def likeness(figure: Figure, points: float) -> Developer:
    fresh = replace(figure, health=figure.full_health, spent=False, badges=(), label="")
    return lambda density: _image(portrait(fresh, max(round(points * density), 16)), clear=True)


def _part(
    painting: Callable[[], Painting], setup: Setup, area: Box, scale: float, clear: bool
) -> Developer:
    def develop(density: float) -> Image.Image:
        left, top, right, bottom = (round(edge * scale * density) for edge in area)
        pixels = pygame.Rect(left, top, max(right - left, 1), max(bottom - top, 1))
        return _image(painting().render(pixels, scale * density * inch_of(setup), 2, clear), clear)

    return develop


def _image(surface: pygame.Surface, clear: bool) -> Image.Image:
    image = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    return image if clear else image.convert("RGB")
