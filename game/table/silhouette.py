"""A target as its viewer sees it, and the shadows that fall on it from the Phantom Point."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from game.table.prisms import (
    FAR,
    HAIR,
    Outline,
    Plane,
    Prism,
    area,
    clip,
    edges,
    hulls,
    level_shadow,
    merge,
    model_prism,
    planes_from,
    terrain,
)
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
        # By blocker: its shadows, and the share that it would hide alone.
        self._shadows: dict[str, list[Outline]] = {}
        self._shares: dict[str, float] = {}
        self._whole = 2 * target.radius * target.height

        pieces = table.prepared(terrain)
        prisms = pieces.prisms if self.overhead else pieces.within(self._pyramid())
        if prisms and table.hollows:
            windows = table.housing(viewer.spot) | table.housing(target.spot)
            prisms = [prism for prism in prisms if prism.id not in windows]
        self._suspects = prisms + self._models_near(viewer, others)
        if self.overhead:
            self._shade_disc()
        else:
            self._shade_rectangle()

    def visible(self) -> float:
        """The share in view."""
        hidden = max(self._shares.values(), default=0.0)
        if len(self._shares) > 1 and hidden < 1:
            hidden = self._shade().area / self._whole
        return round(1 - hidden, 6) if hidden < 1 - SPECK else 0.0

    def blockers(self) -> tuple[str, ...]:
        """Whatever hides some of it: the one that hides most first, and equals by id."""
        return tuple(sorted(self._shares, key=lambda name: (-self._shares[name], name)))

    def face(self) -> BaseGeometry:
        """The part of the rectangle in view; for a base disc, a strip of the same share."""
        radius, height = self._target.radius, self._target.height
        visible = self.visible()
        if not visible:
            return shapely.Polygon()
        if self.overhead:
            return shapely.box(-radius * visible, 0, radius * visible, height)
        # Growing the shade closes the hairline cracks between shadows that only touch.
        shade = self._shade().buffer(HAIR, quad_segs=1)
        return shapely.box(-radius, 0, radius, height).difference(shade)

    def obstacles(self) -> Iterator[tuple[Prism, float, float]]:
        """The blockers' parts that are in the way, with how far from the eye they start and end."""
        for prism in self._suspects:
            if prism.id in self._shares and (outline := self._in_the_way(self._footprint(prism))):
                along = [corner.real for corner in outline]
                yield prism, min(along), max(along)

    def _shade(self) -> BaseGeometry:
        return merge(hulls([part for parts in self._shadows.values() for part in parts]))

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

    def _pyramid(self) -> list[Plane]:
        """The five planes round the space between the eye and the rectangle, facing in."""
        ahead, distance, target = self.heading, self.distance, self._target
        faces = (
            (ahead * complex(target.radius, distance), 0.0, 0.0),
            (ahead * complex(target.radius, -distance), 0.0, 0.0),
            (ahead * (target.top - self._eye_z), -distance, 0.0),
            (ahead * (self._eye_z - target.z), distance, 0.0),
            (-ahead, 0.0, distance),
        )
        return planes_from(self._eye, self._eye_z, faces)

    def _shade_rectangle(self) -> None:
        for prism in self._suspects:
            if self._shares.get(prism.id) == 1:
                continue
            footprint = self._footprint(prism)
            if self._walls_off(prism, footprint):
                self._shares[prism.id] = 1.0
            else:
                self._record(prism.id, self._shadow(prism, self._in_the_way(footprint)))

    def _footprint(self, prism: Prism) -> Outline:
        """A prism's outline, with x from the eye toward the target and y to the right."""
        turn, eye = self.heading.conjugate(), self._eye
        return [(corner - eye) * turn for corner in prism.outline]

    def _walls_off(self, prism: Prism, footprint: Outline) -> bool:
        """A short cut for the commonest case: something tall, right across the way."""
        target, eye_z = self._target, self._eye_z
        if prism.bottom > min(eye_z, target.z) or prism.top < max(eye_z, target.top):
            return False
        between = [c.imag / c.real for c in footprint if 0 < c.real < self.distance]
        side = target.radius / self.distance
        return len(between) > 1 and min(between) <= -side and max(between) >= side

    def _in_the_way(self, outline: Outline) -> Outline:
        """The part of a footprint that is between the two."""
        radius, distance = self._target.radius, self.distance
        if self.overhead:
            return clip(clip(outline, 1, -radius), -1, -radius)
        outline = clip(outline, complex(radius, distance), 0.0)
        outline = clip(outline, complex(radius, -distance), 0.0)
        if all(distance / FAR < corner.real < distance for corner in outline):
            return outline
        return clip(clip(outline, -1, -distance), 1, distance / FAR)

    def _shadow(self, prism: Prism, in_the_way: Outline) -> Outline:
        """What a prism hides of the rectangle."""
        distance, height = self.distance, self._target.height
        # Each corner as the x of its shadow, and as much as the shadow is magnified.
        corners = [complex(c.imag, 1) * (distance / c.real) for c in in_the_way]
        near: list[complex] = []
        far: list[complex] = []
        for a, b in edges(corners):
            if b.real < a.real - HAIR:
                near += (a, b)
            elif b.real > a.real + HAIR:
                far += (a, b)
        near, far = (sorted(set(chain), key=lambda c: c.real) for chain in (near, far))
        horizon = self._eye_z - self._target.z
        bottom, top = prism.bottom - self._eye_z, prism.top - self._eye_z
        low = [complex(c.real, horizon + bottom * c.imag) for c in (near if bottom < 0 else far)]
        high = [complex(c.real, horizon + top * c.imag) for c in (near if top > 0 else far)]
        return clip(clip(low + high[::-1], 1j, 0.0), -1j, -height)

    def _shade_disc(self) -> None:
        target = self._target
        disc = shapely.Point(target.x, target.y).buffer(target.radius)
        self._whole = disc.area
        for prism in self._suspects:
            if points := level_shadow(prism, self._eye, self._eye_z, target.z):
                corners = shapely.get_coordinates(hulls([points])[0] & disc)
                self._record(prism.id, [complex(x, y) for x, y in corners])

    def _record(self, name: str, shadow: Outline) -> None:
        share = area(shadow) / self._whole
        if share > SPECK:
            parts = self._shadows.setdefault(name, [])
            parts.append(shadow)
            if len(parts) > 1 and share < 1 - SPECK:
                share = merge(hulls(parts)).area / self._whole
            self._shares[name] = round(share, 6)
