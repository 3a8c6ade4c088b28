"""The pictures in the report: the map of where each unit went, and the score by turns."""

import math
from collections.abc import Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import pygame
from pygame import FRect, Vector2

from game.engine.events import Event
from game.rules.common.battle import Battle
from game.rules.common.state import Unit
from game.table.shapes import Spot
from game.ui import theme
from game.ui.camera import Camera
from game.ui.canvas import Canvas
from game.ui.play.pen import Pen
from game.ui.replay.report import trails
from game.ui.scene import Scene

DASHES = (0, 5)
"""By side, so that colour is not all that tells their lines apart."""
_REACH = 16
"""Points from a unit within which the pointer picks it out."""

_painter = ThreadPoolExecutor(max_workers=1)


class TrailMap:
    def __init__(self, battle: Battle[Any], events: Iterable[Event]) -> None:
        self.battle, self.trails = battle, trails(battle, events)
        self.scene = Scene(battle.setup, still=True)
        self.picked: Unit | None = None
        self.camera = Camera(1, 1, pygame.Rect())
        self._shown = [u for u in battle.state.units.values() if u.on_table or self._fell(u)]
        self._picture: Future[pygame.Surface] | None = None
        """Painted beside the window, since even one tile of it would hold a frame up."""
        self.finished = False

    def _fell(self, unit: Unit) -> bool:
        return unit.status == "destroyed" and any(unit.at)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        area, table = canvas.to_pixels(box), self.battle.setup.scenario.table
        if area != self.camera.viewport:
            self.camera, self._picture = Camera(table.width, table.depth, area), None
        elif self._picture is None:
            # Not before the second frame at one size, for the window may still be growing.
            self._picture = _painter.submit(self._painted, area.size, canvas.scale)
        self.finished = self._picture is not None and self._picture.done()
        pen = Pen(canvas, self.camera, self.scene.is_map)
        canvas.surface.set_clip(area)
        if self._picture and self.finished:
            canvas.surface.blit(self._picture.result(), area)
        else:
            canvas.text("Drawing the map…", box.center, 14, theme.QUIET, anchor="center")
        near = [(math.dist(pen.points(u.at), canvas.pointer), u) for u in self._shown]
        gap, unit = min(near, key=lambda each: each[0], default=(math.inf, None))
        self.picked = unit if gap < _REACH else None
        if unit := self.picked:
            for route in self.trails.get(unit.id, ()):
                pen.line(route, theme.TEXT, 4)
            pen.ring(unit.at, unit.base / 2, theme.TEXT, 2, clear=3)
            words = f"{unit.name}, lost here" if self._fell(unit) else unit.name
            pen.label(words, unit.at, below=-pen.beside(unit.base / 2))
        canvas.surface.set_clip(None)

    def _painted(self, size: tuple[int, int], scale: float) -> pygame.Surface:
        battle, scene, surface = self.battle, self.scene, pygame.Surface(size, depth=32)
        table, canvas = battle.setup.scenario.table, Canvas(surface, (-1, -1))
        camera, canvas.scale = Camera(table.width, table.depth, surface.get_rect()), scale
        surface.fill(theme.CARD)
        markers, figures = list(battle.markers()), [battle.figure(u) for u in battle.on_table()]
        scene.draw_terrain(surface, camera, heights=False)
        scene.draw_markers(surface, camera, markers)
        scene.draw_figures(surface, camera, figures, markers)
        plain = Pen(canvas, camera)
        for unit, routes in self.trails.items():
            side = battle.sides.index(battle.unit(unit).side)
            for route in routes:
                if not scene.is_map:
                    plain.line(route, theme.INK, 3.5)
                plain.line(route, self._ink(side), 2, DASHES[side])
            plain.ring(routes[0][0], 0, self._ink(side), 2, clear=2.5)
        for figure in figures:
            scene.draw_figure(surface, camera, figure)
        for fallen in filter(self._fell, self._shown):
            self._cross(plain, fallen.at, battle.sides.index(fallen.side))
        return surface

    def _ink(self, side: int) -> theme.Colour:
        return theme.mix(theme.SIDES[side], theme.INK, 0.2 * self.scene.is_map)

    def _cross(self, pen: Pen, at: Spot, side: int) -> None:
        edge = theme.TEXT if self.scene.is_map else theme.INK
        for colour, width, points in ((edge, 6, 7.5), (self._ink(side), 3, 6)):
            arm = points * pen.canvas.scale / pen.camera.scale
            for lean in (arm, -arm):
                pen.line([(at[0] - arm, at[1] - lean), (at[0] + arm, at[1] + lean)], colour, width)


def draw_scores(canvas: Canvas, box: FRect, scores: Sequence[Sequence[int]], turns: int) -> None:
    """A pair of bars for each turn. The second side's are hollow."""
    most = max((abs(points) for pair in scores for points in pair), default=0) or 1
    pitch, floor = box.width / max(turns, 1), box.bottom - 18
    width = min(pitch * 0.36, 26)
    canvas.fill(FRect(box.left, floor, box.width, 1), theme.RULE)
    for turn in range(turns):
        middle = box.left + (turn + 0.5) * pitch
        if turn % math.ceil(24 / pitch) == 0:
            canvas.text(str(turn + 1), (middle, floor + 11), 11.5, theme.QUIET, anchor="center")
        for side, points in enumerate(scores[turn] if turn < len(scores) else ()):
            height = max(points, 0) / most * (floor - box.top - 18)
            bar = FRect(middle + (side - 1) * (width + 2) + 1, floor - height, width, height)
            canvas.fill(bar, theme.SIDES[side], 2)
            if side:
                canvas.fill(bar.inflate(-4, -4), theme.mix(theme.CARD, theme.SIDES[side], 0.25))
            if width >= 12:
                at = Vector2(bar.midtop) - (0, 9)
                colour = theme.SIDES[side]
                canvas.text(str(points), (at.x, at.y), 11.5, colour, "SemiBold", anchor="center")
