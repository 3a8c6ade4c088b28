"""The picture under the table: choosing it, sliding it, and scaling it from two points."""

import math
from pathlib import Path

from game.scenario import pictures
from game.table.shapes import Point
from game.ui import fields, theme
from game.ui.play.pen import Pen
from game.ui.screens.chooser import FileChooser
from game.ui.studio.editor import outlines
from game.ui.studio.editor.tools.tool import Tool, handle
from game.ui.studio.editor.workbench import Workbench

DISTANCE = "True distance"
"""The name of the field that asks how far apart the two points are."""


class Underlay(Tool):
    name, key, shelf = "Picture", "i", "picture"
    hint = "Drag to slide the picture. Click two points on it, then type how far apart they are."

    def __init__(self, bench: Workbench) -> None:
        super().__init__(bench)
        self.points: list[Point] = []

    def choose(self) -> None:
        window = self.bench.window
        window.show(FileChooser(window, "Choose a picture to trace", pictures.OFFERED, self.lay))

    def lay(self, path: Path) -> None:
        self.points = []
        with self.bench.step("Lay a picture") as draft:
            width = draft.scenario.table.width
            draft.set(("picture",), {"file": draft.take_picture(path), "width": width})

    def set(self, key: str, value: float | None) -> None:
        if key == "width" and not 0 < (value or 0) <= 10_000:
            raise ValueError("a picture's width must be above 0, and at most 10,000")
        if key == "opacity" and not 0 <= (value or 0) <= 1:
            raise ValueError("opacity runs from 0 to 1")
        self.points = []
        self.bench.draft.set(("picture", key), value)

    def remove(self) -> None:
        self.points = []
        with self.bench.step("Remove the picture") as draft:
            draft.remove(("picture",))

    def scale(self, distance: float | None) -> None:
        """The first point stays where it is."""
        picture = self.bench.layout.scenario.picture
        if not (picture and len(self.points) == 2):
            return
        factor = (distance or 0) / math.dist(*self.points)
        at = outlines.stretch(self.points[0], factor, factor)(picture.at)
        with self.bench.draft.step("Scale the picture"):
            self.set("width", outlines.figure(picture.width * factor))
            self.bench.draft.set(("picture", "at"), outlines.written([at])[0])

    def release(self, start: Point, point: Point) -> None:
        bench = self.bench
        if not (picture := bench.layout.scenario.picture):
            self.choose()
        elif self.dragged:
            self.points, at = [], outlines.shift(start, point)(picture.at)
            with bench.step("Slide the picture") as draft:
                draft.set(("picture", "at"), outlines.written([at])[0])
        elif len(self.points) != 1:
            self.points = [point]
        elif point != self.points[0]:
            self.points.append(point)
            bench.window.focus(fields.figure(DISTANCE, None, self.scale))

    def cancel(self) -> bool:
        points, self.points = self.points, []
        return super().cancel() or bool(points)

    def draw(self, pen: Pen, pointer: Point | None) -> None:
        ends = [*self.points, *([pointer] if pointer and self.points else [])][:2]
        if self.start and self.dragged and pointer:
            ends = [self.start, pointer]
        if len(ends) == 2:
            pen.line(ends, theme.INK, 5)
            pen.line(ends, theme.ACCENT, 2)
            length = self.bench.layout.setup.length(math.dist(*ends))
            pen.label(length, outlines.between(*ends), below=22)
        for end in ends:
            handle(pen, end)
