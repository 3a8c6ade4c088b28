"""The dice tray: an event's dice tumble, land as they were drawn, and sort themselves."""

import math
import zlib
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.engine.dice import Throw
from game.engine.events import Event
from game.rules.common.display import counted
from game.rules.common.setup import Setup
from game.rules.common.throws import HITTING, SAVING, succeeds, together
from game.table.shapes import Point
from game.ui import settings, theme
from game.ui.art import die_faces
from game.ui.canvas import Canvas
from game.ui.play import dice, emblems
from game.ui.play.playback import LANDED
from game.ui.play.tumble import STEPS, tumble

SORTED = 0.56
"""How far through an event its dice are in their heaps."""
HEIGHT = 72
_FELT, _RIM = (24, 44, 40), (104, 78, 52)
_DEPTH = 2.5
_PITCH = 1 + dice.GAP
_LEAST_HEAP = 2.1
"""In dice: room for a heap's name."""
_BESIDE = (
    ("midbottom", "midtop"),
    ("midtop", "midbottom"),
    ("midleft", "midright"),
    ("midright", "midleft"),
    ("bottomleft", "topleft"),
    ("bottomright", "topright"),
    ("topleft", "bottomleft"),
    ("topright", "bottomright"),
)
"""Ways to lay one box against another: a point of the one, on a point of the other."""


class Fight(NamedTuple):
    """What a tray must not hide, in points."""

    units: Sequence[FRect]
    line: tuple[Vector2, Vector2]


class Heap(NamedTuple):
    name: str
    dice: tuple[tuple[Throw, int], ...]
    """Each with its face."""

    @property
    def width(self) -> float:
        return max(len(self.dice) * _PITCH, _LEAST_HEAP if self.name else 0) + 0.4


class Shown(NamedTuple):
    """A die at one instant. Lengths are in dice, from the tray's top left corner."""

    throw: Throw
    face: int
    at: Vector2
    angle: float
    landed: bool


def heaps(throws: Sequence[Throw]) -> list[Heap]:
    """Hits, saves and misses; or, where dice don't hit or save, a heap for each throw."""
    if not all(throw.purpose in (*HITTING, SAVING) for throw in throws):
        return [Heap("", tuple((throw, face) for face in throw.faces)) for throw in throws]
    every = [(throw, face) for throw in throws for face in throw.faces]
    good = [each for each in every if succeeds(*each)]
    hits = tuple(each for each in good if each[0].purpose != SAVING)
    saves = tuple(each for each in good if each[0].purpose == SAVING)
    misses = tuple(each for each in every if not succeeds(*each))
    found = [
        Heap(counted(_worth(hits), "hit"), hits),
        Heap(counted(_worth(saves), "save"), saves),
        Heap(counted(len(misses), "miss", "misses"), misses),
    ]
    return [heap for heap in found if heap.dice]


def _worth(heap: Sequence[tuple[Throw, int]]) -> int:
    faces = (die_faces.face_of(*each) for each in heap)
    worths = [face.number if face.style == "bursts" else 1 for face in faces]
    return together(heap[0][0].purpose, worths) if heap else 0


def shown(event: Event, width: float, progress: float, quick: bool) -> list[Shown]:
    """A quick roll spins in its place. Either way the faces are the event's, once they land."""
    places, x = [], 0.2
    for heap in heaps(event.throws):
        left = x + (heap.width - (len(heap.dice) - 1) * _PITCH) / 2
        places += [(*die, Vector2(left + n * _PITCH, 0.9)) for n, die in enumerate(heap.dice)]
        x += heap.width
    if settings.current.reduced_motion or progress >= (LANDED / 2 if quick else SORTED):
        return [Shown(throw, face, at, 0, True) for throw, face, at in places]
    if quick:
        spin = 1 - progress / (LANDED / 2)
        return [Shown(throw, face, at, spin**2 * 2, False) for throw, face, at in places]
    seed = zlib.crc32(f"{event.text}{event.path}".encode(errors="replace"))
    step = min(int(progress / LANDED * STEPS), STEPS - 1)
    share = max(progress - LANDED, 0) / (SORTED - LANDED)
    share *= share * (3 - 2 * share)
    poses = tumble(len(places), width, _DEPTH, seed)[step]
    return [
        Shown(
            throw,
            (face - 1 + pose.flips * (n % 2 * 2 - 1)) % len(throw.die) + 1,
            Vector2(pose.x, pose.y).lerp(at, share),
            math.remainder(pose.angle, math.tau) * (1 - share),
            progress >= LANDED,
        )
        for n, ((throw, face, at), pose) in enumerate(zip(places, poses, strict=True))
    ]


def measure(canvas: Canvas, event: Event, room: FRect) -> tuple[float, float]:
    """The width of an event's tray, and of each die in it."""
    row = sum(heap.width for heap in heaps(event.throws)) + 0.4
    words = canvas.width_of(event.detail, 15, "SemiBold") + 16 if event.detail else 0
    size = max(min((HEIGHT - 8) / _DEPTH, (room.width - words - 8) / row), 4)
    return row * size + words + 8, size


def place(size: Point, near: Vector2, room: FRect, fight: Fight, others: Sequence[FRect]) -> FRect:
    """Where a box hides none of a fight, and few of the other units, and is not far off."""
    around = fight.units[0].unionall(fight.units[1:])
    tries = [FRect((0, 0), size).move_to(center=near)]
    for box in (*fight.units, around):
        for gap in (6, 50):
            edge = box.inflate(2 * gap, 2 * gap)
            tries += [tries[0].move_to(**{own: getattr(edge, its)}) for own, its in _BESIDE]

    def cost(box: FRect) -> tuple[int, float]:
        hidden = len(box.collidelistall(others)) + 5 * bool(box.clipline(*fight.line))
        return len(box.collidelistall(fight.units)), 60 * hidden + near.distance_to(box.center)

    return min((box.clamp(room) for box in tries), key=cost)


def draw(
    canvas: Canvas,
    event: Event,
    setup: Setup,
    centre: Point,
    room: FRect,
    progress: float,
    quick: bool,
) -> None:
    found, sides = heaps(event.throws), list(setup.sides)
    width, size = measure(canvas, event, room)
    box = FRect(0, 0, width, HEIGHT).move_to(center=centre).clamp(room)
    felt = box.inflate(-8, -8)
    canvas.fill(box, _RIM, 11)
    canvas.fill(felt, _FELT, 8)
    for die in shown(event, felt.width / size, progress, quick):
        lit = not die.landed or succeeds(die.throw, die.face)
        colour = dice.colour_of(die.throw, sides) if lit else dice.DULL
        image = die_faces.picture(die_faces.face_of(die.throw, die.face), colour, canvas.px(size))
        if die.angle:
            image = pygame.transform.rotozoom(image, -math.degrees(die.angle), 1)
        at = (felt.topleft + die.at * size) * canvas.scale
        canvas.surface.blit(image, image.get_rect(center=at))
    if settings.current.reduced_motion or progress >= (LANDED / 2 if quick else SORTED):
        x = felt.left + 0.2 * size
        for heap in found:
            under = (x + heap.width * size / 2, felt.bottom - 14)
            if heap.name:
                canvas.text(heap.name, under, 12, theme.TEXT, anchor="center")
            elif heap.dice:
                emblems.draw(canvas, setup, heap.dice[0][0].side, under, 14)
            x += heap.width * size
        ink = theme.BAD if event.amount > 0 else theme.TEXT
        canvas.text(event.detail, (x + 6, felt.centery), 15, ink, "SemiBold")
