"""Gantries, roofs and whatever else a figure can stand beneath."""

from collections.abc import Iterable

import shapely

from game.table.shapes import TOUCH, Cylinder, Piece


class Overhangs:
    def __init__(self, pieces: Iterable[Piece]) -> None:
        pieces = list(pieces)
        grounded = [piece for piece in pieces if piece.solid and piece.elevation <= TOUCH]
        self._pieces = [p for p in pieces if p.elevation > TOUCH and not _rests(p, grounded)]
        self._index = shapely.STRtree([piece.shape for piece in self._pieces])

    def above(self, bodies: list[Cylinder]) -> list[Piece]:
        """Those that have one of some bodies under them."""
        if not bodies or not self._pieces:
            return []
        centres = shapely.points([(body.x, body.y) for body in bodies])
        reach = [body.radius * 0.85 for body in bodies]
        pairs = self._index.query(centres, "dwithin", reach).T.tolist()
        over = {
            p for b, p in pairs if self._pieces[p].elevation > bodies[b].z + bodies[b].height / 2
        }
        return [self._pieces[n] for n in sorted(over)]


def _rests(piece: Piece, grounded: list[Piece]) -> bool:
    """Whether it is solid all the way down."""
    below = [other.shape for other in grounded if other.top >= piece.elevation - TOUCH]
    return bool(shapely.covers(below, piece.shape).any())
