"""The signs of a printed map. They differ in shape and shade, so that they read in greyscale."""

import math

import shapely

from game.rules.common.setup import Setup
from game.table.shapes import Point
from game.ui.art.patterns import stripes
from game.ui.printing import typeface
from game.ui.printing.marks import GREY, INK, SIDE_INKS, WHITE, Mark, Shape, circle, words
from game.ui.theme import Colour, mix

OBJECTIVE: Colour = (112, 44, 140)
DEVICE: Colour = (250, 204, 84)
CLOUDS = ("smoke", "contamination", "strike")
"""The kinds of marker that cover an area."""
_TINTS: dict[Colour, tuple[str, ...]] = {
    (168, 204, 150): ("woods", "orchard"),
    (104, 152, 96): ("hedge",),
    (164, 206, 236): ("water", "river"),
    (232, 212, 170): ("hill", "ridge"),
    (240, 234, 178): ("field",),
    (222, 200, 178): ("ploughland", "ditch", "track"),
    (222, 218, 210): ("road", "rails"),
    (240, 239, 234): ("floor", "yard", "paint"),
    (214, 168, 150): ("building", "town"),
    (92, 94, 104): ("wall", "pillar"),
    (206, 170, 118): ("crate", "barrels", "counter", "bridge", "fence"),
    (150, 178, 196): ("container", "car", "tank", "machine", "pipe"),
    (196, 190, 220): ("gantry", "platform"),
    (176, 170, 136): ("fortification", "bunker"),
    (246, 220, 120): ("ladder", "stairs", "hazard"),
    (240, 150, 70): ("door",),
}
_TINT_OF = {kind: tint for tint, kinds in _TINTS.items() for kind in kinds}


def rings_of(shape: shapely.Geometry) -> list[list[Point]]:
    rings = shapely.get_rings(shapely.get_parts(shape))
    return [[(x, y) for x, y in ring.coords[:-1]] for ring in rings]


def terrain(setup: Setup, kind: str, shape: shapely.Polygon, overhead: bool = False) -> list[Mark]:
    """What is solid has a heavy edge, and what only blocks sight is hatched."""
    rules, tint = setup.numbers.terrain[kind], _TINT_OF.get(kind, (186, 188, 194))
    rings, edge = rings_of(shape), mix(tint, INK, 0.45)
    if overhead:
        return [Shape(rings, tint, alpha=0.55), Shape(rings, None, INK, 0.6, dash=2)]
    if rules.solid and not (rules.ground or rules.sloped):
        return [Shape(rings, tint, INK, 0.8)]
    marks: list[Mark] = [Shape(rings, tint, edge, 0.4)]
    if rules.opaque and not (rules.ground or rules.sloped):
        pitch = max(4, shape.length / 300)
        marks.append(Shape(rings_of(stripes(shape, pitch, pitch / 12, lean=1)), edge))
    return marks


def zone(ring: list[Point], side: int) -> list[Mark]:
    dash = (5, 2)[side]
    return [
        Shape([ring], SIDE_INKS[side], alpha=0.1),
        Shape([ring], None, WHITE, 2.2, alpha=0.7),
        Shape([ring], None, SIDE_INKS[side], 1.2, dash),
    ]


def unit(code: str, at: Point, radius: float, side: int, facing: float | None = None) -> list[Mark]:
    """The first side's are dark, and the second's are light."""
    face, ink = ((SIDE_INKS[0], WHITE), (WHITE, SIDE_INKS[1]))[side]
    marks: list[Mark] = []
    if facing is not None:
        corners = ((facing - 32, radius), (facing, radius + 3), (facing + 32, radius))
        nose = [
            (at[0] + far * math.sin(math.radians(to)), at[1] - far * math.cos(math.radians(to)))
            for to, far in corners
        ]
        marks.append(Shape([nose], SIDE_INKS[side], WHITE, 0.3))
    size = min(radius * 1.1, 9, 1.7 * radius / typeface.width(code, 1, "Bold") if code else 9)
    marks.append(Shape([circle(at, radius)], face, ink, 0.7))
    return [*marks, words(code, at, size, ink, "Bold", "centre")]


def token(letter: str, at: Point, radius: float, face: Colour = OBJECTIVE) -> list[Mark]:
    ink = WHITE if face == OBJECTIVE else INK
    diamond = Shape([circle(at, radius, 4)], face, ink, 0.6)
    return [
        diamond,
        words(letter, at, radius * (1 if len(letter) < 2 else 0.7), ink, "Bold", "centre"),
    ]


def reach(at: Point, radius: float, colour: Colour = GREY) -> list[Mark]:
    """The ground that an objective or a cloud covers."""
    ring = [circle(at, radius)]
    return [
        Shape(ring, WHITE, alpha=0.2),
        Shape(ring, None, WHITE, 1.8, alpha=0.7),
        Shape(ring, None, colour, 0.9, 2.5),
    ]
