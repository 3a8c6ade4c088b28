"""A battle of whole units in open country. Sight is mutual, and range is between centres."""

import math
from abc import abstractmethod
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import cast

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.common.battle import Battle
from game.rules.common.display import Sighting
from game.rules.common.keeping import kept
from game.rules.common.numbers import FieldNumbers
from game.rules.common.setup import Setup
from game.rules.common.state import U
from game.table import rays
from game.table.dead_ground import DeadGround, Samples
from game.table.measure import Floats, Route
from game.table.paths.plan import Flags
from game.table.shapes import TOUCH, Cylinder, Piece, Spot
from game.table.side_view import SideView, Slab, side_view
from game.table.sight import Sight, look, near_the_line
from game.table.veils import Veils

SURVEYED, MOST_SQUARES = 66, 40_000
"""How many squares are sampled for the ground that a unit watches: across the table, and in all."""


class FieldBattle(Battle[U]):
    @abstractmethod
    def screens(self) -> tuple[Cylinder, ...]:
        """The models that block sight."""

    def range_between(self, unit: U, other: U) -> float:
        return self.measure.distance(unit.at[:2], other.at[:2])

    def within(self, unit: U, spot: Spot, distance: float) -> bool:
        return self.measure.distance(unit.at[:2], spot[:2]) <= distance + TOUCH

    def beside(self, distance: float) -> float:
        """A distance that stands for being right next to something, which on hexes is one hex."""
        return max(distance, self.measure.step)

    # Sight

    def sees(self, unit: U, other: U) -> bool:
        return self.sighting(unit, other).verdict != "hidden"

    def sighting_of(self, viewer: Cylinder, target: Cylinder) -> Sighting:
        first, second = sorted((viewer, target))
        screens = near_the_line(first, second, self.screens())
        veiled = not self.face_to_face(first, second)
        visible, blockers = _both_ways(self.setup, first, second, screens, veiled)
        return Sighting(self.verdict(visible), visible, blockers)

    def face_to_face(self, a: Cylinder, b: Cylinder) -> bool:
        """Whether two are so close that area terrain hides neither."""
        return False

    def glimpses(self, body: Cylinder, spots: Floats, others: Sequence[Cylinder]) -> Floats:
        """An estimate of `sighting_of`'s share, for a body on each of n spots, as (n, m)."""
        return glimpses(self.setup, body, spots, others, self.screens())

    def side_view(self, viewer: U, target: U) -> SideView:
        """From whichever of the two has the better view."""
        a, b, screens = viewer.body, target.body, self.screens()
        there, back = side_view(self.table, a, b, screens), side_view(self.table, b, a, screens)
        view = back if back.sight.visible > there.sight.visible else there
        eyes, area = np.array([view.viewer.eye, view.target.eye]), veils(self.setup)
        hidden = bool(area.hide(eyes[:1], eyes[1:])[0]) and not self.face_to_face(a, b)
        slabs = [
            Slab(piece.id, enter, leave, piece.elevation, piece.top, hidden)
            for _, n, enter, leave in zip(
                *area.stretches.crossings(eyes[:1], eyes[1:]), strict=True
            )
            for piece in [area.stretches.pieces[n]]
        ]
        view = replace(view, slabs=(*slabs, *view.slabs))
        return replace(view, seen=(), face=shapely.Polygon()) if hidden else view

    def watched(self, viewer: U, other: U) -> BaseGeometry:
        ground = self.dead_ground(other)
        deque(ground.post(viewer.body), maxlen=0)
        return ground.watched()

    def dead_ground(self, unit: U) -> DeadGround:
        """Sampled square by square, since area terrain casts no plain shadow."""
        width, depth = self.table.width, self.table.depth
        pitch = max(min(width, depth) / SURVEYED, math.sqrt(width * depth / MOST_SQUARES))
        sees = partial(_sees, self.setup, unit.body._replace(id=""), self.screens())
        return Samples(_survey(self.setup, pitch), pitch, sees)

    # Room

    def spots_around(self, unit: U, centre: Spot, distance: float) -> Floats:
        """Where the terrain would let a unit stand within a distance, nearest first."""
        spots = self.standing_room(unit, unit.base / 2)
        spots = spots[
            np.abs(spots[:, 0] - centre[0]) <= distance + 2 * self.measure.step + unit.base
        ]
        apart = self.measure.distances(spots, np.array([centre]))[:, 0]
        near = np.flatnonzero(apart <= self.beside(distance) + TOUCH)
        return spots[near[np.argsort(apart[near], kind="stable")]]

    def first_free(self, unit: U, spots: Floats) -> Spot | None:
        """The first of some spots that nothing is in the way of."""
        if not len(spots):
            return None
        (west, north, _), (east, south, _) = spots.min(0).tolist(), spots.max(0).tolist()
        others = [
            each
            for each in self.bodies(unit.id)
            if max(west - each.x, each.x - east, north - each.y, each.y - south)
            <= self.beside(each.radius + unit.base)
        ]
        if others:
            spots = spots[self.measure.gaps(unit.body, spots, others).min(axis=1) > 0]
        free = ((x, y, z) for x, y, z in spots.tolist() if not self.obstruction(unit, (x, y, z)))
        return next(free, None)

    def contact(self, unit: U, limit: float, other: Cylinder | Piece) -> Route | None:
        return None

    def toward(self, unit: U, limit: float, spot: Spot) -> Route:
        """A move may pass through what it cannot end on. It then ends as near as it can."""
        route = super().toward(unit, limit, spot)
        if not route.falls and not self.obstruction(unit, route.end):
            return route
        reach = self.reach(unit, limit)
        near = self.spots_around(unit, route.end, 3 * unit.base)
        near = near[reach.costs(near) <= limit]
        nearest = np.argsort(np.hypot(*(near - spot)[:, :2].T), kind="stable")
        end = self.first_free(unit, near[nearest])
        return (end and reach.route(end)) or Route((unit.at,), 0.0)


