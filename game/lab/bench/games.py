"""Whole games between computer players, and how long the elite thinks."""

import statistics
from collections.abc import Iterator
from itertools import permutations

from game.lab.bench import Row, milliseconds
from game.lab.match import play_game
from game.lab.scores import quantile
from game.scenario.library import bundled

GAMES = {"dockside": 5, "the-compound": 3, "go-west": 3, "the-gap": 2}
"""How many games of each scenario are timed."""
THINKING = ("dockside", "the-compound", "the-gap")
"""Each game's largest scenario, on which the elite's decisions are timed."""


def rows() -> Iterator[Row]:
    for name, games in GAMES.items():
        yield _games(name, games)
    for name in THINKING:
        yield from _decisions(name)


def _games(name: str, games: int) -> Row:
    """The first game pays for preparing the table, as it would in a batch."""

    def seconds(player: str) -> float:
        setup = bundled(name)
        played = (milliseconds(play_game, setup, (player, player), seed) for seed in range(games))
        return statistics.fmean(played) / 1000

    return Row(f"a veteran game of {name}", seconds("veteran"), "s", seconds("random"), "random")


def _decisions(name: str) -> Iterator[Row]:
    """The elite and the veteran play one game from each side."""
    setup, times = bundled(name), {"elite": list[float](), "veteran": list[float]()}
    for players in permutations(times):
        played, seats = play_game(setup, players, 0), dict(zip(setup.sides, players, strict=True))
        for entry, taken in zip(played.controller.record.log[1:], played.decision_ms, strict=True):
            times[seats[entry.side or ""]].append(taken)
    for words, share in (("median", 0.5), ("99th percentile", 0.99), ("worst", 1)):
        elite, veteran = (quantile(sorted(each), share) for each in times.values())
        yield Row(f"an elite decision in {name}, {words}", elite, "ms", veteran, "the veteran's")
