"""Pictures laid on the table, in pixels from its corner, so that a pan changes none of them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pygame

from game.ui.camera import Camera

Tile = tuple[int, int]
Stamp = tuple[pygame.Surface, pygame.Rect]


def tiles_under(area: pygame.Rect, size: int) -> list[Tile]:
    """Row by row."""
    columns = range(area.left // size, (area.right - 1) // size + 1)
    rows = range(area.top // size, (area.bottom - 1) // size + 1)
    return [(x, y) for y in rows for x in columns] if area else []


def show(screen: pygame.Surface, camera: Camera, stamps: Iterable[Stamp], blend: int = 0) -> None:
    origin, in_view = camera.origin, camera.view.colliderect
    screen.fblits([(picture, box.move(origin)) for picture, box in stamps if in_view(box)], blend)


@contextmanager
def clipped(screen: pygame.Surface, area: pygame.Rect) -> Iterator[None]:
    before = screen.get_clip()
    screen.set_clip(area.clip(before))
    try:
        yield
    finally:
        screen.set_clip(before)
