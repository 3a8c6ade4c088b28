"""Elite's opinion of a position, in victory points: the fire to come, and the race for ground."""

import math
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from game.ai.bct.firefight import Firefight, lanes_between
from game.ai.bct.race import Race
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


def _a_turn(game: Engagement, term: Term) -> float:
    """Ground that scores only at the end is fought for over the last part of the game."""
    once = term.kind in ("hold", "deny") and not victory.each_turn(term)
    return term.points / math.sqrt(game.setup.turns) if once else term.points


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
        self._at_stake = max((_a_turn(game, term) for _, term in terms), default=1)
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
        """Plays this turn's volley, and the next between the same places."""
        weights, degraded = self.weights, fight.game.numbers.damage.degraded
        fight.volley(plan=plan)
        now, dealt, taken = dict(fight.wounds), fight.loss(self.enemy), fight.loss(self.side)
        if self.turns_after:
            fight.volley(later=True)
            dealt += weights.next_volley * (fight.loss(self.enemy) - dealt)
            taken += weights.next_volley * (fight.loss(self.side) - taken)
        # A Degraded stand is as likely as not to have fallen back.
        standing = {
            name: (1 - now[name][-1], 1 - later[-1] - sum(later[degraded:-1]) / 2)
            for name, later in fight.wounds.items()
        }
        race = Race(fight.game, standing, weights) if self._objectives else None
        ground = sum(self._ground(race, name) for name in self._objectives) if race else 0
        return Verdict(dealt * weights.nerve, taken, ground)

    def _ground(self, race: Race, objective: str) -> float:
        """What an objective will score for us, less what it will for the enemy."""
        game, value = race.game, 0.0
        for ahead, holds in enumerate(race.holders(objective)):
            for owner, term in self._objectives[objective]:
                due = victory.each_turn(term) or ahead == self.turns_after
                if due and game.state.turn + ahead >= term.from_turn:
                    met = holds[owner] if term.kind == "hold" else 1 - holds[game.opponent(owner)]
                    points = met * term.points * self.weights.patience**ahead
                    value += points if owner == self.side else -points
        return value
