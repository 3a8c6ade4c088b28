"""A stand as a NATO map symbol. It is laid out in whole pixels, to stay crisp when it is tiny."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pygame
import shapely

from game.rules.common.display import Figure
from game.table.shapes import Point
from game.ui import theme
from game.ui.art import badges
from game.ui.art.fighters import Sprite
from game.ui.art.palette import CHALK, SHADOW, tone
from game.ui.art.patterns import inset
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Painting, pixels_of
from game.ui.pixels import painted_once
from game.ui.theme import Colour

_INK: Colour = (20, 22, 30)
_EARTH: Colour = (84, 56, 30)
_LABELLED_FROM = 12
"""The radius of a base, in pixels."""
_POSTURES = ("hasty", "deliberate")
_CORNERS = ((1, -1), (1, 1), (-1, 1))
"""Where badges go. The north-west one is the chit's."""


class Frame(NamedTuple):
    """The first side's is a diamond and the second's a rectangle, so colour is not needed."""

    side: int
    radius: float

    @property
    def diamond(self) -> bool:
        return self.side == 0

    @property
    def half(self) -> tuple[int, int]:
        """From its centre to its east and south extremes."""
        # From afar it outgrows its base, until it just meets its neighbour in a line.
        size = self.radius * float(np.interp(self.radius, (7, 16), (1.26, 1)))
        shares = (1.14, 1.14) if self.diamond else (0.97, 0.68)
        return (max(round(size * shares[0]), 3), max(round(size * shares[1]), 2))

    @property
    def pen(self) -> int:
        return max(round(self.radius / 14), 1)

    @property
    def shape(self) -> shapely.Polygon:
        x, y = self.half
        if self.diamond:
            return shapely.Polygon([(x, 0), (0, y), (-x, 0), (0, -y)])
        return shapely.box(-x, -y, x, y)

    @property
    def corner(self) -> Point:
        """Where a diagonal from its centre meets its edge."""
        x, y = self.half
        return (x / 2, y / 2) if self.diamond else (x, y)

    def reach(self, east: float, south: float) -> float:
        """From its centre to its edge, in a direction."""
        x, y = abs(east) / self.half[0], abs(south) / self.half[1]
        return 1 / (x + y if self.diamond else max(x, y))


def _slash(frame: Frame) -> list[shapely.LineString]:
    x, y = frame.corner
    return [shapely.LineString([(-x, y), (x, -y)])]


def _cross(frame: Frame) -> list[shapely.LineString]:
    x, y = frame.corner
    return [*_slash(frame), shapely.LineString([(-x, -y), (x, y)])]


def _track(frame: Frame) -> list[shapely.LineString]:
    x, y = frame.half
    length, height = (x * 0.56, y * 0.27) if frame.diamond else (x * 0.66, y * 0.45)
    height = math.floor(height) + frame.pen % 2 / 2
    if frame.radius < _LABELLED_FROM:
        length, height = math.floor(length * 0.85) + 0.5, min(height, 2.5)
    axle = shapely.LineString([(height - length, 0), (length - height, 0)])
    return [axle.buffer(height).exterior]


def _chevron(frame: Frame) -> list[shapely.LineString]:
    x, y = frame.corner
    return [shapely.LineString([(-x, y), (0, frame.pen - frame.half[1]), (x, y)])]


SYMBOLS: dict[str, tuple[Callable[[Frame], list[shapely.LineString]], ...] | str] = {
    "anti_tank": (_chevron,),
    "armour": (_track,),
    "cavalry": (_slash, _track),
    "contact": "?",
    "hq": "HQ",
    "infantry": (_cross,),
    "mechanised": (_cross, _track),
    "scouts": (_slash,),
}
"""Lines, or letters."""


class Counter(NamedTuple):
    """All of a stand that shows in its sprite."""

    side: int
    symbol: str
    label: str
    facing: int
    chit: str
    spent: bool
    badges: tuple[str, ...]

    @classmethod
    def of(cls, figure: Figure) -> "Counter":
        facing, chit = round(figure.facing / 15) * 15 % 360, figure.damage_chit
        return cls(
            figure.side, figure.weapon, figure.label, facing, chit, figure.spent, figure.badges
        )


def sprite(counter: Counter, radius: float) -> Sprite:
    """On a base of `radius` pixels."""
    return _sprite(counter, max(round(radius * 2) / 2, 1))


def emblem(figure: Figure, radius: float) -> Sprite:
    """Its frame and symbol alone."""
    return _face(Frame(figure.side, radius), figure.weapon, False, False)


@painted_once
def _sprite(counter: Counter, radius: float) -> Sprite:
    """Put together from parts that many stands share, so that a new zoom is quick."""
    frame, signs = Frame(counter.side, radius), counter.badges
    parts = [_face(frame, counter.symbol, "hidden" in signs, counter.spent)]
    if counter.symbol != "contact":
        posture = next((name for name in _POSTURES if name in signs), None)
        parts.insert(0, _front(frame, counter.facing, posture))
    if counter.label and radius >= _LABELLED_FROM:
        parts.append(_label(frame, counter.label, above=130 < counter.facing < 230))
    worn = tuple(name for name in signs if name not in ("hidden", *_POSTURES))
    if worn or counter.chit:
        parts.append(_signs(frame, counter.chit, worn))
    boxes = [part.surface.get_rect(topleft=part.corner) for part in parts]
    area = boxes[0].unionall(boxes)
    surface = pygame.Surface(area.size, pygame.SRCALPHA)
    for part, box in zip(parts, boxes, strict=True):
        surface.blit(part.surface, box.move(-area.x, -area.y))
    return Sprite(surface, area.topleft)


