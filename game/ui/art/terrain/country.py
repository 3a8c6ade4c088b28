"""The countryside: hedges, rocks, tracks, yards, and houses that troops can go into."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from game.ui.art.fields import clouds
from game.ui.art.grounds import strew
from game.ui.art.model import Model
from game.ui.art.palette import CONCRETE, SOOT, WOOD, tone
from game.ui.art.patterns import (
    edges,
    inset,
    lattice,
    posts,
    rectangle,
    rounded,
    scatter,
    spaced,
    stripes,
)
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Points
from game.ui.theme import Colour

MUD: Colour = (206, 176, 132)
BRICK: Colour = (170, 96, 72)


def _masonry(model: Model) -> Colour:
    return model.colour(MUD if model.site.theme == "dust" else BRICK, strength=0.7)


def _foliage(model: Model, at: Points, radius: float, colour: Colour) -> None:
    sketch = model.sketch
    sketch.discs(at + sketch.downsun(radius * 0.3), radius, tone(colour, -0.8), 0.45)
    for spread, size, light in ((0.5, 0.55, -0.3), (0.42, 0.38, -0.04), (0.36, 0.18, 0.18)):
        turns = np.arange(7) * 2.4 + model.dice.uniform(0, 6, (len(at), 1))
        reach = np.sqrt(np.linspace(0, 1, 7))[:, None] * spread * radius
        leaves = at[:, None] + np.stack([np.cos(turns), np.sin(turns)], 2) * reach
        leaves += sketch.downsun((size - 0.55) * radius * 0.5)
        sketch.discs(leaves, size * radius, tone(colour, light))


def hedge(model: Model) -> None:
    colour = model.colour((70, 108, 52), strength=0.7)
    model.sketch.fill(rounded(model.shape, min(0.25, model.width / 3)), tone(colour, -0.5))
    bushes = posts(inset(model.shape, min(0.35, model.width / 3)).boundary, 0.6)
    _foliage(model, bushes + model.dice.normal(0, 0.05, bushes.shape), 0.45, colour)


def orchard(model: Model) -> None:
    colour = model.colour((108, 132, 66), strength=0.7)
    model.sketch.fill(model.shape, (118, 108, 66), 0.55)
    model.sketch.line(inset(model.shape, 0.04).boundary, 0.08, (88, 76, 50), 0.7)
    _foliage(model, lattice(model.shape, max(1.7, (model.shape.area / 250) ** 0.5)), 0.72, colour)


def rocks(model: Model) -> None:
    colour = model.colour((166, 156, 140), strength=0.7)
    model.sketch.fill(rounded(model.shape, min(0.3, model.width / 4)), tone(colour, -0.42), 0.75)
    for largest, to_the_inch in ((0.2, 5), (0.62, 2.4)):
        at = scatter(inset(model.shape, largest * 0.4), to_the_inch, model.dice)
        for some in np.array_split(at, 3):
            strew(
                model.sketch,
                some,
                tone(colour, model.dice.uniform(-0.12, 0.1)),
                largest,
                model.dice,
            )


def track(model: Model) -> None:
    colour = model.colour((200, 178, 138) if model.site.theme == "dust" else (160, 138, 100))
    model.sketch.fill(model.shape, colour, 0.45)
    model.sketch.fill(inset(model.shape, 0.15), colour, 0.75)
    across = 2 * model.shape.area / model.shape.length
    ruts = model.open_edge(min(0.6, across * 0.3))
    model.sketch.fill(ruts.buffer(min(0.1, across / 12)), tone(colour, -0.42), 0.6)
    strew(model.sketch, scatter(model.shape, 0.9, model.dice), colour, 0.07, model.dice)


def yard(model: Model) -> None:
    colour = model.colour((192, 168, 128) if model.site.theme == "dust" else (150, 138, 116))
    model.sketch.fill(model.shape, colour, 0.8)
    model.sketch.wash(clouds(4, 9, 0.3, 1.2), tone(colour, -0.4), 0.35, model.shape)
    strew(model.sketch, scatter(model.shape, 0.6, model.dice), colour, 0.07, model.dice)


def ploughland(model: Model) -> None:
    soil = model.colour((122, 96, 68))
    model.sketch.fill(model.shape, tone(soil, -0.08))
    for shift, shade in ((0.14, -0.3), (0, 0.1)):
        furrows = stripes(inset(model.shape, 0.2), 0.42, 0.12, shift, along=True)
        model.sketch.fill(furrows, tone(soil, shade))
    model.stain(SOOT, 0.4)


def ditch(model: Model) -> None:
    bank, across = model.colour((122, 112, 76)), 2 * model.shape.area / model.shape.length
    model.sketch.fill(model.shape, bank, 0.8)
    model.sketch.hollow(inset(model.shape, across * 0.18), tone(bank, -0.25), across * 0.2)
    model.sketch.fill(inset(model.shape, across * 0.4), (74, 104, 104))


def bridge(model: Model) -> None:
    colour = model.colour(CONCRETE)
    model.sketch.slab(model.shape, tone(colour, -0.1), 0.08)
    deck = inset(model.shape, min(0.3, model.width / 8))
    model.sketch.hollow(deck, tone(WOOD, -0.15), 0.06)
    model.sketch.fill(stripes(deck, 0.3, 0.05), tone(WOOD, -0.6))
    model.stain(SOOT, 0.3)


def low_wall(model: Model) -> None:
    colour = model.colour(MUD if model.site.theme == "dust" else (170, 166, 154), strength=0.7)
    model.sketch.fill(model.shape, tone(colour, -0.55))
    for run, length, width in model.runs or [(model.sketch, model.length, model.width)]:
        joints = spaced(-length / 2, length / 2, 0.5)
        for x in joints:
            stone = rounded(rectangle((x, 0), length / len(joints) * 0.9, width * 0.86), width / 5)
            run.slab(stone, tone(colour, model.dice.uniform(-0.2, 0.02)), 0.03)


def house(model: Model) -> None:
    """With its roof lifted off, as on a real table, so that those inside can be seen."""
    sketch, colour = model.sketch, _masonry(model)
    thick = min(0.36, model.width / 7)
    floor, boards = inset(model.shape, thick), model.site.theme != "dust"
    sketch.fill(model.shape, tone(colour, -0.6))
    sketch.slab(inset(model.shape, 0.03), tone(colour, 0.08), 0.06)
    ground = tone(WOOD, -0.25) if boards else (146, 120, 88)
    sketch.hollow(floor, ground, 0.42)
    if boards:
        sketch.fill(stripes(floor, 0.35, 0.02, along=True), SOOT, 0.3)
    if spot := model.claim(model.length * 0.4, model.width * 0.34):
        _rug(sketch.turned(spot), model.length * 0.36, model.width * 0.3, model.dice)
    middle = inset(model.shape, thick / 2).boundary
    corners = shapely.multipoints(shapely.get_coordinates(middle))
    along = np.asarray(shapely.points(posts(middle, 1.7)))
    windows = shapely.union_all(along[~shapely.dwithin(along, corners, 0.6)])
    openings: Shape = windows.buffer(0.3, cap_style="square")
    if windows.is_empty:
        # Its walls are short, as on hexes, so every other one has a window in its middle.
        openings = _slits(model, 0.16, thick, 2)
    sketch.fill(openings & (model.shape - floor), tone(colour, -0.55))
    model.write(SOOT, 0.6)


def _slits(model: Model, share: float, depth: float, every: int = 1) -> Shape:
    """Through the middles of its walls, a share of the wall's length to either side."""
    walls = np.array(edges(model.shape)[::every])
    cuts = walls.mean(1)[:, None] + (walls - walls[:, ::-1]) * share
    return shapely.union_all(shapely.buffer(shapely.linestrings(cuts), depth, cap_style="flat"))


