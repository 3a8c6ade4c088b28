"""The force builder's screen."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.rules.registry import rulesets
from game.scenario import files
from game.scenario.errors import BadFile
from game.scenario.forces import Force, allegiances, save_force, storage, unsaved, usual_budget
from game.scenario.library import SUFFIXES
from game.ui import fields, theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.forces import panels
from game.ui.forces.desk import Desk
from game.ui.forces.shelf import ForceShelf, read
from game.ui.screens.chooser import FileChooser
from game.ui.screens.dialog import Message, Question, Reply
from game.ui.window import Screen, Window


class ForceBuilder(Screen):
    """With `done` it keeps to one game, and goes back before it hands over a legal force."""

    def __init__(
        self,
        window: Window,
        back: Screen,
        ruleset_id: str | None = None,
        force: Force | None = None,
        budget: int | None = None,
        done: Callable[[Force], object] | None = None,
    ) -> None:
        super().__init__(window)
        self.done = done
        self._beneath = list(window.screens) if back in window.screens else [back]
        self.games = {
            key: game.name for key, game in reversed(rulesets().items()) if game.recruiter
        }
        if force is None:
            game = ruleset_id or next(iter(self.games))
            force = Force.new(game, next(iter(allegiances(game))), budget or usual_budget(game))
        self.desk = desk = Desk(force)
        self.market, self.roster = panels.Market(desk), panels.RosterPanel(window, desk)
        self.choices = panels.ChoicesPanel(window, desk)
        self._left_unsaved = unsaved.forces(force.ruleset if done else None)
        self._copy = unsaved.new_path()
        self._copied: Force | None = None
        self._copy_failed = False

    def recover(self, left: unsaved.Unsaved) -> "ForceBuilder":
        self._left_unsaved, self._copy, self._copied = [], left.path, left.force
        self.desk.become(left.force)
        return self

    def update(self, seconds: float) -> None:
        self._keep_copy()
        if self._left_unsaved:
            left = self._left_unsaved.pop(0)
            discard = Reply("Discard", partial(unsaved.discard, left.path))
            replies = discard, Reply("Recover", partial(self.recover, left))
            words = f"Changes to {left.force.name} were never saved."
            self.window.show(Question(self.window, "Recover unsaved work?", words, *replies))

    def _keep_copy(self) -> None:
        """Of unsaved changes, against a crash or a closed window."""
        force = self.desk.force if self.desk.changed else None
        if force is self._copied:
            return
        self._copied = force
        if force is None:
            unsaved.discard(self._copy)
            return
        try:
            files.replace(self._copy, storage.as_yaml(force).encode())
        except BadFile as fault:
            if not self._copy_failed:
                self.window.tell(f"unsaved changes would not survive a crash: {fault}")
            self._copy_failed = True

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.DROPFILE:
            game = self.desk.force.ruleset if self.done else None
            if force := read(self.window, Path(event.file), game):
                self._open(force, Path(event.file))

    def draw(self, canvas: Canvas) -> None:
        canvas.fill(canvas.page, theme.BACKDROP)
        page = FRect(0, 0, 1540, 860).move_to(center=canvas.page.center)
        canvas.text("Force builder", (page.left, page.top + 19), 26, weight="Bold")
        left, middle, right = (
            FRect(page.left + x, page.top + 100, width, 696)
            for x, width in ((0, 460), (472, 626), (1110, 430))
        )
        self._draw_games(canvas, FRect(middle.left, page.top, middle.width, 38))
        self._draw_allegiances(
            canvas, FRect(page.left, page.top + 52, middle.right - page.left, 36)
        )
        self._draw_budget(canvas, FRect(right.left, page.top + 52, right.width, 36))
        self.market.draw(canvas, left)
        self.roster.draw(canvas, middle)
        self.choices.draw(canvas, right.move_to(height=554))
        panels.draw_verdict(canvas, right.move_to(top=right.bottom - 130, height=130), self.desk)
        self._draw_foot(canvas, FRect(page.left, page.bottom - 50, page.width, 50))

    def _draw_games(self, canvas: Canvas, row: FRect) -> None:
        current, keys = self.desk.force.ruleset, list(self.games)
        for n, (game, box) in enumerate(zip(keys, split(row, len(keys), 6), strict=True)):
            name, lit = self.games[game], game == current
            start = None if lit else partial(self._start, game, usual_budget(game))
            fixed = f"this is for {self.games[current]}" if self.done and not lit else None
            is_next = keys[n - 1] == current
            spot = Hotspot(name, box, start, ["g"] * is_next, f"A new force for {name}", fixed)
            canvas.button(spot, name, lit=lit)

    def _draw_allegiances(self, canvas: Canvas, row: FRect) -> None:
        force, recruiter = self.desk.force, self.desk.recruiter
        names = recruiter.allegiances()
        keys = list(names)
        for n, (key, box) in enumerate(zip(keys, split(row, max(len(keys), 6), 6), strict=False)):
            lit, is_next = key == recruiter.allegiance, keys[n - 1] == recruiter.allegiance
            start = None if lit else partial(self._start, force.ruleset, force.budget, key)
            tip = f"A new force with this {recruiter.allegiance_key}"
            spot = Hotspot(names[key], box, start, ["a"] * is_next, tip)
            canvas.button(spot, names[key], lit=lit, size=14)

    def _draw_budget(self, canvas: Canvas, row: FRect) -> None:
        desk, budgets = self.desk, self.desk.recruiter.budgets()
        if len(set(budgets.values())) == 1:
            rule = f"Every force has {max(budgets.values())} {desk.recruiter.currency} to spend."
            canvas.text(rule, row.midright, 14, theme.QUIET, anchor="midright")
            return
        canvas.text("BUDGET", (row.left + 2, row.top - 13), 10.5, theme.QUIET, "SemiBold")
        *boxes, last = split(row, len(budgets) + 1, 6)
        larger = next((b for b in budgets.values() if b > desk.force.budget), min(budgets.values()))
        for (size, budget), box in zip(budgets.items(), boxes, strict=True):
            press, keys = partial(desk.set_budget, budget), ["b"] * (budget == larger)
            tip = f"A budget of {budget} {desk.recruiter.currency}"
            spot = Hotspot(size.capitalize(), box, press, keys, tip)
            canvas.button(spot, spot.name, lit=budget == desk.force.budget, size=14)
        field = fields.figure("Budget", desk.force.budget, desk.set_budget)
        fields.entry(canvas, last, field, tip="Or any budget that you have agreed")

    def _draw_foot(self, canvas: Canvas, row: FRect) -> None:
        desk, force = self.desk, self.desk.force
        anew = partial(self._start, force.ruleset, force.budget, force.allegiance)
        actions: list[tuple[str, Callable[[], object], str, str, bool]] = [
            ("Back", partial(self._unless_lost, self._leave), "escape", "Leave the builder", True),
            ("New", anew, "ctrl+n", "Start again", True),
            ("Open", self._browse, "ctrl+o", "One of your forces, or any force file", True),
            ("Save", self._save, "ctrl+s", "Keep it among your forces, finished or not", True),
            ("Share", self._share, "ctrl+e", "Write a copy anywhere, to send to a friend", True),
            ("Undo", desk.undo, "ctrl+z", "Take back the last change", bool(desk.done)),
            ("Redo", desk.redo, "ctrl+y", "Make it again", bool(desk.undone)),
        ]
        places = split(row.move_to(width=800), len(actions), 8)
        for (label, press, key, tip, can), box in zip(actions, places, strict=True):
            refusal = None if can else f"there is nothing to {label.lower()}"
            canvas.button(Hotspot(label, box, press, [key], tip, refusal), label)
        last = row.move_to(width=430, right=row.right)
        fill, use = split(last, 2, 8) if self.done else (last, last)
        tip = "Spends what is left, and keeps all that you have chosen."
        spot = Hotspot("Fill the rest", fill, self._fill, ["f"], tip)
        canvas.button(
            spot, "Fill the rest for me", lit=not self.done or bool(desk.problems), size=16
        )
        if self.done:
            why, tip = next(iter(desk.reasons()), None), "Take it into the game"
            spot = Hotspot("Use this force", use, self._use, ["return"], tip, why)
            canvas.button(spot, "Save and use" if desk.changed else spot.name, lit=True, size=16)

    def _start(self, ruleset_id: str, budget: int, allegiance: str | None = None) -> None:
        self._mention_undo()
        self.desk.start(ruleset_id, budget, allegiance)

    def _open(self, force: Force, path: Path) -> None:
        self._mention_undo()
        self.desk.open(force, path)

    def _mention_undo(self) -> None:
        if self.desk.changed:
            self.window.tell(f"Undo brings back {self.desk.force.name}")

    def _fill(self) -> None:
        if not self.desk.fill():
            self.window.tell("there is nothing more that it can afford")

    def _browse(self) -> None:
        game = self.desk.force.ruleset if self.done else None
        self.window.show(ForceShelf(self.window, game, self._open))

    def _save(self) -> bool:
        try:
            self.window.tell(f"saved as {self.desk.save()}")
        except BadFile as fault:
            self.window.show(Message(self.window, "The force was not saved", str(fault)))
            return False
        return True

    def _share(self) -> None:
        def write(path: Path) -> None:
            try:
                save_force(self.desk.force, path)
                self.window.tell(f"written to {path}")
            except BadFile as fault:
                self.window.show(Message(self.window, "The copy was not written", str(fault)))

        name = storage.file_name(self.desk.force)
        self.window.show(FileChooser(self.window, "Share a copy", SUFFIXES, write, name=name))

    def _use(self) -> None:
        if self.done and (not self.desk.changed or self._save()):
            self._leave()
            self.done(self.desk.force)

    def _unless_lost(self, leave: Callable[[], object]) -> None:
        if not self.desk.changed:
            leave()
            return
        words, discard = f"{self.desk.force.name} has not been saved.", Reply("Discard", leave, "d")
        self.window.show(Message(self.window, "Leave the builder?", words, discard))

    def _leave(self) -> None:
        unsaved.discard(self._copy)
        for screen in self._beneath:
            self.window.show(screen)
