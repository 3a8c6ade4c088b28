"""Where a model can stand on a hex table, and which steps the terrain leaves open."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import permutations, product

import numpy as np
import shapely

from game.table import lattice
from game.table.country import slowness
from game.table.hexes.grid import Grid
from game.table.measure import Floats, Mover
from game.table.shapes import TOUCH, Piece, Spot
from game.table.table import Table, floors_among

CLEARANCE = 0.02
"""A hex's centre must be this far from a wall, as a share of the hex."""


def in_the_wall(pieces: Sequence[Piece], z: float, height: float) -> Piece | None:
    """Of the pieces at a hex's centre, one that leaves no room there."""
    level = (p for p in pieces if p.elevation < z + height - TOUCH and p.top > z + TOUCH)
    return next((piece for piece in level if piece.solid and not piece.sloped), None)


def _at_centres(table: Table, grid: Grid) -> list[tuple[float, float, list[Piece], list[float]]]:
    """Each hex's centre, with the pieces that crowd it and its floors."""
    crowding = table.near_each(grid.centres, CLEARANCE * grid.size)
    beneath = table.near_each(grid.centres)
    return [
        (x, y, near, floors_among(under) if near else [0.0])
        for (x, y), near, under in zip(grid.centres.tolist(), crowding, beneath, strict=True)
    ]


class Places:
    """Each floor of each hex on which a model of some height has room."""

    def __init__(self, table: Table, grid: Grid, height: float) -> None:
        self.spots: list[Spot] = []
        self.in_hex: dict[int, list[int]] = defaultdict(list)
        for index, (x, y, near, floors) in enumerate(table.prepared(_at_centres, grid)):
            for z in floors:
                if not (near and in_the_wall(near, z, height)):
                    self.in_hex[index].append(len(self.spots))
                    self.spots.append((x, y, z))
        self.in_hex = dict(self.in_hex)
        self.array: Floats = np.array(self.spots).reshape(-1, 3)
        self.hexes, self._grid = grid.indices(self.array), grid

    def nearest(self, spot: Spot) -> int | None:
        """The floor of a spot's hex that is nearest its height."""
        floors = self.in_hex.get(self._grid.index(spot[:2]), ())
        return min(floors, key=lambda n: abs(self.spots[n][2] - spot[2]), default=None)

    def exactly(self, spot: Spot) -> int | None:
        place = self.nearest(spot)
        there = place is not None and all(
            abs(a - b) <= TOUCH for a, b in zip(self.spots[place], spot, strict=True)
        )
        return place if there else None


