"""The places worth standing, and the lines of fire between them and each enemy."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np
import shapely

from game.ai import ways
from game.rules.code_red import cover
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common.field import glimpses
from game.table.measure import Floats
from game.table.paths.plan import Flags, Ints
from game.table.shapes import Cylinder

IN_COVER, IN_THE_OPEN = 1.5, 2.5
"""How far apart the spots are, in a figure's bases, at a `spacing` of 1."""
MOST_KEPT = 1000
"""How many enemy positions' lines are remembered."""


class Lines(NamedTuple):
    """Each is (spots, enemies). A shelter is twice its cover's rank, plus one if it conceals."""

    range: Floats
    clear: Flags
    ours: Ints
    theirs: Ints


class Room(NamedTuple):
    spots: Floats
    covered: Flags


class Survey:
    """It leaves vehicles out as screens, so that what it has worked out holds when they move."""

    def __init__(self, game: Firefight, spacing: float) -> None:
        self.game, self.spacing = game, spacing
        self._rooms: dict[Hashable, Room] = {}
        self._known: dict[Hashable, Ints] = {}

    def kind(self, unit: Element) -> Hashable:
        return (ways.shape_of(unit), self.game.is_vehicle(unit))

    def room(self, unit: Element) -> Room:
        if (kind := self.kind(unit)) not in self._rooms:
            self._rooms[kind] = self._room(unit)
        return self._rooms[kind]

    def _room(self, unit: Element) -> Room:
        game, terrain = self.game, self.game.numbers.terrain
        spots = game.standing_room(unit, unit.base / 2)
        covered, step = np.zeros(len(spots), bool), np.full(len(spots), unit.base * 0.8)
        if not game.is_vehicle(unit):
            kinds = [(piece.shape, terrain[piece.kind]) for piece in game.table.pieces]
            vaulted = [shape for shape, kind in kinds if kind.vaulted]
            spots = spots[~_near(vaulted, game.measure.footprint(unit.body), spots)]
            shelters = [shape for shape, kind in kinds if kind.cover != "open"]
            covered = _near(shelters, game.numbers.cover.from_blasts, spots)
            step = np.where(covered, IN_COVER, IN_THE_OPEN) * unit.base * self.spacing
        # The rim is kept close, for the sake of those who must leave by it.
        table = np.array([game.table.width, game.table.depth])
        rim = np.minimum(spots[:, :2], table - spots[:, :2]).min(axis=1) <= game.beside(unit.base)
        cells = np.column_stack([spots[:, :2] // step[:, None], spots[:, 2], covered, rim])
        kept = np.sort(np.unique(cells, axis=0, return_index=True)[1])
        return Room(spots[kept], covered[kept])

    def lines(self, unit: Element, which: Ints, enemies: Sequence[Element]) -> Lines:
        """From some of the unit's room, by index."""
        room, kind = self.room(unit).spots, self.kind(unit)
        if len(self._known) > MOST_KEPT:
            self._known.clear()
        columns = [
            self._known.setdefault((kind, enemy.body[1:]), np.full((len(room), 3), -1, np.int8))
            for enemy in enemies
        ]
        shape = (len(enemies), len(which))
        lacking = np.array([column[which, 0] < 0 for column in columns]).reshape(shape)
        if lacking.any():
            new, rows = np.flatnonzero(lacking.any(axis=1)).tolist(), which[lacking.any(axis=0)]
            found = self.work_out(unit, room[rows], [enemies[n].body for n in new])
            for column, n in enumerate(new):
                columns[n][rows] = found[:, column]
        known = np.array([column[which] for column in columns]).reshape(*shape, 3)
        return self.as_lines(room[which], enemies, known.transpose(1, 0, 2))

    def as_lines(self, spots: Floats, enemies: Sequence[Element], known: Ints) -> Lines:
        places = np.array([enemy.at for enemy in enemies]).reshape(-1, 3)
        apart = self.game.measure.distances(spots, places)
        return Lines(apart, known[..., 0] > 0, known[..., 1], known[..., 2])

    def work_out(self, unit: Element, spots: Floats, enemies: Sequence[Cylinder]) -> Ints:
        game, body = self.game, ways.shape_of(unit)
        shares = glimpses(game.setup, body, spots, enemies)
        found = np.zeros((*shares.shape, 3), np.intp)
        spot, enemy = np.nonzero(shares >= game.numbers.sight.hidden_under)
        if len(spot):
            feet, seen = np.array([each.spot for each in enemies])[enemy], shares[spot, enemy]
            heights = np.array([each.height for each in enemies])[enemy]
            ours = cover.shelters(game, feet, spots[spot], body.height, seen, ())
            theirs = cover.shelters(game, spots[spot], feet, heights, seen, ())
            codes = (2 * each.cover + each.concealed for each in (ours, theirs))
            found[spot, enemy] = np.column_stack([np.ones(len(spot)), *codes])
        return found


def _near(shapes: Sequence[shapely.Polygon], distance: float, spots: Floats) -> Flags:
    area = shapely.union_all(shapes).buffer(distance)
    shapely.prepare(area)
    return shapely.contains_xy(area, spots[:, 0], spots[:, 1])
