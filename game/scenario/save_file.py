"""A save's JSON, read into the game's own types or refused with the line of each fault."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Raw, Struct

from game.rules.common.problems import Keys, Problem, unknown
from game.scenario import files, json_file, nodes, scalars
from game.scenario.errors import MOST_SHOWN, BadFile, Fault
from game.scenario.json_file import JsonFile
from game.scenario.summaries import MOST_MEGABYTES, is_marked
from game.scenario.typed import Reading

MOST_VALUES = 4_000_000
MOST_OF_THE_LAYOUT = 400_000
"""Of those values, how many may lie outside the log and the events."""
LARGEST_COUNT = 2000
"""Of dice, chits, turns and the like, in the state. Points are not held to it."""

_BULKY = ("log", "events")
_NUL = re.compile(rb"(?<!\\)(?:\\\\)*+\\u0000")
_STEP_OF_A_PATH = re.compile(r"\[(\d+)\]|\.(\w+)")

T = TypeVar("T")


def is_too_large(utf8: bytes) -> bool:
    """To be opened again."""
    return len(utf8) > MOST_MEGABYTES * files.MEGABYTE or json_file.values_in(utf8) > MOST_VALUES


class SaveFile(JsonFile):
    def __init__(self, path: Path) -> None:
        utf8 = files.read_utf8(path, MOST_MEGABYTES)
        if utf8[:100].lstrip()[:1] not in b"{" and not is_marked(utf8):
            raise BadFile.at(path, 1, "this is not a saved game")
        if json_file.values_in(utf8) > MOST_VALUES:
            raise BadFile.at(path, 0, f"the save is over the limit of {MOST_VALUES:,} values")
        if b"\\u0000" in utf8 and (nul := _NUL.search(utf8)):
            line = utf8.count(b"\n", 0, nul.start()) + 1
            raise BadFile.at(path, line, "the save is damaged: text cannot hold U+0000")
        super().__init__(path, utf8, "save", MOST_OF_THE_LAYOUT, _BULKY)
        if not isinstance(self.data, dict) or "sandtable_save" not in self.data:
            raise BadFile.at(path, 1, "this is not a saved game")
        self.faults = list(self.refusal(self.repeats(self.data)).faults)
        """All that has been found so far."""

    def note(self, problems: Iterable[Problem]) -> None:
        self.faults += self.refusal(problems).faults

    def attempt(self, reader: Callable[[], T]) -> T | None:
        """What it reads; or None, with its faults noted, so that the other parts are read too."""
        try:
            return reader()
        except BadFile as refusal:
            self.faults += refusal.faults
            return None

    def read(self, keys: Keys, kind: type[T], **instead: object) -> T:
        """The value under some keys, with any of its own keys replaced by those in `instead`."""
        given = self._under(keys)
        return self._converted(keys, given | instead if isinstance(given, dict) else given, kind)

    def entries(self, key: str, kind: type[T]) -> tuple[T, ...]:
        """The log or the events; none of them, if any cannot be read."""
        self._under((key,))
        if (whole := _if_plain(self.bulky[key], tuple[kind, ...])) is not None:  # type: ignore[valid-type]
            return whole
        if bytes(memoryview(self.bulky[key])[:1]) != b"[":
            raise self.refusal([Problem((key,), "expected a list, such as [a, b]")])
        found, before = [], len(self.faults)
        for n, raw in self.parts((key,), self.bulky[key]).items():
            closely = partial(self._entry, (key, n), raw, kind)
            found.append(_if_plain(raw, kind) or self.attempt(closely))
            if len(self.faults) > before + MOST_SHOWN:
                break
        return tuple(filter(None, found)) if all(found) else ()

    def _entry(self, keys: Keys, raw: Raw, kind: type[T]) -> T:
        try:
            given = self.decoded(bytes(raw))
        except BadFile as refusal:
            raise self.refusal(Problem(keys, each.cause) for each in refusal.faults) from refusal
        self.note(self.repeats(given, keys))
        return self._converted(keys, given, kind)

    def _converted(self, keys: Keys, given: object, kind: type[T]) -> T:
        try:
            value = msgspec.convert(given, kind)
        except (msgspec.DecodeError, UnicodeError) as fault:
            raise BadFile.of(self._faults(keys, kind) or [self._first(keys, fault)]) from fault
        odd = list(islice(_oddities(keys, given, value), MOST_SHOWN))
        if not all(each.cause.startswith("unknown key") for each in odd):
            raise self.refusal(odd)
        self.note(odd)
        return value

    def _under(self, keys: Keys) -> Any:
        value = self.data
        for key in keys:
            if isinstance(key, str) and not (isinstance(value, dict) and key in value):
                raise self.refusal([Problem(keys, f"'{key}' is missing")])
            value = value[key]
        return value

    def _faults(self, keys: Keys, kind: type) -> list[Fault]:
        """Every fault with its own line, where msgspec names only the first."""
        raw, place = self.follow(keys)[1], self.pin(Problem(keys, ""))
        if len(raw) > files.MEGABYTE // 2:
            return []
        reading = Reading()
        try:
            reading.read(nodes.parse(bytes(raw).decode(), self.source, []), kind)
        except BadFile:
            pass
        except (TypeError, ValueError):
            return []  # A type that no scenario holds, such as a date.
        return [
            Fault(self.source, place.line + line - 1, _joined(place.keys, within), cause)
            for _, line, within, cause in reading.faults
        ]

    def _first(self, keys: Keys, fault: Exception) -> Fault:
        cause, _, path = str(fault).partition(" - at `$")
        within = (int(n) if n else key for n, key in _STEP_OF_A_PATH.findall(path.split("[...")[0]))
        return self.pin(Problem((*keys, *within), cause[:200]))


def _if_plain(raw: Raw, kind: type[T]) -> T | None:
    """Its value, if the JSON has just the keys that the game would write for that.

    Each key has a colon, so one that msgspec passed over shows in their count. That is far
    quicker than looking at each.
    """
    try:
        value = msgspec.json.decode(raw, type=kind)
    except (msgspec.DecodeError, UnicodeError):
        return None
    return value if bytes(raw).count(b":") == msgspec.json.encode(value).count(b":") else None


def _joined(address: str, within: str) -> str:
    return address + "." * (within[:1] not in "[") + within


def _oddities(keys: Keys, given: object, value: object) -> Iterator[Problem]:
    """What msgspec lets by: a key that it ignored, or a value that no game could have come to."""
    if isinstance(value, Struct) and isinstance(given, dict):
        fields = dict(zip(value.__struct_encode_fields__, value.__struct_fields__, strict=True))
        for key, each in given.items():
            if key in fields:
                yield from _oddities((*keys, key), each, getattr(value, fields[key]))
            elif key != value.__struct_config__.tag_field:
                yield unknown((*keys, key), "key", key, fields)
    elif isinstance(value, dict) and isinstance(given, dict) and len(keys) > 1:
        for key, each in value.items():
            yield from _oddities((*keys, key), given.get(key), each)
    elif isinstance(value, tuple) and isinstance(given, list):
        for n, each in enumerate(value):
            yield from _oddities((*keys, n), given[n], each)
    elif isinstance(value, str):
        try:
            scalars.words(value)
        except ValueError as fault:
            yield Problem(keys, str(fault))
    elif isinstance(value, int | float):
        is_count = isinstance(value, int) and keys[0] == "state"
        most = LARGEST_COUNT if is_count else scalars.LARGEST
        if {"banked", "cup"}.isdisjoint(keys) and not abs(value) <= most:
            yield Problem(keys, f"{nodes.short(str(value))} is over the limit of {most:,.0f}")
