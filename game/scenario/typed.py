"""Reads a file's tree into the msgspec types that define its format, finding every fault."""

import difflib
import json
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from msgspec import inspect

from game.rules.common.problems import unknown
from game.scenario import scalars
from game.scenario.errors import BadFile, Fault
from game.scenario.nodes import Node, short

T = TypeVar("T")
Known = dict[Node, tuple[tuple[type, str | None], Any]]
"""The struct and the name that a node was read as, and what it came to."""

MOST_FAULTS = 100
"""A file with this many is not worth reading to the end."""

_DECIMAL_COMMA = (
    "this may hold a decimal comma; write a decimal point, and a space after each comma"
)
_LAST_KEYS = ("sides", "units", "force")
_CUT_SHORT = "; is the file cut short?"
_BAD: Any = object()
"""Stands for a value whose fault has been noted."""
_shape_of = cache(inspect.type_info)


class Reading:
    """One pass over a tree. An optional value that is wrong is left out, so the rest is read."""

    def __init__(
        self,
        scale: Callable[[Node], float] = lambda node: 1,
        known: Known | None = None,
        unfinished: bool = False,
        quiet: bool = False,
    ) -> None:
        self.quiet = quiet
        """The faults have been told already, so none is noted."""
        self.unfinished = unfinished
        """A list of things, such as a side's units, may be empty, and sheds any that is wrong."""
        self.dropped: list[Node] = []
        self.scale = scale
        """What to multiply a length by, to have it in the table's unit."""
        self.known = known or {}
        """The sound parts of an earlier reading at the same scale, which need no second look."""
        self.found: Known = {}
        self.faults: list[Fault] = []
        self.refused: list[Node] = []

    @property
    def whole(self) -> bool:
        """Nothing has been left out."""
        return not self.refused

    def sound(self) -> Known:
        """What another reading of the same tree can take as read."""
        flawed = {above for node in self.refused for above in node.lineage()}
        return {node: found for node, found in self.found.items() if node not in flawed}

    def read(self, node: Node, kind: type[T]) -> T | None:
        """None if something that it cannot do without is wrong."""
        value = self._read(node, _shape_of(kind))  # type: ignore[arg-type]
        return None if value is _BAD else value

    def _refuse(self, node: Node, cause: str) -> Any:
        self._note(node, cause)
        self.refused.append(node)
        return _BAD

    def _note(self, node: Node, cause: str) -> None:
        if not self.quiet:
            self.faults.append(node.fault(cause))
        if len(self.faults) >= MOST_FAULTS:
            raise BadFile.of(self.faults)

    def _expected(self, node: Node, what: str) -> Any:
        if isinstance(node.value, str):
            found = "nothing" if node.is_null else f"'{short(node.value)}'"
        else:
            found = "a list" if isinstance(node.value, list) else "keys and values"
        return self._refuse(node, f"expected {what}, but found {found}")

    def _read(self, node: Node, kind: inspect.Type, scale: float = 1) -> Any:
        if node.unread is not None:
            self.refused.append(node)
            return _BAD
        match kind:
            case inspect.Metadata():
                is_length = kind.extra and kind.extra.get("length")
                return self._read(node, kind.type, self.scale(node) if is_length else 1)
            case inspect.UnionType():
                [only] = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
                return None if node.is_null else self._read(node, only, scale)
            case inspect.StructType():
                return self._struct(node, kind)
            case inspect.VarTupleType() | inspect.TupleType():
                return self._list(node, kind)
            case inspect.DictType():
                return self._catalogue(node, kind)
            case inspect.AnyType():
                return as_written(node)
        if not isinstance(node.value, str) or (node.is_null and not node.value):
            wanted = {inspect.IntType: "a whole number", inspect.FloatType: "a number"}
            return self._expected(node, wanted.get(type(kind), "a single value"))
        try:
            return _scalar(node.value, kind, scale)
        except ValueError as fault:
            return self._refuse(node, str(fault))

    def _list(self, node: Node, kind: inspect.VarTupleType | inspect.TupleType) -> Any:
        if not isinstance(node.value, list) and not node.is_null:
            return self._expected(node, "a list, such as [a, b]")
        items = node.listed
        if _has_decimal_commas(items, kind):
            return self._refuse(node, _DECIMAL_COMMA)
        if isinstance(kind, inspect.TupleType):
            if cause := _miscount(len(items), len(kind.item_types), len(kind.item_types)):
                return self._refuse(node, cause)
            values = [self._read(*each) for each in zip(items, kind.item_types, strict=True)]
        elif self._may_be_empty(kind):
            values = [self._read(item, kind.item_type) for item in items]
            self.dropped += [item for item, v in zip(items, values, strict=True) if v is _BAD]
            values = [value for value in values if value is not _BAD]
            if cause := _miscount(len(values), 0, kind.max_length):
                return self._refuse(node, cause)
        else:
            values = [self._read(item, kind.item_type) for item in items]
            if len(values) > 1 and values[0] == values[-1] is not _BAD and _is_ring(kind):
                values.pop()
            if cause := _miscount(len(values), kind.min_length or 0, kind.max_length):
                is_short = node.key in _LAST_KEYS and len(values) < (kind.min_length or 0)
                return self._refuse(node, cause + _CUT_SHORT * (is_short and node.ends_the_file))
        return _BAD if _BAD in values else tuple(values)

    def _may_be_empty(self, kind: inspect.Type) -> bool:
        return (
            self.unfinished
            and isinstance(kind, inspect.VarTupleType)
            and isinstance(kind.item_type, inspect.StructType)
            and (kind.min_length or 0) <= 1
        )

    def _catalogue(self, node: Node, kind: inspect.DictType) -> Any:
        if not isinstance(node.value, dict) and not node.is_null:
            return self._expected(node, "keys and values")
        values = {}
        for key, entry in node.entries.items():
            if isinstance(kind.value_type, inspect.StructType) and entry.unread is None:
                name = key.replace("_", " ").capitalize()
                values[key] = self._struct(entry, kind.value_type, name)
            else:
                values[key] = self._read(entry, kind.value_type)
        return _BAD if _BAD in values.values() else values

    def _struct(self, node: Node, kind: inspect.StructType, name: str | None = None) -> Any:
        """`name` is what a catalogue's entry is called if it does not say."""
        read_as, value = self.known.get(node, (None, None))
        if read_as != (kind.cls, name):
            value = self._fields(node, kind, name)
        self.found[node] = (kind.cls, name), value
        return value

    def _fields(self, node: Node, kind: inspect.StructType, name: str | None) -> Any:
        if not isinstance(node.value, dict):
            return self._expected(node, "keys and values")
        fields = {field.encode_name: field for field in kind.fields}
        values: dict[str, Any] = {"name": name} if name and "name" in fields else {}
        for key, child in list(node.value.items()):
            if field := fields.get(key):
                if field.required or not (child.is_null and field.default == ""):
                    values[field.name] = self._read(child, field.type)
            elif kind.forbid_unknown_fields:
                values = self._misspelt(node, key, fields) | values
        required = [field for field in kind.fields if field.required]
        for field in required:
            if field.name not in values and self._may_be_empty(field.type):
                values[field.name] = ()
            elif field.name not in values:
                may_be_cut = field.encode_name in _LAST_KEYS and node.ends_the_file
                advice = _CUT_SHORT if may_be_cut else "; add it"
                values[field.name] = self._refuse(node, f"'{field.encode_name}' is missing{advice}")
        if any(values[field.name] is _BAD for field in required):
            return _BAD
        return kind.cls(**{key: value for key, value in values.items() if value is not _BAD})

    def _misspelt(self, node: Node, key: str, fields: dict[str, inspect.Field]) -> dict[str, Any]:
        """Notes an unknown key, then reads it as what was meant, lest one slip look like many."""
        child = node.entries[key]
        if key.isdigit() and child.is_null:
            self._refuse(child, "a stray number; write a decimal point, not a comma")
            return {}
        if ":" in key and child.is_null:
            self._note(child, "put a space after the colon")
            self.refused.append(child)
            field = fields.get(key.partition(":")[0])
            return {field.name: _BAD} if field else {}
        cause = unknown((), "key", short(key), fields).cause
        if child.is_null and "did you mean" not in cause:
            cause = f"unknown key '{short(key)}'; if it follows a comma in a text, quote that text"
        self._note(child, cause)
        for meant in difflib.get_close_matches(short(key), sorted(fields), n=1):
            if meant not in node.entries:
                node.entries[meant] = node.entries.pop(key)
                trial = Reading(self.scale)
                value = trial._read(child, fields[meant].type)
                self.refused += trial.refused
                return {fields[meant].name: value}
        return {}


