"""Headings, paragraphs and tables, set down a page and on to the next."""

from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate, zip_longest
from typing import NamedTuple

from game.table.shapes import Point
from game.ui.printing import typeface
from game.ui.printing.marks import GREY, HAIRLINE, INK, Mark, Page, line, words
from game.ui.theme import Colour, Weight

MARGIN = 36
_SIZE, _LEADING, _GUTTER = 7.8, 10.4, 7


class Run(NamedTuple):
    """A paragraph in a table's cell."""

    text: str
    weight: Weight = "Regular"
    colour: Colour = INK


Cell = str | Sequence[Run]


class Row(NamedTuple):
    cells: Sequence[Cell]
    sign: Callable[[Point], Iterable[Mark]] | None = None
    """Drawn in its first column."""


class Flow:
    def __init__(self, size: Point, name: str) -> None:
        self.pages: list[Page] = []
        self._size, self._name = size, name
        self.left, self.width = float(MARGIN), size[0] - 2 * MARGIN
        self.bottom = size[1] - MARGIN - 12
        self.y = 0.0
        self.turn_over()

    def turn_over(self) -> None:
        self.pages.append(Page(self._size, self._name))
        self.y = MARGIN

    def need(self, height: float) -> bool:
        """Turns the page if so much would not fit, and says whether it did."""
        if full := self.y + height > self.bottom and self.y > MARGIN:
            self.turn_over()
        return full

    def add(self, marks: Iterable[Mark]) -> None:
        self.pages[-1].marks.extend(marks)

    def rule(self, colour: Colour = HAIRLINE, width: float = 0.4) -> None:
        self.add([line((self.left, self.y), (self.left + self.width, self.y), colour, width)])

    def paragraph(
        self, text: str, size: float = 9, colour: Colour = INK, weight: Weight = "Regular"
    ) -> None:
        leading = size * (1.42 if size < 12 else 1.2)
        for each in typeface.wrap(text, size, self.width, weight):
            self.need(leading)
            self.add([words(each, (self.left, self.y + leading / 2), size, colour, weight)])
            self.y += leading if each else leading / 2
        self.y += 3

    def heading(self, text: str, colour: Colour = INK, keep: float = 50) -> None:
        """It stays on one page with the next `keep` points."""
        self.y += 11
        self.need(24 + keep)
        self.paragraph(text, 12, colour, "Bold")
        self.rule(colour, 0.9)
        self.y += 5

    def table(self, columns: Sequence[tuple[str, float]], rows: Iterable[Row]) -> None:
        """Each column has a title, and a share of the width. Titles repeat on every page."""
        whole = sum(share for _, share in columns)
        widths = [self.width * share / whole for _, share in columns]
        titles = _set([[Run(title, "SemiBold", GREY)] for title, _ in columns], widths)
        for n, row in enumerate(rows):
            lines = _set(row.cells, widths)
            height = (len(lines) + len(titles) * (n == 0)) * _LEADING + 10
            if (self.need(min(height, 200)) or n == 0) and titles:
                self._row(titles, widths)
            if row.sign:
                self.add(row.sign((self.left + 8, self.y + 2 + _LEADING / 2)))
            self._row(lines, widths)
        self.y += 4

    def _row(self, lines: list[tuple[Run, ...]], widths: list[float]) -> None:
        self.y += 2
        for runs in lines:
            self.need(_LEADING)
            self.add(
                words(run.text, (x, self.y + _LEADING / 2), _SIZE, run.colour, run.weight)
                for run, x in zip(runs, accumulate(widths, initial=self.left), strict=False)
                if run.text
            )
            self.y += _LEADING
        self.y += 2
        self.rule()


def _set(cells: Sequence[Cell], widths: list[float]) -> list[tuple[Run, ...]]:
    """A row's lines, each with a run from every column."""
    columns = [
        [
            run._replace(text=text)
            for run in ([Run(cell)] if isinstance(cell, str) else cell)
            for text in typeface.wrap(run.text, _SIZE, width - _GUTTER, run.weight)
        ]
        for cell, width in zip(cells, widths, strict=True)
    ]
    return list(zip_longest(*columns, fillvalue=Run("")))
