"""A file as a tree in which every value is still text and knows its line.

YAML's own guesses (`no` is false, `010` is 8) are never made: game.scenario.typed reads each
value as the format asks.
"""

import gc
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import yaml

from game.rules.common.problems import Keys, Problem
from game.scenario import syntax
from game.scenario.errors import EMPTY, BadFile, Fault
from game.scenario.syntax import COMMENTED_OUT, NUMBERED

DEEPEST = 20
MOST_VALUES = 150_000
"""With aliases counted as all that they stand for."""
LONGEST_TEXT = 50_000
_LETTERS_TO_A_VALUE = 100
_TOO_DEEP = f"this is nested more than {DEEPEST} deep"

_BARE_COLOUR = re.compile(r" *#[0-9a-fA-F]{6} *$", re.MULTILINE)
_NUMBER_SIGN = re.compile(r" #\d")
_PLAIN_TAGS = re.compile(r"!|tag:yaml\.org,2002:(str|int|float|bool|null|seq|map)")


@dataclass(eq=False, slots=True)
class Node:
    value: "str | list[Node] | dict[str, Node]"
    source: str
    line: int
    parent: "Node | None" = field(default=None, repr=False)
    key: str | int = ""
    quoted: bool = False
    tight: bool = False
    """Only a comma parts it from the value before, as it would the decimals of `1,5`."""
    unread: tuple[str, ...] | None = None
    """If it was emptied for being past a limit, the keys that it had. Its fault has been told."""

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.value in ("", "~", "null")

    @property
    def entries(self) -> "dict[str, Node]":
        return self.value if isinstance(self.value, dict) else {}

    @property
    def listed(self) -> "list[Node]":
        return self.value if isinstance(self.value, list) else []

    def text(self, key: str) -> str | None:
        """The text under one of its keys."""
        child = self.entries.get(key)
        return child.value if child and isinstance(child.value, str) else None

    def items(self, key: str) -> "list[Node]":
        """The list under one of its keys."""
        child = self.entries.get(key)
        return child.listed if child else []

    def lineage(self) -> Iterator["Node"]:
        """This node, and all that it lies within."""
        yield self
        if self.parent:
            yield from self.parent.lineage()

    @property
    def ends_the_file(self) -> bool:
        holders = ((each, each.parent) for each in self.lineage() if each.parent)
        return all([*(up.listed or up.entries.values())][-1:] == [each] for each, up in holders)

    def put(self, key: str, child: "Node") -> None:
        self.entries[key] = _adopt(self, key, child)

    def cut(self) -> None:
        """Takes it out of the tree."""
        held = self.parent.value if self.parent else None
        if isinstance(held, dict):
            for key in [key for key, node in held.items() if node is self]:
                del held[key]
        elif isinstance(held, list) and self in held:
            held.remove(self)

    def set_aside(self) -> None:
        """Empties it, so that no time goes on it and the rest of the file can still be read."""
        self.unread, self.value, self.quoted = tuple(self.entries), "", True

    def walk(self) -> Iterator["Node"]:
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            if not isinstance(value := node.value, str):
                waiting += reversed(value if isinstance(value, list) else value.values())

    def mappings(self) -> "list[Node]":
        """Those of `walk` that have keys, but sooner."""
        if isinstance(value := self.value, str):
            return []
        found = [self] if self.entries else []
        for child in value if isinstance(value, list) else value.values():
            if child.value and not isinstance(child.value, str):
                found += child.mappings()
        return found

    def follow(self, keys: Keys) -> list["Node"]:
        """This node and those that the keys lead through, as far as the file has them."""
        trail = [self]
        for key in keys:
            value = trail[-1].value
            if isinstance(value, list) and isinstance(key, int) and key < len(value):
                trail.append(value[key])
            elif child := trail[-1].entries.get(str(key)):
                trail.append(child)
            else:
                break
        return trail

    @property
    def address(self) -> str:
        """The way to it, by id where there is one: `sides.red.units.tim.weapons[0]`."""
        if self.parent is None:
            return ""
        step = self.key if isinstance(self.key, str) else self.text("id")
        above = self.parent.address
        return f"{above}.{short(step)}".removeprefix(".") if step else f"{above}[{self.key}]"

    def fault(self, cause: str) -> Fault:
        return Fault(self.source, self.line, self.address, cause)

    def pin(self, problem: Problem) -> Fault:
        return self.follow(problem.keys)[-1].fault(problem.cause)


def short(text: str) -> str:
    """As much of the author's text as a message should quote."""
    return text if len(text) <= 40 else text[:37] + "..."


