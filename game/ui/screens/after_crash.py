"""The offer to go on with whatever an unexpected error broke off."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import folders
from game.scenario.draft import Draft
from game.scenario.forces import unsaved
from game.ui import rescue, theme
from game.ui.canvas import Canvas
from game.ui.forces import ForceBuilder
from game.ui.screens.dialog import Dialog, Reply
from game.ui.screens.load import load
from game.ui.screens.menu import MainMenu
from game.ui.studio.editor.screen import EditorScreen
from game.ui.window import Window


class AfterCrash(Dialog):
    def __init__(self, window: Window, crash: rescue.Crash) -> None:
        super().__init__(window)
        self.report = rescue.reports() / crash.report
        self.words, go_on = _kept(window, crash)
        self.replies = [Reply("OK", self._answer, ["escape", "return"])]
        if go_on:
            self.replies = [
                Reply("Not now", self._answer, ["escape"]),
                Reply("Continue", partial(self._answer, go_on), ["return"]),
            ]

    def _answer(self, go_on: Callable[[], object] | None = None) -> None:
        rescue.forget_crash()
        self.window.close_dialog()
        if go_on:
            go_on()

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Sandtable stopped on an error", (760, 256), self.replies)
        below = canvas.paragraph(self.words, room.move_to(height=48), 16, theme.TEXT)
        where = f"If you report the error, please send this file: {self.report}"
        canvas.paragraph(where, room.move_to(top=below + 14, height=60), 13)


def _kept(window: Window, crash: rescue.Crash) -> tuple[str, Callable[[], object] | None]:
    """What was kept, and the way back into it."""
    menu = MainMenu(window)
    if crash.save:
        path = folders.saves() / Path(crash.save).name
        words = "Your game was saved. You can continue it now, or later from Load a game."
        return words, partial(load, window, path, menu.play)
    if crash.screen == EditorScreen.__name__ and (drafts := Draft.recovered()):
        words = f"Your changes to {drafts[0].scenario.name} were kept. You can continue now, or "
        words += "later from the editor."
        return words, lambda: window.show(EditorScreen(window, drafts[0], menu))
    if crash.screen == ForceBuilder.__name__ and (forces := unsaved.forces()):
        words = f"Your changes to {forces[0].force.name} were kept. You can continue now, or "
        words += "later from the force builder."
        return words, lambda: window.show(ForceBuilder(window, menu).recover(forces[0]))
    return "Your saved games, scenarios and forces are as you left them.", None
