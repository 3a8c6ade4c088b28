"""The table as it is painted."""

import pygame
import pytest

from game.rules.registry import rulesets
from game.scenario.checks import THEMES
from game.scenario.numbers import own_numbers
from game.ui.art import grounds, terrain
from game.ui.picture import thumbnail
from tests.ui.hands import box, ganger, setup

KINDS = sorted(setup([ganger("a", 1, 1)], [ganger("b", 5, 5)]).numbers.terrain)


def picture(**scenario):
    start = setup([ganger("ann", 1, 1)], [ganger("bo", 28, 18)], **scenario)
    return thumbnail(start.opening(), (300, 200))


def pixels(surface, area=None):
    return pygame.image.tobytes(surface.subsurface(area or surface.get_rect()), "RGB")


@pytest.mark.parametrize("ruleset", rulesets().values(), ids=lambda each: each.id)
def test_every_kind_of_terrain_has_its_painter(ruleset):
    assert set(own_numbers(ruleset).entries["terrain"].entries) <= set(terrain.PAINTERS)


def test_every_theme_has_a_ground_of_its_own():
    assert set(THEMES) == set(grounds.THEMES)
    assert len({pixels(picture(theme=theme)) for theme in THEMES}) == len(THEMES)


@pytest.mark.parametrize("kind", KINDS)
def test_a_piece_is_painted_where_it_stands_and_nowhere_else(kind):
    bare = picture()
    sliver = {"id": "thin", "kind": kind, "polygon": [[10, 12], [16, 12.02], [10, 12.05]]}
    built = picture(terrain=[{"id": "it", "kind": kind, "polygon": box(10, 6, 6, 3)}, sliver])
    assert pixels(built, (100, 60, 60, 30)) != pixels(bare, (100, 60, 60, 30))
    assert pixels(built, (220, 0, 80, 150)) == pixels(bare, (220, 0, 80, 150))
