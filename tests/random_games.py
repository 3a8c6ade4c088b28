"""Plays random games on every bundled scenario in turn, and fails on any crash or stall."""

import argparse
import faulthandler
import sys
from contextlib import closing
from functools import cache
from itertools import count, islice

from game.lab.match import play_game
from game.lab.workers import Failed, spread
from game.scenario import library

STALLED = 300
"""Seconds. The longest game takes about 7."""

bundled = cache(library.bundled)


def fixtures(games, first_seed=0):
    names = [each.id for each in library.scenarios() if each.bundled]
    return list(islice(((name, seed) for seed in count(first_seed) for name in names), games))


def play(fixture):
    """How the game went. One that hangs prints where it is, and ends its process."""
    name, seed = fixture
    setup = bundled(name)
    faulthandler.dump_traceback_later(STALLED, exit=True)
    try:
        played = play_game(setup, ("random", "random"), seed)
    finally:
        faulthandler.cancel_dump_traceback_later()
        setup.kept.clear()
    decisions, result = len(played.decision_ms), played.controller.result
    if played.fallbacks:
        raise RuntimeError(f"the player failed {played.fallbacks} times")
    if not result:
        raise RuntimeError(f"no end after {decisions} decisions")
    return f"{decisions} decisions, the slowest {max(played.decision_ms):.0f} ms: {result.reason}"


def run(games, jobs):
    """Prints a line for each game, goes on after a failure, and gives the exit code."""
    failures = 0
    with closing(spread(play, games, jobs)) as outcomes:
        for (name, seed), outcome in outcomes:
            failed = isinstance(outcome, Failed)
            failures += failed
            print(f"{name} {seed}:", f"FAILED: {outcome.cause}" if failed else outcome, flush=True)
    print(f"{len(games)} games, {failures} failed.")
    return int(failures > 0)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.random_games", description=__doc__)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first round of scenarios")
    parser.add_argument("--jobs", type=int, default=2)
    args = parser.parse_args()
    return run(fixtures(args.games, args.seed), args.jobs)


if __name__ == "__main__":
    from tests import random_games  # A worker cannot find a function of `__main__`.

    sys.exit(random_games.main())
