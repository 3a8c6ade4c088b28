"""Decks are the connected floors of a table: the ground, each roof, each crate's top.

A straight stride climbs, drops and leaps by itself. Waypoints mark where a route may have to
turn because of the decks: at a ladder, a step, a leap, an inner corner or the foot of a drop.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.measure import Floats, Mover
from game.table.paths.plan import Flags, Points, corners, plan, standing_off, union, vertices
from game.table.shapes import TOUCH, Piece

GROUND = 0
RUNG_SPACING = 0.45
"""Between the places across a ladder's width at which it can be climbed."""
LANDING_SPACING = 1.0
FOOTHOLD = 4 * TOUCH
"""How far a base at the head of a ladder overlaps the deck."""


class Gait(NamedTuple):
    """A mover without its place: models of one gait share their preparation."""

    radius: float
    height: float
    climb: float
    safe_drop: float
    leap: float

    @staticmethod
    def of(mover: Mover) -> "Gait":
        return Gait(mover.body.radius, mover.body.height, mover.climb, mover.safe_drop, mover.leap)


class Shafts(NamedTuple):
    """Where ladders are climbed: a base goes up at `at`, and steps off to `head`."""

    at: Points
    head: Points
    low: Floats
    high: Floats


class Decks:
    """Deck 0 is the ground. Doors are no part of this, so opening one costs nothing here."""

    def __init__(self, pieces: tuple[Piece, ...]) -> None:
        self.ladders = [piece for piece in pieces if piece.ladder]
        levels = defaultdict(list)
        for piece in pieces:
            if piece.solid and piece.standable:
                levels[piece.top].append(piece)
        self.shapes: list[BaseGeometry] = [shapely.Polygon()]
        self.tops = [0.0]
        self.pieces: list[list[Piece]] = [[]]
        for top in sorted(levels):
            self._add_level(top, levels[top])
        self.deck_of = {p: deck for deck, members in enumerate(self.pieces) for p in members}
        self.tree = shapely.STRtree(self.shapes)

    def _add_level(self, top: float, pieces: list[Piece]) -> None:
        # Grown by a hair, so that touching tops join up.
        shapes = shapely.buffer([p.shape for p in pieces], TOUCH / 2, join_style="mitre")
        inside = shapely.point_on_surface(shapes)
        for deck in shapely.get_parts(union(shapes)):
            self.shapes.append(deck)
            self.tops.append(top)
            self.pieces.append([pieces[i] for i in np.flatnonzero(deck.intersects(inside))])

    def within(self, distance: float) -> Flags:
        """Which decks are within `distance` of which, seen from above."""
        close = np.zeros((len(self.tops), len(self.tops)), bool)
        close[tuple(self.tree.query(self.shapes, "dwithin", distance))] = True
        close[GROUND] = close[:, GROUND] = True
        return close

    def nooks(self) -> tuple[Points, Points, Floats]:
        """The decks' inner corners, as corners of the empty air beside them."""
        if len(self.shapes) == 1:
            return np.empty(0, complex), np.empty(0, complex), np.empty(0)
        at, normal, turn = corners(shapely.GeometryCollection(self.shapes[1:]))
        inner = turn < -0.01
        return at[inner], -(normal * np.exp(1j * turn))[inner], -turn[inner]

    def level(self, z: float) -> list[BaseGeometry]:
        return [s for s, top in zip(self.shapes, self.tops, strict=True) if abs(top - z) <= TOUCH]


