"""The menu during a game, with the list of keys."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, key_label
from game.ui.rulebook import index
from game.ui.screens.dialog import Dialog, Reply
from game.ui.window import Window

CONTROLS = (
    ("Click, or drag a base", "Select, move, attack"),
    ("Right click", "Cancel"),
    ("Esc", "Cancel, or open this menu"),
    ("Wheel, +, −", "Zoom"),
    ("Right or middle drag, arrows", "Pan"),
    ("Home", "The whole table"),
    ("Tab", "Next unit"),
    ("Z, Ctrl+Z", "Undo"),
    ("Ctrl+S", "Save"),
    ("T", "Enemy threats"),
    ("V", "What the unit sees"),
    ("E", "Ruler"),
    ("L", "Upper or lower level"),
    ("O", "Objectives and briefing"),
    ("F1", "The rules, or the rule that you point at"),
    ("F2", "Explain the modifiers and chits"),
    ("F3", "Hint"),
    ("F4", "The computer's reasons"),
    ("Space", "Skip the computer's turn"),
    ("P", "Pause the computer's turn"),
    ("Full stop", "Speed of the computer's turn"),
)
ENTRIES, KEYS, ORDERS = 220, 500, 380
"""The widths of the three columns."""
ROW = 25


class GameMenu(Dialog):
    def __init__(
        self, window: Window, entries: Sequence[Reply], ruleset_id: str | None = None
    ) -> None:
        super().__init__(window)
        self.entries = entries
        self.orders = _orders(ruleset_id) if ruleset_id else []

    def draw(self, canvas: Canvas) -> None:
        width = 56 + ENTRIES + 20 + KEYS + (ORDERS + 12) * bool(self.orders)
        size = (width, len(CONTROLS) * ROW + 200)
        room = self.frame(canvas, "Menu", size, [self.closing("Resume")])
        for n, entry in enumerate(self.entries):
            box = FRect(room.left, room.top + n * 58, ENTRIES, 48)
            canvas.button(Hotspot(entry.label, box, partial(self._choose, entry)), entry.label)
        keys = FRect(room.left + ENTRIES + 20, room.top, KEYS, room.height)
        _draw_keys(canvas, canvas.card(keys, "Controls"), CONTROLS)
        if self.orders:
            inside = canvas.card(keys.move_to(left=keys.right + 12, width=ORDERS), "Orders")
            _draw_keys(canvas, inside, self.orders)

    def _choose(self, entry: Reply) -> None:
        self.window.close_dialog()
        entry.press()


def _orders(ruleset_id: str) -> list[tuple[str, str]]:
    """Each key, with the actions that it stands for at different times."""
    labels: dict[str, list[str]] = {}
    for action in index.actions_of(ruleset_id):
        if action.key and action.label not in labels.setdefault(key_label(action.key), []):
            labels[key_label(action.key)].append(action.label)
    return [(key, ", ".join(labels[key])) for key in sorted(labels, key=lambda k: (len(k), k))]


def _draw_keys(canvas: Canvas, room: FRect, keys: Sequence[tuple[str, str]]) -> None:
    pitch = min((room.height - 4) / len(keys), ROW)
    indent = max(canvas.width_of(key, 14, "SemiBold") for key, _ in keys) + 18
    for n, (key, meaning) in enumerate(keys):
        row = FRect(room.left, room.top + 4 + n * pitch, room.width, pitch)
        if n % 2:
            canvas.fill(row.inflate(12, 0), theme.mix(theme.CARD, theme.PANEL, 0.6), 5)
        canvas.text(key, row.midleft, 14, theme.TEXT, "SemiBold")
        at = (row.left + indent, row.centery)
        canvas.text(meaning, at, 14, theme.QUIET, room=row.width - indent)
