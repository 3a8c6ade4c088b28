"""Posts: where an enemy could Walk to and shoot from, and what he would see from there."""

import numpy as np

from game.ai import ways
from game.ai.sightlines import Verdicts, verdicts
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter
from game.table import rays
from game.table.measure import Floats, Mover
from game.table.shapes import Cylinder
from game.table.table import Table

MOST_POSTS = 7


def views(game: Skirmish, enemy: Fighter, body: Cylinder, spots: Floats) -> tuple[Floats, Verdicts]:
    """The range to a body on each spot and the sight of it, as (spots, posts)."""
    posts = _posts(game.setup, game.solid_table, game.mover(enemy), game.speed(enemy))
    gaps, shares = _views(game.setup, game.table, body, spots.tobytes(), posts)
    return gaps, verdicts(game, shares)


@kept(256)
def _views(
    setup: Setup, table: Table, body: Cylinder, packed: bytes, posts: tuple[Cylinder, ...]
) -> tuple[Floats, Floats]:
    spots = np.frombuffer(packed).reshape(-1, 3)
    return setup.measure.gaps(body, spots, posts), rays.seen_by(table, body, spots, posts)


@kept(256)
def _posts(setup: Setup, table: Table, mover: Mover, speed: float) -> tuple[Cylinder, ...]:
    """A few spots in reach, each as far as can be from the rest. Height counts double."""
    body = mover.body
    room = ways.room_for(setup, Cylinder("", 0.0, 0.0, 0.0, body.radius, body.height))
    near = room[np.hypot(room[:, 0] - body.x, room[:, 1] - body.y) <= speed]
    if len(near):
        near = near[setup.measure.reach(table, mover, (), speed).costs(near) <= speed]
    posts, apart = [body], np.full(len(near), np.inf)
    for _ in range(min(MOST_POSTS, len(near))):
        apart = np.minimum(apart, np.linalg.norm((near - posts[-1].spot) * (1, 1, 2), axis=1))
        x, y, z = near[apart.argmax()].tolist()
        posts.append(body.at((x, y, z)))
    return tuple(posts[1:] or posts)
