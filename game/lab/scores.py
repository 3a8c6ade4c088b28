"""Scores and how far they can be trusted."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

Z = 1.96
"""Standard errors to either side of a 95% interval."""


class Score(NamedTuple):
    """A win is 1 and a draw is half."""

    wins: int
    draws: int
    games: int

    @classmethod
    def of(cls, results: Iterable[float]) -> "Score":
        """From each game's 1, 0.5 or 0."""
        seen = Counter(results)
        return cls(seen[1], seen[0.5], seen.total())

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


def combined(*scores: Score) -> Score:
    return Score(*(sum(each[n] for each in scores) for n in range(3)))


def quantile(ordered: Sequence[float], share: float) -> float:
    return ordered[math.ceil(share * len(ordered)) - 1] if ordered else 0.0


def counted_quantile(counts: Counter[float], share: float) -> float:
    """The same, of values that are kept as how often each came up."""
    left = math.ceil(share * counts.total())
    for value in sorted(counts):
        if (left := left - counts[value]) <= 0:
            return value
    return 0.0


class Difference:
    """The mean of paired differences, such as those between two games of one seed."""

    def __init__(self, limit: float = math.inf) -> None:
        self.limit = limit
        """The most that one difference can be, either way."""
        self.pairs = 0
        self._sum = self._squares = 0.0

    def add(self, difference: float) -> None:
        self.pairs += 1
        self._sum += difference
        self._squares += difference * difference

    @property
    def mean(self) -> float:
        return self._sum / self.pairs

    @property
    def interval(self) -> tuple[float, float]:
        """Student's at 95%, widened by Agresti and Min's two made-up pairs.

        Those are one that agrees, and half each of +1 and -1. Without them, a few pairs that
        happened to be alike would pass for certainty.
        """
        if self.limit < math.inf:
            n, freedom = self.pairs + 2, self.pairs + 1
            centre = self._sum / n
            scatter = self._squares + 1 - n * centre**2
        else:
            # With no limit they would drag a large difference far, so they add only to the spread.
            n, freedom, centre = self.pairs, max(self.pairs - 1, 1), self.mean
            scatter = self._squares + 1 - (n - 1) * centre**2
        spread = _student(freedom) * math.sqrt(scatter / freedom / n)
        low, high = min(centre - spread, self.mean), max(centre + spread, self.mean)
        return max(low, -self.limit), min(high, self.limit)


def _student(freedom: int) -> float:
    """What stands for Z in a small sample: from the table, and then by Fisher's series."""
    if freedom <= 6:
        return (12.706, 4.303, 3.182, 2.776, 2.571, 2.447)[freedom - 1]
    return Z + (Z**3 + Z) / (4 * freedom) + (5 * Z**5 + 16 * Z**3 + 3 * Z) / (96 * freedom**2)
