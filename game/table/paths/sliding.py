"""A dragged base follows the pointer until it meets something, and then slides along it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pymunk
import shapely
from pymunk import Vec2d

from game.table.paths.course import Course
from game.table.shapes import TOUCH, Point, Spot

SKIN = TOUCH / 2
"""A base may brush this deep unhindered, since pymunk takes any touch for a hit."""
KERB = 2 * TOUCH
"""A deck is fenced this far outside its edge, and the base's centre keeps this far off."""
MOST_SLIDES = 40


class _Barrier(NamedTuple):
    shape: pymunk.Shape
    clearance: float


def slide(course: Course, start: Spot, to: Point) -> Spot:
    """Each call makes its own pymunk shapes, so threads share none."""
    at, goal = Vec2d(start[0], start[1]), Vec2d(*to)
    barriers = _Barriers(course, start)
    for _ in range(MOST_SLIDES):
        pull = _allowed(goal - at, barriers.contacts(at))
        if pull.length < 1e-6:
            break
        at += pull * barriers.free_share(at, at + pull)
    return (at.x, at.y, start[2])


def _allowed(pull: Vec2d, normals: list[Vec2d]) -> Vec2d:
    """The most of a pull that presses into nothing that the base is touching."""
    options = [pull, *(pull - normal * pull.dot(normal) for normal in normals)]
    free = [way for way in options if all(way.dot(normal) > -1e-9 for normal in normals)]
    return max(free, key=lambda way: way.length, default=Vec2d.zero())


class _Barriers:
    """The walls, models and edges on one floor, made into pymunk shapes as they come near."""

    def __init__(self, course: Course, start: Spot) -> None:
        self._course, self._z = course, start[2]
        self._body = pymunk.Body(body_type=pymunk.Body.STATIC)
        self._blocks: dict[int, _Barrier] = {}
        self._edges = list(self._fence(start))

    def contacts(self, at: Vec2d) -> list[Vec2d]:
        found = [(b.shape.point_query(at), b.clearance) for b in self._near(at, at)]
        return [hit.gradient for hit, clearance in found if hit.distance < clearance + SKIN / 5]

    def free_share(self, at: Vec2d, end: Vec2d) -> float:
        """How much of a straight move the base makes before it touches something."""
        share = 1.0
        for shape, clearance in self._near(at, end):
            room = max(shape.point_query(at).distance - 1e-7, 0)
            if shape.segment_query(at, end, min(clearance - SKIN, room)):
                touch = shape.segment_query(at, end, min(clearance, room))
                share = min(share, touch.alpha if touch else 0)
        return share

    def _near(self, a: Vec2d, b: Vec2d) -> list[_Barrier]:
        blocks, gait = self._course.blocks, self._course.gait
        ends = np.array([complex(*a), complex(*b)])
        near = blocks.boxed(ends[:1], ends[1:], gait.radius + TOUCH)[1]
        near = near[blocks.in_the_way(near, self._z, self._z + gait.height)]
        return [*map(self._block, near.tolist()), *self._edges]

    def _block(self, block: int) -> _Barrier:
        if block not in self._blocks:
            blocks = self._course.blocks
            quad = [(corner.real, corner.imag) for corner in blocks.quads[:, block].tolist()]
            pad = float(blocks.pad[block])
            shape = (
                pymunk.Circle(self._body, pad, quad[0]) if pad else pymunk.Poly(self._body, quad)
            )
            shape.cache_bb()
            self._blocks[block] = _Barrier(shape, self._course.gait.radius)
        return self._blocks[block]

    def _fence(self, start: Spot) -> Iterator[_Barrier]:
        for deck in self._course.terrain.decks.level(start[2]):
            if deck.dwithin(shapely.Point(start[:2]), TOUCH):
                # A deck's shape is already half a TOUCH too large.
                for ring in shapely.get_rings(deck.buffer(KERB - TOUCH / 2, join_style="mitre")):
                    for a, b in zip(ring.coords, ring.coords[1:], strict=False):
                        edge = pymunk.Segment(self._body, a, b, 0)
                        edge.cache_bb()
                        yield _Barrier(edge, KERB)
