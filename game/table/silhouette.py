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
    clip,
    hulls,
    level_shadow,
    merge,
    model_prism,
    planes_from,
    terrain,
)
from game.table.shade import LOWER, UPPER, Rim, corners_of, rims_of, under_any, under_one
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
        self._turn = self.heading.conjugate()
        self._height = 2 * target.radius if self.overhead else target.height
        self._whole = self._disc().area if self.overhead else 2 * target.radius * target.height

        pieces = table.prepared(terrain)
        prisms = pieces.prisms if self.overhead else pieces.within(self._pyramid())
        if prisms and table.hollows:
            windows = table.housing(viewer.spot) | table.housing(target.spot)
            prisms = [prism for prism in prisms if prism.id not in windows]
        self._suspects = prisms + self._models_near(viewer, others) if others else prisms
        # By blocker: its shadows, and the share that it would hide alone.
        self._shadows: dict[str, list[list[Rim]]] = {}
        self._shares: dict[str, float] = {}
        self._cast_shadows()

    def _cast_shadows(self) -> None:
        cast = self._on_the_disc if self.overhead else self._on_the_rectangle
        shares, height, whole = self._shares, self._height, self._whole
        for prism in self._suspects:
            if shares.get(prism.id) == 1:
                continue
            shadow = cast(prism)
            if (share := under_one(shadow, height) / whole) > SPECK:
                parts = self._shadows.setdefault(prism.id, [])
                parts.append(shadow)
                if len(parts) > 1 and share < 1 - SPECK:
                    share = under_any(parts, height) / whole
                shares[prism.id] = round(share, 6)

    def visible(self) -> float:
        """The share in view."""
        hidden = max(self._shares.values(), default=0.0)
        if len(self._shares) > 1 and hidden < 1:
            hidden = under_any(self._every_shadow(), self._height) / self._whole
        return round(1 - hidden, 6) if hidden < 1 - SPECK else 0.0

    def blockers(self) -> tuple[str, ...]:
        """Whatever hides some of it: the one that hides most first, and equals by id."""
        return tuple(sorted(sorted(self._shares), key=self._shares.__getitem__, reverse=True))

    def face(self) -> BaseGeometry:
        """The part of the rectangle in view; for a base disc, a strip of the same share."""
        radius, height = self._target.radius, self._target.height
        visible = self.visible()
        if not visible:
            return shapely.Polygon()
        if self.overhead:
            return shapely.box(-radius * visible, 0, radius * visible, height)
        whole = shapely.box(-radius, 0, radius, height)
        shadows = hulls([*map(corners_of, self._every_shadow())])
        # Growing the shade closes the hairline cracks between shadows that only touch.
        shade = merge([whole & each for each in shadows]).buffer(HAIR, quad_segs=1)
        return whole.difference(shade)

    def obstacles(self) -> Iterator[tuple[Prism, float, float]]:
        """The blockers' parts that are in the way, with how far from the eye they start and end."""
        for prism in self._suspects:
            if prism.id in self._shares and (outline := self._in_the_way(self._footprint(prism))):
                along = [corner.real for corner in outline]
                yield prism, min(along), max(along)

    def _every_shadow(self) -> list[list[Rim]]:
        return [part for parts in self._shadows.values() for part in parts]

    def _models_near(self, viewer: Cylinder, others: Sequence[Cylinder]) -> list[Prism]:
        turn, eye, target = self._turn, self._eye, self._target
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

    def _footprint(self, prism: Prism) -> Outline:
        """A prism's outline, with x from the eye toward the target and y to the right."""
        return [(corner - self._eye) * self._turn for corner in prism.outline]

    def _in_the_way(self, outline: Outline) -> Outline:
        """The part of a footprint that is between the two."""
        radius, distance = self._target.radius, self.distance
        if self.overhead:
            return clip(clip(outline, 1, -radius), -1, -radius)
        outline = clip(outline, complex(radius, distance), 0.0)
        outline = clip(outline, complex(radius, -distance), 0.0)
        return clip(clip(outline, -1, -distance), 1, distance / FAR)

    def _on_the_rectangle(self, prism: Prism) -> list[Rim]:
        """What a prism hides of the rectangle, and of the sky and ground above and below it."""
        distance, radius, eye, turn = self.distance, self._target.radius, self._eye, self._turn
        nearest = distance / FAR
        corners: list[complex] = []
        footprint: Outline = corners
        for point in prism.outline:
            corners.append(corner := (point - eye) * turn)
            if not nearest < corner.real < distance:
                footprint = self._in_the_way(self._footprint(prism))
                break
        if not footprint:
            return []
        horizon = self._eye_z - self._target.z
        bottom, top = prism.bottom - self._eye_z, prism.top - self._eye_z
        rims: list[Rim] = []
        # What is above the eye is outlined by its near side, and what is below by its far.
        upper, lower = top > 0, bottom < 0
        # A rim that is wholly under the feet takes nothing from the shadow.
        sunk = lower and bottom + horizon <= 0
        # Each corner's shadow falls at x, and is magnified by `scale`.
        scale = distance / footprint[-1].real
        x = footprint[-1].imag * scale
        for corner in footprint:
            last_x, last_scale, scale = x, scale, distance / corner.real
            x = corner.imag * scale
            near = x < last_x
            if sunk and near != upper:
                continue
            left, right = (x, last_x) if near else (last_x, x)
            if right < -radius or left > radius or right - left < HAIR:
                continue
            growth = (scale - last_scale) / (x - last_x)
            middle = scale - growth * x
            left, right = left if left > -radius else -radius, right if right < radius else radius
            if near == upper:
                rims.append((left, right, horizon + top * middle, top * growth, UPPER))
            if near == lower and not sunk:
                rims.append((left, right, horizon + bottom * middle, bottom * growth, LOWER))
        return rims

    def _on_the_disc(self, prism: Prism) -> list[Rim]:
        """What a prism hides of the base, set upright on the line y = 0."""
        x, y, radius = self._target.x, self._target.y, self._target.radius
        if not (points := level_shadow(prism, self._eye, self._eye_z, self._target.z)):
            return []
        hidden = shapely.orient_polygons(hulls([points])[0] & self._disc())
        return rims_of([complex(*c) for c in shapely.get_coordinates(hidden) - (x, y - radius)])

    def _disc(self) -> BaseGeometry:
        return shapely.Point(self._target.x, self._target.y).buffer(self._target.radius)
