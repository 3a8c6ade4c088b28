"""A piece of terrain as its painter meets it: laid along the x axis, and measured in inches."""

import math
import zlib
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry as Shape

from game.table.shapes import Piece, Point, Ring
from game.ui.art import fields, palette, patterns
from game.ui.art.sketch import Sketch
from game.ui.art.strokes import Points
from game.ui.theme import Colour, mix

LEVEL = 0.06
"""Tops this close, in inches, look level."""


@dataclass(frozen=True)
class Site:
    """The table that a piece stands on, in inches."""

    table: Shape
    pieces: Sequence[Piece]
    taken: Sequence[tuple[Shape, float]]
    """Where a marker or a figure will stand, and at what height."""
    theme: str | None = None

    @cached_property
    def _tree(self) -> shapely.STRtree:
        return shapely.STRtree([piece.shape for piece in self.pieces])

    def near(self, shape: Shape, distance: float) -> list[Piece]:
        found = self._tree.query(shape, predicate="dwithin", distance=distance)
        return [self.pieces[n] for n in sorted(found.tolist())]


def in_inches(piece: Piece, inch: float) -> Piece:
    def shrunk(ring: Ring) -> Ring:
        return tuple((x / inch, y / inch) for x, y in ring)

    return replace(
        piece,
        polygon=shrunk(piece.polygon),
        holes=tuple(map(shrunk, piece.holes)),
        elevation=piece.elevation / inch,
        height=piece.height / inch,
    )


def lengthwise(shape: shapely.Polygon) -> Sketch:
    """A sketch centred on a shape, with the x axis along its length."""
    a, b = max(patterns.edges(shape), key=lambda side: round(math.dist(*side), 4))
    is_round = 4 * math.pi * shape.area > 0.92 * shape.length**2
    sketch = Sketch(a, 0 if is_round else math.atan2(b[1] - a[1], b[0] - a[0]))
    left, top, right, bottom = sketch.local(shape).bounds
    quarter = math.pi / 2 if bottom - top > right - left + 0.01 else 0
    return sketch.turned(((left + right) / 2, (top + bottom) / 2), quarter)


class Model:
    def __init__(self, piece: Piece, site: Site, colour: str | None, label: str | None) -> None:
        self.piece, self.site, self.label = piece, site, label
        self.own_colour = palette.named(colour) if colour else None
        self.sketch = lengthwise(piece.shape)
        self.shape = self.sketch.local(piece.shape)
        _, _, right, bottom = self.shape.bounds
        self.length, self.width = 2 * right, 2 * bottom
        self.dice = np.random.default_rng(zlib.crc32(piece.id.encode(errors="replace")))
        self._claimed: list[Shape] = []

    def colour(self, *usual: Colour, strength: float = 1) -> Colour:
        """The scenario's colour for it, or else one of its kind's: the higher, the lighter."""
        colour = usual[self.dice.integers(len(usual))]
        if self.own_colour:
            colour = mix(colour, self.own_colour, strength)
        return palette.tone(colour, min(self.piece.top * 0.018, 0.14))

    @cached_property
    def neighbours(self) -> list[Piece]:
        return [p for p in self.site.near(self.piece.shape, 0.15) if p is not self.piece]

    def beside(self, chosen: Callable[[Piece], bool]) -> Shape:
        """The ground that some of its neighbours cover."""
        return self.sketch.local(shapely.union_all([p.shape for p in self.neighbours if chosen(p)]))

    def joins(self, other: Piece) -> bool:
        """Whether a neighbour carries on from its top, or climbs to it."""
        top = self.piece.top
        if other.ladder:
            return other.elevation - LEVEL <= top <= other.top + LEVEL and top > LEVEL
        if top <= LEVEL:
            return other.kind == self.piece.kind
        return other.solid and other.standable and abs(other.top - top) < LEVEL

    @cached_property
    def _expanse(self) -> Shape:
        """It, with all that carries on from it: the neighbours that join it, and off the table."""
        table = self.sketch.local(self.site.table)
        beyond = self.shape.envelope.buffer(2, join_style="mitre").difference(table)
        return self.shape.union(patterns.inset(self.beside(self.joins).union(beyond), -0.01))

    def open_edge(self, inset: float) -> Shape:
        """The line just inside its edge, less where it joins a neighbour or leaves the table."""
        line = patterns.inset(self._expanse, inset).boundary
        return shapely.line_merge(line.intersection(self.shape))

    @cached_property
    def runs(self) -> list[tuple[Sketch, float, float]]:
        """Each straight stretch: a sketch laid along it, its length and its width."""
        found = patterns.runs(self.shape)
        if len(self.piece.polygon) <= 4:
            found = found[:1]
        return [(self.sketch.turned(run.centre, run.angle), run.length, run.width) for run in found]

    @cached_property
    def _bare(self) -> Shape:
        top = self.piece.top
        stands = [shape for shape, z in self.site.taken if z > LEVEL > abs(z - top)]
        covered = self.beside(lambda other: other.top > top + LEVEL)
        return self.shape.difference(covered.union(self.sketch.local(shapely.union_all(stands))))

    def claim(
        self, length: float, width: float, near: Point = (0, 0), angle: float = 0
    ) -> Point | None:
        """The middle of a bare patch of its top, which nothing else will then be painted on."""
        corners = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])
        corners = (corners.real * length + 1j * corners.imag * width) / 2 * np.exp(1j * angle)
        bare = (
            self._bare.difference(shapely.union_all(self._claimed)) if self._claimed else self._bare
        )
        if bare.area < 0.99 * length * width:
            return None
        shapely.prepare(bare)
        for spots in self._spots(near):
            patches = np.asarray(
                shapely.polygons(spots[:, None] + np.c_[corners.real, corners.imag])
            )
            if len(fitting := np.flatnonzero(shapely.contains(bare, patches))):
                best = fitting[np.linalg.norm(spots[fitting] - near, axis=1).argmin()]
                self._claimed.append(patches[best])
                return (float(spots[best, 0]), float(spots[best, 1]))
        return None

    def _spots(self, wanted: Point) -> Iterator[Points]:
        """The spot that is wanted is usually free, so the rest are not laid out until it fails."""
        yield np.array([wanted], float)
        yield patterns.lattice(self._bare, max(self.length / 22, 0.15))

    def write(self, colour: Colour, size: float = 0.75, alpha: float = 0.8) -> None:
        """Paints its label, once: as large as there is room for, and level if it can be."""
        words, self.label = self.label, None
        if not words:
            return
        breadth = fields.breadth_of(words)
        size = min(size, self.width * 0.62, self.length * 0.8 / breadth)
        margin = min(0.4, self.width * 0.2, self.length * 0.08)
        ways = [(share, 0.0) for share in (1, 0.8, 0.62)]
        if abs(math.sin(self.sketch.angle)) > 0.75 and self.width > 0.6 * self.length:
            ways = [(share, math.pi / 2) for share, _ in ways] + ways
        for share, angle in ways:
            patch = (size * share * breadth + 2 * margin, size * share * 0.8 + margin)
            if spot := self.claim(*patch, angle=angle):
                self.sketch.turned(spot, angle).words(words, (0, 0), size * share, colour, alpha)
                return
        middle = self.shape.representative_point()
        self.sketch.words(words, (middle.x, middle.y), size * 0.8, colour, alpha)

    def stain(self, colour: Colour, alpha: float, area: Shape | None = None) -> None:
        patches = fields.clouds(4 + int(self.dice.integers(2)), 9, 0.1, 1.15)
        self.sketch.wash(patches, colour, alpha * 0.7, self.shape if area is None else area)
