"""What all the editor's tools share: the draft, the selection, the brush and snapping."""

import math
from collections.abc import Collection, Iterator
from contextlib import contextmanager

import pygame

from game.scenario.draft import Draft
from game.scenario.errors import BadFile
from game.table.shapes import Point
from game.ui.camera import Camera
from game.ui.studio.editor import outlines, palette
from game.ui.studio.editor.things import Layout, Thing
from game.ui.window import Window

STEPS = (0.5, 1.0, 0.1, 0.0)
"""What Snap goes through, in the table's unit. At 0 it is off."""
REACH = 7
"""How near the pointer must come to a corner or a handle, in points."""


class Workbench:
    def __init__(self, window: Window, draft: Draft) -> None:
        self.window, self.draft = window, draft
        self.ids: list[str] = []
        """The selection."""
        self.side = 0
        """Whose units and zone are being placed."""
        self.snap_step = STEPS[0]
        self._layout = Layout(draft.scenario, draft.setup)
        table = draft.scenario.table
        self.camera = Camera(table.width, table.depth, window.surface.get_rect())
        self.palette = palette.of(draft.setup)
        self.brush = self.palette[0]
        self.line_width = self.brush.line_width

    @property
    def layout(self) -> Layout:
        if self._layout.setup is not self.draft.setup:
            self._follow_draft()
        return self._layout

    def _follow_draft(self) -> None:
        before, self._layout = self._layout, Layout(self.draft.scenario, self.draft.setup)
        things, setup = self._layout.things, self._layout.setup
        if len(things) == len(before.things):
            # What has only been renamed stays selected.
            new = {thing.keys: thing.id for thing in things.values()}
            lost = [old for old in map(before.things.get, self.ids) if old and old.id not in things]
            self.ids += [new[old.keys] for old in lost if old.keys in new]
        self.ids = [each for each in dict.fromkeys(self.ids) if each in things]
        table, camera = setup.scenario.table, self.camera
        if (table.width, table.depth) != (camera.width, camera.depth):
            self.camera = Camera(table.width, table.depth, camera.viewport, camera.margin)
        if setup.numbers.terrain != before.setup.numbers.terrain:
            self.palette = palette.of(setup)
            self.choose(next((p for p in self.palette if p.name == self.brush.name), None))

    def choose(self, brush: palette.Ready | None) -> None:
        self.brush = brush or self.palette[0]
        self.line_width = self.brush.line_width

    @property
    def selection(self) -> list[Thing]:
        things = self.layout.things
        return [things[each] for each in self.ids if each in things]

    @contextmanager
    def step(self, name: str) -> Iterator[Draft]:
        """One thing to undo."""
        try:
            with self.draft.step(name):
                yield self.draft
        except (BadFile, ValueError) as refusal:
            self.window.tell(str(refusal))

    def show(self, thing_id: str) -> None:
        """Selects a thing, and brings it into view."""
        if thing := self.layout.things.get(thing_id):
            self.ids = [thing_id]
            if not thing.shape.is_empty and self.camera.scale > self.camera.whole_table_scale:
                self.camera.look_at(thing.shape.centroid.coords[0])

    # Snapping

    @property
    def reach(self) -> float:
        """`REACH` in the table's unit."""
        return REACH * self.window.canvas.scale / self.camera.scale

    @property
    def snapping(self) -> bool:
        return bool(self.snap_step) and not pygame.key.get_mods() & pygame.KMOD_ALT

    def next_snap(self) -> None:
        steps = (STEPS[0], 0.0) if self.layout.setup.grid else STEPS
        following = steps.index(self.snap_step) + 1 if self.snap_step in steps else 0
        self.snap_step = steps[following % len(steps)]

    def on_table(self, point: Point) -> Point:
        return (min(max(point[0], 0), self.camera.width), min(max(point[1], 0), self.camera.depth))

    def snapped(self, point: Point, besides: Collection[str] = ()) -> Point:
        """To a piece's corner if one is near, and otherwise to the grid or the hexes."""
        point = self.on_table(point)
        if not self.snapping:
            return (round(point[0], 2), round(point[1], 2))
        (x, y), reach, step = point, self.reach, self.snap_step
        things = (t for t in self.layout.things.values() if t.rings and t.id not in besides)
        near = [c for t in things for c in t.corners if abs(c[0] - x) + abs(c[1] - y) < reach]
        if not near and (grid := self.layout.setup.grid):
            near = [grid.centre(grid.index(point)), *outlines.hex_corners(grid, point)]
        near = near or [(round(x / step) * step, round(y / step) * step)]
        east, south = self.on_table(min(near, key=lambda each: math.dist(each, point)))
        # The table's edges are seldom on a hex's corner, and need not be on a step.
        east = next((edge for edge in (0, self.camera.width) if abs(x - edge) < reach / 2), east)
        south = next((edge for edge in (0, self.camera.depth) if abs(y - edge) < reach / 2), south)
        return (east, south)

    def seat(self, point: Point) -> Point:
        """Where something that stands would be put."""
        if grid := self.layout.setup.grid:
            return grid.centre(grid.index(self.on_table(point)))
        return self.snapped(point, self.layout.things)

    def angle(self, degrees: float) -> float:
        step = (30 if self.layout.setup.grid else 15) if self.snapping else 1
        return round(degrees / step) * step


def shift_held() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
