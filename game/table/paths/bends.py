"""A taut route is straight but for its bends: round corners and models, and at waypoints."""

from typing import NamedTuple

import numpy as np

from game.table.measure import Floats
from game.table.paths.course import Course, Posts
from game.table.paths.graph import Legs
from game.table.paths.plan import Flags, Ints, Points, count_off, unit
from game.table.shapes import TOUCH

BULGE = 0.0055
"""Routes go round an arc by a polygon, whose corners stand out from it by at most this."""


class Bends(NamedTuple):
    """Places to turn, each on one floor."""

    at: Points
    z: Floats
    deck: Ints
    outward: Points
    """Away from what the route bends round. 0 where it may turn any way."""
    spread: Floats
    """The tangent of half the turn that it may make there."""
    toll: Floats
    """For a place that is only of use on the way down, the least climbing before it."""
    landing: Flags
    """It serves only a model that drops to it."""

    def grazed(self, rows: Ints, points: Points, turn: Floats | None = None) -> Flags:
        """Whether the line from each of these bends to each point only grazes what it rounds.

        A `turn` of 1 or -1 keeps the lines that carry on round it in that sense.
        """
        return self._grazes(rows[:, None], points, None if turn is None else turn[:, None])

    def _grazes(self, bend: Ints, points: Points, turn: Floats | None = None) -> Flags:
        arrows = points.astype(np.complex64) - self.at[bend].astype(np.complex64)
        arrows *= self.outward[bend].conj().astype(np.complex64)
        onward = np.abs(arrows.imag) if turn is None else arrows.imag * turn.astype(np.float32)
        onward *= self.spread[bend].astype(np.float32)
        grazes: Flags = np.abs(arrows.real) - onward <= 2.2 * BULGE
        return grazes

    def grazing_pairs(self, leaving: Ints, reaching: Ints) -> tuple[Ints, Ints]:
        """The pairs of bends between which the straight line grazes at both ends."""
        found = []
        for rows in np.array_split(leaving, len(leaving) // 128 + 1):
            grazes = self.grazed(rows, self.at[reaching])
            a, b = np.divmod(np.flatnonzero(grazes), max(len(reaching), 1))
            a, b = rows[a], reaching[b]
            both = self._grazes(b, self.at[a]) & (a != b)
            found.append((a[both], b[both]))
        a, b = map(np.concatenate, zip(*found, strict=True))
        return a, b

    def legs(self, leaving: Ints, height: float) -> tuple[Ints, Ints]:
        """The pairs that a model of some height might go straight between."""
        a, b = self.grazing_pairs(leaving, np.arange(len(self.at)))
        useful = ~self.landing[b] | (self.z[a] > self.z[b] + height)
        return a[useful], b[useful]


class Rungs(NamedTuple):
    """Climbs by ladder from one bend to another, up or down at `shaft`."""

    leaves: Ints
    reaches: Ints
    shaft: Points
    cost: Floats

    @property
    def legs(self) -> Legs:
        return Legs(self.leaves, self.reaches, self.cost)


class _Places(NamedTuple):
    """Points that may become bends, on whichever floors they serve."""

    at: Points
    outward: Points
    spread: Floats
    bottom: Floats
    top: Floats
    """The heights between which it serves: those of what it rounds."""
    above: Floats
    """The height from which a model comes down to it, or 0."""


def find_bends(
    course: Course,
    start: complex,
    z: float,
    limit: float,
    drop: float,
    *,
    bulge: float = BULGE,
    extra: Points | None = None,
) -> tuple[Bends, Rungs]:
    """The bends that may be within `limit` of a start, and the ladders between them."""
    gait, shafts = course.gait, course.waypoints.shafts
    landings, eaves = course.waypoints.landings(drop)
    nooks, first, sweep = course.terrain.nooks
    kinds = [
        _anywhere(shafts.at, shafts.high),
        _anywhere(shafts.head, shafts.high),
        _anywhere(landings, eaves),
        _anywhere(course.waypoints.crossings),
        _anywhere(np.empty(0, complex) if extra is None else extra),
        _anywhere(nooks)._replace(outward=first * np.exp(0.5j * sweep), spread=np.tan(sweep / 2)),
        _round_posts(course, start, limit, bulge),
    ]
    places = _Places(*map(np.concatenate, zip(*kinds, strict=True)))
    away = np.abs(places.at - start)
    close = np.flatnonzero(away <= limit)
    point, floor, deck, overhang = course.footing(places.at[close])
    place = close[point]
    kind = np.cumsum([len(kind.at) for kind in kinds]).searchsorted(place, side="right")
    laddered, landed, rounding = kind <= 1, kind == 2, kind == 6
    bottom, above = places.bottom[place], places.above[place]

    keep = away[place] + np.maximum(floor - z, 0) <= limit
    keep &= (places.top[place] > floor + TOUCH) & (bottom < floor + gait.height - TOUCH)
    # A base rounds a corner while over the edge only as it clambers across something low.
    keep &= ~rounding | (overhang <= gait.climb + TOUCH)
    keep &= ~landed | ((above - floor > gait.height) & (above - floor <= drop + TOUCH))
    keep &= ~laddered | (floor <= above + TOUCH)
    keep &= (kind != 3) | (floor > 0)
    toll = np.where(above > floor, np.maximum(above - z, 0) + laddered * (above - floor), 0)

    # A model that falls beside something has come from above, and may turn any way there.
    cliff = _cliffs(len(away), place, floor)
    fallen = rounding & (cliff > gait.climb + TOUCH) & (cliff <= drop + TOUCH)

    place = place[keep]
    bends = Bends(
        places.at[place],
        floor[keep],
        deck[keep],
        places.outward[place] * ~fallen[keep],
        places.spread[place],
        toll[keep],
        landed[keep],
    )
    return bends, _rungs(course, bends, np.flatnonzero(laddered[keep]), place)


def _cliffs(count: int, place: Ints, floor: Floats) -> Floats:
    """How far above each floor the way round goes on, at the place before or the place after."""
    lowest = np.full(count + 1, np.inf)
    np.minimum.at(lowest, place, floor)
    lowest[np.isinf(lowest)] = 0
    cliffs: Floats = np.maximum(lowest[place - 1], lowest[place + 1]) - floor
    return cliffs


def _anywhere(at: Points, above: Floats | None = None) -> _Places:
    nothing = np.zeros(len(at))
    above = nothing if above is None else above
    return _Places(at, np.zeros_like(at), nothing, nothing - np.inf, nothing + np.inf, above)


def _round_posts(course: Course, start: complex, limit: float, bulge: float) -> _Places:
    """The corners of a polygon round each post, whose sides touch the arc of the base."""
    posts = course.posts(start, limit)
    radius = posts.pad + course.gait.radius
    widest = np.minimum(2 * np.arccos(radius / (radius + bulge)), np.pi / 2 + 0.01)
    sides = np.ceil(posts.sweep / widest).astype(np.intp)
    post, side = count_off(sides + 1)
    pinched, pinch = _pinches(course, posts, start, bulge)
    angle = np.concatenate([side * (posts.sweep / sides)[post], pinch])
    post = np.concatenate([post, pinched])
    order = np.lexsort((angle, post))
    post, angle = post[order], angle[order]
    half = np.diff(angle) / 2
    corner = np.flatnonzero(half > 1e-7)  # The angle falls back to 0 at each new post.
    post, half = post[corner], half[corner]
    outward = posts.first[post] * np.exp(1j * (angle[corner] + half))
    at = posts.at[post] + outward * (radius[post] / np.cos(half))
    return _Places(at, outward, np.tan(half), posts.bottom[post], posts.top[post], 0 * half)


def _pinches(course: Course, posts: Posts, start: complex, bulge: float) -> tuple[Ints, Floats]:
    """The posts and angles at which there is no room to bulge: a tight gap, or the start."""
    radius = course.gait.radius
    near = course.blocks.nearby(posts.at, 2 * (radius + bulge) + posts.pad.max(initial=0) + TOUCH)
    spare = near.gap - posts.pad[near.point] - 2 * radius
    tight = (spare > -2 * TOUCH) & (spare < 2 * bulge)
    hugged = np.flatnonzero(np.abs(start - posts.at) < posts.pad + radius + bulge)
    post = np.concatenate([near.point[tight], hugged])
    toward = np.concatenate([near.toward[tight], start - posts.at[hugged]])
    angle = np.angle(unit(toward) / posts.first[post]) % (2 * np.pi)
    on_arc = angle < posts.sweep[post]
    return post[on_arc], angle[on_arc]


def _rungs(course: Course, bends: Bends, laddered: Ints, place: Ints) -> Rungs:
    shafts = course.waypoints.shafts
    shaft = place[laddered] % max(len(shafts.at), 1)
    z = bends.z[laddered]
    in_span = z >= shafts.low[shaft] - TOUCH
    low, high = np.nonzero((shaft[:, None] == shaft) & (z[:, None] < z) & in_span[:, None])
    at = shafts.at[shaft[low]]
    if len(at):
        clear = course.fits(at, z[low], z[high] + course.gait.height)
        low, high, at = low[clear], high[clear], at[clear]
    low, high = laddered[low], laddered[high]
    cost = bends.z[high] - bends.z[low] + np.abs(bends.at[low] - at) + np.abs(bends.at[high] - at)
    return Rungs(
        np.append(low, high), np.append(high, low), np.append(at, at), np.append(cost, cost)
    )
