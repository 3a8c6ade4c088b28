"""A plan yet to be accepted, drawn on the table: who fires at whom, and what falls where."""

from typing import Any

from pygame import Vector2

from game.rules.common.battle import Battle
from game.rules.common.display import Arrow
from game.ui import theme
from game.ui.play.keeping import kept_of_battle
from game.ui.play.pen import Pen

HEAD = 9
"""The length of an arrowhead, in points."""


@kept_of_battle(2)
def arrows(battle: Battle[Any], side: str) -> list[Arrow]:
    return list(battle.arrows(side))


def draw_lines(pen: Pen, battle: Battle[Any], side: str) -> None:
    colour = theme.mix(theme.SIDES[battle.sides.index(side)], theme.INK, 0.25)
    for arrow in arrows(battle, side):
        if arrow.start and arrow.start[:2] != arrow.end[:2]:
            start, end = Vector2(arrow.start[:2]), Vector2(arrow.end[:2])
            tip = end.move_towards(start, arrow.radius)
            back = (start - end).normalize() * HEAD * pen.canvas.scale / pen.camera.scale
            pen.line([tuple(start), tuple(tip)], colour, 1.5)
            head = (tip + back.rotate(-22), tip, tip + back.rotate(22))
            pen.line([tuple(each) for each in head], colour, 2)


def draw_marks(pen: Pen, battle: Battle[Any], side: str) -> None:
    for arrow in arrows(battle, side):
        if arrow.start is None:
            pen.ring(arrow.end, arrow.radius, theme.ACCENT, 2.5)
            pen.label(arrow.label, arrow.end, theme.ACCENT, 10 - pen.beside(arrow.radius), 11)
