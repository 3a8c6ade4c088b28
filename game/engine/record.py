"""The record of a game: where it stands, and every order and die that brought it there."""

import hashlib
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Generic

from msgspec import NODEFAULT, Struct, structs

from game.engine.decisions import Order
from game.engine.dice import Cup
from game.engine.events import Event
from game.engine.steps import S, State, Step


class Entry(Struct, frozen=True, omit_defaults=True):
    """An order and the dice that followed it. The first entry, the set-up, has no order."""

    digest: str
    """Of the state afterwards, for a replay to compare."""
    side: str | None = None
    order: Order | None = None
    faces: tuple[int, ...] = ()


class Record(Struct, Generic[S], frozen=True):
    state: S
    cup: Cup
    log: tuple[Entry, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def decisions(self) -> int:
        return sum(entry.order is not None for entry in self.log)


def digest(state: State) -> str:
    return hashlib.blake2b(_fields(state).encode(), digest_size=6).hexdigest()


def _spelt(value: object) -> str:
    """Alike for equal values: 2 and 2.0, or a default that is given and one that is left out."""
    if isinstance(value, Struct):
        return _frozen_fields(value)
    if isinstance(value, dict):
        return "{" + ",".join([f"{key!r}:{_spelt(each)}" for key, each in value.items()]) + "}"
    if isinstance(value, tuple):
        return "(" + ",".join(map(_spelt, value)) + ")"
    return repr(value + 0.0 if isinstance(value, int | float) else value)


def _fields(thing: Struct) -> str:
    values = ((name, getattr(thing, name), default) for name, default in _defaults(type(thing)))
    given = [f"{name}={_spelt(value)}" for name, value, default in values if value != default]
    return f"{thing.__struct_config__.tag}<{','.join(given)}>"


_frozen_fields = lru_cache(maxsize=4096)(_fields)


@cache
def _defaults(kind: type[Struct]) -> list[tuple[str, object]]:
    return [
        (each.name, each.default if each.default_factory is NODEFAULT else each.default_factory())
        for each in structs.fields(kind)
    ]


def step_types(base: type[Step] = Step) -> Iterator[type[Step]]:
    """Every step that a save can name: those that give themselves a tag."""
    for step in base.__subclasses__():
        if step.__struct_config__.tag not in (step.__name__, base.__struct_config__.tag):
            yield step
        yield from step_types(step)
