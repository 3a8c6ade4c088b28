"""The typical game and the extreme ones: picked as games come in, and played again to be saved."""

from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs

from game.engine.record import Record
from game.lab.report.summary import Summary
from game.rules.common.setup import Setup
from game.scenario.saves import SUFFIX, write_save

Shape = tuple[str | None, int, int]
"""A game's winner, its first side's lead in points, and its length."""


class Example(NamedTuple):
    titles: list[str]
    stem: str
    game: Summary
    path: Path | None = None
    """None if it was not saved."""

    def saved(self, setup: Setup, again: Record[Any], folder: Path) -> "Example":
        """Saves the game as it was played again, unless it turned out differently this time."""
        if again.log[-1].digest != self.game.digest:
            return self
        path = folder / f"{self.stem}{SUFFIX}"
        write_save(path, setup, again, self.game.players)
        return self._replace(path=path)


class Examples:
    """Ties go to the earliest game, so the order in which they finish makes no difference."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._shapes = Counter[Shape]()
        self._earliest: dict[Shape, Summary] = {}
        self._extremes: dict[str, tuple[tuple[int, ...], Summary]] = {}

    def add(self, game: Summary) -> None:
        game = structs.replace(game, units=(), tracks=(b"", b""), falls=(b"", b""))
        lead, toll = game.points[0] - game.points[1], game.lost[1] - game.lost[0]
        shape = (game.winner, lead, game.turns)
        self._shapes[shape] += 1
        if game.number <= self._earliest.get(shape, game).number:
            self._earliest[shape] = game
        merits = {"shortest": (-game.turns, -game.decisions), "bloodiest": (sum(game.lost), 0)}
        for n, (side, sign) in enumerate(zip(self.setup.sides, (1, -1), strict=True), 1):
            if game.winner == side:
                merits[f"best-for-side-{n}"] = (sign * lead, sign * toll)
        for stem, merit in merits.items():
            rank = (*merit, -game.number)
            if stem not in self._extremes or rank > self._extremes[stem][0]:
                self._extremes[stem] = (rank, game)

    def _typical(self) -> Summary:
        """Of the games with the commonest result, the nearest to their mean lead and length."""
        results = Counter[str | None]()
        for (winner, _, _), games in self._shapes.items():
            results[winner] += games
        usual = max((*self.setup.sides, None), key=lambda winner: results[winner])
        shapes = {shape: n for shape, n in self._shapes.items() if shape[0] == usual}
        lead = sum(shape[1] * n for shape, n in shapes.items()) / results[usual]
        turns = sum(shape[2] * n for shape, n in shapes.items()) / results[usual]
        return self._earliest[min(shapes, key=lambda s: (abs(s[1] - lead) + abs(s[2] - turns), s))]

    def picked(self) -> list[Example]:
        """A game that earns several titles is listed once."""
        if not self._shapes:
            return []
        titles = {
            f"best-for-side-{n}": f"Best win for {self.setup.side_name(side)}"
            for n, side in enumerate(self.setup.sides, 1)
        } | {"shortest": "Shortest", "bloodiest": "Bloodiest"}
        typical = self._typical()
        found = {typical.number: Example(["Typical"], "typical", typical)}
        for stem, title in titles.items():
            if stem in self._extremes:
                game = self._extremes[stem][1]
                found.setdefault(game.number, Example([], stem, game)).titles.append(title)
        return list(found.values())
