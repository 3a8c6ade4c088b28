"""The dialog that lists the player's forces."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game import folders
from game.rules.common.display import counted
from game.rules.registry import rulesets
from game.scenario.errors import BadFile
from game.scenario.forces import Force, allegiances, load_force, storage
from game.scenario.library import SUFFIXES
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.forces import lines
from game.ui.screens.chooser import FileChooser
from game.ui.screens.dialog import Dialog, Message, Reply
from game.ui.screens.scrolling import ScrollingList
from game.ui.window import Window


class ForceShelf(Dialog):
    """Of one game, or of all. It closes itself before it calls `opened`."""

    title = "Open a force"

    def __init__(
        self, window: Window, ruleset_id: str | None, opened: Callable[[Force, Path], object]
    ) -> None:
        super().__init__(window)
        self.ruleset_id, self.opened = ruleset_id, opened
        self.list = ScrollingList(lines.HEIGHT, 5)
        self.rows = [(saved, *_described(saved)) for saved in storage.shelf(ruleset_id)]

    def replies(self) -> list[Reply]:
        cancel = Reply("Cancel", self.window.close_dialog, ["escape"])
        return [cancel, Reply("From a file", self._browse, ["o"])]

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            self._open(Path(event.file))

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, self.title, (860, 640), self.replies())
        listing = room.move_to(width=room.width - 8)
        for n, ((saved, about, flaw), box) in enumerate(self.list.rows(canvas, listing, self.rows)):
            press, scroll = partial(self._open, saved.path), self.list.scroll
            spot = Hotspot(
                saved.path.stem, box, press, [str(n + 1)], saved.path.name, scroll=scroll
            )
            canvas.hotspots.append(spot)
            canvas.fill(box, theme.BUTTON if canvas.hovering(box) else theme.CARD, 8)
            force = saved.force if isinstance(saved.force, Force) else None
            name, frame = (
                force.name if force else saved.path.name,
                FRect(box.x + 7, box.y + 7, 48, 48),
            )
            game, units = (force.ruleset, force.roster.units) if force else ("", ())
            lines.draw_portrait(canvas, frame, game, units, name)
            left, width = frame.right + 12, box.width - 84
            canvas.text(name, (left, box.top + 20), 15, weight="SemiBold", room=width)
            ink = theme.BAD if flaw else theme.QUIET
            canvas.text(about, (left, box.top + 42), 12.5, ink, room=width)
        if not self.rows:
            words = f"You have no forces yet. They are kept in {folders.own_forces()}"
            canvas.text(words, room.center, 14, theme.FAINT, anchor="center", room=room.width)

    def _browse(self) -> None:
        self.window.show(FileChooser(self.window, "Open a force file", SUFFIXES, self._open))

    def _open(self, path: Path) -> None:
        if force := read(self.window, path, self.ruleset_id):
            self.window.close_dialog()
            self.opened(force, path)


def read(window: Window, path: Path, ruleset_id: str | None) -> Force | None:
    """None once the player has been told what is wrong with the file."""
    try:
        force = load_force(path, legal=False)
        if ruleset_id not in (None, force.ruleset):
            raise BadFile.at(path, 0, f"this is a force for {rulesets()[force.ruleset].name}")
    except BadFile as fault:
        window.show(Message(window, "This force cannot be opened", str(fault)))
        return None
    return force


def _described(saved: storage.Saved) -> tuple[str, bool]:
    """And whether anything is wrong with it."""
    force = saved.force
    if isinstance(force, BadFile):
        return "The file has faults: click to see them", True
    illegal = bool(force.problems())
    said = (
        rulesets()[force.ruleset].name,
        allegiances(force.ruleset)[force.allegiance],
        counted(len(force.roster.units), "unit"),
        f"{force.cost} {force.recruiter().currency}",
    )
    return " · ".join(said + ("Not legal yet",) * illegal), illegal
