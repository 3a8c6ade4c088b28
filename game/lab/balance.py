"""The balance in docs/figures.md, between veterans: `python -m game.lab.balance [NAME...]`."""

import argparse
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from game.lab.batch import fixtures
from game.lab.duels import Duel, play_duels
from game.lab.scores import Score
from game.lab.tally import tally_of
from game.lab.workers import cores
from game.scenario import library
from game.scenario.forces import allegiances
from game.scenario.generator.recipe import Recipe
from game.scenario.library import bundled

VETERANS = ("veteran", "veteran")
SPONSORED = "gang_war"
GAMES = defaultdict(lambda: 40, {SPONSORED: 100})
"""Of each scenario, by rule set."""
TABLES = 10
"""For each pair of sponsors. Each is played from both ends."""


def scenario_row(name: str, jobs: int) -> str:
    setup = bundled(name)
    tally = tally_of(setup, fixtures(VETERANS, GAMES[setup.ruleset.id], 0, False), jobs)
    first, second = map(setup.side_name, setup.sides)
    return f"| `{name}` | {first} against {second} | {tally.games} | {tally.score} |"


def sponsor_rows(jobs: int, seed: int = 0, tables: int = TABLES) -> Iterator[str]:
    """Gangs that "fill the rest for me" hires, on generated tables."""
    names = allegiances(SPONSORED)
    pairs = [pair for pair in combinations(names, 2) for _ in range(tables)]
    duels = (
        Duel(Recipe(SPONSORED, seed + n, "small", forces=forces), VETERANS)
        for n, (one, other) in enumerate(pairs)
        for forces in ((one, other), (other, one))
    )
    scores = {sponsor: list[float]() for sponsor in names}
    for duel, score in play_duels(duels, jobs):
        for sponsor, share in zip(duel.recipe.forces, (score, 1 - score), strict=True):
            scores[str(sponsor)].append(share)
    for sponsor, seen in scores.items():
        yield f"| {names[sponsor]} | {len(seen)} | {Score.of(seen)} |"


def main(argv: Sequence[str] | None = None) -> None:
    ids = [each.id for each in library.scenarios() if each.bundled]
    everything = [name for name in ids if not bundled(name).scenario.tutorial] + ["sponsors"]
    parser = argparse.ArgumentParser(description="Plays veterans against each other.")
    parser.add_argument("names", nargs="*", default=everything, help=", ".join(everything))
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args(argv)
    for name in args.names:
        rows = sponsor_rows(args.jobs) if name == "sponsors" else [scenario_row(name, args.jobs)]
        print(*rows, sep="\n", flush=True)


if __name__ == "__main__":
    main()
