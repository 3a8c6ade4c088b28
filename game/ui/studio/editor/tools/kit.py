"""The tools, and which is in hand."""

from game.ui.studio.editor.palette import Ready
from game.ui.studio.editor.tools import drawing, placing
from game.ui.studio.editor.tools.selecting import Select
from game.ui.studio.editor.tools.tool import Tool
from game.ui.studio.editor.tools.tracing import Underlay
from game.ui.studio.editor.workbench import Workbench


class Kit:
    def __init__(self, bench: Workbench) -> None:
        self.bench = bench
        self.select, self.stamp = Select(bench), drawing.Stamp(bench)
        self.line, self.paint = drawing.Line(bench), drawing.Paint(bench)
        self.units, self.markers = placing.Units(bench), placing.Markers(bench)
        self.underlay = Underlay(bench)
        shapes = (drawing.Rectangle(bench), drawing.Round(bench), drawing.Polygon(bench))
        self._brushes: tuple[Tool, ...] = (self.stamp, *shapes, self.line, self.paint)
        self.tools: tuple[Tool, ...] = (
            *(self.select, *self._brushes, drawing.Hole(bench)),
            *(self.units, drawing.Zone(bench), self.markers, self.underlay),
        )
        self.tool: Tool = self.select

    def take(self, tool: Tool) -> None:
        self.tool.cancel()
        self.tool = tool

    def take_piece(self, ready: Ready) -> None:
        self.bench.choose(ready)
        if self.tool not in self._brushes:
            self.take(self.stamp)
