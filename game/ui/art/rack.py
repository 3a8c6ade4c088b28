"""Sprites, each with a stand-in from the last frame until there is time to paint it."""

import math
import time
from collections.abc import Hashable

import pygame

from game.ui.art import fighters, stands
from game.ui.art.fighters import Look, Sprite


class Rack:
    def __init__(self) -> None:
        self.settled = True
        self._last: dict[stands.Counter, tuple[float, Sprite]] = {}
        self._used: dict[stands.Counter, tuple[float, Sprite]] = {}
        self._last_poses: dict[Hashable, tuple[float, Sprite]] = {}
        self._poses: dict[Hashable, tuple[float, Sprite]] = {}
        self._seconds = math.inf

    @property
    def spent(self) -> bool:
        """Whether this frame has done all the painting that it has time for."""
        return self._seconds <= 0

    def new_frame(self, seconds: float) -> None:
        """With that long to spend on painting."""
        self._last, self._used, self._seconds, self.settled = self._used, {}, seconds, True
        self._last_poses, self._poses = self._poses, {}

    def pose(self, who: Hashable, look: Look | stands.Counter, radius: float) -> Sprite:
        """While play goes on, a figure's stand-in is how it last looked."""
        held = self._last_poses.get(who)
        if held is None or held[0] != radius or not self.spent:
            paint = (
                self._fighter(look, radius) if isinstance(look, Look) else self.sprite(look, radius)
            )
            held = (radius, paint)
        elif not isinstance(look, Look) and look in self._last:
            self._used[look] = self._last[look]
        self._poses[who] = held
        return held[1]

    def _fighter(self, look: Look, radius: float) -> Sprite:
        started = time.perf_counter()
        painted = fighters.sprite(look, radius)
        self._seconds -= time.perf_counter() - started
        return painted

    def sprite(self, counter: stands.Counter, radius: float) -> Sprite:
        """A stand's stand-in is stretched from the last zoom."""
        painted = self._used.get(counter) or self._last.get(counter)
        if painted is None or (painted[0] != radius and not self.spent):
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
