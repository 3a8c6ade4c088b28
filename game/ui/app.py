"""Opens the window, at the menu or straight into a game."""

import os

import pygame

from game.rules.common.setup import Setup
from game.scenario.saves import Save
from game.ui.play.screen import PlayScreen
from game.ui.play.sitting import HUMAN, Sitting
from game.ui.screens.menu import MainMenu
from game.ui.window import Window

SMALLEST = (960, 540)
LARGEST_AT_FIRST = (1920, 1080)


class NoWindow(Exception):
    """A window cannot be opened here. The message says why."""


def run(start: Setup | Save | None, players: tuple[str, str] | None, seed: int | None) -> None:
    window = open_window()
    try:
        begin(window, start, players, seed)
        window.run()
    finally:
        pygame.display.quit()


def begin(
    window: Window, start: Setup | Save | None, players: tuple[str, str] | None, seed: int | None
) -> None:
    if start is None:
        window.show(MainMenu(window))
        return
    if isinstance(start, Save):
        sitting = Sitting.resumed(start, players)
    else:
        sitting = Sitting.new(start, players or (HUMAN, "veteran"), seed)
    window.show(PlayScreen(window, sitting, MainMenu))


def open_window(size: tuple[int, int] | None = None) -> Window:
    if not getattr(pygame, "IS_CE", False):
        raise NoWindow(
            "Sandtable needs pygame-ce, but the package 'pygame' has overwritten it. Run: "
            "pip uninstall -y pygame pygame-ce && pip install pygame-ce"
        )
    # Without a graphics card, SDL's "accelerated" flip is a slow software copy.
    os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    try:
        pygame.display.init()
        # With no display, SDL falls back on a driver that shows nothing.
        unasked = not os.environ.get("SDL_VIDEODRIVER")
        if unasked and pygame.display.get_driver() in ("offscreen", "dummy", "evdev"):
            raise NoWindow("There is no display to open a window on.")
        pygame.display.set_caption("Sandtable")
        surface = pygame.display.set_mode(size or _size_for_desktop(), pygame.RESIZABLE)
    except pygame.error as error:
        raise NoWindow(f"There is no display to open a window on ({error}).") from error
    return Window(surface)


def _size_for_desktop() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    share = min(width * 0.9 / LARGEST_AT_FIRST[0], height * 0.85 / LARGEST_AT_FIRST[1], 1)
    share = max(share, SMALLEST[0] / LARGEST_AT_FIRST[0])
    return (round(LARGEST_AT_FIRST[0] * share), round(LARGEST_AT_FIRST[1] * share))
