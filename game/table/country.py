"""Moving across country on a gridless table: in a straight line, as fast as the ground allows.

A move is traced by the base's centre, and models are not in its way. Hills and bridges cost nothing
to go up or down, and anything else that is solid stops it. A drag that is too far ends as near the
pointer as it can. A journey of many moves is found on a coarse net and then straightened.
"""

import math
from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table import lattice
from game.table.measure import Floats, Going, Mover, Reach, Route
from game.table.paths.plan import Points
from game.table.shapes import TOUCH, Cylinder, Piece, Spot
from game.table.table import Table

CELLS = 360
"""Along the table's longer side."""
COARSE = 6
"""Cells to a square of the net that long journeys are planned on."""
BEARINGS = np.radians([0, 8, -8, 16, -16, 25, -25, 35, -35, 48, -48, 62, -62])
"""Off the straight line, tried for a move that cannot get all the way."""


def slowness(table: Table, going: Going, x: Floats, y: Floats) -> Floats:
    """What a step costs at each point. Where kinds of terrain overlap, the quickest counts."""
    factors, cost = dict(going), np.ones(np.shape(x))
    hindering = [piece for piece in table.pieces if piece.kind in factors]
    for piece in sorted(hindering, key=lambda piece: -factors[piece.kind]):
        cost[shapely.intersects_xy(piece.shape, x, y)] = factors[piece.kind]
    return cost


