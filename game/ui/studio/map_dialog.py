"""What the dialogs that import and export a map have in common."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect

from game.rules.common.setup import Setup
from game.ui import fields, theme
from game.ui.canvas import Canvas
from game.ui.screens.dialog import Dialog
from game.ui.window import Window

SIZE = (1060, 690)
COLUMN = 380


class MapDialog(Dialog):
    """Figures to type on the left, and the table on the right."""

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.figures: dict[str, float | None] = {}
        self._preview: tuple[object, pygame.Surface] | None = None

    def keep(self, name: str, value: float | None) -> None:
        self.figures[name] = value

    def draw_figure(
        self, canvas: Canvas, box: FRect, name: str, label: str, blank: str, tip: str
    ) -> None:
        canvas.text(label, (box.left, box.top + 8), 13, theme.QUIET, room=box.width)
        field = fields.figure(name, self.figures.get(name), partial(self.keep, name))
        fields.entry(
            canvas, FRect(box.left, box.top + 20, box.width, 34), field, blank=blank, tip=tip
        )

    def draw_table(
        self,
        canvas: Canvas,
        box: FRect,
        setup: Setup,
        draw: Callable[[tuple[int, int]], pygame.Surface],
    ) -> None:
        area = canvas.to_pixels(box.inflate(-20, -20))
        if self._preview is None or self._preview[0] != (setup, area.size):
            self._preview = (setup, area.size), draw(area.size)
        canvas.surface.blit(self._preview[1], self._preview[1].get_rect(center=area.center))

    def columns(self, canvas: Canvas, room: FRect) -> tuple[FRect, FRect]:
        stage = FRect(room.left + COLUMN + 24, room.top, room.width - COLUMN - 24, room.height)
        canvas.fill(stage, theme.BACKDROP, 10)
        return room.move_to(width=COLUMN), stage
