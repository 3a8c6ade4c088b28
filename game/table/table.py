"""A table top with its terrain."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, TypeVar

import shapely

from game.table.shapes import TOUCH, Cylinder, Piece, Point, Spot

T = TypeVar("T")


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
        self._prepared: dict[Hashable, Any] = {}

    def piece(self, piece_id: str) -> Piece | None:
        return self._by_id.get(piece_id)

    def near(self, x: float, y: float, distance: float = TOUCH) -> list[Piece]:
        """The pieces whose footprints come within `distance` of a point, in table order."""
        found = self._tree.query(shapely.Point(x, y), predicate="dwithin", distance=distance)
        return [self.pieces[index] for index in sorted(found)]

    def floors_at(self, x: float, y: float) -> list[float]:
        """The height of each uncovered surface at a point, lowest first."""
        solids = [piece for piece in self.near(x, y) if piece.solid]
        tops = {0.0} | {piece.top for piece in solids if piece.standable}
        return sorted(z for z in tops if not any(p.elevation <= z + TOUCH < p.top for p in solids))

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
            for piece in self.hollows
            if piece.elevation - TOUCH <= z < piece.top and shapely.intersects_xy(piece.shape, x, y)
        }

    def prepared(self, build: Callable[..., T], *args: Hashable) -> T:
        """`build(table, *args)`, worked out once and kept as long as this table is."""
        key = (build, args)
        if key not in self._prepared:
            self._prepared[key] = build(self, *args)
        result: T = self._prepared[key]
        return result
