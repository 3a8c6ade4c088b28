"""The measure of a hex table: a distance is a count of hexes, times the size of one."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table import lattice
from game.table.formations import Disc
from game.table.hexes.grid import Grid
from game.table.hexes.net import CLEARANCE, Net, Places, in_the_wall
from game.table.hexes.outline import along_sides
from game.table.hexes.reach import HexReach
from game.table.measure import Floats, Measure, Mover, Naming, Reach, Stop
from game.table.paths.plan import Flags
from game.table.paths.room import level_with
from game.table.shapes import TOUCH, Cylinder, Piece, Point, Ring, Spot
from game.table.table import Table

MOST_SHIFTED = 2
"""How many hexes away from its given place a thing may be put."""


class HexMeasure(Measure):
    def __init__(self, grid: Grid) -> None:
        self.grid, self.step = grid, grid.size

    def snap(self, point: Point) -> Point:
        return self.grid.centre(self.grid.index(point))

    def facing(self, degrees: float) -> float:
        return math.floor(degrees / 60 + 0.5) % 6 * 60.0

    def fitted(self, base: float) -> float:
        return min(base, self.step - TOUCH)

    def figure_radius(self, radius: float, count: int) -> float:
        share = math.sin(math.pi / max(count - 1, 6))
        return radius if count < 2 else min(radius, self.step / 2 * share / (1 + share))

    def settle(
        self,
        lead: Cylinder,
        count: int,
        facing: float,
        walls: BaseGeometry,
        others: tuple[Disc, ...],
        apart: float,
    ) -> tuple[Point, ...]:
        """The first on the centre, and the rest round him inside their own hex."""
        out = self.step / 2 - self.figure_radius(lead.radius, count)
        turns = (
            math.radians(facing) + (n + 0.5) * math.tau / (count - 1) for n in range(count - 1)
        )
        ring = ((lead.x + out * math.sin(turn), lead.y - out * math.cos(turn)) for turn in turns)
        return (lead.spot[:2], *ring)

    def footprint(self, body: Cylinder) -> float:
        return CLEARANCE * self.step

    def outline(self, rings: Sequence[Ring]) -> Sequence[Ring]:
        return along_sides(self.grid, rings)

    def seats(self, table: Table, body: Cylinder) -> Iterator[Spot]:
        """The nearest hexes on its own floor, then those a step up or down. None is past a wall."""
        places = table.prepared(Places, self.grid, body.height)
        apart = np.hypot(*(places.array - body.spot)[:, :2].T)
        rise = np.abs(places.array[:, 2] - body.z)
        near = np.flatnonzero((apart <= MOST_SHIFTED * self.step + TOUCH) & (rise <= body.height))
        for n in near[np.lexsort((apart[near].round(6), rise[near] > TOUCH))].tolist():
            spot: Spot = places.spots[n]
            line = shapely.multipoints([body.spot[:2], spot[:2]]).convex_hull
            crossed = [p for p in table.near(*spot[:2], apart[n]) if p.shape.intersects(line)]
            if not in_the_wall(crossed, max(body.z, spot[2]), body.height):
                yield spot

    def distance(self, a: Point, b: Point) -> float:
        return self.grid.count(self.grid.index(a), self.grid.index(b)) * self.step

    def distances(self, spots: Floats, others: Floats) -> Floats:
        counts = self.grid.counts(self.grid.indices(spots), self.grid.indices(others))
        return np.asarray(counts * self.step, float)

    def disc(self, centre: Point, distance: float) -> BaseGeometry:
        return _disc(self.grid, self.grid.index(centre), (distance + TOUCH) // self.step)

    def stops(self, points: Sequence[Spot], spacing: float) -> list[Stop]:
        return [Stop(n, point) for n, point in enumerate(points) if n or len(points) == 1]

    def gap(self, body: Cylinder, other: Cylinder | Piece) -> float:
        if isinstance(other, Piece):
            away = other.shape.distance(shapely.Point(body.x, body.y))
            across, foot = math.ceil((away - TOUCH) / self.step) * self.step, other.elevation
        else:
            across, foot = self.distance(body.spot[:2], other.spot[:2]), other.z
        return max(across, self._stepped(max(foot - body.top, body.z - other.top, 0.0)))

    def _stepped(self, height: float) -> float:
        """Height between two things counts only where it is more than the hexes between them."""
        return math.ceil((height - TOUCH) / self.step) * self.step

    def gaps(self, body: Cylinder, spots: Floats, others: Sequence[Cylinder]) -> Floats:
        across = self.distances(spots, np.array([each.spot for each in others]).reshape(-1, 3))
        up = np.ceil((_clearance(body, spots, others) - TOUCH) / self.step) * self.step
        apart: Floats = np.maximum(across, up)
        return apart

    def touching(self, body: Cylinder, other: Cylinder | Piece) -> bool:
        """Adjacent is contact. Something wider, such as an objective, reaches further."""
        if isinstance(other, Piece):
            return self.gap(body, other) <= self.step and level_with(
                body, other.elevation, other.top
            )
        near = max(self.step, other.radius) + TOUCH
        clear = max(other.z - body.top, body.z - other.top)
        return clear <= TOUCH and self.distance(body.spot[:2], other.spot[:2]) <= near

    def touches(self, body: Cylinder, spots: Floats, others: Sequence[Cylinder]) -> Flags:
        near = np.maximum([other.radius for other in others], self.step) + TOUCH
        met: Flags = (self.gaps(body, spots, others) <= near) & (
            _clearance(body, spots, others) <= TOUCH
        )
        return met

    def obstruction(
        self, table: Table, body: Cylinder, others: Sequence[Cylinder], name: Naming = str
    ) -> str | None:
        here, near = self.snap(body.spot[:2]), table.near(body.x, body.y, self.footprint(body))
        if wall := in_the_wall(near, body.z, body.height):
            return f"it overlaps {name(wall.id)}"
        if math.dist(here, body.spot[:2]) > TOUCH:
            return "it is not in the middle of a hex"
        if not any(abs(z - body.z) <= TOUCH for z in table.floors_at(*here)):
            return "there is no floor under it"
        for other in others:
            shared = abs(other.x - body.x) + abs(other.y - body.y) < self.step / 2
            if shared and level_with(body, other.z, other.top):
                return f"{name(other.id)} is in that hex"
        return None

    def standing_room(self, table: Table, body: Cylinder, spacing: float) -> Floats:
        return table.prepared(Places, self.grid, body.height).array

    def slide(self, table: Table, body: Cylinder, others: Sequence[Cylinder], to: Point) -> Spot:
        seats = self.seats(table, body.at((*to, body.z)))
        return next(
            (s for s in seats if not self.obstruction(table, body.at(s), others)), body.spot
        )

    def _net(self, table: Table, mover: Mover) -> Net:
        anyone = Cylinder("", 0.0, 0.0, 0.0, 0.0, mover.body.height)
        return table.prepared(Net, self.grid, replace(mover, body=anyone, leap=0.0))

    def reach(self, table: Table, mover: Mover, others: Sequence[Cylinder], limit: float) -> Reach:
        return HexReach(self, self.grid, self._net(table, mover), mover.body, others, limit)

    def way_to(
        self, table: Table, mover: Mover, goals: Sequence[Spot]
    ) -> Callable[[Floats], Floats]:
        net = self._net(table, mover)
        places = net.places

        def nearest(spot: Spot) -> int:
            place = places.nearest(spot)
            off = places.array - spot
            return int(np.linalg.norm(off, axis=1).argmin()) if place is None else place

        costs, _ = lattice.search(net.backward, map(nearest, goals))
        return lambda spots: np.array(
            [
                costs.get(nearest((x, y, z)), math.inf)
                for x, y, z in np.reshape(spots, (-1, 3)).tolist()
            ]
        )


@lru_cache(maxsize=512)
def _disc(grid: Grid, middle: int, hexes: float) -> BaseGeometry:
    apart = grid.counts(np.arange(len(grid.centres)), np.array([middle]))[:, 0]
    return grid.area(np.flatnonzero(apart <= hexes))


def _clearance(body: Cylinder, spots: Floats, others: Sequence[Cylinder]) -> Floats:
    """The height between a body on each spot and each other; negative where they are level."""
    z, top = np.array([(other.z, other.top) for other in others]).reshape(-1, 2).T
    clear: Floats = np.maximum(z - (spots[:, 2:] + body.height), spots[:, 2:] - top)
    return clear
