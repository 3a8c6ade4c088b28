"""Tinted areas of the table, painted once and then only moved as the camera pans."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.theme import Colour

CLEAR = (0, 0, 0, 0)


class Tint(NamedTuple):
    area: BaseGeometry
    colour: Colour
    fill: int
    """Opacity, from 0 to 255."""
    outline: float = 1
    """In points."""
    hatched: bool = False
    """Stripes tell it from a plain tint without the help of colour."""


class Shading:
    def __init__(self, tints: Sequence[Tint]) -> None:
        self.tints = [tint for tint in tints if not tint.area.is_empty]
        self._bounds = shapely.total_bounds([tint.area for tint in self.tints] or [None])
        self._image = pygame.Surface((0, 0))
        self._covers = pygame.Rect()
        """What the image shows, in pixels from the table's corner."""
        self._scale = 0.0

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        if not self.tints:
            return
        left, top, right, bottom = self._bounds * camera.scale
        whole = pygame.Rect(left, top, right - left, bottom - top).inflate(12, 12)
        x, y = camera.origin
        view = camera.viewport.move(-x, -y)
        if not whole.colliderect(view):
            return
        if self._scale != camera.scale or not self._covers.contains(whole.clip(view)):
            self._scale = camera.scale
            self._covers = whole.clip(view.inflate(view.width // 4, view.height // 4))
            self._paint(canvas.scale)
        canvas.surface.blit(self._image, self._covers.move(x, y))

    def _paint(self, ui_scale: float) -> None:
        self._image = pygame.Surface(self._covers.size, pygame.SRCALPHA)
        for tint in self.tints:
            polygons = self._in_pixels(tint.area)
            if tint.fill and polygons:
                self._fill(tint, polygons, ui_scale)
            if width := round(tint.outline * ui_scale):
                for ring in (ring for polygon in polygons for ring in polygon):
                    if width > 1:
                        pygame.draw.lines(self._image, tint.colour, False, ring, width - 1)
                    pygame.draw.aalines(self._image, tint.colour, False, ring)

    def _in_pixels(self, area: BaseGeometry) -> list[list[list[list[float]]]]:
        """Each polygon's rings, the largest first so that an island is painted after its lake."""
        corner = np.array(self._covers.topleft)
        area = shapely.transform(area, lambda points: points * self._scale - corner)
        area = shapely.clip_by_rect(area, -8, -8, self._covers.width + 8, self._covers.height + 8)
        parts = [part for part in shapely.get_parts(area) if isinstance(part, shapely.Polygon)]
        parts.sort(key=lambda part: -part.envelope.area)
        return [
            [shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(part)]
            for part in parts
            if not part.is_empty
        ]

    def _fill(self, tint: Tint, polygons: list[list[list[list[float]]]], ui_scale: float) -> None:
        alone = tint is self.tints[0]
        sheet = self._image if alone else pygame.Surface(self._covers.size, pygame.SRCALPHA)
        for outside, *holes in polygons:
            pygame.draw.polygon(sheet, (*tint.colour, tint.fill), outside)
            for hole in holes:
                pygame.draw.polygon(sheet, CLEAR, hole)
        if tint.hatched:
            pitch = max(round(11 * ui_scale), 4)
            phase = (self._covers.left + self._covers.top) % pitch
            for x in range(-phase, sheet.width + sheet.height, pitch):
                ends = (x, 0), (x - sheet.height, sheet.height)
                pygame.draw.line(sheet, CLEAR, *ends, round(pitch * 0.75))
        if not alone:
            self._image.blit(sheet)
