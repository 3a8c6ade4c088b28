"""A run's finished games, kept on disk: they outlive an interruption, and take no memory."""

import contextlib
import sqlite3
import time
from collections.abc import Iterator
from pathlib import Path

import msgspec

from game.lab.games import Finished
from game.scenario.errors import BadFile

SUFFIX = ".sqlite"
KEPT_DAYS = 30

_OPENING = """
PRAGMA locking_mode = EXCLUSIVE;
PRAGMA journal_mode = WAL;
PRAGMA synchronous = NORMAL;
PRAGMA cache_size = -256;
CREATE TABLE IF NOT EXISTS games (number, variant, game, PRIMARY KEY (number, variant));
"""


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""
        """Why it will not outlive this run, if it will not."""
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            _sweep(path)
            self._games = _open_or_replace(path)
        except (OSError, sqlite3.Error) as fault:
            busy = getattr(fault, "sqlite_errorname", "") == "SQLITE_BUSY"
            self.trouble = "the same run is under way elsewhere" if busy else f"{path}: {fault}"
            self._games = _open("")  # A temporary file.

    def add(self, number: int, variant: int, game: Finished) -> None:
        row = (number, variant, msgspec.msgpack.encode(game))
        with self._naming_faults():
            self._games.execute("REPLACE INTO games VALUES (?, ?, ?)", row)

    def get(self, number: int, variant: int) -> Finished | None:
        """None if it has not been played, or cannot be read and so must be played again."""
        query = "SELECT game FROM games WHERE number = ? AND variant = ?"
        with self._naming_faults(), contextlib.suppress(msgspec.DecodeError, TypeError):
            for (game,) in self._games.execute(query, (number, variant)).fetchall():
                return msgspec.msgpack.decode(game, type=Finished)
        return None

    @property
    def last(self) -> int:
        """The highest number of any game in it."""
        with self._naming_faults():
            return self._games.execute("SELECT max(number) FROM games").fetchone()[0] or 0

    def clear(self) -> None:
        with self._naming_faults():
            self._games.execute("DELETE FROM games")

    def close(self, keep: bool) -> None:
        self._games.close()
        if not (keep or self.trouble):
            with contextlib.suppress(OSError):
                self.path.unlink()

    @contextlib.contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as fault:
            raise BadFile.at(self.path, 0, f"the run's games cannot be kept: {fault}") from fault


def _open(path: Path | str) -> sqlite3.Connection:
    games = sqlite3.connect(path, timeout=0, isolation_level=None)
    try:
        games.executescript(_OPENING)
        if games.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("it is damaged")
    except sqlite3.Error:
        games.close()
        raise
    return games


def _open_or_replace(path: Path) -> sqlite3.Connection:
    """A damaged journal costs only time, for its games can be played again."""
    try:
        return _open(path)
    except sqlite3.OperationalError:
        raise  # It is in use or out of reach, and not damaged.
    except sqlite3.DatabaseError:
        path.unlink()
        return _open(path)


def _sweep(wanted: Path) -> None:
    """Forgets the other runs that nobody has come back to."""
    for path in wanted.parent.glob(f"*{SUFFIX}*"):
        with contextlib.suppress(OSError):
            if path.stem != wanted.stem and time.time() - path.stat().st_mtime > KEPT_DAYS * 86400:
                path.unlink()
