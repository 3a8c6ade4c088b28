"""How much memory this process and its children hold, as Linux tells it."""

import os
from pathlib import Path
from typing import NamedTuple

_PROC = Path("/proc")


class Held(NamedTuple):
    """In MB."""

    window: float
    thinker: float
    together: float
    """Less than their sum, since what they share counts once."""


def can_read() -> bool:
    return (_PROC / "self" / "smaps_rollup").exists()


def now() -> Held:
    return _held("smaps_rollup", "Rss")


def peaks() -> Held:
    """The most that each has ever held. `together` is as if both had done so at one moment."""
    return _held("status", "VmHWM")


def _held(file: str, figure: str) -> Held:
    me, children = str(os.getpid()), _children()
    window = _megabytes(me, file, figure)
    thinker = sum(_megabytes(child, file, figure) for child in children)
    # The thinker's files are the interpreter and its libraries, which the window has too.
    shared = sum(_megabytes(child, "status", "RssFile") for child in children)
    return Held(window, thinker, window + thinker - shared)


def proportional() -> float:
    """The PSS of them all. It falls when any other program uses the same libraries."""
    return sum(_megabytes(each, "smaps_rollup", "Pss") for each in ("self", *_children()))


def _children() -> list[str]:
    found = []
    for status in _PROC.glob("[0-9]*/status"):
        try:
            if f"\nPPid:\t{os.getpid()}\n" in status.read_text("ascii", "replace"):
                found.append(status.parent.name)
        except OSError:
            continue  # It has just ended.
    return found


def _megabytes(process: str, file: str, figure: str) -> float:
    lines = (_PROC / process / file).read_text("ascii", "replace").splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{figure}:")) * 1024 / 1e6
