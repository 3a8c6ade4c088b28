"""Choosing one side's force for a quick battle."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import folders
from game.rules.registry import rulesets
from game.scenario import library
from game.scenario.errors import BadFile
from game.scenario.forces import allegiances, load_force, saved_forces
from game.scenario.generator.recipe import Wish
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.screens.chooser import FileChooser
from game.ui.screens.dialog import Dialog, Message, Reply
from game.ui.screens.scrolling import ScrollingList
from game.ui.window import Window


class ForceChoice(Dialog):
    def __init__(self, window: Window, ruleset_id: str, chosen: Callable[[Wish], object]) -> None:
        super().__init__(window)
        self.ruleset_id, self.chosen = ruleset_id, chosen
        self.list = ScrollingList(row_height=42, gap=5)
        self.entries: list[tuple[str, str, Wish]] = [("Any", "the seed chooses", None)]
        self.entries += [
            (name, "filled in for you", key) for key, name in allegiances(ruleset_id).items()
        ]
        self.entries += [
            (force.name, f"saved, costs {force.cost}", force) for force in saved_forces(ruleset_id)
        ]

    def _take(self, wish: Wish) -> None:
        self.window.close_dialog()
        self.chosen(wish)

    def _browse(self) -> None:
        title, folder = "Open a force", folders.own_forces()
        self.window.show(
            FileChooser(self.window, title, library.SUFFIXES, self._open, folder=folder)
        )

    def _open(self, path: Path) -> None:
        try:
            force = load_force(path)
        except BadFile as fault:
            self.window.show(Message(self.window, "This force cannot be used", str(fault)))
            return
        if force.ruleset == self.ruleset_id:
            self._take(force)
        else:
            self.window.tell(f"{force.name} is a force for {rulesets()[force.ruleset].name}")

    def draw(self, canvas: Canvas) -> None:
        replies = [Reply("From a file", self._browse, ["o"]), self.closing("Cancel")]
        height = 160 + 47 * min(len(self.entries), 12)
        room = self.frame(canvas, "Choose a force", (620, height), replies)
        rows = self.list.rows(canvas, room, list(enumerate(self.entries, 1)))
        for (n, (name, note, wish)), box in rows:
            keys, press = [str(n)] * (n < 10), partial(self._take, wish)
            spot = Hotspot(name, box, press, keys, f"{name}: {note}.", scroll=self.list.scroll)
            canvas.button(spot, "")
            canvas.row(name, note, box.inflate(-28, 0), 15, (theme.TEXT, theme.QUIET))