class Waypoints:
    """The turning places that one gait needs on the decks."""

    def __init__(self, decks: Decks, gait: Gait) -> None:
        self._decks, self._gait = decks, gait
        self.can_cross = np.stack([decks.within(gait.leap), decks.within(gait.radius)])
        """By [going up, from deck, to deck]."""
        self.can_leap, self.can_step = self.can_cross
        self.crossings = np.concatenate([np.empty(0, complex), *self._crossings()])
        shafts = [shaft for ladder in decks.ladders for shaft in self._shafts(ladder)]
        none = Shafts(np.empty(0, complex), np.empty(0, complex), np.empty(0), np.empty(0))
        self.shafts = Shafts(*map(np.concatenate, zip(none, *shafts, strict=True)))
        self._landings: dict[float, tuple[Points, Floats]] = {}

    def landings(self, drop: float) -> tuple[Points, Floats]:
        """Where a model lands beside an overhang, to turn back under it; and from what height."""
        if drop not in self._landings:
            found = [(np.empty(0, complex), np.empty(0))]
            for deck, pieces in enumerate(self._decks.pieces):
                eaves = [p.shape for p in pieces if self._gait.height <= p.elevation + TOUCH]
                if eaves and drop > self._gait.height:
                    zone = union(eaves).buffer(self._gait.radius * 1.1, quad_segs=4)
                    at = self._on_rim(deck, _spread(self._rim(deck) & zone, LANDING_SPACING))
                    found.append((at, np.full(len(at), self._decks.tops[deck])))
            at, above = map(np.concatenate, zip(*found, strict=True))
            self._landings[drop] = at, above
        return self._landings[drop]

    def _crossings(self) -> Iterator[Points]:
        shapes, tops, gait = self._decks.shapes, self._decks.tops, self._gait
        for low, high in np.argwhere(np.triu(self.can_step | self.can_leap, 1)).tolist():
            rise = tops[high] - tops[low]
            if low == GROUND or rise > max(gait.climb, gait.safe_drop) + TOUCH:
                continue
            if not self.can_step[low, high] or rise <= TOUCH:
                for near, far in ((low, high), (high, low)):
                    brink = shapes[near].boundary & shapes[far].buffer(gait.leap, quad_segs=4)
                    yield _spread(brink, np.inf)
                yield vertices(shapely.shortest_line(shapes[low], shapes[high]))
            elif tops[high] > min(gait.climb, gait.safe_drop):
                yield self._step(low, high)

    def _step(self, low: int, high: int) -> Points:
        """Where a base on the lower deck touches the higher."""
        rim, tread = self._rim(high), self._decks.shapes[low]
        if tread.contains(rim):
            return np.empty(0, complex)
        if not tread.intersects(rim):
            tread = tread.buffer(self._gait.radius * 0.9, quad_segs=2)
        return self._on_rim(high, _spread(rim & tread, np.inf))

    def _shafts(self, ladder: Piece) -> Iterator[Shafts]:
        decks, gait = self._decks, self._gait
        zone = ladder.shape.buffer(gait.radius, quad_segs=4)
        for deck in sorted(decks.tree.query(zone, "dwithin", gait.radius)):
            top = decks.tops[deck]
            parapet = top <= ladder.top + gait.climb and any(
                ladder.elevation < p.elevation <= ladder.top + TOUCH for p in decks.pieces[deck]
            )
            if ladder.elevation + TOUCH < top <= ladder.top + TOUCH or parapet:
                # Finely rounded, or a base beside the deck's corner would miss the ladder.
                rim = self._rim(deck, quad_segs=24)
                at = self._on_rim(deck, _spread(rim & zone, RUNG_SPACING))
                head = standing_off(decks.shapes[deck], at, gait.radius - FOOTHOLD)
                yield Shafts(at, head, np.full(len(at), ladder.elevation), np.full(len(at), top))

    def _rim(self, deck: int, quad_segs: int = 4) -> BaseGeometry:
        """Where a base is just clear of a deck's edge."""
        shape = self._decks.shapes[deck]
        return shape.buffer(self._gait.radius - TOUCH, quad_segs=quad_segs).boundary

    def _on_rim(self, deck: int, points: Points) -> Points:
        return standing_off(self._decks.shapes[deck], points, self._gait.radius - TOUCH)


def _spread(lines: BaseGeometry, spacing: float) -> Points:
    """The ends and middle of each line, and enough between to be at most `spacing` apart."""
    found = [np.empty(0, complex)]
    for line in shapely.get_parts(shapely.line_merge(lines)):
        shares = np.linspace(0, 1, 2 * int(line.length / spacing / 2) + 3)
        points = shapely.line_interpolate_point(line, shares, normalized=True)
        found.append(plan(shapely.get_coordinates(points)))
    return np.concatenate(found)


decks_of = lru_cache(maxsize=8)(Decks)
waypoints_of = lru_cache(maxsize=16)(Waypoints)
