"""The table on a page, at any scale, a layer at a time."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import shapely

from game.rules.common import deployment
from game.rules.common.display import Marker
from game.table.shapes import TOUCH, Cylinder, Piece, Point
from game.ui.art import staff_map
from game.ui.art.diorama import is_staff_map
from game.ui.printing import art, signs, typeface
from game.ui.printing.edition import Edition
from game.ui.printing.marks import (
    GREY,
    INK,
    WHITE,
    Box,
    Mark,
    Photo,
    Shape,
    around,
    line,
    tag,
    tag_box,
    words,
)
from game.ui.theme import Colour, mix

_SMALLEST_UNIT = 4.6
"""A radius, in points, that still holds a code."""


def marker_name(marker: Marker) -> str:
    name = marker.label.replace("_", " ") if marker.kind == "objective" else marker.label
    return name[:1].upper() + name[1:]


def marker_sign(marker: Marker, at: Point, radius: float) -> list[Mark]:
    if marker.kind == "objective":
        name = marker_name(marker)
        return signs.token(name if len(name) < 3 else name[0], at, radius)
    letter = {"real": "!", "dummy": "–"}.get(marker.state, marker_name(marker)[:1])
    return signs.token(letter, at, radius, signs.DEVICE)


class Plan:
    def __init__(
        self, edition: Edition, corner: Point, scale: float, area: Box | None = None
    ) -> None:
        """An `area` of the table, or all of it, from `corner`, at `scale` points to its unit."""
        self.edition, self.setup, self.scale = edition, edition.setup, scale
        table = self.setup.scenario.table
        self.area = area or Box(0, 0, table.width, table.depth)
        self._origin = (corner[0] - self.area.left * scale, corner[1] - self.area.top * scale)
        self.box = Box(*corner, *self.at(self.area[2:]))
        self._is_map = is_staff_map(self.setup)
        near = (p for p in self.setup.pieces.values() if self.area.meets(Box(*p.shape.bounds)))
        self._pieces = sorted(near, key=self._order)
        self._taken: list[Box] = []

    def _order(self, piece: Piece) -> tuple[float, float]:
        return (staff_map.printing_order(piece) if self._is_map else piece.ladder, piece.top)

    def at(self, point: Sequence[float]) -> Point:
        return (self._origin[0] + point[0] * self.scale, self._origin[1] + point[1] * self.scale)

    def ring(self, points: Iterable[Sequence[float]]) -> list[Point]:
        return [self.at(point) for point in points]

    def _shape(self, piece: Piece) -> shapely.Polygon:
        return shapely.Polygon(self.ring(piece.polygon), [self.ring(h) for h in piece.holes])

    # Terrain

    def terrain(self, painted: bool, dpi: float = 220) -> Iterator[Mark]:
        if painted:
            yield Photo(self.box, art.table(self.edition.ground, self.area, self.scale), dpi)
        elif picture := art.underlay(self.setup, self.area, self.scale):
            yield Photo(self.box, picture, dpi)
        for piece in self._pieces:
            if piece.id in self.setup.doors:
                opened = piece.id in self.edition.battle.state.open_doors
                yield from signs.terrain(self.setup, piece.kind, self._shape(piece), opened)
            elif not painted:
                yield from signs.terrain(
                    self.setup, piece.kind, self._shape(piece), self._overhead(piece)
                )
        ink = WHITE if painted and not self._is_map else INK
        yield from self._hexes(ink) if self.setup.grid else self._squares(ink)

    def _overhead(self, piece: Piece) -> bool:
        floor = self.setup.spot(piece.shape.representative_point().coords[0])[2]
        return piece.elevation > floor + TOUCH

    @property
    def square(self) -> float:
        """The grid's pitch, in the table's unit."""
        table, pitch = self.setup.scenario.table, {"in": 6, "cm": 10}[self.setup.numbers.unit]
        while max(table.width, table.depth) > 24 * pitch:
            pitch *= 2
        return pitch

    def _squares(self, ink: Colour) -> Iterator[Mark]:
        left, top, right, bottom = self.area
        lines = [self.ring([(x, top), (x, bottom)]) for x in _steps(left, right, self.square)]
        lines += [self.ring([(left, y), (right, y)]) for y in _steps(top, bottom, self.square)]
        yield Shape(lines, None, ink, 0.3, alpha=0.3)

    def _hexes(self, ink: Colour) -> Iterator[Mark]:
        grid = self.setup.grid
        assert grid
        low, high = np.array(self.area[:2]) - grid.size, np.array(self.area[2:]) + grid.size
        near = np.flatnonzero(((grid.centres > low) & (grid.centres < high)).all(1))
        rings = [self.ring(corners) for corners in grid.corners(near).tolist()]
        yield Shape(rings, None, ink, min(max(grid.size * self.scale / 90, 0.35), 0.9), alpha=0.4)
        if (across := grid.size * self.scale) >= 22:
            for index in near.tolist():
                x, y = self.at(grid.centre(index))
                at, size = (x, y - across * 0.38), min(across * 0.15, 7)
                yield words(grid.number(index), at, size, mix(ink, GREY, 0.5), anchor="centre")

    def names(self, painted: bool) -> Iterator[Mark]:
        """The labels of towns and the like, except where the painter has lettered them."""
        for piece in () if painted and not self._is_map else self._pieces:
            if label := self.setup.terrain[piece.id].label:
                yield from self._tag(typeface.shortened(label, 6, 120), self._bare(piece), 6)

    def numbers(self, size: float, heights: bool = False) -> Iterator[Mark]:
        """Each piece's number in the list of terrain."""
        numbers = {name: n for n, name in enumerate(self.setup.pieces, 1)}
        for piece in sorted(self._pieces, key=lambda piece: piece.shape.area):
            text = str(numbers[piece.id])
            if heights and piece.top > 0:
                text += f" · {round(piece.top, 2):g} {self.setup.numbers.unit}"
            yield from self._tag(text, self._bare(piece), size)

    def _bare(self, piece: Piece) -> Point:
        """A spot on a piece that nothing covers, if there is one."""
        rank = self._order(piece)
        table = self.setup.scenario.table
        middle = piece.shape.centroid
        near = self.setup.table((), ()).near(middle.x, middle.y, piece.shape.length / 2)
        over = shapely.union_all([other.shape for other in near if self._order(other) > rank])
        bare = piece.shape.intersection(shapely.box(0, 0, table.width, table.depth)).difference(
            over
        )
        if bare.contains(middle):
            return self.at(middle.coords[0])
        return self.at((bare or piece.shape).representative_point().coords[0])

    def _tag(self, text: str, at: Point, size: float) -> Iterator[Mark]:
        """At a spot or near it, where it covers least; if it strays, a line points back."""
        text, (x, y) = typeface.clean(text), at
        if not self.box.meets(around(at, 1, 1)):
            return
        own = tag_box(text, at, size)
        east, south = own.width / 2 + size, own.height / 2 + size
        ways = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
        spots = [at]
        spots += [(x + a * east * far, y + b * south * far) for far in (1, 3) for a, b in ways]

        def crowding(spot: Point) -> int:
            box = around(spot, own.width, own.height)
            off = box.left < self.box.left or box.right > self.box.right
            off = off or box.top < self.box.top or box.bottom > self.box.bottom
            return 9 * off + sum(map(box.meets, self._taken))

        spot = min(spots, key=crowding)
        self._taken.append(tag_box(text, spot, size))
        if spot != at:
            yield line(at, spot, INK, 0.4)
        yield from tag(text, spot, size)

    # What stands on it

    def zones(self) -> Iterator[Mark]:
        battle = self.edition.battle
        for n, side in enumerate(battle.sides):
            if ring := deployment.zone(battle, side):
                yield from signs.zone(self.ring(ring), n)

    def markers(self, only_objectives: bool = False) -> Iterator[Mark]:
        for marker in self.edition.battle.markers():
            body, objective = marker.shape, marker.kind == "objective"
            if isinstance(body, Cylinder) and (objective or not only_objectives):
                at, radius = self.at(body.spot), body.radius * self.scale
                if objective or marker.kind in signs.CLOUDS:
                    yield from signs.reach(at, radius, signs.OBJECTIVE if objective else GREY)
                radius = min(max(radius / 5, 6.5), 24)
                self._taken.append(around(at, 2 * radius, 2 * radius))
                yield from marker_sign(marker, at, radius)

    def units(self) -> Iterator[Mark]:
        edition, battle = self.edition, self.edition.battle
        for unit in filter(edition.is_placed, battle.on_table()):
            at, radius = self.at(unit.at), max(unit.base / 2 * self.scale, _SMALLEST_UNIT)
            self._taken.append(around(at, 2 * radius, 2 * radius))
            side = battle.sides.index(unit.side)
            yield from signs.unit(edition.codes[unit.id], at, radius, side, unit.facing)

    def rulers(self) -> Iterator[Mark]:
        """The table's edge, measured from its north-west corner."""
        box, unit = self.box, self.setup.numbers.unit
        yield Shape([box.ring], None, INK, 0.9)
        fine = self.square / (6 if unit == "in" else 5)
        for axis, length in enumerate(self.area[2:]):
            for mark in _steps(-TOUCH, length + TOUCH, fine):
                major = math.isclose(math.remainder(mark, self.square), 0, abs_tol=TOUCH)
                x, y = self.at((0, mark) if axis else (mark, 0))
                tick = 4 if major else 2
                yield line((x, y), (x - tick, y) if axis else (x, y - tick), GREY, 0.4)
                if major and axis and mark:
                    yield words(f"{mark:g}", (x - 6, y), 6, GREY, anchor="right")
                elif major and not axis:
                    text = f"{mark:g}" if mark else f"0 {unit}"
                    yield words(text, (x, y - 9), 6, GREY, anchor="centre")
        x, y = box.right + 9, box.top + 9
        yield Shape([[(x, y), (x + 3.5, y + 12), (x, y + 9), (x - 3.5, y + 12)]], INK, WHITE, 0.1)
        yield words("N", (x, y - 5), 7, INK, "Bold", "centre")


def _steps(start: float, stop: float, pitch: float) -> list[float]:
    return [n * pitch for n in range(math.floor(start / pitch) + 1, math.ceil(stop / pitch))]
