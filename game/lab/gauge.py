"""All that asks the system about memory. Figures are in MB, and most need Linux: see `can_read`."""

import os
import sys
import threading
from pathlib import Path
from typing import NamedTuple

_PROC = Path("/proc")
_EVERY = 0.25
"""Seconds between readings."""


class Held(NamedTuple):
    window: float
    thinker: float
    together: float
    """Less than their sum, since what they share counts once."""
    proportional: float
    """Their PSS, which is less again when another program uses the same libraries."""


def can_read() -> bool:
    return (_PROC / "self" / "smaps_rollup").exists()


def resident() -> float:
    """What this process holds."""
    return _megabytes(["self"], "status", "VmRSS")


def peak_megabytes() -> float | None:
    """The most that this process has held, on any system; None where it does not say."""
    if can_read():  # Linux's rusage would count the parent's too.
        return _megabytes(["self"], "status", "VmHWM")
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def now(figure: str = "VmRSS") -> Held:
    """With "VmHWM", the first two are the most that each process has ever held."""
    me, children = ["self"], _children()
    # The thinker's files are the interpreter and its libraries, which the window has too.
    together = _megabytes(me, "status", "VmRSS") + _megabytes(children, "status", "RssAnon")
    window, thinker = (_megabytes(each, "status", figure) for each in (me, children))
    return Held(window, thinker, together, _megabytes(me + children, "smaps_rollup", "Pss"))


class Watch:
    """Keeps the highest of each figure. The totals are sampled, so they can miss a brief peak."""

    def __init__(self) -> None:
        self.most = now("VmHWM")
        self._ended = threading.Event()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def stop(self) -> Held:
        self._ended.set()
        self._reader.join()
        return self.most

    def _read(self) -> None:
        while not self._ended.wait(_EVERY):
            self.most = Held(*map(max, self.most, now("VmHWM")))


def _children() -> list[str]:
    """Not one that is only now starting, which for a moment shares this process's memory."""
    mine, command = f"PPid:\t{os.getpid()}", _lines("self", "cmdline")
    return [
        each.name
        for each in _PROC.glob("[0-9]*")
        if mine in _lines(each.name, "status") and _lines(each.name, "cmdline") != command
    ]


def _megabytes(processes: list[str], file: str, figure: str) -> float:
    lines = (line for process in processes for line in _lines(process, file))
    return sum(int(line.split()[1]) for line in lines if line.startswith(f"{figure}:")) * 1024 / 1e6


def _lines(process: str, file: str) -> list[str]:
    try:
        return (_PROC / process / file).read_text("ascii", "replace").splitlines()
    except OSError:
        return []  # It has just ended.
