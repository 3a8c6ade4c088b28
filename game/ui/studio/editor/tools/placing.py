"""Tools that stand things on the table: units, objectives and devices."""

from typing import Any

from game.table.shapes import Point
from game.ui import theme
from game.ui.play.pen import Pen
from game.ui.studio.editor import edits, outlines
from game.ui.studio.editor.tools.selecting import Select
from game.ui.studio.editor.tools.tool import Tool
from game.ui.studio.editor.workbench import Workbench


class Units(Select):
    """With no unit waiting to be placed, it selects and moves."""

    name, key, shelf = "Units", "u", "forces"
    hint = "Add units, then click to stand each on the table, or drag the way it faces."

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.waiting: list[str] = []
        """Units of the draft that the next clicks place."""

    def enlist(self, units: list[dict[str, Any]]) -> None:
        """They join the side at once, so that any left unplaced are its player's to deploy."""
        ids = edits.add_units(self.bench, units)
        loose = (not (unit.get("aboard") or unit.get("arrives")) for unit in units)
        self.waiting = [each for each, free in zip(ids, loose, strict=False) if free]

    def press(self, point: Point) -> None:
        if not self.waiting:
            super().press(point)

    def _facing(self, start: Point, point: Point) -> float | None:
        return self.bench.angle(outlines.bearing(start, point)) % 360 if self.dragged else None

    def release(self, start: Point, point: Point) -> None:
        bench = self.bench
        if not self.waiting:
            super().release(start, point)
        elif unit := bench.layout.things.get(self.waiting.pop(0)):
            if vehicle := bench.layout.carrier(unit, start):
                edits.board(bench, unit, vehicle)
            else:
                edits.put(bench, unit, bench.seat(start), self._facing(start, point))
            bench.ids = [unit.id]

    def cancel(self) -> bool:
        waiting, self.waiting = self.waiting, []
        return super().cancel() or bool(waiting)

    def draw(self, pen: Pen, pointer: Point | None) -> None:
        layout = self.bench.layout
        if not self.waiting:
            super().draw(pen, pointer)
        if not (pointer and self.waiting and (unit := layout.things.get(self.waiting[0]))):
            return
        at, radius = self.bench.seat(self.start or pointer), unit.radius or pen.span(12)
        pen.ring(at, radius, theme.SIDES[unit.side], 3)
        if self.start and (facing := self._facing(self.start, pointer)) is not None:
            pen.line([at, outlines.ahead(at, facing, radius + pen.span(26))], theme.ACCENT, 3)
        floor, more = layout.floors(at)[-1], len(self.waiting) - 1
        words = layout.name(unit.id)
        if vehicle := layout.carrier(unit, self.start or pointer):
            words += f", aboard {layout.name(vehicle.id)}"
        elif floor:
            words += f", {layout.setup.length(floor)} up"
        pen.label(words + f" · {more} more" * bool(more), at, below=pen.beside(radius))


class Markers(Tool):
    name, key, shelf = "Objective", "j", "markers"
    hint = "Click to place an objective, or the device chosen on the left."
    device: str | None = None

    def release(self, start: Point, point: Point) -> None:
        edits.add_marker(self.bench, self.device, self.bench.seat(point))

    def draw(self, pen: Pen, pointer: Point | None) -> None:
        numbers = self.bench.layout.setup.numbers
        if pointer:
            kind = numbers.devices.get(self.device or "")
            radius = kind.radius if kind else numbers.objective_radius
            pen.ring(self.bench.seat(pointer), radius, theme.ACCENT)
