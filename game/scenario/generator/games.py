"""Each game's sizes and missions. games.yaml explains the keys."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec


class _Entry(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Size(_Entry, frozen=True):
    width: float
    depth: float
    turns: int


class Orders(_Entry, frozen=True):
    briefing: str
    scoring: list[dict[str, Any]]
    sudden_death: list[dict[str, Any]]
    zone: float | None = None
    budget: float = 1.0
    prepared: dict[str, Any] = {}


class Mission(_Entry, frozen=True):
    name: str
    summary: str
    briefing: str
    sites: int = 0
    radius: float | None = None
    device: dict[str, str] | None = None
    turns: int = 0
    both: Orders | None = None
    attacker: Orders | None = None
    defender: Orders | None = None


class Game(_Entry, frozen=True):
    summary: str
    sizes: dict[str, Size]
    stray: float
    missions: dict[str, Mission]
    together: str | None = None
    rivals: dict[str, list[tuple[str, str]]] = {}


@cache
def games() -> dict[str, Game]:
    text = Path(__file__).with_name("games.yaml").read_bytes()
    return msgspec.yaml.decode(text, type=dict[str, Game])
