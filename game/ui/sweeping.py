"""Gives back the memory of what has been left behind. The thinker uses it too, so no pygame."""

import ctypes
import gc
import sys


def sweep() -> None:
    """A game is full of cycles, and left to itself the collector might not come for an hour.

    What survives is frozen until the next sweep: looking it over in play would cost several frames.
    """
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    # glibc holds on to freed memory until it is asked for it.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
