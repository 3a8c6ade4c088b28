"""A report: games go in one at a time, and a page comes out."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.lab.match import play_game
from game.lab.report.comparisons import Comparison
from game.lab.report.examples import Example, Examples
from game.lab.report.ledger import Ledger
from game.lab.report.summary import Summary
from game.lab.workers import Failed, attempt
from game.rules.common.setup import Setup
from game.scenario import files

if TYPE_CHECKING:
    from PIL.Image import Image

Painter = Callable[[Setup, tuple[int, int]], "Image"]
"""Paints the bare table, as large as fits in a size."""

PICTURE = (1100, 1100)
CRASHES_LISTED = 20


class Report:
    def __init__(self, setup: Setup, painter: Painter | None = None, note: str = "") -> None:
        self.setup, self.painter, self.note = setup, painter, note
        self.ledger, self.examples = Ledger(setup), Examples(setup)
        self.crashes = 0
        self.crash_list: list[tuple[int, str]] = []
        """The lowest seeds, each with its cause."""

    def add(self, game: Summary) -> None:
        self.ledger.add(game)
        self.examples.add(game)

    def crashed(self, seed: int, cause: str) -> None:
        self.crashes += 1
        self.crash_list = sorted([*self.crash_list, (seed, cause)])[:CRASHES_LISTED]

    def write(
        self,
        path: Path,
        comparisons: Sequence[Comparison] = (),
        planned: int = 0,
        replays: bool = True,
    ) -> None:
        """With `replays`, the games worth watching are saved beside it. Raises BadFile."""
        # First without them, so that being stopped while they are played again loses no page.
        self.write_page(path, self.examples.picked(), comparisons, planned)
        if replays and self.ledger.games:
            saved = [self._saved(each, beside(path)) for each in self.examples.picked()]
            self.write_page(path, saved, comparisons, planned)

    def _saved(self, example: Example, folder: Path) -> Example:
        played = attempt(partial(play_game, self.setup, example.game.players), example.game.seed)
        if isinstance(played, Failed):
            return example
        return example.saved(self.setup, played.controller.record, folder)

    @cached_property
    def table(self) -> "Image | None":
        return self.painter(self.setup, PICTURE) if self.painter else None

    def write_page(
        self,
        path: Path,
        examples: Sequence[Example],
        comparisons: Sequence[Comparison] = (),
        planned: int = 0,
    ) -> None:
        # Late, as the processes that play games need none of its libraries.
        from game.lab.report.page import page

        files.replace(path, page(self, examples, comparisons, planned).encode())


def beside(page: Path) -> Path:
    """The folder for a page's saved games."""
    return page.with_name(f"{page.stem}-games")
