"""A target as its viewer sees it, and the shadows that fall on it from the Phantom Point."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.prisms import HAIR, Outline, Prism, Terrain, clip, hulls, level_shadow, model_prism
from game.table.shapes import TOUCH, Cylinder
from game.table.table import Table

SPECK = 1e-6
"""A smaller share of a silhouette than this is a rounding error."""


class Silhouette:
    """The upright rectangle through the target's axis, facing the viewer.

    On it, x runs from the axis to the viewer's right and y up from the feet. A target straight
    above or below has no side to face the viewer, and shows its base disc instead.
    """

    def __init__(
        self, table: Table, viewer: Cylinder, target: Cylinder, others: Sequence[Cylinder]
    ) -> None:
        self._target = target
        self._eye = complex(viewer.x, viewer.y)
        self._eye_z = viewer.top
        line = complex(target.x, target.y) - self._eye
        self.distance = abs(line)
        self.overhead = self.distance <= TOUCH
        self.heading = 1 + 0j if self.overhead else line / self.distance
        # By blocker: its shadows, unless one covers everything, and the share it hides alone.
        self._shadows: dict[str, list[BaseGeometry]] = {}
        self._shares: dict[str, float] = {}

        terrain = table.prepared(Terrain)
        models = self._models_near(viewer, others)
        if self.overhead:
            self._suspects = terrain.prisms + models
            self._shade_disc()
        else:
            self._suspects = terrain.within(self._pyramid()) + models
            self._shade_rectangle()

    def visible(self) -> float:
        """The share in view."""
        hidden = max(self._shares.values(), default=0.0)
        if len(self._shares) > 1 and hidden < 1:
            hidden = self._shade().area / self._area()
        return round(1 - hidden, 6) if hidden < 1 - SPECK else 0.0

    def blockers(self) -> tuple[str, ...]:
        """Whatever hides some of it: the one that hides most first, and equals by id."""
        return tuple(sorted(self._shares, key=lambda name: (-round(self._shares[name], 6), name)))

    def face(self) -> BaseGeometry:
        """The part of the rectangle in view; for a base disc, a strip of the same share."""
        radius, height = self._target.radius, self._target.height
        visible = self.visible()
        if not visible:
            return shapely.Polygon()
        if self.overhead:
            return shapely.box(-radius * visible, 0, radius * visible, height)
        # Growing the shade closes the hairline cracks between shadows that only touch.
        shade = self._shade().buffer(HAIR, join_style="mitre")
        return shapely.box(-radius, 0, radius, height).difference(shade)

    def obstacles(self) -> Iterator[tuple[Prism, float, float]]:
        """The blockers' parts that are in the way, with how far from the eye they start and end."""
        for prism in self._suspects:
            if prism.id in self._shares and (outline := self._in_the_way(prism)):
                along = [corner.real for corner in outline]
                yield prism, min(along), max(along)

    def _shade(self) -> BaseGeometry:
        return shapely.union_all([part for parts in self._shadows.values() for part in parts])

    def _area(self) -> float:
        return self._disc().area if self.overhead else 2 * self._target.radius * self._target.height

    def _disc(self) -> BaseGeometry:
        return shapely.Point(self._target.x, self._target.y).buffer(self._target.radius)

    def _models_near(self, viewer: Cylinder, others: Sequence[Cylinder]) -> list[Prism]:
        turn, eye, target = self.heading.conjugate(), self._eye, self._target
        near = []
        for model in others:
            place = (complex(model.x, model.y) - eye) * turn
            margin = model.radius + target.radius
            if (
                abs(place.imag) < margin
                and -margin < place.real < self.distance + margin
                and model.id not in (viewer.id, target.id)
            ):
                near.append(model_prism(model, eye))
        return near

    def _pyramid(self) -> list[tuple[float, float, float, float]]:
        """The five planes round the space between the eye and the rectangle, facing in."""
        ahead, distance, target = self.heading, self.distance, self._target
        faces = (
            (ahead * complex(target.radius, distance), 0.0, 0.0),
            (ahead * complex(target.radius, -distance), 0.0, 0.0),
            (ahead * (target.top - self._eye_z), -distance, 0.0),
            (ahead * (self._eye_z - target.z), distance, 0.0),
            (-ahead, 0.0, distance),
        )
        x, y, z = self._eye.real, self._eye.imag, self._eye_z
        return [
            (flat.real, flat.imag, up, offset - flat.real * x - flat.imag * y - up * z)
            for flat, up, offset in faces
        ]

    def _shade_rectangle(self) -> None:
        names, partial = [], []
        for prism in self._suspects:
            if self._shares.get(prism.id) != 1 and (points := self._project(prism)):
                if self._covered_by(points):
                    self._shares[prism.id] = 1.0
                else:
                    names.append(prism.id)
                    partial.append(points)
        if partial:
            radius, height = self._target.radius, self._target.height
            # Only the top and the bottom need trimming: the wedge has done the sides.
            trimmed = shapely.clip_by_rect(hulls(partial), -2 * radius, 0.0, 2 * radius, height)
            self._record(names, list(trimmed))

    def _in_the_way(self, prism: Prism) -> Outline:
        """The part of a footprint between the two: x from the eye to the target, y to the right."""
        turn, eye, distance = self.heading.conjugate(), self._eye, self.distance
        radius = self._target.radius
        outline: Outline = [(corner - eye) * turn for corner in prism.outline]
        if self.overhead:
            return clip(clip(outline, 1, -radius), -1, -radius)
        outline = clip(outline, complex(radius, distance), 0.0)
        outline = clip(outline, complex(radius, -distance), 0.0)
        return clip(clip(outline, -1, -distance), 1, HAIR)

    def _project(self, prism: Prism) -> list[complex]:
        """The corners of the part of a prism in front of the rectangle, projected onto it."""
        outline, distance = self._in_the_way(prism), self.distance
        if len(outline) < 3:
            return []
        horizon = self._eye_z - self._target.z
        return [
            complex(corner.imag, rise) * (distance / corner.real) + horizon * 1j
            for rise in (prism.bottom - self._eye_z, prism.top - self._eye_z)
            for corner in outline
        ]

    def _covered_by(self, points: Sequence[complex]) -> bool:
        """Whether a convex shadow holds both of the rectangle's sides, and so all of it."""
        side, height = self._target.radius - HAIR, self._target.height - HAIR
        left = [point.imag for point in points if point.real < -side]
        right = [point.imag for point in points if point.real > side]
        return all(ys and min(ys) < HAIR and max(ys) > height for ys in (left, right))

    def _shade_disc(self) -> None:
        z = self._target.z
        cast = [(p.id, level_shadow(p, self._eye, self._eye_z, z)) for p in self._suspects]
        shadows = hulls([points for _, points in cast if points])
        disc = self._disc()
        self._record([name for name, points in cast if points], [s & disc for s in shadows])

    def _record(self, names: Sequence[str], shadows: Sequence[BaseGeometry]) -> None:
        whole = self._area()
        for name, shadow in zip(names, shadows, strict=True):
            area = shadow.area
            if area > SPECK * whole and self._shares.get(name) != 1:
                parts = self._shadows.setdefault(name, [])
                parts.append(shadow)
                if len(parts) > 1:
                    area = shapely.union_all(parts).area
                self._shares[name] = area / whole
