"""The settings dialog. A choice takes effect, and is stored, as soon as it is made."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import pygame
from msgspec import structs
from pygame import FRect

from game.scenario.errors import BadFile
from game.ui import display, settings, sound, theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.screens.dialog import Dialog, Reply
from game.ui.settings import Settings
from game.ui.window import Window

ROW = 68
OFF_ON = (("Off", False), ("On", True))


class Row(NamedTuple):
    name: str
    field: str
    key: str
    about: str
    choices: Sequence[tuple[str, object]] = OFF_ON


def _percents(*shares: float) -> list[tuple[str, object]]:
    return [(f"{share:.0%}", share) for share in shares]


ROWS = (
    Row("Full screen", "full_screen", "f", "Fills the main monitor."),
    Row(
        "Interface scale",
        "interface_scale",
        "i",
        "Smaller panels leave more room for the table.",
        [("Fit", None), *_percents(1, 1.25, 1.5, 1.75, 2)],
    ),
    Row(
        "Animation speed",
        "speed",
        "a",
        "How fast moves, shots and dice are shown.",
        [(f"{speed:g}×", speed) for speed in (0.5, 1.0, 2.0, 4.0)],
    ),
    Row("Reduced motion", "reduced_motion", "r", "Shows what happened with less movement."),
    Row("Colour-blind palette", "colour_blind", "c", "Blue and orange in place of green and red."),
    Row("Volume", "volume", "v", "Shots, dice and moves.", _percents(0.2, 0.4, 0.6, 0.8, 1)),
    Row("Mute", "mute", "m", "No sound at all."),
)


class SettingsDialog(Dialog):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self.trouble = ""

    def draw(self, canvas: Canvas) -> None:
        defaults = Reply("Defaults", partial(self._change_to, Settings()), ["d"])
        size = (900, 156 + ROW * len(ROWS) + 60 * bool(self.trouble))
        room = self.frame(canvas, "Settings", size, [defaults, self.closing("Done")])
        for n, row in enumerate(ROWS):
            self._draw_row(canvas, FRect(room.left, room.top + n * ROW, room.width, ROW - 8), row)
        if self.trouble:
            foot = FRect(room.left, room.bottom - 60, room.width, 60)
            canvas.paragraph(self.trouble, foot, 13, theme.BAD)

    def _draw_row(self, canvas: Canvas, box: FRect, row: Row) -> None:
        canvas.fill(box, theme.CARD, 10)
        left, caveat = box.left + 16, _caveat(canvas, row)
        title = canvas.text(row.name, (left, box.top + 20), 16, weight="SemiBold")
        about, colour = (caveat, theme.ACCENT) if caveat else (row.about, theme.QUIET)
        canvas.text(about, (left, box.top + 42), 13, colour, room=385)
        if row.field == "colour_blind":
            for n, paint in enumerate((*theme.SIDES, theme.GOOD, theme.BAD)):
                canvas.fill(FRect(title.right + 14 + n * 20, box.top + 13, 14, 14), paint, 7)

        values = [value for _, value in row.choices]
        now = getattr(settings.current, row.field)
        following = (values.index(now) + 1) % len(values) if now in values else 0
        places = split(FRect(box.right - 432, box.top + 11, 420, 38), len(values), 6)
        for n, ((label, value), place) in enumerate(zip(row.choices, places, strict=True)):
            keys = [row.key] if n == following else []
            choose = partial(self._choose, row.field, value)
            spot = Hotspot(f"{row.name} {label}", place, choose, keys, row.about)
            canvas.button(spot, label, lit=value == now, size=14)

    def _choose(self, field: str, value: object) -> None:
        self._change_to(structs.replace(settings.current, **{field: value}))
        if field in ("volume", "mute"):
            sound.play("dice")

    def _change_to(self, chosen: Settings) -> None:
        was_full = settings.current.full_screen
        settings.adopt(chosen)
        display.use_palette()
        self.trouble = ""
        if chosen.full_screen != was_full:
            try:
                display.open_surface()
            except pygame.error as error:
                settings.current.full_screen = was_full
                self.trouble = f"The desktop would not change the window: {error}"
        try:
            settings.save()
        except BadFile as fault:
            self.trouble = f"These settings last only until you quit. {fault}"


def _caveat(canvas: Canvas, row: Row) -> str | None:
    """Why a row's choice is not having its whole effect."""
    if row.field == "interface_scale" and (settings.current.interface_scale or 0) > canvas.scale:
        return f"Capped at {canvas.scale:.0%}: the most that fits this window."
    if row.field == "volume" and not sound.has_device():
        return "No sound device was found."
    return None
