"""What an exchange of fire is expected to do, stand by stand, with odds in place of dice."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from statistics import fmean
from typing import NamedTuple

from game.ai.bct import harm
from game.ai.bct.weights import Weights
from game.rules.bct import fire
from game.rules.bct.engagement import Engagement, places
from game.rules.bct.state import Stand

Wounds = list[float]
"""The chance that a stand has each amount of damage. The last is its end."""

NEGLIGIBLE = 0.01


class Lane(NamedTuple):
    """A line of fire."""

    target: Stand
    distance: int
    off: int


def as_it_is(game: Engagement, unit: Stand) -> Wounds:
    return [float(points == unit.damage) for points in range(game.numbers.damage.dispersed + 1)]


def lanes_between(
    game: Engagement, ours: list[Stand], theirs: list[Stand]
) -> dict[str, list[Lane]]:
    lanes: dict[str, list[Lane]] = {unit.id: [] for unit in (*ours, *theirs)}
    apart = game.measure.distances(places(ours), places(theirs)).round(3).tolist()
    for a, row in zip(ours, apart, strict=True):
        for b, distance in zip(theirs, row, strict=True):
            able = [(u, t) for u, t in ((a, b), (b, a)) if distance <= fire.reach(game, u, t)]
            if able and game.sees(a, b):
                for unit, target in able:
                    off = harm.aspect(target, unit.at)
                    lanes[unit.id].append(Lane(target, math.ceil(distance), off))
    return lanes


class Firefight:
    """Each stand fires in its turn at whatever it can hurt most. `wounds` holds the outcome."""

    def __init__(
        self,
        game: Engagement,
        lanes: Mapping[str, list[Lane]],
        cost: Callable[[Stand], Sequence[float]],
        weights: Weights,
    ) -> None:
        self.game, self.lanes, self.cost, self.weights = game, lanes, cost, weights
        self.stands = [game.unit(name) for name in lanes]
        self.wounds = {unit.id: as_it_is(game, unit) for unit in self.stands}
        self.shots: dict[str, str] = {}
        """Whom each stand fired at, in the last volley."""

    def loss(self, side: str) -> float:
        return sum(self._lost(u, self.wounds[u.id]) for u in self.stands if u.side == side)

    def _lost(self, unit: Stand, wounds: Wounds) -> float:
        return sum(map(float.__mul__, wounds, self.cost(unit)))

    def suppress(self, stands: Sequence[Stand]) -> None:
        """One battery's shells, which wear a stand down but never destroy it."""
        shells = self.game.numbers.suppress
        hit = 1 - (1 - fmean(map(bool, self.game.numbers.hits))) ** shells.dice
        for unit in stands:
            before, after = self.wounds[unit.id], list(self.wounds[unit.id])
            for damage, chance in enumerate(before[:-2]):
                after[damage] -= chance * hit
                after[min(damage + shells.damage, len(before) - 2)] += chance * hit
            self.wounds[unit.id] = after

    def volley(self, *, later: bool = False, plan: Mapping[str, str] | None = None) -> None:
        """This turn's, or with `later` the next turn's if nobody moves. `plan` fixes targets."""
        game, self.shots = self.game, {}
        firers = [unit for unit in self.stands if self.lanes[unit.id]]
        turns = {unit.id: fire.turn_to_fire(game, unit) for unit in firers}
        firers.sort(key=lambda unit: turns[unit.id])
        for _, together in groupby(firers, lambda unit: turns[unit.id]):
            before = dict(self.wounds)
            for unit in together:
                lanes = self.lanes[unit.id]
                if plan and unit.id in plan:
                    lanes = [lane for lane in lanes if lane.target.id == plan[unit.id]]
                if lanes:
                    self._shoot(unit, lanes, before, later)

    def _shoot(
        self, unit: Stand, lanes: list[Lane], before: dict[str, Wounds], later: bool
    ) -> None:
        def gain(lane: Lane) -> float:
            after = self._hit(unit, [(unit.damage, 1.0)], lane, self.wounds[lane.target.id], later)
            now = self.wounds[lane.target.id]
            return round(self._lost(lane.target, after) - self._lost(lane.target, now), 9)

        lane = max(lanes, key=gain) if len(lanes) > 1 else lanes[0]
        states = [(n, p) for n, p in enumerate(before[unit.id][:-1]) if p > NEGLIGIBLE]
        name = self.shots[unit.id] = lane.target.id
        self.wounds[name] = self._hit(unit, states, lane, self.wounds[name], later)

    def _hit(
        self, unit: Stand, states: list[tuple[int, float]], lane: Lane, wounds: Wounds, later: bool
    ) -> Wounds:
        game, (target, distance, off) = self.game, lane
        state, after, last = game.state, list(wounds), len(wounds) - 1
        found = self._found(target, later)
        moved, ambush = (False, False) if later else (unit.moved, fire.in_ambush(game, unit))
        smoke = not later and (target.smoke or unit.company in state.smoked)
        marked = not later and target.company in state.marked
        posture = target.posture or ("hasty" if later and not target.moved else None)
        for damage, chance in enumerate(wounds[:-1]):
            if chance > NEGLIGIBLE:
                victim = harm.Sketch(target.profile, damage, False, posture, False, smoke, marked)
                for worn, likely in states:
                    firer = harm.Sketch(unit.profile, worn, moved, None, ambush)
                    odds = harm.odds(game.setup, firer, victim, distance, off)
                    share = found * chance * likely
                    after[damage] -= share
                    for points, each in enumerate(odds, damage):
                        after[points if points < last else last] += share * each
        return after

    def _found(self, target: Stand, later: bool) -> float:
        """The chance that it has been spotted by the time of the shot."""
        if target.seen == "spotted":
            return 1.0
        looks = later + (self.game.state.phase == "movement")
        return 1 - (1 - self.weights.glimpsed) ** looks
