"""Draws a form's rows as a list that scrolls."""

import dataclasses
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from itertools import groupby

import pygame
from pygame import FRect

from game.scenario.errors import BadFile
from game.ui import fields, theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.screens.scrolling import ScrollingList
from game.ui.studio.forms.lists import ChoiceList, TickList
from game.ui.studio.forms.rows import Choice, Entry, Heading, Row, Several
from game.ui.window import Window

WIDE = 600
"""From this width, a row has room for its note."""
PROSE_ROWS = 4
SIZE = 13


class Sheet:
    def __init__(self, window: Window, make: Callable[[], Iterable[Row]]) -> None:
        self.window, self._make = window, make
        self.list = ScrollingList(row_height=28, gap=5)
        self.rows: list[Row] = []
        self._made_for: Hashable = object()

    def draw(self, canvas: Canvas, box: FRect, state: Hashable) -> None:
        """The rows are made again only when `state` changes."""
        if state != self._made_for:
            self.rows, self._made_for = list(self._make()), state
        lines = [n for n, row in enumerate(self.rows) for _ in range(_height(row))]
        first = len(canvas.hotspots)
        shown = list(self.list.rows(canvas, box, lines))
        for n, group in groupby(shown, key=lambda each: each[0]):
            places = [place for _, place in group]
            self._draw_row(canvas, places[0].union(places[-1]), self.rows[n])
        canvas.hotspots[first:] = [
            dataclasses.replace(spot, scroll=self.list.scroll) for spot in canvas.hotspots[first:]
        ]

    def attempt(self, edit: Callable[..., object], *given: object) -> None:
        try:
            edit(*given)
        except (ValueError, BadFile) as refusal:
            self.window.tell(str(refusal))

    def _draw_row(self, canvas: Canvas, box: FRect, row: Row) -> None:
        wide = box.width >= WIDE
        indent = row.depth * (18 if wide else 8)
        line = FRect(box.left + indent, box.top, box.width - indent, 28)
        column = box.left + (230 if wide else box.width * 0.36)
        if isinstance(row, Heading):
            self._draw_heading(canvas, line, row, column)
            self._draw_actions(canvas, line, row, wide)
            return
        label = line.move_to(width=column - line.left - 6)
        canvas.hotspots.append(Hotspot(f"about {row.name}", label, tip=row.tip))
        at = (label.left + 10 * wide, label.centery)
        canvas.text(row.label, at, SIZE + wide, theme.QUIET, room=label.right - at[0])
        right = self._draw_actions(canvas, line, row, wide)
        control = FRect(column, box.top, right - column, box.height)
        if wide and _height(row) == 1:
            control.width = 330
            at = (control.right + 14, control.centery)
            canvas.text(row.note, at, 12.5, theme.FAINT, room=right - at[0])
        if isinstance(row, Entry):
            for each, place in zip(row.boxes, split(control, len(row.boxes), 4), strict=True):
                fields.entry(canvas, place, each.field, blank=each.blank, tip=row.tip)
        elif isinstance(row, Choice):
            self._draw_choice(canvas, control, row)
        elif isinstance(row, Several):
            words = ", ".join(row.choices.get(each, each) for each in row.values)
            opens = partial(TickList, self.window, row, partial(self.attempt, row.pick))
            self._draw_opener(canvas, control, row, words, row.blank, opens)

    def _draw_heading(self, canvas: Canvas, box: FRect, row: Heading, column: float) -> None:
        canvas.hotspots.append(Hotspot(row.name, box, row.fold, tip=row.tip))
        lit = bool(row.fold) and canvas.hovering(box)
        canvas.fill(box, theme.mix(theme.CARD, theme.BUTTON, 0.9 if lit else 0.4), 6)
        if row.fold:
            _arrow(canvas, (box.left + 12, box.centery), row.is_open)
        left = box.left + (24 if row.fold else 10)
        right = box.right - len(row.actions) * (68 if box.width >= WIDE - 100 else 32)
        label = canvas.text(
            row.label, (left, box.centery), SIZE + 0.5, weight="SemiBold", room=right - left
        )
        left = max(column + 8, label.right + 10)
        if right - left > 40:
            canvas.text(row.summary, (left, box.centery), 12.5, theme.QUIET, room=right - left - 6)

    def _draw_actions(self, canvas: Canvas, box: FRect, row: Row, wide: bool) -> float:
        """At the right of a row. Returns where they begin."""
        right, width = box.right, 64 if wide else 28
        for label, tip, press in reversed(row.actions):
            place = FRect(right - width, box.top, width, box.height).inflate(-4, -4)
            spot = Hotspot(f"{label} {row.name}", place, partial(self.attempt, press), tip=tip)
            sign = "+" if label == "Add" else "\N{MULTIPLICATION SIGN}"
            canvas.button(spot, label if wide else sign, size=12 if wide else 15)
            right -= width + 2
        return right

    def _draw_choice(self, canvas: Canvas, box: FRect, row: Choice) -> None:
        pick, places = partial(self.attempt, row.pick), split(box, len(row.choices), 3)
        widest = max(
            (canvas.width_of(each, 12, "SemiBold") for each in row.choices.values()), default=0
        )
        known = row.value is None or row.value in list(row.choices)
        if known and 1 < len(places) <= 5 and widest + 12 <= places[0].width:
            for (value, label), place in zip(row.choices.items(), places, strict=True):
                spot = Hotspot(f"{row.name} {label}", place, partial(pick, value), tip=row.tip)
                canvas.button(spot, label, lit=value == row.value, size=12)
            return
        words = "" if row.value is None else row.choices.get(row.value, str(row.value))
        opens = partial(ChoiceList, self.window, row, pick)
        self._draw_opener(canvas, box, row, words, row.blank or "None", opens)

    def _draw_opener(
        self,
        canvas: Canvas,
        box: FRect,
        row: Row,
        words: str,
        blank: str,
        opens: Callable[[], ChoiceList | TickList],
    ) -> None:
        canvas.button(Hotspot(row.name, box, lambda: self.window.show(opens()), tip=row.tip), "")
        ink = theme.TEXT if words else theme.QUIET
        canvas.text(words or blank, (box.left + 9, box.centery), SIZE, ink, room=box.width - 32)
        _arrow(canvas, (box.right - 13, box.centery), down=True)


def _height(row: Row) -> int:
    return PROSE_ROWS if isinstance(row, Entry) and row.boxes[0].field.many_lines else 1


def _arrow(canvas: Canvas, centre: tuple[float, float], down: bool) -> None:
    corners = [(-4, -2), (0, 2), (4, -2)] if down else [(-2, -4), (2, 0), (-2, 4)]
    for thickening in (0, 0.7):
        x, y = centre[0] + thickening * (not down), centre[1] + thickening * down
        pixels = [((x + dx) * canvas.scale, (y + dy) * canvas.scale) for dx, dy in corners]
        pygame.draw.aalines(canvas.surface, theme.QUIET, False, pixels)
