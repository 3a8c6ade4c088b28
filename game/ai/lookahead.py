"""Looking ahead: scripted plans are tried out through the real controller, and the best is kept.

A trial starts from a guess at the secrets and has dice of its own, so it can learn nothing that
the view does not hold. Work is counted in orders tried, never in seconds, so that games repeat.
"""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Generic, Protocol, TypeVar

from msgspec import structs

from game.ai.player import Player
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

    Trials with one seed share their luck: a side's third shot rolls alike in each, whatever else
    has happened. An odd seed has the opposite luck of the even one before it.
    """

    def __init__(self, guess: B, seed: int, budget: Budget) -> None:
        super().__init__(guess, Record(guess.state, Cup(seed)))
        self._seed, self._budget = seed, budget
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

    def play(self, player: Player, until: Callable[["Trial[B]"], bool]) -> bool:
        """A player gives every order, for either side. Returns False if the budget ran out."""
        while (side := self.deciding) and not until(self):
            if self._budget.left <= 0:
                return False
            self.give(player.choose(self.view(side), random.Random(self._seed)))
        return True

    def _throw(self, cup: Cup, dice: Dice) -> Throw:
        self._thrown[dice.side, dice.purpose] += 1
        pair, mirrored = divmod(self._seed, 2)
        luck = random.Random(scramble(pair, *dice[:2], self._thrown[dice.side, dice.purpose]))
        faces = [luck.randrange(len(dice.die)) for _ in range(dice.number)]
        return dice.showing([len(dice.die) - face if mirrored else face + 1 for face in faces])

    def _write_down(self, game: B, cup: Cup, entry: Entry) -> None:
        events = (*self.record.events, *game.events)
        self._stand_at(structs.replace(self.record, state=game.state, log=(entry,), events=events))


class Line(Protocol):
    """A plan to be tried."""

    @property
    def head_start(self) -> float:
        """What the script already thinks of it, so that a little luck does not sway the choice."""


L = TypeVar("L", bound=Line)


def best_line(
    lines: Sequence[L],
    guess: Callable[[random.Random], B],
    try_out: Callable[[Trial[B], L], float | None],
    luck: random.Random,
    *,
    orders: int,
    rounds: int,
) -> L:
    """The line that turns out best. The first is the script's own choice, and wins a tie.

    `try_out` plays one line in a trial, and returns its worth, or None if the budget ran out. Each
    round tries every line on one guess and one run of luck; a round cut short counts for nothing.
    After each pair of rounds the worse half is dropped.
    """
    budget, first_seed = Budget(orders), 2 * luck.getrandbits(48)
    worths: dict[int, list[float]] = {n: [] for n in range(len(lines))}

    def ranked() -> list[int]:
        return sorted(worths, key=lambda n: (-fmean(worths[n] or [0]) - lines[n].head_start, n))

    for number in range(rounds):
        if len(worths) == 1:
            break
        world, found = guess(luck), {}
        for n in worths:
            worth = try_out(Trial(world, first_seed + number, budget), lines[n])
            if worth is None:
                return lines[ranked()[0]]
            found[n] = worth
        for n, worth in found.items():
            worths[n].append(worth)
        if number % 2:
            worths = {n: worths[n] for n in sorted(ranked()[: max(len(worths) // 2, 2)])}
    return lines[ranked()[0]]
