"""The table as one moving model meets it: where it fits, and what a straight stride does."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.table.measure import Floats
from game.table.paths.blocks import NO_DECK, Blocks, Nearby
from game.table.paths.decks import GROUND, Gait, decks_of, waypoints_of
from game.table.paths.plan import Flags, Ints, Points, corners, unit
from game.table.shapes import TOUCH, Cylinder, Piece
from game.table.table import Table

BRUSH = TOUCH * 1.001
"""A moving base may brush this deep, so that one which starts in contact can leave."""
SNUG = TOUCH * 0.9
"""A base may stop this deep, so that it is still only touching once its spot is rounded."""
CARRY = 10 * TOUCH
"""A base drops this far past an edge, so that it clears a gap exactly as wide as itself."""


class Posts(NamedTuple):
    """What a route winds round: corners that stick out, and other models."""

    at: Points
    pad: Floats
    first: Points
    """The direction in which the way round begins."""
    sweep: Floats
    bottom: Floats
    top: Floats


class Footing(NamedTuple):
    """Each floor on which a base can rest at each of some points."""

    point: Ints
    z: Floats
    deck: Ints
    overhang: Floats
    """How far it is down to what is under the base's centre."""


class Step(NamedTuple):
    """Where some strides come to another block, and the height at which they go on."""

    stride: Ints
    along: Floats
    z: Floats
    block: Ints


class Strides(NamedTuple):
    """How straight strides turn out."""

    made: Flags
    z: Floats
    climbed: Floats
    steps: list[Step]
    """In order. The step that stops a stride has a height of NaN."""


class Terrain:
    """A table's solid pieces, in the form that every mover uses."""

    def __init__(self, table: Table) -> None:
        solids = [piece for piece in table.pieces if piece.solid]
        self.decks = decks_of(
            tuple(p for p in table.pieces if p.ladder or (p.solid and p.standable))
        )
        decks = [(piece, self.decks.deck_of.get(piece, NO_DECK)) for piece in solids]
        self.blocks = Blocks.of_terrain(table.width, table.depth, decks)
        self.posts = _joined([_model_posts(Blocks.of_models(())), *map(_piece_posts, solids)])
        self.nooks = self.decks.nooks()
        self.size = complex(table.width, table.depth)


