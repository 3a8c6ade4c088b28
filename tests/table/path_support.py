"""Tables to move on, and checks on routes that share no code with the search."""

import heapq
import math
import random
from itertools import pairwise

import numpy as np
import shapely
from shapely import affinity

from game.table.free import FreeMeasure
from game.table.measure import Mover
from game.table.shapes import TOUCH, Cylinder, Piece
from game.table.table import Table

MEASURE = FreeMeasure()
RADIUS = 0.6


def box(west, north, east, south, height=3.0, elevation=0.0, id="box", **flags):
    ring = ((west, north), (east, north), (east, south), (west, south))
    return Piece(id, ring, height, elevation, **flags)


def ladder(west, north, east, south, height=3.0, elevation=0.0):
    return box(west, north, east, south, height, elevation, "ladder", solid=False, ladder=True)


def piece(shape, height=3.0, elevation=0.0, **flags):
    holes = tuple(tuple(ring.coords[:-1]) for ring in shape.interiors)
    return Piece("piece", tuple(shape.exterior.coords[:-1]), height, elevation, holes, **flags)


def model(x, y, z=0.0, radius=RADIUS, height=1.75, id="model"):
    return Cylinder(id, x, y, z, radius, height)


def ganger(body, **changes):
    """Climbs and drops its own height, and leaps its own base."""
    gait = {"climb": body.height, "safe_drop": body.height, "leap": 2 * body.radius}
    return Mover(body, **gait | changes)


def reach(pieces, body, others=(), limit=math.inf, **changes):
    return MEASURE.reach(Table(24, 24, pieces), ganger(body, **changes), others, limit)


def rounded(spot):
    return tuple(round(value, 4) for value in spot)


def random_piece(rng, size, height, **flags):
    """A slab, a wall, a drum, an L or a yard, at any angle."""
    w, d = rng.uniform(1.5, 5), rng.uniform(1.5, 4)
    shape = rng.choice(
        [
            shapely.box(0, 0, w, d),
            shapely.box(0, 0, w, 0.25),
            shapely.Point(0, 0).buffer(d / 3, quad_segs=2),
            shapely.box(0, 0, w, d) - shapely.box(0.7, 0.7, 9, 9),
            shapely.box(0, 0, w + 1, d + 1) - shapely.box(0.5, 0.5, w + 0.5, d + 0.5),
        ]
    )
    shape = affinity.rotate(shape, rng.choice([0, 0, 90, rng.uniform(0, 360)]))
    x, y = (round(rng.uniform(-1, size - 2), 1) for _ in "xy")
    return piece(affinity.translate(shape, x, y), height, **flags)


def random_town(seed, size=20):
    """Buildings with ladders, steps and gantries, among overlapping clutter."""
    rng, pieces = random.Random(seed), []
    for _ in range(3):
        x, y = rng.randrange(2, size - 8), rng.randrange(1, size - 6)
        top = rng.choice([2.5, 3, 3])
        pieces += [
            box(x, y, x + 4, y + 4, top),
            ladder(x - 0.4, y + 1, x, y + 2, top),
            box(x + 1, y + 4, x + 2.5, y + 5.5, 1.5),
            box(x + 4, y, x + 9, y + 1.5, 0.3, top - 0.3),
            box(x + 2, y + 1, x + 3, y + 2, 1, top),
        ]
    pieces += [random_piece(rng, size, rng.choice([0.5, 1, 1, 1.5, 2.5])) for _ in range(8)]
    pieces += [random_piece(rng, size, rng.choice([1, 2]), standable=False) for _ in range(2)]
    return Table(size, size, pieces)


def random_crowd(table, seed, count=6):
    rng, crowd = random.Random(seed), []
    while len(crowd) < count:
        x, y = rng.uniform(0, table.width), rng.uniform(0, table.depth)
        radius, height = rng.choice([(0.5, 1.5), (0.6, 1.75), (0.8, 2.25)])
        z = rng.choice(table.floors_at(x, y) or [0])
        body = Cylinder(f"m{len(crowd)}", x, y, z, radius, height)
        if MEASURE.obstruction(table, body, crowd) is None:
            crowd.append(body)
    return crowd


def check_route(table, mover, others, route):
    """The base fits and is borne all along, every climb is allowed, and the sums are right."""
    body = mover.body
    assert route.points[0] == body.spot
    assert MEASURE.obstruction(table, body.at(route.end), others) is None
    things = [(p.shape, 0, p.elevation, p.top) for p in table.pieces if p.solid]
    things += [(shapely.Point(o.x, o.y), o.radius, o.z, o.top) for o in others]
    things += [(shapely.box(0, 0, table.width, table.depth).exterior, 0, -1, math.inf)]
    length, falls = 0.0, []
    for a, b in pairwise(route.points):
        track = shapely.MultiPoint([a[:2], b[:2]]).convex_hull
        low, high = sorted((a[2], b[2]))
        assert track.length < 1e-9 or high - low <= TOUCH, "neither level nor upright"
        for shape, pad, bottom, top in things:
            if top > low + TOUCH and bottom < high + body.height - TOUCH:
                assert shape.distance(track) - pad > body.radius - 1.2 * TOUCH, (a, b)
        if track.length and low > 0:
            decks = [p.shape for p in table.pieces if p.solid and p.standable and p.top == low]
            points = shapely.points(np.linspace(a[:2], b[:2], 20))
            assert shapely.distance(shapely.union_all(decks), points).max() < body.radius + 0.02
        at_ladder = any(
            p.ladder and p.shape.distance(track) <= body.radius + TOUCH and p.elevation <= low
            for p in table.pieces
        )
        assert b[2] - a[2] <= mover.climb + TOUCH or at_ladder
        length += track.length + max(b[2] - a[2], 0)
        if a[2] - b[2] > mover.safe_drop + TOUCH:
            falls.append(round(a[2] - b[2], 6))
    for fall in route.falls:
        falls.remove(fall)
    laddered = sum(falls)  # A long drop that is no fall was climbed down, and paid for.
    assert math.isclose(route.length, length + laddered, abs_tol=2 * TOUCH)


def flat_lengths(table, body, others, ends):
    """Shortest walks on the ground, by a plain visibility graph on finely rounded outlines."""
    grown = [p.shape.buffer(body.radius, quad_segs=16) for p in table.pieces]
    grown += [shapely.Point(o.x, o.y).buffer(o.radius + body.radius, quad_segs=20) for o in others]
    room = shapely.box(0, 0, table.width, table.depth).buffer(-body.radius)
    room -= shapely.union_all(grown)
    points = np.vstack([body.spot[:2], ends, shapely.get_coordinates(room)])
    room = room.buffer(1e-6, join_style="mitre")
    shapely.prepare(room)
    costs, queue = np.full(len(points), np.inf), [(0.0, 0)]
    costs[0] = 0
    while queue:
        cost, at = heapq.heappop(queue)
        if cost == costs[at]:
            totals = cost + np.hypot(*(points - points[at]).T)
            better = np.flatnonzero(totals < costs - 1e-9)
            lines = shapely.linestrings(
                np.stack(np.broadcast_arrays(points[at], points[better]), 1)
            )
            for to in better[shapely.covers(room, lines)]:
                costs[to] = totals[to]
                heapq.heappush(queue, (totals[to], to))
    return costs[1 : len(ends) + 1]