def _scalar(text: str, kind: inspect.Type, scale: float) -> object:
    match kind:
        case inspect.IntType() | inspect.FloatType():
            whole = isinstance(kind, inspect.IntType)
            value = scalars.whole_number(text) if whole else scalars.number(text, scale)
            scalars.check_range(value, kind)
            return value
        case inspect.BoolType():
            return scalars.truth(text)
        case inspect.LiteralType():
            choices = {str(choice): choice for choice in kind.values}
            if text not in choices:
                raise ValueError(unknown((), "value", short(text), choices).cause)
            return choices[text]
        case inspect.StrType():
            return scalars.words(text)
    raise TypeError(f"a file cannot hold a {kind}")


def _has_decimal_commas(items: list[Node], kind: inspect.VarTupleType | inspect.TupleType) -> bool:
    """Whether `[2,5, 3]` could be two numbers, or `[2,5,3,5]` can be nothing else."""
    decimals = sum(item.tight and str(item.value).isdigit() for item in items)
    if not decimals:
        return False
    if isinstance(kind, inspect.TupleType):
        return len(items) > len(kind.item_types)
    if not isinstance(kind.item_type, inspect.FloatType):
        return False
    uneven = not all(item.tight for item in items[1:])
    return uneven or len(items) > (kind.max_length or len(items))


def _is_ring(kind: inspect.VarTupleType) -> bool:
    """Three corners or more."""
    return kind.min_length == 3 and isinstance(kind.item_type, inspect.TupleType)


def _miscount(count: int, fewest: int, most: int | None) -> str | None:
    if count >= fewest and (most is None or count <= most):
        return None
    least = "at least " if most is None else f"{fewest} to " * (fewest < most)
    number = fewest if most is None else most
    return f"needs {least}{number} {'entry' if number == 1 else 'entries'}, but has {count}"


def as_written(node: Node) -> object:
    """A value that has no type of its own. It is text, unless even JSON would say otherwise."""
    if isinstance(node.value, list):
        return [as_written(item) for item in node.value]
    if isinstance(node.value, dict):
        return {key: as_written(child) for key, child in node.value.items()}
    if node.quoted:
        return node.value
    try:
        return None if node.is_null else json.loads(node.value, parse_constant=str)
    except (ValueError, RecursionError):
        return node.value
