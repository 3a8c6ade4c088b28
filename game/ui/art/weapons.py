"""What a fighter holds, by its `outline`. The fighter faces along x, on a base of radius 1."""

from collections.abc import Callable
from typing import NamedTuple

from game.table.shapes import Point
from game.ui.art.palette import SAFETY, SOOT, WOOD, tone
from game.ui.art.sketch import Sketch
from game.ui.art.troops import DRAB, air_panel, radio, red_cross
from game.ui.theme import Colour

_METAL: Colour = (222, 228, 236)
_GUN: Colour = (150, 158, 170)
_EDGE = 0.045


class Outline(NamedTuple):
    paint: Callable[[Sketch], None]
    left_hand: Point
    right_hand: Point


def _parts(sketch: Sketch, y: float, *parts: tuple[float, float, float, Colour]) -> None:
    """Boxes along a line, each from, to and how thick, with one dark edge round them all."""
    for start, end, thick, _ in parts:
        sketch.bar((start - _EDGE, y), (end + _EDGE, y), thick + 2 * _EDGE, SOOT)
    for start, end, thick, colour in parts:
        sketch.bar((start, y), (end, y), thick, colour)


def _edged(sketch: Sketch, ring: list[Point], colour: Colour) -> None:
    sketch.bars(ring, [*ring[1:], ring[0]], 2 * _EDGE, SOOT)
    sketch.polygon(ring, colour)


def _pistol(sketch: Sketch) -> None:
    _parts(sketch, 0.16, (0.62, 1.0, 0.13, _METAL), (0.62, 0.72, 0.13, _GUN))


def _smg(sketch: Sketch) -> None:
    _edged(sketch, [(0.58, 0.2), (0.7, 0.2), (0.72, 0.56), (0.6, 0.56)], _GUN)
    _parts(sketch, 0.22, (0.8, 1.04, 0.08, _METAL), (0.3, 0.84, 0.19, _METAL))


def _rifle(sketch: Sketch) -> None:
    _edged(sketch, [(0.46, 0.26), (0.6, 0.26), (0.68, 0.52), (0.55, 0.56)], _GUN)
    stock, body, barrel = (
        (0.0, 0.3, 0.13, _GUN),
        (0.26, 0.92, 0.16, _METAL),
        (0.9, 1.26, 0.07, _METAL),
    )
    _parts(sketch, 0.26, stock, body, barrel, (0.4, 0.78, 0.05, SOOT))


def _shotgun(sketch: Sketch) -> None:
    stock, barrels = (0.0, 0.46, 0.17, WOOD), (0.42, 1.14, 0.21, _METAL)
    _parts(sketch, 0.26, stock, (0.64, 0.88, 0.3, WOOD), barrels, (0.5, 1.14, 0.035, SOOT))


def _long(sketch: Sketch) -> None:
    stock, barrel, brake = (
        (-0.05, 0.8, 0.14, _GUN),
        (0.8, 1.5, 0.06, _METAL),
        (1.42, 1.56, 0.12, _METAL),
    )
    scope, lens = (0.36, 0.72, 0.17, SOOT), (0.68, 0.76, 0.17, (130, 220, 255))
    _parts(sketch, 0.26, stock, barrel, brake, scope, lens)


def _heavy(sketch: Sketch) -> None:
    _edged(sketch, [(0.26, 0.4), (0.6, 0.4), (0.6, 0.76), (0.26, 0.76)], (196, 164, 72))
    body, barrels, collar = (
        (0.0, 0.78, 0.34, _GUN),
        (0.74, 1.3, 0.25, _METAL),
        (1.1, 1.19, 0.33, _GUN),
    )
    _parts(sketch, 0.32, body, barrels, collar)
    sketch.bars([(0.78, 0.275), (0.78, 0.365)], [(1.3, 0.275), (1.3, 0.365)], 0.028, SOOT)


def _blade(sketch: Sketch) -> None:
    held = sketch.turned((0.42, 0.5), -0.5)
    _edged(held, [(0.1, -0.08), (0.92, -0.08), (0.66, 0.11), (0.1, 0.09)], _METAL)
    _parts(held, 0, (-0.16, 0.1, 0.09, WOOD), (0.08, 0.14, 0.3, _GUN))


def _hammer(sketch: Sketch) -> None:
    held = sketch.turned((0.42, 0.5), -0.85)
    head, face = (0.68, 1.0, 0.58, _METAL), (0.68, 1.0, 0.2, _GUN)
    _parts(held, 0, (-0.25, 0.8, 0.09, WOOD), head, face)


def _axe(sketch: Sketch) -> None:
    held = sketch.turned((0.42, 0.5), -0.85)
    bit = [(0.66, 0), (0.5, 0.34), (0.78, 0.46), (1.06, 0.34), (0.9, 0), (0.78, -0.2)]
    _parts(held, 0, (-0.25, 0.98, 0.09, tone(WOOD, -0.1)))
    _edged(held, bit, _METAL)