@kept(1)
def veils(setup: Setup) -> Veils:
    numbers = cast(FieldNumbers, setup.numbers)
    areas = [piece for piece in setup.pieces.values() if numbers.terrain[piece.kind].area]
    # Units that stand as close together as the table allows must see each other.
    sight, step = numbers.area_sight, setup.measure.step
    return Veils(areas, max(sight.inside, step), max(sight.from_edge, step / 2))


def glimpses(
    setup: Setup,
    body: Cylinder,
    spots: Floats,
    others: Sequence[Cylinder],
    screens: Sequence[Cylinder] = (),
) -> Floats:
    if not len(spots) or not others:
        return np.zeros((len(spots), len(others)))
    table = setup.table((), ())
    shares: Floats = rays.both_ways(table, body, spots, others, screens).max(axis=0)
    spot, other = np.nonzero(shares)
    eyes = np.array([each.eye for each in others])
    hidden = veils(setup).hide(spots[spot] + (0, 0, body.height), eyes[other])
    shares[spot[hidden], other[hidden]] = 0
    return shares


def _sees(
    setup: Setup, body: Cylinder, screens: Sequence[Cylinder], viewer: Cylinder, spots: Floats
) -> Flags:
    """Where `glimpses` would not call a body hidden. The cheapest test goes first."""
    table, eyes = setup.table((), ()), spots + np.array([0, 0, body.height])
    clear = ~veils(setup).hide(eyes, np.tile(viewer.eye, (len(spots), 1)))
    seen = np.zeros(len(spots), bool)
    for way in (rays.seen_by, rays.seen_from):
        doubtful = clear & ~seen
        shares = way(table, body, spots[doubtful], [viewer], screens)[:, 0]
        seen[doubtful] = shares >= setup.numbers.sight.hidden_under
    return seen


@kept(16384)
def _both_ways(
    setup: Setup, a: Cylinder, b: Cylinder, screens: tuple[Cylinder, ...], veiled: bool
) -> Sight:
    table = setup.table((), ())
    sight = look(table, a, b, screens)
    if sight.visible < 1:
        sight = max(sight, look(table, b, a, screens), key=lambda each: each.visible)
    eyes, area = np.array([a.eye, b.eye]), veils(setup)
    if veiled and sight.visible and area.hide(eyes[:1], eyes[1:])[0]:
        deepest = area.stretches.lengths(eyes[:1], eyes[1:])[0].argmax()
        return Sight(0.0, (area.stretches.pieces[deepest].id,))
    return sight


@kept(4)
def _survey(setup: Setup, pitch: float) -> Floats:
    """The ground at the middle of each square, row by row."""
    table = setup.scenario.table
    x, y = (
        each.ravel()
        for each in np.meshgrid(
            *(np.arange(pitch / 2, n, pitch) for n in (table.width, table.depth))
        )
    )
    z = np.zeros(len(x))
    for piece in setup.pieces.values():
        if setup.numbers.terrain[piece.kind].ground:
            z = np.maximum(z, piece.top * shapely.intersects_xy(piece.shape, x, y))
    return np.column_stack([x, y, z])
