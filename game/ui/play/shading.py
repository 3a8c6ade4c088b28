"""Tinted areas of the table, painted once and then only moved as the camera pans."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

import numpy as np
import pygame
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.paths.plan import Ints
from game.table.shapes import cropped
from game.ui import theme
from game.ui.art.strokes import pixels_of
from game.ui.art.tiling import Stamp, Tile, show, tiles_under
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.pixels import painted_once
from game.ui.theme import Colour

CLEAR = (0, 0, 0, 0)
_TILE = 256
_SPILL = 8
"""Pixels by which an outline may spill out of its area."""
_LONGEST_EDGE = 48
"""In pixels. An outline is cut up, so that a tile need draw only the edges that end near it."""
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
        self._bounds = shapely.total_bounds([tint.area for tint in self.tints] or [None]).tolist()
        self._zoom = (0.0, 0.0)
        self._areas: list[_Area] = []
        self._tiles: dict[Tile, list[Stamp]] = {}

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        if not self.tints:
            return
        if self._zoom != (zoom := (camera.scale, canvas.scale)):
            self._zoom, self._tiles = zoom, {}
            self._areas = [_Area(tint, *zoom) for tint in self.tints]
        whole = pixels_of(self._bounds, camera.scale).inflate(2 * _SPILL, 2 * _SPILL)
        shown = tiles_under(camera.view.clip(whole), _TILE)
        near = tiles_under(camera.view.inflate(_TILE, _TILE).clip(whole), _TILE)
        self._tiles = {tile: self._tiles[tile] for tile in near if tile in self._tiles}
        # A frame with none to paint paints one ahead, so that a pan never meets a row all at once.
        owed = [tile for tile in near if tile not in self._tiles]
        for x, y in [tile for tile in owed if tile in shown] or owed[:1]:
            self._tiles[x, y] = self._painted(whole.clip(x * _TILE, y * _TILE, _TILE, _TILE))
        stamps = (stamp for tile in shown for stamp in self._tiles[tile])
        show(canvas.surface, camera, stamps, pygame.BLEND_PREMULTIPLIED)

    def _painted(self, box: pygame.Rect) -> list[Stamp]:
        """Premultiplied: pygame mixes one see-through colour with another truly in no other way."""
        sheets = [sheet for area in self._areas if (sheet := area.painted(box))]
        if not sheets:
            return []
        sheet, *more = sheets
        sheet.fblits([(each, (0, 0)) for each in more], pygame.BLEND_PREMULTIPLIED)
        # Clear pixels cost as much to lay on as any.
        used = sheet.get_bounding_rect()
        return [(sheet.subsurface(used), used.move(box.topleft))] if used else []


class _Area:
    """A tint at one zoom, in pixels from the table's corner."""

    def __init__(self, tint: Tint, scale: float, ui_scale: float) -> None:
        self._tint, self._ui_scale = tint, ui_scale
        self._shape = shapely.transform(tint.area, lambda points: points * scale)
        rings = shapely.get_rings(_polygons(self._shape) if tint.outline else [])
        edged = shapely.segmentize(rings, _LONGEST_EDGE)
        self._corners, self._ring_of = shapely.get_coordinates(edged, return_index=True)

    def painted(self, box: pygame.Rect) -> pygame.Surface | None:
        polygons, corners = self._polygons_in(box), self._corners_near(box)
        if not (polygons or len(corners)):
            return None
        sheet = pygame.Surface(box.size, pygame.SRCALPHA)
        if polygons:
            self._fill(sheet, box, polygons)
        self._outline(sheet, box, corners)
        return sheet.premul_alpha_ip()

    def _polygons_in(self, box: pygame.Rect) -> list[shapely.Polygon]:
        """To be filled, the largest first so that an island is painted after its lake."""
        if not self._tint.fill:
            return []
        around = box.inflate(2 * _SPILL, 2 * _SPILL)
        inside = cropped(self._shape, *around.topleft, *around.bottomright)
        return sorted(_polygons(inside), key=lambda part: -part.envelope.area)

    def _fill(
        self, sheet: pygame.Surface, box: pygame.Rect, polygons: list[shapely.Polygon]
    ) -> None:
        tint = self._tint
        paint = (255, 255, 255, 255) if tint.pattern else (*tint.colour, tint.fill)
        for polygon in polygons:
            for is_hole, ring in enumerate(shapely.get_rings(polygon)):
                corners = np.floor(shapely.get_coordinates(ring)) - box.topleft
                pygame.draw.polygon(sheet, CLEAR if is_hole else paint, corners.tolist())
        if tint.pattern:
            tile = _tile(tint.pattern, tint.colour, tint.fill, max(round(11 * self._ui_scale), 6))
            across = range(-(box.left % tile.width), sheet.width, tile.width)
            down = range(-(box.top % tile.height), sheet.height, tile.height)
            sheet.fblits([(tile, (x, y)) for x in across for y in down], pygame.BLEND_RGBA_MULT)

    def _corners_near(self, box: pygame.Rect) -> Ints:
        around, (x, y) = box.inflate((2 * (_LONGEST_EDGE + _SPILL),) * 2), self._corners.T
        return np.flatnonzero(
            (x > around.left) & (x < around.right) & (y > around.top) & (y < around.bottom)
        )

    def _outline(self, sheet: pygame.Surface, box: pygame.Rect, near: Ints) -> None:
        width, colour = round(self._tint.outline * self._ui_scale), self._tint.colour
        if not (width and len(near)):
            return
        breaks = np.flatnonzero(np.diff(near + self._ring_of[near]) > 1) + 1
        corners, casing = self._corners[near] - box.topleft, (*_opposite(colour), 150)
        exact, whole = corners.tolist(), np.floor(corners).tolist()
        for first, last in pairwise([0, *breaks.tolist(), len(near)]):
            if last - first > 1:
                pygame.draw.lines(sheet, casing, False, whole[first:last], 2 * width + 1)
                if width > 1:
                    pygame.draw.lines(sheet, colour, False, whole[first:last], width)
                pygame.draw.aalines(sheet, colour, False, exact[first:last])


def _polygons(area: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(area)
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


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
