"""Panels that are drawn once, and then only copied until what they show changes."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ui.canvas import Canvas, Hotspot


class _Drawn(NamedTuple):
    of: object
    picture: pygame.Surface
    hotspots: list[Hotspot]


class Panels:
    def __init__(self) -> None:
        self._drawn: dict[str, _Drawn] = {}

    def show(
        self, canvas: Canvas, name: str, box: FRect, showing: object, draw: Callable[[], object]
    ) -> None:
        """`showing` is everything that the panel depends on, but for its box and the pointer."""
        area = canvas.to_pixels(box).clip(canvas.surface.get_rect())
        of = (showing, area, canvas.hovering(box) and canvas.pointer)
        drawn = self._drawn.get(name)
        if drawn and drawn.of == of:
            canvas.surface.blit(drawn.picture, area)
            canvas.hotspots += drawn.hotspots
            return
        first = len(canvas.hotspots)
        draw()
        picture = canvas.surface.subsurface(area).copy()
        self._drawn[name] = _Drawn(of, picture, canvas.hotspots[first:])
