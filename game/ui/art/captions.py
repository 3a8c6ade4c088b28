"""What is written beside and over the table, at the same size whatever the zoom."""

import math

import pygame

from game.ui import theme
from game.ui.camera import Camera
from game.ui.pixels import painted_once
from game.ui.theme import Colour

_STEPS = {"in": (1, 3, 6, 12), "cm": (1, 5, 10, 20)}


@painted_once
def tag(words: str, pixels: int, colour: Colour = (218, 222, 228)) -> pygame.Surface:
    """Words on a dark pill."""
    text = theme.lettering(words, pixels, colour, "SemiBold")
    width, height = text.width + pixels, round(pixels * 1.5)
    large = pygame.Surface((width * 3, height * 3), pygame.SRCALPHA)
    pygame.draw.rect(large, (*theme.BACKDROP, 190), large.get_rect(), border_radius=height * 3)
    pill = pygame.transform.smoothscale(large, (width, height))
    pill.blit(text, text.get_rect(center=pill.get_rect().center))
    return pill


def draw_rulers(screen: pygame.Surface, camera: Camera, unit: str, ui_scale: float) -> None:
    """Along the north and west edges, or the view's own edges once those are out of sight."""
    size = (round(camera.width * camera.scale), round(camera.depth * camera.scale))
    table, view, thick = pygame.Rect(camera.origin, size), camera.viewport, round(24 * ui_scale)
    pygame.draw.rect(screen, theme.RULE, table.inflate(2, 2), 1)
    left, top = max(table.left, view.left + thick), max(table.top, view.top + thick)
    if top > table.top:
        screen.fill(theme.BACKDROP, (view.left, view.top, view.width, thick))
    if left > table.left:
        screen.fill(theme.BACKDROP, (view.left, view.top, thick, view.height))
    minor, major = _steps(unit, camera.scale / ui_scale)
    pixels = round(11 * ui_scale)
    for axis, start, end in ((0, left, view.right), (1, top, view.bottom)):
        origin, length = camera.origin[axis], (camera.width, camera.depth)[axis]
        first = math.ceil((start - origin) / camera.scale / minor)
        last = math.floor(min((end - origin) / camera.scale, length) / minor + 1e-6)
        for n in range(first, last + 1):
            at, numbered = round(origin + n * minor * camera.scale), n * minor % major == 0
            tick = round((7 if numbered else 4) * ui_scale)
            mark = (left - tick, at, tick, 1) if axis else (at, top - tick, 1, tick)
            screen.fill(theme.QUIET if numbered else theme.FAINT, mark)
            if numbered and n:
                text = theme.lettering(f"{n * minor:g}", pixels, theme.QUIET)
                beside = text.get_rect(midright=(left - tick - 2, at))
                screen.blit(text, beside if axis else text.get_rect(midbottom=(at, top - tick - 1)))
    text = theme.lettering(unit, pixels, theme.QUIET, "SemiBold")
    screen.blit(text, text.get_rect(center=(left - thick // 2, top - thick // 2)))


def _steps(unit: str, scale: float) -> tuple[float, float]:
    """The distance between ticks, and between numbers."""
    steps = [*_STEPS[unit], *(_STEPS[unit][-1] * 5**n for n in range(1, 9))]
    major = next((step for step in steps if step * scale >= 64), steps[-1])
    fitting = (step for step in (0.25, 0.5, *steps) if step * scale >= 22 and major % step == 0)
    return next(fitting, major), major
