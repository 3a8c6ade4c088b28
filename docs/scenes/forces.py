"""The picture for docs/guide.md."""

from collections.abc import Iterator
from random import Random

import pygame

from game.scenario.forces import filled
from game.ui.forces import ForceBuilder
from tests.ui.hands import Hands


def pictures() -> Iterator[tuple[str, pygame.Surface]]:
    hands, force = Hands(size=(1600, 900)), filled("gang_war", "raiders", 100, Random(1))
    hands.window.show(ForceBuilder(hands.window, hands.top, force=force))
    hands.frame()
    yield "force-builder", hands.window.surface.copy()
