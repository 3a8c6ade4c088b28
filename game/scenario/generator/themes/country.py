"""What open country has in common: a lie of the land, ways across it, and plots between them."""

import math
from collections.abc import Iterator

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import Lot, band, blunted, line, points


class Land:
    """Bends a plan drawn in straight lines. The bends, too, are the same turned half round."""

    def __init__(self, plan: Plan, winding: float) -> None:
        self._plan, luck = plan, plan.luck
        swings = (luck.choice((-1, 1)) * luck.uniform(0.6, 1) for _ in range(2))
        self._sway = [(swing * winding * plan.depth, luck.uniform(6, 10)) for swing in swings]
        self._lean = complex(luck.uniform(-0.16, 0.16), luck.uniform(-0.14, 0.14))

    def at(self, point: complex) -> complex:
        plan, ((east, down), (south, across)) = self._plan, self._sway
        off = point - plan.centre
        x = self._lean.real * off.imag + east * math.sin(down * off.imag / plan.depth)
        y = self._lean.imag * off.real + south * math.sin(across * off.real / plan.width)
        return point + complex(x, y)

    def along(self, point: complex) -> complex:
        """Which way a line drawn east runs there."""
        step = self.at(point + 1) - self.at(point - 1)
        return step / abs(step)

    def way(self, *stops: complex) -> LineString:
        straight = line(stops).segmentize(self._plan.depth / 12)
        return line(map(self.at, points(straight)))

    def plots(
        self, size: float, gap: float, narrowest: float, share: float = 1
    ) -> Iterator[list[Polygon]]:
        """A share of the ground that is still free, in pairs of twins."""
        plan = self._plan
        taken = plan.taken().simplify(gap / 5).buffer(gap / 2, join_style="mitre")
        free = plan.table.inset(gap / 2).shape.difference(taken)
        x, y, over = plan.width / 2 - gap / 2, plan.depth / 2, 0.08 * plan.depth
        half = Lot(-over, -over, x, plan.depth + over)
        for quarter in (half._replace(south=y - gap / 2), half._replace(north=y + gap / 2)):
            for lot in quarter.divided(size, gap, plan.luck):
                if plan.luck.random() > share:
                    continue
                bent = (self._bent(each).intersection(free) for each in plan.both_lots(lot))
                plots = (blunted(each, narrowest) for each in bent)
                if (west := next(plots)) and (east := next(plots)):
                    yield [west, east]

    def _bent(self, lot: Lot) -> Polygon:
        outline = points(lot.shape.segmentize(self._plan.depth / 5))
        return Polygon(line(map(self.at, outline)))


def road(plan: Plan, kind: str, way: LineString, width: float) -> LineString:
    """Lays a road and keeps it clear. One narrower than the hexes runs from centre to centre."""
    if (grid := plan.grid) and width < grid.size:
        inside = way.intersection(plan.table.shape).segmentize(grid.size / 3)
        hexes: list[int] = []
        for index in grid.indices(shapely.get_coordinates(inside)).tolist():
            while len(hexes) > 1 and grid.count(hexes[-2], index) <= 1:
                hexes.pop()
            if index not in hexes[-1:]:
                hexes.append(index)
        stops = [complex(*grid.centre(index)) for index in hexes]
        first, *_, last = points(way)
        before, after = ([] if _inside(plan, end) else [end] for end in (first, last))
        way = line([*before, *stops, *after])
    shape = band(way.simplify(0.03), width)
    plan.draw(kind, shape)
    plan.keep_clear(shape)
    return way


def _inside(plan: Plan, at: complex) -> bool:
    return 0 < at.real < plan.width and 0 < at.imag < plan.depth


def hexed(plan: Plan, shape: BaseGeometry) -> BaseGeometry:
    """On hexes, the whole hexes whose centres it covers."""
    if not (grid := plan.grid):
        return shape
    covered = np.flatnonzero(shapely.contains_xy(shape, *grid.centres.T))
    if not len(covered):
        return shape
    # With their corners exactly shared, hexes are quick to join.
    first, step = (grid.size / 2, 0), (grid.pitch / 3, grid.size / 2)
    corners = np.rint((grid.corners(covered) - first) / step) * step + first
    return shapely.coverage_union_all(shapely.polygons(corners))
