"""A scenario as plain lists and dicts. No function here changes what it is given."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import inspect

from game.rules.common.problems import Keys
from game.scenario import outline, scalars, spelling
from game.scenario.nodes import Node
from game.scenario.typed import as_written

_LAST = ("sides", "units")
"""These long lists stay at the foot of what holds them."""


def plain(node: Node, kind: inspect.Type | None) -> Any:
    """Each value as the format reads it, so that `007` is a name here and a number there."""
    if isinstance(node.value, list):
        item = outline.bare(outline.within(kind, 0))
        return [plain(each, item) for each in node.value]
    if isinstance(node.value, dict):
        return {k: plain(v, outline.bare(outline.within(kind, k))) for k, v in node.value.items()}
    if node.is_null:
        return None
    with suppress(ValueError):
        match kind:
            case inspect.IntType() | inspect.FloatType():
                return tidy(scalars.number(node.value), places=17)
            case inspect.BoolType():
                return scalars.truth(node.value)
            case inspect.StrType() | inspect.LiteralType():
                return node.value
    return as_written(node)


def tidy(value: Any, places: int = 6) -> Any:
    """As a file would have it: lists for tuples, 3 for 3.0, and no key without a value."""
    if isinstance(value, dict):
        return {str(key): tidy(each) for key, each in value.items() if each is not None}
    if hasattr(value, "tolist"):
        return tidy(value.tolist())
    if isinstance(value, list | tuple):
        return [tidy(each) for each in value]
    if isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"{value} is not a number")
        value = round(value, places)
        return int(value) if value.is_integer() else value
    return value


def at(data: Any, keys: Keys) -> Any:
    """None if there is nothing there."""
    for key in keys:
        if isinstance(data, list) and isinstance(key, int) and -len(data) <= key < len(data):
            data = data[key]
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def put(data: Any, keys: Keys, value: Any) -> Any:
    if not keys:
        return value
    key, inner = keys[0], put(at(data, keys[:1]), keys[1:], value)
    if isinstance(key, int):
        items = list(data) if isinstance(data, list) else []
        if key == len(items):
            return [*items, inner]
        items[key] = inner
        return items
    entries = list(data.items()) if isinstance(data, dict) else []
    if entries and entries[-1][0] in _LAST and key not in data:
        return dict([*entries[:-1], (key, inner), entries[-1]])
    return dict(entries) | {key: inner}


def without(data: Any, keys: Keys) -> Any:
    holder, key = at(data, keys[:-1]), keys[-1]
    if isinstance(holder, dict) and key in holder:
        return put(data, keys[:-1], {k: v for k, v in holder.items() if k != key})
    if isinstance(holder, list) and isinstance(key, int):
        items = list(holder)
        del items[key]
        return put(data, keys[:-1], items)
    return data


def things(data: Any) -> Iterator[tuple[Keys, str]]:
    """All that has an id. The sides come last, since one may share its id with a unit."""
    sides = list(_listed(data, (), "sides"))
    for keys in ((), *(keys for keys, _ in sides)):
        for key in at(data, keys):
            if key != "sides":
                yield from _listed(data, keys, key)
    yield from sides


def _listed(data: Any, keys: Keys, key: str) -> Iterator[tuple[Keys, str]]:
    items = at(data, (*keys, key))
    for n, item in enumerate(items if isinstance(items, list) else ()):
        if isinstance(item, dict) and isinstance(item.get("id"), str):
            yield (*keys, key, n), item["id"]


def alike(meant: Any, read: Any) -> bool:
    """Whether a text says what was meant, allowing for the reader's spelling and types."""
    if meant == read:
        return True
    if isinstance(meant, dict) and isinstance(read, dict):
        return len(meant) == len(read) and all(alike(meant[k], read[k]) for k in meant if k in read)
    if isinstance(meant, list) and isinstance(read, list):
        return len(meant) == len(read) and all(map(alike, meant, read))
    if isinstance(meant, str) and isinstance(read, str):
        return spelling.gist(meant) == spelling.gist(read)
    return not isinstance(meant, dict | list) and not isinstance(read, dict | list)
