"""What each key of a scenario is called, and what it means, in a player's words."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from game.rules.common.problems import Keys

_SPELT_OUT = {
    **{each: each.upper() for each in ("he", "dpicm", "ap", "atgm", "ied", "ieds", "jtac", "hq")},
    "in": "Inches",
    "cm": "Centimetres",
}


class Words(NamedTuple):
    label: str
    meaning: str = ""
    blank: str = ""
    """What it means to leave it out."""


def of(keys: Keys) -> Words:
    *_, holder, key = ("scenario", *(each for each in keys if isinstance(each, str)))
    return _book().get(f"{holder}.{key}") or _book().get(key) or Words(titled(key))


def titled(word: str) -> str:
    """`each_turn` as "Each turn"."""
    return _SPELT_OUT.get(word) or (word[:1].upper() + word[1:]).replace("_", " ")


@cache
def _book() -> dict[str, Words]:
    entries = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    return {key: Words(*entry) for key, entry in entries.items()}
