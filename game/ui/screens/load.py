"""Choosing a saved game."""

from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path

import pygame
from pygame import FRect

from game import folders
from game.scenario.errors import BadFile
from game.scenario.saves import Save, read_save
from game.scenario.summaries import Summary, each_summary, newest_first
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, sentence
from game.ui.play.sitting import Sitting, is_autosave, is_rescue
from game.ui.replay.reel import Reel
from game.ui.replay.screen import watch
from game.ui.replay.thumbnails import Thumbnails
from game.ui.screens.dialog import Dialog, Message
from game.ui.screens.scrolling import ScrollingList
from game.ui.window import Window

Play = Callable[[Sitting], None]

READ_IN_A_FRAME = 8
"""Saves, which is more than the list shows at once."""


def load(window: Window, path: Path, play: Play) -> None:
    if save := _read(window, path):
        play(Sitting.resumed(save))


def _replay(window: Window, path: Path, play: Play) -> None:
    if save := _read(window, path):
        watch(window, Reel(save.setup, save.record, save.players), play)


def _read(window: Window, path: Path) -> Save | None:
    try:
        return read_save(path)
    except BadFile as fault:
        window.show(Message(window, "This save cannot be opened", str(fault)))
        return None


class LoadDialog(Dialog):
    def __init__(self, window: Window, play: Play) -> None:
        super().__init__(window)
        self.play = play
        self.saves: list[Summary] = []
        self.list = ScrollingList(row_height=98)
        self.thumbnails = Thumbnails()
        self._unread = each_summary(folders.saves())
        self._reading = True
        self._read_more()

    @property
    def busy(self) -> bool:
        return self._reading or self.thumbnails.busy

    def update(self, seconds: float) -> None:
        if self._reading:
            self._read_more()
        self.thumbnails.update()

    def _read_more(self) -> None:
        more = list(islice(self._unread, READ_IN_A_FRAME))
        self.saves = newest_first([*self.saves, *more])
        self._reading = len(more) == READ_IN_A_FRAME

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_UP, pygame.K_DOWN):
            self.list.scroll(1 if event.key == pygame.K_UP else -1)

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Load a game", (940, 790), [self.closing("Back")])
        if not self.saves:
            canvas.text(
                "No game has been saved yet.", room.center, 16, theme.QUIET, anchor="center"
            )
        for save, row in self.list.rows(canvas, room, self.saves):
            self._draw_save(canvas, row.move_to(width=row.width - 108), save)
            box, path = row.move_to(width=100, right=row.right), save.path
            press = partial(_replay, self.window, path, self.play)
            tip, refusal = "Watch this game again.", "the save is damaged" if save.damaged else None
            spot = Hotspot(f"replay {path.name}", box, press, (), tip, refusal, self.list.scroll)
            canvas.button(spot, "Replay")

    def _draw_save(self, canvas: Canvas, box: FRect, save: Summary) -> None:
        press = partial(load, self.window, save.path, self.play)
        canvas.button(Hotspot(save.path.name, box, press, scroll=self.list.scroll), "")
        self.thumbnails.draw(canvas, FRect(box.left + 6, box.top + 6, 130, 86), save.path)
        if save.damaged:
            title, stage, colour = save.path.name, "Damaged: open it to see why", theme.BAD
        else:
            title, stage, colour = save.scenario, sentence(save.progress), theme.TEXT
        left, right, y = box.left + 152, box.right - 16, box.centery
        canvas.text(title, (left, y - 24), 18, colour, "SemiBold", room=430)
        canvas.text(stage, (left, y + 2), 14, room=430)
        players = " against ".join(player.capitalize() for player in save.players if player)
        canvas.text(players, (left, y + 24), 13, theme.QUIET, room=430)
        when = f"{save.saved_at.astimezone():%d %b %Y, %H:%M}"
        canvas.text(when, (right, y - 23), 14, anchor="midright")
        kind = "Autosave" if is_autosave(save.path) else "Saved"
        kind = "Rescued" if is_rescue(save.path) else kind
        canvas.text(kind, (right, y + 2), 13, theme.QUIET, anchor="midright")