class Net:
    """A wall closes the side between two hexes if it crosses the line between their centres."""

    def __init__(self, table: Table, grid: Grid, mover: Mover) -> None:
        self.table, self._grid, self._mover = table, grid, mover
        self.places = places = table.prepared(Places, grid, mover.body.height)
        self._solids = [piece for piece in table.pieces if piece.solid]
        self._tree = shapely.STRtree([piece.shape for piece in self._solids])
        self._cost: list[float] = (grid.size * self._slowness()).tolist()
        self._hexes: list[int] = places.hexes.tolist()
        self.safe: list[list[tuple[int, float]]] = [[] for _ in places.spots]
        self.bold: list[list[tuple[int, float]]] = [[] for _ in places.spots]
        """With the steps that end in a fall."""
        self.falls: dict[tuple[int, int], float] = {}
        for start, end, climbed, drop in (*self._steps(), *self._ladders()):
            link = (end, self._cost[end] * self._apart(start, end) + climbed)
            self.bold[start].append(link)
            if drop <= mover.safe_drop + TOUCH:
                self.safe[start].append(link)
            else:
                self.falls[start, end] = drop

    @cached_property
    def backward(self) -> lattice.Links:
        return lattice.reversed_links(self.safe)

    def _slowness(self) -> Floats:
        """That of each hex's centre. A road counts as a hex wide, so that it has no gaps."""
        x, y, _ = self.places.array.T
        cost, factors = slowness(self.table, self._mover.going, x, y), dict(self._mover.going)
        for road in (piece for piece in self.table.pieces if factors.get(piece.kind, 2) <= 1):
            verge = max(self._grid.size / 2 - road.shape.area / road.shape.length, 0)
            on = shapely.dwithin(road.shape, shapely.points(x, y), verge)
            cost[on] = np.minimum(cost[on], factors[road.kind])
        return cost

    def _crossed(self, lines: Floats) -> dict[int, list[Piece]]:
        crossed = defaultdict(list)
        for line, piece in self._tree.query(shapely.linestrings(lines), "intersects").T.tolist():
            crossed[line].append(self._solids[piece])
        return crossed

    def _apart(self, start: int, end: int) -> int:
        return self._grid.count(self._hexes[start], self._hexes[end])

    def _steps(self) -> Iterator[tuple[int, int, float, float]]:
        pairs, in_hex, spots = self._grid.neighbours, self.places.in_hex, self.places.spots
        crossed = self._crossed(self._grid.centres[pairs])
        for line, (a, b) in enumerate(pairs.tolist()):
            ones, others = in_hex.get(a, []), in_hex.get(b, [])
            # Most of a table is open, level ground.
            lone = len(ones) == len(others) == 1 and line not in crossed
            if lone and spots[ones[0]][2] == spots[others[0]][2]:
                yield ones[0], others[0], 0.0, 0.0
                yield others[0], ones[0], 0.0, 0.0
                continue
            for one, other in product(ones, others):
                for start, end in ((one, other), (other, one)):
                    if step := self._step(start, end, crossed.get(line, ())):
                        yield start, end, *step

    def _step(self, start: int, end: int, crossed: Sequence[Piece]) -> tuple[float, float] | None:
        """What is climbed and what is dropped, on the way over all that lies between."""
        mover, places = self._mover, self.places
        here, there = places.spots[start][2], places.spots[end][2]
        top = max(here, there)
        for piece in sorted(crossed, key=lambda each: (each.elevation, not each.standable)):
            if piece.elevation < top + mover.body.height - TOUCH and piece.top > top + TOUCH:
                if not piece.standable or (mover.going and not piece.sloped):
                    return None
                top = piece.top
        # Nobody goes up or down through a floor.
        for place, z in ((start, here), (end, there)):
            floors = (places.spots[n][2] for n in places.in_hex[self._hexes[place]])
            if any(z < floor <= top + TOUCH for floor in floors):
                return None
        if mover.going:
            return (0.0, 0.0)
        return (top - here, top - there) if top - here <= mover.climb + TOUCH else None

    def _at_hand(self, ladder: Piece, spot: Spot) -> bool:
        """Whether there is a clear line to a ladder's middle, or to its nearest part."""
        nearest = shapely.shortest_line(ladder.shape, shapely.Point(spot[:2])).coords[0]
        lines = np.array([(spot[:2], end) for end in (ladder.shape.centroid.coords[0], nearest)])
        crossed, height = self._crossed(lines), self._mover.body.height
        return any(not in_the_wall(crossed.get(n, ()), spot[2], height) for n in (0, 1))

    def _ladders(self) -> Iterator[tuple[int, int, float, float]]:
        """A ladder joins the floors of the hexes that are within one hex of it."""
        spots = self.places.array
        points = shapely.points(spots[:, :2])
        for ladder in (piece for piece in self.table.pieces if piece.ladder):
            served = (spots[:, 2] >= ladder.elevation - TOUCH) & (spots[:, 2] <= ladder.top + TOUCH)
            near = np.flatnonzero(served & shapely.dwithin(ladder.shape, points, self._grid.size))
            reached = [n for n in near.tolist() if self._at_hand(ladder, self.places.spots[n])]
            flights = defaultdict(list)
            for start, end in permutations(reached, 2):
                flights[float(spots[start, 2]), float(spots[end, 2])].append((start, end))
            for (foot, head), pairs in flights.items():
                # It spans two hexes only where nothing nearer joins those floors.
                span = max(min(self._apart(*pair) for pair in pairs), 1)
                for start, end in pairs:
                    if abs(head - foot) > TOUCH and self._apart(start, end) <= span:
                        yield start, end, abs(head - foot), 0.0
