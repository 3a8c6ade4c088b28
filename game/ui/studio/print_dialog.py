"""Printing a scenario: whose copy, which pages and what paper, beside a preview."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import FRect

from game.rules.common.display import counted
from game.rules.common.setup import Setup
from game.scenario.file_names import stem_for
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, sentence, split
from game.ui.picture import layout
from game.ui.printing import sheet
from game.ui.printing.edition import Edition
from game.ui.printing.job import PAPERS, Job
from game.ui.printing.marks import Page
from game.ui.printing.preview import preview
from game.ui.printing.tiles import TooLarge, tiling
from game.ui.screens.chooser import FileChooser
from game.ui.screens.dialog import Dialog, Reply
from game.ui.studio.writing import Writing
from game.ui.window import Window

_FORMATS = {
    "pdf": ("d", "Pages to print."),
    "svg": ("v", "A drawing at true size, with its text as text, for a plotter or an editor."),
    "png": ("g", "A picture of the table, for a screen."),
}


class Choice(NamedTuple):
    label: str
    lit: bool
    press: Callable[[], object]
    key: str
    tip: str
    note: str = ""


class PrintDialog(Dialog):
    def __init__(self, window: Window, setup: Setup) -> None:
        super().__init__(window)
        self.setup, self.job, self.format = setup, Job(Edition(setup)), "pdf"
        self.page, self.trouble = 0, ""
        self._pages: list[Page] | None = None
        self._picture: pygame.Surface | None = None
        self._room = (0, 0)
        self._stale, self._announced = True, False
        """The preview is out of date; and a frame has said so, which frees the next to be slow."""
        self._folder: Path | None = None

    @property
    def busy(self) -> bool:
        return self._stale

    def update(self, seconds: float) -> None:
        if self._stale and self._announced:
            self._picture, self._stale = self._previewed(), False

    def _previewed(self) -> pygame.Surface | None:
        room = pygame.Rect((0, 0), self._room)
        if self.format == "png":
            picture = layout(self.job.edition)
            return pygame.transform.smoothscale(picture, picture.get_rect().fit(room).size)
        if self._pages is None:
            try:
                pdf = self.format == "pdf"
                self._pages = self.job.pages() if pdf else [sheet.drawing(self.job.edition)[0]]
            except TooLarge as fault:
                self._pages, self.trouble = [], str(fault)
        if not self._pages:
            return None
        self.page = min(self.page, len(self._pages) - 1)
        page = self._pages[self.page]
        image = preview(page, min(room.width / page.size[0], room.height / page.size[1]))
        return pygame.image.frombytes(image.tobytes(), image.size, "RGB")

    def _choose(self, job: Job, form: str | None = None) -> None:
        if job.parts != self.job.parts:
            self.page = 0
        self.job, self.format, self._pages = job, form or self.format, None
        self.trouble = "" if job.parts or self.format != "pdf" else "choose some pages to print"
        self._stale, self._announced = True, False

    def _turn(self, by: int) -> None:
        if self._pages:
            self.page = (self.page + by) % len(self._pages)
            self._stale, self._announced = True, False

    def draw(self, canvas: Canvas) -> None:
        replies = [
            Reply("Close", self.window.close_dialog, ["escape"]),
            Reply(f"Save {self.format.upper()}…", self._ask_where, ["return"]),
        ]
        room = self.frame(canvas, f"Print {self.setup.scenario.name}", (1240, 860), replies)
        top = room.top + 4
        for heading, choices in self._choices().items():
            canvas.text(heading.upper(), (room.left, top + 8), 11, theme.QUIET, "SemiBold")
            for_pdf = heading not in ("Format", "Whose copy")
            refusal = "only a PDF has this" if for_pdf and self.format != "pdf" else None
            top, across = top + 24, 2 if len(choices) == 4 else len(choices)
            for first in range(0, len(choices), across):
                row = FRect(room.left, top, 440, 54 if choices[0].note else 42)
                for each, box in zip(choices[first:], split(row, across, 8), strict=False):
                    spot = Hotspot(each.label, box, each.press, [each.key], each.tip, refusal)
                    canvas.button(spot, each.label, each.note, lit=each.lit, size=14)
                top = row.bottom + 8
            top += 14
        advice = "Print at 100%, and check the test ruler on true-scale pages and counters."
        advice = advice if self.format == "pdf" else _FORMATS[self.format][1]
        canvas.paragraph(advice, FRect(room.left, top, 440, 60), 13)
        self._draw_preview(canvas, FRect(room.left + 468, room.top, room.width - 468, room.height))

    def _choices(self) -> Mapping[str, list[Choice]]:
        job = self.job

        def change(**to: object) -> Callable[[], None]:
            return partial(self._choose, replace(job, **to))  # type: ignore[arg-type]

        def part(name: str, label: str, note: str, tip: str) -> Choice:
            return Choice(
                label, name in job.parts, change(parts=job.parts ^ {name}), name[0], tip, note
            )

        def copy(label: str, readers: set[str], key: str, note: str, tip: str) -> Choice:
            def press() -> None:
                self._choose(replace(job, edition=Edition(self.setup, readers)))

            return Choice(label, readers == job.edition.readers, press, key, tip, note)

        secrets = "briefing, support and hidden units"
        tiled = counted(tiling(job.edition, PAPERS[job.paper]).pages + 1, "page")
        return {
            "Format": [
                Choice(form.upper(), form == self.format, partial(self._choose, job, form), *about)
                for form, about in _FORMATS.items()
            ],
            "Whose copy": [
                copy("Umpire", set(), "u", "everything", f"With each side’s {secrets}."),
                copy(
                    "Shared",
                    set(self.setup.sides),
                    "b",
                    "no secrets",
                    f"Without either side’s {secrets}.",
                ),
                *(
                    copy(
                        self.setup.side_name(side),
                        {side},
                        str(n),
                        "its own secrets",
                        f"Without its enemy’s {secrets}.",
                    )
                    for n, side in enumerate(self.setup.sides, 1)
                ),
            ],
            "Pages": [
                part(
                    "sheet",
                    "Scenario sheet",
                    "map and forces",
                    "Map, briefing, victory, forces and terrain.",
                ),
                part("table", "True-scale table", tiled, "The whole table, on pages that overlap."),
                part(
                    "counters",
                    "Counters",
                    "to cut out",
                    "One for each unit and marker, as large as its base.",
                ),
            ],
            "Paper": [
                Choice("A4", job.paper == "a4", change(paper="a4"), "a", "210 × 297 mm."),
                Choice(
                    "Letter", job.paper == "letter", change(paper="letter"), "l", "8.5 × 11 in."
                ),
            ],
            "Maps": [
                Choice("Painted", job.painted, change(painted=True), "p", "As in the game."),
                Choice(
                    "Plain",
                    not job.painted,
                    change(painted=False),
                    "i",
                    "Line drawings, which save ink.",
                ),
            ],
        }

    def _draw_preview(self, canvas: Canvas, box: FRect) -> None:
        canvas.fill(box, theme.BACKDROP, 10)
        canvas.hotspots.append(Hotspot("Preview", box, scroll=lambda by: self._turn(-by)))
        area = FRect(box.left + 14, box.top + 14, box.width - 28, box.height - 66)
        pixels = canvas.to_pixels(area)
        if pixels.size != self._room:
            self._room, self._stale, self._picture = pixels.size, True, None
        if self._picture:
            canvas.surface.blit(self._picture, self._picture.get_rect(center=pixels.center))
        if self.trouble:
            canvas.pill(sentence(self.trouble), area.center, area, theme.BAD, 15)
        elif self._stale:
            canvas.pill("Drawing the preview…", area.center, area, size=15)
        self._announced = self._stale
        if self.format == "pdf" and self._pages:
            bar = FRect(area.left, box.bottom - 43, area.width, 34)
            where = f"Page {self.page + 1} of {len(self._pages)} · {self._pages[self.page].name}"
            canvas.text(where, bar.center, 14, theme.QUIET, anchor="center")
            for label, by, key, x in (
                ("Previous", -1, "left", bar.left),
                ("Next", 1, "right", bar.right - 110),
            ):
                place, tip = FRect(x, bar.top, 110, bar.height), f"The {label.lower()} page."
                canvas.button(
                    Hotspot(label, place, partial(self._turn, by), [key], tip), label, size=13
                )

    def _ask_where(self) -> None:
        if self.trouble:
            self.window.tell(self.trouble)
            return
        readers = list(self.job.edition.readers)
        whose = ["shared"] if len(readers) > 1 else readers
        suffix = f".{self.format}"
        stems = [stem_for(self.setup.scenario.name, "scenario")]
        name = "-".join(stems + [stem_for(each, "side") for each in whose]) + suffix
        self.window.show(
            FileChooser(
                self.window, "Save as", [suffix], self._save, folder=self._folder, name=name
            )
        )

    def _save(self, path: Path) -> None:
        self._folder = path.parent
        self.window.show(Writing(self.window, path, self.job.write(path)))
