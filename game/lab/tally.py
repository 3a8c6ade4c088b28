"""What a batch of games adds up to. It reads only results and events, so it suits any game."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from game.lab.batch import Fixture, Outcome, play_batch
from game.lab.scores import Score, counted_quantile
from game.rules.common.setup import Setup
from game.table.shapes import TOUCH

HIGH_UP = 2
"""In the table's unit: about a storey, where a crate or a kerb is less."""


class Counts(Struct, frozen=True):
    """What one game adds to a tally."""

    swapped: bool
    winner: int | None
    """0 for the scenario's first side, and 1 for its second."""
    ending: str | None
    """None if the game was given up as endless."""
    turns: int
    fallbacks: int
    decision_ms: dict[float, int]
    """To three figures, so that there are only so many different times to count."""
    events: dict[str, int]
    amounts: dict[str, int]
    orders: dict[str, int]
    attacks: dict[str, int]


def count(setup: Setup, outcome: Outcome) -> Counts:
    record, result = outcome.record, outcome.record.state.result
    amounts: Counter[str] = Counter()
    for event in record.events:
        amounts[event.kind] += event.amount
    heights = [
        event.path[0][2]
        for event in record.events
        if event.kind in setup.ruleset.attacks and event.target and event.path
    ]
    return Counts(
        swapped=outcome.fixture.swapped,
        winner=list(setup.sides).index(result.winner) if result and result.winner else None,
        ending=result.reason if result else None,
        turns=record.state.turn,
        fallbacks=outcome.fallbacks,
        decision_ms=Counter(float(f"{ms:.3g}") for ms in outcome.decision_ms),
        events=Counter(event.kind for event in record.events),
        amounts=amounts,
        orders=Counter(entry.order.action for entry in record.log if entry.order),
        attacks=_by_height(heights),
    )


def _by_height(heights: list[float]) -> dict[str, int]:
    return {
        "all": len(heights),
        "above_ground": sum(1 for z in heights if z > TOUCH),
        "high_up": sum(1 for z in heights if z >= HIGH_UP - TOUCH),
    }


class Tally:
    """It takes no more room for a million games than for a thousand."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.games = self.draws = self.unfinished = self.fallbacks = self.turns = 0
        self.wins = dict.fromkeys(setup.sides, 0)
        self.player_wins = [0, 0]
        """In the order that the players were named, whichever sides they played."""
        self.endings: Counter[str] = Counter()
        self.events: Counter[str] = Counter()
        self.games_with: Counter[str] = Counter()
        self.amounts: Counter[str] = Counter()
        """By kind of event: the damage, casualties or chits in all."""
        self.orders: Counter[str] = Counter()
        self.attacks = Counter(_by_height([]))
        self.decision_ms: Counter[float] = Counter()

    def add(self, outcome: Outcome) -> None:
        self.add_counts(count(self.setup, outcome))

    def add_counts(self, game: Counts) -> None:
        self.games += 1
        self.turns += game.turns
        self.fallbacks += game.fallbacks
        self.decision_ms.update(game.decision_ms)
        self.events.update(game.events)
        self.games_with.update(game.events.keys())
        self.amounts.update(game.amounts)
        self.orders.update(game.orders)
        self.attacks.update(game.attacks)
        if game.ending is None:
            self.unfinished += 1
            return
        self.endings[game.ending] += 1
        if game.winner is None:
            self.draws += 1
        else:
            self.wins[list(self.wins)[game.winner]] += 1
            self.player_wins[game.winner ^ game.swapped] += 1

    @property
    def score(self) -> Score:
        """Of the player who was named first. An unfinished game counts as a draw."""
        return Score(self.player_wins[0], self.draws + self.unfinished, self.games)

    @property
    def first_side(self) -> Score:
        return Score(next(iter(self.wins.values())), self.draws + self.unfinished, self.games)

    def figures(self) -> dict[str, Any]:
        return {
            "games": self.games,
            "wins": self.wins,
            "player_wins": self.player_wins,
            "score": {"value": self.score.share, "interval": self.score.interval}
            if self.games
            else None,
            "draws": self.draws,
            "unfinished": self.unfinished,
            "fallbacks": self.fallbacks,
            "decisions": self.decision_ms.total(),
            "decision_ms": {
                name: round(counted_quantile(self.decision_ms, share), 3)
                for name, share in (("median", 0.5), ("p99", 0.99), ("max", 1))
            },
            "mean_turns": round(self.turns / max(self.games, 1), 2),
            "endings": dict(self.endings.most_common()),
            "attacks": dict(self.attacks),
            "orders": dict(sorted(self.orders.items())),
            "events": dict(sorted(self.events.items())),
            "games_with": dict(sorted(self.games_with.items())),
            "amounts": {kind: total for kind, total in sorted(self.amounts.items()) if total},
        }


def tally_of(setup: Setup, games: Iterable[Fixture], jobs: int) -> Tally:
    tally = Tally(setup)
    for outcome in play_batch(setup, games, jobs):
        tally.add(outcome)
    return tally
