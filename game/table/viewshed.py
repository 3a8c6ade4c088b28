"""The ground that a model watches: everywhere that it would see some of another's axis.

The highest visible point of an axis is the head, or lies just under something that overhangs.
So the viewshed is wherever the head is out of shadow, and whatever shows beneath each overhang.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.prisms import (
    FAR,
    HAIR,
    Prism,
    Terrain,
    clip,
    crossings,
    dot,
    edges,
    hulls,
    level_shadow,
    level_with,
    model_prism,
)
from game.table.shapes import TOUCH, Cylinder
from game.table.table import Table

SLIVER = 1e-5
"""A view no wider or taller than this is no view."""


def viewshed(
    table: Table, viewer: Cylinder, height: float, others: Sequence[Cylinder] = ()
) -> dict[float, BaseGeometry]:
    """By the height of each floor, where on it the viewer would see a model `height` tall."""
    watch = _Watch(table, viewer, others)
    return {z: watch.area(floor, z, height) for z, floor in table.prepared(_floors).items()}


class _Lip(NamedTuple):
    """An edge of an underside, with its ends and its height measured from the eye."""

    a: complex
    b: complex
    rise: float

    def span(self, bottom: float, top: float) -> tuple[float, float] | None:
        """Where rays that graze it are between two heights above the eye: 1 is at the lip."""
        part = level_with(bottom, top, 0.0, self.rise * _REACH)
        return part and (part[0] * _REACH, part[1] * _REACH)


_REACH = 1e3


class _Watch:
    """One eye, and everything that could get in its way."""

    def __init__(self, table: Table, viewer: Cylinder, others: Sequence[Cylinder]) -> None:
        self.table = table
        self.eye, self.eye_z = complex(viewer.x, viewer.y), viewer.top
        self.terrain = table.prepared(Terrain)
        self.models = [model_prism(model, self.eye) for model in others if model.id != viewer.id]
        self.overhangs = [prism for prism in self.terrain.prisms + self.models if prism.bottom > 0]
        self.lips = list(self._lips())

    def area(self, floor: BaseGeometry, z: float, height: float) -> BaseGeometry:
        seen = self._lit(floor, z + height - SLIVER)
        if self.overhangs:
            dark = floor.difference(seen)
            glimpses = [*self._past_lips(dark, z, height), *self._under_ceilings(dark, z, height)]
            if glimpses:
                grown = shapely.buffer([seen, *glimpses], HAIR, join_style="mitre")
                seen = shapely.union_all(grown)
        # Shadows that only touch leave hairlines of light between them.
        return seen.buffer(-SLIVER, join_style="mitre")

    def _lit(self, area: BaseGeometry, z: float) -> BaseGeometry:
        """The part of an area over which the point at height `z` is seen."""
        prisms = self._before(area, z)
        return _unshaded(area, [level_shadow(prism, self.eye, self.eye_z, z) for prism in prisms])

    def _before(self, area: BaseGeometry, z: float) -> list[Prism]:
        """The prisms that may come between the eye and an area at height `z`."""
        west, north, east, south = area.bounds
        x, y = self.eye.real, self.eye.imag
        box = [
            (1.0, 0.0, 0.0, -min(west, x)),
            (-1.0, 0.0, 0.0, max(east, x)),
            (0.0, 1.0, 0.0, -min(north, y)),
            (0.0, -1.0, 0.0, max(south, y)),
            (0.0, 0.0, 1.0, -min(z, self.eye_z)),
            (0.0, 0.0, -1.0, max(z, self.eye_z)),
        ]
        return self.terrain.within(box) + self.models

    def _lips(self) -> Iterator[_Lip]:
        """The edges that the eye looks under: near ones below it, and far ones above."""
        for prism in self.overhangs:
            z = prism.bottom - SLIVER
            for a, b in edges(prism.outline):
                turn = dot((a - self.eye) * 1j, b - self.eye)
                if turn * (z - self.eye_z) > 0 and abs(turn) > HAIR:
                    first, second = (a, b) if turn > 0 else (b, a)
                    yield _Lip(first - self.eye, second - self.eye, z - self.eye_z)

    def _past_lips(self, dark: BaseGeometry, z: float, height: float) -> Iterator[BaseGeometry]:
        """The parts of the dark where a ray that grazes a lip arrives between feet and head."""
        lips, beams = [], []
        for lip in self.lips:
            span = lip.span(z - self.eye_z, z + height - self.eye_z)
            if span and span[1] > 1:
                lips.append(lip)
                beams.append([self.eye + end * max(k, 1) for end in lip[:2] for k in span])
        shapely.prepare(dark)
        for lip, beam in zip(lips, hulls(beams), strict=True):
            if dark.intersects(beam) and not self._rests(lip):
                glimpse = _unshaded(beam & dark, self._shadows_under(lip))
                if glimpse.area > SLIVER:
                    yield glimpse

    def _rests(self, lip: _Lip) -> bool:
        """Whether a lip lies on something opaque, as a stacked crate's does."""
        z = self.eye_z + lip.rise
        return any(
            thing.enter <= 0 and thing.leave >= 1 and thing.bottom < z < thing.top
            for thing in crossings(self.table, (), self.eye + lip.a, lip.b - lip.a)
        )

    def _shadows_under(self, lip: _Lip) -> list[list[complex]]:
        """The shadows within the sloping sheet of rays that graze a lip."""
        eye, sides = self.eye, (lip.a * 1j, lip.b * -1j)
        outward = (lip.a - lip.b) * 1j
        outward /= dot(outward, lip.a)
        wedge = [(side.real, side.imag, 0.0, -dot(side, eye)) for side in sides]
        shadows = []
        for prism in self.terrain.within(wedge) + self.models:
            if span := lip.span(prism.bottom - self.eye_z, prism.top - self.eye_z):
                cut = clip([corner - eye for corner in prism.outline], sides[0], 0.0)
                cut = clip(clip(cut, sides[1], 0.0), outward, max(span[0], 1 / FAR))
                cut = clip(cut, -outward, -span[1])
                far = [corner * (_REACH / dot(outward, corner)) for corner in cut]
                shadows.append([eye + corner for corner in (*cut, *far)])
        return shadows

    def _under_ceilings(
        self, dark: BaseGeometry, z: float, height: float
    ) -> Iterator[BaseGeometry]:
        """The parts of the dark where the head is in an overhang, such as smoke, but legs show."""
        for prism in self.overhangs:
            if z + TOUCH < prism.bottom < z + height:
                under = hulls([prism.outline])[0] & dark
                if under.area > SLIVER:
                    yield self._lit(under, prism.bottom - SLIVER)


def _unshaded(area: BaseGeometry, shadows: Sequence[Sequence[complex]]) -> BaseGeometry:
    """An area less the hull of each set of points."""
    cast = np.array(hulls([points for points in shadows if points]), dtype=object)
    return area.difference(shapely.union_all(cast[shapely.intersects(cast, area)]))


def _floors(table: Table) -> dict[float, BaseGeometry]:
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
