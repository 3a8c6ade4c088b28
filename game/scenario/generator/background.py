"""Generating on a thread of its own, so that the window goes on drawing."""

import threading

from game.scenario.errors import BadFile
from game.scenario.generator.assembly import Generated, assemble
from game.scenario.generator.recipe import CannotGenerate, Recipe


class Job:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.result: Generated | BadFile | None = None
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def wait(self, seconds: float) -> None:
        self._thread.join(seconds)

    def _work(self) -> None:
        try:
            self.result = assemble(self.recipe)
        except BadFile as fault:
            self.result = fault
        except Exception as fault:
            self.result = CannotGenerate(f"Sandtable failed through a fault of its own: {fault!r}")
