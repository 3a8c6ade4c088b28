"""Dice as they landed: lit where they succeeded."""

from collections.abc import Sequence

from game.engine.dice import Throw
from game.rules.common.setup import Setup
from game.rules.common.throws import HITTING, SAVING, succeeds
from game.table.shapes import Point
from game.ui import theme
from game.ui.art import die_faces
from game.ui.canvas import Canvas
from game.ui.play import emblems
from game.ui.theme import Colour

DULL: Colour = (122, 129, 143)
GAP = 0.16
_EMBLEM = 0.8
"""In dice: the room for one."""


def colour_of(throw: Throw, sides: Sequence[str]) -> Colour:
    """Of its dice while they roll, and of those that succeed."""
    if throw.purpose in HITTING:
        return theme.ACCENT
    side = theme.SIDES[sides.index(throw.side)]
    return {SAVING: theme.GOOD, "fall": theme.BAD}.get(throw.purpose, side)


def is_contest(throws: Sequence[Throw]) -> bool:
    """Whether both sides throw, and only an emblem can say whose dice are whose."""
    return len({t.side for t in throws if t.purpose not in (*HITTING, SAVING)}) > 1


def width_of(throws: Sequence[Throw], size: float) -> float:
    dice = sum(len(throw.faces) for throw in throws)
    marks = _EMBLEM * len(throws) * is_contest(throws)
    return (dice * (1 + GAP) - GAP + len(throws) - 1 + marks) * size


def draw(canvas: Canvas, throws: Sequence[Throw], at: Point, size: float, setup: Setup) -> None:
    """A row of dice from a point rightward, one throw against the next."""
    (x, y), sides = at, list(setup.sides)
    for n, throw in enumerate(throws):
        if n:
            canvas.text(
                "v", (x + size * (1 - GAP) / 2, y), size * 0.6, theme.QUIET, anchor="center"
            )
            x += size
        if is_contest(throws):
            emblems.draw(canvas, setup, throw.side, (x + size * 0.32, y), size * 0.64)
            x += size * _EMBLEM
        for face in throw.faces:
            colour = colour_of(throw, sides) if succeeds(throw, face) else DULL
            image = die_faces.picture(die_faces.face_of(throw, face), colour, canvas.px(size))
            canvas.surface.blit(image, image.get_rect(midleft=(canvas.px(x), canvas.px(y))))
            x += size * (1 + GAP)
