"""The legs on a table, each priced when a journey first needs it and kept for all the rest."""

import math
from itertools import pairwise

import numpy as np

from game.table.measure import Floats, Route
from game.table.paths import trail
from game.table.paths.bends import find_bends
from game.table.paths.course import Course
from game.table.paths.decks import Gait
from game.table.paths.graph import Graph, Legs
from game.table.paths.network import BATCH, stride_costs
from game.table.paths.plan import Flags, Ints, unit
from game.table.shapes import TOUCH, Spot
from game.table.table import Table

DETOUR = 1.15
"""Most journeys are less than this many times the straight line, so those are tried first."""
SQUARE = 4.0
"""The legs that leave one square of this side are priced together."""
TRIALS = (3.0, 12.0)
"""A long leg is first tried for these distances."""


class Roadmap:
    """For one gait, with no models in the way and no falls."""

    def __init__(self, table: Table, gait: Gait) -> None:
        self._course, self._drop = Course(table, gait), gait.safe_drop
        self._bends, self._rungs = find_bends(self._course, -1e3, 0, np.inf, self._drop)
        self._table, self._graph = table, Graph(len(self._bends.at), self._rungs.legs)
        self._squares = np.round(self._bends.at / SQUARE) * SQUARE
        self._unpriced = set(range(len(self._squares)))

    def finish(self) -> None:
        """Prices every leg now, so that no journey has to wait."""
        for bend in range(len(self._squares)):
            self._price(bend)

    def _price(self, bend: int) -> None:
        if bend in self._unpriced:
            middle = self._squares[bend]
            inside = np.flatnonzero(self._squares == middle)
            self._graph.add(self._roads(middle, inside))
            self._unpriced.difference_update(inside.tolist())

    def _roads(self, middle: complex, inside: Ints) -> Legs:
        """The legs from one square. Most fail close by, where there is little to test."""
        bends, gait = self._bends, self._course.gait
        a, b = bends.legs(inside, gait.height)
        for distance in TRIALS:
            near = Course(self._table, gait, (), middle, SQUARE + distance)
            hopeful = ~self._stopped(near, a, b, distance)
            a, b = a[hopeful], b[hopeful]
        return Legs(a, b, stride_costs(self._course, bends, a, bends.at[b], bends.z[b], self._drop))

    def _stopped(self, course: Course, a: Ints, b: Ints, distance: float) -> Flags:
        """Which of the legs that are longer than a distance fail within it."""
        at, z, deck = self._bends[:3]
        stopped, long = np.zeros(len(a), bool), np.flatnonzero(np.abs(at[b] - at[a]) > distance)
        for some in np.array_split(long, len(long) // BATCH + 1):
            start, length = a[some], np.full(len(some), distance)
            heading = unit(at[b[some]] - at[start])
            strides = course.stride(at[start], z[start], deck[start], heading, length, self._drop)
            for step in strides.steps:
                stopped[some[step.stride]] |= np.isnan(step.z) & (step.along < distance - TOUCH)
        return stopped

    def journey(self, start: Spot, end: Spot) -> Route | None:
        """The cheapest route, or None if there is none or no room to stand at its end."""
        here, there = complex(*start[:2]), complex(*end[:2])
        if end[2] > TOUCH and not self._course.stands(np.array([there]), np.array([end[2]]))[0]:
            return None
        deck, ahead = self._course.deck_under(here, start[2]), np.abs(self._bends.at - there)
        by_way_of = np.abs(self._bends.at - here) + ahead
        likely = abs(there - here) * DETOUR + 4 * self._course.gait.radius
        cost, chain = self._search(start, deck, end, (by_way_of <= likely).nonzero()[0], ahead)
        if cost > likely:
            cost, chain = self._search(start, deck, end, (by_way_of <= cost).nonzero()[0], ahead)
        return self._route(start, deck, end, cost, chain) if cost < math.inf else None

    def _search(
        self, start: Spot, deck: int, end: Spot, among: Ints, ahead: Floats
    ) -> tuple[float, dict[int, float]]:
        """The cost of a journey that joins and leaves the roads at any of some bends."""
        bends, ends = self._bends, np.array([complex(*start[:2]), complex(*end[:2])])
        first, last = (among[grazed] for grazed in bends.grazed(among, ends).T)
        # All at once: from the start to each first bend and to the end, and from each last bend.
        outward, inward = len(first) + 1, len(last) + 1
        at = np.concatenate([np.full(outward, ends[0]), bends.at[last]])
        z = np.concatenate([np.full(outward, start[2]), bends.z[last]])
        decks = np.concatenate([np.full(outward, deck), bends.deck[last]])
        to = np.concatenate([bends.at[first], np.full(inward, ends[1])])
        level = np.concatenate([bends.z[first], np.full(inward, end[2])])
        costs = self._course.costs(at, z, decks, to, level, self._drop).tolist()
        joins = dict(zip(first.tolist(), costs, strict=False))
        leaves = dict(zip(last.tolist(), costs[outward:], strict=True))
        return self._graph.between(joins, leaves, ahead.tolist(), costs[len(first)], self._price)

    def _route(
        self, start: Spot, deck: int, end: Spot, cost: float, chain: dict[int, float]
    ) -> Route:
        bends, bend = self._bends, list(chain)
        at, z = bends.at[bend].tolist(), bends.z[bend].tolist()
        points = [complex(*start[:2]), *at, complex(*end[:2])]
        across = sum(abs(b - a) for a, b in pairwise(points))
        if cost < across + TOUCH and all(abs(each - start[2]) <= TOUCH for each in (*z, end[2])):
            legs = [[(point.real, point.imag, start[2]) for point in points[1:]]]
        else:
            line, decks = np.array(points), np.append(deck, bends.deck[bend])
            legs = trail.walked(
                self._course, line[:-1], np.array([start[2], *z]), decks, line[1:], self._drop
            )
            for leg, (a, b) in enumerate(pairwise(bend), 1):
                legs[leg] = (
                    trail.by_ladder(bends, self._rungs, a, b, chain[b] - chain[a]) or legs[leg]
                )
        return Route(trail.joined(start, legs, end), cost)
