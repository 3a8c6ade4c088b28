"""The ground that a model watches: everywhere that it would see some of another's axis.

The highest visible point of an axis is the head, or lies just under something that overhangs.
So the viewshed is wherever the head is out of shadow, and whatever shows beneath each overhang.

A model shows if any of its base's breadth, across the line of sight, is in the area.
"""

from collections.abc import Iterator, Sequence
from itertools import compress
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.horizon import Footprints, Horizon
from game.table.measure import Floats
from game.table.paths.plan import Flags
from game.table.prisms import (
    FAR,
    HAIR,
    Plane,
    Prism,
    Prisms,
    clip,
    dot,
    edges,
    hulls,
    level_with,
    merge,
    model_prism,
    terrain,
)
from game.table.shapes import TOUCH, Cylinder, cropped
from game.table.table import Table

Shapes = NDArray[np.object_]

SLIVER = 1e-5
"""A view no wider or taller than this is no view."""

_REACH = 1e3
"""How many times further than a lip the rays that graze it are followed."""

_RIM = 0.05
"""Shadows are trimmed this far outside an area."""

_FEW = 12
"""So many shadows are as quickly merged as sifted."""


def viewshed(
    table: Table, viewer: Cylinder, height: float, others: Sequence[Cylinder] = ()
) -> dict[float, BaseGeometry]:
    """By the height of each floor, where on it the viewer would see a model `height` tall."""
    watch = Watch(table, viewer, others)
    return {z: watch.area(floor, z, height) for z, floor in table.prepared(floors).items()}


def from_above(areas: dict[float, BaseGeometry]) -> BaseGeometry:
    """A viewshed as one area. Its floors overlap only under overhangs."""
    whole = together(list(areas.values()))
    return whole if whole.is_valid else merge(list(areas.values()))


class _Lip(NamedTuple):
    """An edge of an underside, with its ends and its height measured from the eye."""

    a: complex
    b: complex
    rise: float

    def span(self, bottom: float, top: float) -> tuple[float, float] | None:
        """Where rays that graze it are between two heights above the eye: 1 is at the lip."""
        part = level_with(bottom, top, 0.0, self.rise * _REACH)
        return part and (part[0] * _REACH, part[1] * _REACH)


