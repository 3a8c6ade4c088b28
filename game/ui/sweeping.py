"""Gives back the memory of what has been left behind. The thinker trims too, so no pygame."""

import ctypes
import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PAGES = Path("/proc/self/statm")
_LOOK_EVERY = 0.2
"""Seconds."""
_SLACK = 1000
"""Pages, of 4 KB as a rule, by which the process may grow before it is trimmed."""


def sweep() -> None:
    """A game is full of cycles, and left to itself the collector might not come for an hour.

    What survives is frozen until the next sweep: looking it over in play would cost several frames.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    _trim()


@contextmanager
def trimming() -> Iterator[None]:
    """Left alone, glibc keeps as much memory as the busiest moment ever needed."""
    ended = threading.Event()

    def keep_trimming() -> None:
        least = _resident()
        while not ended.wait(_LOOK_EVERY):
            least = min(least, now := _resident())
            if now > least + _SLACK:
                _trim()
                least = _resident()

    if _PAGES.exists():
        threading.Thread(target=keep_trimming, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def _resident() -> int:
    return int(_PAGES.read_bytes().split()[1])


def _trim() -> None:
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
