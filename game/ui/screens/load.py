"""Choosing a saved game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import folders
from game.scenario.errors import BadFile
from game.scenario.saves import Summary, read_save, summaries
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.play.sitting import Sitting, is_autosave
from game.ui.screens.dialog import Dialog, Message
from game.ui.screens.scrolling import ScrollingList
from game.ui.window import Window

Play = Callable[[Sitting], None]


def load(window: Window, path: Path, play: Play) -> None:
    try:
        sitting = Sitting.resumed(read_save(path))
    except BadFile as fault:
        window.show(Message(window, "This save cannot be opened", str(fault)))
    else:
        play(sitting)


def progress(save: Summary) -> str:
    return "finished" if save.finished else f"turn {save.turn}" if save.turn else "deployment"


class LoadDialog(Dialog):
    def __init__(self, window: Window, play: Play) -> None:
        super().__init__(window)
        self.play = play
        self.saves = summaries(folders.saves())
        self.list = ScrollingList(row_height=58)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Load a game", (760, 690), [self.closing("Back")])
        if not self.saves:
            canvas.text(
                "No game has been saved yet.", room.center, 16, theme.QUIET, anchor="center"
            )
        for save, box in self.list.rows(canvas, room, self.saves):
            press = partial(load, self.window, save.path, self.play)
            canvas.button(Hotspot(save.path.name, box, press, scroll=self.list.scroll), "")
            if save.damaged:
                title, about, colour = save.path.name, "Damaged: open it to see why", theme.BAD
            else:
                title, colour = f"{save.scenario}, {progress(save)}", theme.TEXT
                about = " against ".join(player.capitalize() for player in save.players)
            canvas.text(title, (box.left + 16, box.top + 20), 16, colour, "SemiBold", room=480)
            canvas.text(about, (box.left + 16, box.top + 41), 13, theme.QUIET, room=480)
            when = f"{save.saved_at.astimezone():%d %b %Y, %H:%M}"
            canvas.text(when, (box.right - 16, box.top + 20), 13, anchor="midright")
            kind = "Autosave" if is_autosave(save.path) else "Saved"
            canvas.text(kind, (box.right - 16, box.top + 41), 13, theme.QUIET, anchor="midright")