class Watch:
    """One eye, and everything that could get in its way."""

    def __init__(self, table: Table, viewer: Cylinder, others: Sequence[Cylinder]) -> None:
        self.eye, self.eye_z = complex(viewer.x, viewer.y), viewer.top
        self.pieces = table.prepared(terrain)
        self.horizon = Horizon(self.eye, self.eye_z, *table.prepared(_walls))
        # What is itself hidden hides nothing more.
        shown = self.horizon.may_show(*table.prepared(_blockers))
        self.showing = {prism.id for prism in compress(self.pieces.prisms, shown)}
        others = [other for other in others if other.id != viewer.id]
        others = list(compress(others, self.horizon.may_show(*_boxed(others))))
        self.models = Prisms(model_prism(other, self.eye) for other in others)
        hanging = [each for each in table.prepared(_hanging_terrain) if each[0].id in self.showing]
        self.overhangs = hanging + _hanging(table, self.models.prisms)
        self.lips = list(self._lips())

    def may_see(self, plots: Shapes, z: float) -> Flags:
        """False for the plots over which it surely sees nothing as low as `z`."""
        return self.horizon.may_show(Footprints(plots), z)

    def area(self, floor: BaseGeometry, z: float, height: float) -> BaseGeometry:
        """Where on a floor, or a part of one, it would see a model `height` tall."""
        seen = self._lit(floor, z + height - SLIVER)
        glimpses = [*self._past_lips(floor, z, height), *self._under_ceilings(floor, z, height)]
        if glimpses:
            seen = merge([seen, *glimpses])
        # Shadows that only touch leave hairlines of light between them.
        return seen.buffer(-SLIVER, quad_segs=1)

    def _within(self, planes: Sequence[Plane]) -> list[Prism]:
        pieces = self.pieces.within(self.eye, self.eye_z, planes)
        models = self.models.within(self.eye, self.eye_z, planes)
        return [prism for prism in pieces if prism.id in self.showing] + models

    def _lit(self, area: BaseGeometry, z: float) -> BaseGeometry:
        """The part of an area over which the point at height `z` is seen."""
        prisms = sorted(self._before(area, z), key=lambda prism: abs(prism.outline[0] - self.eye))
        return _unshaded(area, self._level_shadows(prisms, z))

    def _level_shadows(self, prisms: Sequence[Prism], z: float) -> Sequence[BaseGeometry]:
        """The hull of each one's `level_shadow`, all worked out at once."""
        heights = {(prism.bottom, prism.top) for prism in prisms}
        parts = {each: level_with(*each, self.eye_z, z) for each in heights}
        casting = [(p.outline, part) for p in prisms if (part := parts[p.bottom, p.top])]
        if not casting:
            return []
        owners = np.arange(len(casting)).repeat([len(outline) for outline, _ in casting])
        corners = np.array([corner for outline, _ in casting for corner in outline]) - self.eye
        scales = 1 / np.maximum([part for _, part in casting], 1 / FAR)
        points = (self.eye + corners[:, None] * scales[owners]).view(float).reshape(-1, 2)
        lines = shapely.linestrings(points, indices=owners.repeat(2))
        return list(np.asarray(shapely.convex_hull(lines)))

    def _before(self, area: BaseGeometry, z: float) -> list[Prism]:
        """The prisms that may come between the eye and an area at height `z`."""
        west, north, east, south = area.bounds
        x, y = self.eye.real, self.eye.imag
        box = [
            (1, 0, max(x - west, 0)),
            (-1, 0, max(east - x, 0)),
            (1j, 0, max(y - north, 0)),
            (-1j, 0, max(south - y, 0)),
            (0, 1, max(self.eye_z - z, 0)),
            (0, -1, max(z - self.eye_z, 0)),
        ]
        return self._within(box)

    def _lips(self) -> Iterator[_Lip]:
        """The edges that the eye looks under: near ones if below it, or else far ones."""
        for prism, _ in self.overhangs:
            rise = prism.bottom - self.eye_z
            for a, b in edges(prism.outline):
                turn = dot((a - self.eye) * 1j, b - self.eye)
                if (turn < 0) == (rise < -HAIR) and abs(turn) > HAIR:
                    first, second = (a, b) if turn > 0 else (b, a)
                    yield _Lip(first - self.eye, second - self.eye, rise - SLIVER)

    def _past_lips(self, floor: BaseGeometry, z: float, height: float) -> Iterator[BaseGeometry]:
        """The parts of a floor where a ray that grazes a lip arrives between feet and head."""
        lips, beams = [], []
        for lip in self.lips:
            span = lip.span(z - self.eye_z, z + height - self.eye_z)
            if span and span[1] > 1:
                lips.append((lip, span[1]))
                beams.append([self.eye + end * max(k, 1) for end in (lip.a, lip.b) for k in span])
        for (lip, reach), beam in zip(lips, hulls(beams), strict=True):
            if floor.intersects(beam):
                glimpse = _unshaded(beam, hulls([*filter(None, self._shadows_under(lip, reach))]))
                if glimpse.area > SLIVER:
                    yield glimpse & floor

    def _shadows_under(self, lip: _Lip, reach: float) -> list[list[complex]]:
        """The shadows within the sloping sheet of rays that graze a lip."""
        eye, left, right = self.eye, lip.a * 1j, lip.b * -1j
        outward = (lip.a - lip.b) * 1j
        outward /= dot(outward, lip.a)
        slope = outward * lip.rise
        faces = [(left, 0, 0), (right, 0, 0), (-outward, 0, reach), (-slope, 1, 0), (slope, -1, 0)]
        shadows = []
        for prism in self._within(faces):
            if span := lip.span(prism.bottom - self.eye_z, prism.top - self.eye_z):
                cut = clip(clip([corner - eye for corner in prism.outline], left, 0), right, 0)
                cut = clip(clip(cut, outward, max(span[0], 1 / FAR)), -outward, -span[1])
                far = [corner * (2 * _REACH / dot(outward, corner)) for corner in cut]
                shadows.append([eye + corner for corner in (*cut, *far)])
        return shadows

    def _under_ceilings(
        self, floor: BaseGeometry, z: float, height: float
    ) -> Iterator[BaseGeometry]:
        """The parts of a floor where the head is in an overhang, such as smoke, but legs show."""
        for prism, footprint in self.overhangs:
            if z + TOUCH < prism.bottom < z + height and floor.intersects(footprint):
                yield self._lit(footprint, prism.bottom - SLIVER) & floor


def _blockers(table: Table) -> tuple[Footprints, Floats]:
    return _laid_out(table.prepared(terrain).prisms)


def _walls(table: Table) -> tuple[Footprints, Floats]:
    return _laid_out([prism for prism in table.prepared(terrain).prisms if prism.bottom <= 0])


def _laid_out(prisms: Sequence[Prism]) -> tuple[Footprints, Floats]:
    return Footprints(hulls([p.outline for p in prisms])), np.array([p.top for p in prisms])


