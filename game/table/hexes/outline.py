"""Terrain that is drawn along hex sides, so that a line along such a side has one answer."""

import math
from collections.abc import Sequence

import numpy as np
import shapely

from game.table.hexes.grid import Grid
from game.table.shapes import TOUCH, Ring

SNAP = 0.01
"""A corner this near a hex's, as a share of the hex, is meant to be on it."""
OVERHANG = TOUCH / 2
"""More than any rounding of a hex's centre, and too little to see."""


def along_sides(grid: Grid, rings: Sequence[Ring]) -> Sequence[Ring]:
    """A polygon and its holes. If it follows a hex side, the side itself is made part of it."""
    snapped, follows = [], False
    for ring in rings:
        points = np.array(ring, float)
        corners = grid.corners(grid.indices(points))
        off = np.linalg.norm(corners - points[:, None], axis=2)
        on = off.min(axis=1) <= SNAP * grid.size
        points[on] = corners[np.arange(len(points)), off.argmin(axis=1)][on]
        lengths = np.linalg.norm(points - np.roll(points, 1, axis=0), axis=1)
        whole_side = np.abs(lengths - grid.size / math.sqrt(3)) < TOUCH
        follows |= bool((on & np.roll(on, 1) & whole_side).any())
        snapped.append(points)
    if not follows:
        return rings
    grown = shapely.Polygon(snapped[0], snapped[1:]).buffer(OVERHANG, join_style="mitre")
    if grown.is_empty or not isinstance(grown, shapely.Polygon):
        return rings
    outlines = (grown.exterior, *grown.interiors)
    return [tuple((x, y) for x, y in shapely.get_coordinates(o)[:-1].tolist()) for o in outlines]
