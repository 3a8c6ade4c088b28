"""The table at true scale, across as many pages as it takes."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from game.table.shapes import Point
from game.ui.printing.edition import Edition
from game.ui.printing.flow import Flow
from game.ui.printing.marks import (
    GREY,
    INK,
    POINTS,
    WHITE,
    Box,
    Clipped,
    Mark,
    Page,
    Shape,
    circle,
    line,
    tag,
    words,
)
from game.ui.printing.plan import Plan
from game.ui.printing.sheet import fitted

MOST = 500
_OVERLAP = {"in": 0.5, "cm": 1.0}
_EDGE, _FOOT = 28, 74
"""Points left bare round a page, where a printer cannot reach; and at its foot, for the ruler."""
_DPI = 130


class TooLarge(Exception):
    """The table would take more pages than anyone would join."""


class Tiling(NamedTuple):
    paper: Point
    span: Point
    """How much of the table a page holds."""
    overlap: float
    table: Point

    def count(self, axis: int) -> int:
        steps = (self.table[axis] - self.overlap) / (self.span[axis] - self.overlap)
        return max(math.ceil(steps - 1e-9), 1)

    @property
    def pages(self) -> int:
        return self.count(0) * self.count(1)

    def cells(self) -> list[tuple[int, int]]:
        return [(column, row) for row in range(self.count(1)) for column in range(self.count(0))]

    def area(self, column: int, row: int) -> Box:
        (width, depth), overlap = self.span, self.overlap
        x, y = column * (width - overlap), row * (depth - overlap)
        return Box(x, y, min(x + width, self.table[0]), min(y + depth, self.table[1]))


def tiling(edition: Edition, paper: Point) -> Tiling:
    """Upright or on its side, whichever takes fewer pages."""
    table, unit = edition.setup.scenario.table, edition.setup.numbers.unit

    def on(width: float, height: float) -> Tiling:
        span = ((width - 2 * _EDGE) / POINTS[unit], (height - _EDGE - _FOOT) / POINTS[unit])
        return Tiling((width, height), span, _OVERLAP[unit], (table.width, table.depth))

    return min(on(*paper), on(*paper[::-1]), key=lambda each: each.pages)


def tiles(edition: Edition, paper: Point, painted: bool) -> list[Page]:
    cut = tiling(edition, paper)
    if cut.pages > MOST:
        raise TooLarge(f"at true scale this table takes {cut.pages} pages, and the most is {MOST}")
    pages = [_tile(edition, cut, *cell, painted) for cell in cut.cells()]
    return [*_key(edition, cut, paper, painted), *pages]


def _name(column: int, row: int) -> str:
    """As in a spreadsheet: A1, B1 and on to AA1."""
    letters = chr(64 + column // 26) * (column >= 26) + chr(65 + column % 26)
    return f"{letters}{row + 1}"


def _key(edition: Edition, cut: Tiling, paper: Point, painted: bool) -> list[Page]:
    flow, unit = Flow(paper, "Key to the table"), edition.setup.numbers.unit
    flow.paragraph("The table at true scale", 23, weight="Bold")
    flow.paragraph(f"{cut.pages} pages, {cut.count(0)} across and {cut.count(1)} down", 9, GREY)
    plan = fitted(flow, edition, 440)
    flow.add([Clipped(plan.box, list(plan.terrain(painted))), *plan.rulers()])
    for cell in cut.cells():
        ring = plan.ring(cut.area(*cell).ring)
        flow.add([Shape([ring], None, WHITE, 2.2), Shape([ring], None, INK, 0.6)])
    size = min(cut.span[0] * plan.scale / 4, 10)
    for cell in cut.cells():
        flow.add(tag(_name(*cell), plan.at(cut.area(*cell).centre), size))
    flow.heading("Joining the pages")
    for step in (
        "1. Print at 100%, or “actual size”, on one side of the paper. Check the test ruler.",
        "2. Cut off each page’s left and top margins, along the edge of the map.",
        f"3. Begin with A1. Each page overlaps its neighbours by {cut.overlap:g} {unit}: lay its"
        " cut edge on their dashed line, so that the half targets make whole ones, and glue it.",
        "A tag gives a piece’s number on the scenario sheet, and the height of its top.",
    ):
        flow.paragraph(step)
    flow.add(ruler(paper))
    return flow.pages


def _tile(edition: Edition, cut: Tiling, column: int, row: int, painted: bool) -> Page:
    scale, name = POINTS[edition.setup.numbers.unit], _name(column, row)
    plan = Plan(edition, (_EDGE, _EDGE), scale, cut.area(column, row))
    box, lap = plan.box, cut.overlap * scale
    marks = [
        *plan.terrain(painted, _DPI),
        *plan.markers(True),
        *plan.names(painted),
        *plan.numbers(7, True),
    ]
    if column:
        marks += _targets((box.left, box.top), (box.left, box.bottom))
    if row:
        marks += _targets((box.left, box.top), (box.right, box.top))
    if column + 1 < cut.count(0):
        seam = ((box.right - lap, box.top), (box.right - lap, box.bottom))
        marks += [*_seam(*seam), *_targets(*seam)]
        marks += tag(_name(column + 1, row), (box.right - lap / 2, box.centre[1]), 8)
    if row + 1 < cut.count(1):
        seam = ((box.left, box.bottom - lap), (box.right, box.bottom - lap))
        marks += [*_seam(*seam), *_targets(*seam)]
        marks += tag(_name(column, row + 1), (box.centre[0], box.bottom - lap / 2), 8)
    width, height = cut.paper
    title = words(name, (width - _EDGE - 8, height - 54), 20, INK, "Bold", "right")
    whole = [Clipped(box, marks), Shape([box.ring], None, GREY, 0.3), title, *ruler(cut.paper)]
    return Page(cut.paper, f"Table {name}", whole)


def _seam(a: Point, b: Point) -> list[Mark]:
    return [line(a, b, WHITE, 0.6), line(a, b, INK, 0.6, 4)]


def _targets(a: Point, b: Point) -> Iterator[Mark]:
    for share in (0.2, 0.8):
        x, y = (a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share)
        yield Shape([circle((x, y), 5)], WHITE, INK, 0.5)
        yield Shape([[(x - 8, y), (x + 8, y)], [(x, y - 8), (x, y + 8)]], None, INK, 0.5)


def ruler(paper: Point) -> Iterator[Mark]:
    """Inches above and centimetres below, to check that the printer has not scaled the page."""
    left, y = 40, paper[1] - 53
    yield line((left, y), (left + 4 * POINTS["in"], y))
    for unit, count, parts, way in (("in", 4, 4, -1), ("cm", 10, 2, 1)):
        for n in range(count * parts + 1):
            x, whole = left + n / parts * POINTS[unit], n % parts == 0
            yield line((x, y), (x, y + way * (8 if whole else 3.5)))
            if whole:
                text = str(n // parts) if n else f"0 {unit}"
                yield words(text, (x + 2, y + way * 8), 6)
    yield words("Test ruler: print at 100%", (left + 4 * POINTS["in"] + 16, y), 7.5, GREY)
