"""Many games of one scenario, on one process or several. The games are the same either way."""

import pickle
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple

from game.engine.record import Record
from game.lab.match import play_game
from game.lab.workers import Failed, spread
from game.rules.common.setup import Setup
from game.rules.registry import rulesets

MOST_VARIANTS = 32
"""How many versions of a scenario one batch may play, since a worker keeps each one ready."""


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


class Packed:
    """A set-up that can be sent to a worker, which prepares its table only the first time."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    @cached_property
    def _parts(self) -> bytes:
        return pickle.dumps((self.setup.ruleset.id, self.setup.scenario, self.setup.numbers))

    def __reduce__(self) -> tuple[object, ...]:
        return _unpack, (self._parts,)


@lru_cache(maxsize=MOST_VARIANTS)
def _unpack(parts: bytes) -> Packed:
    ruleset, scenario, numbers = pickle.loads(parts)
    return Packed(Setup(rulesets()[ruleset], scenario, numbers))


def play_fixture(packed: Packed, fixture: Fixture) -> Outcome:
    played = play_game(packed.setup, fixture.players, fixture.seed)
    return Outcome(fixture, played.controller.record, played.fallbacks, played.decision_ms)


def play_batch(
    setup: Setup, games: Iterable[Fixture], jobs: int = 1
) -> Generator[Outcome, None, None]:
    """Each game's whole outcome, in the order of the fixtures. A crash stops the batch."""
    if jobs == 1:
        yield from (play_fixture(Packed(setup), fixture) for fixture in games)
        return
    early: dict[int, Outcome] = {}
    due = 0
    with closing(spread(partial(_play_nth, Packed(setup)), enumerate(games), jobs)) as results:
        for (n, fixture), outcome in results:
            if isinstance(outcome, Failed):
                raise RuntimeError(f"the game of seed {fixture.seed} crashed: {outcome.cause}")
            early[n] = outcome
            while due in early:
                yield early.pop(due)
                due += 1


def _play_nth(packed: Packed, nth: tuple[int, Fixture]) -> Outcome:
    return play_fixture(packed, nth[1])
