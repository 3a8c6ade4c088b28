"""A save's or a map's JSON: too large for a tree of nodes, so only its faults are given lines."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Raw

from game.rules.common.problems import Keys, Problem
from game.scenario import files
from game.scenario.errors import EMPTY, MOST_SHOWN, BadFile, Fault
from game.scenario.nodes import DEEPEST, short

MOST_MEGABYTES = 20
"""Of a file without its bulky parts."""

_TEXT = re.compile(rb'"(?:[^"\\]++|\\.)*+"')
_NO_NUMBER = re.compile(rb"(?<=[:,\[\s])(NaN|-?Infinity)(?=\s*+[,\]}])")
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}\n"))
_MEASURES = {"x", "y", "coordinates", "height", "width"}
"""Of another program's keys, those that cannot be given twice even in two spellings."""
_ADVICE = {
    rb".`": "remove the Markdown code fence",
    rb"./": "JSON has no comments",
    rb",\d": "write a decimal point, not a comma",
    rb".-?[NI]": "write a number such as 2.5, and any text in quotes",
}


class JsonFile:
    """Raises BadFile unless it is sound JSON within the limits."""

    def __init__(
        self,
        path: Path,
        utf8: bytes,
        what: str,
        most_values: int,
        bulky: tuple[str, ...],
        spell: Callable[[str], str] | None = None,
    ) -> None:
        """Given `spell`, it is another program's file: keys are respelt, and NaN is text."""
        self.source, self._what, self._spell = str(path), what, spell
        self._most_values = most_values
        self._utf8 = utf8.replace(b"\r", b"\n") if b"\n" not in utf8 else utf8
        self._opened: dict[Keys, dict[Any, Raw]] = {}
        self._repeats: dict[int, tuple[object, list[str]]] = {}
        """By its id, each object that repeats keys, kept alive so that the id stays its own."""
        if not utf8 or utf8.isspace():
            raise BadFile.at(path, 1, EMPTY)
        self.bulky = self._set_aside(bulky)
        """Parts that are left undecoded. In `data` they are None."""
        self.data: Any = self.decoded(self._without(self.bulky.values()))

    def repeats(self, decoded: object, keys: Keys = ()) -> Iterator[Problem]:
        """Of a key that is given twice, JSON would keep the last in silence."""
        is_nested = isinstance(decoded, dict | list)
        waiting: list[tuple[Keys, Any]] = [(keys, decoded)] if self._repeats and is_nested else []
        while waiting:
            keys, value = waiting.pop()
            for key in self._repeats.get(id(value), (None, []))[1]:
                yield Problem((*keys, key), "this key is repeated; give it once")
            inner = value.items() if isinstance(value, dict) else enumerate(value)
            waiting += [((*keys, key), v) for key, v in inner if v and isinstance(v, dict | list)]

    def refusal(self, problems: Iterable[Problem]) -> BadFile:
        shown = zip(range(MOST_SHOWN + 1), problems, strict=False)
        return BadFile.of(self.pin(problem) for _, problem in shown)

    def pin(self, problem: Problem) -> Fault:
        keys, raw = self.follow(problem.keys)
        return Fault(self.source, self._line_at(self._offset(raw)), address(keys), problem.cause)

    def follow(self, keys: Keys) -> tuple[Keys, Raw]:
        """As many of the keys as the file has, and the JSON that they lead to."""
        raw = msgspec.Raw(self._utf8)
        for n, key in enumerate(keys):
            if key not in (parts := self.parts(keys[:n], raw)):
                return keys[:n], raw
            raw = parts[key]
        return keys, raw

    def parts(self, keys: Keys, raw: Raw) -> dict[Any, Raw]:
        """Of the list or object that the keys lead to, by index or key."""
        if keys not in self._opened:
            self._opened[keys] = self._parts(raw)
        return self._opened[keys]

    def lines(self, places: Iterable[Keys]) -> dict[Keys, int]:
        """Of many places, in one pass over the file."""
        offsets = {keys: self._offset(self.follow(keys)[1]) for keys in places}
        lines, line, passed = {}, 1, 0
        for keys in sorted(offsets, key=offsets.__getitem__):
            line += self._utf8.count(b"\n", passed, offsets[keys])
            lines[keys], passed = line, offsets[keys]
        return lines

    def _parts(self, raw: Raw) -> dict[Any, Raw]:
        try:
            parts = msgspec.json.decode(raw, type=list[Raw] | dict[str, Raw])
        except msgspec.DecodeError:
            return {}
        return dict(enumerate(parts)) if isinstance(parts, list) else self._respelt(parts)

    def _offset(self, raw: Raw) -> int:
        """A Raw is a view into the file's own bytes, so its address tells its place."""
        part, whole = (np.frombuffer(each, np.uint8).ctypes.data for each in (raw, self._utf8))
        return int(part - whole)

    def _line_at(self, offset: int) -> int:
        return self._utf8.count(b"\n", 0, offset) + 1

    def _set_aside(self, keys: tuple[str, ...]) -> dict[str, Raw]:
        shape = msgspec.defstruct("Bulky", [(key, Raw, Raw()) for key in keys])
        try:
            try:
                found = msgspec.structs.asdict(msgspec.json.decode(self._utf8, type=shape))
            except msgspec.ValidationError:
                msgspec.json.decode(self._utf8, type=Raw)
                return {}
        except RecursionError as fault:
            self._check_depth(self._utf8[: files.MEGABYTE])
            raise self._too_deep(1) from fault
        except msgspec.DecodeError as fault:
            # A newer Python goes deeper before it gives up, and must name the same cause.
            self._check_depth(self._utf8[: files.MEGABYTE])
            if self._spell and (b"NaN" in self._utf8 or b"Infinity" in self._utf8):
                self._check_values(self._utf8)
                self._utf8, mended = _NO_NUMBER.subn(rb'"\1"', self._utf8)
                if mended:
                    return self._set_aside(keys)
            raise self._damage(str(fault)) from fault
        return {key: raw for key, raw in found.items() if len(raw)}

    def _damage(self, message: str) -> BadFile:
        byte = re.search(r" *\(byte (\d+)\)", message)
        at = int(byte[1]) if byte else 0
        if "truncated" in message or (at >= len(self._utf8) - 1 and "comma" not in message):
            cause = f"the {self._what} is truncated: it is cut short here, so fetch a whole copy"
            return BadFile.at(self.source, self._line_at(len(self._utf8.rstrip())), cause)
        if self._utf8[:100].lstrip()[:1] not in b"{[`/":
            return BadFile.at(self.source, 1, f"this is not a {self._what}, which is JSON")
        near = self._utf8[max(at - 1, 0) : at + 2].rjust(3)
        advice = [words for sign, words in _ADVICE.items() if re.match(sign, near, re.DOTALL)]
        cause = "; ".join([message[: byte.start()] if byte else message, *advice])
        return BadFile.at(self.source, self._line_at(at), f"the {self._what} is damaged: {cause}")

    def _without(self, parts: Iterable[Raw]) -> bytes:
        """The rest of the file, on the same lines."""
        kept: list[bytes | memoryview] = []
        start, whole = 0, memoryview(self._utf8)
        for raw in sorted(parts, key=self._offset):
            first = self._offset(raw)
            lines = b"\n" * self._utf8.count(b"\n", first, first + len(raw))
            kept += [whole[start:first], b"null", lines]
            start = first + len(raw)
        kept.append(whole[start:])
        if sum(map(len, kept)) > MOST_MEGABYTES * files.MEGABYTE:
            cause = f"the {self._what}'s layout is over the limit of {MOST_MEGABYTES} MB"
            raise BadFile.at(self.source, 0, cause)
        return b"".join(kept)

    def decoded(self, utf8: bytes) -> Any:
        self._check_values(utf8)
        self._check_depth(utf8)
        try:
            return json.loads(utf8.decode(), object_pairs_hook=self._object, strict=False)
        except ValueError as fault:
            line = getattr(fault, "lineno", 0)
            cause = getattr(fault, "msg", "it has an endless number")
            raise BadFile.at(self.source, line, f"the {self._what} is damaged: {cause}") from fault

    def _object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        given = dict(pairs)
        entries = self._respelt(given)
        if len(entries) < len(pairs) and len(self._repeats) <= MOST_SHOWN:
            spell = self._spell or str
            counts = Counter(spell(key) if spell(key) in _MEASURES else key for key, _ in pairs)
            if repeated := [spell(key) for key, n in counts.items() if n > 1]:
                self._repeats[id(entries)] = (entries, repeated)
        return entries

    def _respelt(self, entries: dict[str, Any]) -> dict[str, Any]:
        if not self._spell:
            return entries
        # Where two spellings meet, as a map's `color` and `colour` may, the format's own wins.
        spell = self._spell
        return {spell(key): entries.get(spell(key), value) for key, value in entries.items()}

    def _check_values(self, utf8: bytes) -> None:
        if values_in(utf8) > self._most_values:
            cause = f"the {self._what} has over {self._most_values:,} values; save a smaller part"
            raise BadFile.at(self.source, 0, cause)

    def _check_depth(self, utf8: bytes) -> None:
        marks = np.frombuffer(_TEXT.sub(b"", utf8).translate(None, _NOT_BRACKETS), np.uint8)
        places = np.flatnonzero(marks != ord("\n"))
        depths = np.where(np.isin(marks[places], list(b"[{")), 1, -1).cumsum()
        if (too_deep := np.flatnonzero(depths > DEEPEST)).size:
            raise self._too_deep(int(places[too_deep[0]] - too_deep[0]) + 1)

    def _too_deep(self, line: int) -> BadFile:
        cause = f"the {self._what} is nested too deeply; the limit is {DEEPEST} levels"
        return BadFile.at(self.source, line, cause)


def address(keys: Keys) -> str:
    steps = (f"[{key}]" if isinstance(key, int) else f".{short(key)}" for key in keys)
    return "".join(steps).removeprefix(".")


def values_in(utf8: bytes) -> int:
    """About as many as there are, told without decoding any."""
    return sum(map(utf8.count, (b",", b"[", b"{")))
