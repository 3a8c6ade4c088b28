"""The figures behind each of the page's plots."""

from collections import Counter
from typing import NamedTuple

from game.lab.report.comparisons import Comparison, Estimate
from game.lab.report.ledger import Ledger, Winner, score
from game.lab.scores import Score

MOST_COLUMNS = 24


class Share(NamedTuple):
    """A row of a plot that runs from 0% to 100%."""

    label: str
    when: str
    note: str
    estimate: Estimate
    side: Winner


class Stack(NamedTuple):
    """A bar of games, coloured by who won them."""

    label: str
    results: Counter[Winner]
    length: float
    """Beside the longest bar's 1."""


class UnitRow(NamedTuple):
    name: str
    kind: str
    dealt: float
    taken: float
    survival: float


def _share(ledger: Ledger, label: str, of: Score, side: Winner, when: str = "") -> Share:
    note = f"{of.wins + of.draws / 2:.10g} of {of.games}"
    return Share(label, when, note, Estimate(of.share, *ledger.interval(of)), side)


def names(ledger: Ledger) -> list[str]:
    return [ledger.setup.side_name(side) for side in ledger.sides]


def wins(ledger: Ledger) -> list[Share]:
    labels: dict[Winner, str] = {**dict(enumerate(names(ledger))), None: "Drawn"}
    return [
        _share(ledger, label, Score(ledger.results[side], 0, ledger.games), side)
        for side, label in labels.items()
    ]


def players(ledger: Ledger) -> list[Share]:
    """Nothing, unless two different players changed sides."""
    if len(ledger.by_players) < 2:
        return []
    return [_share(ledger, name, ledger.of_player(name), None) for name in min(ledger.by_players)]


def going_first(ledger: Ledger) -> list[Share]:
    return [_share(ledger, "Whoever went first", ledger.going_first, None)] + [
        _share(ledger, name, score(ledger.by_first[first], side), side, f", going {order}")
        for side, name in enumerate(names(ledger))
        for order, first in (("first", side), ("second", 1 - side))
        if first in ledger.by_first
    ]


def _stacks(bars: dict[str, Counter[Winner]]) -> list[Stack]:
    most = max(results.total() for results in bars.values())
    return [Stack(label, results, results.total() / most) for label, results in bars.items()]


def lengths(ledger: Ledger) -> list[Stack]:
    first = min(1, *ledger.by_turns)
    last = max(min(ledger.setup.turns, MOST_COLUMNS), *ledger.by_turns)
    step, bars = (last - first) // MOST_COLUMNS + 1, {}
    for start in range(first, last + 1, step):
        turns = [ledger.by_turns.get(turn, Counter()) for turn in range(start, start + step)]
        bars[f"{start}{'+' * (step > 1)}"] = sum(turns, Counter[Winner]())
    return _stacks(bars)


def mean_turns(ledger: Ledger) -> float:
    return sum(turns * games.total() for turns, games in ledger.by_turns.items()) / ledger.games


def early(ledger: Ledger) -> int:
    last = ledger.setup.turns
    return sum(games.total() for turns, games in ledger.by_turns.items() if turns < last)


def endings(ledger: Ledger) -> list[Stack]:
    return _stacks(dict(sorted(ledger.by_ending.items(), key=lambda e: (-e[1].total(), e[0]))))


def units(ledger: Ledger) -> list[list[UnitRow]]:
    """For each side, those that dealt most first. Units that the file does not list are pooled."""
    battle, sides = ledger.setup.opening(), list[list[UnitRow]]([[], []])
    for (side, unit, profile), totals in ledger.units.items():
        kind = battle.name_of(profile)
        name, kind = (battle.unit(unit).name, kind) if unit else (kind, "all that joined in play")
        dealt, taken = totals.dealt / ledger.games, totals.taken / ledger.games
        row = UnitRow(name, kind * (kind != name), dealt, taken, totals.survived / totals.fielded)
        sides[side].append(row)
    return [sorted(rows, key=lambda row: (-row.dealt, row)) for rows in sides]


def reach(comparison: Comparison) -> float:
    """How far the plot of a comparison's differences runs to either side of none."""
    changes = [variant.score_change for variant in comparison.variants if variant.score_change]
    furthest = max((max(-each.low, each.high) for each in changes), default=0)
    return next((far for far in (0.1, 0.2, 0.4, 0.6) if far >= furthest), 1.0)
