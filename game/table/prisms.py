"""Whatever blocks sight, cut into convex prisms, since a convex thing casts a convex shadow.

Points seen from above are complex numbers here, x + yj, so that turning one is a product.
"""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from game.table.shapes import TOUCH, Cylinder, Ring
from game.table.table import Table

Outline = Sequence[complex]
"""The corners of a convex polygon, with the inside to the positive side of each edge."""

Plane = tuple[complex, float, float]
"""Its inward normal's level part and upward part, and how far inside it the eye is."""

HAIR = 1e-7
"""Far less than anything on a table, and far more than a rounding error."""

FAR = 1e5
"""The most that a shadow is magnified: enough to throw it off any table."""

_ARC_STEPS = [step / 8 for step in range(16)]


class Prism(NamedTuple):
    id: str
    outline: Outline
    bottom: float
    top: float


class Crossing(NamedTuple):
    """Where a line `start + t * step` enters and leaves something, seen from above."""

    id: str
    enter: float
    leave: float
    bottom: float
    top: float


class Prisms:
    """Prisms, with a box round each in one array for culling."""

    def __init__(self, prisms: Iterable[Prism]) -> None:
        self.prisms = list(prisms)
        boxes = [
            [
                (corner.real, corner.imag, prism.bottom, prism.top, 1.0)
                for corner in _box(prism.outline)
            ]
            for prism in self.prisms
        ]
        self._boxes = np.array(boxes).reshape(-1, 4, 5).T.reshape(5, -1).copy()

    def within(self, eye: complex, eye_z: float, planes: Sequence[Plane]) -> list[Prism]:
        """The prisms with a corner inside each plane, and a few that are nearly so."""
        weights: list[float] = []
        for level, up, inside in planes:
            x, y = level.real, level.imag
            inside -= x * eye.real + y * eye.imag + up * eye_z
            # Of a box's bottom and top, only the one that a plane faces can be the further inside.
            weights += (x, y, up, 0.0, inside) if up < 0 else (x, y, 0.0, up, inside)
        depths = np.array(weights).reshape(-1, 5).dot(self._boxes).reshape(len(planes), 4, -1)
        found = np.minimum.reduce(np.maximum.reduce(depths, 1)) > 0
        return [self.prisms[index] for index in found.nonzero()[0].tolist()]


def _box(outline: Outline) -> Outline:
    """Four corners that enclose an outline: its own, or a rectangle along its longest side."""
    if len(outline) <= 4:
        return [*outline, *outline][:4]
    side = max((b - a for a, b in edges(outline)), key=abs)
    xs, ys = zip(*(((c / side).real, (c / side).imag) for c in outline), strict=True)
    return [complex(x, y) * side for x in (min(xs), max(xs)) for y in (min(ys), max(ys))]


def terrain(table: Table) -> Prisms:
    """The opaque pieces of a table. Get them with `table.prepared(terrain)`."""
    return Prisms(
        Prism(piece.id, outline, piece.elevation, piece.top)
        for piece in table.pieces
        if piece.opaque and piece.height > 0
        for outline in convex_parts(piece.polygon, piece.holes)
    )


def model_prism(model: Cylinder, eye: complex) -> Prism:
    """A cylinder as a prism with corners on the eye's two tangents, so its width is exact."""
    centre = complex(model.x, model.y)
    distance, bearing = cmath.polar(eye - centre)
    half = math.acos(model.radius / distance) if distance > model.radius else math.pi / 2
    near = [bearing - half + step * half for step in _ARC_STEPS]
    far = [bearing + half + step * (math.pi - half) for step in _ARC_STEPS]
    outline = [centre + cmath.rect(model.radius, angle) for angle in near + far]
    return Prism(model.id, outline, model.z, model.top)


def dot(a: complex, b: complex) -> float:
    return a.real * b.real + a.imag * b.imag


def edges(outline: Outline) -> Iterable[tuple[complex, complex]]:
    return zip(outline, [*outline[1:], *outline[:1]], strict=True)


def clip(outline: Outline, normal: complex, least: float) -> Outline:
    """The part of an outline where `dot(normal, point) >= least`."""
    if not outline:
        return outline
    turn = normal.conjugate()
    kept = []
    last = outline[-1]
    last_depth = (last * turn).real - least
    for corner in outline:
        depth = (corner * turn).real - least
        if depth * last_depth < 0:
            kept.append(last + (corner - last) * (last_depth / (last_depth - depth)))
        if depth >= 0:
            kept.append(corner)
        last, last_depth = corner, depth
    return kept


