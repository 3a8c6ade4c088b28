"""The running totals of a report. They take no more room after a million games than after ten."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from game.lab.report.cells import Cells
from game.lab.report.summary import Summary
from game.lab.scores import Score, combined
from game.rules.common.setup import Setup

Winner = int | None
"""A side's place in the scenario; None for a draw or an unfinished game."""


@dataclass
class UnitTotals:
    fielded: int = 0
    dealt: int = 0
    taken: int = 0
    survived: int = 0


class Ledger:
    def __init__(self, setup: Setup) -> None:
        self.setup, self.cells, self.sides = setup, Cells(setup), list(setup.sides)
        self.games = self.unfinished = self.fallbacks = 0
        self.repeats = 0
        """Games that repeat the one before: a seed with like players, swapped."""
        self.seeds: tuple[int, int] | None = None
        self.results = Counter[Winner]()
        self.by_first = defaultdict[int, Counter[Winner]](Counter)
        self.by_turns = defaultdict[int, Counter[Winner]](Counter)
        self.by_ending = defaultdict[str, Counter[Winner]](Counter)
        self.by_players = defaultdict[tuple[str, str], Counter[Winner]](Counter)
        self.units = defaultdict[tuple[int, str, str], UnitTotals](UnitTotals)
        """By side, id and profile."""
        self.unclaimed = [0, 0]
        self.tracks = [self.cells.blank() for _ in self.sides]
        self.falls = [self.cells.blank() for _ in self.sides]

    def winner(self, game: Summary) -> Winner:
        return None if game.winner is None else self.sides.index(game.winner)

    def add(self, game: Summary) -> None:
        winner, (low, high) = self.winner(game), self.seeds or (game.seed, game.seed)
        self.games += 1
        self.unfinished += not game.finished
        self.fallbacks += game.fallbacks
        self.repeats += game.swapped and game.players[0] == game.players[1]
        self.seeds = (min(low, game.seed), max(high, game.seed))
        self.results[winner] += 1
        self.by_turns[game.turns][winner] += 1
        self.by_ending[_kind_of_ending(game)][winner] += 1
        self.by_players[game.players][winner] += 1
        if game.first:
            self.by_first[self.sides.index(game.first)][winner] += 1
        for unit in game.units:
            totals = self.units[unit.side, unit.id, unit.profile]
            totals.fielded += 1
            totals.dealt += unit.dealt
            totals.taken += unit.taken
            totals.survived += unit.survived
        for side in (0, 1):
            self.unclaimed[side] += game.unclaimed[side]
            self.tracks[side] += self.cells.unpack(game.tracks[side])
            self.falls[side] += self.cells.unpack(game.falls[side])

    @property
    def distinct(self) -> int:
        return max(self.games - self.repeats, min(self.games, 1))

    def interval(self, score: Score) -> tuple[float, float]:
        """A game that is played twice is evidence once."""
        share = self.distinct / self.games
        games = max(round(score.games * share), 1)
        wins, halves = divmod(round(2 * score.share * games), 2)
        low, high = Score(wins, halves, games).interval
        return min(low, score.share), max(high, score.share)

    @property
    def going_first(self) -> Score:
        return combined(*(score(results, side) for side, results in self.by_first.items()))

    def of_player(self, name: str) -> Score:
        return combined(
            *(score(results, players.index(name)) for players, results in self.by_players.items())
        )


def score(results: Counter[Winner], side: int) -> Score:
    return Score(results[side], results[None], results.total())


def _kind_of_ending(game: Summary) -> str:
    """The reason without the score and the turn, which differ from game to game."""
    why, _, how = game.ending.partition(": ")
    if why == "Sudden death" or not how:
        return game.ending
    why = re.sub(
        r" in turn \d+$", "", re.sub(r"^Turn \d+ was the last", "The last turn ended", why)
    )
    if game.points[0] != game.points[1]:
        return f"{why}: won on points"
    return f"{why}: " + re.sub(r"^level on -?\d+", "level on points", how)
