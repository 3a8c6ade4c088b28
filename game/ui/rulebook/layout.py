"""Setting a rulebook as one long page: where each word, bullet and table row goes, in points."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from pygame import FRect

from game.ui.canvas import Canvas
from game.ui.rulebook.book import Book, Cell, Passage, Span
from game.ui.theme import Weight

BODY, SMALL = 16, 14
HEADINGS = {1: 36, 2: 24}
LEADING = 1.55
INDENT = 26
PADDING = 8
"""On each side of a table's cell."""
MARK = 19
"""The width of a D or an H."""


class Run(NamedTuple):
    """Words in one style on one line."""

    span: Span
    box: FRect
    size: float
    weight: Weight


class Block(NamedTuple):
    passage: Passage
    box: FRect
    runs: list[Run]


def set_page(canvas: Canvas, book: Book, width: float) -> list[Block]:
    blocks: list[Block] = []
    y = 0.0
    for _, same in groupby(book.passages, _belongs_with):
        passages = list(same)
        first = passages[0]
        columns = _columns(canvas, passages, width) if first.kind == "header" else [width]
        y += 20 if first.kind == "heading" and blocks else 0
        for passage in passages:
            blocks.append(_set(canvas, passage, y, columns))
            y = blocks[-1].box.bottom
        y += 14
    return blocks


def _belongs_with(passage: Passage) -> object:
    """The same for neighbours that make up one table, list or example."""
    return passage.kind if passage.kind in ("item", "code") else passage.header or passage


def _set(canvas: Canvas, passage: Passage, top: float, columns: Sequence[float]) -> Block:
    boxed = passage.kind in ("header", "row", "code")
    size: float = SMALL if boxed else BODY
    weight: Weight = "SemiBold" if passage.kind == "header" else "Regular"
    if passage.kind == "heading":
        size, weight = HEADINGS.get(passage.level, 19), "Bold"
    left = PADDING if boxed else INDENT * passage.level * (passage.kind == "item")
    above = 5 if passage.kind in ("header", "row") else 3
    runs, x = [], 0.0
    for cell, width in zip(passage.cells, columns, strict=True):
        room = FRect(x + left, top + above, width - left - PADDING * boxed, size * LEADING)
        if passage.kind == "code":
            words = cell[0].words
            room.left += (len(words) - len(words.lstrip())) * 8
        runs += _flow(canvas, cell, room, size, weight)
        x += width
    bottom = max((run.box.bottom for run in runs), default=top + size) + above
    return Block(passage, FRect(0, top, x, bottom - top), runs)


def _flow(canvas: Canvas, cell: Cell, line: FRect, size: float, weight: Weight) -> list[Run]:
    """Fills `line`, and as many more below it as are needed."""
    runs: list[Run] = []
    x, y = line.topleft
    for span in cell:
        heft: Weight = "Bold" if span.style == "bold" else weight
        words = ""
        for word in re.findall(r"\s*\S+|\s+", span.words):
            end = x + _width(canvas, span, words + word, size, heft)
            if end > line.right and word.strip() and (words or x > line.left):
                runs.append(_run(canvas, span, words, line.move_to(x=x, y=y), size, heft))
                x, y, words = line.left, y + line.height, ""
            words = (words + word).lstrip() if x == line.left else words + word
        runs.append(_run(canvas, span, words, line.move_to(x=x, y=y), size, heft))
        x = runs[-1].box.right
    return [run for run in runs if run.span.words]


def _run(canvas: Canvas, span: Span, words: str, at: FRect, size: float, weight: Weight) -> Run:
    width = _width(canvas, span, words, size, weight) if words else 0
    return Run(span._replace(words=words), at.move_to(width=width), size, weight)


def _width(canvas: Canvas, span: Span, words: str, size: float, weight: Weight) -> float:
    return MARK if span.style == "mark" else canvas.width_of(words, size, weight)


def _columns(canvas: Canvas, rows: Sequence[Passage], width: float) -> list[float]:
    """Narrow columns get all that they want, and the wide ones share the rest."""

    def unbroken(cell: Cell, weight: Weight) -> float:
        runs = _flow(canvas, cell, FRect(0, 0, 1e5, 1), SMALL, weight)
        return sum(run.box.width for run in runs) + 2 * PADDING + 4

    wanted = [
        max(unbroken(top, "SemiBold"), *(unbroken(cell, "Regular") for cell in cells), 0)
        for top, *cells in zip(*(row.cells for row in rows), strict=True)
    ]
    given, left = list(wanted), width
    for done, n in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        given[n] = min(wanted[n], left / (len(wanted) - done))
        left -= given[n]
    return [each + left / len(given) for each in given]
