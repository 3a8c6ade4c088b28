"""Stands' sprites, stretched from the last zoom until there is time to paint them at this one."""

import math
import time

import pygame

from game.ui.art import stands
from game.ui.art.fighters import Sprite


class Rack:
    def __init__(self) -> None:
        self.settled = True
        self._last: dict[stands.Counter, tuple[float, Sprite]] = {}
        self._used: dict[stands.Counter, tuple[float, Sprite]] = {}
        self._seconds = math.inf

    def new_frame(self, seconds: float) -> None:
        """With that long to spend on painting."""
        self._last, self._used, self._seconds, self.settled = self._used, {}, seconds, True

    def sprite(self, counter: stands.Counter, radius: float) -> Sprite:
        painted = self._used.get(counter) or self._last.get(counter)
        if painted is None or (painted[0] != radius and self._seconds > 0):
            started = time.perf_counter()
            painted = (radius, stands.sprite(counter, radius))
            self._seconds -= time.perf_counter() - started
        self._used[counter] = painted
        factor, (surface, (left, top)) = radius / painted[0], painted[1]
        if factor == 1:
            return painted[1]
        self.settled = False
        corner = (round(left * factor), round(top * factor))
        return Sprite(pygame.transform.scale_by(surface, factor), corner)
