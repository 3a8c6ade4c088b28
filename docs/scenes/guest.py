"""The picture for docs/extending.md."""

from collections.abc import Iterator

import pygame

from docs.make_pictures import SIZE, about_to, consider, play_until, settle
from game.ui import app
from tests.guests import invited


def pictures() -> Iterator[tuple[str, pygame.Surface]]:
    window = app.open_window(SIZE)
    with invited("tests.snowballs"):
        consider(window, play_until(window, "the-green", about_to("throw", 2)))
        settle(window)
    yield "snowballs", window.surface.copy()
