"""Elite's opinion of a position, in victory points: the fire to come, and the race for ground."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

import numpy as np

from game.ai import ways
from game.ai.bct.firefight import Firefight, Wounds, lanes_between
from game.ai.bct.weights import Weights
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Stand
from game.rules.common import goals, victory
from game.rules.common.scenario import Term


class Verdict(NamedTuple):
    dealt: float
    taken: float
    ground: float

    @property
    def value(self) -> float:
        return self.dealt - self.taken + self.ground


class Judge:
    """It reads the stakes from a guess, and can then weigh any position that follows from it."""

    def __init__(self, game: Engagement, side: str, weights: Weights) -> None:
        self.side, self.enemy, self.weights = side, game.opponent(side), weights
        self.turns_after = game.setup.turns - game.state.turn
        terms = [(each, term) for each in game.sides for term in goals.terms(game.setup, each)]
        self._objectives: dict[str, list[tuple[str, Term]]] = {}
        self._prices: dict[str, float] = {}
        for owner, term in terms:
            for name in goals.subjects(game, owner, term):
                if term.kind in ("hold", "deny"):
                    self._objectives.setdefault(name, []).append((owner, term))
                else:
                    self._prices[name] = self._prices.get(name, 0) + term.points
        stands = [unit for each in game.sides for unit in game.force(each)]
        self._average = max(fmean(game.profile(unit).points for unit in stands), 1)
        self._at_stake = max((term.points for _, term in terms), default=1)
        self._costs = {unit.id: self._cost(game, unit) for unit in stands}

    def _cost(self, game: Engagement, unit: Stand) -> list[float]:
        """Of each amount of damage. In the last turn only a stand's end counts."""
        weights, whole = self.weights, game.numbers.damage.dispersed
        use = weights.usefulness * self.turns_after * self._at_stake
        worth = self._prices.get(unit.id, 0.01) + use * game.profile(unit).points / self._average
        lasting = min(self.turns_after / 2, 1) + 0.01
        return [worth * lasting * (n / whole) ** weights.wound for n in range(whole)] + [worth]

    def worth(self, stands: Sequence[Stand]) -> float:
        return sum(self._costs[unit.id][-1] for unit in stands)

    def firefight(self, game: Engagement, names: Sequence[str]) -> Firefight:
        stands = [game.unit(name) for name in names]
        ours, theirs = ([u for u in stands if u.side == s] for s in (self.side, self.enemy))
        lanes = lanes_between(game, ours, theirs)
        return Firefight(game, lanes, lambda unit: self._costs[unit.id], self.weights)

    def verdict(self, fight: Firefight, plan: Mapping[str, str] | None = None) -> Verdict:
        fight.volley(plan=plan)
        now, losses = dict(fight.wounds), np.array([fight.loss(self.enemy), fight.loss(self.side)])
        if self.turns_after:
            fight.volley(later=True)
            more = np.array([fight.loss(self.enemy), fight.loss(self.side)]) - losses
            losses += self.weights.next_volley * more
        ground = sum(self._race(fight.game, name, now, fight.wounds) for name in self._objectives)
        return Verdict(float(losses[0]) * self.weights.nerve, float(losses[1]), ground)

    def _race(
        self, game: Engagement, objective: str, now: dict[str, Wounds], later: dict[str, Wounds]
    ) -> float:
        """Turn by turn, who is likely to have more stands on an objective, and what that scores."""
        weights, turns = self.weights, np.arange(self.turns_after + 1)
        units = game.holding_ground()
        arrivals = np.array([_arrival(game, unit, objective) for unit in units]).reshape(-1, 1)
        there = np.clip(turns + 1 - arrivals, 0, 1)
        there[:, :1] = (arrivals <= 0) * np.array(
            [[1.0 if u.ordered else 0.9] for u in units]
        ).reshape(-1, 1)
        for row, unit in zip(there, units, strict=True):
            if unit.id in now:
                row[0] *= 1 - now[unit.id][-1]
                row[1:] *= (
                    1
                    - later[unit.id][-1]
                    - sum(later[unit.id][game.numbers.damage.degraded : -1]) / 2
                )
        lead = np.array([1 if unit.side == self.side else -1 for unit in units]) @ there
        spread = np.sqrt(
            2 * ((there * (1 - there))[:, 0].sum() + 0.01 + (weights.doubt * turns) ** 2)
        )
        value = 0.0
        for ahead, (margin, doubt) in enumerate(zip(lead.tolist(), spread.tolist(), strict=True)):
            holds = {
                self.side: math.erfc((0.5 - margin) / doubt) / 2,
                self.enemy: math.erfc((0.5 + margin) / doubt) / 2,
            }
            for owner, term in self._objectives[objective]:
                due = victory.each_turn(term) or ahead == self.turns_after
                if due and game.state.turn + ahead >= term.from_turn:
                    met = holds[owner] if term.kind == "hold" else 1 - holds[game.opponent(owner)]
                    value += (
                        (1 if owner == self.side else -1)
                        * met
                        * term.points
                        * weights.patience**ahead
                    )
        return value


def _arrival(game: Engagement, unit: Stand, objective: str) -> float:
    """In how many turns it could be on an objective. Nought or less is this one."""
    if game.touching(unit.body, ways.circles(game.setup)[objective]):
        return 0.0
    moves = moves_to(game, unit, ways.places_on(game.setup, ways.shape_of(unit), objective))
    if game.degraded(unit):
        return moves + 2
    free = game.state.phase == "movement" and not unit.ordered
    return moves - 0.9 if free else max(moves, 0.01)


def moves_to(game: Engagement, unit: Stand, places: ways.Goals) -> float:
    return min(ways.to_go(game, unit, places), 1e4) / max(game.speed(unit), 1e-3)
