"""The balance lab's dialog: who plays and how often, how it is going, and what came of it."""

import threading
import time
import webbrowser
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from game import folders
from game.ai.registry import level_for, players_of
from game.lab.report.background import Background
from game.rules.common.display import counted
from game.rules.common.setup import Setup
from game.scenario.errors import BadFile
from game.scenario.file_names import stem_for
from game.scenario.saves import read_save
from game.ui import fields, theme
from game.ui.canvas import Canvas, Hotspot, sentence, split
from game.ui.picture import lab_painter
from game.ui.play.sitting import Sitting
from game.ui.replay.reel import Reel
from game.ui.replay.screen import watch
from game.ui.screens.dialog import Dialog, Message
from game.ui.studio.trial import Trial
from game.ui.window import Window

SIZE = (760, 500)
MOST_GAMES = 100_000
_GAMES = {10: "a glance", 40: "to ±15%", 100: "to ±10%", 400: "to ±5%"}
_PLAYER_KEYS = ("qwerty", "asdfgh")


class LabDialog(Dialog):
    def __init__(self, window: Window, setup: Setup) -> None:
        super().__init__(window)
        self.setup, self.games = setup, 40
        self.offered = players_of(setup.ruleset.id)
        self.players = [level_for("veteran", setup.ruleset.id)] * 2
        self.run: Background | None = None
        self._behind = window.screens[0]
        self._began = self._last_game = 0.0
        self._counted = 0
        self._running = self._no_browser = False

    @property
    def busy(self) -> bool:
        return self._running

    def update(self, seconds: float) -> None:
        self._running = bool(self.run and self.run.running)
        if self.run and self.run.played != self._counted:
            self._counted, self._last_game = self.run.played, time.monotonic()
        if self._no_browser:
            self._no_browser = False
            self.window.tell("no browser was found: open the page from its folder")

    # What the buttons do

    def _start(self) -> None:
        stem = f"{stem_for(self.setup.scenario.name, 'scenario')}-{datetime.now():%Y-%m-%d-%H%M%S}"
        path, (one, other) = folders.home() / "reports" / f"{stem}.html", self.players
        self._began, self._counted, self._running = time.monotonic(), 0, True
        self.run = Background(
            self.setup,
            (one, other),
            self.games,
            path,
            lab_painter,
            wanted=lambda: self in self.window.screens,
        )

    def _set_games(self, games: float | None) -> None:
        if games is None or not 1 <= games <= MOST_GAMES or games % 1:
            raise ValueError(f"give a whole number of games, from 1 to {MOST_GAMES:,}")
        self.games = int(games)

    def _open(self, page: Path) -> None:
        def browse() -> None:
            self._no_browser = not webbrowser.open(page.resolve().as_uri())

        # Some browsers keep their caller waiting until they are closed.
        threading.Thread(target=browse, daemon=True).start()

    def _watch(self, path: Path) -> None:
        def play_on(sitting: Sitting) -> None:
            self.window.show(Trial(sitting, self._behind, "Back to studio"))

        try:
            save = read_save(path)
        except BadFile as fault:
            self.window.show(Message(self.window, "This game cannot be replayed", str(fault)))
        else:
            watch(self.window, Reel(save.setup, save.record, save.players), play_on)

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, f"Balance of {self.setup.scenario.name}", SIZE, [])
        close = ("Close", self.window.close_dialog, "escape", "Leaves the lab.")
        buttons: list[tuple[str, Callable[[], object], str, str]]
        if not (run := self.run):
            self._draw_choices(canvas, room)
            buttons = [close, ("Start", self._start, "return", "Plays the games, on every core.")]
        elif self._running:
            self._draw_progress(canvas, room, run)
            tip = "Reports on the games so far. Pressed again, it saves none to watch."
            buttons = [("Stop", run.stop, "escape", tip)]
        else:
            self._draw_result(canvas, room, run)
            again = partial(setattr, self, "run", None)
            buttons = [close, ("Run again", again, "a", "Goes back to the players and games.")]
            if run.finding:
                tip = "Shows the whole report in your browser."
                buttons.append(("Open the page", partial(self._open, run.path), "return", tip))
        row = FRect(room.right - 170 * len(buttons), room.bottom + 16, 170 * len(buttons), 44)
        for (name, press, key, tip), box in zip(buttons, split(row, len(buttons), 10), strict=True):
            canvas.button(Hotspot(name, box, press, [key], tip), name, lit=key == "return")

    def _heading(self, canvas: Canvas, words: str, room: FRect, top: float) -> None:
        at = (room.left, room.top + top)
        canvas.text(words.upper(), at, 11, theme.QUIET, "SemiBold", room=room.width)

    def _draw_choices(self, canvas: Canvas, room: FRect) -> None:
        about = "The computer plays this scenario many times, and writes a page on how fair it is."
        canvas.paragraph(about, room, 15)
        for n, side in enumerate(self.setup.sides):
            name, top = self.setup.side_name(side), 48 + 80 * n
            at = (room.left, room.top + top)
            canvas.text(name, at, 14, theme.SIDES[n], "SemiBold", room=room.width)
            boxes = split(FRect(at[0], at[1] + 16, room.width, 42), len(self.offered), 8)
            for player, box, key in zip(self.offered, boxes, _PLAYER_KEYS[n], strict=False):
                choose, tip = partial(self.players.__setitem__, n, player), f"Plays {name}."
                spot = Hotspot(f"{player} for side {n + 1}", box, choose, [key], tip)
                canvas.button(spot, player.capitalize(), lit=player == self.players[n], size=14)
        self._heading(canvas, "Games", room, 210)
        *boxes, last = split(FRect(room.left, room.top + 226, room.width, 54), len(_GAMES) + 1, 8)
        for n, ((games, note), box) in enumerate(zip(_GAMES.items(), boxes, strict=True), 1):
            tip = "The more games, the closer each side’s score is known."
            spot = Hotspot(f"{games} games", box, partial(self._set_games, games), [str(n)], tip)
            canvas.button(spot, str(games), note, lit=games == self.games)
        field = fields.figure("Games", self.games, self._set_games)
        fields.entry(canvas, last, field, tip="Any number of games.")
        if self.players[0] != self.players[1]:
            words = "The players change sides after each game, so that skill cancels out."
            canvas.paragraph(words, room.move(0, 296), 13)

    def _draw_progress(self, canvas: Canvas, room: FRect, run: Background) -> None:
        done = run.played + run.crashes
        canvas.text(f"{run.doing}…", (room.left, room.top + 30), 20, weight="SemiBold")
        words = f"{done} of {counted(run.games, 'game')}"
        if run.crashes:
            words += f" · {run.crashes} crashed"
        if run.doing == "Playing" and self._counted > 2:
            left = (self._last_game - self._began) / self._counted * (run.games - done)
            minutes = round(left / 60)
            words += f" · about {counted(minutes, 'minute')} left" if minutes else " · nearly done"
        canvas.text(words, (room.right, room.top + 32), 14, theme.QUIET, anchor="midright")
        bar = FRect(room.left, room.top + 58, room.width, 12)
        canvas.fill(bar, theme.CARD, 6)
        canvas.fill(bar.move_to(width=max(bar.width * done / run.games, 12)), theme.ACCENT, 6)
        self._draw_wins(canvas, FRect(room.left, room.top + 104, room.width, 84), run)
        words = "Early scores swing widely. Stop when you like: the games so far are written up."
        canvas.paragraph(words, room.move(0, 208), 13)

    def _draw_wins(self, canvas: Canvas, row: FRect, run: Background) -> None:
        names = [f"Won by {self.setup.side_name(side)}" for side in self.setup.sides]
        counts = [*run.wins, max(run.played - sum(run.wins), 0)]
        colours = [*theme.SIDES, theme.QUIET]
        for name, count, colour, box in zip(
            [*names, "Drawn"], counts, colours, split(row, 3, 10), strict=True
        ):
            inside = canvas.card(box, name)
            canvas.text(str(count), inside.midleft, 34, colour, "Bold")

    def _draw_result(self, canvas: Canvas, room: FRect, run: Background) -> None:
        if not run.finding:
            canvas.paragraph(sentence(run.trouble or "the lab failed"), room, 15, theme.BAD)
            return
        finding, at = run.finding, (room.left, room.top + 16)
        colour = theme.TEXT if finding.told else theme.ACCENT
        canvas.text(finding.headline, at, 20, colour, "SemiBold", room=room.width)
        words = f"{finding.words} These are computer games."
        words += f" {counted(run.crashes, 'game')} crashed." * bool(run.crashes)
        canvas.paragraph(words, FRect(room.left, room.top + 36, room.width, 64), 14)
        self._draw_wins(canvas, FRect(room.left, room.top + 104, room.width, 84), run)
        if saved := [(each, each.path) for each in run.examples if each.path]:
            self._heading(canvas, "Games to watch", room, 212)
            boxes = split(FRect(room.left, room.top + 228, room.width, 54), max(len(saved), 4), 8)
            for n, ((example, path), box) in enumerate(zip(saved, boxes, strict=False), 1):
                label, _, whose = example.titles[0].partition(" for ")
                tip = f"{' · '.join(example.titles)}. {example.game.ending}."
                spot = Hotspot(
                    f"Watch {example.stem}", box, partial(self._watch, path), [str(n)], tip
                )
                canvas.button(spot, label, whose or f"seed {example.game.seed}", size=14)
        where = f"The page and a spreadsheet of the games are in {run.path.parent}"
        canvas.paragraph(where, FRect(room.left, room.top + 298, room.width, 42), 13)