class Course:
    """The terrain and models within `distance` of `centre`."""

    def __init__(
        self,
        table: Table,
        gait: Gait,
        others: Sequence[Cylinder] = (),
        centre: complex = 0j,
        distance: float = np.inf,
    ) -> None:
        self.gait = gait
        self.terrain = table.prepared(Terrain)
        self.waypoints = waypoints_of(self.terrain.decks, gait)
        self._models = models = Blocks.of_models(others)
        self.blocks = (self.terrain.blocks + models).around(centre, distance + gait.radius + 0.1)
        # Block -1 stands for the ground.
        self._tops = np.append(self.blocks.top, 0.0)
        self._decks = np.append(self.blocks.deck, GROUND)

    def posts(self, start: complex, distance: float) -> Posts:
        """Those that a base could touch from within a distance."""
        every = _joined([self.terrain.posts, _model_posts(self._models)])
        close = np.abs(every.at - start) - every.pad <= distance + self.gait.radius
        return Posts._make(column[close] for column in every)

    def fits(self, points: Points, z: Floats, head: Floats) -> Flags:
        """Whether a base can pass between two heights at each point."""
        near = self.blocks.nearby(points, self.gait.radius - BRUSH)
        return self._unblocked(near, z, head)

    def stands(self, points: Points, z: Floats) -> Flags:
        near = self.blocks.nearby(points, self.gait.radius - SNUG)
        under = (near.gap <= TOUCH) & (self._decks[near.block] != NO_DECK)
        under &= np.abs(self._tops[near.block] - z[near.point]) <= TOUCH
        supported = np.abs(z) <= TOUCH
        supported[near.point[under]] = True
        return supported & self._unblocked(near, z, z + self.gait.height) & self._inside(points)

    def footing(self, points: Points) -> Footing:
        near = self.blocks.nearby(points, self.gait.radius - BRUSH)
        levels = np.unique(self._tops[self._decks != NO_DECK])
        deck = np.full((len(levels), len(points)), NO_DECK)
        deck[0, self._inside(points)] = GROUND
        centred = deck == GROUND
        bears = self._decks[near.block] != NO_DECK
        cell = levels.searchsorted(self._tops[near.block[bears]]), near.point[bears]
        np.maximum.at(deck, cell, self._decks[near.block[bears]])
        np.logical_or.at(centred, cell, near.gap[bears] <= TOUCH)
        z = levels[:, None]
        level, pair = np.nonzero(self.blocks.in_the_way(near.block, z, z + self.gait.height))
        deck[level, near.point[pair]] = NO_DECK
        level, point = np.nonzero(deck != NO_DECK)
        overhang = z - np.maximum.accumulate(z * centred)
        return Footing(point, levels[level], deck[level, point], overhang[level, point])

    def deck_under(self, at: complex, z: float) -> int:
        if z <= TOUCH:
            return GROUND
        footing = self.footing(np.array([at]))
        return int(footing.deck[np.abs(footing.z - z) <= TOUCH].max(initial=GROUND))

    def _inside(self, points: Points) -> Flags:
        x, y, size = points.real, points.imag, self.terrain.size
        return (x > 0) & (y > 0) & (x < size.real) & (y < size.imag)

    def _unblocked(self, near: Nearby, z: Floats, head: Floats) -> Flags:
        clear = np.ones(len(z), bool)
        blocked = self.blocks.in_the_way(near.block, z[near.point], head[near.point])
        clear[near.point[blocked]] = False
        return clear

    def costs(
        self, start: Points, z: Floats, deck: Ints, to: Points, level: Floats, drop: float
    ) -> Floats:
        """The cost of each straight stride to a point on some level; infinite if it fails."""
        length = np.abs(to - start)
        strides = self.stride(start, z, deck, unit(to - start), length, drop)
        return np.where(np.abs(strides.z - level) <= TOUCH, length + strides.climbed, np.inf)

    def stride(
        self, start: Points, z: Floats, deck: Ints, heading: Points, length: Floats, drop: float
    ) -> Strides:
        """Carries bases along straight lines, each resting on the highest thing under it.

        A stride fails at what is too tall to climb or bears nothing, under too low a ceiling,
        at a drop longer than `drop`, and at a gap that is too wide.
        """
        gait, count = self.gait, len(start)
        line, block, enters, leaves = self.blocks.passed(
            start, heading, length, gait.radius - BRUSH
        )
        carry = max(gait.leap - 2 * gait.radius, 0) + CARRY
        ducks = self.blocks.bottom - gait.height + TOUCH
        z, deck, along, climbed = z.copy(), deck.copy(), np.zeros(count), np.zeros(count)
        steps = []
        while len(line):
            top, level = self._tops[block], z[line]
            met = ducks[block] < level
            wall = met & (top > level + TOUCH)
            floor = ~wall & met & (top >= level - TOUCH) & (enters <= along[line] + TOUCH)
            # On to the end of the floor, the first wall or the end of the line.
            ahead = np.where(z > TOUCH, along, np.inf)
            np.maximum.at(ahead, line[floor], leaves[floor] + carry)
            np.minimum.at(ahead, line[wall], enters[wall])
            along = np.minimum(np.maximum(ahead, along), length)
            here = along[line]
            to_come = leaves > here
            over = to_come & (enters <= here + TOUCH)
            highest = np.full(count, -2)
            highest[line] = -1
            np.maximum.at(highest, line[over & met], block[over & met])
            moved = np.flatnonzero(highest > -2)
            onto = highest[moved]
            rise = self._tops[onto] - z[moved]
            able = self._manages(rise, deck[moved], self._decks[onto], drop)
            z[moved] = np.where(able, self._tops[onto], np.nan)
            deck[moved] = self._decks[onto]
            climbed[moved] += np.maximum(rise, 0)
            level = z[line]
            z[line[over & (ducks[block] < level) & (top > level + TOUCH)]] = np.nan
            steps.append(Step(moved, along[moved], z[moved], onto))
            keep = np.flatnonzero(to_come & ((along < length) & (z == z))[line])
            line, block, enters, leaves = line[keep], block[keep], enters[keep], leaves[keep]
        return Strides(~np.isnan(z), z, climbed, steps)

    def _manages(self, rise: Floats, leaving: Ints, onto: Ints, drop: float) -> Flags:
        close: Flags = self.waypoints.can_cross[(rise > TOUCH).view(np.int8), leaving, onto]
        close &= (rise <= self.gait.climb + TOUCH) & (rise >= -drop - TOUCH) & (onto != NO_DECK)
        return close


@lru_cache(maxsize=4096)
def _piece_posts(piece: Piece) -> Posts:
    at, normal, turn = corners(piece.shape)
    out = turn > 1e-6
    each = np.ones(int(out.sum()))
    return Posts(
        at[out], 0 * each, normal[out], turn[out], piece.elevation * each, piece.top * each
    )


def _model_posts(models: Blocks) -> Posts:
    each = np.ones(len(models.pad))
    return Posts(
        models.quads[0],
        models.pad,
        each.astype(complex),
        2 * np.pi * each,
        models.bottom,
        models.top,
    )


def _joined(posts: list[Posts]) -> Posts:
    return Posts(*map(np.concatenate, zip(*posts, strict=True)))
