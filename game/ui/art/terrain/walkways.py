"""Ways up and across: gantries, platforms, ladders and stairs."""

import math

import shapely

from game.ui.art.model import LEVEL, Model
from game.ui.art.palette import SAFETY, SOOT, STEEL, legible_on, tone
from game.ui.art.patterns import inset, lattice, posts, rectangle, spaced, stripes
from game.ui.art.sketch import Sketch


def gantry(model: Model) -> None:
    sketch, shape, colour = model.sketch, model.shape, model.colour(STEEL, strength=0.6)
    sketch.fill(shape, (40, 44, 52))
    sketch.fill(stripes(shape, 0.32, 0.025, along=True), tone(colour, -0.32))
    sketch.fill(stripes(shape, 0.16, 0.05), tone(colour, -0.1))
    sketch.fill(stripes(shape, 1.92, 0.1), tone(colour, 0.05))
    sketch.line(inset(shape, 0.05).boundary, 0.1, tone(colour, -0.15))
    rail = model.open_edge(0.09)
    sketch.line(rail, 0.18, tone(SAFETY, -0.68))
    sketch.line(rail, 0.09, SAFETY)
    sketch.discs(posts(rail, 1.4), 0.09, tone(SAFETY, -0.5))
    sketch.discs(posts(rail, 1.4), 0.06, tone(SAFETY, 0.35))


def platform(model: Model) -> None:
    sketch, colour = model.sketch, model.colour((146, 150, 152), strength=0.8)
    sketch.slab(model.shape, colour, 0.07)
    deck = inset(model.shape, min(0.24, model.width / 6))
    sketch.hollow(deck, tone(colour, -0.08), 0.025)
    tread = lattice(inset(deck, 0.1), max(0.26, math.sqrt(deck.area / 1500)))
    for lean, at in ((1, tread), (-1, tread + 0.12)):
        slant = (0.04, 0.04 * lean)
        sketch.bars(at - slant - 0.06, at + slant - 0.06, 0.018, tone(colour, 0.1))
    sketch.fill(stripes(deck, 2, 0.025), tone(colour, -0.35))
    sketch.line(model.open_edge(0.14), 0.06, tone(SAFETY, -0.08))
    model.stain(SOOT, 0.35)
    model.write(legible_on(colour))


def _climbing(model: Model) -> tuple[Sketch, float, float]:
    """A sketch whose x axis points up the climb, and the climb's length and width."""
    top = model.piece.top
    landing = model.beside(lambda other: other.solid and abs(other.top - top) < LEVEL)
    if landing.is_empty:
        landing = model.beside(lambda other: other.solid and other.top > top / 2)
    x, y = model.length / 2, model.width / 2
    ends = shapely.points([(x, 0), (0, y), (-x, 0), (0, -y)])
    quarter = 0 if landing.is_empty else int(shapely.distance(ends, landing).round(2).argmin())
    length, width = (2 * y, 2 * x) if quarter % 2 else (2 * x, 2 * y)
    return model.sketch.turned((0, 0), quarter * math.pi / 2), length, width


def ladder(model: Model) -> None:
    (sketch, length, width), colour = _climbing(model), model.colour(SAFETY)
    x, y = length / 2, max(width / 2 - 0.07, width / 4)
    rungs = spaced(-x, x, 0.18)
    for thicker, paint in ((0.05, SOOT), (0, colour)):
        sketch.bars([(r, -y) for r in rungs], [(r, y) for r in rungs], 0.045 + thicker, paint)
        sketch.bars([(-x, -y), (-x, y)], [(x, -y), (x, y)], 0.075 + thicker, paint)


def stairs(model: Model) -> None:
    (sketch, length, width), colour = _climbing(model), model.colour((168, 172, 176))
    shape, steps = sketch.local(model.piece.shape), spaced(-length / 2, length / 2, 0.26)
    going = length / len(steps)
    sketch.fill(shape, SOOT)
    for n, x in enumerate(steps):
        shade = (n + 1) / len(steps) * 0.55 - 0.42
        for share, lighter in ((0.8, 0), (0.16, 0.25)):
            tread = rectangle((x - going * (1 - share) / 2, 0), going * share, width)
            sketch.fill(tread.intersection(shape), tone(colour, shade + lighter))
    for side in (-1, 1):
        rail = rectangle((0, side * (width / 2 - 0.05)), length, 0.1)
        sketch.slab(rail.intersection(shape), SAFETY, 0.022)


PAINTERS = {"gantry": gantry, "ladder": ladder, "platform": platform, "stairs": stairs}
