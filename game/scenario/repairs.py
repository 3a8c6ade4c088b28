"""Ridding a file's tree of its faults, so that the rest can be judged.

A misspelt name is taken as what was probably meant. Anything else that is wrong leaves a gap, and
what fails only for want of that is no fault of the author's.
"""

import re
from collections.abc import Iterable
from difflib import SequenceMatcher
from itertools import islice
from typing import NamedTuple, TypeVar

from game.rules.common.problems import Keys
from game.scenario.errors import Fault
from game.scenario.nodes import Node
from game.scenario.spelling import MENTIONING
from game.scenario.typed import MOST_FAULTS, Known, Reading

T = TypeVar("T")

_UNKNOWN = re.compile(r"unknown [^']+ '(?P<name>.*?)'; (did you mean '(?P<meant>.*)'\?)?")
_LISTS_OF_THINGS = {"terrain", "objectives", "devices", "sides", "units", "battalions"}
_NOT_BOUGHT = {"id", "name", "briefing", "deploy", "scoring", "sudden_death"}


class Trouble(NamedTuple):
    """A problem, and the nearest thing in the file to what it is about."""

    keys: Keys
    cause: str
    node: Node

    @property
    def fault(self) -> Fault:
        return self.node.fault(self.cause)


class Repairs:
    def __init__(self, first: Reading) -> None:
        """`first` has read the tree, and its faults have been told."""
        self._known: Known = {}
        self._gaps_under: dict[Node, set[str | int]] = {}
        self._gaps_at: set[tuple[Node, str | int]] = set()
        self._lost_names: set[str | int | None] = set()
        self._lost_a_nameless_thing = False
        self._guessed: set[Node] = set()
        self._dealt_with: set[tuple[Node, str]] = set()
        self._take(first)

    def read(self, node: Node, kind: type[T]) -> T | None:
        """As much as can be read. The tree loses the rest, so that their indices agree."""
        reading = Reading(known=self._known, unfinished=True, quiet=True)
        value = reading.read(node, kind)
        self._take(reading)
        return value

    def _take(self, reading: Reading) -> None:
        self._known |= reading.sound()
        for node in reading.refused:
            self.note_gap(node)
        for node in reading.dropped:
            self.cut(node)

    # Changing the tree

    def next_round(self, troubles: Iterable[Trouble]) -> list[Trouble]:
        """Those to deal with now. A wrong name can make a force look illegal, so names go first."""
        new = (each for each in troubles if (each.node, each.cause) not in self._dealt_with)
        found = list(islice(new, MOST_FAULTS))
        return [each for each in found if _UNKNOWN.match(each.cause)] or found

    def mend(self, trouble: Trouble) -> None:
        """Does the least that is rid of it."""
        keys, cause, node = trouble
        self._dealt_with.add((node, cause))
        if not (slip := _UNKNOWN.match(cause)):
            is_whole_thing = bool(node.entries) and (not keys or isinstance(keys[-1], int))
            if is_whole_thing or keys[-1:] == ("profile",):
                return  # It breaks a rule of its force, but can still be stood on the table.
        elif node.value == slip["name"] and _is_near(slip) and not self.doubts(trouble):
            self._guessed.add(node)
            self._forget(node)
            node.value = slip["meant"]
            return
        self.cut(node)

    def cut(self, node: Node) -> None:
        self.note_gap(node)
        node.cut()

    def note_gap(self, node: Node) -> None:
        self._forget(node)
        if not (links := [(each.parent, _key_of(each)) for each in node.lineage() if each.parent]):
            return
        for each in node.walk():
            self._lost_names |= {each.key, each.text("id"), each.text("profile")}
            self._lost_names.update(each.unread or ())
        for parent, key in links:
            self._gaps_under.setdefault(parent, set()).add(key)
        self._gaps_at.update(nearest := links[: 1 + isinstance(node.key, int)])
        if nearest[-1][1] in _LISTS_OF_THINGS and not any(each.text("id") for each in node.walk()):
            self._lost_a_nameless_thing = True

    def _forget(self, node: Node) -> None:
        for each in node.lineage():
            self._known.pop(each, None)

    # What that leaves in doubt

    def lacks(self, node: Node, *keys: str) -> bool:
        """Whether anything is lost under one of these keys, however deep."""
        return not self._gaps_under.get(node, set()).isdisjoint(keys)

    def is_thinned(self, node: Node, *keys: str) -> bool:
        """Whether one of these lists has lost a whole entry."""
        return any((node, key) in self._gaps_at for key in keys)

    def doubts(self, trouble: Trouble) -> bool:
        """Whether it lies in a guess, or is the mention of something lost."""
        if trouble.node in self._guessed:
            return True
        if not (slip := _UNKNOWN.match(trouble.cause)):
            return False
        is_a_mention = not MENTIONING.isdisjoint(trouble.keys[-2:])
        return slip["name"] in self._lost_names or (is_a_mention and self._lost_a_nameless_thing)

    def doubts_force(self, trouble: Trouble, force: Node, keys: Keys) -> bool:
        """One that has lost a part may seem to want a boss or a stand, but never to cost too much.

        `keys` lead from the force to the trouble.
        """
        of_one_thing = len(keys) > 2 or (len(keys) == 2 and keys[0] == "units")
        if of_one_thing or " over the " in trouble.cause or _UNKNOWN.match(trouble.cause):
            return False
        lost = self._gaps_under.get(force, set()) - _NOT_BOUGHT - {"units"}
        astray = any(self.lacks(unit, "battalion") for unit in force.items("units"))
        is_empty = not force.items("units") and keys != ("units",)
        return bool(lost) or astray or is_empty or self.is_thinned(force, "units")


def _is_near(slip: re.Match[str]) -> bool:
    """A suggestion may be a long shot, but a guess that is built on may not."""
    return bool(slip["meant"]) and SequenceMatcher(None, slip["name"], slip["meant"]).ratio() > 0.8


def _key_of(node: Node) -> str | int:
    """A misspelt key is filed under what was meant."""
    entries = node.parent.entries if node.parent else {}
    if entries.get(str(node.key)) is node:
        return node.key
    return next((key for key, each in entries.items() if each is node), node.key)
