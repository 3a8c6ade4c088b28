"""The list of scenarios, shelved by game, and the one that is chosen."""

from functools import partial
from itertools import groupby
from pathlib import Path

import pygame
from pygame import FRect

from game import folders
from game.rules.common.setup import Setup
from game.rules.registry import rulesets
from game.scenario import library
from game.scenario.errors import BadFile
from game.scenario.reader import Heading, load_scenario, read_heading
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.screens.scrolling import ScrollingList

_FIRST = "dockside"
_FAULTY = "Files with faults"


class Shelves:
    def __init__(self, chosen: Path | None = None) -> None:
        files = library.scenarios()
        # A player's own files are checked for faults now. The rest are set up once chosen.
        self._opened = {each: _open(each) for each in files if not each.bundled}
        self.headings = {each: _heading(each, self._opened.get(each)) for each in files}
        shelves = [*(ruleset.name for ruleset in rulesets().values()), _FAULTY]
        self.listed = sorted(files, key=lambda each: shelves.index(self._shelf(each)))
        self._rows: list[str | library.Listed] = []
        """Each game's name, and then its scenarios."""
        for shelf, group in groupby(self.listed, self._shelf):
            self._rows += [shelf, *group]
        self._list = ScrollingList(row_height=29, gap=4)
        self.choose(min(self.listed, key=lambda each: (each.path != chosen, each.id != _FIRST)))

    @property
    def path(self) -> Path:
        return self.chosen.path

    @property
    def opened(self) -> Setup | BadFile:
        return self._opened[self.chosen]

    def choose(self, listed: library.Listed) -> None:
        self.chosen = listed
        if listed not in self._opened:
            self._opened[listed] = _open(listed)
        row = self._rows.index(listed)
        self._list.bring_into_view(row - 1, row)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            index = self.listed.index(self.chosen) + (1 if event.key == pygame.K_DOWN else -1)
            self.choose(self.listed[index % len(self.listed)])

    def draw(self, canvas: Canvas, box: FRect) -> None:
        for entry, row in self._list.rows(canvas, box, self._rows):
            if isinstance(entry, str):
                at = (row.left + 2, row.centery + 5)
                canvas.text(entry.upper(), at, 12, theme.QUIET, "SemiBold")
            else:
                self._draw_row(canvas, row, entry)
        tip = f"Your own scenarios go in {folders.own_scenarios()}"
        canvas.paragraph(tip, FRect(box.left, box.bottom + 4, box.width, 36), 11, theme.FAINT)

    def _draw_row(self, canvas: Canvas, row: FRect, listed: library.Listed) -> None:
        heading, lit = self.headings[listed], listed == self.chosen
        name, notes = listed.path.name, ["yours"] * (not listed.bundled)
        if heading:
            name = heading.name
            notes += ["hexes"] * bool(heading.hex)
            notes.append(" v ".join(map(str, heading.forces)))
        spot = Hotspot(listed.id, row, partial(self.choose, listed), scroll=self._list.scroll)
        canvas.button(spot, "", lit=lit)
        ink, faint = (theme.INK, theme.INK) if lit else (theme.TEXT, theme.QUIET)
        room = row.inflate(-24, 0)
        note = canvas.text(" · ".join(notes), room.midright, 12, faint, anchor="midright")
        canvas.text(name, room.midleft, 15, ink, "SemiBold", room=room.width - note.width - 8)

    def _shelf(self, listed: library.Listed) -> str:
        heading = self.headings[listed]
        return rulesets()[heading.ruleset].name if heading else _FAULTY


def _heading(listed: library.Listed, opened: Setup | BadFile | None) -> Heading | None:
    """None for a file with faults."""
    try:
        return None if isinstance(opened, BadFile) else read_heading(listed.path)
    except BadFile:
        return None


def _open(listed: library.Listed) -> Setup | BadFile:
    try:
        return load_scenario(listed.path)
    except BadFile as fault:
        return fault
