"""A fault in a scenario, pinned to the keys that lead to it."""

import bisect
import difflib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

Keys = tuple[str | int, ...]

_LONGEST_NAME = 60
_MOST_COMPARED = 100
_MOST_OFFERED = 40


class Problem(NamedTuple):
    keys: Keys
    """Such as ("sides", 0, "units", 2, "armour")."""
    cause: str


def unknown(keys: Keys, what: str, name: str, known: Iterable[str]) -> Problem:
    """A name that means nothing here, with what was probably meant."""
    choices = sorted(each[:_LONGEST_NAME] for each in known)
    name = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 3] + "..."
    # Comparing is slow, so of very many only its neighbours in the alphabet are tried.
    first = min(bisect.bisect(choices, name) - _MOST_COMPARED // 2, len(choices) - _MOST_COMPARED)
    if close := difflib.get_close_matches(name, choices[max(first, 0) :][:_MOST_COMPARED], n=1):
        advice = f"did you mean '{close[0]}'?"
    else:
        offered = ", ".join(choices[:_MOST_OFFERED]) + ", ..." * (len(choices) > _MOST_OFFERED)
        advice = f"choose from {offered}" if choices else "there are none"
    return Problem(keys, f"unknown {what} '{name}'; {advice}")


def known(keys: Keys, what: str, name: str | None, among: Iterable[str]) -> Iterator[Problem]:
    """Nothing, unless a name is given and is not among those that it may be."""
    if name is not None and name not in among:
        yield unknown(keys, what, name, among)
