"""The log, newest first, with the dice of each roll."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from msgspec import structs
from pygame import FRect

from game.engine.events import REASON, Event
from game.rules.common.battle import Battle
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.play import dice, emblems
from game.ui.play.mission import side_colour

LINE = 21
DICE_LINE = 25
DETAIL_LINE = 17
INDENT = emblems.SIZE + 5


class LogCard:
    def __init__(self) -> None:
        self.skipped = 0
        """How many of the newest events are scrolled out of sight."""
        self.reasons = False
        """Whether the computer's reasons are among them."""

    @property
    def showing(self) -> tuple[int, bool]:
        return self.skipped, self.reasons

    def toggle_reasons(self) -> None:
        self.skipped, self.reasons = 0, not self.reasons

    def scroll(self, notches: int) -> None:
        self.skipped = max(self.skipped - notches, 0)

    def draw(
        self, canvas: Canvas, box: FRect, battle: Battle[Any], events: Sequence[Event]
    ) -> None:
        has_reasons = any(event.kind == REASON for event in events)
        events = [event for event in events if self.reasons or event.kind != REASON]
        self.skipped = min(self.skipped, max(len(events) - 1, 0))
        room = canvas.card(box, f"Log · {self.skipped} newer above" if self.skipped else "Log")
        canvas.hotspots.append(Hotspot("log", room, scroll=self.scroll))
        self._draw_switch(canvas, box, has_reasons)
        y = room.top
        newest_first = (events[n] for n in range(len(events) - 1 - self.skipped, -1, -1))
        for _, alike in groupby(newest_first, lambda e: (e.text, e.detail, e.side, e.throws)):
            event, *repeats = alike
            if repeats:
                event = structs.replace(event, text=f"{event.text} ×{len(repeats) + 1}")
            height = LINE + DICE_LINE * bool(event.throws)
            if not event.throws and _is_long(canvas, room, event):
                height += DETAIL_LINE
            if event.kind == REASON:
                height += DETAIL_LINE * (len(_reason_lines(canvas, room, event)) - 1)
            if y + height > room.bottom + 6:
                break
            draw_event(canvas, FRect(room.left, y, room.width, LINE), battle, event)
            y += height

    def _draw_switch(self, canvas: Canvas, box: FRect, has_reasons: bool) -> None:
        tip = "Shows why the computer gave each order."
        if not has_reasons:
            tip += " In a game with secrets, its reasons wait for the replay."
        place = FRect(box.right - 62, box.top + 6, 54, 20)
        spot = Hotspot("reasons", place, self.toggle_reasons, ["f4"], tip)
        canvas.button(spot, "Why?", lit=self.reasons, size=11.5)


def _reason_lines(canvas: Canvas, row: FRect, event: Event) -> tuple[str, ...]:
    return canvas.wrap(f"“{event.text}”", 12, row.width - INDENT)


def draw_line(canvas: Canvas, row: FRect, battle: Battle[Any], event: Event) -> None:
    """An event in one line, without its dice."""
    colours = (side_colour(battle, event.side), theme.QUIET)
    canvas.row(event.text, event.detail, _marked(canvas, row, battle, event), 13, colours)


def _is_long(canvas: Canvas, row: FRect, event: Event) -> bool:
    """Whether what came of it needs a line of its own."""
    words = canvas.width_of(event.text, 13) + canvas.width_of(event.detail, 13)
    return bool(event.detail) and words + 8 > row.width - INDENT


def _marked(canvas: Canvas, row: FRect, battle: Battle[Any], event: Event) -> FRect:
    """Begins a row with the side's emblem, and returns the rest of it."""
    emblems.draw(canvas, battle.setup, event.side, (row.left + emblems.SIZE / 2, row.centery))
    return row.move_to(width=row.width - INDENT, right=row.right)


def draw_event(canvas: Canvas, row: FRect, battle: Battle[Any], event: Event) -> None:
    if event.kind == "turn":
        words = canvas.text(event.text.upper(), row.midleft, 10.5, theme.QUIET, "SemiBold")
        canvas.fill(FRect(words.right + 8, row.centery, row.right - words.right - 8, 1), theme.RULE)
    elif event.kind == REASON:
        for n, line in enumerate(_reason_lines(canvas, row, event)):
            canvas.text(line, (row.left + INDENT, row.centery + n * DETAIL_LINE), 12, theme.QUIET)
    elif event.throws:
        row = _marked(canvas, row, battle, event)
        canvas.text(event.text, row.midleft, 13, side_colour(battle, event.side), room=row.width)
        y, ink = row.bottom + 10, theme.TEXT if event.amount else theme.QUIET
        outcome = canvas.text(
            event.detail, (row.right, y), 13, ink, "SemiBold", anchor="midright", room=row.width / 2
        )
        size = min((row.width - outcome.width - 8) / max(dice.width_of(event.throws, 1), 1), 19)
        dice.draw(canvas, event.throws, (row.left, y), size, battle.setup)
    elif _is_long(canvas, row, event):
        draw_line(canvas, row, battle, structs.replace(event, detail=""))
        at, room = (row.right, row.centery + DETAIL_LINE), row.width - INDENT
        canvas.text(event.detail, at, 13, theme.QUIET, anchor="midright", room=room)
    else:
        draw_line(canvas, row, battle, event)
