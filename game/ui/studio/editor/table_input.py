"""The mouse and keys on the table: the left button is the tool's, and the others pan."""

import math

import pygame

from game.table.shapes import Point
from game.ui.play.table_input import ARROWS, DRAG, ZOOM_KEYS, ZOOM_STEP
from game.ui.studio.editor import edits, outlines
from game.ui.studio.editor.tools.kit import Kit
from game.ui.studio.editor.workbench import Workbench

PAN_STEP = 80
FINE_NUDGE = 0.05


class TableInput:
    def __init__(self, bench: Workbench, kit: Kit) -> None:
        self.bench, self.kit = bench, kit
        self._panning: Point | None = None
        """The pixel at which the right or middle button went down."""
        self._panned = False

    @property
    def pointer(self) -> Point | None:
        """Where it is on the table. A drag goes on over the panels."""
        camera, pixel = self.bench.camera, self.bench.window.pointer
        over = self.kit.tool.start or camera.viewport.collidepoint(pixel)
        return camera.to_table(pixel) if over else None

    def handle(self, event: pygame.Event) -> None:
        camera, pixel, tool = self.bench.camera, self.bench.window.pointer, self.kit.tool
        point, over = camera.to_table(pixel), camera.viewport.collidepoint(pixel)
        left = getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEWHEEL and over:
            camera.zoom(ZOOM_STEP**event.y, pixel)
        elif event.type == pygame.MOUSEBUTTONDOWN and over and left:
            tool.start, tool.dragged = point, False
            tool.press(point)
        elif event.type == pygame.MOUSEBUTTONDOWN and over and event.button <= 3:
            self._panning, self._panned = pixel, False
        elif event.type == pygame.MOUSEMOTION and self._panning:
            self._panned |= math.dist(self._panning, pixel) > DRAG
            camera.pan(*(event.rel if self._panned else (0, 0)))
        elif event.type == pygame.MOUSEMOTION and tool.start:
            tool.dragged |= math.dist(camera.to_screen(tool.start), pixel) > DRAG / 2
            tool.drag(point)
        elif event.type == pygame.MOUSEBUTTONUP and left and tool.start:
            tool.release(tool.start, point)
            tool.start, tool.dragged = None, False
        elif event.type == pygame.MOUSEBUTTONUP and not left and self._panning:
            self._panning = None
            if event.button == pygame.BUTTON_RIGHT and not (
                self._panned or tool.right_click(point)
            ):
                self.kit.take(self.kit.select)
        elif event.type == pygame.KEYDOWN:
            self._press(event.key)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self._panning = tool.start = None

    def _press(self, key: int) -> None:
        bench, kit = self.bench, self.kit
        if key in ZOOM_KEYS:
            bench.camera.zoom(ZOOM_STEP ** ZOOM_KEYS[key], bench.camera.viewport.center)
        elif key in ARROWS and bench.ids:
            self._nudge(-ARROWS[key][0], -ARROWS[key][1])
        elif key in ARROWS:
            bench.camera.pan(*(each * PAN_STEP for each in ARROWS[key]))
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER):
            kit.tool.finish()
        elif key == pygame.K_BACKSPACE and bench.ids:
            edits.delete(bench)

    def _nudge(self, east: float, south: float) -> None:
        bench = self.bench
        step = bench.snap_step if bench.snapping else FINE_NUDGE
        by = (east * step, south * step)
        if (grid := bench.layout.setup.grid) and bench.snapping:
            by = (east * grid.pitch, (south + east / 2) * grid.size)
        edits.transform(bench, "Nudge", outlines.shift((0, 0), by))
