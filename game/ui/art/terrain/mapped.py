"""Terrain as a staff map prints it: flat tints and fine lines."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from game.table.shapes import Piece
from game.ui.art.model import Model
from game.ui.art.palette import PAPER, tone
from game.ui.art.patterns import edges, hachures, inset, lattice, streaks, stripes, within
from game.ui.theme import Colour, mix

CONTOUR: Colour = (150, 100, 54)
BLUE: Colour = (62, 122, 166)
GREEN: Colour = (70, 112, 62)
PRINT: Colour = (58, 52, 48)
_UPLAND: Colour = (206, 160, 98)
_SCARP: Colour = (198, 158, 122)
_FORM_LINES = 0.42
"""Inches from one contour of a slope to the next."""


def _tint(model: Model, colour: Colour) -> Colour:
    return mix(colour, model.own_colour, 0.5) if model.own_colour else colour


def _running_off(model: Model) -> Shape:
    """It, and all beyond the table, so that a contour leaves the map and does not turn back."""
    table = model.sketch.local(model.site.table)
    return model.shape.union(table.buffer(12).difference(inset(table, 0.01)))


def _is_water(piece: Piece) -> bool:
    return piece.kind in ("river", "water")


def hill(model: Model) -> None:
    """The bold contour is the piece's true edge. The fine ones only show which way is up."""
    sketch, shape, land = model.sketch, model.shape, _running_off(model)
    height = model.piece.top / (model.piece.top + 0.9)
    sketch.fill(shape, _tint(model, mix(PAPER, _UPLAND, height)))
    for n in range(1, 5):
        level = land.buffer(-n * _FORM_LINES - 0.45).buffer(0.45).simplify(0.004)
        tint = mix(PAPER, _UPLAND, min(height + n * 0.04, 1))
        sketch.fill(level.intersection(shape), _tint(model, tint))
        sketch.trace(level.boundary.intersection(shape), 0.018, mix(tint, CONTOUR, 0.6))
    sketch.trace(land.boundary.intersection(shape.buffer(0.001)), 0.055, CONTOUR)


def ridge(model: Model) -> None:
    """Hachured, as a steep bank is, where a hill has contours."""
    sketch, shape = model.sketch, model.shape
    height = model.piece.top / (model.piece.top + 0.9)
    sketch.fill(shape, _tint(model, mix(PAPER, _SCARP, height)))
    edge = _running_off(model).boundary.intersection(shape.buffer(0.001))
    sketch.polygons(hachures(edge, shape, 0.24, min(0.75, model.width / 4)), CONTOUR)
    sketch.trace(edge, 0.055, CONTOUR)


def field(model: Model) -> None:
    colour = _tint(model, (228, 214, 150))
    model.sketch.fill(model.shape, colour, 0.7)
    model.sketch.fill(stripes(model.shape, 0.26, 0.02, along=True), tone(colour, -0.2))
    model.sketch.trace(model.shape.boundary, 0.025, tone(colour, -0.35))


def woods(model: Model) -> None:
    sketch, colour = model.sketch, _tint(model, (172, 206, 140))
    sketch.fill(model.shape, colour, 0.84)
    sketch.trace(model.shape.boundary, 0.035, GREEN)
    upright, ink = sketch.upright(), mix(colour, GREEN, 0.7)
    room = inset(upright.local(model.piece.shape), 0.18)
    pitch = max(0.42 if room.area < 8 else 0.6, (room.area / 500) ** 0.5)
    at = lattice(room, pitch)
    at = within(room, at + model.dice.uniform(-0.2, 0.2, at.shape) * pitch)
    firs = model.dice.random(len(at)) < 0.45
    upright.bars(at, at + np.array((0, 0.17)), 0.02, ink)
    upright.polygons(at[firs, None] + [(0, -0.16), (0.09, 0.09), (-0.09, 0.09)], ink)
    upright.discs(at[~firs], 0.095, ink)
    upright.discs(at[~firs], 0.062, tone(colour, 0.15))


