"""The dialog in which units are picked for a side."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.rules.common.display import counted
from game.scenario.draft import Draft
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot
from game.ui.screens.dialog import Dialog, Reply
from game.ui.screens.scrolling import ScrollingList
from game.ui.studio.forms import recruits
from game.ui.studio.forms.recruits import Recruit
from game.ui.window import Window


class UnitPicker(Dialog):
    """It closes itself before it calls `picked`."""

    def __init__(
        self,
        window: Window,
        draft: Draft,
        side_id: str,
        picked: Callable[[list[dict[str, Any]]], object],
    ) -> None:
        super().__init__(window)
        self.draft, self.picked = draft, picked
        self.title = f"Units for {draft.setup.side_name(side_id)}"
        self.rosters = recruits.rosters(draft, list(draft.setup.sides).index(side_id))
        self.roster = self.rosters[0]
        self.chosen: list[Recruit] = []
        self.shelf, self.list = ScrollingList(48, 5), ScrollingList(48, 5)

    def draw(self, canvas: Canvas) -> None:
        cancel = Reply("Cancel", self.window.close_dialog, ["escape"])
        accept = Reply("Add", self._accept, ["return"])
        room = self.frame(canvas, self.title, (1160, 800), [cancel, accept])
        for roster, box in self.shelf.rows(canvas, room.move_to(width=230), self.rosters):
            name, show = f"{roster.title}, {roster.note}", partial(self._show, roster)
            spot = Hotspot(name, box, show, scroll=self.shelf.scroll)
            canvas.button(spot, roster.title, roster.note, lit=roster is self.roster, size=14)
        listing = FRect(room.left + 256, room.top, room.width - 256, room.height)
        for recruit, box in self.list.rows(canvas, listing, self.roster.recruits):
            self._draw_recruit(canvas, box, recruit)

        foot = FRect(room.left, room.bottom + 16, 230, 44)
        everyone = partial(self.chosen.extend, self.roster.recruits)
        spot = Hotspot("One of each", foot, everyone, ["a"], "Picks all that are listed")
        canvas.button(spot, spot.name, size=14)
        names = ", ".join(each.label for each in self.chosen)
        said = (
            f"{counted(len(self.chosen), 'unit')}: {names}" if names else "Click a unit to pick it."
        )
        canvas.text(said, (listing.left, foot.centery), 14, theme.QUIET, room=listing.width - 360)

    def _draw_recruit(self, canvas: Canvas, box: FRect, recruit: Recruit) -> None:
        count, name = self.chosen.count(recruit), recruit.unit["id"]
        pick, scroll = partial(self.chosen.append, recruit), self.list.scroll
        canvas.hotspots.append(Hotspot(name, box, pick, tip=recruit.about, scroll=scroll))
        canvas.fill(box, theme.BUTTON if canvas.hovering(box) else theme.CARD, 8)
        left, room = box.left + 14, box.width - 140
        ink = theme.ACCENT if count else theme.TEXT
        canvas.text(recruit.label, (left, box.top + 15), 14.5, ink, "SemiBold", room=room)
        canvas.text(recruit.about, (left, box.top + 34), 12, theme.QUIET, room=room)
        more = FRect(box.right - 40, box.top + 8, 32, 32)
        canvas.button(Hotspot(f"More {name}", more, pick, tip="One more", scroll=scroll), "+")
        if count:
            drop, fewer = partial(self.chosen.remove, recruit), more.move(-68, 0)
            spot = Hotspot(f"Fewer {name}", fewer, drop, tip="One fewer", scroll=scroll)
            canvas.button(spot, "\N{MINUS SIGN}")
            canvas.text(str(count), (more.left - 18, box.centery), 16, ink, "Bold", anchor="center")

    def _show(self, roster: recruits.Roster) -> None:
        self.roster, self.list.first = roster, 0

    def _accept(self) -> None:
        if not self.chosen:
            self.window.tell("pick a unit first")
            return
        self.window.close_dialog()
        self.picked(recruits.enlist(self.draft, self.chosen))
