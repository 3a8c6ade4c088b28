"""Each figure as it was last painted, which stands in until there is time to paint it again."""

import math
import time
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.rules.common.display import Figure
from game.ui import theme
from game.ui.art import fighters, stands
from game.ui.art.fighters import Look
from game.ui.art.tiling import Stamp
from game.ui.camera import Camera


class _Pose(NamedTuple):
    figure: Figure
    scale: float
    stamps: list[Stamp]


class Rack:
    def __init__(self) -> None:
        self.settled = True
        self._last: dict[str, _Pose] = {}
        self._poses: dict[str, _Pose] = {}
        self._seconds = math.inf
        self._in_motion = False
        self._palette = theme.SIDES

    @property
    def spent(self) -> bool:
        """Whether this frame has done all the painting that it has time for."""
        return self._seconds <= 0

    def new_frame(self, seconds: float, in_motion: bool = False) -> None:
        """With that long to spend on painting. Only `in_motion` may a figure show an old look."""
        self._last = self._poses if self._palette == theme.SIDES else {}
        self._poses, self._palette = {}, theme.SIDES
        self._seconds, self._in_motion, self.settled = seconds, in_motion, True

    def stamps(self, figures: Iterable[Figure], camera: Camera) -> list[Stamp]:
        """Of those that are in view, or nearly."""
        stamps, scale, view = [], camera.scale, camera.view
        west, north, east, south = (edge / scale for edge in (*view.topleft, *view.bottomright))
        for figure in figures:
            body = figure.body
            reach = 2 * body.radius * (len(figure.members) or 1)
            if west - reach < body.x < east + reach and north - reach < body.y < south + reach:
                held = self._last.get(body.id)
                if held and (held.figure, held.scale) == (figure, scale):
                    self._poses[body.id] = held
                    stamps += held.stamps
                else:
                    stamps += self._changed(figure, scale, held)
        return stamps

    def _changed(self, figure: Figure, scale: float, held: _Pose | None) -> list[Stamp]:
        if held and self.spent and (self._in_motion or held.figure == figure):
            self._poses[figure.body.id], self.settled = held, False
            return _stand_in(held, figure, scale)
        started = time.perf_counter()
        pose = self._poses[figure.body.id] = _Pose(figure, scale, painted(figure, scale))
        self._seconds -= time.perf_counter() - started
        return pose.stamps


def painted(figure: Figure, scale: float) -> list[Stamp]:
    """A sprite for a fighter, a vehicle or a stand, and one for each man of a team."""
    body, radius = figure.body, figure.body.radius * scale
    if figure.form == "stand":
        sprites = [(stands.sprite(stands.Counter.of(figure), radius), (0.0, 0.0))]
    else:
        look = Look.of(figure)
        men = [(look.comrade(m.weapon), m.offset) for m in figure.members[1 : figure.health]]
        sprites = [(fighters.sprite(each, radius), at) for each, at in (*men, (look, (0, 0)))]
    return [
        (picture, picture.get_rect(topleft=corner).move(_pixel(body.x + x, body.y + y, scale)))
        for (picture, corner), (x, y) in sprites
    ]


def _stand_in(held: _Pose, figure: Figure, scale: float) -> list[Stamp]:
    """An old pose, carried to where the figure is now and stretched to the new zoom."""
    was = pygame.Vector2(_pixel(held.figure.body.x, held.figure.body.y, held.scale))
    now, zoom = _pixel(figure.body.x, figure.body.y, scale), scale / held.scale
    stamps = []
    for picture, box in held.stamps:
        stretched = picture if zoom == 1 else pygame.transform.scale_by(picture, zoom)
        stamps.append((stretched, stretched.get_rect(topleft=(box.topleft - was) * zoom + now)))
    return stamps


def _pixel(x: float, y: float, scale: float) -> tuple[int, int]:
    return (round(x * scale), round(y * scale))
