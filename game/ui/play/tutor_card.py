"""The tutor on screen: a strip of words over the table, and a pointer to the next click."""

from functools import partial

import pygame
from pygame import FRect, Vector2

from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.play.pen import Pen
from game.ui.play.tutor import Advice, Click, Tutor

HEIGHT = 84
ARROW = ((0, 0), (-15, -19), (-6, -19), (-6, -40), (6, -40), (6, -19), (15, -19))


def draw(canvas: Canvas, strip: FRect, tutor: Tutor, advice: Advice) -> None:
    canvas.fill(strip, theme.BACKDROP)
    box = strip.inflate(-16, -10)
    canvas.fill(box, theme.mix(theme.PANEL, theme.GOOD, 0.16), 10)
    room, buttons = box.inflate(-28, -14), FRect(box.right - 150, box.top + 34, 140, 30)
    title = canvas.text(advice.title, (room.left, room.top + 9), 16, theme.GOOD, "Bold", room=600)
    words = FRect(room.left, title.bottom + 1, room.width - 150, 44)
    canvas.paragraph(advice.words, words, 14, theme.TEXT)
    learnt = f"{len(tutor.lessons) - len(tutor.to_learn)} of {len(tutor.lessons)} learnt"
    canvas.text(learnt, (buttons.centerx, room.top + 9), 12.5, theme.QUIET, anchor="center")
    first, second = split(buttons, 2, 6)
    if advice.lesson:
        skip = partial(tutor.skip, advice.lesson)
        canvas.button(
            Hotspot("Skip lesson", first, skip, tip="Leave this lesson out."), "Skip", size=13
        )
    close = Hotspot("Close tutorial", second, tutor.dismiss, tip="Play on with no lessons.")
    canvas.button(close, "Close", size=13)


def draw_pointer(pen: Pen, click: Click) -> None:
    """It goes over everything, since it may point at a button."""
    canvas = pen.canvas
    if isinstance(click, str):
        spot = next((each for each in canvas.hotspots if each.name == click), None)
        if spot is None:
            return
        tip = Vector2(spot.box.midtop)
    else:
        at = pen.points(click)
        tip = Vector2(FRect(at, (0, 0)).clamp(pen.room).topleft) - (0, 12)
    outline = [(tip + corner) * canvas.scale for corner in ARROW]
    pygame.draw.polygon(canvas.surface, theme.GOOD, outline)
    pygame.draw.lines(canvas.surface, theme.INK, True, outline, max(canvas.px(2), 1))
    pygame.draw.aalines(canvas.surface, theme.INK, True, outline)
