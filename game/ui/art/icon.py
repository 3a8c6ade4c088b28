"""The program's icon: two bases on a tray of sand, and an arrow from one to the other."""

import pygame
import shapely

from game.ui import theme
from game.ui.art.fighters import side_ring
from game.ui.art.palette import SHADOW, SOOT, WOOD, tone
from game.ui.art.patterns import rectangle, rounded
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Painting

_SAND = (226, 202, 150)


def icon(pixels: int) -> pygame.Surface:
    sketch = Sketch()
    sketch.slab(rounded(rectangle((0.5, 0.5), 0.96, 0.96), 0.18), tone(WOOD, -0.35), 0.018)
    sand = rounded(rectangle((0.5, 0.5), 0.82, 0.82), 0.12)
    sketch.hollow(sand, _SAND, 0.025)
    for radius in (0.2, 0.32, 0.44):
        contour = shapely.Point(0.88, 0.9).buffer(radius).exterior
        sketch.fill(contour.buffer(0.009).intersection(sand), tone(_SAND, -0.25))
    sketch.line(shapely.LineString([(0.31, 0.68), (0.31, 0.32), (0.42, 0.32)]), 0.07, SOOT)
    sketch.polygon([(0.54, 0.32), (0.39, 0.21), (0.39, 0.43)], SOOT)
    for side, at in enumerate(((0.31, 0.69), (0.71, 0.32))):
        base = sketch.turned(at, 0, 0.16)
        base.disc(base.downsun(0.16), 1.02, SHADOW, 0.35)
        base.disc((0, 0), 1, SOOT)
        side_ring(base, side, 0.24)
        base.dome((0, 0), 0.55, theme.SIDES[side])
    return Painting(sketch.strokes).render(pygame.Rect(0, 0, pixels, pixels), pixels, 4)
