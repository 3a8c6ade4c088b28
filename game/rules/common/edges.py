"""The table's four edges: where sides deploy, arrive and leave."""

from statistics import fmean
from typing import get_args

from game.rules.common.keeping import kept
from game.rules.common.scenario import Edge, SideSpec, TableSpec
from game.rules.common.setup import Setup
from game.table.shapes import Point, Ring

EDGES: tuple[Edge, ...] = get_args(Edge)
OPPOSITE: dict[Edge, Edge] = {"north": "south", "east": "west", "south": "north", "west": "east"}


def strip(table: TableSpec, edge: Edge, depth: float) -> Ring:
    """The ground along an edge."""
    left, top, right, bottom = {
        "north": (0.0, 0.0, table.width, min(depth, table.depth)),
        "east": (max(table.width - depth, 0.0), 0.0, table.width, table.depth),
        "south": (0.0, max(table.depth - depth, 0.0), table.width, table.depth),
        "west": (0.0, 0.0, min(depth, table.width), table.depth),
    }[edge]
    return ((left, top), (right, top), (right, bottom), (left, bottom))


def nearest_on(table: TableSpec, edge: Edge, point: Point) -> Point:
    x, y = point
    return {
        "north": (x, 0.0),
        "east": (table.width, y),
        "south": (x, table.depth),
        "west": (0.0, y),
    }[edge]


@kept(16)
def own_edge(setup: Setup, side: str) -> Edge:
    """The edge behind a side as it sets up. With nothing to go by, the first side has the west."""
    if edge := _edge_behind(setup, setup.sides[side]):
        return edge
    if edge := _edge_behind(setup, setup.opponent(side)):
        return OPPOSITE[edge]
    return "west" if side == setup.scenario.sides[0].id else "east"


def _edge_behind(setup: Setup, side: SideSpec) -> Edge | None:
    points = side.deploy or [unit.at for unit in side.units if unit.at]
    if not points:
        return next((unit.arrives.edge for unit in side.units if unit.arrives), None)
    middle = (fmean(point[0] for point in points), fmean(point[1] for point in points))
    table = setup.scenario.table
    return min(EDGES, key=lambda e: setup.measure.distance(middle, nearest_on(table, e, middle)))
