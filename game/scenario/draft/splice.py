"""Brings a file's text into line with its changed data, and touches nothing else in it."""

import json
import re
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from typing import Any, NamedTuple

from game.scenario.draft import marks, writing
from game.scenario.draft.marks import Entry, Span

_LINE_END = re.compile(r"\r\n|\r|\n")
_COMMA_OR_COMMENT = re.compile(r"(#.*)|,")
_GONE: Any = object()


class _Fate(NamedTuple):
    """What becomes of an entry, and the keys and values that are new after it."""

    entry: Entry
    old: Any
    new: Any
    followers: list[tuple[str | None, Any]]


def spliced(text: str, old: Any, new: Any, spell: Callable[[str], str]) -> str:
    """`old` is what the text says now. `spell` turns a key as typed into the data's own."""
    plain = _LINE_END.sub("\n", text)
    splicer = _Splicer(plain + "\n", spell)
    splicer.collection(marks.spans(plain), old, new, None)
    ends = _LINE_END.findall(text)
    usual = max(sorted(set(ends)), key=ends.count, default="\n")
    # Each line that stays keeps its own ending, even in a file that mixes them.
    endings = iter([*ends, usual])
    parts, reached = [], 0
    for start, end, words in [*sorted(splicer.cuts, key=lambda cut: cut[:2]), (None, None, "")]:
        parts.append(re.sub("\n", lambda _: next(endings), splicer.text[reached:start]))
        parts.append(words.replace("\n", usual))
        if end is not None:
            for _ in range(splicer.text.count("\n", start, end)):
                next(endings)
            reached = end
    return re.sub(r"(\r\n|\r|\n)\Z", "", "".join(parts))


