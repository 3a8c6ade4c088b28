"""A side's shape on the table, small enough to stand beside words, so colour is not needed."""

import pygame

from game.rules.common.setup import Setup
from game.table.shapes import Point
from game.ui import theme
from game.ui.art.diorama import is_staff_map
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Painting
from game.ui.canvas import Canvas
from game.ui.pixels import painted_once

SIZE = 12


def draw(canvas: Canvas, setup: Setup, side: str | None, centre: Point, size: float = SIZE) -> None:
    """Nothing for what belongs to neither side."""
    if side:
        on_map = is_staff_map(setup)
        image = _picture(list(setup.sides).index(side), on_map, canvas.px(size))
        at = (canvas.px(centre[0]), canvas.px(centre[1]))
        canvas.surface.blit(image, image.get_rect(center=at))


@painted_once
def _picture(side: int, on_map: bool, pixels: int) -> pygame.Surface:
    """A diamond or a rectangle on a map; elsewhere a whole ring or a broken one."""
    sketch, colour = Sketch(), theme.SIDES[side]
    shape = sketch.turned((0.5, 0.5), 0, 0.5)
    if on_map and side == 0:
        shape.polygon([(1, 0), (0, 1), (-1, 0), (0, -1)], colour)
    elif on_map:
        shape.box((-0.95, -0.62), (0.95, 0.62), colour)
    elif side == 0:
        shape.disc((0, 0), 0.95, colour)
        shape.disc((0, 0), 0.4, theme.INK)
    else:
        # Fewer and wider gaps than a base has, or they would close up.
        shape.arcs(0.84, 0.32, 6, 0.62, colour, 0.5)
    return Painting(sketch.strokes).render(pygame.Rect(0, 0, pixels, pixels), max(pixels, 1), 4)
