"""Pictures for docs/studio.md."""

import time
from collections.abc import Iterator

import pygame

from game.scenario import library
from game.ui.studio.viewer import ViewerScreen
from tests.ui.hands import Hands


def _settled(hands: Hands) -> pygame.Surface:
    while hands.top.busy:
        hands.frame()
        time.sleep(0.01)
    hands.frame()
    return hands.window.surface.copy()


def pictures() -> Iterator[tuple[str, pygame.Surface]]:
    path = library.find("dockside")
    hands = Hands(
        lambda window, back: window.show(ViewerScreen(window, path, back)), size=(1600, 900)
    )
    hands.drag_pixels(*hands.top.camera.all_to_screen([(12.5, 11.5), (30, 13)]))
    yield "viewer", _settled(hands)
    for key in "cgt":
        hands.press(key)
    yield "viewer-tilted", _settled(hands)
