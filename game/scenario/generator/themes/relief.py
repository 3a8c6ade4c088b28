"""What a staff map has in common: towns, high ground, woods and farmland."""

from functools import partial

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.scenario.generator.themes import cover
from game.scenario.generator.themes.country import Land, hexed
from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import (
    blunted,
    heading,
    middle,
    parts,
    patch,
    points,
    polygon,
)

ROAD = 1.8


def scale(plan: Plan) -> float:
    """Features grow with the table, but more slowly, so that a large one has more of them."""
    return float((plan.depth / 60) ** 0.6)


def town(plan: Plan, at: complex, size: float, without: BaseGeometry | None = None) -> str:
    name, size = plan.word("towns"), size * scale(plan)
    shape = hexed(plan, patch(at, size * 1.15, size * 0.9, 1, plan.luck))
    if without:
        shape = blunted(shape.difference(without), 1) or shape
    plan.build("town", shape, screens=True, label=name, name=name)
    return name


def twin_towns(plan: Plan, at: complex, size: float, without: BaseGeometry | None = None) -> None:
    named = [(town(plan, spot, size, without), spot) for spot, _ in plan.both(at)]
    if at.real > plan.strip:
        plan.site(*named)


def high_ground(plan: Plan, kind: str, shape: Polygon) -> None:
    """With a crest, if it is broad enough for one."""
    name = f"Hill {plan.luck.randint(210, 590)}" if kind == "hill" else plan.word("ridges")
    plan.build(kind, hexed(plan, shape), screens=True, name=name)
    if crest := blunted(shape.buffer(-2.3), 3):
        plan.draw(kind, hexed(plan, crest), elevation=1, name=name)


def wood(plan: Plan, shape: Polygon) -> None:
    plan.build("woods", hexed(plan, shape), screens=True)


def dress(plan: Plan, land: Land, hills: float, woods: float) -> None:
    """Fills the map out. The counts are of pairs, on a middling table."""
    k = scale(plan)
    room = plan.width * plan.depth / 5040 / k**2
    hill, trees = partial(high_ground, plan, "hill"), partial(wood, plan)
    for size in (15 * k, 11 * k):
        outline = cover.patches(plan, size, 0.72 * size)
        cover.strew(plan, outline, hill, max(plan.some(hills * room / 2), 1), gap=1)
    cover.screen(plan, cover.patches(plan, 15 * k, 8 * k), trees, 2, 1)
    cover.screen(plan, cover.patches(plan, 9 * k, 6 * k), trees, 2, 1)
    forest = cover.patches(plan, 15 * k, 10 * k)
    cover.strew(plan, forest, trees, plan.some(woods * room), bearings=(20, 90, 150), gap=1.5)
    wooded, farmed = 0.16 * woods * plan.fill**2, 0.32
    for twins in land.plots(10 * k, 1, 4 * k, wooded + farmed):
        if plan.luck.uniform(0, wooded + farmed) < wooded:
            for plot in twins:
                wood(plan, _overgrown(plan, plot))
        else:
            farms = [middle(plot.point_on_surface()) for plot in twins]
            if farms[0].real < 0.35 * plan.width:  # nearer the middle, the towns matter more
                plan.twin_sites("farm", farms)
            for plot in twins:
                plan.draw("field", plot)


def _overgrown(plan: Plan, plot: Polygon) -> Polygon:
    """A plot with its corners rounded off and its sides ragged."""
    rim = parts(plot.buffer(-1.5, quad_segs=2).buffer(1.7, quad_segs=3))[0].exterior
    count = max(round(rim.length / 2.2), 8)
    marks = shapely.line_interpolate_point(rim, np.arange(count) / count, normalized=True)
    ragged = (at + 0.45 * heading(plan.luck.uniform(0, 360)) for at in points(marks))
    return parts(polygon(ragged).buffer(0))[0]
