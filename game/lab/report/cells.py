"""The table cut into square cells, so that any number of games makes a map of one size."""

import math
import zlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.rules.common.setup import Setup
from game.table.shapes import Spot

ALONG = 120
"""Cells along the table's longer edge."""


class Cells:
    def __init__(self, setup: Setup) -> None:
        table = setup.scenario.table
        self.size = max(table.width, table.depth) / ALONG
        self.rows, self.columns = (
            max(round(length / self.size), 1) for length in (table.depth, table.width)
        )

    def at(self, x: float, y: float) -> int:
        column = min(max(int(x / self.size), 0), self.columns - 1)
        return min(max(int(y / self.size), 0), self.rows - 1) * self.columns + column

    def along(self, path: Sequence[Spot]) -> Iterator[int]:
        for (x0, y0, _), (x1, y1, _) in pairwise(path):
            steps = int(2 * math.hypot(x1 - x0, y1 - y0) / self.size) + 1
            for n in range(steps + 1):
                yield self.at(x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps)

    def blank(self) -> NDArray[np.int64]:
        return np.zeros((self.rows, self.columns), np.int64)

    def pack(self, cells: Iterable[int]) -> bytes:
        """How often each cell is named."""
        counts = np.bincount(np.fromiter(cells, np.int64), minlength=self.rows * self.columns)
        return zlib.compress(counts.clip(max=255).astype(np.uint8).tobytes())

    def unpack(self, packed: bytes) -> NDArray[np.uint8]:
        return np.frombuffer(zlib.decompress(packed), np.uint8).reshape(self.rows, self.columns)
