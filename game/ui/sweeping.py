"""Gives back the memory of what has been left behind. The thinker trims too, so no pygame."""

import ctypes
import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from game.lab import gauge

_LOOK_EVERY = 0.2
"""Seconds."""
_SLACK = 4
"""MB by which the process may grow before it is trimmed."""
_MOST_HEAPS = -8
"""glibc's M_ARENA_MAX."""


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
    # Each thread would have a heap of its own, and the end of those is never trimmed.
    _ask_glibc("mallopt", _MOST_HEAPS, 1)
    ended = threading.Event()

    def keep_trimming() -> None:
        least = gauge.resident()
        while not ended.wait(_LOOK_EVERY):
            least = min(least, now := gauge.resident())
            if now > least + _SLACK:
                _trim()
                least = gauge.resident()

    if gauge.can_read():
        threading.Thread(target=keep_trimming, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def _trim() -> None:
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *args: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*args)
