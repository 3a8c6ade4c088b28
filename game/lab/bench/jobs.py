"""How much a second process adds to a batch."""

import time
from collections.abc import Iterator

from game.lab.batch import Packed, fixtures
from game.lab.bench import SCENARIO, Row
from game.lab.games import Task
from game.lab.run import locally
from game.lab.workers import Failed
from game.scenario.library import bundled

GAMES = 60


def rows() -> Iterator[Row]:
    name = f"veteran games of {SCENARIO} on two jobs"
    yield Row(name, _games_a_minute(2), "a minute", _games_a_minute(1), "one job")


def _games_a_minute(jobs: int) -> float:
    """As `simulate` plays them, with the time that its processes take to start."""
    packed = Packed(bundled(SCENARIO))
    tasks = (Task(packed, each) for each in fixtures(("veteran", "veteran"), GAMES, 0, False))
    started = time.perf_counter()
    played = sum(not isinstance(reply, Failed) for _, reply in locally(jobs)(tasks))
    return played * 60 / (time.perf_counter() - started)
