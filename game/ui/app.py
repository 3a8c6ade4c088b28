"""Opens the window, at the menu or straight into a game.

The menu shows before any game is loaded, so what it does not need is imported where it is used.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from copy import copy
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias

import pygame

from game.scenario.errors import BadFile
from game.ui import display, posters, rescue, settings
from game.ui.screens.dialog import Message
from game.ui.screens.menu import MainMenu
from game.ui.sweeping import sweep, trimming
from game.ui.window import Screen, Window

if TYPE_CHECKING:
    from game.rules.common.setup import Setup
    from game.scenario.saves import Save
    from game.ui.replay.reel import Reel

Opener = Callable[[Window, Screen], object]
"""Shows a screen, given the one to go back to."""
Start: TypeAlias = "Setup | Save | Reel | Opener | None"
"""A new game, a saved one, a replay, any other screen, or the menu."""

_LOADED_BEHIND_THE_MENU = (
    "numpy",
    "shapely",
    "game.table.free",
    "game.rules.common.battle",
    "game.scenario.reader",
    "game.ui.scene",
    "game.ui.rulebook",
    "game.ui.play.sitting",
    "game.ui.play.screen",
    "game.ui.screens.picker",
    "game.ui.screens.load",
)
"""Each builds on those before it, so that none holds the menu up for long."""


class NoWindow(Exception):
    """A window cannot be opened here. The message says why."""


def run(start: Start, players: tuple[str, str] | None, seed: int | None) -> None:
    with opened(start, players, seed) as window:
        run_guarded(window)


@contextmanager
def opened(start: Start, players: tuple[str, str] | None, seed: int | None) -> Iterator[Window]:
    """The window, its sound and the computer's process, for as long as this lasts."""
    with trimming(), ExitStack() as closing:
        closing.callback(pygame.display.quit)
        with _guarded(None):
            window = launch(start, players, seed, closing)
        window.after_leaving, at_first = partial(_tidy, start), copy(settings.current)
        yield window
        if settings.current != at_first:
            # The dialog saves, and says if it cannot. This is for the play screen's speed button.
            with suppress(BadFile):
                settings.save()


def _chores(closing: ExitStack) -> list[Callable[[], object]]:
    """What play needs, and the menu does not."""

    def load_games() -> None:
        from game.rules.registry import rulesets

        rulesets()

    def start_thinker() -> None:
        from game.ui.play.thinker import thinker

        closing.enter_context(thinker.apart())

    def open_sound() -> None:
        from game.ui import sound

        closing.callback(sound.close)
        sound.open_device()

    imports = [partial(import_module, name) for name in _LOADED_BEHIND_THE_MENU]
    return [*imports, start_thinker, load_games, open_sound]


def _tidy(start: Start) -> None:
    """The caller holds the first game to the end, but not what was worked out for it."""
    from game.rules.common.setup import Setup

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


def launch(
    start: Start,
    players: tuple[str, str] | None,
    seed: int | None,
    closing: ExitStack | None = None,
) -> Window:
    """The window as the player left it. Without `closing`, it has no sound and no thinker."""
    notice = settings.load()
    window = open_window()
    display.use_palette()
    window.chores += _chores(closing) if closing else ()
    while start and window.chores:
        window.chores.popleft()()
    window.chores.append(sweep)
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
    if start is None or callable(start):
        window.show(menu := MainMenu(window))
        if start:
            start(window, menu)
        return

    from game.scenario.saves import Save
    from game.ui.play import tutor
    from game.ui.play.screen import PlayScreen
    from game.ui.play.sitting import Sitting
    from game.ui.replay.reel import Reel
    from game.ui.replay.screen import watch

    if isinstance(start, Reel):
        window.show(menu := MainMenu(window))
        watch(window, start, menu.play)
    elif isinstance(start, Save):
        window.show(PlayScreen(window, Sitting.resumed(start, players), MainMenu))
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
        pygame.display.set_icon(pygame.image.load(posters.ICON))
        surface = display.open_surface(size)
    except pygame.error as error:
        raise NoWindow(f"There is no display to open a window on ({error}).") from error
    return Window(surface)
