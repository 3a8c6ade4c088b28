"""A Gang War battle, and the questions that its rules keep asking of it."""

import math
from functools import lru_cache
from typing import cast

import shapely

from game.rules.common.battle import Battle
from game.rules.common.display import Sighting
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.rules.gang_war.numbers import GangWarNumbers, Profile, Smoke
from game.rules.gang_war.state import UNARMED, Cloud, Fighter, GangWarState
from game.table.measure import Mover, Reach
from game.table.shapes import Cylinder, Piece
from game.table.sight import eyes_meet
from game.table.table import Table


class Skirmish(Battle[Fighter]):
    state: GangWarState
    _melees: tuple[object, dict[tuple[Cylinder, str], list[Fighter]]] = (None, {})
    """Who is engaged with whom in one state. Every shot that is sized up asks."""

    @property
    def numbers(self) -> GangWarNumbers:
        return cast(GangWarNumbers, self.setup.numbers)

    @property
    def table(self) -> Table:
        clouds = tuple(_billow(cloud, self.numbers.smoke) for cloud in self.state.smoke)
        return self.setup.table(self.state.open_doors, clouds)

    def profile(self, fighter: Fighter) -> Profile:
        return self.numbers.profiles[fighter.profile]

    def guns(self, fighter: Fighter) -> list[str]:
        return [w for w in dict.fromkeys(fighter.weapons) if self.numbers.weapons[w].bands]

    def melee_weapons(self, fighter: Fighter) -> list[str]:
        guns = self.guns(fighter)
        return [w for w in dict.fromkeys(fighter.weapons) if w not in guns] or [UNARMED]

    def ready(self, side: str) -> list[Fighter]:
        """Those who have yet to activate this turn."""
        return [fighter for fighter in self.on_table(side) if not fighter.activated]

    def engaged_with(self, fighter: Fighter) -> list[Fighter]:
        """The enemies in melee with a fighter."""
        state, known = self._melees
        if state is not self.state:
            _, known = self._melees = (self.state, {})
        if (key := (body := fighter.body, fighter.side)) not in known:
            known[key] = [each for each in self.enemies(fighter) if self.touching(body, each.body)]
        return known[key].copy()

    def speed(self, fighter: Fighter) -> float:
        return max(self.profile(fighter).speed - self.numbers.armours[fighter.armour].slows, 0)

    def run_speed(self, fighter: Fighter) -> float:
        return self.speed(fighter) * self.numbers.run.speed

    def threat_range(self, unit: Fighter) -> float:
        return self.speed(unit)

    def stride(self, fighter: Fighter) -> Reach:
        """One reach that serves both a Walk and a Run. It is kept until someone near it moves."""
        limit, here = max(self.speed(fighter), self.run_speed(fighter)), fighter.at[:2]
        near = tuple(
            other
            for other in self.in_the_way(fighter)
            if math.dist(here, other.spot[:2]) <= limit + fighter.base + 2 * other.radius
        )
        return _stride(self.setup, self.going(fighter), self.mover(fighter), near, limit)

    def mover(self, unit: Fighter) -> Mover:
        agility = self.numbers.agility
        return Mover(
            unit.body,
            climb=unit.height * agility.climb,
            safe_drop=unit.height * agility.drop,
            leap=unit.base * agility.leap,
        )

    def sighting_of(self, viewer: Cylinder, target: Cylinder) -> Sighting:
        sighting = super().sighting_of(viewer, target)
        if (
            self.numbers.clear_when == "points_meet"
            and sighting.verdict != "clear"
            and eyes_meet(self.table, viewer, target, self.bodies())
        ):
            return sighting._replace(verdict="clear")
        return sighting


@kept(24)
def _stride(
    setup: Setup, table: Table, mover: Mover, others: tuple[Cylinder, ...], limit: float
) -> Reach:
    return setup.measure.reach(table, mover, others, limit)


@lru_cache(maxsize=64)
def _billow(cloud: Cloud, smoke: Smoke) -> Piece:
    x, y, z = cloud.at
    outline = shapely.Point(x, y).buffer(smoke.radius, quad_segs=6).exterior.coords[:-1]
    ring = tuple((point[0], point[1]) for point in outline)
    return Piece(cloud.id, ring, smoke.height, elevation=z, kind="smoke", solid=False)
