"""The record of a game: where it stands, and every order and die that brought it there."""

import hashlib
from collections.abc import Iterator
from typing import Generic

import msgspec
from msgspec import Struct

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
    return hashlib.blake2b(msgspec.json.encode(state), digest_size=6).hexdigest()


def step_types(base: type[Step] = Step) -> Iterator[type[Step]]:
    """Every step that a save can name: those that give themselves a tag."""
    for step in base.__subclasses__():
        if step.__struct_config__.tag not in (step.__name__, base.__struct_config__.tag):
            yield step
        yield from step_types(step)
