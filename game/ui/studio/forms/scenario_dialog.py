"""The dialog for all of a scenario that is not on its table."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from pygame import FRect

from game.rules.common.display import counted
from game.scenario import pictures
from game.scenario.draft import Draft
from game.ui import fields, theme
from game.ui.canvas import Canvas, Hotspot, sentence, split
from game.ui.keyboard import Field
from game.ui.screens.chooser import FileChooser
from game.ui.screens.dialog import Dialog
from game.ui.studio.forms import pages
from game.ui.studio.forms.form import Form
from game.ui.studio.forms.rows import Action, Row
from game.ui.studio.forms.sheet import Sheet
from game.ui.window import Window

SEARCH = "Search"


class ScenarioDialog(Dialog):
    """Each change is made at once, as a step that can be undone."""

    def __init__(self, window: Window, draft: Draft) -> None:
        super().__init__(window)
        self.draft, self.form = draft, Form(draft)
        self.sheet = Sheet(window, self._rows)
        self.page, self.sought, self.changed_only = 0, "", False
        self._filter = ""
        """What is sought, down to the letter being typed."""

    def _rows(self) -> Iterator[Row]:
        page = pages.pages(self.draft)[self.page]
        if page.rows is pages.options and (self._filter or self.changed_only):
            yield from pages.found(self.draft, self._filter, self.changed_only)
            return
        for row in page.rows(self.form):
            if row.keys == ("picture",) and not self.draft.scenario.picture:
                row.actions = [Action("Add", row.tip, self._ask_for_picture)]
            yield row

    def draw(self, canvas: Canvas) -> None:
        title = f"{self.draft.scenario.name} · {self.draft.ruleset.name}"
        room = self.frame(canvas, title, (1160, 820), [self.closing("Done")])
        all_pages = pages.pages(self.draft)
        tabs = split(room.move_to(height=36), len(all_pages), 6)
        for n, (page, box) in enumerate(zip(all_pages, tabs, strict=True)):
            spot = Hotspot(page.title, box, partial(self._turn_to, n), [str(n + 1)], page.tip)
            canvas.button(spot, page.title, lit=n == self.page, size=14)
        body = FRect(room.left, room.top + 50, room.width, room.height - 50)
        if all_pages[self.page].rows is pages.options:
            self._draw_search(canvas, body.move_to(height=32))
            body = FRect(body.left, body.top + 44, body.width, body.height - 44)
        folds = frozenset(self.form.folds.items())
        state = (self.draft.text, self.page, self._filter, self.changed_only, folds)
        self.sheet.draw(canvas, body, state)
        if not self.sheet.rows:
            canvas.text("No option matches.", body.center, 15, theme.FAINT, anchor="center")
        self._draw_foot(canvas, FRect(room.left, room.bottom + 16, room.width - 186, 44))

    def _draw_search(self, canvas: Canvas, box: FRect) -> None:
        field = Field(SEARCH, self.sought, partial(setattr, self, "sought"))
        place = box.move_to(width=560)
        focus = partial(self.window.focus, field)
        canvas.hotspots.append(Hotspot("Find", place, focus, ["ctrl+f"]))
        fields.entry(canvas, place, field, blank="Search the options", tip="Key: Ctrl+F")
        typing = canvas.typing
        sought = (typing.text if typing and typing.field.name == SEARCH else self.sought).strip()
        if sought != self._filter:
            self._filter, self.sheet.list.first = sought, 0
        toggle = partial(setattr, self, "changed_only", not self.changed_only)
        place = FRect(place.right + 14, box.top, 140, box.height)
        spot = Hotspot("Changed only", place, toggle, ["c"], "Only what this scenario changes")
        canvas.button(spot, spot.name, lit=self.changed_only, size=13)

    def _draw_foot(self, canvas: Canvas, box: FRect) -> None:
        draft = self.draft
        steps: list[tuple[str, Callable[[], object], str, bool]] = [
            ("Undo", draft.undo, "ctrl+z", draft.can_undo),
            ("Redo", draft.redo, "ctrl+y", draft.can_redo),
        ]
        places = split(box.move_to(width=170), 2, 6)
        for (label, press, key, can), place in zip(steps, places, strict=True):
            refusal = None if can else f"there is nothing to {label.lower()}"
            spot = Hotspot(label, place, press, [key], f"{label} the last change", refusal)
            canvas.button(spot, label, size=14)
        room = FRect(box.left + 190, box.top, box.width - 190, box.height)
        if not draft.problems:
            canvas.text("Ready to play", room.midleft, 14, theme.GOOD)
            return
        said = [
            f"{flaw.thing}: {flaw.cause}" if flaw.thing else sentence(flaw.cause)
            for flaw in draft.problems
        ]
        canvas.hotspots.append(Hotspot("Problems", room, tip="\n".join(said[:8])))
        count = counted(len(said), "problem")
        canvas.text(count, (room.left, room.top + 12), 13, theme.BAD, "SemiBold")
        canvas.text(said[0], (room.left, room.top + 32), 13, theme.QUIET, room=room.width)

    def _turn_to(self, page: int) -> None:
        self.page, self.sheet.list.first = page, 0

    def _ask_for_picture(self) -> None:
        suffixes, chosen = pictures.OFFERED, self._lay_picture
        attempt = partial(self.sheet.attempt, chosen)
        self.window.show(FileChooser(self.window, "Choose a picture", suffixes, attempt))

    def _lay_picture(self, path: Path) -> None:
        file = self.draft.take_picture(path)
        self.form.scribe.set(("picture",), {"file": file, "width": self.draft.scenario.table.width})
