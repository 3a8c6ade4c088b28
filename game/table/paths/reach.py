"""Everywhere that one model can get to on a gridless table.

`toward` always gives a move that `route` accepts. When the pointer is:
- too far, the move ends at the limit, or if that is halfway up a ladder or over a gap, at the last
  place to stand;
- in a wall or a model, or off the table, it ends at the nearest place to stand;
- on a floor that there is no way to, it ends as near as the model gets on its own floor;
- on a lower floor, it falls if only that gets there within the limit, or there is no other way.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.measure import Floats, Measure, Mover, Reach, Route
from game.table.paths.area import Fans
from game.table.paths.blocks import NO_DECK
from game.table.paths.contact import contact_spots
from game.table.paths.course import Course
from game.table.paths.decks import GROUND, Gait
from game.table.paths.network import Network
from game.table.paths.plan import Points, nearest_on, pairs, plan
from game.table.paths.room import level_with, room
from game.table.paths.sliding import slide
from game.table.shapes import TOUCH, Cylinder, Piece, Spot
from game.table.table import Table

DECIMALS = 4
"""Spots are judged as a save rounds them, so rounding never changes an answer."""
FORESIGHT = 8.0
"""How far beyond the limit `toward` looks for the way round things."""
BACK_OFF = 0.1
"""A route cut where the model cannot stop is shortened in steps of this."""


class FreeReach(Reach):
    """Nothing is searched until it is asked for."""

    def __init__(
        self, measure: Measure, table: Table, mover: Mover, others: Sequence[Cylinder], limit: float
    ) -> None:
        self._measure, self._table, self._others = measure, table, tuple(others)
        self._body, self._gait, self._limit = mover.body, Gait.of(mover), max(limit, 0)
        self._at = complex(mover.body.x, mover.body.y)
        self._stay = Route((mover.body.spot,), 0.0)
        self._networks: dict[tuple[bool, bool], Network] = {}
        self._rooms: dict[float, BaseGeometry] = {}

    def route(self, to: Spot, within: float | None = None, *, safe: bool = True) -> Route | None:
        if math.dist(to, self._body.spot) < 10**-DECIMALS:
            return self._stay
        at, z = self._standing(np.array([to], float))
        return self._route(at, z, to, self._within(within), safe=safe) if len(at) else None

    def _route(
        self, at: Points, z: Floats, to: Spot, within: float, *, safe: bool = True
    ) -> Route | None:
        route = self._cheapest(at, z, within, falls=False, end=to)
        if (route is None or not safe) and self._may_fall:
            bold = self._cheapest(at, z, within, falls=True, end=to)
            if bold and (route is None or bold.length < route.length - TOUCH):
                return bold
        return route

    def costs(self, spots: Floats) -> Floats:
        spots = np.asarray(spots, float).reshape(-1, 3).round(DECIMALS)
        at, z, costs = plan(spots), spots[:, 2], np.full(len(spots), np.inf)
        away = np.abs(at - self._at) + np.maximum(z - self._body.z, 0)
        close = np.flatnonzero(away <= self._limit + 2 * TOUCH)
        close = close[self._course.stands(at[close], z[close])]
        if len(close):
            costs[close] = self._network().arrive(at[close], z[close], self._limit)[0]
        costs[np.linalg.norm(spots - self._body.spot, axis=1) < 10**-DECIMALS] = 0
        return costs

    def area(self, within: float | None = None) -> dict[float, BaseGeometry]:
        return self._fans.area(self._within(within))

    def contact(self, other: Cylinder | Piece, within: float | None = None) -> Route | None:
        gap, within = self._measure.gap(self._body, other), self._within(within)
        if gap <= TOUCH:
            return self._stay
        shape, distance = (
            (other.shape, self._body.radius)
            if isinstance(other, Piece)
            else (shapely.Point(other.x, other.y), self._body.radius + other.radius)
        )
        if shape.distance(shapely.Point(self._body.x, self._body.y)) - distance > within + TOUCH:
            return None
        for levels in self._levels_beside(other):
            for falls in (False, True) if self._may_fall else (False,):
                at, z = contact_spots(self._network(falls), shape, distance, levels)
                if route := self._cheapest(at, z, within, falls=falls):
                    return route
        return None

    def _levels_beside(self, other: Cylinder | Piece) -> list[list[float]]:
        """The floors from which to touch something; a model's or token's own comes first."""
        tops, height = sorted(set(self._course.terrain.decks.tops)), self._body.height
        if isinstance(other, Piece):
            groups = [[z for z in tops if other.elevation - height <= z <= other.top]]
        else:
            own = [z for z in tops if abs(z - other.z) <= TOUCH]
            beside = [z for z in tops if level_with(self._body._replace(z=z), other.z, other.top)]
            groups = [own, [z for z in beside if z not in own]]
        return [levels for levels in groups if levels]

    def toward(self, to: Spot, within: float | None = None) -> Route:
        within = self._within(within)
        for goal in self._goals(to):
            at, z = np.array([complex(goal[0], goal[1])]), np.array([goal[2]])
            if abs(at[0] - self._at) <= within + TOUCH and (route := self.route(goal, within)):
                return route
            # Only a pointer on a lower floor asks for a jump.
            below = max(to[2], goal[2]) < self._body.z - TOUCH
            for falls in (False, True) if below and self._may_fall else (False,):
                if route := self._cheapest(at, z, math.inf, falls=falls, far=True):
                    return self._cut(route, within)
        return self._stay

    def _goals(self, to: Spot) -> Iterator[Spot]:
        """What the pointer may mean, likeliest first."""
        pointer, body = complex(to[0], to[1]), self._body
        tops = self._whole_course.terrain.decks.tops
        floors = [z for z in dict.fromkeys(tops) if abs(z - to[2]) <= TOUCH][:1]
        for z in dict.fromkeys([*floors, body.z]):
            if (spot := self._nearest_standing(pointer, z)) is not None:
                yield spot
        # It is out of reach altogether: go to a bend near it, and drag the base from there.
        network = self._network(far=True)
        bends = network.bends
        near = network.sources
        near = near[self._whole_course.stands(bends.at[near], bends.z[near])]
        near = near[np.argsort(network.cost[near] + 2 * np.abs(bends.at[near] - pointer))[:1]]
        for at, z in zip(bends.at[near].tolist(), bends.z[near].tolist(), strict=True):
            x, y, z = slide(self._whole_course, (at.real, at.imag, z), to[:2])
            yield round(x, DECIMALS), round(y, DECIMALS), z
            yield at.real, at.imag, z

    def _nearest_standing(self, pointer: complex, z: float) -> Spot | None:
        at = np.array([pointer]).round(DECIMALS)
        if not self._whole_course.stands(at, np.array([z]))[0]:
            if self._room(z).is_empty:
                return None
            at = nearest_on(self._room(z), at).round(DECIMALS)
        return float(at[0].real), float(at[0].imag), z

    def _room(self, z: float) -> BaseGeometry:
        if z not in self._rooms:
            self._rooms[z] = room(self._table, self._body._replace(z=z), self._others)
        return self._rooms[z]

    def _cut(self, route: Route, within: float) -> Route:
        """The route to the last place on a longer one at which the model can stop."""
        points = np.array(route.points)
        moves = np.diff(points, axis=0)
        down = -moves[:, 2].round(6)
        dropped = (down > 0) & ((down <= self._gait.safe_drop + TOUCH) | np.isin(down, route.falls))
        spent = np.append(0, np.cumsum(np.abs(plan(moves)) + np.abs(down) * ~dropped))
        marks = np.arange(min(within, spent[-1]) - 10**-DECIMALS, 0, -BACK_OFF)
        leg = spent.searchsorted(marks) - 1
        share = (marks - spent[leg]) / (spent[leg + 1] - spent[leg])
        stops = (points[leg] + moves[leg] * share[:, None])[moves[leg, 2] == 0]
        at, z = self._standing(stops)
        if not len(at) or abs(at[0] - complex(*stops[0, :2])) > 2 * self._body.radius:
            at, z = self._standing(self._drawn_in(stops))
        for stop, (point, level) in enumerate(zip(at.tolist(), z.tolist(), strict=True)):
            end = (point.real, point.imag, level)
            found = self._route(at[stop : stop + 1], z[stop : stop + 1], end, within)
            if found and (route.falls or not found.falls):
                return found
        return self._stay

    def _drawn_in(self, stops: Floats) -> Floats:
        """A route may skim a deck's edge for a long way. Its stops are moved onto the deck."""
        stops = stops.copy()
        for z in np.unique(stops[:, 2]).tolist():
            if z > TOUCH and not self._room(z).is_empty:
                level = stops[:, 2] == z
                stops[level, :2] = pairs(nearest_on(self._room(z), plan(stops[level])))
        return stops

    def _cheapest(
        self,
        at: Points,
        z: Floats,
        within: float,
        *,
        falls: bool,
        far: bool = False,
        end: Spot | None = None,
    ) -> Route | None:
        """The route to whichever of some standing places is cheapest."""
        if not len(at) or np.abs(at - self._at).min() > within + TOUCH:
            return None
        network = self._network(falls, far=far)
        costs, last = network.arrive(at, z, within)
        best = costs.argmin()
        if not np.isfinite(costs[best]):
            return None
        point = complex(at[best])
        end = end or (point.real, point.imag, float(z[best]))
        route = network.route(int(last[best]), costs[best], point, end)
        # Which routes need no fall is for one search alone to say, so that `costs` agrees.
        return route if route.falls or not falls else None

    def _standing(self, spots: Floats) -> tuple[Points, Floats]:
        """Those of the spots that are near enough, and where the model can stand."""
        spots = spots.round(DECIMALS)
        spots = spots[np.abs(plan(spots) - self._at) <= self._limit + TOUCH]
        at, z = plan(spots), spots[:, 2]
        stands = self._course.stands(at, z) if len(at) else slice(0)
        return at[stands], z[stands]

    def _within(self, within: float | None) -> float:
        return self._limit if within is None else min(within, self._limit)

    def _network(self, falls: bool = False, *, far: bool = False) -> Network:
        far = far and math.isfinite(self._limit)
        if (falls, far) not in self._networks:
            self._networks[falls, far] = Network(
                self._whole_course if far else self._course,
                self._body.spot,
                self._limit + FORESIGHT * far,
                math.inf if falls else self._gait.safe_drop,
            )
        return self._networks[falls, far]

    @cached_property
    def _course(self) -> Course:
        return Course(self._table, self._gait, self._others, self._at, self._limit)

    @cached_property
    def _whole_course(self) -> Course:
        return Course(self._table, self._gait, self._others)

    @cached_property
    def _may_fall(self) -> bool:
        """Whether there is anywhere high enough to fall from, and a way up to it."""
        network, gait, course = self._network(), self._gait, self._course
        tops = np.array(course.terrain.decks.tops)
        decks = np.unique(course.blocks.deck[course.blocks.deck != NO_DECK])
        reached = np.isin(np.arange(len(tops)), network.bends.deck[np.isfinite(network.cost)])
        # A stride may cross a deck that has no bend on it.
        steps = course.waypoints.can_step[:, decks] & (
            tops[decks] - tops[:, None] <= gait.climb + TOUCH
        )
        reached[GROUND] = True
        while (more := steps[reached].any(axis=0) & ~reached[decks]).any():
            reached[decks[more]] = True
        return bool(tops[reached].max() > gait.safe_drop + TOUCH)

    @cached_property
    def _fans(self) -> Fans:
        return Fans(self._network())