def crossings(
    table: Table, models: Sequence[Cylinder], start: complex, step: complex
) -> Iterator[Crossing]:
    """Each opaque prism and model that an endless line meets, if only by touching it."""
    margin = TOUCH * (1 + abs(step))
    sides = [(step * 1j, 0.0, margin), (step * -1j, 0.0, margin)]
    for prism in table.prepared(terrain).within(start, 0.0, sides):
        if part := _cross_outline(prism.outline, start, step):
            yield Crossing(prism.id, *part, prism.bottom, prism.top)
    for model in models:
        if part := _cross_base(model, start, step):
            yield Crossing(model.id, *part, model.z, model.top)


def _cross_base(model: Cylinder, start: complex, step: complex) -> tuple[float, float] | None:
    offset = complex(model.x, model.y) - start
    if not step:
        return (-math.inf, math.inf) if abs(offset) <= model.radius else None
    centre, radius = offset / step, (model.radius + HAIR) / abs(step)
    if abs(centre.imag) > radius:
        return None
    half = math.sqrt(radius**2 - centre.imag**2)
    return (centre.real - half, centre.real + half)


def _cross_outline(outline: Outline, start: complex, step: complex) -> tuple[float, float] | None:
    enter, leave = -math.inf, math.inf
    for a, b in edges(outline):
        inward = (b - a) * 1j
        depth, rate = dot(inward, start - a) + HAIR * abs(inward), dot(inward, step)
        if rate > 0:
            enter = max(enter, -depth / rate)
        elif rate < 0:
            leave = min(leave, -depth / rate)
        elif depth < 0:
            return None
    return (enter, leave) if enter <= leave else None


def level_with(bottom: float, top: float, start: float, end: float) -> tuple[float, float] | None:
    """The part, from 0 to 1, of a ray between two heights that is between `bottom` and `top`."""
    if start == end:
        return (0.0, 1.0) if bottom < start < top else None
    first, second = (bottom - start) / (end - start), (top - start) / (end - start)
    enter, leave = max(min(first, second), 0.0), min(max(first, second), 1.0)
    return (enter, leave) if leave - enter > HAIR else None


def hulls(point_sets: Sequence[Sequence[complex]]) -> list[BaseGeometry]:
    """The convex hull of each set of points."""
    if not point_sets:
        return []
    points = np.array([point for points in point_sets for point in points], dtype=complex)
    owners = np.arange(len(point_sets)).repeat([len(points) for points in point_sets])
    lines = shapely.linestrings(points.view(float).reshape(-1, 2), indices=owners)
    return list(np.asarray(shapely.convex_hull(lines)))


def merge(shadows: Sequence[BaseGeometry]) -> BaseGeometry:
    """The union of shadows.

    Their edges all point at one eye, and many nearly coincide. Unless it is made to round to a
    grid, GEOS then sometimes loses a whole shadow without a word.
    """
    return shadows[0] if len(shadows) == 1 else shapely.union_all(shadows, grid_size=HAIR / 10)


def level_shadow(prism: Prism, eye: complex, eye_z: float, z: float) -> list[complex]:
    """Points whose hull is what a prism hides of the level plane at `z`; none if it hides none."""
    part = level_with(prism.bottom, prism.top, eye_z, z)
    if part is None:
        return []
    scales = [1 / max(fraction, 1 / FAR) for fraction in part]
    return [eye + (corner - eye) * scale for scale in scales for corner in prism.outline]


# Cached by footprint, because a door or a cloud of smoke leaves every other piece as it was.
@lru_cache(maxsize=4096)
def convex_parts(polygon: Ring, holes: tuple[Ring, ...]) -> tuple[Outline, ...]:
    shape = Polygon(polygon, holes)
    if shape.convex_hull.area - shape.area < HAIR:
        return (_outline(shape.convex_hull),)
    parts: list[BaseGeometry] = []
    for triangle in shapely.get_parts(shapely.constrained_delaunay_triangles(shape)):
        _absorb(parts, triangle)
    return tuple(_outline(part) for part in parts if part.area > HAIR)


def _absorb(parts: list[BaseGeometry], new: BaseGeometry) -> None:
    """Add a convex part, joining it to its neighbours for as long as it stays convex."""
    both = shapely.convex_hull(shapely.union(np.array(parts, dtype=object), new))
    for index, (part, joined) in enumerate(zip(parts, both, strict=True)):
        if joined.area - part.area - new.area < HAIR:
            del parts[index]
            _absorb(parts, joined)
            return
    parts.append(new)


def _outline(convex: BaseGeometry) -> Outline:
    corners = shapely.get_coordinates(shapely.orient_polygons(convex))[:-1]
    return tuple(complex(x, y) for x, y in corners.tolist())
