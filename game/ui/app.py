"""Opens the window, at the menu or straight into a game."""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from functools import partial

import pygame

from game.rules.common.setup import Setup
from game.scenario.errors import BadFile
from game.scenario.saves import Save
from game.ui import display, rescue, settings, sound
from game.ui.art.icon import icon
from game.ui.play import tutor
from game.ui.play.screen import PlayScreen
from game.ui.play.sitting import Sitting
from game.ui.play.thinker import thinker
from game.ui.replay.reel import Reel
from game.ui.replay.screen import watch
from game.ui.screens.dialog import Message
from game.ui.screens.menu import MainMenu
from game.ui.sweeping import sweep
from game.ui.window import Screen, Window

Opener = Callable[[Window, Screen], object]
"""Shows a screen, given the one to go back to."""
Start = Setup | Save | Reel | Opener | None
"""A new game, a saved one, a replay, any other screen, or the menu."""


class NoWindow(Exception):
    """A window cannot be opened here. The message says why."""


def run(start: Start, players: tuple[str, str] | None, seed: int | None) -> None:
    with opened(start, players, seed) as window:
        run_guarded(window)


@contextmanager
def opened(start: Start, players: tuple[str, str] | None, seed: int | None) -> Iterator[Window]:
    """The window, its sound and the computer's process, for as long as this lasts."""
    try:
        with thinker.apart():
            with _guarded(None):
                window = launch(start, players, seed)
            spare_the_collector()
            window.after_leaving, at_first = partial(_tidy, start), copy(settings.current)
            yield window
        if settings.current != at_first:
            # The dialog saves, and says if it cannot. This is for the play screen's speed button.
            with suppress(BadFile):
                settings.save()
    finally:
        sound.close()
        pygame.display.quit()


def _tidy(start: Start) -> None:
    """The caller holds the first game to the end, but not what was worked out for it."""
    if isinstance(setup := getattr(start, "setup", start), Setup):
        setup.kept.clear()
    sweep()


def run_guarded(window: Window) -> None:
    with _guarded(window):
        window.run()


@contextmanager
def _guarded(window: Window | None) -> Iterator[None]:
    try:
        yield
    except NoWindow:
        raise
    except Exception as fault:
        print(rescue.rescue(window, fault), file=sys.stderr)
        raise


def spare_the_collector() -> None:
    """What has been loaded lasts until the end. Sweeping it again would cost several frames."""
    gc.collect()
    gc.freeze()


def launch(start: Start, players: tuple[str, str] | None, seed: int | None) -> Window:
    """The window as the player left it."""
    notice = settings.load()
    window = open_window()
    display.use_palette()
    sound.open_device()
    begin(window, start, players, seed)
    offer_to_continue(window)
    if notice:
        window.show(Message(window, "Your settings could not be read", notice))
    return window


def offer_to_continue(window: Window) -> None:
    if crash := rescue.last_crash():
        from game.ui.screens.after_crash import AfterCrash  # It loads the editor.

        window.show(AfterCrash(window, crash))


def begin(window: Window, start: Start, players: tuple[str, str] | None, seed: int | None) -> None:
    if not isinstance(start, Setup | Save):
        window.show(menu := MainMenu(window))
        if isinstance(start, Reel):
            watch(window, start, menu.play)
        elif start:
            start(window, menu)
        return
    if isinstance(start, Save):
        sitting = Sitting.resumed(start, players)
    else:
        sitting = Sitting.new(start, players or tutor.players(start.scenario), seed)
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
        pygame.display.set_icon(icon(64))
        surface = display.open_surface(size)
    except pygame.error as error:
        raise NoWindow(f"There is no display to open a window on ({error}).") from error
    return Window(surface)
