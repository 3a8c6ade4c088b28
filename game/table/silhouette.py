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
        self._eye = eye = complex(viewer.x, viewer.y)
        self._eye_z = eye_z = viewer.top
        line = complex(target.x, target.y) - eye
        self.distance = distance = abs(line)
        self.overhead = overhead = distance <= TOUCH
        self.heading = 1 + 0j if overhead else line / distance
        self._turn = self.heading.conjugate()
        self._height = 2 * target.radius if overhead else target.height
        self._whole = self._disc().area if overhead else 2 * target.radius * target.height

        pieces = table.prepared(terrain)
        prisms = pieces.prisms if overhead else pieces.within(eye, eye_z, self._pyramid())
        if prisms and table.hollows:
            windows = table.housing(viewer.spot) | table.housing(target.spot)
            prisms = [prism for prism in prisms if prism.id not in windows]
        self._suspects = prisms + self._models_near(viewer, others) if others else prisms
        # By blocker: its shadows, and the share that it would hide alone.
        self._shadows: dict[str, list[list[Rim]]] = {}
        self._shares: dict[str, float] = {}
        if overhead:
            for prism in self._suspects:
                self._add(prism.id, self._on_the_disc(prism))
        else:
            self._cast_on_the_rectangle()

    def _cast_on_the_rectangle(self) -> None:
        distance, radius, eye, turn = self.distance, self._target.radius, self._eye, self._turn
        lowest, highest = min(self._eye_z, self._target.z), max(self._eye_z, self._target.top)
        nearest, shares = distance / FAR, self._shares
        for name, outline, bottom, top in self._suspects:
            if name in shares and shares[name] == 1:
                continue
            corners: list[complex] = []
            behind = beyond = False
            for point in outline:
                corners.append(corner := (point - eye) * turn)
                if corner.real < nearest:
                    behind = True
                elif corner.real > distance:
                    beyond = True
            footprint = clip(corners, 1, nearest) if behind else corners
            if beyond:
                footprint = clip(footprint, -1, -distance)
            if bottom > lowest or top < highest:
                self._add(name, self._rims(footprint, bottom - self._eye_z, top - self._eye_z))
                continue
            # No ray passes over or under it, as with most walls, so only its two sides count.
            left, right = _sides(footprint, distance, radius)
            if right - left == 2 * radius:
                shares[name] = 1.0
            elif left < right:
                self._add(name, [(left, right, 2 * self._height, 0.0, UPPER)])

    def _add(self, blocker: str, shadow: list[Rim]) -> None:
        if (share := under_one(shadow, self._height) / self._whole) > SPECK:
            parts = self._shadows.setdefault(blocker, [])
            parts.append(shadow)
            if len(parts) > 1 and share < 1 - SPECK:
                share = under_any(parts, self._height) / self._whole
            self._shares[blocker] = round(share, 6)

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
        return [
            (ahead * complex(target.radius, distance), 0.0, 0.0),
            (ahead * complex(target.radius, -distance), 0.0, 0.0),
            (ahead * (target.top - self._eye_z), -distance, 0.0),
            (ahead * (self._eye_z - target.z), distance, 0.0),
            (-ahead, 0.0, distance),
        ]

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

    def _rims(self, footprint: Outline, bottom: float, top: float) -> list[Rim]:
        """The shadow of a footprint between two heights, which are measured from the eye."""
        if not footprint:
            return []
        radius, distance = self._target.radius, self.distance
        horizon = self._eye_z - self._target.z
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


def _sides(footprint: Outline, distance: float, radius: float) -> tuple[float, float]:
    """How far left and right a footprint's shadow falls, within the rectangle."""
    left, right = radius, -radius
    for corner in footprint:
        x = corner.imag * distance / corner.real
        if x < left:
            left = x if x > -radius else -radius
        if x > right:
            right = x if x < radius else radius
    return left, right
