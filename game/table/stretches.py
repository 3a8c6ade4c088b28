"""How far straight lines run inside pieces of terrain, for many lines at once."""

from collections.abc import Sequence

import numpy as np
import shapely

from game.table.measure import Floats
from game.table.paths.plan import Ints
from game.table.prisms import convex_parts, dot, edges
from game.table.shapes import Piece

_NUDGE = (1.0e-7, 2.3e-7, 1.0e-7)
"""A line along a seam is moved off it, so that it runs in one piece and not in both or none."""


class Stretches:
    def __init__(self, pieces: Sequence[Piece]) -> None:
        self.pieces = tuple(pieces)
        parts = [
            (n, outline)
            for n, piece in enumerate(pieces)
            for outline in convex_parts(piece.polygon, piece.holes)
        ]
        self._owners = np.array([n for n, _ in parts], dtype=np.intp)
        corners = [shapely.multipoints([(c.real, c.imag) for c in outline]) for _, outline in parts]
        self._bounds = shapely.bounds(np.array(corners, dtype=object)).reshape(-1, 4).T
        most = max((len(outline) for _, outline in parts), default=0)
        # Inside a part, ax + by + cz + d > 0 for each of its planes. Spare planes always hold.
        self._planes = np.tile([0.0, 0.0, 0.0, 1.0], (len(parts), most + 2, 1))
        for planes, (n, outline) in zip(self._planes, parts, strict=True):
            planes[:2] = (0, 0, 1, -pieces[n].elevation), (0, 0, -1, pieces[n].top)
            for side, (a, b) in enumerate(edges(outline), 2):
                inward = (b - a) * 1j
                planes[side] = (inward.real, inward.imag, 0, -dot(inward, a))

    def lengths(self, starts: Floats, ends: Floats) -> Floats:
        """For n lines between (n, 3) points, how far each runs in each piece, seen from above."""
        line, piece, enter, leave = self.crossings(starts, ends)
        lengths = np.zeros((len(starts), len(self.pieces)))
        np.add.at(lengths, (line, piece), leave - enter)
        return lengths

    def crossings(self, starts: Floats, ends: Floats) -> tuple[Ints, Ints, Floats, Floats]:
        """Each line and piece that meet, with how far along the line goes in and comes out."""
        low, high = np.minimum(starts, ends), np.maximum(starts, ends)
        west, north, east, south = self._bounds
        line, part = np.nonzero(
            (low[:, :1] <= east)
            & (high[:, :1] >= west)
            & (low[:, 1:2] <= south)
            & (high[:, 1:2] >= north)
        )
        planes, step = self._planes[part], (ends - starts)[line]
        depth = np.einsum("psk,pk->ps", planes[..., :3], starts[line] + _NUDGE) + planes[..., 3]
        rate = np.einsum("psk,pk->ps", planes[..., :3], step)
        with np.errstate(divide="ignore", invalid="ignore"):
            meets = -depth / rate
        enter = np.where(rate > 0, meets, 0.0).max(axis=1, initial=0.0)
        leave = np.where(rate < 0, meets, 1.0).min(axis=1, initial=1.0)
        met = (leave > enter) & ~((rate == 0) & (depth <= 0)).any(axis=1)
        length = np.hypot(step[met, 0], step[met, 1])
        return line[met], self._owners[part[met]], enter[met] * length, leave[met] * length
