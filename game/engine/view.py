"""One side's view of the game. All secrecy is here: the window and the computer get only this."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Generic, TypeVar

from game.engine.decisions import CONCEDE, Decision, Order, Refused
from game.engine.events import Event
from game.engine.steps import Choice, Game

G = TypeVar("G", bound=Game[Any])


class View(Generic[G]):
    def __init__(
        self, game: G, events: Sequence[Event], side: str, heard: tuple[Event, ...] = ()
    ) -> None:
        """`heard` is what the side was told before these events."""
        self.side = side
        self.game = game.fork(game.state.seen_by(side))
        """The game as this side knows it: a copy, with no way to the dice."""
        self.game.update(stack=tuple(step.seen_by(side) for step in game.state.stack))
        self.events = heard + tuple(event for event in events if event.is_for(side))

    @property
    def _choice(self) -> Choice | None:
        stack = self.game.state.stack
        step = stack[-1] if stack else None
        return step if isinstance(step, Choice) and step.side == self.side else None

    @cached_property
    def decision(self) -> Decision | None:
        """What this side is asked, if it is the one being asked."""
        return self._choice.ask(self.game) if self._choice else None

    def refusal(self, order: Order) -> str | None:
        """Why an order would be refused; None if it would be obeyed."""
        if self.game.state.result:
            return "the game is over"
        if order == CONCEDE:
            return None
        if self._choice is None or self.decision is None:
            return "it is the other side's decision"
        try:
            self.decision.option_for(order)
            self._choice.check(self.game, order)
        except Refused as refused:
            return str(refused)
        return None
