"""The picture of docs/studio.md."""

import pygame

from game.scenario import library
from game.ui.screens.menu import MainMenu
from game.ui.studio.lab_dialog import SIZE, LabDialog
from game.ui.studio.viewer import ViewerScreen
from game.ui.window import Window


def pictures():
    window = Window(pygame.display.set_mode((1600, 900)))
    viewer = ViewerScreen(window, library.find("dockside"), MainMenu(window))
    window.show(viewer)
    window.show(LabDialog(window, viewer.file.setup))
    for _ in range(3):
        window.frame([], 0)
    box = pygame.Rect((0, 0), SIZE).inflate(120, 80).move_to(center=(800, 450))
    yield "lab", window.surface.subsurface(box).copy()
