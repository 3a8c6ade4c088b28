"""Choosing a file to open, or a name to save under."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game import folders
from game.scenario import files
from game.ui import fields, theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.keyboard import Field
from game.ui.screens.dialog import Dialog, Message, Reply
from game.ui.screens.scrolling import ScrollingList
from game.ui.window import Window


class FileChooser(Dialog):
    """With a `name` to offer, it is for saving. It closes itself before it calls `chosen`."""

    def __init__(
        self,
        window: Window,
        title: str,
        suffixes: Sequence[str],
        chosen: Callable[[Path], object],
        *,
        folder: Path | None = None,
        name: str | None = None,
    ) -> None:
        super().__init__(window)
        self.title, self.suffixes, self.chosen = title, tuple(suffixes), chosen
        self.saving, self.name = name is not None, name or ""
        self._go_to(folder or Path.home())

    def _go_to(self, folder: Path) -> None:
        self.folder, self.trouble = folder.absolute(), ""
        self.list = ScrollingList(row_height=30, gap=3)
        try:
            found = [(not each.is_dir(), each.name) for each in os.scandir(folder)]
        except FileNotFoundError:
            found = []
        except OSError as fault:
            found, self.trouble = [], f"This folder cannot be read: {files.reason(fault)}."
        self.entries = [
            (is_file, name)
            for is_file, name in sorted(found, key=lambda each: (each[0], each[1].casefold()))
            if name[0] != "." and (not is_file or name.lower().endswith(self.suffixes))
        ]

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._name_it(event.file)
            self._accept()

    def draw(self, canvas: Canvas) -> None:
        cancel = Reply("Cancel", self.window.close_dialog, ["escape"])
        accept = Reply("Save" if self.saving else "Open", self._accept, ["return"])
        room = self.frame(canvas, self.title, (860, 700), [cancel, accept])
        places = {
            "Up": self.folder.parent,
            "Home": Path.home(),
            "My scenarios": folders.own_scenarios(),
        }
        row = FRect(room.right - 360, room.top, 360, 34)
        for (label, place), box in zip(places.items(), split(row, len(places), 6), strict=True):
            canvas.button(Hotspot(label, box, partial(self._go_to, place)), label, size=13)
        where = _showable(str(self.folder))
        where = where if len(where) < 60 else f"…{where[-58:]}"
        canvas.text(where, (room.left, row.centery), 14, theme.QUIET, room=room.width - 372)

        listing = FRect(room.left, row.bottom + 10, room.width - 18, room.height - 104)
        for entry, box in self.list.rows(canvas, listing, self.entries):
            self._draw_entry(canvas, box, *entry)
        if not self.entries:
            words = self.trouble or f"No {', '.join(self.suffixes)} file is here."
            canvas.text(words, listing.center, 15, theme.FAINT, anchor="center")
        field = Field("File name", _showable(self.name), self._name_it, entered=self._accept)
        box = FRect(room.left, room.bottom - 46, room.width, 36)
        fields.entry(canvas, box, field, blank="Type a name or a path, or drop a file here")

    def _draw_entry(self, canvas: Canvas, box: FRect, is_file: bool, name: str) -> None:
        lit = is_file and name == self.name
        press = (
            partial(self._name_it, name) if is_file else partial(self._go_to, self.folder / name)
        )
        spot = Hotspot(name, box, self._accept if lit else press, scroll=self.list.scroll)
        canvas.button(spot, "", lit=lit)
        ink = theme.INK if lit else theme.TEXT if is_file else theme.QUIET
        words = _showable(name) + "/" * (not is_file)
        canvas.text(words, (box.left + 12, box.centery), 14, ink, room=box.width - 24)

    def _name_it(self, name: str) -> None:
        self.name = name.strip()

    def _accept(self) -> None:
        # os.path never raises, whatever was typed.
        path = self.folder / os.path.expanduser(self.name)  # noqa: PTH111
        if not self.name:
            self.window.tell("choose a file, or type its name")
        elif os.path.isdir(path):  # noqa: PTH112
            self._go_to(path)
            self.name = ""
        elif self.saving:
            self._save_as(path)
        elif os.path.exists(path):  # noqa: PTH110
            self._finish(path)
        else:
            self.window.tell(f"there is no file called {_showable(path.name)} there")

    def _save_as(self, path: Path) -> None:
        def replace() -> None:
            self.window.close_dialog()
            self._finish(path)

        if not path.name.lower().endswith(self.suffixes):
            path = path.with_name(path.name + self.suffixes[0])
        if os.path.exists(path):  # noqa: PTH110
            words = f"There is already a file called {_showable(path.name)}."
            self.window.show(Message(self.window, "Replace it?", words, Reply("Replace", replace)))
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self.window.close_dialog()
        self.chosen(path)


def _showable(name: str) -> str:
    """A file's name need not be text."""
    return "".join(c if c.isprintable() else "?" for c in name)
