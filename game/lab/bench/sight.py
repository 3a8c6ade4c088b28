"""Sight, exact and batched, beside rays cast with shapely."""

import statistics
from collections.abc import Iterator
from itertools import product

import numpy as np
import shapely

from game.lab.bench import Row, agree, milliseconds
from game.lab.bench.crowded import SIZES, crowded, scattered
from game.table import rays
from game.table.shapes import Cylinder, Piece
from game.table.sight import look
from game.table.table import Table

MODELS = 50
"""Each of this many looks at each of as many others."""
ROUNDS = 10
BASELINE = "15 shapely rays against every piece"


def rows() -> Iterator[Row]:
    for pieces in SIZES:
        yield from _compared(crowded(pieces).opening().table)


def _compared(table: Table) -> Iterator[Row]:
    """The three take turns, so that a busy moment of the machine slows them alike."""
    viewers, targets = scattered(table, MODELS, seed=1), scattered(table, MODELS, seed=2)
    pairs, spots = list(product(viewers, targets)), np.array([each.spot for each in viewers])
    exact = np.array([look(table, *pair).visible for pair in pairs])
    batched = rays.seen_from(table, viewers[0], spots, targets).ravel()
    # The baseline is too slow for every pair, so the exact function shares a sample with it.
    sample = np.random.default_rng(1).permutation(len(pairs))[: 20 * ROUNDS]
    cast: list[float] = []
    times = []
    for turn in np.array_split(sample, ROUNDS):
        some = [pairs[n] for n in turn]
        each_cast = milliseconds(cast.extend, (fifteen_rays(table, *pair) for pair in some))
        each_exact = milliseconds(list, (look(table, *pair) for pair in some))
        whole_batch = milliseconds(rays.seen_from, table, viewers[0], spots, targets)
        times.append((each_cast / len(some), each_exact / len(some), whole_batch / len(pairs)))
    slow, one, many = map(statistics.fmean, zip(*times, strict=True))

    where = f"{len(table.pieces)} pieces"
    for name, taken, shares in (
        (f"exact sight, one pair, {where}", one, exact),
        (f"batched sight, each of {len(pairs)} pairs, {where}", many, batched),
    ):
        # A ray stands for a fifteenth of the target, and three across leave its sides unseen.
        agree(name, shares[sample], np.array(cast), within=1 / 3)
        yield Row(name, taken, "ms", slow, BASELINE)


def fifteen_rays(table: Table, viewer: Cylinder, target: Cylinder) -> float:
    """The share of a grid of three by five points that the viewer sees."""
    eye, centre = complex(viewer.x, viewer.y), complex(target.x, target.y)
    across = (centre - eye) / abs(centre - eye) * 1j * target.radius
    ends = [
        (centre + across * side, target.z + target.height * up)
        for side in (-2 / 3, 0, 2 / 3)
        for up in (0.1, 0.3, 0.5, 0.7, 0.9)
    ]
    lines = [shapely.LineString([viewer.eye, (end.real, end.imag, z)]) for end, z in ends]
    return statistics.fmean(
        not [p for p in table.pieces if p.shape.intersects(ray) and _stops(p, ray)] for ray in lines
    )


def _stops(piece: Piece, ray: shapely.LineString) -> bool:
    inside = shapely.get_coordinates(piece.shape.intersection(ray))
    heights = [ray.interpolate(ray.project(shapely.Point(point))).z for point in inside]
    return piece.opaque and min(heights) < piece.top and max(heights) > piece.elevation
