"""A long run: which games it has, which are still to play, and what the finished ones came to."""

import hashlib
import re
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import msgspec

from game import folders
from game.lab import edition
from game.lab.batch import Fixture, Packed, fixtures
from game.lab.games import Crash, Reply, Task, play_task
from game.lab.journal import SUFFIX, Journal
from game.lab.report import Summary
from game.lab.versions import Version
from game.lab.what_if import WhatIf
from game.lab.workers import Failed, attempt, spread
from game.scenario import saves

Replies = Generator[tuple[Task, Reply | Failed], None, None]
Venue = Callable[[Iterable[Task]], Replies]
"""Where games are played: on this machine, or on a cluster."""

MOST_CRASHES_KEPT = 1000


def locally(jobs: int) -> Venue:
    if jobs > 1:
        return lambda tasks: spread(play_task, tasks, jobs)
    return lambda tasks: ((task, attempt(play_task, task)) for task in tasks)


@dataclass(frozen=True)
class Plan:
    name: str
    versions: Sequence[Version]
    players: tuple[str, str]
    games: int
    """Of each version."""
    seed: int = 0
    swap: bool = False
    save_dir: Path | None = None

    @property
    def total(self) -> int:
        return self.games * len(self.versions)

    @property
    def key(self) -> str:
        """Alike for two plans only if they come to the same games."""
        tables = [(each.setup.scenario, each.setup.numbers) for each in self.versions]
        code = (edition.edition(), edition.own_players(self.players))
        parts = (tables, code, self.players, self.games, str(self.seed), self.swap)
        return hashlib.blake2b(msgspec.json.encode(parts), digest_size=10).hexdigest()

    def save_path(self, fixture: Fixture, variant: int) -> Path | None:
        """Named for all that makes the game, so that another batch's games are not replaced."""
        if not self.save_dir:
            return None
        stem = re.sub(r"\W+", "-", self.name)[:40].strip("-") or "game"
        if label := self.versions[variant].label:
            words = re.sub(r"\W+", "-", label)[-40:].strip("-")
            stem += f"-{words}-{hashlib.blake2b(label.encode(), digest_size=3).hexdigest()}"
        players = re.sub(r"\W+", "-", "-".join(fixture.players))
        swapped = "-swapped" * fixture.swapped
        return self.save_dir / f"{stem}-{players}-{fixture.seed:04}{swapped}{saves.SUFFIX}"


class Run:
    """It takes up from wherever the same plan was last stopped."""

    def __init__(self, plan: Plan, fresh: bool = False) -> None:
        self.plan = plan
        self.journal = Journal(folders.home() / "runs" / (plan.key + SUFFIX))
        if fresh:
            self.journal.clear()
        self._last_kept = self.journal.last
        self.resumed = sum(
            self._is_played(fixture, variant)
            for fixture in self._fixtures(self._last_kept)
            for variant in range(len(plan.versions))
        )
        self.crashed = 0
        self.crashes: list[Crash] = []

    def play(self, venue: Venue) -> Generator[Crash | None, None, None]:
        """Plays the games that are left, and yields once as each ends."""
        with closing(venue(self._tasks())) as replies:
            for task, reply in replies:
                if isinstance(reply, Failed):
                    yield self._note(task, reply)
                else:
                    self._keep(task, reply)
                    yield None

    def add_up(self, each_game: Callable[[Summary, int], object]) -> WhatIf:
        """In the order of the fixtures, so it is the same wherever and whenever they finished."""
        results, variants = WhatIf(self.plan.versions), range(len(self.plan.versions))
        for _, of_seed in groupby(self._fixtures(self.journal.last), lambda each: each.seed):
            rounds = [[self.journal.get(each.number, n) for n in variants] for each in of_seed]
            results.add_seed([[game.counts if game else None for game in row] for row in rounds])
            for row in rounds:
                for variant, game in enumerate(row):
                    if game:
                        each_game(game.summary, variant)
        return results

    def _fixtures(self, games: int) -> Iterator[Fixture]:
        return fixtures(self.plan.players, games, self.plan.seed, self.plan.swap)

    def _tasks(self) -> Iterator[Task]:
        """Seed by seed, so that a run which is cut short still has pairs to compare."""
        tables = [Packed(version.setup) for version in self.plan.versions]
        for fixture in self._fixtures(self.plan.games):
            for variant, packed in enumerate(tables):
                if not self._is_played(fixture, variant):
                    yield Task(packed, fixture, variant, whole=bool(self.plan.save_dir))

    def _is_played(self, fixture: Fixture, variant: int) -> bool:
        if fixture.number > self._last_kept or not self.journal.get(fixture.number, variant):
            return False
        save = self.plan.save_path(fixture, variant)
        return save is None or save.is_file()

    def _keep(self, task: Task, reply: Reply) -> None:
        finished, record = reply
        if record and (path := self.plan.save_path(task.fixture, task.variant)):
            saves.write_save(path, task.packed.setup, record, task.fixture.players)
        self.journal.add(task.fixture.number, task.variant, finished)

    def _note(self, task: Task, failed: Failed) -> Crash:
        crash = Crash(task.fixture, failed.cause, task.variant)
        self.crashed += 1
        if len(self.crashes) < MOST_CRASHES_KEPT:
            self.crashes.append(crash)
        return crash