@contextmanager
def uncollected() -> Iterator[None]:
    """A tree that is being built is no garbage, and searching it would double the time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@uncollected()
def parse(text: str, source: str, faults: list[Fault]) -> Node:
    """Reads YAML or JSON. Repeated keys join `faults`; what stops the reading raises BadFile."""
    text = syntax.tidied(text, source)
    try:
        return _Builder(text, source, faults).document()
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):
            raise BadFile.at(source, syntax.line_of(error) + 1, _TOO_DEEP) from error
        slips = (Fault(source, line, "", cause) for line, cause in syntax.slips(error, text))
        raise BadFile.of([*faults, *slips]) from error


class _Builder:
    """Builds from the parser's events, so that the limits bite before a file can swell."""

    def __init__(self, text: str, source: str, faults: list[Fault]) -> None:
        self.events = syntax.events(text)
        self.text = text
        self.source = source
        self.faults = faults
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.count = 0

    def document(self) -> Node:
        root = None
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                node = self._node(event, 0)
                if root and not node.is_null:
                    raise self._stop(event, "a second document begins here; a file holds one")
                root = root or (None if node.is_null else node)
        if root is None:
            raise BadFile.at(self.source, 1, EMPTY)
        return root

    def _stop(self, event: Any, cause: str) -> BadFile:
        return BadFile.at(self.source, event.start_mark.line + 1, cause)

    def _grow(self, event: Any, values: int) -> None:
        self.count += values
        if self.count > MOST_VALUES:
            raise self._stop(event, f"the file holds over {MOST_VALUES:,} values, aliases included")

    def _node(self, event: Any, depth: int) -> Node:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self._stop(
                    event, f"the alias *{event.anchor} names nothing finished above it"
                )
            node, size = self.anchors[event.anchor]
            self._grow(event, size)
            return node
        if event.tag and not _PLAIN_TAGS.fullmatch(event.tag):
            raise self._stop(event, f"the tag {event.tag} is not allowed; if it is text, quote it")
        if depth > DEEPEST:
            raise self._stop(event, _TOO_DEEP)
        before = self.count
        self._grow(event, 1)
        node = Node("", self.source, event.start_mark.line + 1)
        if isinstance(event, yaml.ScalarEvent):
            self._write(node, event)
        elif isinstance(event, yaml.SequenceStartEvent):
            node.value = [_adopt(node, n, item) for n, item in enumerate(self._children(depth))]
        else:
            self._fill(node, self._children(depth))
        if event.anchor:
            self.anchors[event.anchor] = (node, self.count - before)
        return node

    def _write(self, node: Node, event: Any) -> None:
        text, start, end = event.value, event.start_mark.index, event.end_mark.index
        if len(text) > LONGEST_TEXT:
            raise self._stop(event, f"this text is over the limit of {LONGEST_TEXT:,} characters")
        self.count += len(text) // _LETTERS_TO_A_VALUE
        # A Mac may write an accent apart from its letter.
        node.value, node.quoted = unicodedata.normalize("NFC", text), bool(event.style)
        node.tight = self.text[start - 1 : start] == "," and self.text[start - 2].isdigit()
        if node.quoted:
            return
        if node.is_null and _BARE_COLOUR.match(self.text, end):
            self.faults.append(node.fault(COMMENTED_OUT))
        elif text[:1].isalpha() and _NUMBER_SIGN.match(self.text, end):
            self.faults.append(node.fault(NUMBERED))

    def _children(self, depth: int) -> list[Node]:
        children = []
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            child = self._node(event, depth + 1)
            if isinstance(event, yaml.AliasEvent):
                child = self._copy(child, event, depth + 1)
            children.append(child)
        return children

    def _copy(self, node: Node, alias: Any, depth: int) -> Node:
        """What an alias stands for, with its faults laid at the alias's own line."""
        if depth > DEEPEST:
            raise self._stop(alias, _TOO_DEEP)
        copy = Node(node.value, self.source, alias.start_mark.line + 1, quoted=node.quoted)

        def copied(key: str | int, child: Node) -> Node:
            return _adopt(copy, key, self._copy(child, alias, depth + 1))

        if isinstance(node.value, list):
            copy.value = [copied(n, item) for n, item in enumerate(node.value)]
        elif isinstance(node.value, dict):
            copy.value = {key: copied(key, item) for key, item in node.value.items()}
        return copy

    def _fill(self, node: Node, children: list[Node]) -> None:
        entries: dict[str, Node] = {}
        for key, child in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key.value, str):
                raise BadFile.at(self.source, key.line, "a key must be a word, not a [ ] or { }")
            child.line = key.line
            if first := entries.get(key.value):
                cause = f"this key is repeated; it is first given on line {first.line}, so keep one"
                self.faults.append(Fault(self.source, key.line, short(key.value), cause))
            else:
                entries[key.value] = _adopt(node, key.value, child)
        if merge := entries.pop("<<", None):
            for merged in merge.value if isinstance(merge.value, list) else [merge]:
                if not isinstance(merged.value, dict):
                    raise BadFile.at(self.source, merge.line, "<< takes keys and values to merge")
                for name, child in merged.value.items():
                    entries.setdefault(name, _adopt(node, name, child))
        node.value = entries


def _adopt(parent: Node, key: str | int, child: Node) -> Node:
    child.parent, child.key = parent, key
    return child
