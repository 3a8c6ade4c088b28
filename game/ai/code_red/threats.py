"""The threat map: what the enemy could do to a unit at each spot that it might take."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from game.ai.code_red import storming
from game.ai.code_red.survey import Lines
from game.rules.code_red import assault, cover, reactions, routes
from game.rules.code_red.state import Element
from game.table.measure import Floats
from game.table.paths.plan import Ints

if TYPE_CHECKING:
    from game.ai.code_red.position import Position

GLIMPSED = 2 * cover.COVERS.index("light")
"""The shelter that a unit is taken to have from an enemy who has yet to find it."""


class Threats:
    """The first spot is where the unit stands. A vehicle is taken to face the enemy."""

    def __init__(self, position: Position, unit: Element, lines: Lines) -> None:
        self.position, self.game, self.weights = position, position.game, position.weights
        self.unit, self.worth, self.lines = unit, position.worth[unit.id], lines
        self.enemies = position.enemies if self.weights.caution else []

    def _share(self, enemy: Element, ranges: Floats, shelters: Ints) -> Floats:
        harm = self.position.harm
        return harm.over(self.game, enemy, self.unit, harm.odds.codes(ranges, shelters))

    @cached_property
    def _shots(self) -> Floats:
        """The share of the unit that each enemy would take from where he stands."""
        lines, shots = self.lines, np.zeros(self.lines.range.shape)
        for n, enemy in enumerate(self.enemies):
            if (clear := lines.clear[:, n]).any():
                shots[clear, n] = self._share(enemy, lines.range[clear, n], lines.ours[clear, n])
        return shots

    def danger(self) -> Floats:
        """Of standing there. It can be lost only once, however many are shooting."""
        shares = np.zeros(len(self.lines.range))
        for n, enemy in enumerate(self.enemies):
            shares += self._from(n, enemy)
        lost: Floats = 2 * np.tanh(shares / 2)
        return lost * self.worth * self.position.mission.nerve(self.unit)

    def _from(self, n: int, enemy: Element) -> Floats:
        game, weights, lines = self.game, self.weights, self.lines
        share, clear = self._shots[:, n].copy(), lines.clear[:, n]
        nearer, moves = lines.range[:, n] - game.gait(enemy).tactical, not routes.stuck(game, enemy)
        if game.is_vehicle(self.unit) and moves and clear.any():
            stalked = self._share(enemy, nearer[clear], lines.ours[clear, n])
            share[clear] = np.maximum(share[clear], weights.stalked * stalked)
        if weights.shared and share.any():
            share -= weights.shared * np.minimum(share, self._at_others(enemy) / self.worth)
        share *= 1 if self.position.company.may_act(enemy) else weights.spent
        if weights.flanked and not game.is_vehicle(self.unit) and moves:
            shelters = np.where(clear, lines.ours[:, n], GLIMPSED)
            share += weights.flanked * self._share(enemy, nearer, shelters)
        return share

    def _at_others(self, enemy: Element) -> float:
        friends = (each for each in self.game.on_table(self.unit.side) if each.id != self.unit.id)
        return max((self.position.shot_at(enemy, each).value for each in friends), default=0.0)

    def drawn(self) -> Floats:
        """The reactions to going there. Each enemy reacts where he first has a shot."""
        shares = np.zeros(len(self.lines.range))
        for n, enemy in enumerate(self.enemies) if self.weights.drawn else ():
            shots = self._shots[:, n]
            shares += self._reacts_with(enemy) * (shots[0] or shots)
        return np.tanh(shares) * self.worth * self.weights.drawn

    def _reacts_with(self, enemy: Element) -> float:
        """The share of his dice that an enemy would throw in reaction to the next order."""
        activation = self.game.state.activation
        if not reactions.alert(self.game, enemy) or (activation and enemy.id in activation.offered):
            return 0.0
        return 1.0 if enemy.overwatch else self.position.snap(self.unit)

    def charge(self) -> Floats:
        """The worst assault that a team invites. The longer the charge, the less it is feared."""
        game, worst = self.game, np.zeros(len(self.lines.range))
        feared = self.weights.stormed and not game.is_leader(self.unit)
        for n, enemy in enumerate(self.enemies) if feared else ():
            apart, reach = self.lines.range[:, n], assault.reach(game, enemy)
            able = not (
                game.is_vehicle(enemy) or game.is_leader(enemy) or routes.stuck(game, enemy)
            )
            if able and apart.min() < reach:
                dealt, taken = storming.combat(self.position, self.unit, enemy)
                likely = np.minimum(1.5 - apart / game.numbers.assault.reach, 1) * (apart < reach)
                worst = np.maximum(worst, (taken - dealt) * likely)
        return self.weights.stormed * worst
