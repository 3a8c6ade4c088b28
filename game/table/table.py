"""A table top with its terrain."""

from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.shapes import TOUCH, Cylinder, Piece, Point, Spot

T = TypeVar("T")


def floors_among(pieces: Iterable[Piece]) -> list[float]:
    """The height of each uncovered surface where these pieces lie over one another."""
    solids = [piece for piece in pieces if piece.solid]
    tops = {0.0} | {piece.top for piece in solids if piece.standable}
    return sorted(z for z in tops if not any(p.elevation <= z + TOUCH < p.top for p in solids))


class Table:
    """Terrain that never changes: opening a door or throwing smoke makes another Table."""

    def __init__(self, width: float, depth: float, pieces: Iterable[Piece] = ()) -> None:
        self.width = width
        self.depth = depth
        self.pieces = tuple(pieces)
        self.hollows = tuple(piece for piece in self.pieces if piece.hollow)
        shapely.prepare([piece.shape for piece in self.hollows])
        self._by_id = {piece.id: piece for piece in self.pieces}
        self._tree = shapely.STRtree([piece.shape for piece in self.pieces])
        self._bounds = shapely.bounds(self._tree.geometries).reshape(-1, 4) * (1, 1, -1, -1)
        self._prepared: dict[Hashable, Any] = {}
        # Units stand still for most of a game, and on hexes only ever in the same few places.
        self._near = lru_cache(maxsize=2048)(self._search)

    def piece(self, piece_id: str) -> Piece | None:
        return self._by_id.get(piece_id)

    def near(self, x: float, y: float, distance: float = TOUCH) -> list[Piece]:
        """The pieces whose footprints come within `distance` of a point, in table order."""
        return list(self._near(x, y, distance))

    def _search(self, x: float, y: float, distance: float) -> list[Piece]:
        margin = distance + TOUCH
        if not (self._bounds <= (x + margin, y + margin, margin - x, margin - y)).all(axis=1).any():
            return []
        found = self._tree.query(shapely.points(x, y), predicate="dwithin", distance=distance)
        return [self.pieces[index] for index in sorted(found.tolist())]

    def near_each(self, points: NDArray[np.float64], distance: float = TOUCH) -> list[list[Piece]]:
        """What is `near` each of many points, found in one search."""
        found = self._tree.query(shapely.points(points), predicate="dwithin", distance=distance)
        near: list[list[Piece]] = [[] for _ in points]
        for point, piece in sorted(found.T.tolist()):
            near[point].append(self.pieces[piece])
        return near

    def floors_at(self, x: float, y: float) -> list[float]:
        """The height of each uncovered surface at a point, lowest first."""
        return floors_among(self.near(x, y))

    def walled_off(self, body: Cylinder, point: Point) -> bool:
        """Whether something solid and head-high stands between a model and a point."""
        arm = shapely.MultiPoint([body.spot[:2], point]).convex_hull
        return any(
            piece.solid and piece.elevation + TOUCH < body.top <= piece.top
            for piece in self.near(body.x, body.y, arm.length)
            if piece.shape.intersects(arm)
        )

    def housing(self, spot: Spot) -> set[str]:
        """The hollow pieces that a spot is inside."""
        x, y, z = spot
        return {
            piece.id
            for piece in (self._near(x, y, TOUCH) if self.hollows else ())
            if piece.hollow
            and piece.elevation - TOUCH <= z < piece.top
            and shapely.intersects_xy(piece.shape, x, y)
        }

    def prepared(self, build: Callable[..., T], *args: Hashable) -> T:
        """`build(table, *args)`, worked out once and kept as long as this table is."""
        key = (build, args)
        if key not in self._prepared:
            self._prepared[key] = build(self, *args)
        result: T = self._prepared[key]
        return result