class Country:
    """The table as a grid of cells, each with its cost and the height of its ground."""

    def __init__(self, table: Table, going: Going) -> None:
        self.cell = max(table.width, table.depth) / CELLS
        self.size = complex(table.width, table.depth)
        steps = (np.arange(self.cell / 2, side, self.cell) for side in (table.width, table.depth))
        x, y = np.meshgrid(*steps, indexing="ij")
        self.cost, ground = slowness(table, going, x, y), np.zeros(x.shape)
        solids = [piece for piece in table.pieces if piece.solid]
        for piece in sorted(solids, key=lambda piece: not piece.sloped):
            inside = shapely.intersects_xy(piece.shape, x, y)
            if piece.sloped:
                ground[inside] = np.maximum(ground[inside], piece.top)
            else:
                self.cost[inside & (ground < piece.top)] = np.inf

    def at(self, points: Points) -> Floats:
        """The cost at each of some complex points."""
        column, row = (points.real // self.cell).astype(int), (points.imag // self.cell).astype(int)
        wide, deep = self.cost.shape
        on = (column >= 0) & (row >= 0) & (column < wide) & (row < deep)
        return np.where(on, self.cost[column * on, row * on], np.inf)

    def spent(self, start: complex, headings: Points, length: float) -> tuple[Floats, Floats]:
        """For each heading, the cost of each half-cell step, and the total before that step."""
        marks = (np.arange(int(2 * length / self.cell) + 1) + 0.5) * self.cell / 2
        rates = self.at(start + headings[:, None] * marks)
        before = np.cumsum(rates[:, :-1], axis=1) * self.cell / 2
        return rates, np.column_stack([np.zeros(len(rates)), before])

    def line_costs(self, start: complex, ends: Points) -> Floats:
        lengths = np.abs(ends - start)
        headings = (ends - start) / np.maximum(lengths, 1e-12)
        rates, before = self.spent(start, headings, float(lengths.max(initial=0)))
        line, last = np.arange(len(ends)), (2 * lengths / self.cell).astype(int)
        rest = np.maximum(lengths - last * self.cell / 2, 1e-12)
        costs: Floats = np.where(lengths > 0, before[line, last] + rates[line, last] * rest, 0)
        return costs

    def furthest(self, start: complex, headings: Points, limit: float) -> Floats:
        """How far a limit goes along each heading."""
        rates, before = self.spent(start, headings, limit / self._least)
        line, last = np.arange(len(rates)), (before <= limit).sum(axis=1) - 1
        rest = np.minimum((limit - before[line, last]) / rates[line, last], self.cell / 2)
        far: Floats = np.maximum(last * self.cell / 2 + rest - 5 * TOUCH, 0)
        return far

    @cached_property
    def _least(self) -> float:
        return float(min(self.cost.min(), 1))

    @cached_property
    def net(self) -> tuple[Points, lattice.Links]:
        """The cheapest cell of each coarse square, joined to its eight neighbours'."""
        wide, deep = (math.ceil(side / COARSE) for side in self.cost.shape)
        padded = np.full((wide * COARSE, deep * COARSE), np.inf)
        padded[: len(self.cost), : self.cost.shape[1]] = self.cost
        squares = padded.reshape(wide, COARSE, deep, COARSE).transpose(0, 2, 1, 3)
        off = np.abs(np.arange(COARSE) - (COARSE - 1) / 2)
        best = (squares + 1e-3 * (off[:, None] + off)).reshape(wide, deep, -1).argmin(axis=2)
        column, row = np.indices((wide, deep)) * COARSE + np.array(np.divmod(best, COARSE)) + 0.5
        points, index = (column + 1j * row).ravel() * self.cell, np.arange(wide * deep)
        links: list[list[tuple[int, float]]] = [[] for _ in points]
        shares = (np.arange(3 * COARSE) + 0.5) / (3 * COARSE)
        for across, down in ((1, 0), (0, 1), (1, 1), (1, -1)):
            a = index[(index // deep + across < wide) & ((index % deep + down) % (deep + 1) < deep)]
            b = a + across * deep + down
            step = points[b] - points[a]
            costs = self.at(points[a, None] + step[:, None] * shares).mean(axis=1) * np.abs(step)
            for one, other, cost in zip(a.tolist(), b.tolist(), costs.tolist(), strict=True):
                if math.isfinite(cost):
                    links[one].append((other, cost))
                    links[other].append((one, cost))
        return points, links

    def way_to(self, goals: Sequence[Spot]) -> Callable[[Floats], Floats]:
        points, links = self.net
        starts = {int(np.abs(points - complex(*goal[:2])).argmin()) for goal in goals}
        costs, _ = lattice.search(links, starts)
        left = np.array([costs.get(n, np.inf) for n in range(len(points))])

        def way(spots: Floats) -> Floats:
            away = np.abs(points - (spots[:, :1] + 1j * spots[:, 1:2]))
            near = away <= away.min(axis=1, keepdims=True) + COARSE * self.cell / 2
            found: Floats = np.where(near, left + away, np.inf).min(axis=1)
            return found

        return way


class CountryReach(Reach):
    """Models are not in its way. With no limit, it plans a journey of many straight moves."""

    def __init__(self, table: Table, mover: Mover, limit: float) -> None:
        self._table, self._country = table, table.prepared(Country, mover.going)
        self._start, self._limit = mover.body.spot, limit
        self._at = complex(*self._start[:2])

    def _within(self, within: float | None) -> float:
        return self._limit if within is None else min(within, self._limit)

    def _spot(self, point: complex) -> Spot:
        x, y = round(point.real, 4), round(point.imag, 4)
        tops = (piece.top for piece in self._table.near(x, y, 0) if piece.sloped)
        return (x, y, max(tops, default=0.0))

    def costs(self, spots: Floats) -> Floats:
        costs = self._country.line_costs(self._at, spots[:, 0] + 1j * spots[:, 1])
        return np.where(costs <= self._limit + TOUCH, costs, np.inf)

    def route(self, to: Spot, within: float | None = None, *, safe: bool = True) -> Route | None:
        end, within = complex(round(to[0], 4), round(to[1], 4)), self._within(within)
        if abs(end - self._at) > 4 * abs(self._country.size):
            return None
        cost = float(self._country.line_costs(self._at, np.array([end]))[0])
        straight = Route((self._start, self._spot(end)), cost) if cost < math.inf else None
        if math.isinf(within):
            routes = filter(None, (straight, self._journey(end)))
            return min(routes, key=lambda route: round(route.length, 6), default=None)
        return straight if cost <= within + TOUCH else None

    def _journey(self, end: complex) -> Route | None:
        """Over the net, with every bend taken out that a straight line does as well as."""
        country = self._country
        points, links = country.net
        first, last = (int(np.abs(points - each).argmin()) for each in (self._at, end))
        costs, came_from = lattice.search(links, [first])
        if last not in costs:
            return None
        bends = np.array([self._at, *points[lattice.trail(came_from, last)], end])
        best, before = np.append(0, np.full(len(bends) - 1, np.inf)), {}
        for n in range(len(bends) - 1):
            onward = best[n] + country.line_costs(bends[n], bends[n + 1 :])
            for better in (np.flatnonzero(onward < best[n + 1 :] - 1e-9) + n + 1).tolist():
                best[better], before[better] = onward[better - n - 1], n
        spots = (self._spot(complex(bends[n])) for n in lattice.trail(before, len(bends) - 1))
        return Route(tuple(spots), float(best[-1])) if math.isfinite(best[-1]) else None

    def toward(self, to: Spot, within: float | None = None) -> Route:
        within, arrow = self._within(within), complex(*to[:2]) - self._at
        if found := self.route(to, within):
            return found
        headings = arrow / abs(arrow) * np.exp(1j * BEARINGS)
        far = np.minimum(self._country.furthest(self._at, headings, within), abs(arrow))
        ends = self._at + headings * far
        nearest = ends[np.argsort(np.abs(ends - self._at - arrow).round(6), kind="stable")]
        routes = (self.route(self._spot(complex(end)), within) for end in nearest)
        return next(filter(None, routes), Route((self._start,), 0.0))

    def contact(self, other: Cylinder | Piece, within: float | None = None) -> Route | None:
        return None

    def area(self, within: float | None = None) -> dict[float, BaseGeometry]:
        headings = np.exp(1j * np.linspace(0, math.tau, 120, endpoint=False))
        far = np.maximum(self._country.furthest(self._at, headings, self._within(within)), TOUCH)
        rim = self._at + headings * far
        return {self._start[2]: shapely.Polygon(np.column_stack([rim.real, rim.imag]))}
