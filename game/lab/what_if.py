"""How much a changed rule matters: each version of a scenario against the first, seed by seed."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from game.lab.report import Comparison, Estimate, Variant
from game.lab.scores import Difference
from game.lab.tally import Counts, Tally
from game.lab.versions import Version

Round = Sequence[Counts | None]
"""One fixture's game in each version; None where it crashed or was not reached."""


def _first_side(game: Counts) -> float:
    return 0.5 if game.winner is None else 1 - game.winner


def _first_player(game: Counts) -> float:
    return 1 - _first_side(game) if game.swapped else _first_side(game)


MEASURES: dict[str, Callable[[Counts], float]] = {
    "side_score": _first_side,
    "score": _first_player,
    "turns": lambda game: game.turns,
}


class WhatIf:
    def __init__(self, versions: Sequence[Version]) -> None:
        self.versions = versions
        self.tallies = [Tally(version.setup) for version in versions]
        self._changes = [
            {"side_score": Difference(limit=1), "score": Difference(limit=1), "turns": Difference()}
            for _ in versions
        ]

    def add_seed(self, rounds: Sequence[Round]) -> None:
        """A seed that is played from both sides makes one pair, for its games share their dice."""
        for n, (tally, changes) in enumerate(zip(self.tallies, self._changes, strict=True)):
            pairs = []
            for games in rounds:
                if game := games[n]:
                    tally.add_counts(game)
                    if n and (baseline := games[0]):
                        pairs.append((baseline, game))
            for name, measure in MEASURES.items() if pairs else ():
                changes[name].add(fmean(measure(new) - measure(old) for old, new in pairs))

    def change(self, version: int, measure: str) -> Estimate | None:
        difference = self._changes[version][measure]
        return Estimate(difference.mean, *difference.interval) if difference.pairs else None

    def figures(self) -> list[dict[str, Any]]:
        return [self._figures(n) for n, tally in enumerate(self.tallies) if tally.games]

    def _figures(self, n: int) -> dict[str, Any]:
        side = self.tallies[n].first_side
        changes = {name: change for name in MEASURES if (change := self.change(n, name))}
        return {
            "set": self.versions[n].values,
            **self.tallies[n].figures(),
            "side_score": {"value": side.share, "interval": side.interval},
            "pairs": self._changes[n]["turns"].pairs,
            "change": {
                name: {"value": value, "interval": (low, high)}
                for name, (value, low, high) in changes.items()
            },
        }

    def comparisons(self) -> list[Comparison]:
        variants = [
            Variant(
                ", ".join(version.values.values()),
                tally.first_side,
                tally.turns / tally.games,
                self.change(n, "side_score"),
                self.change(n, "turns"),
            )
            for n, (version, tally) in enumerate(zip(self.versions, self.tallies, strict=True))
            if tally.games
        ]
        comparable = len(variants) > 1 and self.tallies[0].games
        return [Comparison(", ".join(self.versions[0].values), variants)] if comparable else []
