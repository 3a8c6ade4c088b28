"""Outlines as an author draws them, and as a scenario file holds them."""

import math
from collections.abc import Callable, Iterable, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.hexes.grid import Grid
from game.table.hexes.outline import SNAP
from game.table.shapes import Point, Ring

Warp = Callable[[Point], Point]
"""Where a move, a turn, a resize or a mirror takes each point."""
SLIVER = 0.004
"""An area smaller than this is a slip of the hand."""
ROUND_CORNERS = 16


def figure(value: float) -> float:
    """As it is written in a file: 4, not 4.0000001."""
    rounded = round(float(value), 3)
    return int(rounded) if rounded.is_integer() else rounded


def written(ring: Iterable[Sequence[float]]) -> list[list[float]]:
    return [[figure(each) for each in point] for point in ring]


def rectangle(a: Point, b: Point) -> Ring:
    (west, east), (north, south) = sorted((a[0], b[0])), sorted((a[1], b[1]))
    return ((west, north), (east, north), (east, south), (west, south))


def oval(a: Point, b: Point) -> Ring:
    (x, y), wide, deep = between(a, b), abs(a[0] - b[0]) / 2, abs(a[1] - b[1]) / 2
    turns = (n * math.tau / ROUND_CORNERS for n in range(ROUND_CORNERS))
    return tuple((x + wide * math.cos(t), y + deep * math.sin(t)) for t in turns)


def strip(points: Sequence[Point], width: float) -> BaseGeometry:
    """A wall or a road. One that ends where it began encloses a yard."""
    closed = len(points) > 3 and points[0] == points[-1]
    line = shapely.LinearRing(points) if closed else shapely.LineString(points)
    return line.buffer(width / 2, cap_style="flat", join_style="mitre", mitre_limit=2)


def area_of(rings: Sequence[Ring]) -> BaseGeometry:
    """Sound even if the outline crosses itself."""
    return shapely.make_valid(shapely.Polygon(rings[0], rings[1:]))


def parts(area: BaseGeometry) -> list[tuple[Ring, ...]]:
    """Each separate part's outline and then its holes, the largest part first."""
    found = shapely.get_parts(shapely.get_parts(area))
    polygons = [p for p in found if isinstance(p, shapely.Polygon) and p.area > SLIVER]
    return [
        tuple(tuple((x, y) for x, y in ring.coords[:-1]) for ring in (p.exterior, *p.interiors))
        for p in sorted(polygons, key=lambda p: -p.area)
    ]


def on_hex_corners(grid: Grid, area: BaseGeometry) -> BaseGeometry:
    """Without the seams and slivers that joining and parting hexes leaves."""
    seam = grid.size * SNAP / 4
    for by in (seam, -2 * seam, seam):
        area = area.buffer(by, join_style="mitre")

    def settled(point: Point) -> Point:
        corner = min(hex_corners(grid, point), key=lambda each: math.dist(each, point))
        return corner if math.dist(corner, point) < grid.size * SNAP else point

    found = (warped(rings, settled) for rings in parts(area.simplify(seam)))
    return shapely.union_all([area_of(rings) for rings in found]).simplify(seam)


def hex_corners(grid: Grid, point: Point) -> Ring:
    (x, y), reach = grid.centre(grid.index(point)), grid.size / math.sqrt(3)
    turns = (n * math.tau / 6 for n in range(6))
    return tuple((x + reach * math.cos(t), y + reach * math.sin(t)) for t in turns)


def between(a: Sequence[float], b: Sequence[float]) -> Point:
    return ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2)


def bearing(start: Point, end: Point) -> float:
    """Degrees clockwise from north."""
    return math.degrees(math.atan2(end[0] - start[0], start[1] - end[1])) % 360


def ahead(start: Point, degrees: float, distance: float) -> Point:
    turn = math.radians(degrees)
    return (start[0] + distance * math.sin(turn), start[1] - distance * math.cos(turn))


def warped(rings: Sequence[Ring], warp: Warp) -> tuple[Ring, ...]:
    return tuple(tuple(map(warp, ring)) for ring in rings)


def shift(start: Point, end: Point) -> Warp:
    return lambda p: (p[0] + end[0] - start[0], p[1] + end[1] - start[1])


def turn(about: Point, degrees: float) -> Warp:
    """Clockwise."""
    (x, y), cos, sin = about, math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return lambda p: (
        x + (p[0] - x) * cos - (p[1] - y) * sin,
        y + (p[0] - x) * sin + (p[1] - y) * cos,
    )


def stretch(about: Point, across: float, down: float, slant: float = 0) -> Warp:
    """Along axes that are turned by `slant`. A factor of -1 mirrors."""
    (x, y), square, back = about, turn(about, -slant), turn(about, slant)

    def warp(point: Point) -> Point:
        east, south = square(point)
        return back((x + (east - x) * across, y + (south - y) * down))

    return warp
