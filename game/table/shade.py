"""How much of an upright rectangle lies under convex shadows, exactly.

A shadow is known by its rims: the straight edges that bound it above and below. One with no
lower rim reaches down past the rectangle's foot.
"""

import math
from collections.abc import Sequence
from itertools import combinations, pairwise

from game.table.prisms import HAIR, Outline, edges

Rim = tuple[float, float, float, float, int]
"""From x to x, the line y = middle + slope * x, and whether it is UPPER or LOWER."""
UPPER, LOWER = 1, -1


def rims_of(outline: Outline) -> list[Rim]:
    """The rims of any convex polygon."""
    rims = []
    for a, b in edges(outline):
        if abs(run := b.real - a.real) > HAIR:
            slope, side = (b.imag - a.imag) / run, LOWER if run > 0 else UPPER
            rims.append(
                (min(a.real, b.real), max(a.real, b.real), a.imag - slope * a.real, slope, side)
            )
    return rims


def corners_of(rims: Sequence[Rim]) -> list[complex]:
    """Points whose hull is the shadow."""
    points = [complex(x, middle + slope * x) for *ends, middle, slope, _ in rims for x in ends]
    if any(side == LOWER for *_, side in rims):
        return points
    return points + [complex(point.real, min(point.imag, 0) - 1) for point in points]


def under_one(rims: Sequence[Rim], height: float) -> float:
    """The area of one shadow between 0 and `height`."""
    area = 0.0
    for left, right, middle, slope, side in rims:
        low, high = middle + slope * left, middle + slope * right
        if slope < 0:
            low, high = high, low
        if low >= height:
            area += side * (right - left) * height
        elif high > 0:
            mean = (low + high) / 2
            # Less the corner that sticks out above, and with the one that is missing below.
            if high > height:
                mean -= (high - height) ** 2 / (high - low) / 2
            if low < 0:
                mean += low**2 / (high - low) / 2
            area += side * (right - left) * mean
    return area


def under_any(shadows: Sequence[Sequence[Rim]], height: float) -> float:
    """The area of their union between 0 and `height`.

    It is cut into strips in which no rims end or cross, so that each is as deep as its middle.
    """
    rims = [
        (left, right, middle, slope, side)
        for shadow in shadows
        for left, right, middle, slope, side in shadow
        if middle + slope * left > 0 or middle + slope * right > 0
    ]
    cuts = {x for rim in rims for x in rim[:2]}
    frame = [(-math.inf, math.inf, y, 0.0, 0) for y in (0.0, height)]
    for (a, b, middle, slope, _), (c, d, other, steep, _) in combinations(rims + frame, 2):
        if slope != steep and a < (x := (other - middle) / (slope - steep)) < b and c < x < d:
            cuts.add(x)
    area = 0.0
    for start, end in pairwise(sorted(cuts)):
        x, over, depth = (start + end) / 2, 0, 0.0
        met = [(middle + slope * x, side) for a, b, middle, slope, side in rims if a < x < b]
        for y, side in sorted(met, reverse=True):
            # Going down, the shade begins at the first upper rim and ends at the last lower one.
            if y > 0 and (not over or not over + side):
                depth += side * min(y, height)
            over += side
        area += depth * (end - start)
    return area
