"""Objectives, devices, doors and smoke: a painter for each kind of marker."""

from collections.abc import Callable

import numpy as np
import shapely

from game.rules.common.display import Marker
from game.table.shapes import Cylinder, Piece
from game.ui import theme
from game.ui.art import fields, vehicles
from game.ui.art.fighters import side_ring
from game.ui.art.model import in_inches, lengthwise
from game.ui.art.palette import CHALK, SAFETY, SHADOW, SOOT, STEEL, tone
from game.ui.art.patterns import inset, rectangle, rounded, stripes
from game.ui.art.sketch import Sketch
from game.ui.art.staff_map import PENCIL
from game.ui.art.strokes import Painting
from game.ui.theme import Colour

Painter = Callable[[Sketch, Marker, tuple[float, float]], None]
"""Given a sketch centred on the marker, and the marker's length and width in inches."""

IN_THE_AIR = {"smoke"}
"""The kinds that are drawn over figures."""


def _colour(marker: Marker) -> Colour:
    return theme.GOOD if marker.side is None else theme.SIDES[marker.side]


def _objective(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    colour, radius = _colour(marker), size[0] / 2
    sketch.disc((0, 0), radius, colour, 0.17 if radius < 3 else 0.1)
    sketch.arcs(radius, 0.16, 1, 1, tone(colour, -0.76))
    sketch.arcs(radius, 0.07, 1, 1, colour)
    if marker.side is not None:
        side_ring(sketch.turned((0, 0), 0, radius), marker.side, 0.1 / max(radius, 0.5))
    token = sketch.turned((0, 0), 0, min(max(0.56, radius * 0.15), radius * 0.7))
    diamond = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
    token.polygons([diamond * 1.1 + token.downsun(0.1)], SHADOW, 0.5)
    for share, paint in ((1.06, SOOT), (1, colour), (0.84, tone(colour, -0.76))):
        token.polygons([diamond * share], paint)
    words = marker.label if len(marker.label) < 3 else marker.label[0].upper()
    token.words(words, (0, 0), min(0.85, 0.9 / fields.breadth_of(words)), tone(colour, 0.5))


def _plinth(sketch: Sketch, marker: Marker, size: tuple[float, float], colour: Colour) -> Sketch:
    """A device's glowing base, and a sketch in which its radius is 1."""
    device = sketch.turned((0, 0), 0, size[0] / 2)
    device.glow((0, 0), 2.1, colour, 0.75)
    device.disc((0, 0), 1, SOOT)
    if marker.side is None:
        device.arcs(0.97, 0.1, 1, 1, colour)
    else:
        side_ring(device, marker.side)
    return device


def _loot(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    case = _plinth(sketch, marker, size, theme.ACCENT)
    case.slab(rounded(rectangle((0, 0), 1.36, 0.98), 0.12), theme.ACCENT, 0.09)
    case.bars([(-0.38, -0.49), (0.38, -0.49)], [(-0.38, 0.49), (0.38, 0.49)], 0.14, (92, 62, 24))
    case.polygon([(0.2, 0), (0, 0.26), (-0.2, 0), (0, -0.26)], (92, 62, 24))


def _terminal(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    light = (96, 232, 208)
    desk = _plinth(sketch, marker, size, light)
    desk.slab(rounded(rectangle((0, 0), 1.2, 1.14), 0.12), STEEL, 0.06)
    desk.box((-0.48, -0.45), (0.48, 0.14), tone(light, -0.72))
    desk.bars(
        [(-0.38, y) for y in (-0.3, -0.15, 0)], [(0.3, -0.3), (0, -0.15), (0.18, 0)], 0.07, light
    )
    desk.fill(stripes(rectangle((0, 0.34), 0.96, 0.2), 0.2, 0.13), SOOT)


def _device(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    _plinth(sketch, marker, size, CHALK).words(marker.label[:1].upper(), (0, 0), 1.1, CHALK)


def _door(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    length, width = size
    lamp = {"open": theme.GOOD, "locked": (240, 72, 60)}.get(marker.state, SAFETY)
    leaf = length * (0.07 if marker.state == "open" else 0.5)
    for end in (-1, 1):
        panel = rectangle((end * (length - leaf) / 2, 0), leaf, width)
        sketch.fill(panel.buffer(0.03, join_style="mitre"), SOOT)
        sketch.slab(panel, tone(lamp, -0.12), min(0.04, width / 5))
        sketch.fill(stripes(inset(panel, width * 0.25), 0.2, 0.05), tone(lamp, -0.5))
    if marker.state == "locked":
        lock = sketch.upright(0.3)
        lock.disc((0, 0), 1.1, SOOT)
        lock.disc((0, 0), 0.95, lamp)
        lock.turned((0, -0.2)).arcs(0.38, 0.15, 1, 1, CHALK)
        lock.box((-0.48, -0.14), (0.48, 0.54), CHALK)
        lock.disc((0, 0.18), 0.12, SOOT)


def _smoke(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    cloud = sketch.turned((0, 0), 0, size[0] / 2)
    steps = np.linspace(-1.2, 1.2, 96, dtype=np.float32)
    thick = fields.clouds(7, 1, 0.5, 1.7).grid[70:166, :96]
    edge = np.clip((1.02 - np.hypot(steps, steps[:, None])) * 6 + thick - 0.3, 0, 1)
    lit = np.clip((np.roll(thick, (-2, -2), (0, 1)) - thick) * 2.2 + 0.4, 0, 1)
    density, corner = 40 / (size[0] / 2), cloud.on_table((-1.2, -1.2))
    for grid, colour, alpha in ((0.7 + 0.3 * thick, (176, 182, 190), 0.6), (lit, CHALK, 0.5)):
        billows = fields.blurred(np.asarray(edge * grid, np.float32), 1)
        cloud.wash(fields.Field(billows, density, corner), colour, alpha)
    cloud.arcs(1, 0.014, 28, 0.5, CHALK)


def _wreck(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    hulk = sketch.turned((0, 0), 0, size[0] / 2)
    hulk.glow((0, 0), 1.5, (24, 20, 18), 0.85)
    vehicles.paint(hulk, marker.state, (74, 64, 58), marker.facing, marker.facing + 50)
    for at, radius, colour, alpha in (
        ((-0.1, 0.05), 0.6, SOOT, 0.9),
        ((-0.15, 0), 0.34, (240, 120, 40), 0.9),
        ((-0.15, 0), 0.15, (255, 226, 140), 0.9),
    ):
        hulk.glow(at, radius, colour, alpha)


def _hidden(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    """Its owner sees which it is. To his enemy, they are all alike."""
    token = sketch.turned((0, 0), 0, size[0] / 2)
    colour = {"real": theme.BAD, "dummy": theme.QUIET}.get(marker.state, SAFETY)
    if marker.kind == "planned":
        token.disc((0, 0), 1.1, SOOT, 0.75)
        token.arcs(0.95, 0.16, 4, 0.7, colour, 0.5)
        token.bars([(-1.3, 0), (0, -1.3)], [(1.3, 0), (0, 1.3)], 0.12, colour)
        token.disc((0, 0), 0.3, colour if marker.state == "real" else SOOT)
        return
    sign = np.array([(0, -1.15), (1.15, 0.85), (-1.15, 0.85)])
    token.polygons([sign * 1.15 + token.downsun(0.12)], SHADOW, 0.4)
    token.polygons([sign * 1.15], SOOT)
    token.polygons([sign * 0.92], tone(colour, -0.3 * (marker.state == "passed once")))
    token.words({"real": "!", "dummy": "–"}.get(marker.state, "?"), (0, 0.16), 1.3, SOOT)


def _strike(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    radius, red = size[0] / 2, (240, 72, 60)
    sketch.fill(stripes(shapely.Point(0, 0).buffer(radius), 0.7, 0.16, lean=1), red, 0.3)
    sketch.arcs(radius, 0.12, 12, 0.7, red)
    sketch.bars([(-0.6, 0), (0, -0.6)], [(0.6, 0), (0, 0.6)], 0.12, red)
    sketch.fill(rounded(rectangle((0, -radius), 3.4, 1.1), 0.4), SOOT)
    sketch.words(marker.state.capitalize(), (0, -radius), 0.75, CHALK)


def _contamination(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    radius, yellow = size[0] / 2, (226, 214, 40)
    sketch.disc((0, 0), radius, yellow, 0.3)
    hatching = stripes(shapely.Point(0, 0).buffer(radius), 0.4, 0.07, lean=1)
    sketch.fill(hatching, tone(yellow, -0.5), 0.55)
    sketch.arcs(radius, 0.12, 1, 1, yellow)
    sketch.arcs(radius, 0.12, 16, 0.5, SOOT)
    # On the rim, where the stands that it fell on do not cover it.
    sign = sketch.turned((0, -radius), 0, min(0.8, radius / 2))
    pennant = shapely.Polygon([(-1.3, -0.6), (1.3, -0.6), (0, 0.9)])
    sign.fill(pennant.buffer(0.1), SOOT)
    sign.fill(pennant, yellow)
    sign.words("GAS", (0, -0.24), 0.62, SOOT)


def _mapped_objective(sketch: Sketch, marker: Marker, size: tuple[float, float]) -> None:
    """Ringed in grease pencil, since the table's pale colours are lost on paper."""
    radius = size[0] / 2
    colour = PENCIL if marker.side is None else tone(theme.SIDES[marker.side], -0.25)
    sketch.disc((0, 0), radius, colour, 0.07)
    dashes = {None: (min(max(round(radius * 14), 10), 36), 0.55), 0: (1, 1.0), 1: (8, 0.8)}[
        marker.side
    ]
    sketch.arcs(radius, 0.1, *dashes, colour)


PAINTERS: dict[str, Painter] = {
    "contamination": _contamination,
    "door": _door,
    "ied": _hidden,
    "planned": _hidden,
    "strike": _strike,
    "wreck": _wreck,
    "loot": _loot,
    "objective": _objective,
    "smoke": _smoke,
    "terminal": _terminal,
}
_ON_A_MAP: dict[str, Painter] = {"objective": _mapped_objective}


def paint_marker(marker: Marker, inch: float, on_a_map: bool = False) -> Painting:
    sketch, size = _placed(marker.shape, inch)
    (PAINTERS | _ON_A_MAP if on_a_map else PAINTERS).get(marker.kind, _device)(sketch, marker, size)
    return Painting(sketch.strokes)


def _placed(shape: Cylinder | Piece, inch: float) -> tuple[Sketch, tuple[float, float]]:
    if isinstance(shape, Cylinder):
        across = 2 * shape.radius / inch
        return Sketch((shape.x / inch, shape.y / inch)), (across, across)
    footprint = in_inches(shape, inch).shape
    sketch = lengthwise(footprint)
    _, _, right, bottom = sketch.local(footprint).bounds
    return sketch, (2 * right, 2 * bottom)
