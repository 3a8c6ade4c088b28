"""The ways into the editor: a file, a new table, or work that was never saved."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.rules.registry import rulesets
from game.scenario.draft import Draft, storage
from game.scenario.errors import BadFile
from game.ui import fields, theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.screens.dialog import Dialog, Message, Question, Reply
from game.ui.studio.editor import palette
from game.ui.studio.editor.screen import EditorScreen
from game.ui.window import Screen, Window

LARGEST = 1000


def edit(window: Window, path: Path | None, back: Screen) -> None:
    """With no path, a new scenario. Unsaved work is offered back first."""
    behind = getattr(back, "back", None)
    if isinstance(behind, EditorScreen) and path and behind.draft.path == path:
        window.show(behind)  # From the viewer that this editor opened.
        return
    lost = [
        d for d in Draft.recovered() if not path or (d.path and d.path.resolve() == path.resolve())
    ]
    _offer(window, lost, path, back)


def _offer(window: Window, lost: list[Draft], path: Path | None, back: Screen) -> None:
    if not lost:
        _open(window, path, back)
        return
    draft, pass_over = lost[0], partial(_offer, window, lost[1:], path, back)

    def discard() -> None:
        draft.discard()
        pass_over()

    source = f" ({draft.path.name})" if draft.path else ""
    words = f"Changes to {draft.scenario.name}{source} were never saved."
    recover = Reply("Recover", lambda: window.show(EditorScreen(window, draft, back)))
    replies = Reply("Discard", discard), Reply("Not now", pass_over), recover
    window.show(Question(window, "Recover unsaved work?", words, *replies))


def _open(window: Window, path: Path | None, back: Screen) -> None:
    try:
        window.show(
            EditorScreen(window, Draft.open(path), back) if path else NewDialog(window, back)
        )
    except BadFile as fault:
        window.show(Message(window, "This file must first be mended in a text editor", str(fault)))


class NewDialog(Dialog):
    def __init__(self, window: Window, back: Screen) -> None:
        super().__init__(window)
        self.back = back
        self.sizes: dict[str, float | None] = {"Hex": None}
        self._choose_game(next(iter(rulesets())))

    def _choose_game(self, game: str) -> None:
        (width, depth), self.unit = palette.usual_table(game)
        self.game, hexes = game, bool(self.sizes["Hex"])
        self.sizes = {"Width": width, "Depth": depth}
        self._choose_hexes(hexes)

    def _choose_unit(self, unit: str) -> None:
        for name, size in self.sizes.items():
            self.sizes[name] = size and max(round(palette.converted(size, self.unit, unit), 1), 0.1)
        self.unit = unit

    def _choose_hexes(self, on: bool) -> None:
        usual = Draft.new(self.game, LARGEST, LARGEST, self.unit).setup.numbers.hex
        self.sizes["Hex"] = round(usual, 1) if on else None

    def _keep(self, name: str, size: float | None) -> None:
        if (size is not None or name != "Hex") and not 0 < (size or 0) <= LARGEST:
            raise ValueError(f"give a size above 0, and of at most {LARGEST:,}")
        self.sizes[name] = size

    def _create(self) -> None:
        width, depth, hexes = self.sizes.values()
        assert width
        assert depth
        try:
            draft = Draft.new(self.game, width, depth, self.unit, hexes)
        except BadFile as fault:
            self.window.tell(str(fault))
            return
        if faults := [flaw for flaw in draft.problems if flaw.where.startswith("table")]:
            self.window.tell(faults[0].cause)
            return
        # The ground is part of the bare table, and no step to undo or recover.
        draft.set(("theme",), palette.usual_theme(self.game))
        draft.discard()
        editor = EditorScreen(self.window, Draft(draft.text, storage.Origin()), self.back)
        editor.filing.bare = draft.text
        self.window.show(editor)

    def draw(self, canvas: Canvas) -> None:
        cancel = Reply("Cancel", self.window.close_dialog, ["escape"])
        replies = [cancel, Reply("Create", self._create, ["return"])]
        room = self.frame(canvas, "New scenario", (680, 400), replies)
        rows = [
            FRect(room.left + 90, room.top + 10 + n * 56, room.width - 90, 42) for n in range(4)
        ]
        for label, row in zip(("Game", "Unit", "Grid", "Table"), rows, strict=True):
            canvas.text(label, (room.left, row.centery), 15, theme.QUIET)
        hexes = bool(self.sizes["Hex"])
        games = [
            (r.name, partial(self._choose_game, r.id), r.id == self.game)
            for r in rulesets().values()
        ]
        units = [
            (name, partial(self._choose_unit, unit), unit == self.unit)
            for name, unit in (("Inches", "in"), ("Centimetres", "cm"))
        ]
        grids = [
            (name, partial(self._choose_hexes, on), on == hexes)
            for name, on in (("Free measuring", False), ("Hexes", True))
        ]
        for choices, row in zip((games, units, grids), rows, strict=False):
            for (name, press, lit), box in zip(choices, split(row, len(choices), 6), strict=True):
                canvas.button(Hotspot(name, box, press), name, lit=lit, size=14)
        for (name, size), box in zip(self.sizes.items(), split(rows[3], 3, 16), strict=True):
            if name != "Hex" or hexes:
                canvas.text(name, box.midleft, 14, theme.QUIET)
                field = fields.figure(name, size, partial(self._keep, name))
                entry = FRect(box.left + 52, box.top + 3, box.width - 52, 36)
                fields.entry(canvas, entry, field, tip=f"In {self.unit}.")
