"""What a platoon's countryside has in common: houses, fields, copses and rocks."""

from collections.abc import Mapping
from functools import partial
from itertools import pairwise

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.scenario.generator.themes import cover
from game.scenario.generator.themes.country import Land, hexed
from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import Lot, band, dot, line, middle, parts, patch, points

_GATE = 2.2
_SITES = {"field": "field", "orchard": "orchard", "pasture": "pasture"}


def house(plan: Plan, shape: BaseGeometry, name: str | None = None) -> None:
    plan.build("building", shape, screens=True, name=name)


def trees(plan: Plan, kind: str, shape: Polygon) -> None:
    plan.build(kind, hexed(plan, shape) if kind == "woods" else shape, screens=True)


def screen(plan: Plan, kind: str) -> None:
    """Stands of trees across the long views."""
    scale = plan.depth / 48
    gap = plan.lane if kind == "woods" else 1  # vehicles can drive through an orchard
    for length, width, pairs in ((6 + 8 * scale, 4.5 + 2.5 * scale, 2), (6.5, 4.5, 1)):
        outline = (
            cover.patches(plan, length, width)
            if kind == "woods"
            else cover.oblongs(0.8 * length, 0.9 * width)
        )
        cover.screen(plan, outline, partial(trees, plan, kind), pairs, gap)


def rocks(plan: Plan, usual: float) -> None:
    pairs = plan.some(usual * plan.width * plan.depth / 3456)
    cover.strew(plan, cover.patches(plan, 3.2, 2.2), partial(plan.build, "rocks"), pairs)


def fields(plan: Plan, land: Land, uses: Mapping[str, float], border: str, bordered: float) -> None:
    """Shares out the free ground among some kinds of terrain, and `pasture`, which is none."""
    weights = [share / plan.fill**2 if use == "pasture" else share for use, share in uses.items()]
    for twins in land.plots(7 + plan.depth / 12, 1.5, 3.2):
        (use,) = plan.luck.choices(list(uses), weights)
        enclosed = plan.luck.random() < bordered * plan.fill
        if use in _SITES:
            plan.twin_sites(_SITES[use], [middle(plot.point_on_surface()) for plot in twins])
        for plot in twins:
            if use == "hill":
                _knoll(plan, plot)
            elif use != "pasture":
                plan.draw(use, plot, colour=plan.word("crops") if use == "field" else None)
                plan.keep_clear(plot)
            if enclosed and use != "hill":
                _border(plan, plot, border)


def _knoll(plan: Plan, plot: Polygon) -> None:
    lot = Lot(*plot.bounds)
    for mound in parts(patch(middle(plot), lot.width, lot.depth, 1, plan.luck) & plot)[:1]:
        plan.draw("hill", hexed(plan, mound))
        plan.keep_clear(mound)


def _border(plan: Plan, plot: Polygon, kind: str) -> None:
    """Along its longest sides, with a gateway in each long one."""
    inland = plan.table.inset(1.2).shape
    sides = [
        (start, end)
        for start, end in pairwise(points(parts(plot.simplify(0.5))[0].exterior))
        if abs(end - start) > 3.5 and inland.covers(dot((start + end) / 2))
    ]
    sides.sort(key=lambda side: -abs(side[1] - side[0]))
    for start, end in sides[: 3 if kind == "hedge" else 1]:
        length = abs(end - start)
        along, gate = (end - start) / length, length * plan.luck.uniform(0.3, 0.7)
        runs = [(0.0, gate - _GATE / 2), (gate + _GATE / 2, length)]
        for a, b in runs if length > 10 else [(0.0, length)]:
            shape = band(line((start + a * along, start + b * along)), 0.9)
            plan.draw(kind, shape)
            plan.keep_clear(shape)
