"""The menu during a game, with the list of controls."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ui.canvas import Canvas, Hotspot
from game.ui.screens.dialog import Dialog, Reply
from game.ui.window import Window

CONTROLS = (
    ("Click, or drag a base", "Select, move, attack"),
    ("Right click, Esc", "Cancel"),
    ("Wheel, + and −", "Zoom"),
    ("Right or middle drag, arrows", "Pan"),
    ("Tab", "Next unit"),
    ("Z", "Undo"),
    ("T", "Enemy threats"),
    ("V", "What the unit sees"),
    ("E", "Ruler"),
    ("L", "Upper or lower level"),
    ("O", "Objectives and briefing"),
    ("Home", "The whole table"),
    ("Space", "End, or skip the computer's turn"),
)


class GameMenu(Dialog):
    def __init__(self, window: Window, entries: Sequence[Reply]) -> None:
        super().__init__(window)
        self.entries = entries

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Menu", (800, 520), [self.closing("Resume")])
        for n, entry in enumerate(self.entries):
            box = FRect(room.left, room.top + n * 58, 260, 48)
            canvas.button(Hotspot(entry.label, box, partial(self._choose, entry)), entry.label)
        keys = canvas.card(
            FRect(room.left + 284, room.top, room.width - 284, room.height), "Controls"
        )
        for n, control in enumerate(CONTROLS):
            canvas.row(*control, FRect(keys.left, keys.top + 4 + n * 24.5, keys.width, 24), 14)

    def _choose(self, entry: Reply) -> None:
        self.window.close_dialog()
        entry.press()
