"""Tinted areas of the table, painted once and then only moved as the camera pans."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.pixels import painted_once
from game.ui.theme import Colour

CLEAR = (0, 0, 0, 0)
Pattern = Literal["dots", "stripes", "uprights", "rungs"]


class Tint(NamedTuple):
    area: BaseGeometry
    colour: Colour
    fill: int
    """Opacity, from 0 to 255."""
    outline: float = 1
    """In points."""
    pattern: Pattern | None = None
    """What tells it from the other tints without the help of colour."""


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
                casing = (*_opposite(tint.colour), 150)
                for ring in (ring for polygon in polygons for ring in polygon):
                    pygame.draw.lines(self._image, casing, False, ring, 2 * width + 1)
                    if width > 1:
                        pygame.draw.lines(self._image, tint.colour, False, ring, width)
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
        paint = (255, 255, 255, 255) if tint.pattern else (*tint.colour, tint.fill)
        for outside, *holes in polygons:
            pygame.draw.polygon(sheet, paint, outside)
            for hole in holes:
                pygame.draw.polygon(sheet, CLEAR, hole)
        if tint.pattern:
            tile = _tile(tint.pattern, tint.colour, tint.fill, max(round(11 * ui_scale), 6))
            across = range(-(self._covers.left % tile.width), sheet.width, tile.width)
            down = range(-(self._covers.top % tile.height), sheet.height, tile.height)
            sheet.fblits([(tile, (x, y)) for x in across for y in down], pygame.BLEND_RGBA_MULT)
        if not alone:
            self._image.blit(sheet)


def _opposite(colour: Colour) -> Colour:
    """Dark for a light colour and light for a dark: one of the two shows on any ground."""
    return theme.INK if sum(colour) > 240 else theme.TEXT


@painted_once
def _tile(pattern: Pattern, colour: Colour, fill: int, pitch: int) -> pygame.Surface:
    """Marks with a shadow, over a plain tint. Stripes have no tint, since they lie over others."""
    x, y = np.indices((pitch * 16, pitch * 16))
    thick = max(round(pitch / 8), 1)

    def marks(x: np.ndarray, y: np.ndarray) -> np.ndarray:
        found: np.ndarray = {
            "dots": (x % pitch <= thick) & (y % pitch <= thick),
            "stripes": (x + y) % pitch <= thick,
            "uprights": x % pitch < 2 * thick,
            "rungs": y % pitch < 2 * thick,
        }[pattern]
        return found

    pixels = np.full((*x.shape, 4), (*colour, 0 if pattern == "stripes" else fill), np.uint8)
    drop, dark = (thick + 1, 140) if pattern == "dots" else (thick, 110)
    pixels[marks(x - thick, y - drop)] = (*_opposite(colour), dark)
    light = theme.mix(colour, theme.TEXT, 0.35)
    pixels[marks(x, y)] = (*colour, fill) if pattern == "stripes" else (*light, 230)
    tile = pygame.Surface((pitch * 16, pitch * 16), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(tile)[:] = pixels[..., :3]
    pygame.surfarray.pixels_alpha(tile)[:] = pixels[..., 3]
    return tile
