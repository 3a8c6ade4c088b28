"""The format's words as people type them: `Gang War`, `ASSAULT-RIFLE`, `armor`.

An author's own ids and prose are never touched, though a mention of an id is.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from msgspec import inspect

from game.rules.common.setup import Ruleset
from game.rules.registry import rulesets
from game.scenario import limits, outline
from game.scenario.checks import COLOURS, THEMES
from game.scenario.errors import Fault
from game.scenario.nodes import Node, short
from game.scenario.numbers import own_numbers

_BRITISH = {"armor": "armour", "color": "colour", "defense": "defence", "gray": "grey"}
MENTIONING = {"aboard", "battalion", "opens", "stalemate", "target", "unit", "which"}
_GROUPING = ("squad", "company")
_AMERICAN = re.compile("|".join(_BRITISH))


class Vocabulary(NamedTuple):
    words: frozenset[str]
    naming_keys: frozenset[str]
    """The keys whose values are words too, such as `weapons`."""


def respell_heading(root: Node, faults: list[Fault]) -> None:
    """Enough to find which game a file is for."""
    if root.entries:
        _respell_keys(root, Speller(("format", "ruleset")), faults)
    if game := root.entries.get("ruleset"):
        _respell_value(game, Speller(rulesets()))


@cache
def vocabulary(ruleset: Ruleset) -> Vocabulary:
    numbers = own_numbers(ruleset)
    words = {*COLOURS, *THEMES, *(key for node in numbers.walk() for key in node.entries)}
    catalogues = [key for key, node in numbers.entries.items() if node.entries]
    naming_keys = {"kind", "colour", "theme", *catalogues, *outline.CATALOGUES}
    naming_keys |= {key.removesuffix("s") for key in catalogues}
    for kind in inspect.multi_type_info([ruleset.scenario, ruleset.numbers]):
        for key, choices in _fields(kind, ""):
            words |= {key, *choices}
            if choices:
                naming_keys.add(key)
    return Vocabulary(frozenset(words), frozenset(naming_keys))


def _fields(kind: inspect.Type, key: str) -> Iterator[tuple[str, list[str]]]:
    """Every key of a format, with the words that it may be given, if it takes one of a few."""
    yield key, [str(each) for each in kind.values] if isinstance(kind, inspect.LiteralType) else []
    match kind:
        case inspect.StructType():
            for field in kind.fields:
                yield from _fields(field.type, field.encode_name)
        case inspect.UnionType():
            for each in kind.types:
                yield from _fields(each, key)
        case inspect.Metadata(type=inner) | inspect.VarTupleType(item_type=inner):
            yield from _fields(inner, key)
        case inspect.DictType():
            yield from _fields(kind.value_type, key)


def respell(root: Node, known: Vocabulary, faults: list[Fault]) -> None:
    """Changes each known word, however it is typed, into the format's own spelling.

    What holds more than it may is set aside, and joins `faults`.
    """
    mappings = root.mappings()
    words = Speller(known.words)
    for node in mappings:
        _respell_keys(node, words, faults)
    # As soon as the keys can be told, since the rest takes time.
    if excess := limits.enforce(root):
        faults += excess
        mappings = root.mappings()
    # The file may define weapons and profiles of its own, and they are keys.
    names = Speller([*(key for node in mappings for key in node.entries), *known.words])
    for node in mappings:
        for key in known.naming_keys & node.entries.keys():
            _respell_value(node.entries[key], names)


def respell_mentions(root: Node) -> None:
    """Changes each mention of an id, a squad or a company into its first spelling."""
    mappings = root.mappings()
    ids = Speller(
        name for node in mappings for key in ("id", "profile") if (name := node.text(key))
    )
    groups: dict[tuple[Node | None, str, str], str] = {}
    for node in mappings:
        for key in MENTIONING & node.entries.keys():
            if node.key != "table":  # Its `unit` is a length.
                _respell_value(node.entries[key], ids)
        for key in _GROUPING:
            if name := node.text(key):
                node.entries[key].value = groups.setdefault((node.parent, key, gist(name)), name)
        if action := node.text("do"):
            node.entries["do"].value = gist(action)


def _respell_value(node: Node, words: "Speller") -> None:
    if isinstance(node.value, str):
        node.value = words.spell(node.value)
    for each in node.listed:
        _respell_value(each, words)


def _respell_keys(node: Node, words: "Speller", faults: list[Fault]) -> None:
    if node.entries.keys() <= words.exact:
        return
    entries: dict[str, Node] = {}
    for typed, child in node.entries.items():
        child.key = key = words.spell(typed)
        if (first := entries.setdefault(key, child)) is not child:
            cause = f"this repeats '{key}', which is first given on line {first.line}; keep one"
            faults.append(Fault(child.source, child.line, short(typed), cause))
    node.value = entries


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        self.exact = set(words)

    @cached_property
    def _by_gist(self) -> dict[str, str]:
        return {gist(word): word for word in sorted(self.exact)}

    def spell(self, typed: str) -> str:
        return typed if typed in self.exact else self._by_gist.get(gist(typed), typed)


@lru_cache(maxsize=4096)
def gist(word: str) -> str:
    joined = re.sub(r"[\s_-]+", "_", word.strip().casefold())
    return _AMERICAN.sub(lambda found: _BRITISH[found[0]], joined)
