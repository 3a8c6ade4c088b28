"""A first evening with the installed game: its own `sandtable` opens the window, and hands play."""

import os
import sys
from importlib import metadata

import pygame

from game import folders
from game.rules.registry import rulesets
from game.ui import sound
from game.ui.play.result import ResultDialog
from game.ui.play.thinker import thinker
from game.ui.rulebook.book import book_of
from game.ui.window import Window
from tests.ui import tour
from tests.ui.hands import Hands


def evening(window):
    hands = Hands.__new__(Hands)
    hands.window = window
    hands.frame()
    for button in ("New game", "dockside", "red recruit", "blue random", "Play"):
        hands.click(button)
    while window.chores:  # The menu shows first, and the rest is loaded behind it.
        window.frame([], 0)
    assert thinker.submit(os.getpid).result(60) != os.getpid(), "no process thinks"
    assert sound.has_device()
    for _ in range(20_000):
        hands.frame(0.05)
        if pygame.mixer.get_busy():
            break
    else:
        raise AssertionError("nothing was heard")
    hands.click("Skip")
    hands.wait()
    assert isinstance(hands.top, ResultDialog)

    for walk in (
        tour.front_of_house((1280, 720)),
        tour.the_studio(),
        *map(tour.a_game, tour.GAMES),
    ):
        for screen, there in walk:
            assert len(set(there.picture()[::301])) > 10, f"{screen} is blank"
    hands = Hands()
    hands.click("Force builder")
    evenings.append(window)


if __name__ == "__main__":
    assert folders.ASSETS.is_relative_to(sys.prefix), "this is the checkout's game"
    assert all(book_of(ruleset).headings for ruleset in rulesets())
    evenings, Window.run = [], evening
    [command] = metadata.entry_points(group="console_scripts", name="sandtable")
    assert command.load()([]) == 0 and evenings
