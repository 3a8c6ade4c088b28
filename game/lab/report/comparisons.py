"""What-if results, as the page is handed them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.lab.scores import Score


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float


class Variant(NamedTuple):
    value: str
    score: Score
    """Of the scenario's first side."""
    turns: float
    score_change: Estimate | None = None
    """From the first variant, seed by seed."""
    turns_change: Estimate | None = None


class Comparison(NamedTuple):
    key: str
    variants: Sequence[Variant]
