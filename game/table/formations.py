"""A team's figures settle around its centre: along a wall, inside a house, or loosely in the open.

The rules measure from the centre alone, so no replay depends on the physics here.
"""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

import numpy as np
import pymunk
import shapely
from shapely.geometry.base import BaseGeometry

from game.table.shapes import TOUCH, Cylinder, Point, cropped

GAP = 0.12
"""Between bases at their ease, as a share of one."""
HUG = 2.0
"""A team lines a wall that is this many bases off, or nearer."""
_STEPS = 14
_HUDDLE = (-0.55 + 0.95j, -0.55 - 0.95j, -1.3 + 0j, -1.65 + 1.3j, -1.65 - 1.3j, -2.5 + 0j)
"""Posts in the open, in pitches ahead of the centre and to its right. It is only for show."""
_HUDDLE_DEPTH = 2.2

Disc = tuple[float, float, float]


@lru_cache(maxsize=512)
def settle(
    lead: Cylinder,
    count: int,
    facing: float,
    walls: BaseGeometry,
    others: tuple[Disc, ...],
    apart: float,
) -> tuple[Point, ...]:
    """Where the figures stand, the first on the centre.

    None crosses the lines of `walls` or overlaps `others`, and each is within `apart` of another.
    Only where there is no such room do figures share the centre.
    """
    centre, radius = complex(lead.x, lead.y), lead.radius
    walls = cropped(walls, *shapely.Point(lead.x, lead.y).buffer(count * 3 * radius).bounds)
    ground = _Ground(centre, radius, walls, others)
    posts = _posts(ground, count - 1, facing)
    places = _nearest_free(ground, posts)
    nudged = _nudged(ground, places, posts)
    if ground.allows(nudged) and _together([centre, *nudged], 2 * radius + apart):
        places = nudged
    return tuple((round(each.real, 3), round(each.imag, 3)) for each in (centre, *places))


class _Ground:
    def __init__(
        self, centre: complex, radius: float, walls: BaseGeometry, others: Sequence[Disc]
    ) -> None:
        self.centre, self.radius, self.walls, self.others = centre, radius, walls, others

    def free(self, places: Sequence[complex]) -> list[bool]:
        """Whether each place is clear of walls and strangers, and on the centre's side of both."""
        at = np.array(places, dtype=complex)
        clear = np.ones(len(at), bool)
        for x, y, radius in self.others:
            clear &= np.abs(at - complex(x, y)) >= self.radius + radius - TOUCH
        if not self.walls.is_empty and len(at):
            ends = np.stack([np.full(len(at), self.centre), at], 1).view(float).reshape(-1, 2, 2)
            clear &= ~shapely.dwithin(self.walls, shapely.points(ends[:, 1]), self.radius * 0.9)
            clear &= ~shapely.crosses(self.walls, shapely.linestrings(ends))
        flags: list[bool] = clear.tolist()
        return flags

    def allows(self, places: Sequence[complex]) -> bool:
        pairs = combinations([self.centre, *places], 2)
        return all(self.free(places)) and all(abs(a - b) >= 2 * self.radius for a, b in pairs)


def _posts(ground: _Ground, count: int, facing: float) -> list[complex]:
    """Where each figure would like to be: abreast along a wall, or huddled behind the centre."""
    centre, pitch = ground.centre, 2 * ground.radius * (1 + GAP)
    here = shapely.Point(centre.real, centre.imag)
    ranks = [(n // 2 + 1) * (-1) ** n for n in range(count)]
    if ground.walls.distance(here) <= HUG * 2 * ground.radius:
        wall = complex(*shapely.shortest_line(ground.walls, here).coords[0])
        if out := centre - wall:
            out /= abs(out)
            return [wall + out * (pitch / 2 + 1j * rank * pitch) for rank in ranks]
    ahead = cmath.rect(pitch, math.radians(facing - 90))
    posts = (divmod(n, len(_HUDDLE)) for n in range(count))
    return [centre + ahead * (_HUDDLE[post] - _HUDDLE_DEPTH * behind) for behind, post in posts]


def _nearest_free(ground: _Ground, posts: Sequence[complex]) -> list[complex]:
    """Each figure in turn takes the free place beside a comrade that is nearest its post."""
    taken, pitch = [ground.centre], 2 * ground.radius * (1 + GAP)
    around = [cmath.rect(pitch, turn * math.tau / 12) for turn in range(12)]
    beside: list[complex] = []
    for post in posts:
        near_post = [post] if min(abs(post - each) for each in taken) < pitch * 1.4 else []
        new = [*near_post, *(taken[-1] + step for step in around)]
        beside += [place for place, free in zip(new, ground.free(new), strict=True) if free]
        beside = [p for p in beside if all(abs(p - t) >= 2 * ground.radius for t in taken)]
        taken.append(min(beside, key=lambda place: abs(place - post), default=ground.centre))
    return taken[1:]


def _nudged(ground: _Ground, places: Sequence[complex], posts: Sequence[complex]) -> list[complex]:
    """The figures press toward their posts, sliding along walls and round each other."""
    space, radius = pymunk.Space(), ground.radius
    space.collision_slop = TOUCH
    for a, b in _segments(ground.walls):
        space.add(pymunk.Segment(space.static_body, a, b, 0))
    for x, y, size in (*ground.others, (ground.centre.real, ground.centre.imag, radius)):
        space.add(pymunk.Circle(space.static_body, size, (x, y)))
    bodies = []
    for place in places:
        body = pymunk.Body(1, math.inf)
        body.position = (place.real, place.imag)
        space.add(body, pymunk.Circle(body, radius * (1 + GAP)))
        bodies.append(body)
    for step in range(_STEPS):
        for body, post in zip(bodies, posts, strict=True):
            pull = pymunk.Vec2d(post.real, post.imag) - body.position
            pace = radius * 0.3 * (1 - step / (_STEPS - 1))
            body.velocity = pull.normalized() * min(pull.length, pace)
        space.step(1)
    return [complex(*body.position) for body in bodies]


def _segments(lines: BaseGeometry) -> Iterator[tuple[Point, Point]]:
    for line in shapely.get_parts(lines):
        yield from pairwise((x, y) for x, y in shapely.get_coordinates(line).tolist())


def _together(places: Sequence[complex], within: float) -> bool:
    joined, rest = [places[0]], list(places[1:])
    for place in joined:
        near = [other for other in rest if abs(other - place) <= within]
        rest = [other for other in rest if other not in near]
        joined += near
    return not rest
