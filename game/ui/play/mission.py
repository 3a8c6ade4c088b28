"""The mission on screen: each side's goals and score, as a card and in full."""

from typing import Any

from pygame import FRect

from game.rules.common import victory
from game.rules.common.battle import Battle
from game.table.shapes import Point
from game.ui import theme
from game.ui.canvas import Canvas, split
from game.ui.play import emblems
from game.ui.play.keeping import kept_of_battle
from game.ui.screens.dialog import Dialog
from game.ui.window import Window

_score_sheet = kept_of_battle(8)(victory.score_sheet)
score = kept_of_battle(8)(victory.score)


def side_colour(battle: Battle[Any], side: str | None) -> theme.Colour:
    return theme.SIDES[battle.sides.index(side)] if side else theme.TEXT


def draw_side_name(
    canvas: Canvas, at: Point, battle: Battle[Any], side: str, size: float, room: float
) -> None:
    (x, y), name = at, battle.setup.side_name(side)
    emblems.draw(canvas, battle.setup, side, (x + 7, y), 14)
    canvas.text(name, (x + 20, y), size, side_colour(battle, side), "Bold", room=room - 20)


def draw_goals(
    canvas: Canvas, box: FRect, battle: Battle[Any], side: str, *, scored: bool = True
) -> float:
    """As many of a side's goals as fit. Returns the y below them."""
    y = box.top
    for line in _score_sheet(battle, side):
        words = f"{line.goal}: {line.worth}"
        height = len(canvas.wrap(words, 13, box.width - 30)) * 19 + 3
        if y + height > box.bottom + 4:
            canvas.text("…", (box.left, y + 2), 13, theme.QUIET)
            break
        canvas.paragraph(words, FRect(box.left, y, box.width - 30, height), 13, theme.TEXT)
        if scored and line.points is not None:
            at = (box.right, y + 9.5)
            canvas.text(str(line.points), at, 13, weight="SemiBold", anchor="midright")
        y += height
    return y


def draw_scores(canvas: Canvas, box: FRect, battle: Battle[Any], side: str) -> float:
    """A side's name and total, over its goals."""
    draw_side_name(canvas, (box.left, box.top + 12), battle, side, 16, box.width - 40)
    total, colour = str(score(battle, side)), side_colour(battle, side)
    canvas.text(total, (box.right, box.top + 12), 18, colour, "Bold", anchor="midright")
    return draw_goals(
        canvas, FRect(box.left, box.top + 28, box.width, box.height - 28), battle, side
    )


def draw_card(canvas: Canvas, box: FRect, battle: Battle[Any]) -> None:
    room = canvas.card(box, "Objectives and score")
    top = room.top + 2
    for n, side in enumerate(battle.sides):
        share = (room.bottom - top) / (2 - n)
        top = draw_scores(canvas, FRect(room.left, top, room.width, share), battle, side) + 12


class Briefing(Dialog):
    def __init__(self, window: Window, battle: Battle[Any]) -> None:
        super().__init__(window)
        self.battle = battle

    def draw(self, canvas: Canvas) -> None:
        setup = self.battle.setup
        room = self.frame(canvas, setup.scenario.name, (940, 660), [self.closing("Back")])
        top = canvas.paragraph(setup.scenario.briefing, room.move_to(height=176), 15) + 14
        columns = split(FRect(room.left, top, room.width, room.bottom - top - 24), 2, 16)
        for side, column in zip(setup.scenario.sides, columns, strict=True):
            canvas.fill(column, theme.CARD, 10)
            inside = column.inflate(-28, -24)
            below = draw_scores(canvas, inside, self.battle, side.id) + 8
            canvas.paragraph(
                side.briefing, FRect(inside.left, below, inside.width, inside.bottom - below), 13
            )
        canvas.text(victory.ending(setup), (room.left, room.bottom - 4), 13, theme.QUIET)
