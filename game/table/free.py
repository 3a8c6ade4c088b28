"""The tape measure of a gridless table."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.country import Country, CountryReach
from game.table.measure import Floats, Measure, Mover, Naming, Reach, Route, Stop
from game.table.paths.course import Course
from game.table.paths.decks import Gait
from game.table.paths.reach import FreeReach
from game.table.paths.roadmap import Roadmap
from game.table.paths.room import level_with, standing_room
from game.table.paths.sliding import slide
from game.table.paths.ways import Way, Ways
from game.table.shapes import TOUCH, Cylinder, Piece, Point, Spot
from game.table.table import Table


class FreeMeasure(Measure):
    """Distances are straight lines, and a base goes wherever it fits."""

    def distance(self, a: Point, b: Point) -> float:
        return math.hypot(a[0] - b[0], a[1] - b[1])

    def distances(self, spots: Floats, others: Floats) -> Floats:
        apart: Floats = np.hypot(spots[:, :1] - others[:, 0], spots[:, 1:2] - others[:, 1])
        return apart

    def disc(self, centre: Point, distance: float) -> BaseGeometry:
        return shapely.Point(centre).buffer(distance / math.cos(math.pi / 64) + 5 * TOUCH)

    def stops(self, points: Sequence[Spot], spacing: float) -> list[Stop]:
        found, gone = [], 0.0
        for passed, (a, b) in enumerate(pairwise(points), 1):
            leg = self.distance(a[:2], b[:2])
            for mark in range(int(gone / spacing) + 1, math.ceil((gone + leg) / spacing)):
                share = (mark * spacing - gone) / leg
                x, y = (round(a[axis] + (b[axis] - a[axis]) * share, 4) for axis in (0, 1))
                found.append(Stop(passed, (x, y, a[2])))
            gone += leg
        return [*found, Stop(len(points) - 1, points[-1])]

    def gap(self, body: Cylinder, other: Cylinder | Piece) -> float:
        if isinstance(other, Piece):
            across = other.shape.distance(shapely.Point(body.x, body.y)) - body.radius
            foot = other.elevation
        else:
            across = math.hypot(body.x - other.x, body.y - other.y) - (body.radius + other.radius)
            foot = other.z
        return math.hypot(max(across, 0.0), max(foot - body.top, body.z - other.top, 0.0))

    def gaps(self, body: Cylinder, spots: Floats, others: Sequence[Cylinder]) -> Floats:
        x, y, z, radius, height = np.array([other[1:] for other in others]).reshape(-1, 5).T
        across = np.hypot(spots[:, :1] - x, spots[:, 1:2] - y) - (body.radius + radius)
        up = np.maximum(z - (spots[:, 2:] + body.height), spots[:, 2:] - (z + height))
        apart: Floats = np.hypot(np.maximum(across, 0.0), np.maximum(up, 0.0))
        return apart

    def obstruction(
        self, table: Table, body: Cylinder, others: Sequence[Cylinder], name: Naming = str
    ) -> str | None:
        r = body.radius - TOUCH
        if not (r <= body.x <= table.width - r and r <= body.y <= table.depth - r):
            return "it is off the table"
        for piece in table.near(body.x, body.y, r):
            if piece.solid and not piece.sloped and level_with(body, piece.elevation, piece.top):
                return f"it overlaps {name(piece.id)}"
        if not any(abs(z - body.z) <= TOUCH for z in table.floors_at(body.x, body.y)):
            return "there is no floor under it"
        for other in others:
            near = math.hypot(body.x - other.x, body.y - other.y) < r + other.radius
            if near and level_with(body, other.z, other.top):
                return f"it overlaps {name(other.id)}"
        return None

    def standing_room(self, table: Table, body: Cylinder, spacing: float) -> Floats:
        return standing_room(table, Gait.of(Mover(body)), spacing)

    def slide(self, table: Table, body: Cylinder, others: Sequence[Cylinder], to: Point) -> Spot:
        return slide(Course(table, Gait.of(Mover(body)), others), body.spot, to)

    def reach(self, table: Table, mover: Mover, others: Sequence[Cylinder], limit: float) -> Reach:
        if mover.going:
            return CountryReach(table, mover, limit)
        return FreeReach(self, table, mover, others, limit)

    def journey(self, table: Table, mover: Mover, to: Spot) -> Route | None:
        if mover.going:
            return super().journey(table, mover, to)
        return table.prepared(Roadmap, Gait.of(mover)).journey(mover.body.spot, to)

    def way_to(
        self, table: Table, mover: Mover, goals: Sequence[Spot]
    ) -> Callable[[Floats], Floats]:
        if mover.going:
            return table.prepared(Country, mover.going).way_to(goals)
        return Way(table.prepared(Ways, Gait.of(mover)), goals)
