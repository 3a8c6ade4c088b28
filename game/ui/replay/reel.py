"""A reel: a game played again beside the window, and kept as it stood after each decision."""

import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import datetime
from typing import Any, NamedTuple

from game.engine.dice import Cup
from game.engine.record import Record
from game.engine.replay import Diverged, replay
from game.rules.common.setup import Setup
from game.rules.common.state import BattleState
from game.scenario.saves import Save

_STINT = 0.3
"""Seconds of work that one `wind` asks for, so that a reel which nobody watches soon stops."""

_winder = ThreadPoolExecutor(max_workers=1)


class Moment(NamedTuple):
    state: BattleState[Any]
    thrown: int
    """How many dice had been thrown."""
    events: int
    """How many events there had been."""


class Reel:
    def __init__(self, setup: Setup, record: Record[Any], players: tuple[str, str]) -> None:
        self.setup, self.record, self.players = setup, record, players
        self.opening = setup.opening()
        self.moments: list[Moment] = []
        """One for each entry of the log that has been played again so far."""
        self.complete = False
        """No more moments will come."""
        self.fault: str | None = None
        """Where the replay parted from the record, if it did."""
        self._replay = replay(self.opening, record)
        self._stint: Future[None] | None = None
        self._keep_next()

    def wind(self) -> None:
        """Keeps the replay going. It never waits."""
        if self._stint and self._stint.done():
            self._stint.result()
            self._stint = None
        if self._stint is None and not self.complete:
            self._stint = _winder.submit(self._work)

    def _work(self) -> None:
        until = time.perf_counter() + _STINT
        while not self.complete and time.perf_counter() < until:
            self._keep_next()

    def _keep_next(self) -> None:
        try:
            record = next(self._replay).record
        except StopIteration:
            self.complete = True
        except Diverged as diverged:
            self.fault, self.complete = str(diverged), True
        else:
            self.moments.append(Moment(record.state, record.cup.thrown, len(record.events)))

    def branch(self, index: int) -> Save:
        """The game up to a moment. A fresh seed gives it unknown dice, and its own autosave."""
        moment, whole = self.moments[index], self.record
        cup = Cup(secrets.randbelow(10**9), moment.thrown)
        record = Record(moment.state, cup, whole.log[: index + 1], whole.events[: moment.events])
        return Save(self.setup, record, self.players, datetime.now().astimezone())
