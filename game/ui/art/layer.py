"""A painting kept as tiles of pixels, so that a frame costs only a few blits."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import pygame

from game.ui.art.fields import Bounds, weather
from game.ui.art.overprints import Overprint
from game.ui.art.strokes import Painting, pixels_of
from game.ui.art.tiling import Tile, clipped, tiles_under

TILE = 160
_MOST_TILES = 160
"""About 16 MB, unless the window itself shows more."""
_AHEAD = 4
"""Rows of tiles beyond the view that are made ready for a pan, if there is room for them."""
_DRAFT_PIXELS = 1000


class _StandIn(NamedTuple):
    """Pixels from another zoom, stretched to show until a tile has been rendered."""

    surface: pygame.Surface
    area: pygame.Rect
    scale: float

    def source(self, area: pygame.Rect, scale: float) -> pygame.Rect:
        return pixels_of((area.left, area.top, area.right - 1, area.bottom - 1), self.scale / scale)

    def stretched(self, area: pygame.Rect, scale: float) -> pygame.Surface:
        source, zoom = self.source(area, scale).clamp(self.area).clip(self.area), scale / self.scale
        part = self.surface.subsurface(source.move(-self.area.x, -self.area.y))
        size = (math.ceil(source.width * zoom) + 1, math.ceil(source.height * zoom) + 1)
        whole = pygame.transform.scale(part, size)
        wanted = area.move(-math.floor(source.x * zoom), -math.floor(source.y * zoom))
        return whole.subsurface(wanted.clamp(whole.get_rect()).clip(whole.get_rect()))


class Layer:
    """With an `alpha`, it is see-through and clear where nothing is painted."""

    def __init__(
        self,
        painting: Painting,
        bounds: Bounds,
        alpha: int | None = None,
        overprints: Sequence[Overprint] = (),
    ) -> None:
        self._overprints = overprints
        self._painting, self._bounds, self._alpha = painting, bounds, alpha
        self._scale = 0.0
        self._tiles: dict[Tile, pygame.Surface] = {}
        self._outdated: set[Tile] = set()
        self._shown: list[Tile] = []
        self._view = pygame.Rect()
        """In pixels from the table's corner, as is the extent of the painting."""
        self._extent = pygame.Rect()
        self._last_sharp: _StandIn | None = None

    @cached_property
    def _draft(self) -> _StandIn:
        left, top, right, bottom = self._bounds
        scale = min(_DRAFT_PIXELS / max(right - left, bottom - top, 1), 32)
        area = pixels_of(self._bounds, scale)
        return _StandIn(self._rendered(area, scale, 1), area, scale)

    @property
    def settled(self) -> bool:
        return not self._owed()

    def repaint(self, painting: Painting, changed: Bounds) -> None:
        """Takes a new painting that differs from the old only within some bounds."""
        self._painting = painting
        area = pixels_of(changed, self._scale)
        self._outdated |= {tile for tile in self._tiles if self._area(tile).colliderect(area)}

    def draw(
        self, screen: pygame.Surface, view: pygame.Rect, origin: tuple[int, int], scale: float
    ) -> None:
        """Shows what it has. `origin` is the table's corner on the screen."""
        if scale != self._scale:
            self._zoom_to(scale)
        self._view = view.move(-origin[0], -origin[1])
        if (shown := tiles_under(self._view.clip(self._extent), TILE)) != self._shown:
            self._take_up(shown)
        if shown:
            (x, y), (left, top), tiles = origin, self._extent.topleft, self._tiles
            columns = {n: x + max(n * TILE, left) for n in range(shown[0][0], shown[-1][0] + 1)}
            rows = {n: y + max(n * TILE, top) for n in range(shown[0][1], shown[-1][1] + 1)}
            with clipped(screen, view):
                screen.fblits([(tiles[at], (columns[at[0]], rows[at[1]])) for at in shown])

    def _take_up(self, shown: list[Tile]) -> None:
        self._shown = shown
        for tile in shown:
            if tile not in self._tiles:
                self._tiles[tile] = self._stand_in(self._area(tile))
                self._outdated.add(tile)
        self._make_room()

    def _make_room(self) -> None:
        """Once there are too many tiles, those far from the view go."""
        if len(self._tiles) > max(_MOST_TILES, len(self._shown)):
            for tile in self._tiles.keys() - self._wanted():
                del self._tiles[tile]
                self._outdated.discard(tile)

    def draw_sharp(
        self, screen: pygame.Surface, view: pygame.Rect, origin: tuple[int, int], scale: float
    ) -> None:
        """Renders all that is in view, and keeps nothing."""
        if seen := view.move(-origin[0], -origin[1]).clip(pixels_of(self._bounds, scale)):
            screen.blit(self._rendered(seen, scale, 2), seen.move(origin))

    def sharpen(self, scale: float) -> bool:
        """Renders the owed tile nearest the middle of the view, if there is one at this zoom."""
        owed = self._owed()
        if not owed or scale != self._scale:
            return False
        middle = (self._view.centerx / TILE - 0.5, self._view.centery / TILE - 0.5)
        tile = min(owed, key=lambda at: math.dist(at, middle))
        samples = 3 if scale < 56 else 2
        self._tiles[tile] = self._rendered(self._area(tile), scale, samples)
        self._outdated.discard(tile)
        self._make_room()
        return True

    def _owed(self) -> list[Tile]:
        blurred = [tile for tile in self._shown if tile in self._outdated]
        return blurred or [t for t in self._wanted() if t in self._outdated or t not in self._tiles]

    def _wanted(self) -> list[Tile]:
        """The tiles in view, and as many rows around them as can be kept."""
        for ahead in range(_AHEAD * TILE, 0, -TILE):
            around = tiles_under(self._view.inflate(2 * ahead, 2 * ahead).clip(self._extent), TILE)
            if len(around) <= _MOST_TILES:
                return around
        return self._shown

    def _area(self, tile: Tile) -> pygame.Rect:
        return pygame.Rect(tile[0] * TILE, tile[1] * TILE, TILE, TILE).clip(self._extent)

    def _stand_in(self, area: pygame.Rect) -> pygame.Surface:
        old = self._last_sharp
        if old is None or not old.area.contains(old.source(area, self._scale)):
            old = self._draft
        surface = old.stretched(area, self._scale)
        surface.set_alpha(self._alpha)
        return surface

    def _rendered(self, area: pygame.Rect, scale: float, samples: int) -> pygame.Surface:
        surface = self._painting.render(area, scale, samples, clear=self._alpha is not None)
        weather(surface, area, scale)
        for overprint in self._overprints:
            overprint(surface, area, scale)
        surface.set_alpha(self._alpha)
        return surface

    def _zoom_to(self, scale: float) -> None:
        if self._shown and self._outdated.isdisjoint(self._shown) and self._alpha is None:
            area = self._area(self._shown[0]).union(self._area(self._shown[-1]))
            self._last_sharp = None  # Each is as large as the window, so the old one goes first.
            sheet = pygame.Surface(area.size, depth=32)
            for tile in self._shown:
                sheet.blit(self._tiles[tile], self._area(tile).move(-area.x, -area.y))
            self._last_sharp = _StandIn(sheet, area, self._scale)
        self._scale, self._tiles, self._outdated, self._shown = scale, {}, set(), []
        self._extent = pixels_of(self._bounds, scale)
