"""Everywhere that one model can get to on a hex table."""

import math
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np
from shapely.geometry.base import BaseGeometry

from game.table import lattice
from game.table.hexes.grid import Grid
from game.table.hexes.net import Net
from game.table.measure import Floats, Measure, Reach, Route
from game.table.paths.room import level_with
from game.table.shapes import TOUCH, Cylinder, Piece, Spot

Found = tuple[dict[int, float], dict[int, int]]


class HexReach(Reach):
    """A model that can move at all can always move one hex, whatever that costs."""

    def __init__(
        self,
        measure: Measure,
        grid: Grid,
        net: Net,
        body: Cylinder,
        others: Sequence[Cylinder],
        limit: float,
    ) -> None:
        self._measure, self._grid, self._net, self._places = measure, grid, net, net.places
        self._body, self._limit = body, limit
        self._start = net.places.nearest(body.spot)
        self._stay = Route((body.spot,), 0.0)
        self._taken = {
            place
            for other in others
            for place in net.places.in_hex.get(grid.index(other.spot[:2]), ())
            if level_with(body._replace(z=net.places.spots[place][2]), other.z, other.top)
        }

    def _search(self, links: lattice.Links, limit: float) -> Found:
        if self._start is None:
            return {}, {}
        costs, came_from = lattice.search(links, [self._start], limit + TOUCH, self._taken)
        for onward, cost in links[self._start]:
            if onward not in costs and onward not in self._taken:
                costs[onward], came_from[onward] = cost, self._start
        return costs, came_from

    @cached_property
    def _safe(self) -> Found:
        return self._search(self._net.safe, self._limit)

    @cached_property
    def _bold(self) -> Found:
        return self._search(self._net.bold, self._limit) if self._net.falls else self._safe

    @cached_property
    def _beyond(self) -> Found:
        return self._search(self._net.safe, 2 * (self._limit + self._grid.size))

    @cached_property
    def _far(self) -> Found:
        return self._search(self._net.safe, math.inf)

    def _within(self, within: float | None) -> float:
        return self._limit if within is None else min(within, self._limit)

    def _straightest(self, found: Found, end: int) -> list[int]:
        """Of the cheapest safe trails, the one that keeps nearest the straight line."""
        (costs, came_from), spots, trail = found, self._places.spots, [end]
        start = complex(*self._body.spot[:2])
        line = (complex(*spots[end][:2]) - start).conjugate()

        def astray(place: int) -> float:
            return round(
                abs(((complex(*spots[place][:2]) - start) * line).imag) / abs(line or 1), 2
            )

        while (last := trail[-1]) in came_from:
            ways = (
                before
                for before, step in self._net.backward[last]
                if abs(costs.get(before, math.inf) + step - costs[last]) <= lattice.HAIR
            )
            trail.append(min(ways, key=astray, default=came_from[last]))
        return trail[::-1]

    def _route(self, place: int, within: float, safe: bool = True) -> Route | None:
        costs, came_from = found = self._safe if safe else self._bold
        if place not in costs:
            return None
        cost = costs[place]
        if cost > within + TOUCH:
            if within <= 0 or came_from.get(place) != self._start:
                return None
            cost = within
        trail = self._straightest(found, place) if safe else lattice.trail(came_from, place)
        falls = () if safe else filter(None, map(self._net.falls.get, pairwise(trail)))
        points = (self._body.spot, *(self._places.spots[each] for each in trail[1:]))
        return Route(points, cost, tuple(falls))

    def route(self, to: Spot, within: float | None = None, *, safe: bool = True) -> Route | None:
        place, within = self._places.exactly(to), self._within(within)
        if place is None:
            return None
        careful = self._route(place, within) if safe else None
        return careful or self._route(place, within, safe=False)

    def toward(self, to: Spot, within: float | None = None) -> Route:
        within, place = self._within(within), self._places.nearest(to)
        if place is not None and (route := self.route(self._places.spots[place], within)):
            return route
        found = self._beyond if place in self._beyond[0] else self._far
        if not found[0]:
            return self._stay
        if place is None or place not in found[0]:
            known = np.array(list(found[0]))
            off = np.linalg.norm(self._places.array[known] - to, axis=1)
            place = int(known[off.round(6).argmin()])
        routes = (self._route(n, within) for n in reversed(self._straightest(found, place)))
        return next(filter(None, routes), self._stay)

    def contact(self, other: Cylinder | Piece, within: float | None = None) -> Route | None:
        foot = other.z if isinstance(other, Cylinder) else other.elevation
        for safe in (True, False):
            costs, _ = self._safe if safe else self._bold
            for place in sorted(costs, key=lambda n: (self._places.spots[n][2] != foot, costs[n])):
                touches = self._touches(self._body.at(self._places.spots[place]), other)
                if touches and (route := self._route(place, self._within(within), safe)):
                    return route
        return None

    def _touches(self, body: Cylinder, other: Cylinder | Piece) -> bool:
        if not self._measure.touching(body, other):
            return False
        return isinstance(other, Piece) or not self._net.table.walled_off(body, other.spot[:2])

    def _reached(self, within: float) -> dict[int, float]:
        costs, came_from = self._safe
        return {
            place: min(cost, within)
            for place, cost in costs.items()
            if cost <= within + TOUCH or (within > 0 and came_from[place] == self._start)
        }

    def costs(self, spots: Floats) -> Floats:
        costs = self._reached(self._limit)
        places = self._places.array[list(costs)].round(4).tolist()
        reached = dict(zip(map(tuple, places), costs.values(), strict=True))
        rounded = np.reshape(spots, (-1, 3)).round(4).tolist()
        return np.array([reached.get((x, y, z), math.inf) for x, y, z in rounded])

    def area(self, within: float | None = None) -> dict[float, BaseGeometry]:
        places = np.array(list(self._reached(self._within(within))), np.intp)
        hexes, levels = self._places.hexes[places], self._places.array[places, 2]
        return {z: self._grid.area(hexes[levels == z]) for z in sorted(set(levels.tolist()))}
