"""Sight estimated for hundreds of pairs at once, for weighing up where to stand.

Each silhouette is cut into a few upright slices. A slice is solved exactly in height, and kept
as one integer with a bit for each cell from feet to head, so that shadows add up by `|`.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.table.measure import Floats
from game.table.paths.plan import changes
from game.table.prisms import FAR, Outline, dot, edges, terrain
from game.table.shapes import TOUCH, Cylinder
from game.table.sight import look
from game.table.table import Table

Singles = NDArray[np.float32]
Indices = NDArray[np.intp]
Bits = NDArray[np.int64]

# Slices crowd to the sides, where a sliver more or less makes a model first seen or first covered.
_SLICES = np.array([-0.96, -0.89, -0.45, 0.0, 0.45, 0.89, 0.96], dtype=np.float32)[:, None]
_WIDTHS = np.diff([-1, *(_SLICES[1:, 0] + _SLICES[:-1, 0]) / 2, 1]) / 2
_CELLS = 62
_BIT_COUNTS = np.array([word.bit_count() for word in range(1 << 16)], dtype=np.uint8)
_BATCH = 200_000
"""Pairs times blockers at once: any more would only take memory, and spill from the cache."""
_SUSPECTS = 8192
"""Blockers shaded at once. Each takes about 600 bytes."""
_OVERLAP = 1e-4
"""Pieces grow by this much, so that single precision opens no seam between them."""
_BLIND = 1e-3
"""This much of each end of a ray ignores terrain, so that the edge of smoke is outside it."""


def seen_from(
    table: Table,
    body: Cylinder,
    spots: Floats,
    targets: Sequence[Cylinder],
    others: Sequence[Cylinder] = (),
) -> Floats:
    """The share of each of m targets that `body` would see from each of n spots, as (n, m)."""
    return _estimate(table, body, spots, targets, others, body_looks=(True,)).squeeze(0)


def seen_by(
    table: Table,
    body: Cylinder,
    spots: Floats,
    viewers: Sequence[Cylinder],
    others: Sequence[Cylinder] = (),
) -> Floats:
    """The share of `body` on each of n spots that each of m viewers would see, as (n, m)."""
    return _estimate(table, body, spots, viewers, others, body_looks=(False,)).squeeze(0)


def both_ways(
    table: Table,
    body: Cylinder,
    spots: Floats,
    models: Sequence[Cylinder],
    others: Sequence[Cylinder] = (),
) -> Floats:
    """`seen_from` and `seen_by` in one batch, as (2, n, m)."""
    return _estimate(table, body, spots, models, others, body_looks=(True, False))


class _Pairs(NamedTuple):
    """One entry for each viewer and target: the eye, and the target measured from it."""

    x: Singles
    y: Singles
    z: Singles
    ahead_x: Singles
    ahead_y: Singles
    right_x: Singles
    """With `right_y`, from the target's axis to the right side of its silhouette."""
    right_y: Singles
    feet: Singles
    cells_per_unit: Singles


class _Quads:
    """The opaque terrain as prisms of four sides each, so that it fits in arrays."""

    def __init__(self, table: Table) -> None:
        quads = [
            (prism, [prism.outline[0], *prism.outline[first : first + 3]])
            for prism in table.prepared(terrain).prisms
            for first in range(1, len(prism.outline) - 1, 2)
        ]
        self.circles = _columns([_circle(quad) for _, quad in quads], 3)
        self.heights = _columns([(prism.bottom, prism.top) for prism, _ in quads], 2)
        self.sides = _columns([_sides(quad) for _, quad in quads], 12)
        hollows = {piece.id: n for n, piece in enumerate(table.hollows)}
        self.hollow = np.array([hollows.get(prism.id, -1) for prism, _ in quads], dtype=np.intp)
        """Which of the table's hollow pieces each is a part of, or -1."""


def _columns(rows: Sequence[Sequence[float]], width: int) -> Singles:
    return np.array(rows, dtype=np.float32).reshape(-1, width).T.copy()


def _circle(quad: Outline) -> tuple[float, float, float]:
    centre = sum(quad) / len(quad)
    return centre.real, centre.imag, max(abs(corner - centre) for corner in quad)


