"""Where one part of a scenario names another by its id."""

from collections.abc import Iterator
from typing import Any

from game.rules.common.problems import Keys
from game.scenario.draft import data

_NAMING = {
    "devices": ("opens",),
    "tutorial": ("unit", "target"),
    "units": ("aboard", "battalion"),
    "scoring": ("which",),
    "sudden_death": ("which",),
}
"""The keys that hold ids, in the entries of each list."""


def renamed(scenario: Any, keys: Keys, new: str) -> Any:
    for mention in [*_mentions(scenario, keys), (*keys, "id")]:
        scenario = data.put(scenario, mention, new)
    return scenario


def deleted(scenario: Any, keys: Keys) -> Any:
    # From the last to the first, so that no removal moves one that is still to come.
    for mention in reversed(list(_mentions(scenario, keys))):
        if isinstance(mention[-1], int) and len(data.at(scenario, mention[:-1])) == 1:
            # A goal that named nothing would count everything, so it goes too.
            mention = mention[:-2] if mention[-2] == "which" else mention[:-1]
        scenario = data.without(scenario, mention)
    return data.without(scenario, keys)


def _mentions(scenario: Any, keys: Keys) -> Iterator[Keys]:
    name = data.at(scenario, (*keys, "id"))
    if keys[:-1] == ("sides",):
        if scenario.get("stalemate") == name:
            yield ("stalemate",)
        return
    if sum(other == name and at[:-1] != ("sides",) for at, other in data.things(scenario)) > 1:
        return  # They may as well mean its twin.
    for holder in ((), *(("sides", n) for n in range(len(scenario["sides"])))):
        for listed, naming in _NAMING.items():
            entries = data.at(scenario, (*holder, listed))
            for n in range(len(entries) if isinstance(entries, list) else 0):
                for key in naming:
                    yield from _found(scenario, (*holder, listed, n, key), name)


def _found(scenario: Any, keys: Keys, name: str) -> Iterator[Keys]:
    value = data.at(scenario, keys)
    if isinstance(value, list):
        yield from ((*keys, n) for n, each in enumerate(value) if each == name)
    elif value == name:
        yield keys
