"""Random tables for the sight tests, and a plain ray caster that shares no code with the game."""

import cmath
import math
import random

import numpy as np

from game.table.shapes import Cylinder, Piece
from game.table.table import Table


def box(name, west, north, east, south, height, elevation=0.0, **flags):
    corners = ((west, north), (east, north), (east, south), (west, south))
    return Piece(name, corners, height, elevation, **flags)


def smoke(name, west, north, east, south, height=3.0, elevation=0.0):
    return box(name, west, north, east, south, height, elevation, solid=False, standable=False)


def ganger(name, x, y, z=0.0, radius=0.6, height=1.75):
    return Cylinder(name, x, y, z, radius, height)


def table_of(*pieces):
    return Table(36, 36, pieces)


def random_piece(rng, name, size):
    centre = complex(rng.uniform(2, size - 2), rng.uniform(2, size - 2))
    turn = cmath.rect(rng.choice((1, 1, 0.7)), rng.choice((0, rng.uniform(0, math.tau))))
    w, d = rng.uniform(1, 3), rng.uniform(1, 2.5)

    def ring(points):
        placed = [centre + complex(*point) * turn for point in points]
        return tuple((point.real, point.imag) for point in placed[:: rng.choice((1, -1))])

    def rectangle(w, d):
        return ring([(-w, -d), (w, -d), (w, d), (-w, d)])

    tall = rng.choice((0.6, 1.0, 1.75, 2.5, 3.0, 4.0))
    match rng.choice(["wall"] * 4 + ["block"] * 3 + ["u", "yard", "gantry", "tank", "odd"]):
        case "wall":
            return Piece(name, rectangle(w, 0.2), tall)
        case "block":
            return Piece(name, rectangle(w, d / 2), tall)
        case "u":
            inner = [(w - 0.4, d), (w - 0.4, 0.4 - d), (0.4 - w, 0.4 - d), (0.4 - w, d)]
            return Piece(name, ring([(-w, d), (-w, -d), (w, -d), (w, d), *inner]), tall)
        case "yard":
            return Piece(name, rectangle(w + 1, d + 1), tall, holes=(rectangle(w + 0.6, d + 0.6),))
        case "gantry":
            return Piece(name, rectangle(2 * w, 1), 0.3, rng.choice((2.2, 2.7, 3.7)))
        case "tank":
            angles = [step * math.tau / 11 for step in range(11)]
            return Piece(name, ring([(d * math.cos(a), d * math.sin(a)) for a in angles]), tall)
    opaque = rng.random() < 0.7
    return Piece(name, rectangle(w, d), 1.5, rng.choice((0, 0.8)), solid=not opaque, opaque=opaque)


def random_scene(seed, pieces=16, models=8, size=24):
    """A table, and models of mixed sizes that stand on its floors clear of one another."""
    rng = random.Random(seed)
    table = Table(size, size, [random_piece(rng, f"piece{n}", size) for n in range(pieces)])
    placed = []
    while len(placed) < models:
        shape = rng.choice([(0.6, 1.75)] * 3 + [(0.5, 1.2), (1.0, 2.5)])
        model = ganger(f"model{len(placed)}", 0, 0, 0, *shape)
        model = model.at(random_spot(rng, table, model))
        if all(math.dist(model.spot, other.spot) > model.radius + other.radius for other in placed):
            placed.append(model)
    return table, placed


def squared_scene(seed):
    """Boxes and models on whole numbers and a few heights, so that edges and levels coincide."""
    rng = random.Random(seed)
    pieces = []
    for n in range(14):
        x, y = rng.randrange(14), rng.randrange(14)
        corners = (x, y, x + rng.randint(1, 4), y + rng.randint(1, 3))
        heights = (rng.choice((0.25, 1, 1.75, 3)), rng.choice((0, 0, 0, 1, 1.75, 3)))
        pieces.append(box(f"piece{n}", *corners, *heights, solid=rng.random() < 0.85))
    table, placed = Table(16, 16, pieces), []
    while len(placed) < 6:
        x, y = rng.randint(1, 15), rng.randint(1, 15)
        z = rng.choice(table.floors_at(x, y) or [0.0])
        model = ganger(f"model{len(placed)}", x, y, z, 0.5, rng.choice((1, 1.75, 1.75)))
        if fits(table, model) and all(other.spot[:2] != (x, y) for other in placed):
            placed.append(model)
    return table, placed


