"""A game as a worker plays it: boiled down on the spot, so that little is sent or kept."""

import threading
from collections.abc import Generator, Iterable
from contextlib import closing
from typing import Any, NamedTuple

from msgspec import Struct

from game.engine.record import Record
from game.lab.batch import Fixture, Packed, play_fixture
from game.lab.report import Summary, summarise
from game.lab.tally import Counts, count
from game.lab.workers import Failed, cores, spread
from game.rules.common.setup import Setup

WARM_VARIANTS = 4
"""How many versions of a what-if keep their caches between games, at some 20 MB each."""


class Task(NamedTuple):
    packed: Packed
    fixture: Fixture
    variant: int = 0
    """Which of a what-if's versions of the scenario this is."""
    whole: bool = False
    """The record is wanted too, for a save."""


class Finished(Struct, frozen=True):
    counts: Counts
    summary: Summary


class Crash(NamedTuple):
    fixture: Fixture
    cause: str
    variant: int = 0


Reply = tuple[Finished, Record[Any] | None]


def play_task(task: Task) -> Reply:
    setup, outcome = task.packed.setup, play_fixture(task.packed, task.fixture)
    finished = Finished(count(setup, outcome), summarise(setup, outcome))
    if task.variant >= WARM_VARIANTS:
        setup.kept.clear()
    return finished, outcome.record if task.whole else None


def play_summaries(
    setup: Setup,
    games: Iterable[Fixture],
    jobs: int | None = None,
    stop: threading.Event | None = None,
) -> Generator[Summary | Crash, None, None]:
    """Games as they finish, always on other processes, so that a window can go on drawing."""
    packed = Packed(setup)
    tasks = (Task(packed, fixture) for fixture in games)
    with closing(spread(play_task, tasks, jobs or cores(), stop)) as replies:
        for task, reply in replies:
            yield (
                Crash(task.fixture, reply.cause) if isinstance(reply, Failed) else reply[0].summary
            )
