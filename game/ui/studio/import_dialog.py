"""The dialog that makes a scenario from a map."""

import contextlib
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game import folders
from game.rules.common.display import counted
from game.rules.registry import rulesets
from game.scenario import library
from game.scenario.errors import BadFile
from game.scenario.maps import importing
from game.scenario.maps.framing import Crop
from game.scenario.maps.games import conversions
from game.scenario.maps.source import SourceMap
from game.scenario.reader import load_scenario
from game.ui import picture, theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.screens.chooser import FileChooser
from game.ui.screens.dialog import Message, Reply
from game.ui.studio.map_dialog import COLUMN, SIZE, MapDialog
from game.ui.window import Window

_CROP = ("From west", "From north", "Width", "Depth")


class ImportDialog(MapDialog):
    def __init__(self, window: Window, done: Callable[[Path], object]) -> None:
        super().__init__(window)
        self.done, self.ruleset = done, next(iter(conversions()))
        self.map: tuple[Path, SourceMap] | None = None
        self.made: importing.Imported | None = None
        self.trouble = ""

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self.open(Path(event.file))

    def open(self, path: Path) -> None:
        self.map, self.made, self.figures = None, None, {}
        try:
            self.map = path, importing.read_map(path)
        except BadFile as fault:
            self.trouble = str(fault).replace(str(path), path.name)
        self._convert()

    def keep(self, name: str, value: float | None) -> None:
        if value != self.figures.get(name):
            super().keep(name, value)
            self._convert()

    def _play_as(self, ruleset: str) -> None:
        self.ruleset = ruleset
        self._convert()

    def _convert(self) -> None:
        if self.map is None:
            return
        path, source = self.map
        typed, crop = [self.figures.get(name) for name in _CROP], None
        if any(each is not None for each in typed):
            # What is left blank stays as the field shows it.
            shown = self.made.frame.crop if self.made else (0, 0, source.width, source.depth)
            crop = Crop(
                *(old if new is None else new for new, old in zip(typed, shown, strict=True))
            )
        options = importing.Options(
            self.ruleset, self.figures.get("Scale"), crop, self.figures.get("Height")
        )
        try:
            self.made, self.trouble = importing.convert(path, source, options), ""
        except BadFile as fault:
            self.made, self.trouble = None, str(fault).replace(str(path), path.name)

    def _choose(self) -> None:
        folder = self.map[0].parent if self.map else None
        self.window.show(
            FileChooser(self.window, "Choose a map", importing.SUFFIXES, self.open, folder=folder)
        )

    def _ask_where(self) -> None:
        if not (made := self.made):
            self.window.tell("there is nothing to import yet" if self.map else "choose a map first")
            return
        save, name = partial(self._save, made), f"{made.path.stem}.yaml"
        self.window.show(
            FileChooser(
                self.window,
                "Save the scenario",
                library.SUFFIXES,
                save,
                folder=folders.own_scenarios(),
                name=name,
            )
        )

    def _save(self, made: importing.Imported, path: Path) -> None:
        try:
            made.save(path)
        except BadFile as fault:
            self.window.show(Message(self.window, "It was not saved", str(fault)))
        else:
            self.window.close_dialog()
            self.done(path)

    def draw(self, canvas: Canvas) -> None:
        replies = [
            Reply("Cancel", self.window.close_dialog, ["escape"]),
            Reply("Import", self._ask_where, ["return"]),
        ]
        column, stage = self.columns(canvas, self.frame(canvas, "Import a map", SIZE, replies))
        row = column.move_to(height=40)
        tip = "A Universal VTT map, or OpenStreetMap GeoJSON."
        canvas.button(Hotspot("Choose a map", row, self._choose, ["o"], tip), "Choose a map")
        games = zip(conversions(), split(row.move(0, 50), len(conversions()), 6), strict=True)
        for n, (game, box) in enumerate(games, 1):
            name = rulesets()[game].name
            spot = Hotspot(
                name, box, partial(self._play_as, game), [str(n)], f"Make it a {name} table."
            )
            canvas.button(spot, name, lit=game == self.ruleset, size=13)
        if self.map:
            self._draw_options(canvas, row.move(0, 104), self.map[1])
        if made := self.made:
            self._draw_report(
                canvas, FRect(column.left, column.top + 244, COLUMN, column.height - 244), made
            )
            self.draw_table(canvas, stage, made.setup, partial(_sketch, made))
            canvas.text(made.source.credit, (column.left, column.bottom + 38), 12, theme.FAINT)
        else:
            words = (
                self.trouble
                or "Choose a Universal VTT or OpenStreetMap GeoJSON file, or drop one here."
            )
            ink = theme.TEXT if self.trouble else theme.FAINT
            room = stage.inflate(-40, -40) if self.trouble else stage.inflate(-80, -320)
            canvas.paragraph(words, room, 15, ink)

    def _draw_options(self, canvas: Canvas, row: FRect, source: SourceMap) -> None:
        made, squares = self.made, source.measure == "squares"
        unit = made.setup.numbers.unit if made else "unit"
        left, right = split(row, 2, 8)
        scale = f"{made.frame.zoom if squares else 1 / made.frame.zoom:.4g}" if made else ""
        label = f"Scale: {unit} to a square" if squares else f"Scale: metres to 1 {unit}"
        self.draw_figure(canvas, left, "Scale", label, scale, "How large the map is on the table.")
        tip = "Of walls and buildings for which the map gives none."
        self.draw_figure(canvas, right, "Height", f"Default height, {unit}", "The game's own", tip)
        whole = f"{source.width:.0f} by {source.depth:.0f} {source.measure}"
        tip = f"The part to keep, of a map {whole}."
        for n, (name, box) in enumerate(zip(_CROP, split(row.move(0, 66), 4, 8), strict=True)):
            blank = f"{round(made.frame.crop[n], 1):g}" if made else ""
            self.draw_figure(canvas, box, name, name, blank, tip)

    def _draw_report(self, canvas: Canvas, box: FRect, made: importing.Imported) -> None:
        (width, depth), setup = made.frame.size, made.setup
        canvas.text(
            setup.scenario.name, (box.left, box.top + 10), 16, theme.TEXT, "Bold", room=box.width
        )
        size = f"{width:g} × {setup.length(depth)}, {counted(len(setup.pieces), 'piece')}."
        top = canvas.paragraph(
            " ".join([size, *made.notes]),
            FRect(box.left, box.top + 26, box.width, 150),
            13,
            theme.TEXT,
        )
        left_out = f"Left out: {'; '.join(made.omissions()) or 'nothing'}."
        canvas.paragraph(left_out, FRect(box.left, top + 8, box.width, box.bottom - top - 8), 13)


def _sketch(made: importing.Imported, size: tuple[int, int]) -> pygame.Surface:
    """The table to be. A picture shows only from a folder, so it gets one for a moment."""
    if made.source.picture:
        with contextlib.suppress(BadFile, OSError), tempfile.TemporaryDirectory() as folder:
            made.save(path := Path(folder) / "preview.yaml")
            return picture.thumbnail(load_scenario(path).opening(), size)
    return picture.thumbnail(made.setup.opening(), size)
