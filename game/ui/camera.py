"""The camera: which part of the table shows in which part of the window."""

from collections.abc import Iterable, Sequence

import pygame

from game.table.shapes import Point

CLOSEST = 8.0
"""How many times nearer than the whole table the camera can come."""
_ACROSS_CLOSE_UP, _CLOSEST_TO_A_GREAT_TABLE = 12, 80.0
"""Over a great table it can come nearer: until the view is that many units high, or that close."""


class Camera:
    def __init__(self, width: float, depth: float, viewport: pygame.Rect, margin: int = 0) -> None:
        self.width, self.depth = width, depth
        self.viewport = viewport
        self.margin = margin
        """Pixels kept clear around the whole table, for its rulers."""
        self.fit()

    @property
    def whole_table_scale(self) -> float:
        room = self.viewport.inflate(-2 * self.margin, -2 * self.margin)
        return max(min(room.width / self.width, room.height / self.depth), 1e-3)

    @property
    def closest_scale(self) -> float:
        whole, close_up = self.whole_table_scale, self.viewport.height / _ACROSS_CLOSE_UP
        return min(max(whole * CLOSEST, close_up), whole * _CLOSEST_TO_A_GREAT_TABLE)

    def fit(self) -> None:
        self.scale = self.whole_table_scale
        """Pixels to one of the table's units."""
        self.centre: Point = (self.width / 2, self.depth / 2)

    def resize(self, viewport: pygame.Rect, margin: int) -> None:
        zoom = self.scale / self.whole_table_scale
        self.viewport, self.margin = viewport, margin
        self.scale = zoom * self.whole_table_scale

    @property
    def origin(self) -> tuple[int, int]:
        """The table's north-west corner on screen: a whole pixel, so that panning stays sharp."""
        (x, y), (east, south), scale = self.viewport.center, self.centre, self.scale
        return (round(x - east * scale), round(y - south * scale))

    @property
    def view(self) -> pygame.Rect:
        """What shows, in pixels from the table's corner. A pan moves nothing else in those."""
        x, y = self.origin
        return self.viewport.move(-x, -y)

    def margins(self) -> list[pygame.Rect]:
        """The parts of the viewport that the table leaves bare."""
        view = self.viewport
        size = (self.width * self.scale - 1, self.depth * self.scale - 1)
        table = pygame.Rect(self.origin, size).clip(view)
        return [
            pygame.Rect(view.left, view.top, view.width, table.top - view.top),
            pygame.Rect(view.left, table.bottom, view.width, view.bottom - table.bottom),
            pygame.Rect(view.left, table.top, table.left - view.left, table.height),
            pygame.Rect(table.right, table.top, view.right - table.right, table.height),
        ]

    def to_screen(self, point: Sequence[float]) -> Point:
        x, y = self.origin
        return (x + point[0] * self.scale, y + point[1] * self.scale)

    def all_to_screen(self, points: Iterable[Sequence[float]]) -> list[Point]:
        (x, y), scale = self.origin, self.scale
        return [(x + point[0] * scale, y + point[1] * scale) for point in points]

    def to_table(self, pixel: Sequence[float]) -> Point:
        x, y = self.origin
        return ((pixel[0] - x) / self.scale, (pixel[1] - y) / self.scale)

    def look_at(self, point: Sequence[float]) -> None:
        self.centre = (min(max(point[0], 0), self.width), min(max(point[1], 0), self.depth))

    def pan(self, dx: float, dy: float) -> None:
        """Drags the table by some pixels."""
        self.look_at((self.centre[0] - dx / self.scale, self.centre[1] - dy / self.scale))

    def zoom(self, factor: float, pixel: Sequence[float]) -> None:
        """Zooms, keeping what is under a pixel there. Zooming right out centres the table."""
        whole = self.whole_table_scale
        if self.scale * factor <= whole * 1.001:
            self.fit()
            return
        x, y = self.to_table(pixel)
        self.scale = min(self.scale * factor, self.closest_scale)
        dx, dy = pixel[0] - self.viewport.centerx, pixel[1] - self.viewport.centery
        self.look_at((x - dx / self.scale, y - dy / self.scale))
