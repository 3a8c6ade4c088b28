"""What a map becomes in each game. games.yaml explains the keys."""

from functools import cache
from pathlib import Path
from typing import Any

import msgspec


class Conversion(msgspec.Struct, frozen=True):
    square: float
    table: float
    metres: tuple[float, float]
    metre: float
    thickness: float
    eye: float
    themes: dict[str, str]
    kinds: dict[str, str]
    sides: list[dict[str, Any]]


@cache
def conversions() -> dict[str, Conversion]:
    text = Path(__file__).with_name("games.yaml").read_bytes()
    return msgspec.yaml.decode(text, type=dict[str, Conversion])
