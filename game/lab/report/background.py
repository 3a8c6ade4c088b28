"""A report made behind a window: games and painting on other processes, the rest on a thread."""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from PIL.Image import Image

from game.lab.batch import Fixture, Packed, fixtures, play_fixture
from game.lab.games import Crash, play_summaries
from game.lab.report import findings
from game.lab.report.examples import Example
from game.lab.report.report import PICTURE, Painter, Report, beside
from game.lab.report.rows import Rows
from game.lab.report.summary import Summary
from game.lab.workers import Failed, cores, spread
from game.rules.common.setup import Setup
from game.scenario.errors import BadFile


class _Stop(threading.Event):
    def __init__(self, wanted: Callable[[], bool]) -> None:
        super().__init__()
        self._wanted = wanted

    def is_set(self) -> bool:
        return super().is_set() or not self._wanted()


class Background:
    """It stops when told to, or once it is not `wanted`, and writes up the games so far.

    The window reads its attributes, which are only ever replaced whole.
    """

    def __init__(
        self,
        setup: Setup,
        players: tuple[str, str],
        games: int,
        path: Path,
        painter: Painter,
        wanted: Callable[[], bool],
    ) -> None:
        self.setup, self.players, self.games, self.path = setup, players, games, path
        self.played = self.crashes = 0
        self.wins = (0, 0)
        self.doing = "Playing"
        self.finding: findings.Finding | None = None
        """Given once the page is written."""
        self.examples: list[Example] = []
        self.trouble = ""
        self._painter, self._stop = painter, _Stop(wanted)
        self._thread = threading.Thread(target=self._work)
        self._thread.start()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        self._stop.set()

    def _work(self) -> None:
        report = Report(self.setup)
        try:
            self._play(report)
            self._write(report)
        except BadFile as fault:
            self.trouble = str(fault)
        except OSError as fault:
            self.trouble = f"the games could not be started: {fault}"
        except _NoGames:
            self.trouble = "no game was finished, so there is no report"
            if report.crash_list:
                self.trouble += ". Seed {} crashed: {}".format(*report.crash_list[0])

    def _play(self, report: Report) -> None:
        games = fixtures(self.players, self.games, 0, swap=self.players[0] != self.players[1])
        with Rows(self.path.with_suffix(".csv"), self.setup) as rows:
            for game in _in_order(self._counted(report, games)):
                rows.add(game)
            if not self.played:
                raise _NoGames
        # The games to watch are still wanted, unless Stop is pressed again.
        self._stop.clear()

    def _counted(self, report: Report, games: Iterable[Fixture]) -> Iterator[Summary | Crash]:
        with closing(play_summaries(self.setup, games, stop=self._stop)) as results:
            for game in results:
                if isinstance(game, Crash):
                    report.crashed(game.fixture.seed, game.cause)
                else:
                    report.add(game)
                self.wins = (report.ledger.results[0], report.ledger.results[1])
                self.played, self.crashes = report.ledger.games, report.crashes
                yield game

    def _write(self, report: Report) -> None:
        packed, picked = Packed(self.setup), report.examples.picked()
        self.doing = "Drawing the maps"
        paint = partial(_paint, self._painter, self.setup.folder)
        try:
            [(_, table)] = spread(paint, [packed], 1)
        except RuntimeError:  # The program is ending, and may start nothing more.
            table = Failed("too late")
        if not isinstance(table, Failed):
            report.table = table
        self.doing = "Saving the games to watch"
        games = {
            Fixture(e.game.number, e.game.seed, e.game.players, e.game.swapped): n
            for n, e in enumerate(picked)
        }
        with closing(spread(partial(play_fixture, packed), games, cores(), self._stop)) as again:
            for fixture, outcome in again:
                if not isinstance(outcome, Failed):
                    n = games[fixture]
                    picked[n] = picked[n].saved(self.setup, outcome.record, beside(self.path))
        self.doing = "Writing the page"
        report.write_page(self.path, picked, planned=self.games)
        self.examples, self.finding = picked, findings.balance(report.ledger)


class _NoGames(Exception):
    """Raised rather than returned, so that no empty spreadsheet is left behind."""


def _in_order(games: Iterable[Summary | Crash]) -> Iterator[Summary]:
    """The finished games by their numbers, each as soon as those before it are accounted for."""
    early: dict[int, Summary | Crash] = {}
    due = 1
    for game in games:
        early[game.fixture.number if isinstance(game, Crash) else game.number] = game
        while due in early:
            if isinstance(next_up := early.pop(due), Summary):
                yield next_up
            due += 1
    yield from (game for _, game in sorted(early.items()) if isinstance(game, Summary))


def _paint(painter: Painter, folder: Path | None, packed: Packed) -> Image:
    packed.setup.folder = folder
    return painter(packed.setup, PICTURE)
