"""What a battle leaves on the ground. It is faint, so that it is never taken for a unit."""

import math
from typing import Literal

import pygame

from game.ui.art.palette import CHALK, SOOT, tone
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Painting
from game.ui.pixels import painted_once
from game.ui.theme import Colour

Kind = Literal["crater", "fallen", "stand"]
_SCORCH: Colour = (34, 26, 20)
_PAINTED_UP_TO = 64
"""Pixels of radius. A larger one is an enlargement, which is much quicker to make."""


def _crater(sketch: Sketch, colour: Colour) -> None:
    sketch.glow((0, 0), 1, _SCORCH, 0.5)
    for n in range(11):
        ray = sketch.turned((0, 0), n * 2.4)
        ray.polygon([(0.15, -0.07), (0.55 + n % 4 * 0.12, 0), (0.15, 0.07)], _SCORCH, 0.25)
    sketch.disc(sketch.downsun(0.04), 0.27, CHALK, 0.16)
    sketch.disc((0, 0), 0.25, _SCORCH, 0.55)


def _fallen(sketch: Sketch, colour: Colour) -> None:
    """A miniature laid on its side."""
    sketch.glow((0, 0), 1, _SCORCH, 0.45)
    body = sketch.turned((0, 0), math.radians(-35))
    for grow, paint in ((0.07, SOOT), (0, tone(colour, -0.3))):
        hips, neck = (-0.12, 0), (0.3, 0)
        ends = [(-0.7, -0.22), (-0.72, 0.16), (0.5, -0.5), (-0.02, 0.46)]
        body.bars([hips, hips, neck, neck], ends, 0.14 + grow, paint)
        body.oval((0.1, 0), (0.34 + grow / 2, 0.2 + grow / 2), paint)
        body.disc((0.56, 0.03), 0.16 + grow / 2, paint)


def _stand(sketch: Sketch, colour: Colour) -> None:
    """Struck out in pencil."""
    sketch.glow((0, 0), 1, _SCORCH, 0.4)
    for grow, paint in ((0.1, SOOT), (0, tone(colour, -0.15))):
        end = 0.45 + grow / 3
        sketch.bars([(-end, -end), (-end, end)], [(end, end), (end, -end)], 0.16 + grow, paint)


@painted_once
def remains(kind: Kind, colour: Colour, radius: int) -> pygame.Surface:
    """On a square of twice `radius` pixels. Do not draw on it."""
    if radius > _PAINTED_UP_TO:
        return pygame.transform.smoothscale(
            remains(kind, colour, _PAINTED_UP_TO), (2 * radius,) * 2
        )
    sketch = Sketch()
    {"crater": _crater, "fallen": _fallen, "stand": _stand}[kind](sketch, colour)
    image = Painting(sketch.strokes).render(
        pygame.Rect(-radius, -radius, 2 * radius, 2 * radius), radius, 2
    )
    image.fill((255, 255, 255, 200), special_flags=pygame.BLEND_RGBA_MULT)
    return image