def _sides(quad: Outline) -> list[float]:
    """Four each of a, b and c, where ax + by + c >= 0 inside. A triangle repeats a side."""
    normals = [((b - a) * 1j / abs(b - a), a) for a, b in edges(quad)]
    lines = [(normal.real, normal.imag, _OVERLAP - dot(normal, a)) for normal, a in normals]
    return [line[term] for term in range(3) for line in (lines * 2)[:4]]


def _estimate(
    table: Table,
    body: Cylinder,
    spots: Floats,
    models: Sequence[Cylinder],
    others: Sequence[Cylinder],
    body_looks: tuple[bool, ...],
) -> Floats:
    """An (n, m) table for each way of looking."""
    ways, n, m = shape = len(body_looks), len(spots), len(models)
    if not n or not m:
        return np.zeros(shape)
    quads = table.prepared(_Quads)
    if n > 1 and ways * n * m * (quads.circles.shape[1] + len(others)) > _BATCH:
        halves = np.array_split(spots, 2)
        return np.hstack([_estimate(table, body, h, models, others, body_looks) for h in halves])
    moved = np.empty((5, n * m), dtype=np.float32)
    moved[:3] = np.repeat(np.transpose(spots), m, axis=1)
    moved[3], moved[4] = body.radius, body.height
    fixed = np.tile(_columns([model[1:] for model in models], 5), n)
    ends = [(moved, fixed) if looks else (fixed, moved) for looks in body_looks]
    pairs = _pairs(*np.concatenate(ends, axis=2))

    hidden = np.zeros((len(_SLICES), ways * n * m), dtype=np.int64)
    pair, quad = _suspects(pairs, quads.circles)
    if table.hollows:
        housed = _housed(table, spots)[:, None] | _housed(table, np.array([o.spot for o in models]))
        blind = ~housed.reshape(n * m, -1)[pair % (n * m), quads.hollow[quad]]
        pair, quad = pair[blind], quad[blind]
    for first in range(0, len(pair), _SUSPECTS):
        some = slice(first, first + _SUSPECTS)
        _shade_by_terrain(hidden, pairs, quads, pair[some], quad[some])
    _shade_by_models(hidden, pairs, [other for other in others if other.id != body.id], models)
    counts = _BIT_COUNTS.take(hidden.view(np.uint16))
    cells = counts[:, 0::4] + counts[:, 1::4] + counts[:, 2::4] + counts[:, 3::4]
    shares: Floats = np.round(_WIDTHS @ (_CELLS - cells) / _CELLS, 6).reshape(shape)

    for overhead in np.flatnonzero(np.hypot(pairs.ahead_x, pairs.ahead_y) <= TOUCH).tolist():
        way, row, column = map(int, np.unravel_index(overhead, shape))
        two = (body.at(tuple(spots[row])), models[column])
        viewer, target = two if body_looks[way] else two[::-1]
        shares[way, row, column] = look(table, viewer, target, others).visible
    return shares


def _housed(table: Table, spots: Floats) -> NDArray[np.bool_]:
    """`Table.housing` for each spot, as a flag for each hollow piece and a last one for none."""
    x, y, z = np.transpose(spots)
    flags = [
        (piece.elevation - TOUCH <= z) & (z < piece.top) & shapely.intersects_xy(piece.shape, x, y)
        for piece in table.hollows
    ]
    return np.column_stack([*flags, np.zeros(len(spots), bool)])


def _pairs(viewers: Singles, targets: Singles) -> _Pairs:
    x, y, floor, _, eye_height = viewers
    target_x, target_y, target_z, radius, height = targets
    ahead_x, ahead_y, z = target_x - x, target_y - y, floor + eye_height
    spread = radius / np.maximum(np.hypot(ahead_x, ahead_y), TOUCH)
    right_x, right_y = -ahead_y * spread, ahead_x * spread
    return _Pairs(x, y, z, ahead_x, ahead_y, right_x, right_y, target_z - z, _CELLS / height)


