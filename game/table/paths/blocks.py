"""Everything a base can bump into or rest on, cut into convex blocks and held in arrays."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.measure import Floats
from game.table.paths.plan import Flags, Ints, Points, unit, vertices
from game.table.shapes import TOUCH, Cylinder, Piece

_Boxes = NDArray[np.float32]
"""Rows of west, north, east and south."""

NO_DECK = -1
"""The deck of a block whose top bears nothing."""
_NEXT = [1, 2, 3, 0]
_MANY = 200_000
"""With more pairs of a line and a block, it pays first to drop the blocks that are far from all."""


class Nearby(NamedTuple):
    """Pairs of a point and a block close to it."""

    point: Ints
    block: Ints
    gap: Floats
    """From the point to the block; 0 or less inside it."""
    toward: Points
    """The arrow from the point to the nearest part of the block's quadrilateral."""


class Passed(NamedTuple):
    """Pairs of a straight line and a block that a base overlaps on the way along it."""

    line: Ints
    block: Ints
    enters: Floats
    leaves: Floats


@dataclass(frozen=True)
class Blocks:
    """Upright prisms, each a convex quadrilateral grown by `pad`. A model is a grown point."""

    quads: Points
    """(4, n) corners, in order of rising angle."""
    pad: Floats
    bottom: Floats
    top: Floats
    deck: Ints
    """Which deck its top is part of."""

    @staticmethod
    def of_models(models: Sequence[Cylinder]) -> "Blocks":
        x, y, z, radius, height = np.array([m[1:] for m in models], float).reshape(-1, 5).T
        return Blocks(np.tile(x + 1j * y, (4, 1)), radius, z, z + height, np.full(len(x), NO_DECK))

    @staticmethod
    def of_terrain(width: float, depth: float, decks: Sequence[tuple[Piece, int]]) -> "Blocks":
        """Solid pieces, each with its deck, inside four endless walls for the table's edges."""
        square = np.array([[0], [width], [width + 1j * depth], [1j * depth]])
        quads = [square + np.array([-width, width, -1j * depth, 1j * depth])]
        quads += [_quads(piece) for piece, _ in decks]
        rows = [(-np.inf, np.inf, NO_DECK)] + [(p.elevation, p.top, deck) for p, deck in decks]
        bottom, top, deck = np.repeat(rows, [q.shape[1] for q in quads], axis=0).T
        return Blocks(np.hstack(quads), np.zeros(len(top)), bottom, top, deck.astype(np.intp))

    def __add__(self, more: "Blocks") -> "Blocks":
        return Blocks(
            np.hstack([self.quads, more.quads]),
            np.concatenate([self.pad, more.pad]),
            np.concatenate([self.bottom, more.bottom]),
            np.concatenate([self.top, more.top]),
            np.concatenate([self.deck, more.deck]),
        )

    def around(self, centre: complex, distance: float) -> "Blocks":
        """Those that may be within `distance`, lowest top first and decks last among equals."""
        west, north, east, south = self._bounds
        across = np.maximum(np.maximum(west - centre.real, centre.real - east), 0)
        down = np.maximum(np.maximum(north - centre.imag, centre.imag - south), 0)
        keep = np.flatnonzero(np.hypot(across, down) <= distance)
        keep = keep[np.lexsort((self.deck[keep], self.top[keep]))]
        return Blocks(
            self.quads[:, keep], self.pad[keep], self.bottom[keep], self.top[keep], self.deck[keep]
        )

    def in_the_way(self, block: Ints, z: Floats | float, head: Floats | float) -> Flags:
        """Whether each block takes up any of the height from `z` to `head`."""
        return (self.top[block] > z + TOUCH) & (self.bottom[block] < head - TOUCH)

    def nearby(self, points: Points, distance: float) -> Nearby:
        point, block = self.boxed(points, points, distance)
        offset = points[point] - self.quads.take(block, axis=1)
        along = self._along.take(block, axis=1)
        local = offset * along.conj()
        beyond = local.real - np.minimum(np.maximum(local.real, 0), self._sides.take(block, axis=1))
        squares = beyond * beyond + local.imag * local.imag
        side = squares.argmin(axis=0), np.arange(len(point))
        outside = (local.imag.min(axis=0) < 0) | (self.pad[block] > 0)
        gap = np.sqrt(squares[side]) * outside - self.pad[block]
        toward = -(beyond[side] + 1j * local.imag[side]) * along[side]
        keep = np.flatnonzero(gap < distance)
        return Nearby(point[keep], block[keep], gap[keep], toward[keep])

    def passed(self, start: Points, heading: Points, length: Floats, radius: float) -> Passed:
        """The stretch of each line over which a base overlaps each block."""
        line, block = self.boxed(start, start + heading * length, radius)
        turn = heading.conj()[line]
        centre, girth = self._circles
        close = np.flatnonzero(
            np.abs(((centre[block] - start[line]) * turn).imag) < girth[block] + radius
        )
        line, block, turn = line[close], block[close], turn[close]
        local = (self.quads.take(block, axis=1) - start[line]) * turn
        reach = self.pad[block] + radius
        aside = np.ascontiguousarray(local.imag)
        hit = np.flatnonzero((aside.min(axis=0) < reach) & (aside.max(axis=0) > -reach))
        line, block, reach = line[hit], block[hit], reach[hit]
        if not len(hit):
            return Passed(line, block, reach, reach)
        outward = self._along.take(block, axis=1) * (turn[hit] * reach * -1j)
        enters, leaves = _span(local.take(hit, axis=1), outward, reach)
        keep = np.flatnonzero((enters < length[line]) & (leaves > 0))
        return Passed(line[keep], block[keep], enters[keep], leaves[keep])

    def boxed(self, a: Points, b: Points, distance: float) -> tuple[Ints, Ints]:
        """Pairs of a line and a block whose bounding boxes come within `distance`."""
        distance += TOUCH / 10  # Single precision is quicker, and errs by less than this.
        sides = [
            np.minimum(a.real, b.real) - distance,
            np.minimum(a.imag, b.imag) - distance,
            np.maximum(a.real, b.real) + distance,
            np.maximum(a.imag, b.imag) + distance,
        ]
        lines = np.array(sides, np.float32)
        if len(a) * len(self.top) < _MANY:
            return _meeting(lines, self._bounds)
        whole = np.append(lines[:2].min(axis=1), lines[2:].max(axis=1))
        _, near = _meeting(whole[:, None], self._bounds)
        line, block = _meeting(lines, self._bounds[:, near])
        return line, near[block]

    @cached_property
    def _bounds(self) -> _Boxes:
        x, y, pad = self.quads.real, self.quads.imag, self.pad
        box = [x.min(0) - pad, y.min(0) - pad, x.max(0) + pad, y.max(0) + pad]
        return np.array(box, np.float32)

    @cached_property
    def _circles(self) -> tuple[Points, Floats]:
        """The centre and radius of a circle round each block."""
        centre = self.quads.mean(axis=0)
        return centre, np.abs(self.quads - centre).max(axis=0) + self.pad

    @cached_property
    def _sides(self) -> Floats:
        return np.abs(self.quads[_NEXT] - self.quads)

    @cached_property
    def _along(self) -> Points:
        along = unit(self.quads[_NEXT] - self.quads)
        # A triangle's fourth side has no length, and borrows the direction of its first.
        return np.where(self._sides > 0, along, along[0])


