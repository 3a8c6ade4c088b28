"""Buildings, walls and what else is built to stand in the way."""

import math

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from game.table.shapes import Point
from game.ui.art.grounds import strew
from game.ui.art.model import LEVEL, Model
from game.ui.art.palette import CONCRETE, GLASS, SAFETY, SOOT, STEEL, legible_on, tone
from game.ui.art.patterns import edges, inset, posts, rectangle, rounded, scatter, spaced, stripes
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Points
from game.ui.art.terrain import country
from game.ui.theme import Colour, mix


def block(model: Model) -> None:
    colour = model.colour((160, 160, 156), strength=0.85)
    sketch, shape = model.sketch, model.shape
    # An irregular block is most likely a boulder, and looks like one with a deeper chamfer.
    is_square = shape.area > 0.9 * model.length * model.width
    chamfer = min(0.14 if is_square else 0.4, model.width / 6)
    sketch.fill(shape, tone(colour, -0.45))
    rim = inset(shape, 0.02)
    for a, b in edges(shapely.orient_polygons(shape)):
        along = (np.array(b) - a) / math.dist(a, b)
        inward = np.array([-along[1], along[0]])
        facet = shapely.Polygon(
            [
                a,
                b,
                b + (inward - along / 2) * chamfer * 1.5,
                a + (inward + along / 2) * chamfer * 1.5,
            ]
        ).convex_hull
        sketch.fill(facet.intersection(rim), tone(colour, float(inward @ sketch.sun) * 0.3 - 0.08))
    sketch.fill(inset(shape, chamfer), colour)
    top = inset(shape, chamfer + 0.08)
    if is_square:
        sketch.fill(stripes(top, 1.1, 0.015), tone(colour, -0.16))
    else:
        strew(sketch, scatter(top, 2.5, model.dice), colour, 0.08, model.dice)
    model.stain(SOOT, 0.5)
    model.write(legible_on(colour))


def building(model: Model) -> None:
    if model.piece.hollow:
        country.house(model)
        return
    sketch, shape = model.sketch, model.shape
    colour = model.colour((156, 150, 138), (140, 148, 154), (158, 146, 132), strength=0.55)
    felt, rim = tone(colour, -0.1), min(0.28, model.width * 0.12)
    roof = inset(shape, rim)
    sketch.slab(shape, tone(colour, 0.26), 0.06)
    sketch.fill(stripes(shape, 1.1, 0.015), tone(colour, -0.05))
    sketch.fill(stripes(shape, 1.1, 0.015, along=True), tone(colour, -0.05))
    sketch.fill(inset(shape, rim - 0.025), tone(colour, -0.3))
    sketch.hollow(roof, felt, 0.13)
    sheets = inset(roof, 0.1)
    sketch.fill(stripes(sheets, 0.95, 0.025), tone(felt, -0.17))
    sketch.fill(stripes(sheets, 0.95, 0.02, 0.03), tone(felt, 0.09))
    model.stain(SOOT, 0.42, roof)
    model.write(legible_on(felt), 0.95, 0.75)
    _roof_fittings(model, felt)


def _roof_fittings(model: Model, felt: Colour) -> None:
    """They lie flush and cast no shadow, so that nobody takes them for cover."""
    fittings = ((_vents, 2.5, 1.7), (_skylight, 2.7, 1.9), (_hatch, 1.6, 1.6), (_vents, 2.5, 1.7))
    corners = model.dice.permutation([(-1, -1), (1, 1), (1, -1), (-1, 1)])
    count = int(model.shape.area / 13 + 0.6)
    for (fitting, length, width), (x, y) in zip(fittings[:count], corners, strict=False):
        if spot := model.claim(length, width, (x * model.length / 2, y * model.width / 2)):
            fitting(model.sketch.turned(spot), felt)


def _vents(sketch: Sketch, felt: Colour) -> None:
    for x in (-0.42, 0.42):
        sketch.slab(rectangle((x, 0), 0.72, 0.8), tone(felt, 0.1), 0.025)
        louvres = rectangle((x, 0), 0.54, 0.62)
        sketch.fill(stripes(louvres, 0.125, 0.06, along=True), tone(felt, -0.5))


def _skylight(sketch: Sketch, felt: Colour) -> None:
    sketch.slab(rectangle((0, 0), 1.75, 0.95), tone(felt, 0.2), 0.03)
    for x in (-0.54, 0, 0.54):
        sketch.hollow(rectangle((x, 0), 0.47, 0.76), tone(GLASS, 0.14), 0.05)
        gleam: list[Point] = [(x - 0.2, 0.2), (x + 0.2, -0.25), (x + 0.2, -0.08), (x - 0.2, 0.33)]
        sketch.polygon(gleam, (104, 138, 160))


def _hatch(sketch: Sketch, felt: Colour) -> None:
    sketch.hollow(rectangle((0, 0), 0.76, 0.76), tone(felt, -0.25), 0.03)
    sketch.slab(rectangle((0, 0), 0.62, 0.62), mix(felt, STEEL, 0.5), 0.03)
    sketch.bar((0.16, -0.12), (0.16, 0.12), 0.04, tone(felt, -0.5))


