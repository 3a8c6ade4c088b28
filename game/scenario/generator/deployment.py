"""Where each force starts: in groups across its zone, out of the enemy's sight, and free to go."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from game.rules.common.battle import Battle
from game.rules.common.deployment import INWARD
from game.rules.common.state import Unit
from game.scenario.generator.fairness import Guns, Unfair, Walker
from game.scenario.generator.recipe import EDGES, Plan
from game.scenario.generator.sides import Side, things
from game.table.measure import Floats
from game.table.paths.plan import Flags
from game.table.shapes import Point
from game.table.table import Table

_SPOTS_DEEP = 24
"""How many spots are tried from north to south."""
_EYES = 16
_GATES = 4
_GROUP = 3
_TO_A_POST = 2
_IN_A_RANK = 6
_MOST_TRIES = 12
_ROOM = 1.08
"""Between centres, in bases."""


class _Choices(NamedTuple):
    spots: Floats
    covered: Flags
    """From which of the enemy's eyes."""

    @property
    def exposure(self) -> Floats:
        exposure: Floats = self.covered.any(axis=1) + 2 * self.covered.mean(axis=1)
        return exposure


class Zone:
    """A side's strip of the table, as places to stand."""

    def __init__(self, plan: Plan, battle: Battle[Any], n: int, walkers: list[Walker]) -> None:
        self.plan, self.battle, self.n, self.side = plan, battle, n, battle.sides[n]
        self.west, self.east = plan.zone(n)
        self.front = self.west if n else self.east
        self._spacing = plan.table.depth / _SPOTS_DEEP
        self._walkers = {walker.going: walker for walker in walkers}
        self._ways: dict[Walker, Callable[[Floats], Floats]] = {}
        self.guns = Guns(battle, self.side, _spread(self._room(walkers[0]), _EYES, self.front))

    def _room(self, walker: Walker) -> Floats:
        spots = self.battle.standing_room(walker.unit, self._spacing).reshape(-1, 3)
        spots = spots[(self.west < spots[:, 0]) & (spots[:, 0] < self.east)]
        if not len(spots):
            raise Unfair("a zone has no room")
        return spots

    def ground(self, walker: Walker) -> Floats:
        spots = self._room(walker)
        low = [z == 0 or z == self.battle.setup.spot((x, y))[2] for x, y, z in spots.tolist()]
        if not any(low):
            raise Unfair("a zone has no room")
        return np.compress(low, spots, axis=0)

    def walks(self, walker: Walker, spots: Floats) -> Floats:
        """How far it is from each spot to this zone."""
        if walker not in self._ways:
            ground = self.ground(walker)
            back = np.abs(ground[:, 0] - self.front)
            gates = _spread(ground[back <= back.min() + 2 * self._spacing], _GATES, self.front)
            self._ways[walker] = walker.way_to([(x, y, z) for x, y, z in gates.tolist()])
        return self._ways[walker](spots)

    def fill(
        self, side: Side, units: list[Unit], enemy: "Zone", posts: list[float]
    ) -> dict[str, Flags]:
        """Stands the units, in the battle and in the side's entry. Returns what covers each.

        The first groups go to the `posts`, which are distances south, and the rest spread out.
        """
        plan, battle, covered = self.plan, self.battle, {}
        entries = {thing["id"]: thing for thing in things(side)}
        choices: dict[Table, _Choices] = {}
        for going in dict.fromkeys(map(battle.going, units)):
            walker = self._walkers[going]
            spots = self.ground(walker)
            spots = spots[np.isfinite(enemy.walks(walker, spots))]
            if not len(spots):
                raise Unfair("there is no way across it")
            choices[going] = _Choices(spots, enemy.guns.cover(walker.unit, spots))
        groups = _groups(units, entries, plan.game.together)
        for group, aim in zip(groups, self._aims(len(groups), posts), strict=True):
            anchor = self._anchor(group, choices[battle.going(group[0])], aim)
            for unit in group:
                among = choices[battle.going(unit)]
                away = np.hypot(*(among.spots - anchor)[:, :2].T)
                cost = away + plan.game.stray * among.exposure
                covered[unit.id] = among.covered[self._stand(unit, among.spots, cost, enemy)]
                self._enter(battle.unit(unit.id), entries[unit.id])
        self.guns.watch_from_units()
        return covered

    def _aims(self, count: int, posts: list[float]) -> list[Point]:
        """Where each group would like to be: along the front, or in depth if it is dug in."""
        lanes = (posts * _TO_A_POST)[:count]
        lanes += np.linspace(0, self.plan.table.depth, count - len(lanes) + 2)[1:-1].tolist()
        ranks = 1 + count // _IN_A_RANK if self.plan.orders(self.n).prepared else 1
        between = (self.west + self.east - 2 * self.front) / (ranks + 0.5)
        return [(self.front + n % ranks * between, lane) for n, lane in enumerate(lanes)]

    def _anchor(self, group: list[Unit], among: _Choices, aim: Point) -> Floats:
        """The middle of the best free patch of shelter near its aim."""
        depth, free = self.plan.table.depth, self._clear(group[0], among.spots)
        free |= ~free.any()
        spots, exposure = among.spots[free], among.exposure[free]
        apart = self.battle.measure.distances(spots, spots)
        step = self.battle.measure.step
        each = 1 if step else max(self._elbow_room(group[0]) / self._spacing, 1) ** 2
        patch = np.argsort(apart, axis=1, kind="stable")[:, : round(len(group) * each)]
        astray = np.abs(spots[:, 1] - aim[1]) + np.abs(spots[:, 0] - aim[0]) / 2
        scattered = np.take_along_axis(apart, patch, axis=1).max(axis=1)
        best: Floats = spots[(exposure[patch].mean(axis=1) * depth + astray + scattered).argmin()]
        return best

    def _elbow_room(self, unit: Unit) -> float:
        """A team's figures spread beyond its base. The rest close up, to share what shelter is."""
        return self.battle.elbow_room(unit) if self.battle.heads(unit) > 1 else unit.base * _ROOM

    def _clear(self, unit: Unit, spots: Floats) -> Flags:
        others, measure = self.battle.on_table(self.side), self.battle.measure
        if not others:
            return np.ones(len(spots), bool)
        apart = measure.distances(spots, np.array([each.at for each in others]))
        own = self._elbow_room(unit)
        room = [measure.step / 2 or (own + self._elbow_room(each)) / 2 for each in others]
        return np.asarray((apart >= room).all(axis=1))

    def _stand(self, unit: Unit, spots: Floats, cost: Floats, enemy: "Zone") -> int:
        """On the cheapest spot with no shot either way; shoulder to shoulder only if it must."""
        battle, under_fire = self.battle, 0
        for n in np.lexsort((cost, ~self._clear(unit, spots))).tolist():
            x, y, z = spots[n].tolist()
            at = (*battle.measure.snap((round(x, 2), round(y, 2))), z)
            if battle.obstruction(unit, at):
                continue
            unit = battle.change(unit.id, at=at, status="on_table", facing=INWARD[EDGES[self.n]])
            others = battle.on_table(enemy.side)
            if not any(self.guns.bears(unit, o) or enemy.guns.bears(o, unit) for o in others):
                return int(n)
            if (under_fire := under_fire + 1) == _MOST_TRIES:
                raise Unfair("the sides would start under fire")
        raise Unfair("a force has too little room")

    def _enter(self, unit: Unit, entry: dict[str, Any]) -> None:
        entry.update(at=[round(each, 2) for each in unit.at[:2]], facing=unit.facing)
        if "profile" in entry:
            entry.update(self.plan.orders(self.n).prepared)


def _groups(units: list[Unit], entries: dict[str, Any], key: str | None) -> list[list[Unit]]:
    """The largest of each group comes first, since it is the hardest to hide."""
    groups: dict[object, list[Unit]] = {}
    for n, unit in enumerate(units):
        entry = entries[unit.id]
        name = (entry.get("battalion"), entry.get(key, unit.id)) if key else n // _GROUP
        groups.setdefault(name, []).append(unit)
    return [sorted(group, key=lambda unit: -unit.base) for group in groups.values()]


def _spread(spots: Floats, count: int, front: float) -> Floats:
    """Some of the spots, far from each other, and more of them high up and at the front."""
    if len(spots) <= count:
        return spots
    back = np.abs(spots[:, 0] - front)
    weight, scaled = 1 - 0.6 * back / max(back.max(), 1), spots * (1, 1, 2)
    chosen, apart = [int(back.argmin())], np.full(len(spots), np.inf)
    while len(chosen) < count:
        apart = np.minimum(apart, np.linalg.norm(scaled - scaled[chosen[-1]], axis=1))
        chosen.append(int((apart * weight).argmax()))
    return spots[chosen]
