"""Where each value lies in a file's text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import yaml

from game.scenario import syntax

_TO_DASH = re.compile(r"(?:\s|#.*|[&!]\S*)*")
_TO_COLON = re.compile(r"(?:\s*:)?")
_ANCHOR_AND_TAG = re.compile(r"[&!]\S*(?:\s+[&!]\S*)?")


@dataclass(slots=True)
class Span:
    kind: Literal["single", "alias", "list", "mapping"]
    start: int
    end: int
    anchor: str | None
    """That it bears; or, of an alias, that it names."""
    flow: bool = False
    """It is written between brackets."""
    entries: "list[Entry]" = field(default_factory=list)

    def walk(self) -> "Iterator[Span]":
        yield self
        for entry in self.entries:
            yield from entry.value.walk()


class Entry(NamedTuple):
    key: str
    """As it was typed. An item of a list has none."""
    start: int
    lead: int
    """Just after its colon or its dash."""
    value: Span

    @property
    def end(self) -> int:
        return self.value.end


def spans(text: str) -> Span:
    """Of a text that nodes.parse accepts, and whose lines end in a bare line feed."""
    text = syntax.masked(text)
    events = syntax.events(text)
    first = next(event for event in events if isinstance(event, yaml.MappingStartEvent))
    return _span(first, events, text)


def after_anchor(text: str, entry: Entry) -> int:
    """Where a value would go that took the place of the lines beneath an entry."""
    span = entry.value
    bears = span.start < span.entries[0].start and _ANCHOR_AND_TAG.match(text, span.start)
    return bears.end() if bears else entry.lead


def _span(event: Any, events: Iterator[Any], text: str) -> Span:
    start, end = event.start_mark.index, event.end_mark.index
    if isinstance(event, yaml.AliasEvent):
        return Span("alias", start, end, event.anchor)
    if isinstance(event, yaml.ScalarEvent):
        if event.style in ("|", ">"):
            end = start + len(text[start:end].rstrip())
        return Span("single", start, end, event.anchor)
    is_list = isinstance(event, yaml.SequenceStartEvent)
    span = Span("list" if is_list else "mapping", start, end, event.anchor, bool(event.flow_style))
    reached = start
    for event in events:
        if type(event) in (yaml.SequenceEndEvent, yaml.MappingEndEvent):
            break
        key, child = "", _span(event, events, text)
        begins = lead = child.start
        if not is_list:
            key, lead = getattr(event, "value", ""), _past(_TO_COLON, text, child.end)
            child = _span(next(events), events, text)
        elif not span.flow:
            begins = _past(_TO_DASH, text, reached)
            lead = begins + 1
        if child.start == child.end:
            child.start = child.end = lead
        span.entries.append(Entry(key, begins, lead, child))
        reached = child.end
    bracketed = span.flow and event.end_mark.index > event.start_mark.index
    span.end = event.end_mark.index if bracketed else reached
    return span


def _past(pattern: re.Pattern[str], text: str, start: int) -> int:
    found = pattern.match(text, start)
    return found.end() if found else start
