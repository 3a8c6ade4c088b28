"""The studio: choose a scenario to see, edit, print or export, or begin a new one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game import folders
from game.rules.common.display import counted
from game.rules.common.setup import Setup
from game.scenario import library
from game.scenario.errors import BadFile
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.picture import thumbnail
from game.ui.screens.chooser import FileChooser
from game.ui.screens.shelves import Shelves
from game.ui.studio.editor import edit
from game.ui.studio.export_dialog import ExportDialog
from game.ui.studio.import_dialog import ImportDialog
from game.ui.studio.print_dialog import PrintDialog
from game.ui.studio.viewer import ViewerScreen
from game.ui.window import Screen, Window

_Button = tuple[str, str, str, Callable[[], object], str | None]
"""Its name, its note, its key, what it does, and why it cannot."""


class Studio(Screen):
    def __init__(self, window: Window, back: Screen) -> None:
        super().__init__(window)
        self.back = back
        self.shelves = Shelves()
        self._stale = False
        self._picture: tuple[object, pygame.Surface] | None = None

    def handle(self, event: pygame.Event) -> None:
        self.shelves.handle(event)

    def _restock(self) -> None:
        """A scenario that has just been made is the one that its author wants next."""
        before = self.shelves
        self.shelves, self._stale = Shelves(before.path), False
        for listed in self.shelves.listed:
            if listed not in before.listed:
                self.shelves.choose(listed)

    def draw(self, canvas: Canvas) -> None:
        if self._stale and self.window.screens[-1] is self:
            self._restock()
        canvas.fill(canvas.page, theme.BACKDROP)
        page = FRect(0, 0, 1520, 840).move_to(center=canvas.page.center)
        canvas.text("Scenario studio", (page.left, page.top + 18), 26, weight="Bold")
        self.shelves.draw(canvas, FRect(page.left, page.top + 44, 300, 700))
        back = FRect(page.left, page.bottom - 52, 140, 52)
        leave = partial(self.window.show, self.back)
        canvas.button(Hotspot("Back", back, leave, ["escape"], "To the main menu."), "Back")
        self._draw_scenario(canvas, FRect(page.left + 324, page.top + 56, 880, page.height - 56))
        self._draw_buttons(canvas, FRect(page.right - 292, page.top + 56, 292, page.height - 56))

    def _draw_scenario(self, canvas: Canvas, box: FRect) -> None:
        if isinstance(setup := self.shelves.opened, BadFile):
            canvas.paragraph(str(setup), canvas.card(box, "This scenario has faults"), 15)
            return
        frame = canvas.to_pixels(box.move_to(height=600))
        if self._picture is None or self._picture[0] != (setup, frame.size):
            self._picture = (setup, frame.size), thumbnail(setup.opening(), frame.size)
        canvas.surface.blit(self._picture[1], self._picture[1].get_rect(center=frame.center))
        scenario, top = setup.scenario, box.top + 630
        size = f"{scenario.table.width:g} × {setup.length(scenario.table.depth)}"
        facts = f"{setup.ruleset.name} · {size} · {counted(len(scenario.terrain), 'piece')}"
        canvas.text(scenario.name, (box.left, top), 26, weight="Bold", room=520)
        canvas.text(facts, (box.right, top + 3), 14, theme.QUIET, anchor="midright")
        canvas.paragraph(scenario.briefing, FRect(box.left, top + 26, box.width, 120), 15)

    def _draw_buttons(self, canvas: Canvas, box: FRect) -> None:
        path = self.shelves.path
        faulty = "the file has faults" if isinstance(self.shelves.opened, BadFile) else None
        this: Sequence[_Button] = (
            ("View", "sight, heights and fire lanes", "v", partial(self._view, path), None),
            ("Edit", "terrain, forces and the mission", "e", partial(self._edit, path), None),
            ("Print", "a sheet, true scale, or counters", "p", self._print, faulty),
            ("Export", "to a virtual tabletop", "x", self._export, faulty),
        )
        another: Sequence[_Button] = (
            ("New scenario", "from an empty table", "n", partial(self._edit, None), None),
            ("Import a map", "Universal VTT or OpenStreetMap", "i", self._import, None),
            ("Open a file", "a scenario from any folder", "o", self._open, None),
        )
        top = box.top
        for heading, buttons in (("This scenario", this), ("Another", another)):
            room = canvas.card(FRect(box.left, top, box.width, 40 + 70 * len(buttons)), heading)
            for n, (name, note, key, press, refusal) in enumerate(buttons):
                place = FRect(room.left, room.top + 6 + 70 * n, room.width, 62)
                spot = Hotspot(name, place, press, [key], f"{name}: {note}.", refusal)
                canvas.button(spot, name, note, lit=name == "View", size=17)
            top = room.bottom + 22

    def _view(self, path: Path) -> None:
        self._stale = True
        self.window.show(ViewerScreen(self.window, path, self))

    def _edit(self, path: Path | None) -> None:
        edit(self.window, path, self)
        self._stale = True

    def _print(self) -> None:
        if isinstance(setup := self.shelves.opened, Setup):
            self.window.show(PrintDialog(self.window, setup))

    def _export(self) -> None:
        if isinstance(setup := self.shelves.opened, Setup):
            self.window.show(ExportDialog(self.window, setup))

    def _import(self) -> None:
        self.window.show(ImportDialog(self.window, self._view))

    def _open(self) -> None:
        title, folder = "Open a scenario", folders.own_scenarios()
        self.window.show(
            FileChooser(self.window, title, library.SUFFIXES, self._view, folder=folder)
        )
