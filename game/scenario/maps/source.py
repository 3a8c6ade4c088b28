"""A map as it was read, before it belongs to any game."""

import math
from collections import Counter
from dataclasses import dataclass, field
from typing import Any, Literal

from shapely.geometry.base import BaseGeometry

MOST_POINTS = 150_000
_FARTHEST = 1e7


class BadMap(Exception):
    """Why a map cannot be used."""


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


@dataclass
class SourceMap:
    measure: Literal["squares", "metres"]
    width: float
    depth: float
    features: list[Feature] = field(default_factory=list)
    left_out: Counter[str] = field(default_factory=Counter)
    notes: list[str] = field(default_factory=list)
    picture: bytes | None = None
    credit: str = ""
    square: float | None = None
    """In centimetres, if the map says how large its squares were on a table."""


def number(value: object, where: str) -> float:
    try:
        found = math.nan if isinstance(value, bool) else float(value)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        found = math.nan
    if not abs(found) < _FARTHEST:
        raise BadMap(f"{where} needs a number of a sensible size, not {value!r:.30}")
    return found


def mapping(value: object, where: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise BadMap(f"{where} is missing" if value is None else f"{where} must be an object")
    return value


def listed(value: object, where: str) -> list[Any]:
    """A list that is absent is an empty one."""
    if value is not None and not isinstance(value, list):
        raise BadMap(f"{where} must be a list")
    return value or []


def check_points(count: int) -> None:
    if count > MOST_POINTS:
        raise BadMap(f"the map has over {MOST_POINTS:,} points; save a smaller part of it")
