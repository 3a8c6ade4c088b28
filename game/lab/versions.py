"""`KEY=A,B,C`: the versions of a scenario that differ in a rule's number or an option."""

import copy
import math
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, structs

from game.lab.batch import MOST_VARIANTS
from game.rules.common.problems import unknown
from game.rules.common.setup import Setup
from game.scenario import files, nodes, reader, spelling
from game.scenario.errors import BadFile, Fault
from game.scenario.nodes import Node
from game.scenario.numbers import own_numbers


class Version(NamedTuple):
    setup: Setup
    values: dict[str, str]
    """What was set, by key."""

    @property
    def label(self) -> str:
        return ", ".join(f"{key} = {value}" for key, value in self.values.items())


class _Setting(NamedTuple):
    keys: tuple[str, ...]
    values: list[Node]


def versions(path: Path, settings: Sequence[str]) -> list[Version]:
    """One for each combination of values. Raises BadFile if any of them cannot be played."""
    text, folder = files.read_text(path, reader.MOST_MEGABYTES), path.absolute().parent
    plain = reader.parse_scenario(text, str(path), folder)
    if not settings:
        return [Version(plain, {})]
    by_key: dict[str, _Setting] = {}
    for typed in settings:
        setting = _read(typed, plain)
        if by_key.setdefault(".".join(setting.keys), setting) is not setting:
            raise _refusal(typed, "this key is set twice; give all its values together")
    if (many := math.prod(len(each.values) for each in by_key.values())) > MOST_VARIANTS:
        raise BadFile.at("--set", 0, f"{many} combinations are over the limit of {MOST_VARIANTS}")

    def version(values: Sequence[Node]) -> Version:
        faults: list[Fault] = []
        root, ruleset = reader.open_tree(text, str(path), faults)
        for setting, value in zip(by_key.values(), values, strict=True):
            _put(root, _place(setting.keys, plain), copy.deepcopy(value), own_numbers(ruleset))
        spelling.respell(root, spelling.vocabulary(ruleset), faults)
        setup = reader.read_tree(root, ruleset, faults, folder)
        return Version(setup, dict(zip(by_key, map(_written, values), strict=True)))

    return [version(values) for values in product(*(each.values for each in by_key.values()))]


def _refusal(typed: str, cause: str) -> BadFile:
    return BadFile.at(f"--set {nodes.short(typed)}", 0, cause)


def _read(typed: str, setup: Setup) -> _Setting:
    key, _, listed = typed.partition("=")
    if not (key.strip() and listed.strip()):
        raise _refusal(typed, "this is not a key and its values, such as turns=4,6,8")
    try:
        values = nodes.parse(f"[{listed}]", f"--set {nodes.short(typed)}", []).value
    except BadFile as fault:
        raise _refusal(typed, "the values cannot be read; is a bracket or quote open?") from fault
    if not isinstance(values, list):
        raise _refusal(typed, "the values cannot be read; is there a bracket too many?")
    if len(set(map(_written, values))) < len(values):
        raise _refusal(typed, "a value is repeated")
    for value in values:
        value.parent = None
        for node in value.walk():
            node.line = 0
    return _Setting(_known_keys(key.strip().removeprefix("options."), setup, typed), values)


def _known_keys(key: str, setup: Setup, typed: str) -> tuple[str, ...]:
    """Only what exists can be set, or a slip would add an entry that no game ever uses."""
    here = _parts(setup.scenario) | _parts(setup.numbers)
    for fixed in ("format", "ruleset", "options"):
        del here[fixed]
    keys: list[str] = []
    for word in key.split("."):
        if not here:
            raise _refusal(typed, f"'{'.'.join(keys)}' has no keys under it")
        if (word := spelling.Speller(here).spell(word)) not in here:
            raise _refusal(typed, unknown((), "key", word, here).cause)
        keys.append(word)
        here = _parts(here[word])
    return tuple(keys)


def _parts(thing: object) -> dict[str, object]:
    """A list's items go by their ids, or else by their places from 0."""
    if isinstance(thing, Struct):
        return {each.encode_name: getattr(thing, each.name) for each in structs.fields(thing)}
    if isinstance(thing, tuple):
        return {str(getattr(item, "id", None) or n): item for n, item in enumerate(thing)}
    return {str(key): value for key, value in thing.items()} if isinstance(thing, dict) else {}


def _place(keys: tuple[str, ...], setup: Setup) -> tuple[str, ...]:
    """A scenario's own `turns` or `mission` outranks the option of the same name."""
    head = keys[0]
    outranks = len(keys) == 1 and not _parts(_parts(setup.numbers).get(head))
    in_scenario = head in _parts(setup.scenario)
    if in_scenario and (outranks or head not in _parts(setup.numbers)):
        return keys
    return ("options", *keys)


def _put(root: Node, keys: tuple[str, ...], value: Node, numbers: Node) -> None:
    node, under = root, Node({"options": numbers}, "", 0)
    for n, key in enumerate(keys):
        last = n == len(keys) - 1
        under = under.entries.get(key) or Node({}, "", 0)
        if isinstance(node.value, list):
            ids = [item.text("id") for item in node.value]
            if key not in ids and not (key.isdecimal() and int(key) < len(ids)):
                raise BadFile.at(value.source, 0, f"the file does not list '{key}'")
            place = ids.index(key) if key in ids else int(key)
            child = node.value[place] = value if last else node.value[place]
            child.key = place
        else:
            node.value = node.entries
            child = value if last else node.value.get(key) or _opening(under, value.source)
            node.value[key], child.key = child, key
        child.parent, node = node, child


def _opening(under: Node, source: str) -> Node:
    """Options merge into the rules' keys but replace a list whole, so a list is copied first."""
    if isinstance(under.value, list):
        return copy.deepcopy(under, {id(under.parent): None})
    return Node({}, source, 0)


def _written(node: Node) -> str:
    if isinstance(node.value, list):
        return f"[{', '.join(map(_written, node.value))}]"
    if isinstance(node.value, dict):
        return "{" + ", ".join(f"{k}: {_written(each)}" for k, each in node.value.items()) + "}"
    return node.value
