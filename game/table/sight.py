"""The magic cylinder: how much of one model another sees from the centre of its own top.

This is the exact answer, for shots and rulers. What a share means is for the rules to say.
"""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.table.prisms import HAIR, Terrain, crossing, level_with
from game.table.shapes import Cylinder
from game.table.silhouette import Silhouette
from game.table.table import Table


class Sight(NamedTuple):
    visible: float
    """The share of the target's silhouette in view, from 0 to 1."""
    blockers: tuple[str, ...]
    """The pieces and models that hide some of it, the one that hides most first."""


def look(
    table: Table, viewer: Cylinder, target: Cylinder, others: Sequence[Cylinder] = ()
) -> Sight:
    """What the viewer sees of the target past opaque pieces and the other models."""
    silhouette = Silhouette(table, viewer, target, others)
    return Sight(silhouette.visible(), silhouette.blockers())


def eyes_meet(
    table: Table, viewer: Cylinder, target: Cylinder, others: Sequence[Cylinder] = ()
) -> bool:
    """Whether two Phantom Points see each other.

    The line may graze a top or an underside, but it cannot slip between the two.
    """
    # One order for both directions, so that rounding cannot tell them apart.
    a, b = sorted((viewer, target), key=lambda model: model.eye)
    crossed = list(_crossed(table, a, b, others))

    def blocked(lift: float) -> bool:
        for (enter, leave), bottom, top in crossed:
            level = level_with(bottom, top, a.top + lift, b.top + lift)
            if level and max(enter, level[0]) <= min(leave, level[1]):
                return True
        return False

    return not (blocked(10 * HAIR) and blocked(-10 * HAIR))


def base_crossing(model: Cylinder, start: complex, step: complex) -> tuple[float, float] | None:
    """The range of t for which `start + t * step` is over a model's base."""
    offset = complex(model.x, model.y) - start
    if not step:
        return (-math.inf, math.inf) if abs(offset) <= model.radius else None
    centre, radius = offset / step, (model.radius + HAIR) / abs(step)
    if abs(centre.imag) > radius:
        return None
    half = math.sqrt(radius**2 - centre.imag**2)
    return (centre.real - half, centre.real + half)


def _crossed(
    table: Table, a: Cylinder, b: Cylinder, others: Sequence[Cylinder]
) -> Iterator[tuple[tuple[float, float], float, float]]:
    """For each thing on the line through two models: the part of the line, its bottom and top."""
    start, step = complex(a.x, a.y), complex(b.x - a.x, b.y - a.y)
    for prism in table.prepared(Terrain).along(start, step):
        if part := crossing(prism.outline, start, step):
            yield part, prism.bottom, prism.top
    for model in others:
        if model.id not in (a.id, b.id) and (part := base_crossing(model, start, step)):
            yield part, model.z, model.top
