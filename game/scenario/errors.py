"""What is wrong with a player's file, told so that it can be put right."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_SHOWN = 50
EMPTY = "the file is empty; save it again, or fetch a whole copy"


class Fault(NamedTuple):
    source: str
    line: int
    """From 1; 0 if the fault is with the file as a whole."""
    keys: str
    cause: str

    def __str__(self) -> str:
        place = f"{self.source}:{self.line}" if self.line else self.source
        return printable(": ".join(part for part in (place, self.keys, self.cause) if part))


class BadFile(Exception):
    """A file that cannot be used. It reads `FILE:LINE: keys: cause`, one line a problem."""

    faults: tuple[Fault, ...] = ()

    @classmethod
    def at(cls, source: object, line: int, cause: str) -> "BadFile":
        return cls.of([Fault(str(source), line, "", cause)])

    @classmethod
    def of(cls, faults: Iterable[Fault]) -> "BadFile":
        ordered = sorted(dict.fromkeys(faults), key=lambda fault: fault.line)
        lines = [str(fault) for fault in ordered[:MOST_SHOWN]]
        if rest := ordered[MOST_SHOWN:]:
            lines.append(
                str(rest[0]._replace(keys="", cause="there are more problems from here on"))
            )
        refusal = cls("\n".join(lines))
        refusal.faults = tuple(ordered)
        return refusal


def wrong_format(found: int, newest: int) -> str | None:
    if found > newest:
        return (
            f"the file is format {found}, but this Sandtable reads up to format {newest}; update it"
        )
    return f"there is no format {found}; the newest is {newest}" if found < 1 else None


def printable(text: str) -> str:
    """Text on one line, with anything that a terminal would obey spelt out."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)
