"""Choosing which game to learn."""

from functools import partial

import pygame
from pygame import FRect

from game.rules.common.setup import Setup
from game.scenario import library
from game.scenario.reader import load_scenario
from game.ui import theme
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.picture import thumbnail
from game.ui.play import tutor
from game.ui.play.sitting import Sitting
from game.ui.screens.dialog import Dialog
from game.ui.screens.load import Play
from game.ui.window import Window

TUTORIALS = ("learn-gang-war", "learn-code-red", "learn-bct")
"""From the simplest game to the largest."""


class TutorialDialog(Dialog):
    def __init__(self, window: Window, play: Play) -> None:
        super().__init__(window)
        self.play = play
        self.setups = {name: load_scenario(library.find(name)) for name in TUTORIALS}
        self._pictures: dict[tuple[Setup, tuple[int, int]], pygame.Surface] = {}

    def draw(self, canvas: Canvas) -> None:
        room = self.frame(canvas, "Learn to play", (1180, 540), [self.closing("Back")])
        columns = split(room, len(self.setups), 16)
        for n, ((name, setup), column) in enumerate(zip(self.setups.items(), columns, strict=True)):
            canvas.button(Hotspot(name, column, partial(self._begin, setup), [str(n + 1)]), "")
            inside = column.inflate(-24, -24)
            frame = canvas.to_pixels(inside.move_to(height=226))
            if (key := (setup, frame.size)) not in self._pictures:
                self._pictures[key] = thumbnail(setup.opening(), frame.size)
            canvas.surface.blit(
                self._pictures[key], self._pictures[key].get_rect(center=frame.center)
            )
            canvas.text(setup.ruleset.name, (inside.left, inside.top + 252), 22, weight="Bold")
            words = FRect(inside.left, inside.top + 274, inside.width, inside.height - 274)
            canvas.paragraph(setup.scenario.briefing, words, 14, theme.QUIET)

    def _begin(self, setup: Setup) -> None:
        self.play(Sitting.new(setup, tutor.players(setup.scenario)))
