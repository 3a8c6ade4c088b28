"""Telling a save from other files, and listing a folder of them, without loading any game."""

import re
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Struct

from game.scenario import files
from game.scenario.errors import BadFile

MOST_MEGABYTES = 50
HUMAN = "human"
"""What a save calls a player who is no computer."""

_MARK = re.compile(rb'(?<!\\)"sandtable_save"\s*:')


class Summary(NamedTuple):
    """What a list of saves shows. Of a damaged one, only the path and the time are known."""

    path: Path
    scenario: str
    turn: int
    finished: bool
    players: tuple[str, str]
    saved_at: datetime
    damaged: bool = False

    @property
    def progress(self) -> str:
        stage = f"turn {self.turn}" if self.turn else "deployment"
        return f"finished in {stage}" if self.finished else stage


def is_marked(utf8: bytes) -> bool:
    at = utf8.find(b'"sandtable_save"')
    return at > 0 and bool(_MARK.match(utf8, at))


def with_zone(time: datetime) -> datetime:
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def is_save(path: Path) -> bool:
    """Whether a file is meant as a saved game, sound or not, rather than as a scenario."""
    try:
        utf8 = files.read_utf8(path, MOST_MEGABYTES)
    except BadFile:
        utf8 = b""
    return is_marked(utf8) or (path.suffix.lower() == ".json" and b"ruleset" not in utf8.lower())


class _Title(Struct):
    name: str


class _Progress(Struct):
    turn: int = 0
    result: object = None


class _Heading(Struct):
    """The little of a save that a summary needs. The rest is skipped unread."""

    saved_at: datetime
    players: tuple[str, str]
    scenario: _Title
    state: _Progress


def summaries(folder: Path) -> list[Summary]:
    """The saves in a folder, newest first."""
    return newest_first(each_summary(folder))


def newest_first(saves: Iterable[Summary]) -> list[Summary]:
    return sorted(saves, key=lambda summary: summary.saved_at, reverse=True)


def each_summary(folder: Path) -> Iterator[Summary]:
    """Reads each save only when it is asked for, from the one last written."""
    paths = (path for path in folder.glob("*") if not path.name.startswith("."))
    return filter(None, map(_summary, sorted(paths, key=_written, reverse=True)))


def _written(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0


def _summary(path: Path) -> Summary | None:
    try:
        save = msgspec.json.decode(files.read_utf8(path, MOST_MEGABYTES), type=_Heading)
    except (BadFile, msgspec.DecodeError, RecursionError):
        if not (path.is_file() and is_save(path)):
            return None
        changed = datetime.fromtimestamp(path.stat().st_mtime).astimezone()
        return Summary(path, path.stem, 0, False, ("", ""), changed, damaged=True)
    over, time = save.state.result is not None, with_zone(save.saved_at)
    return Summary(path, save.scenario.name, save.state.turn, over, save.players, time)
