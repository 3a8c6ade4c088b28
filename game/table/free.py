"""The tape measure of a gridless table."""

import heapq
import math
from collections.abc import Callable, Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.measure import Floats, Measure, Mover, Reach, Route
from game.table.shapes import TOUCH, Cylinder, Piece, Point, Spot
from game.table.table import Table


class FreeMeasure(Measure):
    """Distances are straight lines, and a base goes wherever it fits."""

    def distance(self, a: Point, b: Point) -> float:
        return math.hypot(a[0] - b[0], a[1] - b[1])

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

    def obstruction(self, table: Table, body: Cylinder, others: Sequence[Cylinder]) -> str | None:
        r = body.radius - TOUCH
        if not (r <= body.x <= table.width - r and r <= body.y <= table.depth - r):
            return "it is off the table"
        for piece in table.near(body.x, body.y, r):
            if piece.solid and _level(body, piece.elevation, piece.top):
                return f"it overlaps {piece.id}"
        if not any(abs(z - body.z) <= TOUCH for z in table.floors_at(body.x, body.y)):
            return "there is no floor under it"
        for other in others:
            near = math.hypot(body.x - other.x, body.y - other.y) < r + other.radius
            if near and _level(body, other.z, other.top):
                return f"it overlaps {other.id}"
        return None

    def standing_room(self, table: Table, body: Cylinder, spacing: float) -> Floats:
        x, y = np.mgrid[spacing / 2 : table.width : spacing, spacing / 2 : table.depth : spacing]
        keep = shapely.contains_xy(_room(table, body.at((0, 0, 0)), ()), x, y)
        return np.column_stack([x[keep], y[keep], np.zeros(int(keep.sum()))])

    def slide(self, table: Table, body: Cylinder, others: Sequence[Cylinder], to: Point) -> Spot:
        return self.reach(table, Mover(body), others, 12).toward((*to, body.z)).end

    def reach(self, table: Table, mover: Mover, others: Sequence[Cylinder], limit: float) -> Reach:
        return _Reach(table, mover.body, others, limit)

    def way_to(
        self, table: Table, mover: Mover, goals: Sequence[Spot]
    ) -> Callable[[Floats], Floats]:
        ends = np.array(goals).reshape(-1, 3)
        return lambda spots: np.linalg.norm(spots[:, None] - ends, axis=2).min(1, initial=np.inf)


def _level(body: Cylinder, foot: float, top: float) -> bool:
    return foot < body.top - TOUCH and top > body.z + TOUCH


def _terrain_room(table: Table, body: Cylinder) -> BaseGeometry:
    r = body.radius - TOUCH / 4
    solids = [p for p in table.pieces if p.solid]
    room: BaseGeometry = shapely.box(r, r, table.width - r, table.depth - r)
    if body.z > TOUCH:
        room &= shapely.union_all([p.shape for p in solids if abs(p.top - body.z) <= TOUCH])
    walls = [p.shape for p in solids if _level(body, p.elevation, p.top)]
    return room - shapely.union_all(walls).buffer(r, join_style="mitre")


def _room(table: Table, body: Cylinder, others: Sequence[Cylinder]) -> BaseGeometry:
    bases = [
        shapely.Point(o.x, o.y).buffer((o.radius + body.radius) * 1.02, quad_segs=4)
        for o in others
        if _level(body, o.z, o.top)
    ]
    room = table.prepared(_terrain_room, body._replace(id="", x=0, y=0))
    return room - shapely.union_all(bases) if bases else room


class _Reach(Reach):
    """Paths on the mover's own floor."""

    def __init__(self, table: Table, body: Cylinder, others: Sequence[Cylinder], limit: float):
        self.body, self.limit = body, limit
        start = shapely.Point(body.x, body.y)
        self.room = _room(table, body, others) & start.buffer(min(limit, 999) * 1.01 + 0.1)
        self.open = self.room.buffer(0.0005) | start.buffer(0.06)
        shapely.prepare(self.open)
        self.xy = np.vstack([[body.x, body.y], shapely.get_coordinates(self.room)])
        self.cost = np.full(len(self.xy), np.inf)
        self.cost[0] = 0
        self.before = np.full(len(self.xy), -1)
        queue = [(0.0, 0)]
        while queue:
            cost, at = heapq.heappop(queue)
            if cost > self.cost[at]:
                continue
            total = cost + np.hypot(*(self.xy - self.xy[at]).T)
            maybe = np.flatnonzero((total < self.cost - 1e-9) & (total <= limit))
            for to in maybe[self._clear(self.xy[at], self.xy[maybe])]:
                self.cost[to], self.before[to] = total[to], at
                heapq.heappush(queue, (total[to], to))

    def _clear(self, a: Floats, b: Floats) -> Floats:
        lines = shapely.linestrings(np.stack(np.broadcast_arrays(a, b), axis=1))
        return np.flatnonzero(shapely.covers(self.open, lines))  # type: ignore[return-value]

    def route(self, to: Spot, within: float | None = None, *, safe: bool = True) -> Route | None:
        end = np.array(to[:2])
        total = self.cost + np.hypot(*(self.xy - end).T)
        maybe = np.flatnonzero(total <= (self.limit if within is None else within) + TOUCH)
        maybe = maybe[self._clear(end, self.xy[maybe])]
        if abs(to[2] - self.body.z) > TOUCH or not len(maybe):
            return None
        at = last = maybe[total[maybe].argmin()]
        points = [to]
        while at >= 0:
            points.append((float(self.xy[at, 0]), float(self.xy[at, 1]), self.body.z))
            at = self.before[at]
        return Route(tuple(points[::-1]), float(total[last]))

    def toward(self, to: Spot, within: float | None = None) -> Route:
        area = self.area(within)[self.body.z]
        x, y = shapely.shortest_line(area, shapely.Point(to[:2])).coords[0]
        return self.route((x, y, self.body.z), within) or Route((self.body.spot,), 0.0)

    def contact(self, other: Cylinder | Piece, within: float | None = None) -> Route | None:
        if isinstance(other, Piece):
            ring = other.shape.buffer(self.body.radius, quad_segs=2)
        else:
            ring = shapely.Point(other.x, other.y).buffer(other.radius + self.body.radius + 4e-4)
        ends = [(x, y, self.body.z) for x, y in ring.exterior.segmentize(0.3).coords]
        return min(
            (r for end in ends if (r := self.route(end, within))),
            key=lambda route: route.length,
            default=None,
        )

    def costs(self, spots: Floats) -> Floats:
        routes = [self.route((x, y, z)) for x, y, z in spots.tolist()]
        return np.array([route.length if route else np.inf for route in routes])

    def area(self, within: float | None = None) -> dict[float, BaseGeometry]:
        limit = min(self.limit if within is None else within, 999)
        return {self.body.z: self.room & shapely.Point(self.xy[0]).buffer(limit)}