def _shore(model: Model) -> None:
    expanse = _running_off(model).union(model.beside(_is_water))
    model.sketch.trace(expanse.boundary.intersection(model.shape.buffer(0.001)), 0.04, BLUE)


def water(model: Model) -> None:
    """Pale, with rows of wavelets."""
    colour, upright = _tint(model, (184, 220, 236)), model.sketch.upright()
    model.sketch.fill(model.shape, colour)
    room = inset(upright.local(model.piece.shape), 0.26)
    at = lattice(room, max(0.55, (room.area / 300) ** 0.5))
    along = np.linspace(-1, 1, 9)
    waves = at[:, None] + np.stack([along * 0.19, 0.04 * np.cos(along * 2 * np.pi)], 1)
    upright.bars(waves[:, :-1], waves[:, 1:], 0.028, BLUE)
    _shore(model)


def river(model: Model) -> None:
    """Deep blue, streaked along its course."""
    colour, across = _tint(model, (104, 166, 208)), 2 * model.shape.area / model.shape.length
    model.sketch.fill(model.shape, colour)
    current = model.open_edge(across * 0.36)
    lights = streaks(current, model.shape, min(across * 0.7, 0.8), 0.05, model.dice)
    model.sketch.polygons(lights, tone(colour, 0.6))
    _shore(model)


def town(model: Model) -> None:
    sketch, colour = model.sketch, _tint(model, (212, 194, 182))
    sketch.fill(model.shape, colour)
    sketch.trace(model.shape.boundary, 0.035, tone(colour, -0.45))
    roads = model.beside(lambda other: other.kind in ("road", "bridge") or _is_water(other))
    # A village has smaller houses, or it would have room for too few to look like one.
    plots = model.shape.difference(roads)
    pitch = max(0.19 if plots.area < 5 else 0.3, (plots.area / 900) ** 0.5)
    room = inset(plots, min(pitch * 0.55, 0.2))
    at = lattice(model.shape.envelope, pitch)
    # Houses draw together in fours, which leaves streets between the blocks.
    for axis in (0, 1):
        rank = np.unique(at[:, axis], return_inverse=True)[1]
        at[:, axis] += np.where(rank % 2, -0.1, 0.1) * pitch
    at = within(room, at[model.dice.random(len(at)) < 0.88])
    sizes = model.dice.uniform(0.2, 0.4, (len(at), 1, 2)) * pitch
    square = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])
    sketch.polygons(at[:, None] + square * sizes, mix(colour, PRINT, 0.54))


def bridge(model: Model) -> None:
    """Its parapets are the sides that cross the water."""
    sketch, wet = model.sketch, model.beside(_is_water)
    sketch.fill(model.shape, _tint(model, (186, 180, 170)))
    sides = [shapely.LineString(side) for side in edges(model.shape)]
    sides.sort(key=lambda side: (-round(side.intersection(wet).length, 3), -side.length))
    for side in sides[:2]:
        a, b = np.array(side.coords)
        along = (b - a) / side.length * 0.18
        out = along[::-1] * (1, -1)
        out *= np.sign(out @ (a + b))
        sketch.line(shapely.LineString([a - along + out, a, b, b + along + out]), 0.075, PRINT)


def road(model: Model) -> None:
    colour = _tint(model, (244, 206, 128))
    model.sketch.fill(model.shape, colour)
    model.sketch.trace(model.open_edge(0.025), 0.04, (146, 108, 72))


def block(model: Model) -> None:
    colour = _tint(model, (150, 142, 134))
    model.sketch.fill(model.shape, colour)
    model.sketch.fill(stripes(model.shape, 0.24, 0.03, lean=1), tone(colour, -0.4))
    model.sketch.trace(model.shape.boundary, 0.05, PRINT)


RELIEF = {"hill": hill, "ridge": ridge}
FEATURES = {
    "field": field,
    "woods": woods,
    "water": water,
    "river": river,
    "town": town,
    "bridge": bridge,
    "road": road,
    "block": block,
}
"""In the order that they are printed, over the relief."""
