"""Terrain as a staff map prints it: flat tints and fine lines."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from game.table.shapes import Piece
from game.ui.art.model import Model
from game.ui.art.palette import PAPER, tone
from game.ui.art.patterns import edges, inset, lattice, stripes, within
from game.ui.theme import Colour, mix

CONTOUR: Colour = (150, 100, 54)
BLUE: Colour = (62, 122, 166)
GREEN: Colour = (70, 112, 62)
PRINT: Colour = (58, 52, 48)
_UPLAND: Colour = (206, 160, 98)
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


def relief(model: Model) -> None:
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
    room = inset(upright.local(model.piece.shape), 0.22)
    at = lattice(room, max(0.6, (room.area / 500) ** 0.5))
    at = within(room, at + model.dice.uniform(-0.15, 0.15, at.shape))
    firs = model.dice.random(len(at)) < 0.45
    upright.bars(at, at + np.array((0, 0.17)), 0.02, ink)
    upright.polygons(at[firs, None] + [(0, -0.16), (0.09, 0.09), (-0.09, 0.09)], ink)
    upright.discs(at[~firs], 0.095, ink)
    upright.discs(at[~firs], 0.062, tone(colour, 0.15))


def water(model: Model) -> None:
    colour = _tint(model, (150, 200, 224))
    expanse = _running_off(model).union(model.beside(_is_water))
    model.sketch.fill(model.shape, colour)
    model.sketch.fill(expanse.buffer(-0.2).intersection(model.shape), tone(colour, 0.2))
    model.sketch.trace(expanse.boundary.intersection(model.shape.buffer(0.001)), 0.04, BLUE)


def town(model: Model) -> None:
    sketch, colour = model.sketch, _tint(model, (212, 194, 182))
    sketch.fill(model.shape, colour)
    sketch.trace(model.shape.boundary, 0.035, tone(colour, -0.45))
    roads = model.beside(lambda other: other.kind in ("road", "bridge") or _is_water(other))
    room = inset(model.shape, 0.2).difference(roads.buffer(0.17))
    pitch = max(0.3, (room.area / 900) ** 0.5)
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
    colour = _tint(model, (252, 232, 168))
    model.sketch.fill(model.shape, colour)
    model.sketch.trace(model.open_edge(0.025), 0.04, (146, 108, 72))


def block(model: Model) -> None:
    colour = _tint(model, (150, 142, 134))
    model.sketch.fill(model.shape, colour)
    model.sketch.fill(stripes(model.shape, 0.24, 0.03, lean=1), tone(colour, -0.4))
    model.sketch.trace(model.shape.boundary, 0.05, PRINT)


RELIEF = {"hill": relief, "ridge": relief}
FEATURES = {
    "field": field,
    "woods": woods,
    "water": water,
    "river": water,
    "town": town,
    "bridge": bridge,
    "road": road,
    "block": block,
}
"""In the order that they are printed, over the relief."""
