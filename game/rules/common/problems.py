"""A fault in a scenario, pinned to the keys that lead to it."""

import difflib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

Keys = tuple[str | int, ...]


class Problem(NamedTuple):
    keys: Keys
    """Such as ("sides", 0, "units", 2, "armour")."""
    cause: str


def unknown(keys: Keys, what: str, name: str, known: Iterable[str]) -> Problem:
    """A name that means nothing here, with what was probably meant."""
    choices = sorted(known)
    if close := difflib.get_close_matches(name, choices, n=1):
        advice = f"did you mean '{close[0]}'?"
    else:
        advice = f"choose from {', '.join(choices)}" if choices else "there are none"
    return Problem(keys, f"unknown {what} '{name}'; {advice}")


def known(keys: Keys, what: str, name: str | None, among: Iterable[str]) -> Iterator[Problem]:
    """Nothing, unless a name is given and is not among those that it may be."""
    if name is not None and name not in among:
        yield unknown(keys, what, name, among)
