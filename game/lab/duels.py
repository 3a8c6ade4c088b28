"""Games on generated tables, each of which is new to the players and to their tuning."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.lab.match import play_game
from game.lab.workers import Failed, spread
from game.scenario.generator.assembly import generate
from game.scenario.generator.recipe import Recipe
from game.scenario.reader import parse_scenario


class Duel(NamedTuple):
    recipe: Recipe
    players: tuple[str, str]


def play_duel(duel: Duel) -> float:
    """The first side's score: 1 for a win, and half for a draw."""
    setup = parse_scenario(generate(duel.recipe))
    played = play_game(setup, duel.players, duel.recipe.seed)
    if played.fallbacks or not (result := played.controller.result):
        raise RuntimeError("a player fell back or stalled")
    return float(result.winner == played.controller.sides[0]) if result.winner else 0.5


def play_duels(duels: Iterable[Duel], jobs: int) -> Iterator[tuple[Duel, float]]:
    """As they finish. Any fault stops them, so that no figure hides one."""
    for duel, score in spread(play_duel, duels, jobs):
        if isinstance(score, Failed):
            raise RuntimeError(f"{duel}: {score.cause}")
        yield duel, score
