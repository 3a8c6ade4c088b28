"""Industrial plant: machines, tanks and pipes."""

import math

import numpy as np
import shapely

from game.table.shapes import Point
from game.ui.art.model import Model
from game.ui.art.palette import NAMED, RUST, SAFETY, SOOT, legible_on, tone
from game.ui.art.patterns import inset, moved, posts, rectangle, spaced, stripes
from game.ui.art.sketch import Sketch
from game.ui.theme import Colour


def fan(sketch: Sketch, centre: Point, radius: float, colour: Colour) -> None:
    hub = sketch.turned(centre, 0, radius)
    hub.disc((0, 0), 1, tone(colour, 0.3))
    hub.disc((0, 0), 0.88, SOOT)
    turns = np.arange(6)[:, None] * math.tau / 6 + [0, -0.05, 0.3, 0.62]
    blades = np.stack([np.cos(turns), np.sin(turns)], 2) * [[0.1], [0.76], [0.8], [0.74]]
    hub.polygons(blades, tone(colour, -0.08))
    hub.disc((0, 0), 0.22, tone(colour, 0.35))


def machine(model: Model) -> None:
    sketch, colour = model.sketch, model.colour((142, 152, 158), (126, 146, 140))
    sketch.slab(model.shape, colour, 0.06)
    deck = inset(model.shape, min(0.12, model.width / 8))
    sketch.discs(shapely.get_coordinates(inset(model.shape, 0.1)), 0.028, tone(colour, -0.55))
    model.write(legible_on(colour), 0.45)
    size = min(model.width * 0.72, 1.5)
    end = model.length / 2 - model.width * 0.14 - size / 2
    if spot := model.claim(size, size, (-end, 0)):
        fan(sketch, spot, size / 2, colour)
    if spot := model.claim(size * 0.3, size, (model.length / 2 - 0.14 - size * 0.15, 0)):
        panel = sketch.turned(spot, 0, size)
        panel.hollow(rectangle((0, 0), 0.26, 0.9), (52, 58, 64), 0.03)
        for y, lamp in ((-0.26, (110, 230, 150)), (0, SAFETY), (0.26, (236, 84, 66))):
            panel.disc((0, y), 0.06, lamp)
    for share in (1, 1, 0.5):
        if spot := model.claim(size * share, size):
            grille = rectangle(spot, size * share * 0.84, size * 0.9).intersection(deck)
            sketch.hollow(grille, tone(colour, -0.62), 0.03)
            sketch.fill(stripes(grille, 0.12, 0.05), tone(colour, 0.05))
    model.stain(RUST, 0.35)


def tank(model: Model) -> None:
    sketch, shape = model.sketch, model.shape
    colour = model.colour((196, 198, 192), (176, 188, 190))
    sketch.slab(shape, tone(colour, -0.2), 0.06)
    radius = model.width / 2
    lid = inset(shape, min(0.16, radius * 0.14))
    sketch.discs(posts(inset(shape, 0.09).boundary, 0.4), 0.022, tone(colour, -0.55))
    sketch.fill(lid, tone(colour, -0.3))
    for step in range(1, 13):
        share = step / 13
        core = inset(lid, radius * share * 0.8)
        crown = moved(core.buffer(radius * share * 0.1), sketch.downsun(-radius * share * 0.24))
        sketch.fill(crown.intersection(lid), tone(colour, share**0.7 * 0.52 - 0.3))
    middle = shape.representative_point() if not shape.contains(shape.centroid) else shape.centroid
    seams = [[(middle.x, middle.y), end] for end in shapely.get_coordinates(lid)[:16].tolist()]
    sketch.line(shapely.MultiLineString(seams).intersection(lid), 0.015, SOOT, 0.28)
    model.stain(RUST, 0.45)
    size = min(radius * 0.26, 0.42)
    if spot := model.claim(size * 2, size * 2, (middle.x, middle.y)):
        hatch = sketch.turned(spot, 0, size)
        hatch.disc(hatch.downsun(0.12), 1, tone(colour, -0.5))
        hatch.disc((0, 0), 0.92, tone(colour, -0.08))
        hatch.arcs(0.62, 0.16, 1, 1, NAMED["red"])
        hatch.bars([(-0.55, 0), (0, -0.55)], [(0.55, 0), (0, 0.55)], 0.12, NAMED["red"])
    model.write(legible_on(colour), 0.55)


def pipe(model: Model) -> None:
    colour = model.colour((140, 152, 150), (164, 116, 82))
    shades = [(1 - step / 8, step / 7 * 0.7 - 0.4) for step in range(1, 8)]
    model.sketch.fill(model.shape, tone(colour, -0.5))
    for share, shade in shades:
        crown = inset(model.shape, (1 - share) * _bore(model) / 2)
        lit = moved(crown, model.sketch.downsun((share - 1) * _bore(model) * 0.15))
        model.sketch.fill(lit, tone(colour, shade))
    for run, length, width in model.runs:
        joints = [0.08 - length / 2, length / 2 - 0.08]
        for x in [*joints, *spaced(-length / 2, length / 2, 1.7)[1:] - 0.85]:
            run.slab(rectangle((x, 0), 0.16, width), tone(colour, -0.08), 0.035)
    model.stain(RUST, 0.5)


def _bore(model: Model) -> float:
    return min((width for _, _, width in model.runs), default=model.width)


PAINTERS = {"machine": machine, "pipe": pipe, "tank": tank}
