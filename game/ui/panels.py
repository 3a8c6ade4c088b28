"""Panels that are drawn once, and then only copied until what they show changes."""

import math
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ui.canvas import Canvas, Hotspot

MOST_FRAMES_LATE = 8


class _Drawn(NamedTuple):
    of: object
    area: pygame.Rect
    picture: pygame.Surface
    hotspots: list[Hotspot]


class Panels:
    def __init__(self) -> None:
        self._drawn: dict[str, _Drawn] = {}
        self._late = Counter[str]()
        self._redraws = math.inf

    def new_frame(self, redraws: float) -> None:
        """Once that many have been redrawn, the others wait for a later frame."""
        self._redraws = redraws

    def show(
        self, canvas: Canvas, name: str, box: FRect, showing: object, draw: Callable[[], object]
    ) -> None:
        """`showing` is everything that the panel depends on, but for its box and the pointer."""
        area = canvas.to_pixels(box).clip(canvas.surface.get_rect())
        of = (showing, canvas.hovering(box) and canvas.pointer)
        drawn = self._drawn.get(name)
        late = self._late.pop(name, 0)
        may_wait = self._redraws <= 0 and late < MOST_FRAMES_LATE
        if drawn and drawn.area == area and (may_wait or drawn.of == of):
            if drawn.of != of:
                self._late[name] = late + 1
            canvas.surface.blit(drawn.picture, area)
            canvas.hotspots += drawn.hotspots
            return
        self._redraws -= 1
        first = len(canvas.hotspots)
        draw()
        picture = canvas.surface.subsurface(area).copy()
        self._drawn[name] = _Drawn(of, area, picture, canvas.hotspots[first:])
