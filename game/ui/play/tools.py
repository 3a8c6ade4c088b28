"""The two rows of buttons above the cards: undo, help, saving, and ways to look at the table."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.play.dialogs import Dialogs
from game.ui.play.flow import Flow
from game.ui.play.hint import Hint
from game.ui.play.overlays import Overlays
from game.ui.play.table_input import TableInput

SIZE, GAP = 12.5, 4
TIPS = {
    "Undo": "Take back the last order.",
    "Hint": "Show what the veteran would do in your place.",
    "Rules": "Open the rulebook.",
    "Mission": "The briefing and the score.",
    "Save": "Save the game. It also saves itself.",
    "Menu": "Load, settings, concede, controls. Key: Esc",
    "Threats": "Dots: where an enemy would see the unit. Stripes: where one can move and attack.",
    "Sight": "Shades where the unit could not see a model of its Height. A base partly lit shows.",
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


def offered(
    flow: Flow, dialogs: Dialogs, hands: TableInput, overlays: Overlays, hint: Hint
) -> list[list[Tool]]:
    selection = flow.selection
    locked = "nothing to undo since the last roll or enemy order"

    def flip(name: str) -> Callable[[], None]:
        return lambda: setattr(overlays, name, not getattr(overlays, name))

    def next_level() -> None:
        selection.level += 1

    idle = None if flow.asking else "it is not your decision"
    return [
        [
            Tool(
                "Undo",
                flow.undo,
                ["z", "ctrl+z"],
                False,
                None if flow.sitting.can_undo else locked,
            ),
            Tool("Hint", hint.ask, ["f3"], bool(hint.words), idle),
            Tool("Rules", dialogs.rules, ["f1"]),
            Tool("Mission", dialogs.briefing, ["o"]),
            Tool("Save", dialogs.save, ["ctrl+s"]),
            Tool("Menu", dialogs.menu),
        ],
        [
            Tool("Threats", flip("threats"), ["t"], overlays.threats),
            Tool("Sight", flip("sight"), ["v"], overlays.sight),
            Tool("Ruler", hands.toggle_ruler, ["e"], bool(hands.ruler)),
            Tool("Level", next_level, ["l"], selection.level % 2 == 1),
            Tool("Fit", hands.camera.fit, ["home"]),
        ],
    ]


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
