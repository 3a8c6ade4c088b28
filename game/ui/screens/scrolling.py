"""A list that scrolls with the wheel, or by a click on its bar."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Hotspot

T = TypeVar("T")


class ScrollingList:
    def __init__(self, row_height: float, gap: float = 8) -> None:
        self.row_height, self.gap = row_height, gap
        self.first = 0
        self._wanted: tuple[int, int] | None = None
        self._fits = 1

    def scroll(self, notches: int) -> None:
        self.first -= notches

    def bring_into_view(self, first: int, last: int) -> None:
        """When it is next drawn, since only then is it known how many rows fit."""
        self._wanted = (first, last)

    def rows(self, canvas: Canvas, box: FRect, items: Sequence[T]) -> Iterator[tuple[T, FRect]]:
        """Each item that shows, with its place."""
        pitch = self.row_height + self.gap
        self._fits = fits = max(int((box.height + self.gap) // pitch), 1)
        if self._wanted:
            self.first = max(min(self.first, self._wanted[0]), self._wanted[1] - fits + 1)
            self._wanted = None
        self.first = max(min(self.first, len(items) - fits), 0)
        canvas.hotspots.append(Hotspot("list", box, scroll=self.scroll))
        if len(items) > fits:
            self._draw_bar(canvas, FRect(box.right + 4, box.top, 14, box.height), len(items))
        for n, item in enumerate(items[self.first : self.first + fits]):
            yield item, FRect(box.left, box.top + n * pitch, box.width, self.row_height)

    def _draw_bar(self, canvas: Canvas, track: FRect, total: int) -> None:
        def jump() -> None:
            self.first = round((canvas.pointer[1] - track.top) / each - self._fits / 2)

        each = track.height / total
        canvas.hotspots.append(Hotspot("scroll bar", track, jump, scroll=self.scroll))
        thumb = FRect(track.left + 4, track.top + self.first * each, 6, self._fits * each)
        canvas.fill(track.inflate(-8, 0), theme.CARD, 3)
        canvas.fill(thumb, theme.FAINT, 3)
