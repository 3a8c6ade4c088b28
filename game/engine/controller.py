"""The turn controller takes orders, throws the dice, and runs the game to its next decision."""

from collections import deque
from collections.abc import Iterable
from typing import Any, Generic

from msgspec import structs

from game.engine.decisions import CONCEDE, Order, Refused
from game.engine.dice import Cup, Dice, Throw
from game.engine.events import REASON, Event
from game.engine.record import Entry, Record, digest
from game.engine.steps import Choice, Result, Roll
from game.engine.view import G, View


class Controller(Generic[G]):
    """The only holder of the whole truth, and the only thrower of dice."""

    def __init__(self, game: G, record: Record[Any]) -> None:
        """Takes a game up where its record leaves off."""
        self._game = game
        self._forced: deque[int] = deque()
        self._undoable: list[Record[Any]] = []
        self._undoer: str | None = None
        self._heard: dict[str, tuple[int, tuple[Event, ...]]] = {}
        """How many events have been sifted for each side, and those that it was told of."""
        self._stand_at(record)

    @classmethod
    def start(cls, game: G, seed: int, forced: Iterable[int] = ()) -> "Controller[G]":
        """Begins a game and runs it to its first decision."""
        controller = cls(game, Record(game.state, Cup(seed)))
        controller.force(*forced)
        controller._play_on(game.fork(), None, None)
        return controller

    @property
    def sides(self) -> tuple[str, ...]:
        return self._game.sides

    @property
    def result(self) -> Result | None:
        result: Result | None = self.record.state.result
        return result

    @property
    def deciding(self) -> str | None:
        """The side that is being asked; None once the game is over."""
        stack = self.record.state.stack
        return stack[-1].side if stack else None

    def view(self, side: str) -> View[G]:
        if side not in self._views:
            counted, heard = self._heard.get(side, (0, ()))
            self._views[side] = View(self._game, self.record.events[counted:], side, heard)
            self._heard[side] = len(self.record.events), self._views[side].events
        return self._views[side]

    def force(self, *faces: int) -> None:
        """Makes the next dice show these faces."""
        self._forced.extend(faces)

    def order(self, side: str, order: Order) -> None:
        """Obeys an order, or raises Refused and changes nothing."""
        if side not in self.sides:
            raise Refused(f"there is no side called {side}")
        if refusal := self.view(side).refusal(order):
            raise Refused(refusal)
        before = self.record
        game = self._game.fork()
        if order.reason:
            game.emit(Event(REASON, order.reason, side=side, secret=game.has_secrets))
        if order == CONCEDE:
            game.concede(side)
        else:
            game.apply_order(game.state.stack[-1], order.because(""))
        self._play_on(game, side, order)

        learned = self.record.log[-1].faces or any(event.reveals for event in game.events)
        if learned or side != self._undoer:
            self._undoable.clear()
        if not learned:
            self._undoable.append(before)
        self._undoer = side

    def can_undo(self, side: str) -> bool:
        """Whether the last order was this side's, with nothing rolled or revealed since."""
        return bool(self._undoable) and side == self._undoer

    def undo(self, side: str) -> None:
        if not self.can_undo(side):
            raise Refused("nothing to undo since the last roll or the opponent's last order")
        self._heard.clear()
        self._stand_at(self._undoable.pop())

    def _stand_at(self, record: Record[Any]) -> None:
        self.record = record
        self._game = self._game.fork(record.state)
        self._views: dict[str, View[G]] = {}

    def _play_on(self, game: G, side: str | None, order: Order | None) -> None:
        """Runs to the next real decision, then writes all that happened into the record."""
        cup, faces = self.record.cup, list[int]()
        while step := game.run_until_asked():
            if isinstance(step, Roll):
                dice = step.dice(game)
                throw = self._throw(cup, dice)
                cup = cup.after(dice)
                faces += throw.faces
                game.apply_throw(step, throw)
            elif only_answer := _only_answer(game, step):
                game.apply_order(step, only_answer)
            else:
                break
        self._write_down(game, cup, Entry("", side, order, tuple(faces)))

    def _write_down(self, game: G, cup: Cup, entry: Entry) -> None:
        entry = structs.replace(entry, digest=digest(game.state))
        log, events = (*self.record.log, entry), self.record.events + tuple(game.events)
        self._stand_at(Record(game.state, cup, log, events))

    def _throw(self, cup: Cup, dice: Dice) -> Throw:
        return dice.showing(
            [self._forced.popleft() if self._forced else face for face in cup.shake(dice)]
        )


def _only_answer(game: G, step: Choice) -> Order | None:
    decision = View(game, (), step.side).decision
    return decision.pass_order if decision and decision.is_forced else None
