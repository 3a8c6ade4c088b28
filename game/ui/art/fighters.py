"""A fighter or a vehicle from above, on its round base. It is drawn with the base's radius as 1."""

import math
import zlib
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.rules.common.display import Figure
from game.ui import theme
from game.ui.art import badges, troops, vehicles
from game.ui.art.palette import NAMED, SHADOW, SOOT, tone
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Painting, pixels_of
from game.ui.art.weapons import FROM_AFAR, OUTLINES
from game.ui.pixels import painted_once
from game.ui.theme import Colour

_SKIN: Colour = (226, 178, 138)
_BASE: Colour = (30, 32, 38)
_DETAILED_FROM = 22
"""A base's radius in pixels."""
_SPENT = (140, 140, 148)


class Livery(NamedTuple):
    coat: Colour
    trim: Colour
    head: Callable[[Sketch, "Livery"], None]
    """Drawn facing along x, in a circle of radius 1."""


def _helmet(sketch: Sketch, livery: Livery) -> None:
    sketch.oval((0.42, 0), (0.74, 0.74), livery.trim)
    sketch.dome((-0.08, 0), 0.94, tone(livery.coat, 0.55))


def _hard_hat(sketch: Sketch, livery: Livery) -> None:
    sketch.oval((0.3, 0), (0.95, 0.8), tone(livery.trim, -0.25))
    sketch.dome((-0.05, 0), 0.9, livery.trim)
    sketch.disc((0.85, 0), 0.28, (255, 255, 240))


def _hood(sketch: Sketch, livery: Livery) -> None:
    sketch.polygon([(-1.7, 0), (-0.3, -0.92), (-0.3, 0.92)], tone(livery.coat, 0.15))
    sketch.dome((0, 0), 0.98, tone(livery.coat, 0.45))
    sketch.discs([(0.76, -0.32), (0.76, 0.32)], 0.22, livery.trim)


def _crest(sketch: Sketch, livery: Livery) -> None:
    sketch.dome((0, 0), 0.98, _SKIN)
    sketch.oval((-0.12, 0), (1.12, 0.3), livery.trim)


def _bandana(sketch: Sketch, livery: Livery) -> None:
    sketch.disc((0.2, 0), 0.88, _SKIN)
    sketch.polygon([(-0.6, 0), (-1.7, -0.5), (-1.4, 0), (-1.7, 0.5)], livery.trim)
    sketch.dome((-0.14, 0), 0.9, livery.trim)


def _army_helmet(sketch: Sketch, livery: Livery) -> None:
    troops.helmet(sketch, livery.trim)


def _turban(sketch: Sketch, livery: Livery) -> None:
    troops.turban(sketch, livery.trim)


LIVERIES: dict[str, Livery] = {
    "earth_force": Livery((104, 140, 176), (140, 226, 255), _helmet),
    "wraiths": Livery((118, 104, 164), (130, 255, 214), _hood),
    "honos": Livery((214, 134, 54), (250, 214, 76), _hard_hat),
    "raiders": Livery((164, 112, 72), (232, 62, 48), _crest),
    "red_claw": Livery((172, 52, 58), (238, 224, 200), _bandana),
    "unity": Livery((214, 220, 224), (214, 96, 240), _helmet),
    "usmc": Livery((196, 172, 124), (214, 192, 146), _army_helmet),
    "taliban": Livery((122, 104, 88), (232, 228, 214), _turban),
    "british": Livery((112, 124, 72), (126, 140, 82), _army_helmet),
    "east_german": Livery((142, 142, 112), (140, 150, 134), _army_helmet),
    "bundeswehr": Livery((98, 116, 76), (118, 132, 88), _army_helmet),
    "russian": Livery((126, 142, 84), (138, 156, 96), _army_helmet),
}


class Look(NamedTuple):
    """All of a figure that shows in its sprite."""

    side: int
    facing: int
    weapon: str
    faction: str | None
    leader: bool
    health: int
    full_health: int
    spent: bool
    badges: tuple[str, ...]
    form: str = "fighter"
    aim: int = 0
    chits: tuple[str, ...] = ()

    @classmethod
    def of(cls, figure: Figure) -> "Look":
        """Of a team, the man at its centre, who bears its signs."""
        facing, aim = (round(turn / 5) * 5 % 360 for turn in (figure.facing, figure.aim or 0))
        weapon = figure.members[0].weapon if figure.members else figure.weapon
        health = (figure.health, figure.full_health) if figure.form == "fighter" else (0, 0)
        state = (*health, figure.spent, figure.badges, figure.form)
        aim = facing if figure.aim is None else aim
        return cls(
            figure.side, facing, weapon, figure.faction, figure.leader, *state, aim, figure.chits
        )

    def bare(self) -> "Look":
        """Without the signs of its state."""
        return self._replace(health=0, full_health=0, spent=False, badges=(), chits=())

    def comrade(self, weapon: str) -> "Look":
        return self._replace(weapon=weapon, leader=False, badges=(), chits=())


class Sprite(NamedTuple):
    surface: pygame.Surface
    corner: tuple[int, int]
    """From the centre of the base."""


def side_ring(sketch: Sketch, side: int, width: float = 0.17) -> None:
    """The first side's ring is whole and the second's is broken, so colour is not needed."""
    if side == 0:
        sketch.arcs(0.97, width, 1, 1, theme.SIDES[0])
    else:
        sketch.arcs(0.97, width * 1.1, 8, 0.68, tone(theme.SIDES[1], 0.12), 0.5)


def sprite(look: Look, radius: float, signs: bool = True) -> Sprite:
    """On a base of `radius` pixels, with or without the signs of its state."""
    return _sprite(look, max(round(radius * 2) / 2, 1), signs)


