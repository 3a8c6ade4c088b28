"""What someone who looks back at a game may see of it."""

from collections.abc import Sequence
from copy import copy
from typing import Any

from game.engine.events import Event
from game.engine.record import Record
from game.engine.view import View
from game.rules.common.battle import Battle
from game.ui.play.sitting import HUMAN

Eyes = tuple[str, ...]
"""The sides from whom secrets are kept: none shows everything, and both only what both know."""


def people(sides: Sequence[str], players: Sequence[str], record: Record[Any]) -> Eyes:
    """The sides whose players must not yet learn each other's secrets, nor the computer's."""
    if record.state.result:
        return ()
    return tuple(side for side, player in zip(sides, players, strict=True) if player == HUMAN)


def sees(eyes: Eyes, event: Event) -> bool:
    if not eyes:
        # An event with a witness only repeats part of a secret one.
        return event.witness is None
    return event.is_for(eyes[0]) if len(eyes) == 1 else not event.secret


class Onlooker(View[Battle[Any]]):
    def __init__(self, game: Battle[Any], events: Sequence[Event], eyes: Eyes) -> None:
        self.side = (eyes or game.sides)[0]
        for side in eyes:
            game = View(game, (), side).game
        self.game = game
        self.events = tuple(event for event in events if sees(eyes, event))

    def seated_as(self, side: str) -> "Onlooker":
        """The same knowledge, from the other side of the table."""
        moved = copy(self)
        moved.side = side
        return moved
