"""A game is frozen state with a stack of things still to happen: its steps.

The top step runs by itself, asks for dice, or asks a side to choose. It returns the steps that
follow, so an interruption is only a step pushed on top, and a game can be saved at any choice.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Self, TypeVar

from msgspec import Struct, structs

from game.engine.decisions import Decision, Order
from game.engine.dice import Dice, Throw
from game.engine.events import Event

Steps = Sequence["Step"]
"""What happens next, in order."""


class Step(Struct, frozen=True, omit_defaults=True, tag_field="step"):
    """Holds ids and values only. Its `tag` names it in saves, so a tag never changes."""

    def run(self, game: Any) -> Steps:
        raise NotImplementedError

    def seen_by(self, side: str) -> "Step":
        """This step without what the side may not know."""
        return self


class Roll(Step, frozen=True):
    """A step that needs dice."""

    def dice(self, game: Any) -> Dice:
        raise NotImplementedError

    def rolled(self, game: Any, throw: Throw) -> Steps:
        raise NotImplementedError


class Choice(Step, frozen=True):
    """A step that needs an order. `ask` and `check` get the side's own view, so cannot leak."""

    side: str

    def ask(self, game: Any) -> Decision:
        raise NotImplementedError

    def check(self, game: Any, order: Order) -> None:
        """Refuses an order that fits an option but not the table, such as a move too far."""

    def obey(self, game: Any, order: Order) -> Steps:
        raise NotImplementedError


class Result(Struct, frozen=True):
    winner: str | None
    """None is a draw."""
    reason: str


class State(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Defaults are left out of saves and digests, so that a new field spoils no old replay."""

    stack: tuple[Step, ...] = ()
    """The next step is the last."""
    result: Result | None = None

    def seen_by(self, side: str) -> Self:
        """This state without the units, cards and markers that the side may not know of."""
        return self


S = TypeVar("S", bound=State)


class Game(ABC, Generic[S]):
    """What a step works on: a state, and the events that have come of changing it.

    A change swaps `state` for a new one, so a fork is a free copy to try things on.
    """

    def __init__(self, state: S) -> None:
        self.state = state
        self.events: list[Event] = []

    @property
    @abstractmethod
    def sides(self) -> tuple[str, ...]: ...

    @abstractmethod
    def concede(self, side: str) -> None:
        """Ends the game against a side."""

    @property
    def has_secrets(self) -> bool:
        """Whether either side knows something that the other does not. Both can tell."""
        return False

    def fork(self, state: S | None = None) -> Self:
        other = object.__new__(type(self))  # As copy.copy does, in a quarter of the time.
        other.__dict__ = self.__dict__.copy()
        other.state = self.state if state is None else state
        other.events = []
        return other

    def update(self, **changes: object) -> None:
        self.state = structs.replace(self.state, **changes)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def push(self, steps: Steps) -> None:
        if self.state.result is None:
            self.update(stack=(*self.state.stack, *reversed(steps)))

    def pop(self) -> None:
        self.update(stack=self.state.stack[:-1])

    def end(self, result: Result) -> None:
        self.update(result=result, stack=())

    def run_until_asked(self) -> Roll | Choice | None:
        """Runs steps until one needs dice or an order. That one stays on the stack."""
        while self.state.stack:
            step = self.state.stack[-1]
            if isinstance(step, Roll | Choice):
                return step
            self.pop()
            self.push(step.run(self))
        return None

    def apply_throw(self, step: Roll, throw: Throw) -> None:
        self.pop()
        self.push(step.rolled(self, throw))

    def apply_order(self, step: Choice, order: Order) -> None:
        self.pop()
        self.push(step.obey(self, order))
