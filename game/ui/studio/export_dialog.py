"""The dialog that writes a table as a map, and the picture that goes with it."""

import io
from collections.abc import Generator
from functools import partial
from pathlib import Path

import pygame
from PIL import Image
from pygame import FRect

from game.rules.common.display import counted
from game.rules.common.setup import Setup
from game.scenario import files
from game.scenario.file_names import stem_for
from game.scenario.maps import exporting, uvtt
from game.ui import picture, theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas, split
from game.ui.scene import Scene
from game.ui.screens.chooser import FileChooser
from game.ui.screens.dialog import Reply
from game.ui.studio.map_dialog import COLUMN, SIZE, MapDialog
from game.ui.studio.writing import Writing
from game.ui.window import Window


def paint(setup: Setup, size: tuple[int, int], scale: float) -> bytes:
    """The bare table as a PNG. Beyond its edge, up to a whole square, it is black."""
    table, surface = setup.scenario.table, pygame.Surface(size, depth=32)
    view = pygame.Rect(0, 0, round(table.width * scale), round(table.depth * scale))
    camera = Camera(table.width, table.depth, view)
    camera.scale = scale
    camera.centre = (view.centerx / scale, view.centery / scale)
    Scene(setup, still=True).draw_terrain(surface, camera, heights=False)
    file = io.BytesIO()
    # pygame's own writer packs hard, which takes many seconds on a large table.
    image = Image.frombytes("RGB", size, pygame.image.tobytes(surface, "RGB"))
    image.save(file, "png", compress_level=1)
    return file.getvalue()


class ExportDialog(MapDialog):
    def __init__(self, window: Window, setup: Setup) -> None:
        super().__init__(window)
        self.setup = setup

    def _ask_where(self) -> None:
        name = stem_for(self.setup.scenario.name, "map")
        self.window.show(
            FileChooser(
                self.window, "Save the map", uvtt.SUFFIXES, self._save, name=name + uvtt.SUFFIXES[0]
            )
        )

    def _save(self, path: Path) -> None:
        self.window.show(Writing(self.window, path, self._write(path)))

    def _write(self, path: Path) -> Generator[float, None, str]:
        square, pixels = self.figures.get("Square"), self.figures.get("Pixels") or exporting.PIXELS
        yield 0.1  # The picture is painted in one long step.
        made = exporting.convert(
            self.setup, path, paint, 1 if square is None else square, round(pixels)
        )
        yield 0.9  # A Cancel pressed meanwhile is heard here.
        files.replace(path, made.file)
        lines = f"{counted(made.walls, 'wall')} and {counted(made.doors, 'door')}"
        return f"wrote {path.name}: {made.squares[0]} × {made.squares[1]} squares, with {lines}"

    def draw(self, canvas: Canvas) -> None:
        replies = [
            Reply("Close", self.window.close_dialog, ["escape"]),
            Reply("Export", self._ask_where, ["return"]),
        ]
        column, stage = self.columns(canvas, self.frame(canvas, "Export a map", SIZE, replies))
        setup = self.setup
        canvas.text(
            setup.scenario.name,
            (column.left, column.top + 10),
            16,
            theme.TEXT,
            "Bold",
            room=COLUMN,
        )
        words = (
            "A Universal VTT file for a virtual table, with this picture, the doors, and a wall"
            " for whatever blocks sight at eye level. Low cover and hills are only in the picture."
        )
        top = canvas.paragraph(words, FRect(column.left, column.top + 30, COLUMN, 120))
        left, right = split(FRect(column.left, top + 16, COLUMN, 54), 2, 8)
        self.draw_figure(
            canvas,
            left,
            "Square",
            f"A square, {setup.numbers.unit}",
            "1",
            "The size of the virtual table's grid.",
        )
        tip = "A large table gets fewer, to keep the picture within 4,096 across."
        self.draw_figure(canvas, right, "Pixels", "Pixels to a square", str(exporting.PIXELS), tip)
        self.draw_table(canvas, stage, setup, partial(picture.bare_table, setup))
