"""What each key of a scenario is called, and what it means, in a player's words."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from game.rules.common.problems import Keys

_SPELT_OUT = {
    **{each: each.upper() for each in ("he", "dpicm", "ap", "atgm", "ied", "jtac", "hq", "usmc")},
    "ieds": "IEDs",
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


def of_option(keys: Keys) -> Words:
    """Of one of the rules' numbers. `*` stands for any entry of a catalogue."""
    ways = (keys, (keys[0], "*", *keys[2:]) if len(keys) > 2 else keys)
    found = (_book().get(".".join(map(str, ("options", *way)))) for way in ways)
    return next(filter(None, found), Words(titled(str(keys[-1]))))


def titled(word: str) -> str:
    """`each_turn` as "Each turn"."""
    return _SPELT_OUT.get(word) or (word[:1].upper() + word[1:]).replace("_", " ")


@cache
def _book() -> dict[str, Words]:
    entries = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    return {key: Words(*entry) for key, entry in entries.items()}
