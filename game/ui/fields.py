"""Fields: boxes for typing words and figures into."""

import math
import re
from collections.abc import Callable

from pygame import FRect

from game.scenario import scalars
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.keyboard import Field, Typing

SIZE = 14
LEADING = 20
PADDING = 8


def entry(canvas: Canvas, box: FRect, field: Field, *, blank: str = "", tip: str = "") -> None:
    """`blank` is shown faintly while it is empty: what that would mean."""
    typing = canvas.typing if canvas.typing and canvas.typing.field.name == field.name else None
    text, room = typing.text if typing else field.text, box.inflate(-2 * PADDING, 0)
    canvas.fill(box, theme.ACCENT if typing else theme.RULE, 6)
    canvas.fill(box.inflate(-2, -2), theme.BACKDROP, 5)

    lines = _lines(canvas, text, room.width) if field.many_lines else [range(len(text))]
    fits = max(int((box.height - PADDING) // LEADING), 1)
    top = box.top + PADDING / 2 if field.many_lines else box.centery - LEADING / 2
    left = room.left
    if typing:
        typing.lines = lines
        top -= LEADING * max(typing.line - fits + 1, 0)
        if not field.many_lines:
            left -= max(canvas.width_of(text[: typing.caret], SIZE) - room.width, 0)

    def x_of(line: range, place: int) -> float:
        return left + canvas.width_of(text[line.start : place], SIZE)

    def place_caret() -> None:
        if typing:
            x, y = canvas.pointer
            line = lines[min(max(math.floor((y - top) / LEADING), 0), len(lines) - 1)]
            places = range(line.start, line.stop + 1)
            typing.move_to(min(places, key=lambda place: abs(x_of(line, place) - x)))

    canvas.hotspots.append(Hotspot(field.name, box, place_caret, tip=tip, field=field))
    clip = canvas.surface.get_clip()
    canvas.surface.set_clip(canvas.to_pixels(box.inflate(-PADDING, -4)).clip(clip))
    for n, line in enumerate(lines):
        row = FRect(left, top + n * LEADING, room.width, LEADING)
        if not box.top < row.centery < box.bottom - PADDING / 2:
            continue
        if typing:
            _draw_selection(canvas, typing, n, row, x_of)
        words, ink = (text[line.start : line.stop], theme.TEXT) if text else (blank, theme.FAINT)
        canvas.text(words, row.midleft, SIZE, ink, room=None if typing and text else room.width)
    canvas.surface.set_clip(clip)


def figure(name: str, value: float | None, keep: Callable[[float | None], object]) -> Field:
    """A field for a number, read as a scenario file's would be. Left empty, it is None."""

    def read(text: str) -> None:
        keep(scalars.number(text.strip()) if text.strip() else None)

    return Field(name, "" if value is None else f"{round(value, 4):.10g}", read)


def _draw_selection(
    canvas: Canvas, typing: Typing, n: int, row: FRect, x_of: Callable[[range, int], float]
) -> None:
    line = typing.lines[n]
    start, stop = max(typing.selected.start, line.start), min(typing.selected.stop, line.stop)
    if start < stop:
        left = x_of(line, start)
        canvas.fill(row.move_to(left=left, width=x_of(line, stop) - left), theme.BUTTON_LIT)
    if n == typing.line:
        canvas.fill(FRect(x_of(line, typing.caret), row.top + 1, 1.5, row.height - 2), theme.ACCENT)


def _lines(canvas: Canvas, text: str, width: float) -> list[range]:
    """Wrapped between words. Each is a range of characters, without its line break."""
    lines, start = [], 0
    for word in re.finditer(r"\S+|\n", text):
        if word[0] == "\n":
            lines.append(range(start, word.start()))
            start = word.end()
        elif word.start() > start and canvas.width_of(text[start : word.end()], SIZE) > width:
            lines.append(range(start, word.start() - 1))
            start = word.start()
    return [*lines, range(start, len(text))]
