"""Cover for both halves alike: screens across the open lines of fire, and things strewn about."""

from collections.abc import Callable, Sequence

import numpy as np
import shapely
from shapely import Polygon

from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import Lot, heading, oblong, patch

Outline = Callable[[complex, complex], Polygon]
"""A thing's shape at a place, with a heading."""

_EYES = 14
"""Along the front of each deployment zone."""
_TRIES = 30
_OPEN = 0.03
"""The share of lines between the zones that may stay open, at the normal density."""


def oblongs(length: float, width: float) -> Outline:
    return lambda at, along: oblong(at, length, width, along)


def patches(plan: Plan, length: float, width: float) -> Outline:
    return lambda at, along: patch(at, length, width, along, plan.luck)


def screen(
    plan: Plan,
    outline: Outline,
    put: Callable[[Polygon], object],
    pairs: int,
    gap: float | None = None,
) -> None:
    """Adds up to so many pairs, each where it cuts the most lines from one zone to the other."""
    eyes = ((np.arange(_EYES) + 0.5) * plan.depth / _EYES).tolist()
    front = plan.strip - plan.lane / 2
    lines = shapely.linestrings([[(front, a), (plan.width - front, b)] for a in eyes for b in eyes])
    ground = Lot(plan.strip, 0, plan.width / 2, plan.depth)
    for _ in range(pairs):
        crossed = shapely.STRtree(lines).query(np.array(plan.screens, object), "intersects")[1]
        lines = np.delete(lines, crossed)
        if len(lines) <= _EYES**2 * _OPEN / plan.fill**3:
            return
        tree = shapely.STRtree(lines)
        tried = []
        for _ in range(_TRIES):
            fire = shapely.get_coordinates(lines[plan.luck.randrange(len(lines))])
            x = ground.anywhere(plan.luck).real
            at, along = complex(x, np.interp(x, *fire.T)), heading(plan.luck.gauss(90, 16))
            if twins := _twins(plan, outline, at, along, gap):
                tried.append((len(set(tree.query(twins, "intersects")[1].tolist())), twins))
        for shape in max(tried, key=lambda each: each[0])[1] if tried else ():
            put(shape)


def strew(
    plan: Plan,
    outline: Outline,
    put: Callable[[Polygon], object],
    pairs: int,
    *,
    within: Lot | None = None,
    bearings: Sequence[float] = (0, 90),
    gap: float | None = None,
) -> None:
    """Adds up to so many pairs, wherever there is room. `within` is in the western half."""
    ground = within or Lot(plan.strip / 3, 0, plan.width / 2, plan.depth)
    for _ in range(pairs):
        for _ in range(_TRIES // 3):
            along = heading(plan.luck.gauss(plan.luck.choice(bearings), 9))
            if twins := _twins(plan, outline, ground.anywhere(plan.luck), along, gap):
                for shape in twins:
                    put(shape)
                break


def _twins(
    plan: Plan, outline: Outline, at: complex, along: complex, gap: float | None
) -> list[Polygon]:
    """The second is a little askew, so that the table does not look folded down the middle."""
    west = outline(at, along)
    if not plan.fits(west, gap=gap):
        return []
    _, (at, along) = plan.both(at, along)
    nudge = plan.lane * 0.15 * heading(plan.luck.uniform(0, 360))
    east = outline(at + nudge, along * heading(plan.luck.uniform(-10, 10)))
    return [west, east] if plan.fits(east, gap=gap) and west.distance(east) > plan.lane else []
