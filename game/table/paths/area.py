"""The area that a model can reach, found by striding out in a fan from every bend."""

from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.table.measure import Floats
from game.table.paths.network import BATCH, SLIVER, Network
from game.table.paths.plan import Ints, changes, count_off, pairs, union
from game.table.shapes import TOUCH

RAY_GAP = 0.3
"""Between the tips of neighbouring rays, where nothing comes between them."""
WIDEST_ANGLE = np.radians(7.5)
SPLIT = 5
"""Two rays that fare differently have the gap between them split this many ways, twice."""
SEAM = RAY_GAP / SPLIT**2
"""Neighbouring patches overlap by this much."""
SMOOTHING = 0.003


class _Rays(NamedTuple):
    """Strides in order round their fans. A column holds a ray's stretches, one for each floor."""

    fan: Ints
    angle: Floats
    story: Ints
    """A hash of the blocks that it meets."""
    begins: Floats
    z: Floats
    """NaN from where the ray is stopped."""


class Fans:
    """Rays cast once, at the full limit, serve every shorter one."""

    def __init__(self, network: Network) -> None:
        self._network = network
        size = network.course.terrain.size
        self._bend, first, sweep = self._cones()
        self._sheet = self._sheets(first, sweep)
        self._length = np.minimum(network.limit - network.cost[self._bend], abs(size))
        gaps = np.ceil(sweep * np.maximum(self._length / RAY_GAP, 1 / WIDEST_ANGLE)).astype(np.intp)
        fan, ray = count_off(gaps + 1)
        angle = first[fan] + ray * (sweep / gaps)[fan]
        beam_fan, beam_angle = self._beams(first, sweep)
        rays = _in_order(self._cast(np.append(fan, beam_fan), np.append(angle, beam_angle)))
        self._rays = self._refined(self._refined(rays, jump=RAY_GAP), jump=np.inf)

    def _cones(self) -> tuple[Ints, Floats, Floats]:
        """Each fan's bend, first angle and sweep. A full circle is two fans."""
        network = self._network
        bend, outward = network.sources, network.bends.outward[network.sources]
        free = outward == 0
        half = np.where(free, np.pi / 2, np.arctan(network.bends.spread[bend]))
        first = np.where(free, 0, np.angle(outward * 1j * network.turn) - half)
        return (
            np.append(bend, bend[free]),
            np.append(first, first[free] + np.pi),
            2 * np.append(half, half[free]),
        )

    def _sheets(self, first: Floats, sweep: Floats) -> Ints:
        """A number shared by fans that follow each other round a post, and so make one patch."""
        network, a, b = self._network, self._bend[:-1], self._bend[1:]
        bends = network.bends
        joined = (network.before[a] == b) | (network.before[b] == a)
        joined &= (b == a + 1) & (bends.z[a] == bends.z[b]) & (bends.spread[a] > 0)
        joined &= np.abs(np.exp(1j * (first + sweep)[:-1]) - np.exp(1j * first[1:])) < 1e-6
        side = np.abs(bends.at[b] - bends.at[a])
        joined &= (side < 2 * SLIVER) & (np.abs(network.cost[b] - network.cost[a]) < side + TOUCH)
        return np.append(0, np.cumsum(~joined))

    def _beams(self, first: Floats, sweep: Floats) -> tuple[Ints, Floats]:
        """A ray along each route onward, so that no narrow gap falls between two rays."""
        network = self._network
        fan, onward = np.nonzero(self._bend[:, None] == network.before[network.sources])
        arrow = network.bends.at[network.sources[onward]] - network.bends.at[self._bend[fan]]
        turn = (np.angle(arrow) - first[fan]) % (2 * np.pi)
        inside = (turn < sweep[fan]) & (np.abs(arrow) > RAY_GAP)
        return fan[inside], (first[fan] + turn)[inside]

    def _cast(self, fan: Ints, angle: Floats) -> list[_Rays]:
        cuts = range(BATCH, len(fan), BATCH)
        return list(map(self._cast_batch, np.split(fan, cuts), np.split(angle, cuts)))

    def _cast_batch(self, fan: Ints, angle: Floats) -> _Rays:
        network, bend = self._network, self._bend[fan]
        at, level, deck = network.bends.at[bend], network.bends.z[bend], network.bends.deck[bend]
        length = self._length[fan]
        strides = network.course.stride(at, level, deck, np.exp(1j * angle), length, network.drop)
        begins = np.full((len(strides.steps) + 2, len(fan)), np.inf)
        z = np.full(begins.shape, np.nan)
        begins[0], z[0] = 0, level
        stretch, story = np.zeros(len(fan), np.intp), np.zeros(len(fan), np.intp)
        for step in strides.steps:
            spent = np.maximum(np.diff(z[:, step.stride], axis=0), 0)
            spare = length[step.stride] - np.nansum(spent, axis=0) - step.along
            new = (spare > 0) & ~(np.abs(step.z - z[stretch[step.stride], step.stride]) <= TOUCH)
            ray = step.stride[new]
            stretch[ray] += 1
            begins[stretch[ray], ray], z[stretch[ray], ray] = step.along[new], step.z[new]
            story[ray] = story[ray] * 1009 + step.block[new] + 2
        used = stretch.max(initial=0) + 2
        return _Rays(fan, angle, story, begins[:used], z[:used])

    def _refined(self, rays: _Rays, jump: float) -> _Rays:
        length = self._length[rays.fan]
        begins = np.minimum(rays.begins, length)
        differ = (np.diff(rays.story) != 0) | (np.abs(np.diff(begins)).max(axis=0) > jump)
        turn = np.diff(rays.angle)
        gap = np.flatnonzero(differ & (np.diff(rays.fan) == 0) & (turn * length[1:] > SEAM))
        between = rays.angle[gap, None] + turn[gap, None] * np.arange(1, SPLIT) / SPLIT
        return _in_order([rays, *self._cast(np.repeat(rays.fan[gap], SPLIT - 1), between.ravel())])

    def area(self, within: float) -> dict[float, BaseGeometry]:
        patches, z = self._patches(within)
        decks, floors = self._network.course.terrain.decks, {}
        for level in np.unique(z).tolist():
            floor = _without_specks(union(patches[z == level]))
            if level > TOUCH:
                parts = shapely.get_parts(floor & union(decks.level(level)))
                floor = shapely.MultiPolygon([part for part in parts if part.area > 0])
            if not floor.is_empty:
                floors[level] = floor
        return floors

    def _patches(self, within: float) -> tuple[NDArray[np.object_], Floats]:
        """A polygon and its height for each run of rays that cross one floor side by side."""
        rays, network = self._rays, self._network
        spare = np.minimum(within - network.cost[self._bend], self._length)[rays.fan]
        rises = np.maximum(np.diff(rays.z[:-1], axis=0, prepend=rays.z[:1]), 0)
        ends = np.minimum(rays.begins[1:], spare - rises.cumsum(axis=0))
        stretch, ray = np.nonzero(ends > rays.begins[:-1] + 2 * TOUCH)
        near, far, z = rays.begins[stretch, ray], ends[stretch, ray], rays.z[stretch, ray]
        fan = rays.fan[ray]
        side_by_side = ray - np.arange(len(ray))
        apart = changes(side_by_side) | changes(stretch) | changes(self._sheet[fan]) | changes(z)
        opens = np.flatnonzero(apart)
        counts = np.diff(opens, append=len(ray))
        # Each run gains a copy of its first ray and of its last, turned outward by a seam.
        patch, place = count_off(counts + 2)
        inner = np.clip(place - 1, 0, counts[patch] - 1)
        row = opens[patch] + inner
        angle = rays.angle[ray[row]] + (place - 1 - inner) * SEAM / np.maximum(far[row], 1)
        origin, heading = network.bends.at[self._bend[fan[row]]], np.exp(1j * angle)
        outline = np.append(origin + heading * far[row], (origin + heading * near[row])[::-1])
        patch = np.append(patch, patch[::-1])
        order = patch.argsort(kind="stable")
        rings = shapely.linearrings(pairs(outline[order]), indices=patch[order])
        patches = shapely.simplify(shapely.polygons(rings), SMOOTHING, preserve_topology=False)
        return np.asarray(patches), z[opens]


def _in_order(parts: list[_Rays]) -> _Rays:
    fan = np.concatenate([part.fan for part in parts])
    angle = np.concatenate([part.angle for part in parts])
    story = np.concatenate([part.story for part in parts])
    begins = np.full((max(len(part.z) for part in parts), len(fan)), np.inf)
    z, first = np.full(begins.shape, np.nan), 0
    for part in parts:
        cells = slice(len(part.z)), slice(first, first + len(part.fan))
        begins[cells], z[cells] = part.begins, part.z
        first += len(part.fan)
    order = np.lexsort((angle, fan))
    return _Rays(fan[order], angle[order], story[order], begins[:, order], z[:, order])


def _without_specks(shape: BaseGeometry) -> BaseGeometry:
    """Fills the hairline holes left where patches meet."""
    parts = []
    for part in shapely.get_parts(shape):
        holes = [r for r in part.interiors if shapely.Polygon(r).area > SEAM * r.length]
        parts.append(shapely.Polygon(part.exterior, holes))
    return shapely.MultiPolygon(parts)
