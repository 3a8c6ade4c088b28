"""Tools that make outlines: terrain, holes, zones and painted hexes."""

import math
from collections.abc import Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.shapes import Point, Ring
from game.ui import theme
from game.ui.play.pen import Pen
from game.ui.studio.editor import edits, outlines
from game.ui.studio.editor.tools.tool import Tool, handle, trace
from game.ui.studio.editor.workbench import Workbench, shift_held


class Stamp(Tool):
    name, key = "Piece", "b"
    hint = "Click to put down the piece from the palette, or drag to turn it first."

    def _rings(self, start: Point, point: Point) -> tuple[Ring, ...]:
        bench = self.bench
        (wide, deep), camera = bench.brush.size, bench.camera
        x, y = bench.snapped((start[0] - wide / 2, start[1] - deep / 2))
        middle = (min(x, camera.width - wide) + wide / 2, min(y, camera.depth - deep) + deep / 2)
        if bench.layout.setup.grid and bench.snapping:
            middle = bench.snapped(start)
        degrees = bench.angle(outlines.bearing(start, point) - 90) if self.dragged else 0
        turned = outlines.warped(bench.brush.rings, outlines.turn((0, 0), degrees))
        return outlines.warped(turned, outlines.shift((0, 0), middle))

    def release(self, start: Point, point: Point) -> None:
        edits.add_terrain(self.bench, outlines.area_of(self._rings(start, point)), "Place")

    def draw(self, pen: Pen, pointer: Point | None) -> None:
        if pointer:
            trace(pen, self._rings(self.start or pointer, pointer))


class Outline(Tool):
    """A drag makes a box, and clicks make corners."""

    boxes = True
    fewest = 3
    """Corners; 0 if it takes none."""

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.corners: list[Point] = []

    def box(self, a: Point, b: Point) -> Ring:
        return outlines.rectangle(a, b)

    def area(self, corners: Sequence[Point]) -> BaseGeometry:
        return outlines.area_of([tuple(corners)])

    def make(self, area: BaseGeometry) -> None:
        edits.add_terrain(self.bench, area)

    def _ends(self, start: Point, point: Point) -> tuple[Point, Point]:
        (x, y), (east, south) = self.bench.snapped(start), self.bench.snapped(point)
        if shift_held():
            south = y + math.copysign(east - x, south - y)
        return (x, y), (east, south)

    @property
    def _boxing(self) -> bool:
        return self.boxes and self.dragged and not self.corners

    def _corner(self, point: Point) -> Point:
        ends = self.corners[-1:] + self.corners[:1]
        near = (end for end in ends if math.dist(end, point) < self.bench.reach)
        return next(near, None) or self.bench.snapped(point)

    def release(self, start: Point, point: Point) -> None:
        corner = self._corner(point)
        if self._boxing:
            self.make(outlines.area_of([self.box(*self._ends(start, point))]))
        elif not self.fewest:
            self.bench.window.tell("drag from one corner to the other")
        elif self.dragged and not self.corners:
            self.corners = list(dict.fromkeys([self.bench.snapped(start), corner]))
        elif corner in self.corners[-1:]:
            self.finish()
        else:
            self.corners.append(corner)
            if len(self.corners) > 3 and corner == self.corners[0]:
                self.finish()

    def finish(self) -> None:
        if self.corners and len(self.corners) >= self.fewest:
            corners, self.corners = self.corners, []
            self.make(self.area(corners))

    def right_click(self, point: Point) -> bool:
        return bool(self.corners and self.corners.pop())

    def cancel(self) -> bool:
        corners, self.corners = self.corners, []
        return super().cancel() or bool(corners)

    def draw(self, pen: Pen, pointer: Point | None) -> None:
        length = self.bench.layout.setup.length
        if self.start and pointer and self._boxing:
            a, b = self._ends(self.start, pointer)
            trace(pen, [self.box(a, b)])
            pen.label(f"{round(abs(a[0] - b[0]), 1):g} × {length(abs(a[1] - b[1]))}", b, below=24)
            return
        laid = self.corners or ([self.bench.snapped(self.start)] if self.start else [])
        corners = [*laid, self._corner(pointer)] if pointer else laid
        if len(set(corners)) >= max(self.fewest, 2):
            for rings in outlines.parts(self.area(corners)):
                trace(pen, rings, width=1.5)
        pen.line(corners, theme.ACCENT, 2)
        for corner in corners:
            handle(pen, corner, 7)
        if pointer and laid:
            pen.label(length(math.dist(*corners[-2:])), corners[-1], below=24)


class Rectangle(Outline):
    name, key, fewest = "Rectangle", "r", 0
    hint = "Drag from corner to corner. Shift makes a square."


class Round(Outline):
    name, key, fewest = "Round", "o", 0
    hint = "Drag across an oval. Shift makes a circle."

    def box(self, a: Point, b: Point) -> Ring:
        return outlines.oval(a, b)


class Polygon(Outline):
    name, key, boxes = "Polygon", "p", False
    hint = "Click each corner, and the first again to finish. A right click takes one back."


class Line(Outline):
    name, key, boxes, fewest = "Line", "w", False, 2
    hint = "Click along a wall or a road, and the last point again to finish."

    def area(self, corners: Sequence[Point]) -> BaseGeometry:
        return outlines.strip(corners, self.bench.line_width)


class Hole(Outline):
    name, key = "Hole", "k"
    hint = "Drag a box, or click corners, to cut a courtyard or a doorway out of a piece."

    def make(self, area: BaseGeometry) -> None:
        edits.cut(self.bench, area)


class Zone(Outline):
    name, key, shelf = "Zone", "z", "forces"
    hint = "Drag a box, or click corners, for the chosen side's deployment zone."

    def make(self, area: BaseGeometry) -> None:
        edits.set_zone(self.bench, area)


class Paint(Tool):
    name, key = "Hexes", "h"
    hint = "Drag over hexes to paint them with the palette's terrain. Shift erases it."

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.erasing = False
        self._hexes: dict[Ring, None] = {}
        self._last: Point = (0, 0)

    @property
    def refusal(self) -> str | None:
        return None if self.bench.layout.setup.grid else "this table has no hexes"

    def press(self, point: Point) -> None:
        self._hexes, self._last = {}, point
        self.drag(point)

    def drag(self, point: Point) -> None:
        if grid := self.bench.layout.setup.grid:
            # A quick hand skips hexes between one event and the next.
            stroke = shapely.LineString([self._last, point])
            steps = math.ceil(4 * stroke.length / grid.size) + 1
            for n in range(steps + 1):
                at = stroke.interpolate(stroke.length * n / steps)
                self._hexes[outlines.hex_corners(grid, (at.x, at.y))] = None
        self._last = point

    def release(self, start: Point, point: Point) -> None:
        self.drag(point)
        edits.paint(self.bench, list(self._hexes), self.erasing or shift_held())

    def draw(self, pen: Pen, pointer: Point | None) -> None:
        colour = theme.BAD if self.erasing or shift_held() else theme.ACCENT
        if self.start:
            trace(pen, self._hexes, colour)
        elif pointer and (grid := self.bench.layout.setup.grid):
            trace(pen, [outlines.hex_corners(grid, pointer)], colour)
