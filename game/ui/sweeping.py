"""Gives back the memory of what has been left behind. The thinker uses it too, so no pygame."""

import ctypes
import gc
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_TRIM_EVERY = 2.0
"""Seconds."""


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
        while not ended.wait(_TRIM_EVERY):
            _trim()

    threading.Thread(target=keep_trimming, daemon=True).start()
    try:
        yield
    finally:
        ended.set()


def _trim() -> None:
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
