"""Spells out a route that a search has found: each point, with its climbs and drops."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from game.table.measure import Floats
from game.table.paths.bends import Bends, Rungs
from game.table.paths.course import Course
from game.table.paths.plan import Ints, Points, unit
from game.table.shapes import TOUCH, Spot


def walked(
    course: Course, at: Points, z: Floats, deck: Ints, ends: Points, drop: float
) -> list[list[Spot]]:
    """The points of each straight leg, after its first."""
    heading, levels = unit(ends - at), z.tolist()
    legs: list[list[Spot]] = [[] for _ in levels]
    for step in course.stride(at, z, deck, heading, np.abs(ends - at), drop).steps:
        points = (at[step.stride] + heading[step.stride] * step.along).tolist()
        for leg, point, level in zip(step.stride.tolist(), points, step.z.tolist(), strict=True):
            if abs(level - levels[leg]) > TOUCH:
                legs[leg] += [(point.real, point.imag, each) for each in (levels[leg], level)]
                levels[leg] = level
    for leg, point in enumerate(ends.tolist()):
        legs[leg].append((point.real, point.imag, levels[leg]))
    return legs


def by_ladder(bends: Bends, rungs: Rungs, a: int, b: int, cost: float) -> list[Spot]:
    """The points of the leg between two bends, if a ladder takes it for that cost."""
    z = bends.z
    if z[a] == z[b]:
        return []
    for rung in np.flatnonzero((rungs.leaves == a) & (rungs.reaches == b)):
        if rungs.cost[rung] <= cost + 1e-9:
            shaft, head = rungs.shaft[rung], bends.at[b]
            points = (shaft, z[a]), (shaft, z[b]), (head, z[b])
            return [(float(at.real), float(at.imag), float(level)) for at, level in points]
    return []


def joined(start: Spot, legs: Iterable[list[Spot]], end: Spot) -> tuple[Spot, ...]:
    """The legs' points from exactly `start` to exactly `end`, with none repeated."""
    points = [start, *(spot for leg in legs for spot in leg)]
    points[-1] = end
    return (start, *(q for p, q in pairwise(points) if q != p))
