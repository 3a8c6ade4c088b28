"""The cheapest way from a model to every bend near it, and from there to any spot."""

from itertools import pairwise

import numpy as np

from game.table.measure import Floats, Route
from game.table.paths import trail
from game.table.paths.bends import BULGE, Bends, Rungs, find_bends
from game.table.paths.course import Course
from game.table.paths.graph import Graph, Legs
from game.table.paths.plan import Ints, Points, changes, cheapest, unit
from game.table.shapes import TOUCH, Spot

START = 0
SLIVER = 0.2
"""Half the longest side of a polygon round a post, at most."""
BATCH = 4000
"""Strides tried at once: enough to hide numpy's overhead, few enough to stay in the cache."""
LONG = 8.0
"""A longer stride counts for more of a batch, since it passes more blocks."""


def stride_costs(
    course: Course, bends: Bends, bend: Ints, to: Points, z: Floats, drop: float
) -> Floats:
    """The cost of a straight stride from each bend to each spot; infinite if it fails."""
    costs = np.empty(len(bend))
    work = np.maximum(np.abs(to - bends.at[bend]) / LONG, 1).cumsum()
    for first, last in pairwise([*changes(work // BATCH).nonzero()[0], len(bend)]):
        batch = slice(first, last)
        a = bend[batch]
        costs[batch] = course.costs(
            bends.at[a], bends.z[a], bends.deck[a], to[batch], z[batch], drop
        )
    return costs


class Network:
    """Every route from `start` that costs at most `limit` and drops at most `drop` at a time."""

    def __init__(self, course: Course, start: Spot, limit: float, drop: float) -> None:
        self.course, self.start, self.limit, self.drop = course, start, limit + TOUCH, drop
        at = complex(start[0], start[1])
        bends, rungs = find_bends(course, at, start[2], self.limit, drop)
        first = (at, start[2], course.deck_under(at, start[2]), 0j, 0.0, 0.0, False)
        self.bends = Bends(*map(np.append, first, bends))
        self._rungs = Rungs(rungs.leaves + 1, rungs.reaches + 1, rungs.shaft, rungs.cost)
        climbed = np.maximum(self.bends.z - start[2], self.bends.toll)
        self._least = np.abs(self.bends.at - at) + climbed
        legs = self._legs()

        def price(some: Ints) -> Floats:
            a, b = legs.leaves[some], legs.reaches[some]
            return stride_costs(course, self.bends, a, self.bends.at[b], self.bends.z[b], drop)

        graph = Graph(len(self._least), self._rungs.legs)
        self.cost, self.before = graph.explore(START, self.limit, legs, price)
        self.sources, self.turn = self._onward()

    def _legs(self) -> Legs:
        """Each leg that grazes at both ends and may be within the limit, at its least cost."""
        bends = self.bends
        a, b = bends.legs(np.arange(len(bends.at)), self.course.gait.height)
        least = np.abs(bends.at[b] - bends.at[a]) + np.maximum(bends.z[b] - bends.z[a], 0)
        hopeful = (self._least[a] + least <= self.limit) & (b != START)
        return Legs(a[hopeful], b[hopeful], least[hopeful])

    def _onward(self) -> tuple[Ints, Floats]:
        """The bends that routes go on from, and the sense in which they turn there."""
        bends = self.bends
        reached = np.flatnonzero(np.isfinite(self.cost) & (self.cost >= self._least - TOUCH))
        outward = bends.outward[reached]
        heading = ((bends.at[reached] - bends.at[self.before[reached]]) * outward.conj()).imag
        either = reached[(np.abs(heading) < 4 * BULGE) & (outward != 0)]
        sense = np.where(heading > -4 * BULGE, 1.0, -1.0)
        return np.append(reached, either), np.append(sense, -np.ones(len(either)))

    def arrive(self, to: Points, z: Floats, within: float) -> tuple[Floats, Ints]:
        """The cost of getting to each spot, infinite beyond `within`, and the last bend."""
        costs, last = np.full(len(to), np.inf), np.full(len(to), START)
        batch = max(1, 100 * BATCH // len(self.sources))
        for first in range(0, len(to), batch):
            some = slice(first, first + batch)
            self._arrive(to[some], z[some], within + TOUCH, costs[some], last[some])
        return costs, last

    def _arrive(self, to: Points, z: Floats, within: float, costs: Floats, last: Ints) -> None:
        bends = self.bends
        source, spot = np.divmod(np.flatnonzero(bends.grazed(self.sources, to, self.turn)), len(to))
        bend = self.sources[source]
        arrow, overshoot = to[spot] - bends.at[bend], self._overshoot(bend, to[spot])
        least = self.cost[bend] - np.abs(overshoot) + np.abs(arrow + overshoot)
        spent = least - np.abs(arrow)
        least += np.maximum(z[spot] - bends.z[bend] - TOUCH, 0)
        hopeful = np.flatnonzero(least <= within)
        # Among many, the likeliest stride to each spot goes first, and spares most of the rest.
        tries = hopeful if len(hopeful) < 500 else hopeful[cheapest(spot[hopeful], least[hopeful])]
        while len(tries):
            a, b = bend[tries], spot[tries]
            total = spent[tries] + stride_costs(self.course, bends, a, to[b], z[b], self.drop)
            best = cheapest(b, total)
            best = best[(total[best] <= within) & (total[best] < costs[b[best]])]
            costs[b[best]], last[b[best]] = total[best], a[best]
            least[tries] = np.inf
            tries = hopeful[least[hopeful] < costs[spot[hopeful]] - 1e-9]

    def _overshoot(self, bend: Ints, to: Points) -> Points:
        """How far a route to each bend has already passed a spot that lies inside its bulge."""
        bends, passed = self.bends, np.zeros(len(bend), complex)
        close = np.flatnonzero((np.abs(to - bends.at[bend]) < SLIVER) & (bend != START))
        if len(close):
            bend, before = bend[close], self.before[bend[close]]
            leg = bends.at[bend] - bends.at[before]
            level = bends.z[bend] == bends.z[before]
            level &= self.cost[bend] - self.cost[before] < np.abs(leg) + TOUCH
            back = (bends.at[bend] - to[close]) / unit(leg)
            beside = level & (np.abs(back.imag) < 1.1 * BULGE) & (back.real < np.abs(leg))
            passed[close] = unit(leg) * np.maximum(back.real, 0) * beside
        return passed

    def route(self, last: int, cost: float, to: complex, end: Spot) -> Route:
        """The route that `arrive` found to a point, called `end`, by way of bend `last`."""
        bends, chain = self.bends, [last]
        while chain[-1] != START:
            chain.append(int(self.before[chain[-1]]))
        bend = np.array(chain[::-1])
        ends = np.append(bends.at[bend[1:]], to)
        across = np.abs(ends - bends.at[bend]).sum()
        level = cost < across + TOUCH and np.abs(bends.z[bend] - end[2]).max() <= TOUCH
        legs = (
            [[(at.real, at.imag, self.start[2])] for at in ends.tolist()]
            if level
            else trail.walked(
                self.course, bends.at[bend], bends.z[bend], bends.deck[bend], ends, self.drop
            )
        )
        falls: list[float] = []
        overshoot = complex(self._overshoot(bend[-1:], ends[-1:])[0])
        if overshoot:
            turn = complex(bends.at[last]) - overshoot
            legs[-2][-1] = (turn.real, turn.imag, legs[-2][-1][2])
        for leg, (a, b) in enumerate(pairwise([*bend, last])):
            if climb := trail.by_ladder(bends, self._rungs, a, b, self.cost[b] - self.cost[a]):
                legs[leg] = climb
            else:
                drops = (round(p[2] - q[2], 6) for p, q in pairwise(legs[leg]))
                falls += [drop for drop in drops if drop > self.course.gait.safe_drop + TOUCH]
        arrow = complex(end[0], end[1]) - bends.at[last]
        length = self.cost[last] - abs(overshoot) + abs(arrow + overshoot)
        length += sum(max(q[2] - p[2], 0) for p, q in pairwise(legs[-1]))
        return Route(trail.joined(self.start, legs, end), float(length), tuple(falls))