class _Splicer:
    """Goes through the file in order, since an alias depends on what became of its anchor."""

    def __init__(self, text: str, spell: Callable[[str], str]) -> None:
        self.text, self.spell = text, spell
        self.inline = writing.as_json if _is_json(text) else writing.inline
        self.cuts: list[tuple[int, int, str]] = []
        self.spoilt: set[str] = set()
        """Anchors that no longer stand for what they did."""

    def collection(self, span: Span, old: Any, new: Any, holder: Entry | None) -> None:
        leaders: list[Any] = []
        if isinstance(new, dict):
            fates = self._keys(span, old, new)
        else:
            leaders, fates = _items(span, old, new)
        if span.flow:
            self._flow(span, leaders, fates)
        else:
            self._block(span, leaders, fates)
            if holder and not new:
                self._insert(marks.after_anchor(self.text, holder), f" {self.inline(new)}")

    def _value(self, parent: Span, entry: Entry, old: Any, new: Any) -> None:
        span, same = entry.value, _same(old, new)
        if same and not self._names_spoilt(span):
            self.spoilt -= _anchors(span)
        elif self._can_patch(span, new):
            self.collection(span, old, new, entry)
            if span.anchor:
                (self.spoilt.discard if same else self.spoilt.add)(span.anchor)
        else:
            self.spoilt |= _anchors(span)
            self._replace(parent, entry, new)

    def _can_patch(self, span: Span, new: Any) -> bool:
        kind = "mapping" if isinstance(new, dict) else "list" if isinstance(new, list) else None
        if span.kind != kind or not span.entries:
            return False
        # `[a: 1]` holds a mapping that has no braces.
        return not span.flow or (bool(new) and span.end > span.entries[-1].end)

    def _names_spoilt(self, span: Span) -> bool:
        return bool(self.spoilt) and any(
            each.kind == "alias" and each.anchor in self.spoilt for each in span.walk()
        )

    def _replace(self, parent: Span, entry: Entry, new: Any) -> None:
        span, indent = entry.value, self._column(entry.start)
        if parent.flow:
            colon = "" if self.text[entry.lead - 1] == ":" else ":"
            words = self.inline(new) if span.start < span.end else f"{colon} {self.inline(new)}"
        elif parent.kind == "list":
            words = writing.after_dash(new, indent)
        else:
            words = writing.after_colon(new, indent, self._can_fold(entry.end, indent))
        gap = self.text[entry.lead : span.start]
        if parent.flow:
            self.cuts.append((span.start, span.end, words))
        elif "#" in gap:
            self.cuts.append((span.start, span.end, " " * (gap[-1] != " ") + self.inline(new)))
        else:
            self.cuts.append((entry.lead, span.end, words))

    def _can_fold(self, end: int, indent: int) -> bool:
        """Folded text would swallow spaces or a comment that came after it."""
        return not re.compile(rf"[^\n]|\s*\n {{{indent + 1},}}[#\n]").match(self.text, end)

    def _keys(self, span: Span, old: dict[str, Any], new: dict[str, Any]) -> list[_Fate]:
        fates: list[_Fate] = []
        own: dict[str, _Fate] = {}
        merges = False
        for entry in span.entries:
            key = self.spell(entry.key)
            if key == "<<":
                merges = old.keys() <= new.keys() and not self._names_spoilt(entry.value)
                fates.append(_Fate(entry, None, None if merges else _GONE, []))
            elif key in own:
                fates.append(_Fate(entry, None, None if key in new else _GONE, []))
            else:
                own[key] = _Fate(entry, old.get(key), new.get(key, _GONE), [])
                fates.append(own[key])
        last = fates[0]
        for key, value in new.items():
            if key in own:
                last = own[key]
            elif not (merges and key in old and _same(old[key], value)):
                last.followers.append((key, value))
        return fates

    def _block(self, span: Span, leaders: list[Any], fates: list[_Fate]) -> None:
        first = span.entries[0].start
        indent = self._column(first)
        for item in leaders:
            self._insert(first, f"{self._item(item, fates, indent)}\n{' ' * indent}")
        for entry, old, new, followers in fates:
            below = self.text.index("\n", entry.end) + 1
            margin = entry.start - self._column(entry.start)
            if new is not _GONE:
                self._value(span, entry, old, new)
            else:
                self.spoilt |= _anchors(entry.value)
                shares_line = self.text[margin : entry.start].strip()
                self.cuts.append(
                    (entry.start, below - 1, "") if shares_line else (margin, below, "")
                )
            for key, value in followers:
                if key is None:
                    words = self._item(value, fates, indent)
                else:
                    fold = self._can_fold(below - 1, indent)
                    words = f"{writing.inline(key)}:{writing.after_colon(value, indent, fold)}"
                self._insert(below, f"{' ' * indent}{words}\n")

    def _item(self, item: Any, fates: list[_Fate], indent: int) -> str:
        """One that has only moved within its list takes its lines along, comments and all."""
        for entry, old, new, _ in fates:
            if new is _GONE and old == item and not any(s.anchor for s in entry.value.walk()):
                return self.text[entry.start : self.text.index("\n", entry.end)]
        return f"-{writing.after_dash(item, indent)}"

    def _flow(self, span: Span, leaders: list[Any], fates: list[_Fate]) -> None:
        last = span.entries[-1].start
        margin = self.text[last - self._column(last) : last]
        comma = ", " if margin.strip() else f",\n{margin}"
        for item in leaders:
            self._insert(span.entries[0].start, self.inline(item) + comma)
        begun = False
        for n, (entry, old, new, followers) in enumerate(fates):
            added = [
                self.inline(value) if key is None else f"{self.inline(key)}: {self.inline(value)}"
                for key, value in followers
            ]
            stays = new is not _GONE
            if n and not (begun and (stays or added)):
                self._drop_comma(fates[n - 1].entry.end, entry.start)
            if stays:
                self._value(span, entry, old, new)
                self._insert(entry.end, "".join(comma + each for each in added))
            else:
                self.spoilt |= _anchors(entry.value)
                self.cuts.append((entry.start, entry.end, comma.join(added)))
            begun = begun or stays or bool(added)

    def _drop_comma(self, start: int, end: int) -> None:
        gap = self.text[start:end]
        left = _COMMA_OR_COMMENT.sub(lambda found: found[1] or " ", gap) if "#" in gap else ""
        self.cuts.append((start, end, left))

    def _insert(self, at: int, words: str) -> None:
        self.cuts.append((at, at, words))

    def _column(self, at: int) -> int:
        return at - self.text.rfind("\n", 0, at) - 1


def _items(span: Span, old: list[Any], new: list[Any]) -> tuple[list[Any], list[_Fate]]:
    """The items that are new at the head of a list, and what becomes of those that were in it."""
    leaders: list[Any] = []
    fates: list[_Fate] = []
    for before, after in _stretches(old, new):
        for n, was in enumerate(before):
            fates.append(
                _Fate(span.entries[len(fates)], was, [*after, _GONE][min(n, len(after))], [])
            )
        if fates:
            fates[-1].followers.extend((None, item) for item in after[len(before) :])
        else:
            leaders += after
    return leaders, fates


def _stretches(old: list[Any], new: list[Any]) -> Iterator[tuple[list[Any], list[Any]]]:
    """Runs of the two lists that answer to each other. A thing is known by its id."""
    if len(old) == len(new) and not isinstance(old[0], dict):
        yield old, new
        return
    was, now = (
        [repr(item.get("id", item) if isinstance(item, dict) else item) for item in items]
        for items in (old, new)
    )
    for _, a, b, c, d in SequenceMatcher(None, was, now, autojunk=False).get_opcodes():
        yield old[a:b], new[c:d]


def _same(old: Any, new: Any) -> bool:
    return old is new or (old == new and isinstance(old, bool) == isinstance(new, bool))


def _anchors(span: Span) -> set[str]:
    return {each.anchor for each in span.walk() if each.anchor and each.kind != "alias"}


def _is_json(text: str) -> bool:
    try:
        json.loads(text)
    except ValueError:
        return False
    return True
