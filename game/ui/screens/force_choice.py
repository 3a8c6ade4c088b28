"""Choosing one side's force for a quick battle."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.scenario.forces import allegiances
from game.scenario.generator.recipe import Wish
from game.ui.canvas import Canvas, Hotspot, split
from game.ui.forces import ForceChooser
from game.ui.screens.dialog import Dialog, Reply
from game.ui.window import Window


class ForceChoice(Dialog):
    def __init__(
        self, window: Window, ruleset_id: str, budget: int, chosen: Callable[[Wish], object]
    ) -> None:
        super().__init__(window)
        self.ruleset_id, self.budget, self.chosen = ruleset_id, budget, chosen
        self.names = [(None, "Any"), *allegiances(ruleset_id).items()]

    def _take(self, wish: Wish) -> None:
        self.window.close_dialog()
        self.chosen(wish)

    def _own(self) -> None:
        self.window.close_dialog()
        self.window.show(
            ForceChooser(self.window, self.ruleset_id, self.chosen, budget=self.budget)
        )

    def draw(self, canvas: Canvas) -> None:
        replies = [Reply("My own forces", self._own, ["o"]), self.closing("Cancel")]
        height = 196 + 54 * -(-len(self.names) // 3)
        room = self.frame(canvas, "Choose a force", (640, height), replies)
        canvas.paragraph("It is filled in for you, and each roll buys it anew.", room, 15)
        for n, (key, name) in enumerate(self.names):
            row = FRect(room.left, room.top + 38 + n // 3 * 54, room.width, 46)
            tip = f"A force from the list of {name}." if key else "The seed chooses."
            keys = [str(n)] * (n < 10)
            spot = Hotspot(name, split(row, 3, 8)[n % 3], partial(self._take, key), keys, tip)
            canvas.button(spot, name)
