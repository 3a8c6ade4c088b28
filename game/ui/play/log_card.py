"""The log, newest first, with the dice of each roll."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from msgspec import structs
from pygame import FRect

from game.engine.events import Event
from game.rules.common.battle import Battle
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.play import dice
from game.ui.play.mission import side_colour

LINE = 21
DICE_LINE = 25


class LogCard:
    def __init__(self) -> None:
        self.skipped = 0
        """How many of the newest events are scrolled out of sight."""

    def scroll(self, notches: int) -> None:
        self.skipped = max(self.skipped - notches, 0)

    def draw(
        self, canvas: Canvas, box: FRect, battle: Battle[Any], events: Sequence[Event]
    ) -> None:
        self.skipped = min(self.skipped, max(len(events) - 1, 0))
        room = canvas.card(box, f"Log · {self.skipped} newer above" if self.skipped else "Log")
        canvas.hotspots.append(Hotspot("log", box, scroll=self.scroll))
        y = room.top
        newest_first = (events[n] for n in range(len(events) - 1 - self.skipped, -1, -1))
        for _, alike in groupby(newest_first, lambda e: (e.text, e.detail, e.side, e.throws)):
            event, *repeats = alike
            if repeats:
                event = structs.replace(event, text=f"{event.text} ×{len(repeats) + 1}")
            height = LINE + DICE_LINE * bool(event.throws)
            if y + height > room.bottom + 6:
                break
            draw_event(canvas, FRect(room.left, y, room.width, LINE), battle, event)
            y += height


def draw_event(canvas: Canvas, row: FRect, battle: Battle[Any], event: Event) -> None:
    colour = side_colour(battle, event.side)
    if event.kind == "turn":
        words = canvas.text(event.text.upper(), row.midleft, 10.5, theme.QUIET, "SemiBold")
        canvas.fill(FRect(words.right + 8, row.centery, row.right - words.right - 8, 1), theme.RULE)
    elif event.throws:
        canvas.text(event.text, row.midleft, 13, colour, room=row.width)
        y, ink = row.bottom + 10, theme.TEXT if event.amount else theme.QUIET
        outcome = canvas.text(
            event.detail, (row.right, y), 13, ink, "SemiBold", anchor="midright", room=row.width / 2
        )
        size = min((row.width - outcome.width - 8) / max(dice.width_of(event.throws, 1), 1), 19)
        dice.draw(canvas, event.throws, (row.left, y), size, battle.sides)
    else:
        canvas.row(event.text, event.detail, row, 13, (colour, theme.QUIET))
