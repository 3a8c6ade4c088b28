"""Things that were put down or parked: containers, crates, drums, counters and cars."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from game.ui.art.model import Model
from game.ui.art.palette import CHALK, GLASS, NAMED, RUST, SOOT, STEEL, WOOD, legible_on, tone
from game.ui.art.patterns import inset, lattice, rectangle, rounded, scatter, stripes

_LIVERIES = [NAMED[name] for name in ("red", "teal", "blue", "green", "yellow", "orange")]


def container(model: Model) -> None:
    sketch, shape, colour = model.sketch, model.shape, model.colour(*_LIVERIES)
    sketch.slab(shape, tone(colour, -0.12), 0.05)
    roof = inset(shape, min(0.14, model.width / 8))
    sketch.hollow(roof, colour, 0.03)
    ribs, away = inset(roof, 0.07), 1 if sketch.sun[0] > 0 else -1
    sketch.fill(stripes(ribs, 0.3, 0.06, 0.085 * away), tone(colour, -0.27))
    sketch.fill(stripes(ribs, 0.3, 0.11), tone(colour, 0.06))
    sketch.fill(stripes(ribs, 0.3, 0.025, -0.06 * away), tone(colour, 0.26))
    castings = shapely.get_coordinates(inset(shape, 0.12))[:, None]
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    sketch.polygons(castings + square * 0.11, tone(colour, -0.4))
    sketch.discs(castings, 0.045, SOOT)
    model.write(legible_on(colour), 0.8, 0.88)
    model.stain(RUST, 0.5)


def crate(model: Model) -> None:
    sketch, shape = model.sketch, model.shape
    colour = model.colour(WOOD, tone(WOOD, -0.1), (176, 144, 96))
    batten = min(model.width * 0.14, 0.2)
    lid = inset(shape, batten)
    sketch.slab(shape, colour, 0.035)
    sketch.hollow(lid, tone(colour, -0.17), 0.05)
    sketch.fill(stripes(lid, 0.22, 0.015, along=True), tone(colour, -0.45))
    x, y = model.length / 2, model.width / 2
    for way in (-1, 1):
        brace = shapely.LineString([(-x, -y * way), (x, y * way)]).buffer(batten * 0.45)
        sketch.slab(brace.intersection(lid), colour, 0.022)
    sketch.discs(shapely.get_coordinates(inset(shape, batten / 2)), 0.022, SOOT)
    model.write(SOOT)


def barrels(model: Model) -> None:
    sketch, shape = model.sketch, model.shape
    sketch.slab(shape, (104, 84, 60), 0.03)
    sketch.fill(stripes(shape, 0.26, 0.04), (48, 40, 34))
    rows = max(round(model.width / 0.85), 1)
    pitch = model.width / rows
    radius = min(pitch, model.length / max(round(model.length / pitch), 1)) * 0.48
    drums = lattice(shape, pitch)
    drums = drums[shapely.dwithin(shapely.points(drums), inset(shape, radius * 0.7), 0.001)]
    for x, y in drums[:200]:
        colour = model.colour(NAMED["red"], NAMED["blue"], NAMED["teal"], NAMED["yellow"])
        drum = sketch.turned((x, y), model.dice.uniform(0, 6), radius)
        drum.disc((0, 0), 1, tone(colour, -0.6))
        drum.disc(drum.downsun(-0.03), 0.92, tone(colour, 0.3))
        drum.disc((0, 0), 0.79, tone(colour, -0.42))
        drum.disc(drum.downsun(0.06), 0.72, colour)
        drum.arcs(0.4, 0.04, 1, 1, tone(colour, -0.16))
        drum.disc((0.5, 0), 0.15, SOOT)
        drum.disc((0.5, 0), 0.09, tone(STEEL, 0.4))


def counter(model: Model) -> None:
    sketch, colour = model.sketch, model.colour((150, 112, 78))
    sketch.slab(model.shape, tone(colour, -0.15), 0.04)
    top = inset(model.shape, min(0.08, model.width / 6))
    sketch.fill(top, tone(colour, 0.1))
    sketch.fill(stripes(top, 0.2, 0.012, along=True), tone(colour, -0.06))
    model.write(legible_on(colour))
    for n, (x, y) in enumerate(scatter(inset(top, 0.2), 2.2, model.dice)[:12]):
        thing = sketch.turned((x, y), model.dice.uniform(0, 3))
        if n % 2:
            thing.disc(thing.downsun(0.025), 0.09, tone(colour, -0.4))
            thing.disc((0, 0), 0.085, CHALK)
            thing.disc((0, 0), 0.05, RUST)
        else:
            thing.slab(rectangle((0, 0), 0.3, 0.22), tone(CHALK, -0.08), 0.012)
            thing.fill(stripes(rectangle((0, 0), 0.22, 0.14), 0.05, 0.008, along=True), STEEL)


def car(model: Model) -> None:
    sketch, colour = model.sketch, model.colour(*_LIVERIES, NAMED["white"])
    x, y = model.length / 2 * model.dice.choice([-1, 1]), model.width / 2

    def panel(*half: tuple[float, float], radius: float = 0.1) -> Shape:
        """From one side's corners, in shares of the car's half-length and half-width."""
        ring = [(a * x, b * y) for a, b in half] + [(a * x, -b * y) for a, b in reversed(half)]
        return rounded(shapely.Polygon(ring), radius * min(y, 1)).intersection(model.shape)

    for axle in (-0.58, 0.58):
        sketch.fill(panel((axle - 0.17, 1), (axle + 0.17, 1)), (22, 22, 25))
    sketch.fill(panel((-1, 0.8), (1, 0.78), radius=0.2), (58, 60, 66))
    body = panel((-0.96, 0.86), (-0.6, 0.93), (0.6, 0.93), (0.97, 0.82), radius=0.36)
    sketch.slab(body, colour, 0.07)
    sketch.slab(panel((0.5, 0.52), (0.88, 0.4)), tone(colour, 0.07), 0.018)
    sketch.fill(panel((-0.74, 0.66), (-0.5, 0.78), (0.3, 0.78), (0.46, 0.6), radius=0.2), GLASS)
    sketch.fill(panel((0.24, 0.42), (0.36, 0.5), radius=0.04), tone(GLASS, 0.24))
    pillars = [(-0.5, 0.56, -0.68, 0.74), (0.12, 0.56, 0.36, 0.76), (-0.18, 0.56, -0.18, 0.8)]
    for side in (-1, 1):
        for a, b, c, d in pillars:
            sketch.bar((a * x, b * y * side), (c * x, d * y * side), 0.06 * y, colour)
        lamp = (0.6 * y * side, 0.16 * y)
        sketch.oval((0.9 * x, lamp[0]), (0.045 * abs(x), lamp[1]), (255, 244, 196))
        sketch.oval((-0.91 * x, lamp[0]), (0.03 * abs(x), lamp[1]), (214, 44, 40))
    sketch.slab(panel((-0.54, 0.6), (0.16, 0.6), radius=0.16), tone(colour, 0.12), 0.035)
    model.write(legible_on(colour), 0.35)
    model.stain(RUST, 0.3, body)


PAINTERS = {
    "barrels": barrels,
    "car": car,
    "container": container,
    "counter": counter,
    "crate": crate,
}
