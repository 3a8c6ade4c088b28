"""The strengths in docs/figures.md, each level against the next: `python -m game.lab.ladder`."""

import argparse
from collections.abc import Sequence
from itertools import cycle
from typing import NamedTuple

from game.lab.batch import fixtures
from game.lab.duels import Duel, play_duels
from game.lab.scores import Score, combined
from game.lab.tally import Tally, tally_of
from game.scenario import library
from game.scenario.forces import allegiances
from game.scenario.generator.recipe import Recipe
from game.scenario.library import bundled


class Rung(NamedTuple):
    stronger: str
    weaker: str
    target: float


RUNGS = (
    Rung("recruit", "random", 0.85),
    Rung("veteran", "random", 0.97),
    Rung("veteran", "recruit", 0.70),
    Rung("elite", "veteran", 0.65),
)


class Ground(NamedTuple):
    scenarios: tuple[str, ...]
    games: int
    elite_games: int
    unseen: tuple[str, ...] = ()
    """Bundled scenarios on which the elite was never tuned. With none, tables are generated."""


GROUNDS = {
    "gang_war": Ground(
        ("dockside", "high-steel", "lockdown", "payday", "toll-road", "the-silos"), 200, 100
    ),
    "code_red": Ground(("the-well",), 40, 40, ("mill-stream", "crossroads")),
    "bct": Ground(("first-contact",), 40, 40, ("two-bridges", "bridge-town")),
}
NEW_TABLES = range(100, 150)
"""The seeds of the generated tables."""


def play(scenario: str, rung: Rung, games: int, jobs: int) -> Tally:
    return tally_of(bundled(scenario), fixtures(rung[:2], games, seed=0, swap=True), jobs)


def row(name: str, rung: Rung, tallies: Sequence[Tally]) -> str:
    score = combined(*(tally.score for tally in tallies))
    faults = sum(tally.fallbacks + tally.unfinished for tally in tallies)
    each = " ".join(f"{tally.score.share:.0%}" for tally in tallies) * (len(tallies) > 1)
    match = f"{rung.stronger} against {rung.weaker}"
    return f"| {name} | {match} | {score.games} | {score} | {rung.target:.0%} | {faults} | {each}"


def climb(game: str, rung: Rung, jobs: int) -> str:
    """The pairs of games are shared out among the scenarios as evenly as they go."""
    scenarios, games, elite_games, _ = GROUNDS[game]
    pairs = range((elite_games if rung.stronger == "elite" else games) // 2)
    shares = {name: 2 * len(pairs[n :: len(scenarios)]) for n, name in enumerate(scenarios)}
    return row(game, rung, [play(name, rung, share, jobs) for name, share in shares.items()])


def on_new_tables(game: str, jobs: int) -> str:
    """The elite against the veteran, from both ends of tables that no tuning has seen.

    Both buy from one list, or the better list would decide many pairs of games.
    """
    players, lists = RUNGS[-1][:2], cycle(allegiances(game))
    duels = (
        Duel(Recipe(game, seed, "small", forces=(name, name)), seats)
        for seed, name in zip(NEW_TABLES, lists, strict=False)
        for seats in (players, players[::-1])
    )
    score = Score.of(
        score if duel.players == players else 1 - score for duel, score in play_duels(duels, jobs)
    )
    return f"| {game} | the same on generated tables | {score.games} | {score} |"


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Plays each level against the next.")
    parser.add_argument("games", nargs="*", default=list(GROUNDS), help=", ".join(GROUNDS))
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args(argv)
    print("| Game | Match | Games | Score | Target | Fallbacks and stalls | By scenario")
    for game in args.games:
        for rung in RUNGS:
            print(climb(game, rung, args.jobs), flush=True)
        if not GROUNDS[game].unseen:
            print(on_new_tables(game, args.jobs), flush=True)
        for listed in library.scenarios():
            untried = listed.bundled and listed.id not in GROUNDS[game].scenarios
            if untried and bundled(listed.id).ruleset.id == game:
                games = 10 if listed.id in GROUNDS[game].unseen else 2
                tally = play(listed.id, RUNGS[-1], games, args.jobs)
                print(row(listed.id, RUNGS[-1], [tally]), flush=True)


if __name__ == "__main__":
    main()
