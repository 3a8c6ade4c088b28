"""What a batch of games adds up to. It reads only results and events, so it suits any game."""

from collections import Counter
from typing import Any

from game.lab.batch import Outcome
from game.lab.scores import Score, quantile
from game.rules.common.setup import Setup
from game.table.shapes import TOUCH

HIGH_UP = 2
"""In the table's unit: about a storey, where a crate or a kerb is less."""


class Tally:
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
        self.attack_heights: list[float] = []
        self.decision_ms: list[float] = []

    def add(self, outcome: Outcome) -> None:
        record = outcome.record
        self.games += 1
        self.turns += record.state.turn
        self.fallbacks += outcome.fallbacks
        self.decision_ms += outcome.decision_ms
        kinds = [event.kind for event in record.events]
        self.events.update(kinds)
        self.games_with.update(set(kinds))
        for event in record.events:
            self.amounts[event.kind] += event.amount
        self.orders.update(entry.order.action for entry in record.log if entry.order)
        self.attack_heights += [
            event.path[0][2]
            for event in record.events
            if event.kind in self.setup.ruleset.attacks and event.target and event.path
        ]
        if (result := record.state.result) is None:
            self.unfinished += 1
            return
        self.endings[result.reason] += 1
        if result.winner is None:
            self.draws += 1
        else:
            self.wins[result.winner] += 1
            self.player_wins[list(self.wins).index(result.winner) ^ outcome.fixture.swapped] += 1

    @property
    def score(self) -> Score:
        """Of the player who was named first. An unfinished game counts as a draw."""
        return Score(self.player_wins[0], self.draws + self.unfinished, self.games)

    def figures(self) -> dict[str, Any]:
        times = sorted(self.decision_ms)
        return {
            "games": self.games,
            "wins": self.wins,
            "player_wins": self.player_wins,
            "score": {"value": self.score.share, "interval": self.score.interval},
            "draws": self.draws,
            "unfinished": self.unfinished,
            "fallbacks": self.fallbacks,
            "decisions": len(times),
            "decision_ms": {
                name: round(quantile(times, share), 3)
                for name, share in (("median", 0.5), ("p99", 0.99), ("max", 1))
            },
            "mean_turns": round(self.turns / max(self.games, 1), 2),
            "endings": dict(self.endings.most_common()),
            "attacks": {
                "all": len(self.attack_heights),
                "above_ground": sum(z > TOUCH for z in self.attack_heights),
                "high_up": sum(z >= HIGH_UP - TOUCH for z in self.attack_heights),
            },
            "orders": dict(sorted(self.orders.items())),
            "events": dict(sorted(self.events.items())),
            "games_with": dict(sorted(self.games_with.items())),
            "amounts": {kind: total for kind, total in sorted(self.amounts.items()) if total},
        }
