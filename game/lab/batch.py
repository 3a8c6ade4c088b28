"""Many games of one scenario, on one process or several. The games are the same either way."""

import signal
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, NamedTuple

from game.engine.record import Record
from game.lab.match import play_game
from game.rules.common.numbers import Numbers
from game.rules.common.scenario import Scenario
from game.rules.common.setup import Ruleset, Setup

QUEUED_PER_JOB = 4
"""Enough that one long game leaves no process idle."""


class Fixture(NamedTuple):
    """A game that is to be played."""

    number: int
    """From 1."""
    seed: int
    players: tuple[str, str]
    """In the order of the scenario's sides."""
    swapped: bool


class Outcome(NamedTuple):
    fixture: Fixture
    record: Record[Any]
    fallbacks: int
    decision_ms: list[float]


def fixtures(players: tuple[str, str], games: int, seed: int, swap: bool) -> Iterator[Fixture]:
    """Seeds count up from `seed`. With `swap`, each is played again from the other side."""
    for n in range(games):
        step, swapped = divmod(n, 2 if swap else 1)
        yield Fixture(n + 1, seed + step, players[::-1] if swapped else players, bool(swapped))


def play_batch(
    setup: Setup, games: Iterable[Fixture], jobs: int = 1
) -> Generator[Outcome, None, None]:
    """Each game's outcome, in the order of the fixtures."""
    if jobs == 1:
        yield from (_play(setup, fixture) for fixture in games)
        return
    parts = (setup.ruleset, setup.scenario, setup.numbers)
    pool = ProcessPoolExecutor(jobs, initializer=_set_up_worker, initargs=parts)
    queued: deque[Future[Outcome]] = deque()
    try:
        for fixture in games:
            queued.append(pool.submit(_play_in_worker, fixture))
            if len(queued) >= jobs * QUEUED_PER_JOB:
                yield queued.popleft().result()
        while queued:
            yield queued.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def _play(setup: Setup, fixture: Fixture) -> Outcome:
    played = play_game(setup, fixture.players, fixture.seed)
    return Outcome(fixture, played.controller.record, played.fallbacks, played.decision_ms)


_workers_setup: Setup


def _set_up_worker(ruleset: Ruleset, scenario: Scenario, numbers: Numbers) -> None:
    global _workers_setup
    # Ctrl-C reaches every process. The workers just stop, and the first one does the talking.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    _workers_setup = Setup(ruleset, scenario, numbers)


def _play_in_worker(fixture: Fixture) -> Outcome:
    return _play(_workers_setup, fixture)
