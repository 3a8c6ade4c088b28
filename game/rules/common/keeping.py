"""What is worked out for one set-up is kept on it, and so goes when it goes.

A module's `lru_cache` would hold every table that it has been asked about, long after its game.
"""

from collections.abc import Callable
from functools import lru_cache, partial, wraps
from typing import Concatenate, ParamSpec, TypeVar

from game.rules.common.setup import Setup

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Setup, P], T]


def kept(most: int) -> Callable[[Work[P, T]], Work[P, T]]:
    """`lru_cache` for a function of a set-up: each set-up keeps its own latest answers."""

    def keeping(work: Work[P, T]) -> Work[P, T]:
        @wraps(work)
        def recalled(setup: Setup, /, *args: P.args, **named: P.kwargs) -> T:
            if work not in setup.kept:
                setup.kept[work] = lru_cache(most)(partial(work, setup))
            answer: T = setup.kept[work](*args, **named)
            return answer

        return recalled

    return keeping
