"""Pictures that are painted once and kept. They share one budget in bytes.

A count would be no bound: a figure is a few kilobytes from afar, and megabytes from close by.
"""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import wraps
from typing import Any, ParamSpec, TypeVar

import pygame

P = ParamSpec("P")
T = TypeVar("T")

BUDGET = 12_000_000
_OVERHEAD = 800
"""What a picture costs beyond its pixels."""


@dataclass(slots=True)
class _Kept:
    picture: Any
    size: int
    used: bool = False


class Store:
    """When it is full, the oldest picture goes, unless it was used since it was last the oldest."""

    def __init__(self, budget: int) -> None:
        self.budget, self.size = budget, 0
        self._kept = OrderedDict[Hashable, _Kept]()
        self._changing = threading.Lock()

    def keeping(self, paint: Callable[P, T]) -> Callable[P, T]:
        """For a function whose result is a surface, or tuples and lists that hold some."""
        find = self._kept.get

        @wraps(paint)
        def recalled(*args: P.args, **named: P.kwargs) -> T:
            key = (paint, args, *named.items()) if named else (paint, args)
            if (found := find(key)) is None:
                found = self._keep(key, paint(*args, **named))
            else:
                found.used = True
            picture: T = found.picture
            return picture

        return recalled

    def clear(self) -> None:
        with self._changing:
            self._kept.clear()
            self.size = 0

    def _keep(self, key: Hashable, picture: object) -> _Kept:
        new = _Kept(picture, _OVERHEAD + sum(s.height * s.get_pitch() for s in _sheets(picture)))
        with self._changing:
            while self._kept and self.size + new.size > self.budget:
                old_key, old = self._kept.popitem(last=False)
                if old.used:
                    old.used, self._kept[old_key] = False, old
                else:
                    self.size -= old.size
            if self._kept.setdefault(key, new) is new:
                self.size += new.size
        return new


def _sheets(picture: object) -> set[pygame.Surface]:
    if isinstance(picture, pygame.Surface):
        return {picture.get_abs_parent()}
    parts = picture if isinstance(picture, tuple | list) else ()
    return {sheet for part in parts for sheet in _sheets(part)}


store = Store(BUDGET)
painted_once = store.keeping
