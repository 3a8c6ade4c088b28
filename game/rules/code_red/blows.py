"""Whom each casualty is credited to. The log names no firer for a blast or a wreck."""

from collections.abc import Iterable, Iterator

from game.engine.events import Event
from game.rules.code_red.firefight import Firefight
from game.rules.common.display import Blow

_SHOTS = ("hit", "miss")
_NOBODYS = ("strike", "air_strike", "ied")


def credited(game: Firefight, events: Iterable[Event]) -> Iterator[Blow]:
    """A vehicle that is knocked out counts as its crew."""
    firer: str | None = None
    for event in events:
        if event.kind in _SHOTS:
            firer = event.unit
        elif event.kind in _NOBODYS:
            firer = None
        if event.kind == "wreck" and event.unit:
            yield Blow(firer, event.unit, game.heads(game.unit(event.unit)))
        elif event.target and event.amount:
            yield Blow(firer if event.kind == "caught" else event.unit, event.target, event.amount)