def _rug(sketch: Sketch, length: float, width: float, dice: np.random.Generator) -> None:
    colour = [(142, 62, 52), (78, 88, 118), (150, 108, 56)][dice.integers(3)]
    for share, shade in ((1, -0.25), (0.84, 0.15), (0.7, -0.1)):
        sketch.fill(
            rectangle((0, 0), length - width * (1 - share), width * share), tone(colour, shade)
        )


def bunker(model: Model) -> None:
    colour = model.colour(CONCRETE)
    model.sketch.slab(rounded(model.shape, min(0.4, model.width / 5)), tone(colour, -0.1), 0.1)
    model.sketch.hollow(inset(model.shape, min(0.55, model.width / 5)), tone(colour, -0.45), 0.3)
    thick = min(0.55, model.width / 5)
    face = inset(model.shape, thick * 0.25) - inset(model.shape, thick * 0.65)
    model.sketch.fill(_slits(model, 0.22, thick) & face, SOOT)
    model.stain(SOOT, 0.5)


PAINTERS = {
    "bridge": bridge,
    "bunker": bunker,
    "ditch": ditch,
    "hedge": hedge,
    "low_wall": low_wall,
    "orchard": orchard,
    "ploughland": ploughland,
    "rocks": rocks,
    "track": track,
    "yard": yard,
}