def wall(model: Model) -> None:
    usual = country.MUD if model.site.theme == "dust" else (194, 192, 184)
    sketch, colour = model.sketch, model.colour(usual, strength=0.7)
    # Painted with the walls that it meets and then trimmed, so that no seam shows at a corner.
    level = model.beside(lambda p: p.kind == "wall" and abs(p.top - model.piece.top) < LEVEL)
    whole = model.shape.union(level.buffer(0.002, join_style="mitre"))
    sketch.fill(model.shape, tone(colour, -0.62))
    core = inset(whole, min(0.04, model.width / 5)).intersection(model.shape)
    sketch.fill(core, colour)
    for run, length, width in model.runs:
        x = spaced(-length / 2, length / 2, 1.3)
        ends = [np.stack([x, x * 0 + side * width * 0.36], 1) for side in (-1, 1)]
        run.bars(ends[0], ends[1], 0.015, tone(colour, -0.22))


def pillar(model: Model) -> None:
    colour = model.colour(CONCRETE)
    model.sketch.slab(model.shape, tone(colour, -0.15), 0.06)
    model.sketch.slab(inset(model.shape, model.width * 0.17), tone(colour, 0.12), 0.04)
    bolts = shapely.get_coordinates(inset(model.shape, model.width * 0.3))
    model.sketch.discs(bolts, min(0.04, model.width / 14), tone(colour, -0.5))


def barrier(model: Model) -> None:
    sketch, colour = model.sketch, model.colour((196, 194, 184))
    sketch.slab(model.shape, tone(colour, -0.18), min(0.07, model.width / 5))
    ridge = inset(model.shape, min(model.width * 0.24, 0.2))
    sketch.fill(ridge, tone(colour, 0.2))
    sketch.fill(stripes(ridge, 0.5, 0.22, lean=0.8), (198, 78, 58))
    if model.length > 2:
        sketch.fill(stripes(model.shape, model.length, 0.025), tone(colour, -0.55))


def fortification(model: Model) -> None:
    colour = model.colour((184, 164, 118))
    model.sketch.fill(rounded(model.shape, min(0.1, model.width / 4)), tone(colour, -0.6))
    for run, length, width in model.runs or [(model.sketch, model.length, model.width)]:
        rows = spaced(-width / 2, width / 2, 0.3)
        bags = spaced(-length / 2, length / 2, 0.55)
        size = (length / len(bags), width / len(rows))
        lower = np.array([(x, y) for x in bags for y in rows])
        upper = lower[(lower[:, 0] > bags[0]) & (lower[:, 1] > rows[0])] - np.array(size) / 2
        for at, shade in ((lower, -0.1), (upper, 0.06)):
            _sandbags(run, at, size, tone(colour, shade), model)


def _sandbags(run: Sketch, at: Points, size: Point, colour: Colour, model: Model) -> None:
    turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    circle = np.stack([np.cos(turns), np.sin(turns)], 1)
    bag = np.sign(circle) * np.abs(circle) ** 0.5 * size / 2
    placed = shapely.points(np.array([run.on_table((x, y)) for x, y in at]).reshape(-1, 2))
    at = at[shapely.contains(model.piece.shape, placed)][:, None]
    at = at + model.dice.normal(0, 0.008, at.shape)
    for share, shade, lift in ((1, -0.55, 0), (0.9, -0.12, 0.008), (0.68, 0.08, 0.025)):
        run.polygons(at + bag * share + run.downsun(-lift), tone(colour, shade))


def fence(model: Model) -> None:
    colour = model.colour((190, 196, 202))
    stretches = [(run, length, min(width, 0.3)) for run, length, width in model.runs if width < 0.8]
    for run, length, width in stretches:
        x = spaced(-length / 2 + width / 2, length / 2 - width / 2, 0.16)
        for lean in (-width / 2, width / 2):
            ends = [np.stack([x + lean * s, x * 0 + s * width / 2], 1) for s in (-1, 1)]
            run.bars(ends[0], ends[1], 0.014, tone(colour, -0.1))
        _wire(run, shapely.LineString([(0.08 - length / 2, 0), (length / 2 - 0.08, 0)]), colour)
    if not stretches:
        for along in (False, True):
            model.sketch.fill(stripes(model.shape, 0.25, 0.012, along=along), tone(colour, -0.2))
        _wire(model.sketch, model.shape.boundary, colour)


def _wire(sketch: Sketch, line: Shape, colour: Colour) -> None:
    sketch.line(line, 0.07, SOOT)
    sketch.line(line, 0.035, colour)
    sketch.discs(posts(line, 1.3), 0.1, SOOT)
    sketch.discs(posts(line, 1.3), 0.07, mix(colour, SAFETY, 0.15))


def door(model: Model) -> None:
    """Only its sill: the door itself opens and shuts, so it is a marker."""
    model.sketch.fill(model.shape, tone(STEEL, -0.15))
    model.sketch.fill(stripes(model.shape, model.width, 0.025, along=True), tone(STEEL, -0.45))
    model.label = None


PAINTERS = {
    "barrier": barrier,
    "block": block,
    "building": building,
    "door": door,
    "fence": fence,
    "fortification": fortification,
    "pillar": pillar,
    "wall": wall,
}
