"""Who would see whom from each of many spots: the estimate under every threat map."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.rules.common.battle import Battle
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.table import rays
from game.table.measure import Floats
from game.table.shapes import TOUCH, Cylinder
from game.table.table import Table

Flags = NDArray[np.bool_]
Verdicts = NDArray[np.intp]
HIDDEN, OBSCURED, CLEAR = range(3)


class Sightlines(NamedTuple):
    """Each is (spots, enemies)."""

    gap: Floats
    level: Flags
    """The two stand on about the same level."""
    touching: Flags
    sees: Verdicts
    seen: Verdicts

    def row(self, n: int) -> "Sightlines":
        which = slice(n, n + 1)
        return Sightlines(
            self.gap[which],
            self.level[which],
            self.touching[which],
            self.sees[which],
            self.seen[which],
        )


def sightlines(
    battle: Battle[Any], body: Cylinder, spots: Floats, enemies: Sequence[Cylinder]
) -> Sightlines:
    """Models are left out as cover, since they will have moved by the time that it matters."""
    packed = spots.astype(float).tobytes()
    sees, seen = verdicts(battle, _shares(battle.setup, battle.table, body, packed, tuple(enemies)))
    level = level_with(battle, spots, enemies)
    touching = level & battle.measure.touches(body, spots, enemies)
    for spot, enemy in zip(*touching.nonzero(), strict=True):
        x, y, z = spots[spot].tolist()
        touching[spot, enemy] = battle.touching(body.at((x, y, z)), enemies[enemy])
    return Sightlines(battle.measure.gaps(body, spots, enemies), level, touching, sees, seen)


@kept(16)
def _shares(
    setup: Setup, table: Table, body: Cylinder, packed: bytes, enemies: tuple[Cylinder, ...]
) -> Floats:
    """Kept, since the orders of one activation ask much the same."""
    spots = np.frombuffer(packed).reshape(-1, 3)
    return rays.both_ways(table, body, spots, enemies)


def verdicts(battle: Battle[Any], shares: Floats) -> Verdicts:
    sight = battle.setup.numbers.sight
    return np.array([sight.hidden_under, sight.clear_from]).searchsorted(shares, "right")


def level_with(battle: Battle[Any], spots: Floats, others: Sequence[Cylinder]) -> Flags:
    rise = spots[:, 2:] - np.array([other.z for other in others])
    level: Flags = np.abs(rise) <= battle.setup.numbers.same_level + TOUCH
    return level


def touches(battle: Battle[Any], body: Cylinder, spots: Floats, other: Cylinder) -> Flags:
    """`Battle.touching`, for a body on each of many spots."""
    near = battle.measure.touches(body, spots, [other])
    return (near & level_with(battle, spots, [other]))[:, 0]
