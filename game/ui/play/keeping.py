"""The window never changes a battle, so what is worked out for one holds for every frame of it."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from game.rules.common.battle import Battle
from game.rules.common.keeping import kept

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[Concatenate[Battle[Any], P], T]


def kept_of_battle(most: int) -> Callable[[Work[P, T]], Work[P, T]]:
    """`lru_cache` for a function of a battle. The answers go when its game goes."""

    def keeping(work: Work[P, T]) -> Work[P, T]:
        on_setup: Callable[..., T] = kept(most)(lambda _, *args, **named: work(*args, **named))

        @wraps(work)
        def recalled(battle: Battle[Any], /, *args: P.args, **named: P.kwargs) -> T:
            return on_setup(battle.setup, battle, *args, **named)

        return recalled

    return keeping