def _rendered(sketch: Sketch, frame: Frame) -> Sprite:
    painting, samples = Painting(sketch.strokes), min(max(round(90 / frame.radius), 2), 8)
    area = pixels_of(painting.bounds, 1)
    return Sprite(painting.render(area, 1, samples), area.topleft)


@painted_once
def _face(frame: Frame, symbol: str, hidden: bool, spent: bool) -> Sprite:
    """While it is hidden it is pale, within a broken line."""
    sketch, shape, pen = Sketch(), frame.shape, frame.pen
    colour, ink = theme.SIDES[frame.side], _INK
    paint, lines = tone(colour, 0.56 if hidden else 0.16), SYMBOLS.get(symbol, ())
    if symbol == "contact":
        paint, ink = tone(colour, -0.36), CHALK
    if spent:
        paint = tone(theme.mix(paint, (140, 140, 144), 0.55), -0.24)
    sketch.turned((pen, pen)).fill(shape, SHADOW, 0.3)
    if symbol == "hq":
        x, y = frame.half
        foot = (-x + pen * 1.5, y + max(frame.radius * 0.5, 4) * (not frame.diamond))
        sketch.box((-x, 0), foot, _INK)
    sketch.fill(shape, _INK)
    if hidden and frame.radius >= _LABELLED_FROM:
        corners = shapely.get_coordinates(inset(shape, pen / 2))
        a, b = corners[:-1], corners[1:]
        for gap in (0.24, 0.64):
            sketch.bars(a + (b - a) * gap, a + (b - a) * (gap + 0.12), pen * 1.1, paint)
    sketch.fill(inset(shape, pen + 0.05), paint)
    if not isinstance(lines, str):
        for draw in lines:
            thin = draw is not _track and _track in lines and pen > 1
            for line in draw(frame):
                if draw is _track and frame.radius < _LABELLED_FROM:
                    # So small a track would be a blot if other lines ran through it.
                    sketch.fill(shapely.Polygon(line), tone(paint, 0.5))
                stroke = line.buffer(pen * (0.36 if thin else 0.47), join_style="mitre")
                sketch.fill(stroke.intersection(shape), ink)
    face = _rendered(sketch, frame)
    if isinstance(lines, str):
        size = frame.radius * (1.25 if len(lines) == 1 else 0.78)
        text = theme.lettering(lines, round(max(size, frame.radius**0.5 * 3.2)), ink, "Bold")
        text = text.subsurface(text.get_bounding_rect(64))
        face.surface.blit(text, text.get_rect(center=(-face.corner[0], -face.corner[1])))
    return face


@painted_once
def _front(frame: Frame, facing: int, posture: str | None) -> Sprite:
    """An arrowhead, and the earthwork of a defence: plain if it is hasty, and else toothed."""
    turn = math.radians(facing - 90)
    sketch, size = Sketch(angle=turn), max(frame.radius * 0.3, min(frame.radius * 0.6, 4.5))
    edge = frame.reach(math.cos(turn), math.sin(turn))
    if posture:
        bank, width = max(frame.half) + frame.pen * 3 + 1, frame.pen * 1.5
        sketch.arcs(bank, width, 1, 0.3, _EARTH)
        if posture == "deliberate":
            turns = np.radians([-48, -26, 26, 48])
            rays = np.stack([np.cos(turns), np.sin(turns)], 1)
            sketch.bars(rays * (bank - width), rays * (bank + size * 0.55), width * 1.5, _EARTH)
    tip = max(edge + size * 1.1, frame.radius + size * 0.7)
    sketch.bar((0, 0), (tip - size / 2, 0), frame.pen * 1.5, _INK)
    sketch.polygon([(tip, 0), (tip - size, -size * 0.7), (tip - size, size * 0.7)], _INK)
    return _rendered(sketch, frame)


@painted_once
def _label(frame: Frame, words: str, above: bool) -> Sprite:
    text = theme.lettering(words, round(5 + frame.radius * 0.26), CHALK, "SemiBold")
    text, pad = text.subsurface(text.get_bounding_rect()), frame.pen
    plate = pygame.Surface((text.width + 2 * pad + 2, text.height + 2 * pad), pygame.SRCALPHA)
    pygame.draw.rect(plate, _INK, plate.get_rect(), border_radius=pad + 1)
    plate.blit(text, (pad + 1, pad))
    near = round(frame.half[1] * 0.62) if frame.diamond else frame.half[1] - pad
    return Sprite(plate, (-plate.width // 2, -near - plate.height if above else near))


@painted_once
def _signs(frame: Frame, chit: str, worn: tuple[str, ...]) -> Sprite:
    sketch, size = Sketch(), round(2 + frame.radius * 0.19)
    x, y = (round(each + size * 0.6 * frame.diamond) for each in frame.corner)
    x -= 0 if frame.diamond else size // 2
    y += 0 if frame.diamond else size // 3
    if chit:
        badges.chit(sketch.turned((-x, -y), 0, size + 0.4), chit)
    for name, (east, south) in zip(worn, _CORNERS, strict=False):
        badges.badge(sketch.turned((east * x, south * y), 0, size), name)
    return _rendered(sketch, frame)