def _boxed(models: Sequence[Cylinder]) -> tuple[Footprints, Floats]:
    x, y, z, radius, height = np.array([model[1:] for model in models]).reshape(-1, 5).T
    return Footprints(shapely.box(x - radius, y - radius, x + radius, y + radius)), z + height


def _hanging(table: Table, prisms: Sequence[Prism]) -> list[tuple[Prism, BaseGeometry]]:
    """The prisms that don't rest wholly on the table or an opaque piece, with their footprints."""
    raised = [prism for prism in prisms if prism.bottom > 0]
    return [
        (prism, footprint)
        for prism, footprint in zip(raised, hulls([p.outline for p in raised]), strict=True)
        if not any(
            piece.opaque
            and piece.elevation < prism.bottom - SLIVER < piece.top
            and piece.shape.covers(footprint)
            for piece in table.near(prism.outline[0].real, prism.outline[0].imag)
        )
    ]


def _hanging_terrain(table: Table) -> list[tuple[Prism, BaseGeometry]]:
    return _hanging(table, table.prepared(terrain).prisms)


def _unshaded(area: BaseGeometry, shadows: Sequence[BaseGeometry]) -> BaseGeometry:
    """An area less some shadows. It is quickest with the nearest first."""
    cast = np.array(shadows, dtype=object)
    # What a sheet of rays only touches casts a shadow of no width, which GEOS cannot trim.
    cast = cast[shapely.area(cast) > HAIR * shapely.length(cast)]
    shapely.prepare(cast)
    if len(cast) <= _FEW or not area.area:
        cast = cast[shapely.intersects(cast, area)]
        return shapely.Polygon() if shapely.covers(cast, area).any() else _less(area, cast)
    # Most of the many shadows fall within nearer ones, or miss all but a roof or two.
    parts = polygons([area])
    shadow, part = shapely.STRtree(parts).query(cast)
    inside = shapely.get_coordinates(shapely.point_on_surface(parts))[part]
    over = shapely.intersects_xy(cast[shadow], inside[:, 0], inside[:, 1])
    dark = part[over][shapely.covers(cast[shadow[over]], parts[part[over]])]
    falls = ~np.isin(part, dark)
    falls[falls] = shapely.intersects(cast[shadow[falls]], parts[part[falls]])
    shadow, part = shadow[falls], part[falls]
    left = list(np.delete(parts, np.concatenate([part, dark])))
    left += [
        _nearest_first(parts[n], cast[np.sort(shadow[part == n])])
        for n in sorted(set(part.tolist()))
    ]
    return together(left)


def _nearest_first(lit: BaseGeometry, cast: Shapes) -> BaseGeometry:
    """An area less its shadows, in growing handfuls, each of which spares many of the rest."""
    handful = _FEW
    while len(cast):
        lit, cast = _less(lit, cast[:handful]), cast[handful:]
        handful *= 3
        if len(cast):
            shapely.prepare(lit)
            cast = cast[shapely.intersects(lit, cast)]
    return lit


def together(areas: Sequence[BaseGeometry] | Shapes) -> BaseGeometry:
    """Areas that lie apart, as one."""
    whole: Any = shapely.multipolygons(polygons(areas))
    return whole or shapely.Polygon()


def polygons(areas: Sequence[BaseGeometry] | Shapes) -> Shapes:
    """Their parts, without the lines and points that are left where shapes only touch."""
    parts = shapely.get_parts(shapely.get_parts(np.array(areas, dtype=object)))
    return parts[shapely.area(parts) > 0]


def _less(area: BaseGeometry, cast: Shapes) -> BaseGeometry:
    if not len(cast):
        return area
    west, north, east, south = area.bounds
    trimmed = cropped(cast, west - _RIM, north - _RIM, east + _RIM, south + _RIM)
    return area.difference(merge(list(trimmed)))


def floors(table: Table) -> dict[float, BaseGeometry]:
    """The uncovered surface at each height where a model can stand, lowest first."""
    whole = shapely.box(0, 0, table.width, table.depth)
    solids = [piece for piece in table.pieces if piece.solid]
    floors = {}
    for z in sorted({0.0} | {piece.top for piece in solids if piece.standable}):
        tops = [piece.shape for piece in solids if piece.standable and piece.top == z]
        covers = [piece.shape for piece in solids if piece.elevation <= z + TOUCH < piece.top]
        surface = shapely.union_all(tops) & whole if z else whole
        floors[z] = surface.difference(shapely.union_all(covers))
    return floors
