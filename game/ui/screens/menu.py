"""The main menu. It shows before any game is loaded, so each button imports what it opens."""

from functools import cache, partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from game import folders
from game.scenario.summaries import HUMAN, each_summary, newest_first
from game.ui import posters, theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.window import Screen, Window

if TYPE_CHECKING:
    from game.ui.play.sitting import Sitting

LATEST_AMONG = 12
"""The game to continue is the newest of this many that were last written."""


class MainMenu(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        saves = each_summary(folders.saves())
        unfinished = (s for s in saves if not s.damaged and not s.finished and HUMAN in s.players)
        self.latest = next(iter(newest_first(islice(unfinished, LATEST_AMONG))), None)
        self._cover: pygame.Surface | None = None

    def put_away(self) -> None:
        self._cover = None

    def play(self, sitting: "Sitting") -> None:
        from game.ui.play.screen import PlayScreen

        self.window.show(PlayScreen(self.window, sitting, MainMenu))

    def _open_picker(self) -> None:
        from game.ui.screens.picker import ScenarioPicker

        self.window.show(ScenarioPicker(self.window, self.play, back=self))

    def _open_tutorials(self) -> None:
        from game.ui.screens.tutorials import TutorialDialog

        self.window.show(TutorialDialog(self.window, self.play))

    def _continue(self, save: Path) -> None:
        from game.ui.screens.load import load

        load(self.window, save, self.play)

    def _open_saves(self) -> None:
        from game.ui.screens.load import LoadDialog

        self.window.show(LoadDialog(self.window, self.play))

    def _open_rules(self) -> None:
        from game.rules.registry import rulesets
        from game.ui.rulebook import RulebookDialog

        self.window.show(RulebookDialog(self.window, next(iter(rulesets()))))

    def _open_settings(self) -> None:
        from game.ui.screens.settings import SettingsDialog

        self.window.show(SettingsDialog(self.window))

    def _open_quick_battle(self) -> None:
        from game.ui.screens.quick_battle import QuickBattle

        self.window.show(QuickBattle(self.window, self.play, back=self))

    def _open_force_builder(self) -> None:
        from game.ui.forces import ForceBuilder

        self.window.show(ForceBuilder(self.window, back=self))

    def _open_studio(self) -> None:
        from game.ui.studio.hub import Studio

        self.window.show(Studio(self.window, back=self))

    def draw(self, canvas: Canvas) -> None:
        window, latest = self.window, self.latest
        if self._cover is None or self._cover.size != canvas.surface.size:
            self._cover = _cover(canvas.surface.size)
        canvas.surface.blit(self._cover)
        left, top = 110, canvas.page.centery - 335
        canvas.text("Sandtable", (left - 3, top), 68, weight="Bold")
        canvas.fill(FRect(left, top + 50, 64, 4), theme.ACCENT, 2)
        canvas.text(
            "Miniatures games, on a table drawn to scale", (left, top + 84), 17, theme.QUIET
        )

        def entry(n: int) -> FRect:
            return FRect(left, top + 150 + n * 74, 420, 62)

        games = ", ".join(_rulebook_titles() if window.chores else _games())
        new_game = Hotspot("New game", entry(0), self._open_picker, ["n", "return"])
        canvas.button(new_game, "New game", games, lit=True, size=19)
        quick = Hotspot("Quick battle", entry(1), self._open_quick_battle, ["b"])
        canvas.button(quick, "Quick battle", "a new table, mission and forces", size=19)
        learn = Hotspot("Learn", entry(2), self._open_tutorials, "t")
        canvas.button(learn, "Learn to play", "a short guided game of each", size=19)
        if latest:
            resume = Hotspot("Continue", entry(3), partial(self._continue, latest.path), "c")
            canvas.button(resume, "Continue", f"{latest.scenario}, {latest.progress}", size=19)
        else:
            nothing = Hotspot("Continue", entry(3), refusal="there is no game in progress")
            canvas.button(nothing, "Continue", "no game in progress", size=19)
        workshop = (
            ("Load", "Load a game", self._open_saves, "l"),
            ("Force builder", "Force builder", self._open_force_builder, "f"),
            ("Studio", "Scenario studio", self._open_studio, "e"),
        )
        for (name, words, press, key), box in zip(workshop, split(entry(4), 3, 10), strict=True):
            canvas.button(Hotspot(name, box, press, [key]), words, size=15)
        more = (
            ("Rules", self._open_rules, "f1"),
            ("Settings", self._open_settings, "s"),
            ("Quit", window.quit, "q"),
        )
        for (name, press, key), box in zip(
            more, split(entry(5).move_to(height=48), 3, 10), strict=True
        ):
            canvas.button(Hotspot(name, box, press, [key]), name, size=15)


def _games() -> list[str]:
    from game.rules.registry import rulesets

    return [ruleset.name for ruleset in rulesets().values()]


@cache
def _rulebook_titles() -> list[str]:
    """The names of the games, until the games themselves have been loaded."""
    books = (path.read_text("utf-8") for path in sorted(folders.RULEBOOKS.glob("*.md")))
    return [book.partition("\n")[0].lstrip("# ") for book in books]


def _cover(size: tuple[int, int]) -> pygame.Surface:
    """A table that fills the window, fading into the dark behind the buttons."""
    cover = pygame.Surface(size)
    table = pygame.image.load(posters.COVER)
    zoom = max(size[0] * 0.8 / table.width, size[1] / table.height)
    # The left quarter is all dark, so the table is enlarged only for the rest.
    lit = cover.get_rect().move_to(width=size[0] * 3 // 4, right=size[0])
    part = pygame.Rect(0, 0, lit.width / zoom, lit.height / zoom)
    table = table.subsurface(part.move_to(midright=table.get_rect().midright)).convert(cover)
    pygame.transform.smoothscale(table, lit.size, cover.subsurface(lit))
    shade = pygame.Surface((40, 1), pygame.SRCALPHA)
    for x in range(shade.width):
        shade.set_at((x, 0), (*theme.BACKDROP, round(255 * min(max((26 - x) / 15, 0.12), 1))))
    shade = pygame.transform.smoothscale(shade, (size[0], 16))
    cover.fblits([(shade, (0, y)) for y in range(0, size[1], shade.height)])
    return cover
