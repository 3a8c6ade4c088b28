"""A row for each game, as CSV that a spreadsheet opens without running any of it."""

import csv
import re
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from game.lab.report.summary import Summary
from game.lab.report.words import plain
from game.rules.common.setup import Setup
from game.scenario import files
from game.scenario.errors import BadFile

HEADINGS = (
    *("game", "seed", "swapped", "result", "winner", "ending", "turns", "first"),
    *("side_1", "player_1", "points_1", "units_lost_1", "damage_taken_1"),
    *("side_2", "player_2", "points_2", "units_lost_2", "damage_taken_2"),
    *("decisions", "fallbacks"),
)

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")
_LOOKS_LIKE_A_FIGURE = re.compile(r"[\s.($]*\d[\d\s.,:/%)eE+-]*|true|false", re.IGNORECASE)
_NUMBER = re.compile(r"-?(0|[1-9][0-9]*)(\.[0-9]+)?")


def as_text(words: str) -> str:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    words = plain(words)
    return f"'{words}" if _FORMULA.match(words) or _LOOKS_LIKE_A_FIGURE.fullmatch(words) else words


class Rows:
    """A context. The file is replaced on leaving it, however that comes about, if it has a row.

    `extra` heads some leading columns, whose values are given to `add`.
    """

    def __init__(self, path: Path, setup: Setup, extra: Sequence[str] = ()) -> None:
        self.path, self.setup, self.extra = path, setup, extra
        self._open, self._empty = ExitStack(), True

    def __enter__(self) -> Self:
        with ExitStack() as opening:
            draft = opening.enter_context(files.replacing(self.path))
            # Without the mark, Excel takes UTF-8 for the local code page.
            file = opening.enter_context(draft.open("w", encoding="utf-8-sig", newline=""))
            self._writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
            extra = [f"set_{key}" if key in HEADINGS else as_text(key) for key in self.extra]
            self._writer.writerow([*extra, *HEADINGS])
            self._open = opening.pop_all()
        return self

    def __exit__(self, *fault: object) -> None:
        if self._empty and isinstance(fault[1], BaseException):
            # The draft is dropped, and an earlier run's file is kept.
            self._open.__exit__(KeyboardInterrupt, KeyboardInterrupt(), None)
        self._open.close()

    def add(self, game: Summary, *extra: object) -> None:
        def name(side: str | None) -> str:
            return self.setup.side_name(side) if side else ""

        result = "win" if game.winner else "draw" if game.finished else "unfinished"
        row: list[float | str] = [_figure(str(value)) for value in extra]
        row += [game.number, game.seed, int(game.swapped), result, name(game.winner)]
        row += [game.ending, game.turns, name(game.first)]
        for n, side in enumerate(self.setup.sides):
            suffered = sum(unit.taken for unit in game.units if unit.side == n)
            row += [name(side), game.players[n], game.points[n], game.lost[n], suffered]
        row += [game.decisions, game.fallbacks]
        try:
            self._writer.writerow(as_text(each) if isinstance(each, str) else each for each in row)
        except OSError as fault:
            raise BadFile.at(self.path, 0, f"cannot be written: {files.reason(fault)}") from fault
        self._empty = False


def _figure(value: str) -> float | str:
    if not _NUMBER.fullmatch(value):
        return value
    return float(value) if "." in value else int(value)
