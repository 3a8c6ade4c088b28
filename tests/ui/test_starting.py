"""The menu shows at once, and the rest is loaded behind it."""

import numpy as np
import pygame

from game.rules.registry import rulesets
from game.ui import app, posters, sound
from game.ui.bench import start
from game.ui.screens import menu


def test_the_first_frame_loads_no_package_that_the_menu_can_do_without():
    loaded = start.packages_of(start.MENU)
    assert loaded == start.packages_of(start.IMPORTS)
    assert "pygame" in loaded and not {"numpy", "shapely"} & loaded


def test_the_window_keeps_drawing_until_the_sound_has_come():
    with app.opened(None, None, None) as window:
        assert not sound.has_device()
        window.frame([], 10)
        first = pygame.image.tobytes(window.surface, "RGB")
        while window._busy:
            window.frame([], 10)
        assert sound.has_device() and not window.chores
        window.frame([], 0)
        assert pygame.image.tobytes(window.surface, "RGB") == first
    assert not sound.has_device()


def test_the_rulebooks_bear_the_names_of_the_games():
    assert menu._rulebook_titles() == [each.name for each in rulesets().values()]


def test_the_cover_and_the_icon_are_what_the_painters_paint_today(tmp_path):
    """If not, run `python -m game.ui.posters`."""
    posters.paint(tmp_path)
    for kept in (posters.COVER, posters.ICON):
        old, new = (
            pygame.surfarray.array3d(pygame.image.load(path)).astype(int)
            for path in (kept, tmp_path / kept.name)
        )
        assert old.shape == new.shape
        assert (np.abs(old - new) > 40).mean() < 0.0005
