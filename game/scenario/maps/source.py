"""A map as it was read, before it belongs to any game."""

import difflib
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from shapely.geometry.base import BaseGeometry

from game.rules.common.problems import Keys, Problem
from game.scenario.errors import MOST_SHOWN
from game.scenario.nodes import short

MOST_POINTS = 150_000
_FARTHEST = 1e7


class BadMap(Exception):
    """Why a map cannot be used, and where in its file."""

    def __init__(self, cause: str, keys: Keys = ()) -> None:
        super().__init__(cause)
        self.problem = Problem(keys, cause)


@dataclass(frozen=True)
class Feature:
    role: str
    """What it is, as games.yaml names it."""
    shape: BaseGeometry
    """A line or an area, in the map's measure from its north-west corner."""
    width: float = 0.0
    """Of a line, in the map's measure."""
    height: float | None = None
    """In metres."""
    name: str | None = None
    open: bool = False
    keys: Keys = ()
    """Where the file has it."""


@dataclass
class SourceMap:
    measure: Literal["squares", "metres"]
    width: float
    depth: float
    features: list[Feature] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    lines: dict[Keys, int] = field(default_factory=dict)
    """Of each feature, in the file."""
    picture: bytes | None = None
    credit: str = ""
    square: float | None = None
    """In centimetres, if the map says how large its squares were on a table."""


@contextmanager
def noting(problems: list[Problem]) -> Iterator[None]:
    """Goes on past a fault in one part of a map, so that all of them are told at once."""
    try:
        yield
    except BadMap as fault:
        if len(problems) > MOST_SHOWN:
            raise
        problems.append(fault.problem)


def misspelt(entries: dict[str, Any], keys: Keys, words: Iterable[str]) -> Iterator[Problem]:
    """Other programs add keys of their own, so only one that is nearly a missing key is wrong."""
    words = list(words)
    strangers = [short(key) for key in entries if key not in words][:MOST_SHOWN]
    for word in words:
        if word not in entries and strangers:
            for key in difflib.get_close_matches(word, strangers, n=1, cutoff=0.8):
                yield Problem((*keys, key), f"unknown key '{key}'; did you mean '{word}'?")


def number(value: object, keys: Keys) -> float:
    try:
        found = math.nan if isinstance(value, bool) else float(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        found = math.nan
    if not abs(found) < _FARTHEST:
        _check_given(value, keys)
        advice = "; write a decimal point" * (isinstance(value, str) and "," in value)
        raise BadMap(f"needs a number of a sensible size, not {value!r:.30}{advice}", keys)
    return found


def mapping(value: object, keys: Keys) -> dict[str, Any]:
    if not isinstance(value, dict):
        _check_given(value, keys)
        raise BadMap("must be an object, in { }", keys)
    return value


def listed(value: object, keys: Keys) -> list[Any]:
    """A list that is absent is an empty one."""
    if value is not None and not isinstance(value, list):
        raise BadMap("must be a list, in [ ]", keys)
    return value or []


def _check_given(value: object, keys: Keys) -> None:
    if value is None:
        raise BadMap(f"{keys[-1] if isinstance(keys[-1], str) else 'the value'} is missing", keys)


def check_points(count: int) -> None:
    if count > MOST_POINTS:
        raise BadMap(f"the map has over {MOST_POINTS:,} points; save a smaller part of it")
