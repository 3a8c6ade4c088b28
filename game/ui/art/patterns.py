"""Shapes that painters make from other shapes: insets, stripes, runs and scatters."""

import math
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from game.table.shapes import Point
from game.ui.art.strokes import Points


def moved(shape: Shape, by: Point) -> Shape:
    return shapely.transform(shape, lambda points: points + by)


def inset(shape: Shape, by: float) -> Shape:
    return shape.buffer(-by, join_style="mitre")


def rounded(shape: Shape, radius: float) -> Shape:
    return inset(shape, radius).buffer(radius, quad_segs=6)


def rectangle(centre: Point, length: float, width: float) -> Shape:
    x, y = centre
    return shapely.box(x - length / 2, y - width / 2, x + length / 2, y + width / 2)


def spaced(low: float, high: float, pitch: float) -> Points:
    """The middles of the equal steps, each about `pitch`, from low to high."""
    count = min(max(round((high - low) / pitch), 1), 600)
    return np.asarray(low + (np.arange(count) + 0.5) * (high - low) / count, float)


def stripes(
    area: Shape, pitch: float, width: float, shift: float = 0, along: bool = False, lean: float = 0
) -> Shape:
    """Evenly spaced bands within an area, across the x axis or along it."""
    if area.is_empty:
        return area
    left, top, right, bottom = area.bounds
    if along:
        left, top, right, bottom = top, left, bottom, right
    slant = lean * (bottom - top)
    x = spaced(left - slant, right, pitch)[:, None] + shift
    x = x + np.array([0, width, width + slant, slant]) - width / 2
    y = np.broadcast_to([top, top, bottom, bottom], x.shape)
    bands = shapely.polygons(np.stack([y, x] if along else [x, y], 2))
    parts = shapely.get_parts(shapely.intersection(bands, area))
    return shapely.MultiPolygon(parts[shapely.area(parts) > 0].tolist())


def scatter(area: Shape, to_the_inch: float, dice: np.random.Generator) -> Points:
    """Random points in an area: about so many to the square inch."""
    if area.is_empty:
        return np.zeros((0, 2))
    left, top, right, bottom = area.bounds
    count = min(math.ceil((right - left) * (bottom - top) * to_the_inch), 4000)
    return within(area, dice.uniform((left, top), (right, bottom), (count, 2)))


def lattice(area: Shape, pitch: float) -> Points:
    """Points in rows and columns, about `pitch` apart, in an area."""
    if area.is_empty:
        return np.zeros((0, 2))
    left, top, right, bottom = area.bounds
    x, y = np.meshgrid(spaced(left, right, pitch), spaced(top, bottom, pitch))
    return within(area, np.stack([x.ravel(), y.ravel()], 1))


def within(area: Shape, points: Points) -> Points:
    return np.asarray(points[shapely.contains_xy(area, points[:, 0], points[:, 1])])


def posts(path: Shape, pitch: float) -> Points:
    """Points about `pitch` apart along some lines, with one at each corner and end."""
    return shapely.get_coordinates(shapely.segmentize(path, pitch))


def paces(path: Shape, pitch: float) -> tuple[Points, Points]:
    """Points evenly spaced along some lines, and the way that the line runs at each."""
    at, ways = [np.zeros((0, 2))], [np.zeros((0, 2))]
    for line in shapely.get_parts(shapely.line_merge(path)):
        along = spaced(0, line.length, pitch)
        behind, here, ahead = (
            shapely.get_coordinates(shapely.line_interpolate_point(line, along + step))
            for step in np.array((-0.4, 0, 0.4)) * min(pitch, line.length)
        )
        at.append(here)
        ways.append(ahead - behind)
    way = np.vstack(ways)
    return np.vstack(at), way / np.maximum(np.linalg.norm(way, axis=1, keepdims=True), 1e-9)


def hachures(edge: Shape, area: Shape, pitch: float, length: float) -> Points:
    """Wedges that point into an area from along its edge, as a map draws a steep bank."""
    at, way = paces(edge, pitch)
    inward = way[:, ::-1] * (1, -1)
    inward *= np.where(shapely.contains_xy(area, *(at + inward * 0.05).T), 1, -1)[:, None]
    tips = at + inward * length * np.resize((1, 0.55), len(at))[:, None]
    wedges = np.stack([at - way * pitch * 0.24, at + way * pitch * 0.24, tips], 1)
    return np.asarray(wedges[shapely.contains_xy(area, *tips.T)])


def streaks(
    path: Shape, area: Shape, length: float, width: float, dice: np.random.Generator
) -> Points:
    """Slivers strung unevenly along some lines, as a current draws them, and kept in an area."""
    at, way = paces(path, length * 1.5)
    aside = way[:, ::-1] * (1, -1) * width / 2
    at = at + way * dice.uniform(-0.3, 0.3, (len(at), 1)) * length
    reach = way * dice.uniform(0.3, 0.6, (len(at), 1)) * length
    slivers = np.stack([at - reach, at + aside, at + reach, at - aside], 1)
    return np.asarray(slivers[shapely.contains_xy(area, *slivers.T).all(0)])


def edges(shape: shapely.Polygon) -> list[tuple[Point, Point]]:
    rings = (shape.exterior, *shape.interiors)
    sides = (side for ring in rings for side in pairwise(ring.coords))
    return [((a[0], a[1]), (b[0], b[1])) for a, b in sides if a != b]


class Run(NamedTuple):
    """A straight stretch of a long thin shape."""

    centre: Point
    angle: float
    length: float
    width: float


def runs(shape: shapely.Polygon) -> list[Run]:
    """The stretches between sides that face each other, so that a road or a pipe can bend."""
    found = []
    longest = sorted(edges(shape), key=lambda side: -math.dist(*side))[:40]
    roomy = shape.buffer(0.01)
    for one, other in combinations(longest, 2):
        a, b, c, d = (complex(*point) for point in (*one, *other))
        way = (b - a) / abs(b - a)
        c, d = (c - a) / way, (d - a) / way
        if abs((d - c).imag) > 0.15 * abs(d - c):
            continue
        start, end = max(min(c.real, d.real), 0), min(max(c.real, d.real), abs(b - a))
        across = (c.imag + d.imag) / 2
        if end - start < abs(across) * 0.99 or not across:
            continue
        middle = a + way * complex((start + end) / 2, across / 2)
        rung = [middle + way * 0.4j * across * side for side in (-1, 1)]
        if roomy.contains(shapely.LineString([(z.real, z.imag) for z in rung])):
            angle = math.atan2(way.imag, way.real)
            found.append(Run((middle.real, middle.imag), angle, end - start, abs(across)))
    return found


def cracks(starts: Points, dice: np.random.Generator) -> tuple[Points, Points]:
    """The two ends of each stretch of a wandering crack from each start."""
    heading = dice.uniform(0, math.tau, (len(starts), 1)) + dice.normal(0, 0.7, (len(starts), 9))
    steps = np.stack([np.cos(heading), np.sin(heading)], 2)
    path = starts[:, None] + np.cumsum(steps * dice.uniform(0.06, 0.24, (len(starts), 9, 1)), 1)
    return path[:, :-1].reshape(-1, 2), path[:, 1:].reshape(-1, 2)
