"""Vehicles from above, by their `outline`. Each faces along x, on a base of radius 1."""

import math
from collections.abc import Callable

import numpy as np
import shapely

from game.ui.art.palette import GLASS, SHADOW, SOOT, tone
from game.ui.art.patterns import moved, rectangle, rounded, stripes
from game.ui.art.sketch import Sketch
from game.ui.theme import Colour

Painter = Callable[[Sketch, Colour, float], None]
"""Given the paint, and how far the turret is turned from ahead, in radians."""

_TRACK: Colour = (44, 42, 40)


def _hull(sketch: Sketch, colour: Colour, nose: float, half: float = 0.45) -> None:
    """`nose` is how much of its width the front keeps."""
    ring = [(-0.8, -half), (0.45, -half), (0.84, -half * nose)]
    body = shapely.Polygon([*ring, *((x, -y) for x, y in reversed(ring))])
    sketch.fill(moved(body.buffer(0.05), sketch.downsun(0.09)), SHADOW, 0.45)
    for side in (-1, 1):
        track = rectangle((-0.02, side * (half - 0.04)), 1.6, 0.18)
        sketch.fill(track, _TRACK)
        sketch.fill(stripes(track, 0.07, 0.02), tone(_TRACK, 0.25))
    sketch.slab(body.buffer(-0.035, join_style="mitre"), colour, 0.03)
    sketch.bar((0.45, 0.06 - half), (0.45, half - 0.06), 0.015, tone(colour, -0.35))


def _grille(sketch: Sketch, colour: Colour, x: float, y: float, width: float) -> None:
    deck = rectangle((x, y), 0.26, width)
    sketch.fill(deck, tone(colour, -0.5))
    sketch.fill(stripes(deck, 0.055, 0.025), tone(colour, -0.05))


def _barrel(turret: Sketch, colour: Colour, length: float, bore: float) -> None:
    start, end = (0.1, 0.0), (length, 0.0)
    turret.line(
        shapely.LineString([turret.downsun(0.06, at) for at in (start, end)]), bore, SHADOW, 0.4
    )
    turret.bar(start, end, bore + 0.035, SOOT)
    turret.bar(start, end, bore, tone(colour, 0.22))
    turret.bar((length * 0.66, 0), (length * 0.78, 0), bore * 1.5, tone(colour, -0.1))


def _hatch(sketch: Sketch, colour: Colour, at: tuple[float, float], radius: float) -> None:
    sketch.disc(at, radius, tone(colour, -0.5))
    sketch.disc(sketch.downsun(-0.008, at), radius * 0.78, tone(colour, 0.12))


def _tank(sketch: Sketch, colour: Colour, turned: float) -> None:
    _hull(sketch, colour, 0.92, 0.48)
    _grille(sketch, colour, -0.6, 0, 0.62)
    turret = sketch.turned((0.04, 0), turned)
    _barrel(turret, colour, 1.22, 0.06)
    half = [(0.42, 0.12), (0.2, 0.33), (-0.3, 0.33), (-0.52, 0.24)]
    shape = shapely.Polygon([*half, *((x, -y) for x, y in reversed(half))])
    turret.fill(moved(shape.buffer(0.02), turret.downsun(0.05)), SHADOW, 0.5)
    turret.slab(shape, tone(colour, 0.1), 0.03)
    _hatch(turret, colour, (-0.1, 0.15), 0.1)
    _hatch(turret, colour, (-0.12, -0.15), 0.08)


def _dome_tank(sketch: Sketch, colour: Colour, turned: float) -> None:
    _hull(sketch, colour, 0.9, 0.47)
    _grille(sketch, colour, -0.52, 0, 0.56)
    sketch.bars(
        [(-0.8, -0.33), (-0.8, 0.05)], [(-0.8, -0.05), (-0.8, 0.33)], 0.15, tone(colour, -0.2)
    )
    turret = sketch.turned((0.1, 0), turned)
    _barrel(turret, colour, 1.15, 0.055)
    turret.disc(turret.downsun(0.05), 0.37, SHADOW, 0.5)
    turret.dome((0, 0), 0.35, tone(colour, 0.08), 5)
    _hatch(turret, colour, (-0.07, -0.14), 0.09)
    _hatch(turret, colour, (-0.07, 0.15), 0.08)


def _troop_hatches(sketch: Sketch, colour: Colour) -> None:
    for y in (-0.17, 0.17):
        sketch.slab(rectangle((-0.5, y), 0.4, 0.22), tone(colour, -0.08), 0.016)


def _ifv(sketch: Sketch, colour: Colour, turned: float) -> None:
    _hull(sketch, colour, 0.5, 0.43)
    _troop_hatches(sketch, colour)
    sketch.fill(stripes(rectangle((0.62, 0), 0.26, 0.44), 0.06, 0.014), tone(colour, -0.3))
    turret = sketch.turned((0.04, 0), turned)
    _barrel(turret, colour, 0.86, 0.028)
    turret.disc(turret.downsun(0.04), 0.27, SHADOW, 0.5)
    turret.dome((0, 0), 0.25, tone(colour, 0.08))
    turret.bar((-0.2, 0.1), (0.2, 0.1), 0.06, tone(colour, -0.45))


def _pintle(sketch: Sketch, colour: Colour, x: float, turned: float) -> None:
    mount = sketch.turned((x, 0), turned)
    _hatch(mount, colour, (0, 0), 0.18)
    mount.bars([(-0.05, 0), (0.1, 0)], [(0.55, 0), (0.1, 0.14)], 0.055, SOOT)


def _carrier(sketch: Sketch, colour: Colour, turned: float) -> None:
    _hull(sketch, colour, 1, 0.46)
    _hatch(sketch, colour, (-0.4, 0), 0.24)
    _grille(sketch, colour, 0.28, -0.22, 0.24)
    _pintle(sketch, colour, 0.16, turned)


def _truck(sketch: Sketch, colour: Colour, turned: float) -> None:
    body = rounded(rectangle((0, 0), 1.66, 0.78), 0.1)
    sketch.fill(moved(body, sketch.downsun(0.1)), SHADOW, 0.45)
    wheels = np.array([(x, y) for x in (-0.5, 0.52) for y in (-0.38, 0.38)])
    sketch.bars(wheels - (0.16, 0), wheels + np.array((0.16, 0)), 0.14, SOOT)
    sketch.slab(body, colour, 0.035)
    sketch.box((0.3, -0.31), (0.42, 0.31), GLASS)
    sketch.hollow(rectangle((-0.42, 0), 0.68, 0.62), tone(colour, -0.2), 0.04)
    _pintle(sketch, colour, -0.36, turned)


OUTLINES: dict[str, Painter] = {
    "carrier": _carrier,
    "dome_tank": _dome_tank,
    "ifv": _ifv,
    "tank": _tank,
    "truck": _truck,
}


def paint(sketch: Sketch, outline: str, colour: Colour, facing: float, aim: float) -> None:
    """The angles are in degrees clockwise from north."""
    along = sketch.turned((0, 0), math.radians(facing - 90))
    OUTLINES.get(outline, _tank)(along, colour, math.radians(aim - facing))
