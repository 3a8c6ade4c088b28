"""What is laid or painted on the ground: roads, floors, markings and rails."""

import numpy as np
import shapely

from game.ui.art.fields import clouds
from game.ui.art.model import Model
from game.ui.art.palette import CHALK, RUST, SAFETY, SOOT, STEEL, tone
from game.ui.art.patterns import cracks, inset, scatter, spaced, stripes, within

_WIDEST_ROAD = 7
"""Any wider, it is a yard and has no lanes."""


def road(model: Model) -> None:
    sketch, shape, colour = model.sketch, model.shape, model.colour((68, 70, 76), strength=0.6)
    sketch.fill(shape, colour)
    a, b = cracks(scatter(inset(shape, 1.2), 0.06, model.dice), model.dice)
    a, b = (ends[shapely.contains_xy(shape, *b.T)] for ends in (a, b))
    sketch.bars(a, b, 0.018, tone(colour, -0.36))
    sketch.discs(scatter(inset(shape, 0.1), 2.5, model.dice), 0.012, tone(colour, 0.14))
    if any(width < _WIDEST_ROAD for _, _, width in model.runs):
        sketch.line(model.open_edge(0.42), 0.06, tone(CHALK, -0.34))
    marked = shapely.union_all([p.shape for p in model.neighbours if p.kind in ("paint", "hazard")])
    for run, length, width in model.runs:
        if 2 < width < _WIDEST_ROAD:
            x = spaced(-length / 2, length / 2, 2.2)
            on_table = shapely.points([run.on_table((along, 0)) for along in x])
            x = x[~shapely.dwithin(on_table, marked, 0.6)]
            dashes = [np.stack([x + end, x * 0], 1) for end in (-0.55, 0.55)]
            run.bars(dashes[0], dashes[1], 0.13, tone(SAFETY, -0.14))
    sketch.wash(clouds(5, 6, 0.3, 1.2), (34, 35, 40), 0.5, shape)
    sketch.line(model.open_edge(0.15), 0.1, tone(colour, -0.4))
    sketch.line(model.open_edge(0.07), 0.14, (160, 159, 152))


def floor(model: Model) -> None:
    sketch, shape = model.sketch, model.shape
    colour = tone(model.colour((134, 136, 136), strength=0.42), -0.08)
    sketch.fill(shape, colour)
    for along in (False, True):
        sketch.fill(stripes(shape, 1.6, 0.8, 0.4, along), CHALK, 0.035)
    for along in (False, True):
        sketch.fill(stripes(shape, 0.8, 0.018, 0.4, along), tone(colour, -0.2))
    sketch.line(inset(shape, 0.04).boundary, 0.08, tone(colour, -0.28))
    model.stain(SOOT, 0.35)
    model.write(CHALK, 0.7, 0.5)


def paint(model: Model) -> None:
    colour = tone(model.colour(CHALK), 0.1)
    if model.width < 0.6:
        model.sketch.fill(model.shape, colour, 0.8)
        return
    model.sketch.line(inset(model.shape, 0.05).boundary, 0.1, colour, 0.72)
    if not model.label:
        model.sketch.fill(stripes(inset(model.shape, 0.1), 0.7, 0.1, lean=1), colour, 0.55)
    model.write(colour, 1.1, 0.72)


def hazard(model: Model) -> None:
    model.sketch.fill(model.shape, tone(model.colour(SAFETY), -0.16))
    model.sketch.fill(stripes(model.shape, 0.7, 0.34, lean=1), (46, 46, 48))
    model.sketch.wash(clouds(4, 11, 0.42, 1.0), (104, 104, 100), 0.62, model.shape)


def rails(model: Model) -> None:
    ballast = model.colour((96, 91, 86))
    model.sketch.fill(model.shape, ballast)
    for shade in (-0.3, 0.2):
        stones = within(inset(model.shape, 0.04), scatter(model.shape, 9, model.dice))
        model.sketch.discs(stones, 0.025, tone(ballast, shade))
    for run, length, width in model.runs or [(model.sketch, model.length, model.width)]:
        x = spaced(-length / 2, length / 2, 0.5)
        a, b = (np.stack([x, x * 0 + side * width * 0.43], 1) for side in (-1, 1))
        run.bars(a + run.downsun(0.03), b + run.downsun(0.03), 0.2, tone(ballast, -0.5))
        run.bars(a, b, 0.18, (104, 80, 58))
        for y in (-width * 0.27, width * 0.27):
            for gauge, colour in ((0.15, tone(RUST, -0.5)), (0.06, tone(STEEL, 0.45))):
                run.bar((-length / 2, y), (length / 2, y), gauge, colour)


PAINTERS = {"floor": floor, "hazard": hazard, "paint": paint, "rails": rails, "road": road}
