"""Scores and how far they can be trusted."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Z = 1.96
"""Standard errors to either side of a 95% interval."""


class Score(NamedTuple):
    """A win is 1 and a draw is half."""

    wins: int
    draws: int
    games: int

    @property
    def share(self) -> float:
        return (self.wins + self.draws / 2) / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, which stays sensible near 0 and 1. Draws make it a little too wide."""
        n, p = self.games, self.share
        centre = p + Z * Z / (2 * n)
        spread = Z * math.sqrt(p * (1 - p) / n + Z * Z / (4 * n * n))
        low, high = ((centre + each) / (1 + Z * Z / n) for each in (-spread, spread))
        return max(low, 0.0), min(high, 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.share:.1%} ({low:.0%} to {high:.0%})"


def quantile(ordered: Sequence[float], share: float) -> float:
    return ordered[math.ceil(share * len(ordered)) - 1] if ordered else 0.0
