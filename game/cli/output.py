"""Results go to standard output, and messages to standard error."""

import contextlib
import json
import sys
import textwrap
from collections.abc import Iterable, Sequence

from game.scenario.errors import printable


class Misuse(Exception):
    """A command cannot do what was asked. The message says why."""


def tell(message: str, end: str = "\n") -> None:
    if sys.stderr:
        with contextlib.suppress(OSError):
            print(message, end=end, file=sys.stderr, flush=True)


def say(line: str = "") -> None:
    print(printable(line))


def say_wrapped(text: str) -> None:
    """A long list under its heading. A no-break space keeps two words together."""
    for line in textwrap.wrap(text, 78, break_on_hyphens=False):
        say("  " + line.replace("\N{NO-BREAK SPACE}", " "))


def say_json(value: object) -> None:
    print(json.dumps(value, indent=2, allow_nan=False))


def say_table(rows: Iterable[Sequence[object]], align: str = "", indent: int = 0) -> None:
    """Rows in columns. `align` has a ">" for each column of figures, and "<" for one of words."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        columns = zip(row, align.ljust(len(row), "<"), widths, strict=True)
        line = "  ".join(f"{cell:{side}{width}}" for cell, side, width in columns)
        say(" " * indent + line.rstrip())