def _launcher(sketch: Sketch) -> None:
    _parts(sketch, 0.36, (-0.85, 0.95, 0.2, DRAB), (-0.95, -0.75, 0.3, _GUN))
    _edged(sketch, [(0.92, 0.36), (1.1, 0.2), (1.45, 0.36), (1.1, 0.52)], tone(DRAB, 0.3))


def _legs(sketch: Sketch) -> None:
    sketch.bars([(0.85, 0.1)] * 3, [(1.35, 0.6), (1.35, -0.4), (0.3, 0.1)], 0.1, SOOT)


def _tripod(sketch: Sketch) -> None:
    _legs(sketch)
    _parts(sketch, 0.1, (0.4, 1.05, 0.26, _GUN), (1.0, 1.8, 0.11, _METAL), (1.7, 1.88, 0.2, _METAL))


def _missile(sketch: Sketch) -> None:
    _legs(sketch)
    _parts(sketch, 0.3, (0.0, 1.6, 0.3, tone(DRAB, 0.25)), (1.45, 1.62, 0.38, _GUN))
    _parts(sketch, -0.08, (0.6, 1.0, 0.26, _GUN))


def _detector(sketch: Sketch) -> None:
    _parts(sketch, 0.2, (0.3, 1.15, 0.06, _METAL))
    sketch.turned((1.25, 0.2)).arcs(0.28, 0.1, 1, 1, _METAL)


def _with_rifle(pack: Callable[[Sketch], None]) -> Outline:
    def paint(sketch: Sketch) -> None:
        _rifle(sketch)
        pack(sketch)

    return Outline(paint, (0.72, 0.13), (0.32, 0.38))


OUTLINES: dict[str, Outline] = {
    "none": Outline(lambda _: None, (0.58, -0.3), (0.5, 0.34)),
    "pistol": Outline(_pistol, (0.58, 0.06), (0.6, 0.22)),
    "smg": Outline(_smg, (0.7, 0.08), (0.36, 0.34)),
    "rifle": Outline(_rifle, (0.72, 0.13), (0.32, 0.38)),
    "shotgun": Outline(_shotgun, (0.72, 0.09), (0.32, 0.38)),
    "long": Outline(_long, (0.74, 0.14), (0.3, 0.38)),
    "heavy": Outline(_heavy, (0.66, 0.1), (0.16, 0.52)),
    "launcher": Outline(_launcher, (0.62, 0.22), (0.3, 0.5)),
    "tripod": Outline(_tripod, (0.45, -0.06), (0.45, 0.26)),
    "missile": Outline(_missile, (0.6, -0.2), (0.4, 0.2)),
    "sapper": Outline(_detector, (0.66, 0.12), (0.32, 0.3)),
    "medic": _with_rifle(red_cross),
    "observer": _with_rifle(radio),
    "jtac": _with_rifle(air_panel),
    "blade": Outline(_blade, (0.5, -0.38), (0.4, 0.52)),
    "hammer": Outline(_hammer, (0.64, 0.2), (0.42, 0.52)),
    "axe": Outline(_axe, (0.64, 0.2), (0.42, 0.52)),
}


def _far_smg(sketch: Sketch) -> None:
    _parts(sketch, 0.5, (0.62, 0.86, 0.62, _METAL))
    _parts(sketch, 0.2, (0.3, 1.14, 0.26, _METAL))


def _far_shotgun(sketch: Sketch) -> None:
    for y in (0.12, 0.42):
        _parts(sketch, y, (0.55, 1.3, 0.18, _METAL))
    _parts(sketch, 0.27, (0.05, 0.62, 0.36, tone(WOOD, 0.15)))


def _far_heavy(sketch: Sketch) -> None:
    _parts(sketch, 0.72, (0.2, 0.66, 0.4, SAFETY))
    _parts(sketch, 0.3, (0, 0.8, 0.5, _GUN), (0.8, 1.5, 0.44, _METAL))


def _far_long(sketch: Sketch) -> None:
    _parts(sketch, 0.26, (0, 1.95, 0.15, _METAL), (0.42, 0.86, 0.32, (110, 226, 255)))


FROM_AFAR: dict[str, Callable[[Sketch], None]] = {
    "pistol": lambda sketch: _parts(sketch, 0.16, (0.48, 0.9, 0.26, _METAL)),
    "smg": _far_smg,
    "rifle": lambda sketch: _parts(sketch, 0.26, (0.1, 1.42, 0.2, _METAL)),
    "shotgun": _far_shotgun,
    "long": _far_long,
    "heavy": _far_heavy,
}
"""On a small base a gun's details blur to grey, so each is one bold shape of its own."""
