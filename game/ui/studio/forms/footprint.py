"""An outline as exact figures: where it lies, how large it is, and how it is turned."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import shapely
from shapely import affinity

from game.rules.common.problems import Keys
from game.scenario.draft import Draft
from game.ui import fields
from game.ui.studio.forms.rows import Box, Entry, Row, name_of

SMALLEST = 0.01
_SQUARE_ENOUGH = 1.02
"""A box along its first edge is its own if it is no more than this much larger than the least."""


class Footprint:
    def __init__(self, draft: Draft, keys: Keys) -> None:
        """`keys` lead to a polygon. Its holes go wherever it does."""
        self.draft, self.keys = draft, keys
        corners = draft.get(keys)
        self.shape = shapely.MultiPoint(corners)
        (x, y), (to_x, to_y) = corners[:2]
        self.angle = round(math.degrees(math.atan2(to_y - y, to_x - x)), 1) % 90
        least = self.shape.convex_hull.minimum_rotated_rectangle.area
        self.has_sides = self._upright().envelope.area <= least * _SQUARE_ENOUGH
        """Without them it is measured along the table's, and has no angle of its own."""
        if not self.has_sides:
            self.angle = 0
        left, top, right, bottom = self._upright().bounds
        self.size = (right - left, bottom - top)

    def _upright(self) -> shapely.MultiPoint:
        return affinity.rotate(self.shape, -self.angle, (0, 0))

    def rows(self) -> Iterator[Row]:
        tip = "How far it is from the west edge, and from the north."
        yield self._row("From edges", tip, self.shape.bounds[:2], self._move)
        yield self._row("Size", "Its width and its depth.", self.size, self._resize)
        label = "Angle" if self.has_sides else "Turn by"
        yield self._row(label, "Degrees clockwise.", (self.angle,), self._turn)

    def _row(
        self, label: str, tip: str, values: tuple[float, ...], change: Callable[[int, float], None]
    ) -> Row:
        def keep(n: int, value: float | None) -> None:
            if value is None:
                raise ValueError("type a number")
            change(n, value)

        keys = (*self.keys, label.lower())
        boxes = [
            Box(fields.figure(name_of((*keys, n)), round(value, 2) + 0.0, partial(keep, n)))
            for n, value in enumerate(values)
        ]
        return Entry(keys=keys, label=label, tip=tip, boxes=boxes)

    def _move(self, axis: int, to: float) -> None:
        shift = np.eye(2)[axis] * (to - self.shape.bounds[axis])
        self._change("Move", lambda ring: affinity.translate(ring, *shift))

    def _resize(self, axis: int, to: float) -> None:
        if min(to, self.size[axis]) < SMALLEST:
            raise ValueError(f"a size must be at least {SMALLEST:g}")
        stretch = to / self.size[axis]
        across, down = (1, stretch) if axis else (stretch, 1)
        left, top, _, _ = self._upright().bounds

        def resized(ring: shapely.MultiPoint) -> shapely.MultiPoint:
            upright = affinity.rotate(ring, -self.angle, (0, 0))
            scaled = affinity.scale(upright, across, down, origin=(left, top))
            return affinity.rotate(scaled, self.angle, (0, 0))

        self._change("Resize", resized)

    def _turn(self, _: int, to: float) -> None:
        centre = self.shape.convex_hull.centroid
        self._change("Turn", lambda ring: affinity.rotate(ring, to - self.angle, centre))

    def _change(self, verb: str, warp: Callable[[shapely.MultiPoint], shapely.MultiPoint]) -> None:
        holes = (*self.keys[:-1], "holes")
        rings = [self.keys, *((*holes, n) for n in range(len(self.draft.get(holes) or ())))]
        with self.draft.step(verb):
            for keys in rings:
                ring = warp(shapely.MultiPoint(self.draft.get(keys)))
                self.draft.set(keys, shapely.get_coordinates(ring).round(3))


def is_outline(value: object) -> bool:
    """A file may hold anything where a polygon should be."""
    return (
        isinstance(value, list)
        and len(value) > 2
        and all(isinstance(corner, list) and len(corner) == 2 for corner in value)
        and all(isinstance(each, int | float) for corner in value for each in corner)
    )
