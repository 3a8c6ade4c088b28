"""A table sampled spot by spot, and the way from figures at those spots back to areas."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.common import deployment
from game.rules.common.battle import Battle
from game.rules.common.edges import own_edge, strip
from game.rules.common.state import Unit
from game.table.measure import Floats
from game.table.paths.plan import Flags
from game.table.shapes import Spot
from game.table.viewshed import floors

SQUARES = 60
"""Along the table's longer side."""
_BORDER = 2
"""How many squares a finding spreads over ground too cramped to stand on."""


class Band(NamedTuple):
    name: str
    area: BaseGeometry


class Lane(NamedTuple):
    start: Spot
    end: Spot
    length: float


class Findings(NamedTuple):
    note: str
    bands: tuple[Band, ...] = ()
    lanes: tuple[Lane, ...] = ()


Survey = Iterator[Findings | None]
"""It yields None after each piece of work, and its findings last."""


def typical(battle: Battle[Any], side: str | None = None) -> Unit:
    """A unit of the commonest profile."""
    units: list[Unit] = battle.force(side) if side else list(battle.state.units.values())
    counts = Counter(unit.profile for unit in units)
    return max(units, key=lambda unit: (counts[unit.profile], battle.heads(unit)))


def start_of(battle: Battle[Any], side: str) -> BaseGeometry:
    """A side's zone; failing that where its units stand, or the edge that they come in by."""
    if ring := deployment.zone(battle, side):
        return shapely.make_valid(shapely.Polygon(ring))
    if placed := battle.on_table(side):
        return shapely.union_all([shapely.Point(u.at[:2]).buffer(u.base / 2) for u in placed])
    setup = battle.setup
    edge = own_edge(setup, side)
    return shapely.Polygon(strip(setup.scenario.table, edge, setup.numbers.entry_depth))


def spread(spots: Floats, count: int) -> Floats:
    """Some of the spots, each as far as it can be from those before it."""
    if len(spots) <= count:
        return spots
    apart = np.linalg.norm(spots - spots.mean(axis=0), axis=1)
    chosen = [int(apart.argmin())]
    apart = np.full(len(spots), np.inf)
    while len(chosen) < count:
        apart = np.minimum(apart, np.linalg.norm(spots - spots[chosen[-1]], axis=1))
        chosen.append(int(apart.argmax()))
    return spots[chosen]


def rings(nested: Sequence[BaseGeometry]) -> list[BaseGeometry]:
    """Each area less the next, which lies inside it."""
    return [*(outer - inner for outer, inner in pairwise(nested)), *nested[-1:]]


def batches(spots: Floats, size: int) -> Iterator[Floats]:
    return (spots[first : first + size] for first in range(0, len(spots), size))


class Ground:
    """Where a unit could stand: one spot for each floor of each square, or of each hex."""

    def __init__(self, battle: Battle[Any], unit: Unit) -> None:
        self._table, self._grid = battle.solid_table, battle.setup.grid
        self.pitch = max(self._table.width, self._table.depth) / SQUARES
        self.spots = battle.standing_room(unit, self.pitch).reshape(-1, 3)

    def inside(self, area: BaseGeometry) -> Flags:
        return shapely.intersects_xy(area, self.spots[:, 0], self.spots[:, 1])

    def areas(self, choices: Iterable[Flags], covered: bool = False) -> list[BaseGeometry]:
        """The ground of each choice of spots as seen from above, or `covered` floors too."""
        if self._grid:
            hexes = self._grid.indices(self.spots)
            tops = np.zeros(len(self._grid.centres))
            np.maximum.at(tops, hexes, self.spots[:, 2])
            shows = covered | (self.spots[:, 2] == tops[hexes])
            found = (np.unique(hexes[chosen & shows]) for chosen in choices)
            return [self._grid.area(each) if len(each) else shapely.Polygon() for each in found]
        levels = list(self._levels(covered))
        return [
            shapely.union_all([self._area(chosen, *level) for level in levels] or shapely.Polygon())
            for chosen in choices
        ]

    def _levels(self, covered: bool) -> Iterator[tuple[Flags, BaseGeometry]]:
        above: BaseGeometry = shapely.Polygon()
        for z, floor in reversed(self._table.prepared(floors).items()):
            if (on_it := np.abs(self.spots[:, 2] - z) < 1e-3).any():
                yield on_it, floor if covered else floor - above
                above |= floor

    def _area(self, chosen: Flags, on_it: Flags, floor: BaseGeometry) -> BaseGeometry:
        if not chosen[on_it].any():
            return shapely.Polygon()
        column, row = (self.spots[on_it, :2] // self.pitch).astype(int).T + _BORDER + 1
        votes = np.zeros((row.max() + _BORDER + 2, column.max() + _BORDER + 2))
        votes[row, column] = np.where(chosen[on_it], 1, -1)
        for _ in range(_BORDER):
            around = sum(np.roll(votes, step, axis) for step in (-1, 1) for axis in (0, 1))
            votes = np.where(votes == 0, np.sign(around), votes)
        outline = _rounded(votes > 0)
        placed = shapely.transform(outline, lambda points: (points - _BORDER - 1) * self.pitch)
        parts = shapely.get_parts(shapely.make_valid(placed) & floor)
        return shapely.MultiPolygon([part for part in parts if isinstance(part, shapely.Polygon)])


def _rounded(squares: Flags) -> BaseGeometry:
    """The outline of some unit squares, with its steps smoothed away."""
    row, column = np.nonzero(np.diff(squares, axis=1, prepend=False, append=False))
    stepped = shapely.union_all(shapely.box(column[::2], row[::2], column[1::2], row[::2] + 1))
    parts = []
    for part in shapely.get_parts(shapely.segmentize(stepped, 0.5)):
        rings = [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(part)]
        for _ in range(3):
            rings = [(np.roll(r, 1, 0) + 2 * r + np.roll(r, -1, 0)) / 4 for r in rings]
        parts.append(shapely.Polygon(rings[0], rings[1:]))
    return shapely.MultiPolygon(parts).simplify(0.04).buffer(0)
