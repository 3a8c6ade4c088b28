"""A game's numbers: the rule set's own, in the table's unit, with the scenario's laid on top."""

import dataclasses
import difflib
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from msgspec import inspect

from game.rules.common.numbers import Numbers
from game.rules.common.setup import Ruleset
from game.scenario import nodes, outline
from game.scenario.errors import BadFile, Fault
from game.scenario.nodes import Node
from game.scenario.typed import Known, Reading

CENTIMETRES = {"in": 2.54, "cm": 1.0}


class Resolved(NamedTuple):
    numbers: Numbers | None
    """None if any of the scenario's changes was refused."""
    faults: list[Fault]
    refused: list[Node]


def resolve(ruleset: Ruleset, scenario: Node) -> Resolved:
    """The numbers for a scenario's tree, and what is wrong with its changes to them."""
    own = own_numbers(ruleset)
    unit = scenario.follow(("table",))[-1].text("unit")
    unit = unit if unit in CENTIMETRES else None
    faults: list[Fault] = []
    changes = list(_changes(ruleset, scenario, faults))
    unchanged, known = _unchanged(ruleset, unit)
    if not changes:
        return Resolved(unchanged, faults, [])
    tree = own
    for change in changes:
        faults += _near_misses(own, change, scenario)
        tree = _overlay(tree, change)
    numbers, reading = _read(ruleset, tree, unit, known)
    return Resolved(numbers, faults + reading.faults, reading.refused)


def stock(ruleset: Ruleset) -> Numbers:
    """As the rule set has them, in its own unit."""
    return _unchanged(ruleset, None)[0]


@cache
def own_numbers(ruleset: Ruleset) -> Node:
    """The rule set's YAML files as one tree."""
    faults: list[Fault] = []
    tree = Node({}, str(ruleset.data), 0)
    for path in sorted(ruleset.data.glob("*.yaml")):
        tree = _overlay(tree, nodes.parse(path.read_text("utf-8"), str(path), faults))
    if faults:
        raise BadFile.of(faults)
    return tree


@cache
def _unchanged(ruleset: Ruleset, unit: str | None) -> tuple[Numbers, Known]:
    numbers, reading = _read(ruleset, own_numbers(ruleset), unit, {})
    if reading.faults or numbers is None:
        raise BadFile.of(reading.faults)
    return numbers, reading.found


def _changes(ruleset: Ruleset, scenario: Node, faults: list[Fault]) -> Iterator[Node]:
    """The scenario's catalogues, then its options, each in the shape of the numbers."""
    given = scenario.entries
    if catalogues := {k: given[k] for k in ruleset.catalogues if k in given and given[k].entries}:
        yield dataclasses.replace(scenario, value=catalogues)
    if "options" in given and (options := dict(given["options"].entries)):
        if unit := options.pop("unit", None):
            faults.append(unit.fault("the unit is the table's: set it under 'table'"))
        for key in [key for key, node in options.items() if node.is_null]:
            if isinstance(outline.at(ruleset, ("options", key)), inspect.DictType):
                faults.append(options.pop(key).fault("nothing follows this key; remove it"))
        yield dataclasses.replace(given["options"], value=options)


def _overlay(under: Node, over: Node) -> Node:
    """Keys are merged, however deep. Anything else, a list included, is replaced whole."""
    if not (isinstance(under.value, dict) and isinstance(over.value, dict)):
        return over
    merged = dict(under.value)
    for key, child in over.value.items():
        merged[key] = _overlay(merged[key], child) if key in merged else child
    return dataclasses.replace(over, value=merged)


def _near_misses(own: Node, change: Node, scenario: Node) -> Iterator[Fault]:
    """A new entry that nothing uses, named almost like an old one, is a misspelt amendment."""
    mentioned = {node.value for node in scenario.walk() if isinstance(node.value, str)}
    for name, catalogue in change.entries.items():
        known = own.entries[name].entries if name in own.entries else {}
        for key, entry in catalogue.entries.items():
            if entry.entries and key not in known and key not in mentioned:
                for meant in difflib.get_close_matches(nodes.short(key), known, n=1, cutoff=0.8):
                    yield entry.fault(f"'{key}' is new but never used; did you mean '{meant}'?")


def _read(
    ruleset: Ruleset, tree: Node, unit: str | None, known: Known
) -> tuple[Numbers | None, Reading]:
    own = own_numbers(ruleset)
    own_unit = own.text("unit") or ""
    scale = CENTIMETRES[own_unit] / CENTIMETRES[unit] if unit else 1
    own_files = {node.source for node in own.entries.values()}
    reading = Reading(lambda node: scale if node.source in own_files else 1, known)
    entries = tree.entries | {"unit": Node(unit or own_unit, own.source, 0)}
    if "profiles" in entries:
        entries["profiles"] = _filled_out(entries["profiles"], ruleset)
    numbers = reading.read(dataclasses.replace(tree, value=entries), ruleset.numbers)
    return numbers if reading.whole else None, reading


def _filled_out(profiles: Node, ruleset: Ruleset) -> Node:
    """Each profile with what it leaves out, but for a name, taken from the plain one."""
    if not (plain := profiles.entries.get(ruleset.plain_profile)):
        return profiles
    own = own_numbers(ruleset).follow(("profiles",))[-1].entries
    untouched = plain is own.get(ruleset.plain_profile)
    filled = {
        key: (_own_filled if untouched and profile is own.get(key) else _filled)(plain, profile)
        for key, profile in profiles.entries.items()
    }
    return dataclasses.replace(profiles, value=filled)


def _filled(plain: Node, profile: Node) -> Node:
    shared = {key: node for key, node in plain.entries.items() if key != "name"}
    return _overlay(dataclasses.replace(plain, value=shared), profile)


_own_filled = cache(_filled)
"""The same node each time, so that a reading knows it again."""