def fits(table, model):
    near = table.near(model.x, model.y, model.radius)
    return not any(p.solid and p.elevation < model.top and p.top > model.z for p in near)


def random_spot(rng, table, body):
    while True:
        x, y = rng.uniform(1, table.width - 1), rng.uniform(1, table.depth - 1)
        z = rng.choice(table.floors_at(x, y) or [0.0])
        if fits(table, body.at((x, y, z))):
            return (x, y, z)


def silhouette_points(viewer, target, count=41):
    """Points spread evenly over the silhouette, no two in one row or column."""
    total = count * count
    across = ((np.arange(total) + 0.5) / total * 2 - 1) * target.radius
    up = (np.arange(total) * (math.sqrt(5) - 1) / 2 + 0.31) % 1 * target.height
    bearing = math.atan2(target.y - viewer.y, target.x - viewer.x)
    x, y = target.x - math.sin(bearing) * across, target.y + math.cos(bearing) * across
    return np.column_stack([x, y, target.z + up])


def cast(table, eye, points, models=()):
    """For each opaque piece and model, which rays from the eye to the points it stops."""
    eye = np.array(eye, dtype=float)
    rays = np.asfortranarray(np.asarray(points, dtype=float) - eye)
    near = _near_the_fan(eye, rays)
    none = np.zeros(len(rays), dtype=bool)
    with np.errstate(divide="ignore", invalid="ignore"):
        stops = {
            p.id: _piece_stops(p, eye, rays) if near(p.polygon, 0) else none
            for p in table.pieces
            if p.opaque
        }
        return stops | {
            m.id: _model_stops(m, eye, rays) if near([(m.x, m.y)], m.radius) else none
            for m in models
        }


def _near_the_fan(eye, rays):
    """Tells whether some corners come near a box that holds every ray, laid along the first."""
    turn = cmath.exp(-1j * math.atan2(rays[0, 1], rays[0, 0]))
    ends = np.append((rays[:, 0] + 1j * rays[:, 1]) * turn, 0)
    box = [(axis.min() - 0.1, axis.max() + 0.1) for axis in (ends.real, ends.imag)]

    def near(corners, margin):
        turned = [complex(x - eye[0], y - eye[1]) * turn for x, y in corners]
        axes = ([each.real for each in turned], [each.imag for each in turned])
        return all(
            min(axis) - margin <= high and max(axis) + margin >= low
            for axis, (low, high) in zip(axes, box, strict=True)
        )

    return near


def unblocked(stops):
    return ~np.any(list(stops.values()), axis=0)


def _level_part(bottom, top, eye, rays):
    first, second = (bottom - eye[2]) / rays[:, 2], (top - eye[2]) / rays[:, 2]
    return np.maximum(np.minimum(first, second), 0), np.minimum(np.maximum(first, second), 1)


def _piece_stops(piece, eye, rays):
    """While a ray is level with a piece, it crosses a wall or was inside all along."""
    enter, leave = _level_part(piece.elevation, piece.top, eye, rays)
    crosses, inside = np.zeros((2, len(rays)), dtype=bool)
    for ring in (piece.polygon, *piece.holes):
        for a, b in zip(ring, ring[1:] + ring[:1], strict=True):
            x, y, dx, dy = a[0] - eye[0], a[1] - eye[1], b[0] - a[0], b[1] - a[1]
            slant = rays[:, 0] * dy - rays[:, 1] * dx
            t, u = (x * dy - y * dx) / slant, (x * rays[:, 1] - y * rays[:, 0]) / slant
            meets = (u >= 0) & (u < 1)
            crosses |= meets & (enter < t) & (t < leave)
            inside ^= meets & (t >= leave)
    return (enter < leave) & (crosses | inside)


def _model_stops(model, eye, rays):
    enter, leave = _level_part(model.z, model.top, eye, rays)
    centre, flat = np.array([model.x, model.y]) - eye[:2], rays[:, :2]
    nearest = np.clip(flat @ centre / (flat**2).sum(axis=1), enter, leave)
    return (enter < leave) & (np.hypot(*(flat * nearest[:, None] - centre).T) < model.radius)