def _meeting(lines: _Boxes, blocks: _Boxes) -> tuple[Ints, Ints]:
    """The pairs of boxes that overlap."""
    west, north, east, south = blocks[:, :, None]
    meet = lines[0] <= east
    meet &= lines[2] >= west
    meet &= lines[1] <= south
    meet &= lines[3] >= north
    block, line = np.divmod(np.flatnonzero(meet), max(lines.shape[1], 1))
    return line, block


def _span(quads: Points, outward: Points, reach: Floats) -> tuple[Floats, Floats]:
    """Where the x axis enters and leaves quadrilaterals grown by `reach`."""
    tail, head = quads + outward, quads[_NEXT] + outward
    with np.errstate(invalid="ignore", divide="ignore"):
        # Each is NaN where the axis misses that rounded corner or that side.
        half_chord = np.sqrt(reach * reach - quads.imag * quads.imag)
        share = tail.imag / (tail.imag - head.imag)
        crossing = tail.real + share * (head.real - tail.real) + 0 * np.sqrt(share * (1 - share))
    return (
        np.fmin.reduce(np.fmin(quads.real - half_chord, crossing)),
        np.fmax.reduce(np.fmax(quads.real + half_chord, crossing)),
    )


@lru_cache(maxsize=4096)
def _quads(piece: Piece) -> Points:
    """A footprint as (4, n) convex quadrilaterals; a triangle repeats its first corner."""
    outline = shapely.orient_polygons(piece.shape)
    ring = vertices(outline)[:-1].tolist()
    if len(ring) == 4 and _convex(ring):
        return np.array([ring]).T
    triangles = shapely.orient_polygons(shapely.constrained_delaunay_triangles(outline))
    spare = [vertices(part)[:3].tolist() for part in shapely.get_parts(triangles)]
    quads = []
    while spare:
        a, b, c = spare.pop()
        quads.append(_paired(a, b, c, spare) or [a, b, c, a])
    return np.array(quads, complex).reshape(-1, 4).T


def _paired(a: complex, b: complex, c: complex, spare: list[list[complex]]) -> list[complex]:
    """Takes a neighbouring triangle that makes a convex quadrilateral, if there is one."""
    for p, q, apex in ((a, b, c), (b, c, a), (c, a, b)):
        for other in spare:
            if p in other and q in other:
                quad = [p, next(v for v in other if v not in (p, q)), q, apex]
                if _convex(quad):
                    spare.remove(other)
                    return quad
    return []


def _convex(quad: list[complex]) -> bool:
    sides = [quad[i] - quad[i - 1] for i in range(4)]
    return all((sides[i] * sides[i - 1].conjugate()).imag > 0 for i in range(4))
