"""Replay: the same orders and the same dice must make the same game."""

from collections.abc import Iterator
from typing import Any

from msgspec import structs

from game.engine.controller import Controller
from game.engine.decisions import Refused
from game.engine.record import Record
from game.engine.view import G


class Diverged(Exception):
    """The replay and the record part ways. The message says where."""


def replay(opening: G, record: Record[Any]) -> Iterator[Controller[G]]:
    """Plays a record's log again from the opening, yielding after the set-up and each order."""
    controller: Controller[G] | None = None
    for number, entry in enumerate(record.log):
        where = f"decision {number}" if number else "the set-up"
        try:
            if controller is None:
                controller = Controller.start(opening, record.cup.seed, entry.faces)
            elif entry.side is None or entry.order is None:
                raise Diverged(f"{where} has no order")
            else:
                controller.force(*entry.faces)
                controller.order(entry.side, entry.order)
        except (Refused, ValueError) as fault:
            raise Diverged(f"{where} cannot be played again: {fault}") from fault
        if controller.record.log[-1] != entry:
            raise Diverged(f"{where} turns out differently")
        yield controller
    if controller is None or _facts(controller.record) != _facts(record):
        raise Diverged("the saved game is not where its log leads")


def _facts(record: Record[Any]) -> Record[Any]:
    """A record without its events' wording, which a later release may improve."""
    events = tuple(structs.replace(event, text="", detail="") for event in record.events)
    return structs.replace(record, events=events)


def difference(opening: G, record: Record[Any]) -> str | None:
    """Where a replay first differs from the record; None if it never does."""
    try:
        for _ in replay(opening, record):
            pass
    except Diverged as diverged:
        return str(diverged)
    return None
