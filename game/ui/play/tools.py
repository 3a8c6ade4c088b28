"""The two rows of buttons above the cards: undo, help, saving, and ways to look at the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Hotspot

SIZE, GAP = 12.5, 4
TIPS = {
    "Undo": "Take back the last order.",
    "Hint": "Show what the veteran would do in your place.",
    "Rules": "Open the rulebook.",
    "Mission": "The briefing and the score.",
    "Save": "Save the game. It also saves itself.",
    "Menu": "Load, settings, concede, controls. Key: Esc",
    "Threats": "Dots: where an enemy would see the unit. Stripes: where one can move and attack.",
    "Sight": "Shades the ground where the selected unit could not see a model of its own Height.",
    "Ruler": "Drag or click to measure. From model to model it gives the range and sight.",
    "Level": "Where one floor is above another, point at the other one.",
    "Fit": "Show the whole table.",
}


class Tool(NamedTuple):
    name: str
    press: Callable[[], object]
    keys: Sequence[str] = ()
    lit: bool = False
    refusal: str | None = None


def draw(canvas: Canvas, panel: FRect, rows: Sequence[Sequence[Tool]]) -> None:
    canvas.fill(panel, theme.PANEL)
    for n, tools in enumerate(rows):
        widths = [canvas.width_of(tool.name, SIZE, "SemiBold") for tool in tools]
        padding = (panel.width - 28 - sum(widths) - GAP * (len(tools) - 1)) / len(tools)
        x = panel.left + 14
        for tool, width in zip(tools, widths, strict=True):
            box = FRect(x, 10 + n * 38, width + padding, 32)
            spot = Hotspot(tool.name, box, tool.press, tool.keys, TIPS[tool.name], tool.refusal)
            canvas.button(spot, tool.name, lit=tool.lit, size=SIZE)
            x = box.right + GAP
