"""Water, hills and what grows."""

import numpy as np

from game.ui.art.fields import clouds
from game.ui.art.grounds import strew
from game.ui.art.model import Model
from game.ui.art.palette import CHALK, tone
from game.ui.art.patterns import inset, lattice, moved, posts, scatter, stripes, within


def water(model: Model) -> None:
    sketch, shape, colour = model.sketch, model.shape, model.colour((48, 102, 120), strength=0.7)
    sketch.fill(shape, colour)
    for reach in (0.42, 0.24, 0.1):
        shallows = model.open_edge(0).buffer(reach).intersection(shape)
        sketch.fill(shallows, tone(colour, 0.2 - reach * 0.38))
    sketch.wash(clouds(5, 7, 0.45, 1.7), tone(colour, -0.6), 0.6, shape)
    along = np.linspace(-1, 1, 9)
    crest = np.stack([along, 0.12 * np.sin(along * 3.2)], 1)
    ripple = np.vstack([crest, (crest + np.outer(1 - along**2, (0, 0.07)))[::-1]])
    for shade in (0.08, 0.22):
        at = scatter(inset(shape, 0.45), 0.9, model.dice)[:, None]
        sizes = model.dice.uniform(0.16, 0.42, (len(at), 1, 1))
        sketch.polygons(at + ripple * sizes, tone(colour, shade))
    sketch.line(model.open_edge(0.03), 0.06, tone(colour, -0.55))


def hill(model: Model) -> None:
    sketch, shape, colour = model.sketch, model.shape, model.colour((158, 138, 106), strength=0.7)
    sketch.fill(shape, tone(colour, -0.38))
    slope = min(0.55, model.width / 6)
    for step in range(1, 7):
        share = step / 6
        level = shape.buffer(-slope * share - 0.3 * share).buffer(0.3 * share)
        sketch.fill(level, tone(colour, -0.36 + 0.3 * share))
        lit = level.difference(moved(level, sketch.downsun(slope * 0.4)))
        sketch.fill(lit, tone(colour, 0.02 + 0.16 * share))
    top = shape.buffer(-slope - 0.4).buffer(0.3)
    sketch.fill(top, colour)
    strew(sketch, scatter(inset(shape, 0.15), 2.2, model.dice), colour, 0.09, model.dice)
    sketch.wash(clouds(4, 9, 0.3, 1.2), tone(colour, -0.6), 0.45, shape)


def woods(model: Model) -> None:
    sketch, dice, colour = model.sketch, model.dice, model.colour((80, 116, 62), strength=0.7)
    sketch.fill(model.shape, tone(colour, -0.55), 0.8)
    radius = min(0.62, model.width / 2.5)
    inner = inset(model.shape, radius * 0.7)
    if inner.is_empty:
        return
    middle = lattice(inset(inner, radius), max(radius * 1.5, (inner.area / 300) ** 0.5))
    trees = np.vstack([posts(inner.boundary, radius * 1.7), middle])
    trees = dice.permutation(trees + dice.normal(0, radius * 0.12, trees.shape))
    for group, shade in zip(np.array_split(trees, 3), (-0.14, -0.04, 0.06), strict=True):
        sketch.discs(group + sketch.downsun(0.12), radius, tone(colour, -0.8), 0.5)
        for spread, size, light in ((0.6, 0.42, -0.32), (0.5, 0.3, -0.06), (0.4, 0.15, 0.16)):
            turns = np.arange(11) * 2.4 + dice.uniform(0, 6, (len(group), 1))
            reach = np.sqrt(np.linspace(0, 1, 11))[:, None] * spread * radius
            leaves = group[:, None] + np.stack([np.cos(turns), np.sin(turns)], 2) * reach
            leaves += sketch.downsun((size - 0.42) * radius * 0.7)
            sketch.discs(leaves, size * radius, tone(colour, shade + light))


def field(model: Model) -> None:
    sketch, soil = model.sketch, (112, 86, 60)
    crop = model.colour((104, 136, 66))
    sketch.fill(model.shape, soil)
    rows = inset(model.shape, 0.12)
    sketch.fill(stripes(rows, 0.5, 0.14, 0.2, along=True), tone(soil, -0.3))
    ridges = stripes(rows, 0.5, 0.16, along=True)
    sketch.fill(ridges, tone(soil, 0.1))
    for shade, radius in ((-0.35, 0.1), (0, 0.075), (0.2, 0.04)):
        sketch.discs(within(ridges, scatter(rows, 45, model.dice)), radius, tone(crop, shade))
    model.write(CHALK)


PAINTERS = {"field": field, "hill": hill, "river": water, "water": water, "woods": woods}
