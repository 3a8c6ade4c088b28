"""Water, hills and what grows."""

import numpy as np
import shapely

from game.ui.art.fields import Field, blurred, clouds
from game.ui.art.grounds import strew
from game.ui.art.model import Model
from game.ui.art.palette import CHALK, tone
from game.ui.art.patterns import hachures, inset, lattice, posts, scatter, streaks, stripes, within
from game.ui.art.sketch import SUN


def water(model: Model) -> None:
    sketch, shape, colour = model.sketch, model.shape, model.colour((48, 102, 120), strength=0.7)
    sketch.fill(shape, colour)
    for reach in (0.42, 0.24, 0.1):
        shallows = model.open_edge(0.02).buffer(reach).intersection(shape)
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


def river(model: Model) -> None:
    """Paler than still water, between muddy banks, and streaked with foam along its course."""
    sketch, shape, colour = model.sketch, model.shape, model.colour((78, 140, 160), strength=0.7)
    across = 2 * shape.area / shape.length
    sketch.fill(shape, colour)
    sketch.wash(clouds(5, 7, 0.45, 1.7), tone(colour, -0.5), 0.45, shape)
    for share, shade in ((0.42, -0.25), (0.2, 0.3), (0.32, 0.55)):
        current = model.open_edge(across * share)
        foam = streaks(current, shape, min(across * 0.6, 1.2), min(across * 0.07, 0.07), model.dice)
        sketch.polygons(foam, tone(colour, shade))
    bank = min(0.14, across / 7)
    sketch.line(model.open_edge(bank), bank * 0.8, tone(colour, -0.4))
    sketch.line(model.open_edge(bank / 2), bank, (112, 94, 66))


def ridge(model: Model) -> None:
    """A hill with gullies down its sides."""
    hill(model)
    gullies = hachures(model.shape.boundary, model.shape, 0.4, min(1, model.width / 3))
    model.sketch.polygons(gullies, (52, 40, 30), 0.5)


def hill(model: Model) -> None:
    green = model.site.theme == "farmland"
    earth = (200, 174, 130) if model.site.theme == "dust" else (158, 138, 106)
    sketch, shape = model.sketch, model.shape
    colour = model.colour((124, 146, 84) if green else earth, strength=0.7)
    sketch.fill(shape, tone(colour, -0.3))
    sketch.fill(inset(shape, 0.03), colour)
    _shade_slopes(model, min(0.8, model.width / 5))
    strew(
        sketch,
        scatter(inset(shape, 0.15), 0.2 if green else 2.2, model.dice),
        colour,
        0.09,
        model.dice,
    )
    sketch.wash(clouds(4, 9, 0.3, 1.2), tone(colour, -0.6), 0.45, shape)


def _shade_slopes(model: Model, slope: float) -> None:
    """Shaded relief: a rough bank, `slope` inches deep, rising from the edge all round."""
    left, top, right, bottom = model.piece.shape.bounds
    density = min(14, 160 / max(model.length, 0.1))
    x, y = np.meshgrid(
        *(
            np.arange(low, high + 2 / density, 1 / density)
            for low, high in ((left, right), (top, bottom))
        )
    )
    inside = shapely.contains_xy(model.piece.shape, x, y) * 2 - 1
    depth = shapely.distance(shapely.points(x, y), model.piece.shape.boundary) * inside / slope
    rough = np.pad(clouds(7, 1, 0.5, 1.7).grid, (0, max(x.shape)), "wrap")[: len(x), : len(x.T)]
    down, across = np.gradient(np.minimum(depth + rough * 0.5 - 0.2, 1) + rough * 0.2)
    facing = blurred((across * SUN[0] + down * SUN[1]) * density * slope, 1)
    corner = (left - 0.5 / density, top - 0.5 / density)
    for light, colour, alpha in ((facing, (250, 232, 196), 0.5), (-facing, (34, 26, 24), 0.6)):
        relief = Field(np.clip(light * 0.7, 0, 1), density, corner)
        model.sketch.wash(relief, colour, alpha, model.shape)


def woods(model: Model) -> None:
    sketch, dice, colour = model.sketch, model.dice, model.colour((80, 116, 62), strength=0.7)
    sketch.fill(model.shape, tone(colour, -0.55), 0.8)
    radius = min(0.62, model.width / 2.5)
    inner = inset(model.shape, radius * 0.85)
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
    if model.piece.height:
        # A crop that is tall enough to hide in.
        sketch.fill(stripes(rows, 0.5, 0.4, 0.03, along=True), tone(crop, -0.38))
        sketch.fill(stripes(rows, 0.5, 0.28, along=True), tone(crop, -0.1))
    for shade, radius in ((-0.35, 0.1), (0, 0.075), (0.2, 0.04)):
        sketch.discs(within(ridges, scatter(rows, 45, model.dice)), radius, tone(crop, shade))
    model.write(CHALK)


PAINTERS = {
    "field": field,
    "hill": hill,
    "ridge": ridge,
    "river": river,
    "water": water,
    "woods": woods,
}