def _suspects(pairs: _Pairs, circles: Singles) -> tuple[Indices, Indices]:
    """Each pair, in order, with each (x, y, radius) that comes near its line of sight."""
    length = np.maximum(np.hypot(pairs.ahead_x, pairs.ahead_y), TOUCH)
    cos, sin = pairs.ahead_x / length, pairs.ahead_y / length
    across = pairs.x * sin - pairs.y * cos
    along = pairs.x * cos + pairs.y * sin
    width, one = np.hypot(pairs.right_x, pairs.right_y), np.ones_like(cos)
    sides = np.array(
        [
            [-sin, cos, one, width + across],
            [sin, -cos, one, width - across],
            [cos, sin, one, -along],
            [-cos, -sin, one, along + length],
        ]
    )
    inside = sides.transpose(0, 2, 1) @ np.vstack([circles, np.ones_like(circles[0])]) > 0
    return np.divmod(np.flatnonzero(inside.all(axis=0)), circles.shape[1])


def _take(pairs: _Pairs, which: Indices) -> _Pairs:
    return _Pairs(*(column.take(which) for column in pairs))


def _shade_by_terrain(
    hidden: Bits, pairs: _Pairs, quads: _Quads, pair: Indices, quad: Indices
) -> None:
    rays = _take(pairs, pair)
    a, b, c = quads.sides.take(quad, axis=1).reshape(3, 4, -1)
    depth = a * rays.x + b * rays.y + c
    depth[depth == 0] = _OVERLAP
    # A ray meets a side's line where that line's shadow is magnified by middle + slice * slant.
    middle = (a * rays.ahead_x + b * rays.ahead_y) / -depth
    slant = (a * rays.right_x + b * rays.right_y) / -depth
    # The eye is outside the sides that a ray comes in by, and inside those that it leaves by.
    entry = np.copysign(np.float32(np.inf), depth)
    near = np.full((len(_SLICES), len(pair)), 1 / _BLIND, dtype=np.float32)
    far = np.full_like(near, 1 + _BLIND)
    for side in range(4):
        scale = middle[side] + _SLICES * slant[side]
        np.minimum(near, np.maximum(scale, entry[side]), out=near)
        np.maximum(far, np.minimum(scale, entry[side]), out=far)
    _shade(hidden, pair, rays, near, far, quads.heights.take(quad, axis=1))


def _shade_by_models(
    hidden: Bits, pairs: _Pairs, others: Sequence[Cylinder], own: Sequence[Cylinder]
) -> None:
    """Shade by the other models; `own` is the one in each column of pairs that doesn't count."""
    if not others:
        return
    shapes = _columns([(o.x, o.y, o.radius, o.z, o.top) for o in others], 5)
    pair, other = _suspects(pairs, shapes[:3])
    third = np.array([[o.id != model.id for o in others] for model in own])[pair % len(own), other]
    pair, shapes = pair[third], shapes.take(other[third], axis=1)
    rays = _take(pairs, pair)
    x, y, radius = shapes[0] - rays.x, shapes[1] - rays.y, shapes[2]
    ray_x, ray_y = rays.ahead_x + _SLICES * rays.right_x, rays.ahead_y + _SLICES * rays.right_y
    squared = ray_x**2 + ray_y**2 + np.float32(TOUCH**2)
    closest = (x * ray_x + y * ray_y) / squared
    chord = (radius**2 * squared - (x * ray_y - y * ray_x) ** 2) / squared**2
    half = np.copysign(np.sqrt(np.abs(chord)), chord)
    near = 1 / np.maximum(closest - half, 1 / FAR)
    far = 1 / np.clip(closest + half, 0.5 / FAR, 1)
    _shade(hidden, pair, rays, near, far, shapes[3:])


def _shade(
    hidden: Bits, pair: Indices, rays: _Pairs, near: Singles, far: Singles, heights: Singles
) -> None:
    """Mark the cells behind each blocker, given how much its near and far faces are magnified."""
    if not len(pair):
        return
    bottom, top = (heights - rays.z) * rays.cells_per_unit
    horizon = 0.5 - rays.feet * rays.cells_per_unit
    low = (np.minimum(bottom * near, bottom * far) + horizon).clip(0, _CELLS)
    high = (np.maximum(top * near, top * far) + horizon).clip(0, _CELLS)
    hit = (near >= far).astype(np.int64)
    cells = (hit << high.astype(np.int64)) - (hit << low.astype(np.int64))
    firsts = changes(pair).nonzero()[0]
    hidden[:, pair[firsts]] |= np.bitwise_or.reduceat(cells, firsts, axis=1)