@painted_once
def _sprite(look: Look, radius: float, signs: bool) -> Sprite:
    body, over = (
        _painted(look.bare(), radius),
        Painting(_signs(look, radius).strokes if signs else []),
    )
    box = body.surface.get_rect(topleft=body.corner)
    area = box.union(pixels_of(over.bounds, radius))
    surface = pygame.Surface(area.size, pygame.SRCALPHA)
    surface.blit(body.surface, box.move(-area.x, -area.y))
    if look.spent and signs:
        surface.fill(_SPENT, special_flags=pygame.BLEND_RGB_MULT)
    surface.blit(over.render(area, radius, _samples(radius)))
    return Sprite(surface, area.topleft)


@painted_once
def _painted(look: Look, radius: float) -> Sprite:
    """Kept apart from its signs, which change more often than its pose."""
    body = _posed(look, radius < _DETAILED_FROM)
    area = pixels_of(body.bounds, radius)
    return Sprite(body.render(area, radius, _samples(radius)), area.topleft)


def _samples(radius: float) -> int:
    return 4 if radius < 16 else 3 if radius < 32 else 2


def _livery(look: Look) -> Livery:
    if look.faction is None and look.form == "team":
        return Livery(troops.DRAB, tone(troops.DRAB, 0.2), _army_helmet)
    if look.faction is None:
        return Livery((128, 134, 120), theme.SIDES[look.side], _bandana)
    coat = list(NAMED.values())[zlib.crc32(look.faction.encode(errors="replace")) % len(NAMED)]
    return LIVERIES.get(look.faction, Livery(coat, theme.SIDES[look.side], _helmet))


@lru_cache(maxsize=128)
def _posed(look: Look, far: bool) -> Painting:
    base = Sketch()
    if look.form == "vehicle":
        base.disc((0, 0), 1, (16, 17, 20), 0.6)
        base.arcs(1, 0.18, 1, 1, (16, 17, 20))
        side_ring(base, look.side, 0.13)
        paint = troops.VEHICLE_PAINT.get(look.faction or "", troops.DRAB)
        vehicles.paint(base.turned((0, 0), 0, 0.98), look.weapon, paint, look.facing, look.aim)
        return Painting(base.strokes)
    base.discs([base.downsun(0.16)], 1.04, SHADOW, 0.22)
    base.discs([base.downsun(0.09)], 1.02, SHADOW, 0.35)
    base.disc((0, 0), 1, (16, 17, 20))
    base.disc((0, 0), 0.74, theme.mix(_BASE, theme.SIDES[look.side], 0.08))
    side_ring(base, look.side, 0.17 if look.form == "fighter" else 0.22)
    _body(base.turned((0, 0), math.radians(look.facing - 90), 0.96), look, far)
    return Painting(base.strokes)


def _body(sketch: Sketch, look: Look, far: bool) -> None:
    livery, held = _livery(look), OUTLINES.get(look.weapon, OUTLINES["rifle"])
    coat, hands = tone(livery.coat, 0.1), [held.left_hand, held.right_hand]
    shoulders = [(-0.06, -0.42), (-0.14, 0.42)]
    elbows = [(0.3, -0.4), (0.08, 0.56)]
    if look.leader and look.form == "fighter":
        cape = [(-0.1, -0.5), (-0.62, -0.44), (-0.78, 0), (-0.66, 0.44), (-0.14, 0.5)]
        sketch.polygon(cape, tone(theme.ACCENT, -0.22))
    for grow, paint in ((0.045, SOOT), (0, tone(coat, -0.18))):
        sketch.box((-0.56 - grow, -0.24 - grow), (-0.2, 0.24 + grow), tone(paint, -0.2))
        sketch.bars([*shoulders, *elbows], [*elbows, *hands], 0.2 + 2 * grow, paint)
        sketch.discs(elbows, 0.1 + grow, paint)
        sketch.oval((-0.1, 0), (0.3 + grow, 0.52 + grow), paint)
        sketch.discs(shoulders, 0.21 + grow, paint)
    sketch.oval(sketch.downsun(-0.03, (-0.1, 0)), (0.25, 0.46), coat)
    for shoulder in shoulders:
        sketch.dome(shoulder, 0.21, tone(coat, 0.1), 3)
    sketch.discs(hands, 0.135, SOOT)
    sketch.discs(hands, 0.1, _SKIN)
    (FROM_AFAR.get(look.weapon, held.paint) if far else held.paint)(sketch)
    sketch.disc(sketch.downsun(0.03, (-0.03, 0)), 0.33, SOOT)
    livery.head(sketch.turned((-0.03, 0), 0, 0.29), livery)


def _signs(look: Look, radius: float) -> Sketch:
    # They grow more slowly than the figure: legible from afar, and modest close to.
    sketch, size = Sketch(), min((22 / radius) ** 0.4, 1.25)
    if look.form != "fighter":
        size = 0.62 * size if look.form == "vehicle" else 1.3 * size
    for n, colour in enumerate(look.chits):
        x = (n - (len(look.chits) - 1) / 2) * 0.66 * size
        badges.chit(sketch.turned((x, 0.9 + 0.3 * size), 0, 0.35 * size), colour)
    if look.full_health > 0:
        pips = sketch.turned((0, 1 + 0.14 * size), 0, 0.16 * size)
        badges.pips(pips, look.health, look.full_health)
    if look.leader:
        badges.star(sketch.turned((-0.78, -0.78), 0, 0.33 * size))
    for n, name in enumerate(look.badges):
        turn = n * 0.75 * size - 0.85
        badges.badge(
            sketch.turned((1.1 * math.cos(turn), 1.1 * math.sin(turn)), 0, 0.36 * size), name
        )
    return sketch
