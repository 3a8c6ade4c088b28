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
    # As they set out, since those who bail out leave the wreck's count.
    units = game.state.units | game.setup.opening().state.units
    for event in events:
        if event.kind in _SHOTS:
            firer = event.unit
        elif event.kind in _NOBODYS:
            firer = None
        if event.kind == "wreck" and event.unit:
            yield Blow(firer, event.unit, max(game.heads(units[event.unit]), 1))
        elif event.target and event.amount:
            yield Blow(firer if event.kind == "caught" else event.unit, event.target, event.amount)
