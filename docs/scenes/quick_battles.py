"""The picture for docs/guide.md."""

from collections.abc import Iterator

import pygame

from game.ui.screens.quick_battle import QuickBattle
from tests.ui.hands import Hands


def pictures() -> Iterator[tuple[str, pygame.Surface]]:
    hands = Hands()
    screen = QuickBattle(hands.window, print, hands.top)
    hands.window.show(screen)
    for choice in (("seed", 4), ("theme", "docks"), ("mission", "turf_war")):
        screen.choose(*choice)
    while screen.busy:
        hands.frame()
    yield "quick-battle", hands.window.surface.copy()
