"""The rulers along the table's north and west edges, or the view's once those are out of sight."""

import math

import pygame

from game.ui import theme
from game.ui.art.tiling import clipped
from game.ui.camera import Camera
from game.ui.pixels import painted_once

_STEPS = {"in": (1, 3, 6, 12), "cm": (1, 5, 10, 20)}
_THICK, _DIGIT = 24, 7
"""In points. The west ruler is thicker for each digit of its numbers after the second."""
_STRETCH = 512
"""Pixels of a ruler that are painted as one picture."""


def draw(screen: pygame.Surface, camera: Camera, unit: str, ui_scale: float) -> None:
    size = (round(camera.width * camera.scale), round(camera.depth * camera.scale))
    table, view, thick = pygame.Rect(camera.origin, size), camera.viewport, round(_THICK * ui_scale)
    pygame.draw.rect(screen, theme.RULE, table.inflate(2, 2), 1)
    broad = thick + round(_DIGIT * ui_scale) * max(len(str(int(camera.depth))) - 2, 0)
    left, top = max(table.left, view.left + broad), max(table.top, view.top + thick)
    if top > table.top:
        screen.blit(_band(view.width, thick), view)
    if left > table.left:
        screen.blit(_band(broad, view.height), view)
    north = pygame.Rect(left, view.top, view.right - left, view.height)
    west = pygame.Rect(view.left, top, view.width, view.bottom - top)
    for axis, (room, length) in enumerate(((north, camera.width), (west, camera.depth))):
        origin = camera.origin[axis]
        first, last = ((edge[axis] - origin) // _STRETCH for edge in (room, room.bottomright))
        with clipped(screen, room):
            for n in range(first, min(last, (size[axis] + thick) // _STRETCH) + 1):
                picture = _stretch(axis, n, length, unit, camera.scale, ui_scale)
                at = origin + n * _STRETCH
                screen.blit(
                    picture, (left - picture.width, at) if axis else (at, top - picture.height)
                )
    text = theme.lettering(unit, round(11 * ui_scale), theme.QUIET, "SemiBold")
    screen.blit(text, text.get_rect(center=(left - thick // 2, top - thick // 2)))


@painted_once
def _band(width: int, height: int) -> pygame.Surface:
    """Blitting is far quicker than filling."""
    band = pygame.Surface((width, height))
    band.fill(theme.BACKDROP)
    return band


@painted_once
def _stretch(
    axis: int, nth: int, length: float, unit: str, scale: float, ui_scale: float
) -> pygame.Surface:
    """Its ticks and numbers, on a clear sheet."""
    thick, start = round((_THICK + 3 * _DIGIT * axis) * ui_scale), nth * _STRETCH
    sheet = pygame.Surface((thick, _STRETCH) if axis else (_STRETCH, thick), pygame.SRCALPHA)
    minor, major = _steps(unit, scale / ui_scale)
    first = max(math.ceil((start - thick) / scale / minor), 0)
    last = math.floor(min((start + _STRETCH + thick) / scale, length) / minor + 1e-6)
    for n in range(first, last + 1):
        at, numbered = round(n * minor * scale) - start, n * minor % major == 0
        tick = round((7 if numbered else 4) * ui_scale)
        mark = pygame.Rect((thick - tick, at, tick, 1) if axis else (at, thick - tick, 1, tick))
        pygame.draw.rect(sheet, theme.QUIET if numbered else theme.FAINT, mark)
        if numbered and n:
            text = theme.lettering(f"{n * minor:g}", round(11 * ui_scale), theme.QUIET)
            beside = text.get_rect(midright=(mark.left - 2, at))
            sheet.blit(text, beside if axis else text.get_rect(midbottom=(at, mark.top - 1)))
    return sheet


def _steps(unit: str, scale: float) -> tuple[float, float]:
    """The distance between ticks, and between numbers."""
    steps = [*_STEPS[unit], *(_STEPS[unit][-1] * 5**n for n in range(1, 9))]
    major = next((step for step in steps if step * scale >= 64), steps[-1])
    fitting = (step for step in (0.25, 0.5, *steps) if step * scale >= 22 and major % step == 0)
    return next(fitting, major), major
