"""Choosing a force for a game: a saved one, a file, or a new one from the builder."""

from collections.abc import Callable
from pathlib import Path

from game.scenario.forces import Force
from game.ui.forces.builder import ForceBuilder
from game.ui.forces.shelf import ForceShelf
from game.ui.screens.dialog import Reply
from game.ui.window import Screen, Window


class ForceChooser(ForceShelf):
    """`chosen` gets a legal force; or None, from the button that `default` names."""

    title = "Choose a force"

    def __init__(
        self,
        window: Window,
        ruleset_id: str,
        chosen: Callable[[Force | None], object],
        back: Screen | None = None,
        default: str | None = None,
        budget: int | None = None,
    ) -> None:
        super().__init__(window, ruleset_id, self._take)
        self.chosen, self.default, self.budget = chosen, default, budget
        self.back = back or window.screens[-1]

    def replies(self) -> list[Reply]:
        default = [Reply(self.default, self._take_default, ["d"])] if self.default else []
        return [*super().replies(), *default, Reply("Build a force", self._build, ["b", "return"])]

    def _take_default(self) -> None:
        self.window.close_dialog()
        self.chosen(None)

    def _build(self) -> None:
        self.window.close_dialog()
        self.window.show(self._builder())

    def _builder(self) -> ForceBuilder:
        return ForceBuilder(self.window, self.back, self.ruleset_id, None, self.budget, self.chosen)

    def _take(self, force: Force, path: Path) -> None:
        """An illegal force goes to the builder, which says why."""
        if not force.problems():
            self.chosen(force)
            return
        builder = self._builder()
        builder.desk.open(force, path)
        self.window.show(builder)
