"""Area terrain, such as a wood: it hides nothing near its edge, and everything deep inside."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from game.table.measure import Floats
from game.table.paths.plan import Flags
from game.table.shapes import TOUCH, Piece
from game.table.stretches import Stretches


class Veils:
    """Pieces that touch are one area. The answer is the same from either end of a line."""

    def __init__(self, pieces: Sequence[Piece], inside: float, from_edge: float) -> None:
        self.stretches = Stretches(_apart(pieces))
        self._inside = inside
        whole = shapely.union_all([piece.shape for piece in pieces]).buffer(TOUCH / 10)
        self._depths = whole.buffer(-from_edge - TOUCH)
        shapely.prepare(self._depths)

    def hide(self, eyes: Floats, others: Floats) -> Flags:
        """Whether the areas part each of (n, 3) eyes from its opposite number."""
        through = self.stretches.lengths(eyes, others).sum(axis=1)
        leaves = through < np.hypot(*(others - eyes)[:, :2].T) - TOUCH
        deep = shapely.contains_xy(self._depths, eyes[:, 0], eyes[:, 1])
        deep |= shapely.contains_xy(self._depths, others[:, 0], others[:, 1])
        hidden: Flags = (through > self._inside + TOUCH) | (deep & leaves & (through > 0))
        return hidden


def _apart(pieces: Sequence[Piece]) -> list[Piece]:
    """The pieces with their overlaps cut away, so that no stretch is counted twice."""
    kept: list[Piece] = []
    for piece in sorted(pieces, key=lambda each: -each.top):
        taken = [other.shape for other in kept if other.shape.intersects(piece.shape)]
        rest = piece.shape.difference(shapely.union_all(taken)) if taken else piece.shape
        for part in shapely.get_parts(rest):
            if part.area > TOUCH**2:
                outside, *holes = (tuple(ring.coords[:-1]) for ring in shapely.get_rings(part))
                kept.append(replace(piece, polygon=outside, holes=tuple(holes)))
    return kept
