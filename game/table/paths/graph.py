"""Searches over the legs between bends."""

import heapq
import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from game.table.measure import Floats
from game.table.paths.plan import Ints

SAVING = 1e-9
"""A way must be cheaper by this much to count as cheaper."""
WAVE = 1200
"""Legs priced at once: enough to hide numpy's overhead."""
FRONT = 4.0
"""How deep a flood's front is. A deeper one takes fewer steps, but must go back over more."""


class Legs(NamedTuple):
    """Moves from one bend to another."""

    leaves: Ints
    reaches: Ints
    cost: Floats


class Net:
    """Legs in arrays, for searching a whole table: a tenth of the memory that a `Graph` takes."""

    def __init__(self, count: int, *parts: Legs) -> None:
        leaves, reaches, cost = map(np.concatenate, zip(*parts, strict=True))
        open_ = np.flatnonzero(np.isfinite(cost))
        order = open_[leaves[open_].argsort(kind="stable")]
        self._reaches, self._cost = reaches[order].astype(np.int32), cost[order]
        self._many = np.bincount(leaves[open_], minlength=count)
        self._ends = self._many.cumsum()

    def flood(self, starts: Ints, prices: Floats) -> Floats:
        """The cost of each bend from the nearest start, spreading a whole front at a time."""
        costs = np.full(len(self._many), np.inf)
        np.minimum.at(costs, starts, prices)
        waiting = costs < np.inf
        while len(front := waiting.nonzero()[0]):
            so_far = costs[front]
            front = front[so_far < so_far.min() + FRONT]
            waiting[front] = False
            many = self._many[front]
            ends = many.cumsum()
            leg = (self._ends[front] - ends).repeat(many) + np.arange(ends[-1])
            onward, total = self._reaches[leg], costs[front].repeat(many) + self._cost[leg]
            cheaper = (total < costs[onward] - SAVING).nonzero()[0]
            np.minimum.at(costs, onward := onward[cheaper], total[cheaper])
            waiting[onward] = True
        return costs


class Graph:
    """Legs in lists, for searches that go a bend at a time and stop early."""

    def __init__(self, count: int, *parts: Legs) -> None:
        self._legs: list[list[tuple[int, float]]] = [[] for _ in range(count)]
        for legs in parts:
            self.add(legs)

    def add(self, legs: Legs) -> None:
        open_ = np.isfinite(legs.cost)
        for leaves, reaches, cost in zip(*(part[open_].tolist() for part in legs), strict=True):
            self._legs[leaves].append((reaches, cost))

    def between(
        self,
        joins: dict[int, float],
        leaves: dict[int, float],
        ahead: list[float],
        direct: float,
        leaving: Callable[[int], None],
    ) -> tuple[float, dict[int, float]]:
        """The cheapest journey by A*, and its bends in order, each with the cost of getting there.

        It pays to join and to leave at a bend, or goes `direct`. At least `ahead` is left at each.
        `leaving` hears of a bend before its legs are followed, in time to add them.
        """
        costs, before = dict(joins), dict[int, int]()
        queue = sorted(
            [(cost + ahead[bend], cost, bend) for bend, cost in joins.items() if cost < direct]
        )
        best, last = direct, None
        while queue and queue[0][0] < best:
            _, cost, bend = heapq.heappop(queue)
            if cost > costs[bend]:
                continue
            if cost + leaves.get(bend, math.inf) < best:
                best, last = cost + leaves[bend], bend
            leaving(bend)
            for onward, price in self._legs[bend]:
                total = cost + price
                if total < costs.get(onward, math.inf) - SAVING:
                    costs[onward], before[onward] = total, bend
                    heapq.heappush(queue, (total + ahead[onward], total, onward))
        chain = []
        while last is not None:
            chain.append(last)
            last = before.get(last)
        return best, {bend: costs[bend] for bend in reversed(chain)}

    def explore(
        self, start: int, limit: float, hoped: Legs, price: Callable[[Ints], Floats]
    ) -> tuple[Floats, Ints]:
        """The cost of each bend, infinite beyond the limit, and the bend before it.

        `hoped` holds more legs, at the least that they could cost. Finding the true `price` is
        the slow part, so after a first wave it is asked only of legs that could still be of use.
        """
        costs, before = [math.inf] * len(self._legs), [-1] * len(self._legs)
        costs[start] = 0.0
        leaves, reaches, least = hoped
        untried = np.ones(len(least), bool)
        # The shortest legs go first, so that one wave carries a route right round a corner.
        wave = _lowest(np.where(leaves == start, 0, least), max(WAVE, 3 * len(costs)))
        changed = [start]
        while True:
            self.add(Legs(leaves[wave], reaches[wave], price(wave)))
            self._spread(costs, before, changed, limit)
            untried[wave] = False
            known = np.array(costs)
            total = known[leaves] + least
            useful = np.flatnonzero(untried & (total < known[reaches] - SAVING) & (total <= limit))
            if not len(useful):
                return known, np.array(before)
            wave = useful[_lowest(total[useful], WAVE)]
            changed = np.unique(leaves[wave]).tolist()

    def _spread(
        self, costs: list[float], before: list[int], changed: Iterable[int], limit: float
    ) -> None:
        queue = sorted((costs[bend], bend) for bend in changed)
        while queue:
            cost, bend = heapq.heappop(queue)
            if cost > costs[bend]:
                continue
            for onward, price in self._legs[bend]:
                total = cost + price
                if total < costs[onward] - SAVING and total <= limit:
                    costs[onward], before[onward] = total, bend
                    heapq.heappush(queue, (total, onward))


def _lowest(values: Floats, count: int) -> Ints:
    """Where the lowest values are, and all the rest if those are few."""
    if len(values) <= 1.5 * count:
        return np.arange(len(values))
    return np.sort(values.argsort(kind="stable")[:count])
