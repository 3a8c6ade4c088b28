"""Pictures of a whole table: for the scenario picker, and for laying out a real one."""

from pathlib import Path
from typing import Any

import pygame

from game.rules.common.battle import Battle
from game.ui.camera import Camera
from game.ui.scene import Scene


def thumbnail(battle: Battle[Any], size: tuple[int, int]) -> pygame.Surface:
    """The whole table, as large as fits in `size`."""
    table = battle.setup.scenario.table
    scale = min(size[0] / table.width, size[1] / table.depth)
    picture = pygame.Surface((max(table.width * scale, 1), max(table.depth * scale, 1)))
    Scene(battle.setup).draw_terrain(picture, Camera(table.width, table.depth, picture.get_rect()))
    return picture


def save_picture(battle: Battle[Any], path: Path) -> None:
    pygame.image.save(thumbnail(battle, (1600, 1100)), path)
