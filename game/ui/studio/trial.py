"""A game started from the studio, with a way back to the screen that it was started from."""

from pygame import FRect

from game.rules.common.setup import Setup
from game.ui.canvas import Canvas, Hotspot
from game.ui.play import tutor
from game.ui.play.screen import PlayScreen
from game.ui.play.sitting import Sitting
from game.ui.window import Screen


class Trial(PlayScreen):
    def __init__(self, sitting: Sitting, back: Screen, way_home: str) -> None:
        super().__init__(back.window, sitting, lambda _: back, way_home)
        self.back = back

    def _screen_for(self, sitting: Sitting) -> "Trial":
        """Playing again is another trial, but a game that the player loads is his own."""
        if sitting.setup is self.flow.sitting.setup:
            sitting.autosaves = self.flow.sitting.autosaves
        return Trial(sitting, self.back, self.way_home)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        left, top = canvas.to_points(self.camera.viewport.topleft)
        box = FRect(left + 6, top + 4, 124, 26)
        tip = "Leaves this game. The scenario is as you left it."
        canvas.button(
            Hotspot(self.way_home, box, self._go_home, ["f5"], tip), self.way_home, size=12
        )


def try_out(setup: Setup, back: Screen, way_home: str, autosaves: bool = True) -> None:
    sitting = Sitting.new(setup, tutor.players(setup.scenario))
    sitting.autosaves = autosaves
    back.window.show(Trial(sitting, back, way_home))
