"""The reader: the contents on the left, and the book as one page that scrolls."""

from functools import partial

import pygame
from pygame import FRect

from game.rules.registry import rulesets
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.rulebook.book import Passage, book_of, path_of
from game.ui.rulebook.layout import Block, Run, set_page
from game.ui.screens.dialog import Dialog, Reply
from game.ui.window import Window

SIZE = (1340, 868)
CONTENTS = 212
STEP = 72
"""How far a notch of the wheel, or an arrow key, scrolls."""
MARKS = {"D": "The designer's rule", "H": "A house rule"}


class RulebookDialog(Dialog):
    def __init__(self, window: Window, ruleset_id: str, topic: str | Passage | None = None) -> None:
        """`topic` is a passage, a heading, or "Heading > words"."""
        super().__init__(window)
        self.page = FRect()
        self._set_for: object = None
        self._blocks: list[Block] = []
        self._dragging = False
        self._take_down(ruleset_id)
        self._turn_to(self.book.find(topic) if isinstance(topic, str) else topic)

    def _take_down(self, ruleset_id: str) -> None:
        self.ruleset_id, self.book = ruleset_id, book_of(ruleset_id)
        self.scrolled = 0.0
        self._turn_to(None)

    def _turn_to(self, passage: Passage | None) -> None:
        self.marked = passage
        # Where it is on the page is known only when the page is next drawn.
        self._wanted = passage

    @property
    def showing(self) -> list[Block]:
        top, bottom = self.scrolled, self.scrolled + self.page.height
        return [
            block for block in self._blocks if block.box.bottom > top and block.box.top < bottom
        ]

    @property
    def section(self) -> str:
        """The one that is being read."""
        showing = [block.passage for block in self.showing]
        reading = self.marked if self.marked in showing else showing[min(1, len(showing) - 1)]
        return reading.section if reading else ""

    @property
    def _length(self) -> float:
        return max(self._blocks[-1].box.bottom + 24, self.page.height)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(event.y)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        elif event.type == pygame.KEYDOWN:
            screenful = self.page.height - STEP
            self.scrolled += {
                pygame.K_UP: -STEP,
                pygame.K_DOWN: STEP,
                pygame.K_PAGEUP: -screenful,
                pygame.K_PAGEDOWN: screenful,
                pygame.K_SPACE: screenful,
                pygame.K_HOME: -self._length,
                pygame.K_END: self._length,
            }.get(event.key, 0)

    def _scroll(self, notches: int) -> None:
        self.scrolled -= notches * STEP

    def _grab(self) -> None:
        self._dragging = True

    def draw(self, canvas: Canvas) -> None:
        close = Reply("Close", self.window.close_dialog, ("escape", "return", "f1"))
        room = self.frame(canvas, "Rules", SIZE, [close])
        sheet = FRect(room.left + CONTENTS, room.top, room.width - CONTENTS, room.height)
        self.page = FRect(sheet.left + 36, sheet.top + 12, sheet.width - 84, sheet.height - 24)
        self._settle(canvas)
        self._draw_shelf(canvas, FRect(sheet.left, room.top - 52, sheet.width, 38))
        self._draw_contents(canvas, room.move_to(width=CONTENTS - 16))
        canvas.fill(sheet, theme.BACKDROP, 10)
        canvas.surface.set_clip(canvas.to_pixels(self.page.inflate(32, 0)))
        for block in self.showing:
            self._draw_block(canvas, block)
        canvas.surface.set_clip(None)
        self._draw_bar(canvas, FRect(sheet.right - 24, self.page.top, 22, self.page.height))
        for n, (mark, meaning) in enumerate(MARKS.items()):
            at = FRect(sheet.left + n * 190, room.bottom + 28, 19, 20)
            _draw_mark(canvas, mark, at)
            canvas.text(meaning, (at.right + 8, at.centery), 13, theme.QUIET)

    def _settle(self, canvas: Canvas) -> None:
        page = self.page
        if self._set_for != (self.book, canvas.scale):
            self._set_for = (self.book, canvas.scale)
            self._blocks = set_page(canvas, self.book, page.width)
        if self._wanted:
            tops = {block.passage: block.box.top for block in self._blocks}
            heading = self.book.heading(self._wanted.section) or self._wanted
            # The passage is shown under its heading, if there is room for both.
            self.scrolled = tops[heading] - 8
            if tops[self._wanted] > self.scrolled + page.height * 0.75:
                self.scrolled = tops[self._wanted] - page.height / 2
            self._wanted = None
        if self._dragging:
            share = (canvas.pointer[1] - page.top) / page.height
            self.scrolled = share * self._length - page.height / 2
        self.scrolled = max(min(self.scrolled, self._length - page.height), 0)

    def _draw_shelf(self, canvas: Canvas, row: FRect) -> None:
        games = [each for each in rulesets().values() if path_of(each.id).is_file()]
        row = row.move_to(width=min(len(games) * 150, row.width))
        for game, box in zip(games, split(row, len(games), 8), strict=True):
            spot = Hotspot(game.name, box, partial(self._take_down, game.id), scroll=self._scroll)
            canvas.button(spot, game.name, lit=game.id == self.ruleset_id)

    def _draw_contents(self, canvas: Canvas, column: FRect) -> None:
        pitch, reading = min(column.height / max(len(self.book.headings), 1), 34), self.section
        for n, heading in enumerate(self.book.headings):
            box = FRect(column.left, column.top + n * pitch, column.width, pitch)
            name, here = heading.section, heading.section == reading
            turn = partial(self._turn_to, heading)
            canvas.hotspots.append(Hotspot(f"section {name}", box, turn, scroll=self._scroll))
            if here or canvas.hovering(box):
                canvas.fill(box.inflate(0, -2), theme.CARD, 7)
            minor = heading.level > 2
            canvas.text(
                "Introduction" if heading.level == 1 else name,
                (box.left + 12 + 16 * minor, box.centery),
                14 if minor else 15,
                theme.ACCENT if here else theme.QUIET if minor else theme.TEXT,
                "SemiBold" if here else "Regular",
                room=box.width - 36,
            )

    def _draw_bar(self, canvas: Canvas, track: FRect) -> None:
        canvas.hotspots.append(Hotspot("scroll bar", track, self._grab, scroll=self._scroll))
        each = track.height / self._length
        thumb = FRect(track.left + 8, track.top + self.scrolled * each, 6, track.height * each)
        canvas.fill(track.inflate(-16, 0), theme.CARD, 3)
        canvas.fill(thumb, theme.TEXT if self._dragging else theme.FAINT, 3)

    def _draw_block(self, canvas: Canvas, block: Block) -> None:
        shift = (self.page.left, self.page.top - self.scrolled)
        passage, box = block.passage, block.box.move(shift)
        ink = theme.mix(theme.TEXT, theme.QUIET, 0.2)
        if passage.kind == "heading":
            ink = theme.ACCENT if passage.level == 2 else theme.TEXT
        elif passage == self.marked:
            lit = box.inflate(0 if passage.header else 20, 0)
            canvas.fill(lit, theme.mix(theme.BACKDROP, theme.ACCENT, 0.17))
            canvas.fill(lit.move_to(width=3), theme.ACCENT)
        elif passage.kind in ("header", "row", "code"):
            canvas.fill(box, theme.BUTTON if passage.kind == "header" else theme.PANEL)
        if passage.kind == "row" or (passage.kind == "heading" and passage.level == 2):
            canvas.fill(FRect(box.left, box.bottom - 1, box.width, 1), theme.RULE)
        if passage.bullet and block.runs:
            x, y = block.runs[0].box.move(shift).midleft
            canvas.text(passage.bullet, (x - 9, y), 16, theme.QUIET, anchor="midright")
        for run in block.runs:
            self._draw_run(canvas, run, run.box.move(shift), ink)

    def _draw_run(self, canvas: Canvas, run: Run, box: FRect, ink: theme.Colour) -> None:
        words, style, anchor = run.span
        if style == "mark":
            _draw_mark(canvas, words, box)
            return
        ink = {"bold": theme.TEXT, "code": theme.GOOD, "link": theme.ACCENT}.get(style, ink)
        canvas.text(words, box.midleft, run.size, ink, run.weight)
        if anchor:
            canvas.fill(FRect(box.left, box.bottom - 3, box.width, 1), ink)
            follow = partial(self._turn_to, self.book.heading(anchor))
            spot = Hotspot(f"link {anchor}", box.clip(self.page), follow, scroll=self._scroll)
            canvas.hotspots.append(spot)


def _draw_mark(canvas: Canvas, mark: str, place: FRect) -> None:
    box = FRect(0, 0, 17, 17).move_to(center=place.center)
    face, ink = (theme.ACCENT, theme.INK) if mark == "D" else (theme.BUTTON_LIT, theme.TEXT)
    canvas.fill(box, face, 4)
    canvas.text(mark, box.center, 11, ink, "Bold", anchor="center")
