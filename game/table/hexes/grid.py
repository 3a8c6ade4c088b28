"""Flat-topped hexes, in columns from the west. Every second column is half a hex further south."""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.measure import Floats
from game.table.paths.plan import Ints
from game.table.shapes import TOUCH, Point

_TIE = 1e-7
"""A point on the line between two hexes is in the one to the south, or else to the east."""
FEW = 100
"""Up to this many centres are quicker looked up than worked out."""


@dataclass(frozen=True)
class Grid:
    """Only hexes whose middle is half a hex or more inside the table count."""

    size: float
    """Across the flats, which is also from centre to centre."""
    width: float
    depth: float

    @cached_property
    def pitch(self) -> float:
        """From one column to the next."""
        return self.size * math.sqrt(3) / 2

    @cached_property
    def columns(self) -> int:
        return max(int((self.width - self.size + TOUCH) / self.pitch) + 1, 1)

    @cached_property
    def rows(self) -> tuple[int, int]:
        """In an even column, and in an odd one."""
        even, odd = (max(int((self.depth + TOUCH) / self.size - n / 2), 1) for n in (0, 1))
        return even, odd

    @cached_property
    def centres(self) -> Floats:
        """By each hex's index: down the first column, and then down the next."""
        places = [(c, r) for c in range(self.columns) for r in range(self.rows[c % 2])]
        column, row = np.array(places).T
        return np.column_stack(self._middle(column, row)).round(4)

    @cached_property
    def _cubes(self) -> Ints:
        column = np.rint((self.centres[:, 0] - self.size / 2) / self.pitch)
        slant = np.rint(self.centres[:, 1] / self.size - 0.5 - column / 2)
        return np.column_stack([column, slant, -column - slant]).astype(np.intp)

    @cached_property
    def _plain(self) -> tuple[list[list[int]], dict[Point, int]]:
        """The cube coordinates and the centres again, for one point at a time."""
        return self._cubes.tolist(), {(x, y): n for n, (x, y) in enumerate(self.centres.tolist())}

    def _middle(self, column: Ints, row: Ints) -> tuple[Floats, Floats]:
        return self.size / 2 + column * self.pitch, (row + 0.5 + column % 2 / 2) * self.size

    def indices(self, points: Floats) -> Ints:
        """The hex that each point is in; off the grid, the nearest."""
        if len(points) <= FEW:
            known = [self._plain[1].get((x, y), -1) for x, y in points[:, :2].tolist()]
            if -1 not in known:
                return np.array(known, np.intp)
        x, y = points[:, :1] + _TIE, points[:, 1:2] + 2 * _TIE
        west = np.floor((x - self.size / 2) / self.pitch).astype(np.intp)
        column = np.clip(west, 0, max(self.columns - 2, 0)) + np.arange(min(self.columns, 2))
        rows = np.array(self.rows)[column % 2]
        row = np.clip(np.floor(y / self.size - column % 2 / 2).astype(np.intp), 0, rows - 1)
        middle_x, middle_y = self._middle(column, row)
        index = column // 2 * sum(self.rows) + column % 2 * self.rows[0] + row
        nearer = np.hypot(middle_x - x, middle_y - y).argmin(axis=1)
        found: Ints = index[np.arange(len(index)), nearer]
        return found

    def index(self, point: Point) -> int:
        known = self._plain[1].get((point[0], point[1]))
        return _index(self, point[0], point[1]) if known is None else known

    def centre(self, index: int) -> Point:
        x, y = self.centres[index].tolist()
        return (x, y)

    def count(self, a: int, b: int) -> int:
        (q, r, s), (other_q, other_r, other_s) = self._plain[0][a], self._plain[0][b]
        return max(abs(q - other_q), abs(r - other_r), abs(s - other_s))

    def counts(self, a: Ints, b: Ints) -> Ints:
        q, r = (axis[a, None] - axis[b] for axis in self._cubes.T[:2])
        apart: Ints = (np.abs(q) + np.abs(r) + np.abs(q + r)) >> 1
        return apart

    @cached_property
    def neighbours(self) -> Ints:
        """Each pair of adjacent hexes once, as (n, 2)."""
        turns = np.radians([30, 90, -30])
        steps = np.column_stack([np.cos(turns), np.sin(turns)]) * self.size
        beside = (self.centres[:, None] + steps).reshape(-1, 2)
        found = self.indices(beside)
        there = np.hypot(*(self.centres[found] - beside).T) < self.size / 10
        pairs: Ints = np.column_stack([np.arange(len(beside)) // 3, found])[there]
        return pairs

    def corners(self, indices: Ints, grown: float = 0.0) -> Floats:
        turns = np.arange(6) * math.tau / 6
        ring = np.column_stack([np.cos(turns), np.sin(turns)]) * (self.size / math.sqrt(3) + grown)
        corners: Floats = self.centres[indices, None] + ring
        return corners

    def area(self, indices: Ints) -> BaseGeometry:
        return shapely.union_all(shapely.polygons(self.corners(indices, TOUCH)))

    def number(self, index: int) -> str:
        """Its column and then its row, from 0101."""
        column, slant, _ = self._plain[0][index]
        digits = max(len(str(max(self.columns, *self.rows))), 2)
        return f"{column + 1:0{digits}}{slant + column // 2 + 1:0{digits}}"


@lru_cache(maxsize=4096)
def _index(grid: Grid, x: float, y: float) -> int:
    return int(grid.indices(np.array([(x, y)], float))[0])
