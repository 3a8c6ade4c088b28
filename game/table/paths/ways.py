"""How far it is to walk to a goal from anywhere on the table, roughly: the AI's sense of way."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.table.measure import Floats
from game.table.paths.bends import find_bends
from game.table.paths.course import Course
from game.table.paths.decks import GROUND, Gait
from game.table.paths.graph import Legs, Net
from game.table.paths.network import stride_costs
from game.table.paths.plan import Flags, Ints, Points, cheapest, count_off, plan, unit
from game.table.paths.room import grid
from game.table.shapes import TOUCH, Spot
from game.table.table import Table

SPACING = 1.5
NEIGHBOURS = SPACING * 1.45
"""Bends this close are joined, which takes in the diagonals of the grid."""
LOOK = 4.0
"""Corners this close are joined, since the gap between them may hold no point of the grid."""
NEAR_ENOUGH = 0.1
"""A goal with no room is reached by getting this nearly as close to it as a base can."""
SOME = 200
"""Points looked up at once. Each meets all that lie north and south of it, which takes memory."""


class Ways:
    """A coarse net over the whole table: a grid, with the corners and waypoints among it."""

    def __init__(self, table: Table, gait: Gait) -> None:
        self.course = course = Course(table, gait)
        points = np.unique(table.prepared(grid, SPACING)[0])
        square = 0.42 * gait.radius  # One bend to a right angle.
        bends, rungs = find_bends(
            course, -1e3, 0, np.inf, gait.safe_drop, bulge=square, extra=points
        )
        self.bends, self.scatter = bends, _Scatter(bends.at)
        a, b = self._joins()
        cost = stride_costs(course, bends, a, bends.at[b], bends.z[b], gait.safe_drop)
        # Reversed, since the search runs outward from the goals.
        ladders = Legs(rungs.reaches, rungs.leaves, rungs.cost)
        self.net = Net(len(bends.at), Legs(b, a, cost), ladders)

    def around(self, at: complex, z: float) -> Ints:
        """The nearest bends to a point on its level, or on any if that has none."""
        level = np.abs(self.bends.z - z) <= TOUCH
        pool = np.flatnonzero(level | ~level.any())
        away = np.abs(self.bends.at[pool] - at)
        return pool.compress(away <= away.min() + LOOK)

    def _joins(self) -> tuple[Ints, Ints]:
        """Neighbours, corners across a gap, and corners at either end of a wall."""
        bends, gait = self.bends, self.course.gait
        a, b = self.scatter.within(bends.at, NEIGHBOURS)
        posts = np.flatnonzero(bends.outward != 0)
        c, d = bends.grazing_pairs(posts, posts)
        arrow = bends.at[d] - bends.at[c]
        local = arrow * bends.outward[c].conj()
        along_wall = np.abs(np.abs(local.real) - np.abs(local.imag) * bends.spread[c]) < TOUCH
        far = (np.abs(arrow) > NEIGHBOURS) & (along_wall | (np.abs(arrow) < LOOK))
        a, b = np.append(a, c[far]), np.append(b, d[far])
        rise = bends.z[b] - bends.z[a]
        hopeful = (
            (a != b) & (rise <= 2 * gait.climb + TOUCH) & (-rise <= 2 * gait.safe_drop + TOUCH)
        )
        return a[hopeful], b[hopeful]


class _Ends(NamedTuple):
    """As near to each goal as a base can get."""

    at: Points
    z: Floats
    short: Floats


class Way:
    """The walk to the nearest of some goals."""

    def __init__(self, ways: Ways, goals: Sequence[Spot]) -> None:
        self._ways, self._course = ways, ways.course
        spots = np.array(goals if len(ways.bends.at) else (), float).reshape(-1, 3)
        starts, prices, self._ends = self._approaches(plan(spots), spots[:, 2])
        self._left = np.append(ways.net.flood(starts, prices), self._ends.short)

    def _approaches(self, at: Points, level: Floats) -> tuple[Ints, Floats, _Ends]:
        """The bends that lead straight to the goals, and their costs; and where those end."""
        bends, drop = self._ways.bends, self._course.gait.safe_drop
        around = [self._ways.around(*goal) for goal in zip(at, level, strict=True)]
        bend = np.concatenate([np.zeros(0, np.intp), *around])
        goal = np.repeat(np.arange(len(at)), np.array([len(each) for each in around], np.intp))
        heading, away = unit(at[goal] - bends.at[bend]), np.abs(bends.at[bend] - at[goal])
        strides = self._course.stride(
            bends.at[bend], bends.z[bend], bends.deck[bend], heading, away, drop
        )
        along, z = away.copy(), bends.z[bend]
        for step in strides.steps:
            stopped = np.isnan(step.z)
            along[step.stride[stopped]] = np.maximum(step.along[stopped] - 20 * TOUCH, 0)
            z[step.stride[~stopped]] = step.z[~stopped]
        miss = away - along + np.abs(z - level[goal])
        best = cheapest(goal, miss)
        good = miss <= miss[best][goal] + NEAR_ENOUGH
        ends = _Ends(bends.at[bend[best]] + heading[best] * along[best], z[best], miss[best])
        cost = along + miss + np.where(strides.made, strides.climbed, 0)
        return bend[good], cost[good], ends

    def __call__(self, spots: Floats) -> Floats:
        spots = np.asarray(spots, float).reshape(-1, 3)
        at, z, left = plan(spots), spots[:, 2], np.full(len(spots), np.inf)
        lost = np.arange(len(spots))
        for distance in (NEIGHBOURS, 3 * LOOK):
            left[lost], seen = self._by_stride(at[lost], z[lost], distance)
            lost = lost[~seen]
            # No stride starts from where a base does not fit.
            cramped = ~self._course.stands(at[lost], z[lost]) if len(lost) else np.zeros(0, bool)
            for spot in lost[cramped] if len(self._left) else ():
                places, levels = self._places()
                away = np.abs(places - at[spot]) + LOOK * np.abs(levels - z[spot])
                left[spot] = away.min() + self._left[away.argmin()]
            lost = lost[~cramped]
            if not len(lost):
                break
        return left

    def _places(self) -> tuple[Points, Floats]:
        """The bends and then the ends. Many ways are kept, so none keeps a copy of the bends."""
        bends = self._ways.bends
        return np.append(bends.at, self._ends.at), np.append(bends.z, self._ends.z)

    def _by_stride(self, at: Points, z: Floats, distance: float) -> tuple[Floats, Flags]:
        """The walk by way of a bend within `distance`, and whether one can be reached at all."""
        places, levels = self._places()
        spot, bend = self._ways.scatter.within(at, distance)
        nearby, end = np.nonzero(np.abs(at[:, None] - self._ends.at) <= distance)
        spot, bend = np.append(spot, nearby), np.append(bend, end + len(self._ways.bends.at))
        arrow = places[bend] - at[spot]
        least = self._left[bend] + np.abs(arrow) + np.maximum(levels[bend] - z[spot], 0)
        left, seen = np.full(len(at), np.inf), np.zeros(len(at), bool)
        untried = np.ones(len(spot), bool)
        tries = cheapest(spot, least + LOOK * np.abs(levels[bend] - z[spot]))
        while len(tries):
            a, b, length = spot[tries], bend[tries], np.abs(arrow[tries])
            strides = self._course.stride(
                at[a],
                z[a],
                np.full(len(a), GROUND),
                unit(arrow[tries]),
                length,
                self._course.gait.safe_drop,
            )
            made = np.abs(strides.z - levels[b]) <= TOUCH
            np.minimum.at(left, a[made], (self._left[b] + length + strides.climbed)[made])
            seen[a[made]], untried[tries] = True, False
            tries = np.flatnonzero(untried & ((least < left[spot] - 1e-9) | ~seen[spot]))
        return left, seen


class _Scatter:
    """Points, kept in order from west to east."""

    def __init__(self, points: Points) -> None:
        self._order = points.real.argsort(kind="stable")
        self._points = points[self._order]
        self._x = self._points.real.copy()

    def within(self, points: Points, distance: float) -> tuple[Ints, Ints]:
        """Each pair of one of the given points and one of these that are within `distance`."""
        if len(points) > SOME:
            half = len(points) // 2
            (a, b), (c, d) = (
                self.within(each, distance) for each in (points[:half], points[half:])
            )
            return np.append(a, c + half), np.append(b, d)
        first = self._x.searchsorted(points.real - distance)
        point, place = count_off(self._x.searchsorted(points.real + distance) - first)
        place += first[point]
        close = np.abs(points[point] - self._points[place]) <= distance
        return point[close], self._order[place[close]]
