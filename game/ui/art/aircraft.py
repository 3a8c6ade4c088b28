"""Aircraft from above. Each faces along x, and is about 2 long."""

import pygame
import shapely

from game.table.shapes import Point
from game.ui.art.palette import CHALK, GLASS, SOOT, STEEL, tone
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Painting
from game.ui.pixels import painted_once
from game.ui.theme import Colour

_OLIVE: Colour = (176, 178, 140)


def _mirrored(half: list[Point]) -> shapely.Polygon:
    return shapely.Polygon([*half, *((x, -y) for x, y in reversed(half))])


def _outlined(sketch: Sketch, half: list[Point], colour: Colour) -> None:
    sketch.fill(_mirrored(half).buffer(0.025), SOOT)
    sketch.slab(_mirrored(half), colour, 0.02)


def _jet(sketch: Sketch, markings: Colour) -> None:
    _outlined(sketch, [(0.35, 0.1), (-0.3, 0.74), (-0.48, 0.74), (-0.36, 0.1)], STEEL)
    _outlined(sketch, [(-0.55, 0.08), (-0.86, 0.38), (-0.97, 0.38), (-0.88, 0.08)], STEEL)
    _outlined(sketch, [(1, 0.005), (0.6, 0.1), (0, 0.14), (-0.92, 0.08)], tone(STEEL, 0.2))
    sketch.oval((0.5, 0), (0.17, 0.06), GLASS)
    sketch.discs([(-0.2, -0.42), (-0.2, 0.42)], 0.1, markings)


def _gunship(sketch: Sketch, markings: Colour) -> None:
    _outlined(sketch, [(0.26, 0.38), (0.1, 0.38)], _OLIVE)
    _outlined(sketch, [(-0.8, 0.2), (-0.92, 0.2)], _OLIVE)
    sketch.bars([(0.04, -0.3), (0.04, 0.3)], [(0.4, -0.3), (0.4, 0.3)], 0.09, SOOT)
    _outlined(sketch, [(0.86, 0.04), (0.6, 0.13), (0, 0.16), (-0.25, 0.06), (-1, 0.03)], _OLIVE)
    sketch.oval((0.56, 0), (0.19, 0.075), GLASS)
    sketch.box((-0.6, -0.055), (-0.38, 0.055), markings)
    rotor = sketch.turned((0.15, 0), 0.6)
    rotor.disc((0, 0), 0.8, CHALK, 0.16)
    rotor.bars([(-0.8, 0), (0, -0.8)], [(0.8, 0), (0, 0.8)], 0.03, SOOT)


@painted_once
def aircraft(gunship: bool, markings: Colour, pixels: int) -> pygame.Surface:
    """Facing east, `pixels` from its centre to its nose. Do not draw on it."""
    sketch = Sketch()
    (_gunship if gunship else _jet)(sketch, markings)
    reach = pixels * 11 // 10
    return Painting(sketch.strokes).render(
        pygame.Rect(-reach, -reach, 2 * reach, 2 * reach), pixels, 3
    )
