"""The main menu."""

from functools import lru_cache, partial

import pygame
from pygame import FRect

from game import folders
from game.rules.registry import rulesets
from game.scenario import library
from game.scenario.reader import load_scenario
from game.scenario.saves import summaries
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.picture import thumbnail
from game.ui.play.screen import PlayScreen
from game.ui.play.sitting import HUMAN, Sitting
from game.ui.rulebook import RulebookDialog
from game.ui.screens.load import LoadDialog, load, progress
from game.ui.screens.picker import ScenarioPicker
from game.ui.screens.settings import SettingsDialog
from game.ui.screens.tutorials import TutorialDialog
from game.ui.window import Screen, Window

COVER_SCENARIO = "dockside"


class MainMenu(Screen):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        saves = summaries(folders.saves())
        unfinished = (s for s in saves if not s.damaged and not s.finished and HUMAN in s.players)
        self.latest = next(unfinished, None)

    def play(self, sitting: Sitting) -> None:
        self.window.show(PlayScreen(self.window, sitting, MainMenu))

    # These three are loaded when they are wanted, so that the menu does not wait for them.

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
        canvas.surface.blit(_cover(canvas.surface.size))
        left, top = 110, canvas.page.centery - 335
        canvas.text("Sandtable", (left - 3, top), 68, weight="Bold")
        canvas.fill(FRect(left, top + 50, 64, 4), theme.ACCENT, 2)
        canvas.text(
            "Miniatures games, on a table drawn to scale", (left, top + 84), 17, theme.QUIET
        )

        def entry(n: int) -> FRect:
            return FRect(left, top + 150 + n * 74, 420, 62)

        def pick() -> None:
            window.show(ScenarioPicker(window, self.play, back=self))

        def browse() -> None:
            window.show(LoadDialog(window, self.play))

        games = ", ".join(ruleset.name for ruleset in rulesets().values())
        new_game = Hotspot("New game", entry(0), pick, ["n", "return"])
        canvas.button(new_game, "New game", games, lit=True, size=19)
        quick = Hotspot("Quick battle", entry(1), self._open_quick_battle, ["b"])
        canvas.button(quick, "Quick battle", "a new table, mission and forces", size=19)
        learn = Hotspot(
            "Learn", entry(2), lambda: window.show(TutorialDialog(window, self.play)), "t"
        )
        canvas.button(learn, "Learn to play", "a short guided game of each", size=19)
        if latest:
            resume = Hotspot(
                "Continue", entry(3), partial(load, window, latest.path, self.play), "c"
            )
            canvas.button(resume, "Continue", f"{latest.scenario}, {progress(latest)}", size=19)
        else:
            nothing = Hotspot("Continue", entry(3), refusal="there is no game in progress")
            canvas.button(nothing, "Continue", "no game in progress", size=19)
        workshop = (
            ("Load", "Load a game", browse, "l"),
            ("Force builder", "Force builder", self._open_force_builder, "f"),
            ("Studio", "Scenario studio", self._open_studio, "e"),
        )
        for (name, words, press, key), box in zip(workshop, split(entry(4), 3, 10), strict=True):
            canvas.button(Hotspot(name, box, press, [key]), words, size=15)
        more = (
            ("Rules", lambda: window.show(RulebookDialog(window, next(iter(rulesets())))), "f1"),
            ("Settings", lambda: window.show(SettingsDialog(window)), "s"),
            ("Quit", window.quit, "q"),
        )
        for (name, press, key), box in zip(
            more, split(entry(5).move_to(height=48), 3, 10), strict=True
        ):
            canvas.button(Hotspot(name, box, press, [key]), name, size=15)


@lru_cache(maxsize=1)
def _cover(size: tuple[int, int]) -> pygame.Surface:
    """A table that fills the window, fading into the dark behind the buttons."""
    cover = pygame.Surface(size)
    table = _cover_table()
    zoom = max(size[0] * 0.8 / table.width, size[1] / table.height)
    table = pygame.transform.smoothscale_by(table, zoom)
    cover.blit(table, table.get_rect(midright=cover.get_rect().midright))
    shade = pygame.Surface((40, 1), pygame.SRCALPHA)
    for x in range(shade.width):
        shade.set_at((x, 0), (*theme.BACKDROP, round(255 * min(max((26 - x) / 15, 0.12), 1))))
    cover.blit(pygame.transform.smoothscale(shade, size))
    return cover


@lru_cache(maxsize=1)
def _cover_table() -> pygame.Surface:
    return thumbnail(load_scenario(library.find(COVER_SCENARIO)).opening(), (1600, 1100))
