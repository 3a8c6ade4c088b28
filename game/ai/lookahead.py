"""Looking ahead: a plan is tried out through the real controller.

A trial starts from a guess at the secrets and has dice of its own, so it can learn nothing that
the view does not hold. Work is counted in orders tried, never in seconds, so that games repeat.
"""

import random
from collections import Counter
from typing import Generic

from msgspec import structs

from game.engine.controller import Controller
from game.engine.decisions import Order
from game.engine.dice import Cup, Dice, Throw, scramble
from game.engine.record import Entry, Record
from game.rules.common.battle import B


class Budget:
    """The orders that one decision may still try."""

    def __init__(self, orders: int) -> None:
        self.left = orders


class Trial(Controller[B], Generic[B]):
    """An imagined game. It keeps only the events since it began, and no log.

    All trials share their luck: a side's third shot rolls alike in each, whatever else has
    happened.
    """

    def __init__(self, guess: B, budget: Budget) -> None:
        super().__init__(guess, Record(guess.state, Cup(0)))
        self._budget = budget
        self._thrown: Counter[tuple[str, str]] = Counter()

    @property
    def game(self) -> B:
        """As it now stands, with the guessed secrets."""
        return self._game

    def give(self, order: Order) -> None:
        """Obeys the side that is being asked. What the guess makes illegal is passed."""
        side = self.deciding
        assert side, "the game is over"
        view = self.view(side)
        assert view.decision
        self._budget.left -= 1
        self.order(side, view.decision.pass_order if view.refusal(order) else order)

    def _throw(self, cup: Cup, dice: Dice) -> Throw:
        self._thrown[dice.side, dice.purpose] += 1
        luck = random.Random(scramble(0, *dice[:2], self._thrown[dice.side, dice.purpose]))
        return dice.showing([luck.randrange(len(dice.die)) + 1 for _ in range(dice.number)])

    def _write_down(self, game: B, cup: Cup, entry: Entry) -> None:
        events = (*self.record.events, *game.events)
        self._stand_at(structs.replace(self.record, state=game.state, log=(entry,), events=events))
