"""The two strokes that all the art is made of, and how they become pixels."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.art.fields import Bounds, Field
from game.ui.art.underlay import Underlay
from game.ui.theme import Colour

Points = NDArray[np.float64]
_CLEAR = (0, 0, 0, 0)


def pixels_of(bounds: Bounds, scale: float) -> pygame.Rect:
    """The pixels that some inches touch."""
    left, top, right, bottom = (math.floor(edge * scale) for edge in bounds)
    return pygame.Rect(left, top, right - left + 1, bottom - top + 1)


class Fill:
    """Flat paint inside some rings. `starts` says where each ring begins among the points."""

    def __init__(
        self,
        points: Points,
        starts: list[int],
        holes: Collection[int],
        colour: Colour,
        alpha: float,
    ) -> None:
        self._points, self._starts, self._holes = points, [*starts, len(points)], holes
        self._paint = (*colour, round(255 * alpha))
        self._low = np.minimum.reduceat(points, starts)
        self._high = np.maximum.reduceat(points, starts)
        (left, top), (right, bottom) = self._low.min(0).tolist(), self._high.max(0).tolist()
        self.bounds: Bounds = (left, top, right, bottom)

    def draw(self, surface: pygame.Surface, area: pygame.Rect, scale: float) -> None:
        if self._paint[3] == 255 and not self._holes:
            self._trace(surface, area, scale, self._rings_in(area, scale))
            return
        if rings := self._rings_in(area, scale):
            part = pixels_of(self.bounds, scale).clip(area)
            sheet = pygame.Surface(part.size, pygame.SRCALPHA)
            self._trace(sheet, part, scale, rings)
            surface.blit(sheet, (part.x - area.x, part.y - area.y))

    def _rings_in(self, area: pygame.Rect, scale: float) -> list[int]:
        if len(self._low) == 1:
            return [0]
        near = (self._low * scale < area.bottomright) & (self._high * scale >= area.topleft)
        rings: list[int] = np.flatnonzero(near[:, 0] & near[:, 1]).tolist()
        return rings

    def _trace(
        self, surface: pygame.Surface, area: pygame.Rect, scale: float, rings: list[int]
    ) -> None:
        if not rings:
            return
        starts, first = self._starts, self._starts[rings[0]]
        # Floored before the shift, so that neighbouring tiles agree on every pixel.
        pixels = np.floor(self._points[first : starts[rings[-1] + 1]] * scale) - area.topleft
        for ring in rings:
            corners = pixels[starts[ring] - first : starts[ring + 1] - first].tolist()
            pygame.draw.polygon(surface, _CLEAR if ring in self._holes else self._paint, corners)


@dataclass(frozen=True)
class Wash:
    """Thin paint, as strong at each place as a field is."""

    field: Field
    colour: Colour
    alpha: float
    within: Fill | None = None
    crisp: bool = False
    """It has a hard edge where the field is a half, however far it is enlarged."""

    @property
    def bounds(self) -> Bounds:
        a, b = self.field.bounds, (self.within or self.field).bounds
        return (max(a[0], b[0]), max(a[1], b[1]), min(a[2], b[2]), min(a[3], b[3]))

    def draw(self, surface: pygame.Surface, area: pygame.Rect, scale: float) -> None:
        part = pixels_of(self.bounds, scale).clip(area)
        if part.width <= 0 or part.height <= 0:
            return
        enlarged = scale / self.field.density
        step = 1 if self.crisp and enlarged < 4 else 2 if self.crisp or enlarged < 12 else 4
        strength = self.field.sample(part, scale, step)
        if self.crisp:
            strength = np.clip((strength - 0.5) * max(2 * enlarged / step, 1.5) + 0.5, 0, 1)
        if strength.max() < 0.01:
            return
        red, green, blue = self.colour
        pixels = (strength * (255 * self.alpha)).astype(np.uint32) << np.uint32(24)
        pixels |= np.uint32(red << 16 | green << 8 | blue)
        sheet = pygame.image.frombuffer(pixels.tobytes(), pixels.shape[::-1], "BGRA")
        if step > 1:
            sheet = pygame.transform.scale(sheet, part.size)
        if self.within:
            mask = pygame.Surface(part.size, pygame.SRCALPHA)
            self.within.draw(mask, part, scale)
            sheet.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
        surface.blit(sheet, (part.x - area.x, part.y - area.y))


Stroke = Fill | Wash | Underlay


class Painting:
    """Strokes in the order that they are laid, ready to be rendered a part at a time."""

    def __init__(self, strokes: Sequence[Stroke]) -> None:
        self._strokes = strokes
        self._boxes = np.array([stroke.bounds for stroke in strokes]).reshape(-1, 4)

    @property
    def bounds(self) -> Bounds:
        if not self._strokes:
            return (0, 0, 0, 0)
        low, high = self._boxes.min(0).tolist(), self._boxes.max(0).tolist()
        return (low[0], low[1], high[2], high[3])

    def render(
        self, area: pygame.Rect, scale: float, samples: int, clear: bool = True
    ) -> pygame.Surface:
        """An area of pixels, each the mean of `samples` squared, on a clear or a black sheet."""
        fine = pygame.Rect([edge * samples for edge in area])
        scale *= samples
        surface = pygame.Surface(fine.size, pygame.SRCALPHA if clear else 0, 32)
        boxes = self._boxes * scale
        near = (boxes[:, :2] < fine.bottomright) & (boxes[:, 2:] >= fine.topleft)
        for index in np.flatnonzero(near.all(1)).tolist():
            self._strokes[index].draw(surface, fine, scale)
        return pygame.transform.smoothscale(surface, area.size) if samples > 1 else surface
