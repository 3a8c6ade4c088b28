"""Dialogs for picking from more names than fit in a row."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.ui import fields, theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.keyboard import Field
from game.ui.screens.dialog import Dialog, Reply
from game.ui.screens.scrolling import ScrollingList
from game.ui.studio.forms.rows import Choice, Row, Several
from game.ui.window import Window

COLUMNS = 3
MOST_ROWS = 12


class _Names(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.list = ScrollingList(row_height=34, gap=6)

    def lay_out(
        self, canvas: Canvas, row: Row, names: Sequence[Any], replies: Sequence[Reply]
    ) -> Iterator[tuple[Any, FRect]]:
        rows = min(max(math.ceil(len(names) / COLUMNS), 1), MOST_ROWS)
        room = self.frame(canvas, row.label, (820, 200 + rows * 40), replies)
        meaning = row.note if names else "There is nothing of this kind to choose yet."
        canvas.text(meaning, (room.left, room.top + 6), 14, theme.QUIET, room=room.width)
        self.foot = FRect(room.left, room.bottom + 22, 300, 32)
        grid = FRect(room.left, room.top + 32, room.width, rows * 40)
        for first, line in self.list.rows(canvas, grid, range(0, len(names), COLUMNS)):
            yield from zip(names[first:], split(line, COLUMNS, 6), strict=False)


class ChoiceList(_Names):
    def __init__(self, window: Window, row: Choice, pick: Callable[[Any], object]) -> None:
        super().__init__(window)
        self.row, self.pick = row, pick

    def draw(self, canvas: Canvas) -> None:
        row, cancel = self.row, Reply("Cancel", self.window.close_dialog, ["escape"])
        for value, box in self.lay_out(canvas, row, list(row.choices), [cancel]):
            label = row.choices[value]
            spot = Hotspot(label, box, partial(self._choose, value), scroll=self.list.scroll)
            canvas.button(spot, label, lit=value == row.value, size=13.5)
        if row.free:
            own = "" if row.value in row.choices else str(row.value or "")
            field = Field("Your own", own, self.pick, entered=self.window.close_dialog)
            fields.entry(canvas, self.foot, field, blank="Or type your own", tip=row.tip)

    def _choose(self, value: Any) -> None:
        self.window.close_dialog()
        self.pick(value)


class TickList(_Names):
    def __init__(self, window: Window, row: Several, pick: Callable[[list[str]], object]) -> None:
        super().__init__(window)
        self.row, self.pick, self.values = row, pick, list(row.values)

    def draw(self, canvas: Canvas) -> None:
        row, cancel = self.row, Reply("Cancel", self.window.close_dialog, ["escape"])
        labels = row.choices | {each: each for each in row.values if each not in row.choices}
        replies = [cancel, Reply("OK", self._accept, ["return"])]
        for value, box in self.lay_out(canvas, row, list(labels), replies):
            label, count = labels[value], self.values.count(value)
            press = partial(self.values.remove if count else self.values.append, value)
            if count and row.repeats:
                box.width -= 38
                more = FRect(box.right + 4, box.top, 34, box.height)
                again = partial(self.values.append, value)
                canvas.button(Hotspot(f"Another {label}", more, again, tip="One more"), "+")
            words = f"{count} \N{MULTIPLICATION SIGN} {label}" if count > 1 else label
            spot = Hotspot(label, box, press, scroll=self.list.scroll)
            canvas.button(spot, words, lit=bool(count), size=13.5)

    def _accept(self) -> None:
        self.window.close_dialog()
        if self.values != self.row.values:
            self.pick(self.values)
