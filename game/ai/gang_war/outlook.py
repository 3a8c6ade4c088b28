"""A fighter's ground as the elite sees it: each spot is worth the firefight that would follow."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from game.ai import ways
from game.ai.gang_war.deeds import Deed
from game.ai.gang_war.firefight import Cases
from game.ai.gang_war.foresight import Foresight, Lives, Stand, Stands
from game.ai.gang_war.ground import HERE, Ground
from game.ai.gang_war.harm import taking
from game.ai.gang_war.plans import Plan
from game.rules.gang_war.attacks import defence_dice
from game.rules.gang_war.state import Fighter, Utility
from game.table.measure import Floats

BATCH = 100_000
"""Pairs of fighters times the cases fought out at once: any more would only take memory."""


class Outlook(Ground):
    position: Foresight

    def __init__(self, position: Foresight, fighter: Fighter, *, may_run: bool) -> None:
        super().__init__(position, fighter, may_run=may_run)
        self._me = position.gang.index(fighter)
        self._stands: dict[int, Stands] = {}
        self._fights: dict[int, Floats] = {}

    def with_deed(self, deed: Deed, utility: Utility, row: int) -> float:
        position, now = self.position, self._now(utility, [row])
        lives = position.fresh(1)._replace(theirs=1 - self._harms(deed)[:, None])
        value, left = self._outcome(now, position.this_turn(now, lives, self.fighter), [row])
        gain = self._gain(deed, left.ours[self._me, 0], late=False)
        return float(self.merit[row] + value[0] - self._idle + gain)

    def if_last(self, plans: list[Plan]) -> float:
        """The best that the fighter can do if it waits where it is until the enemy has acted."""
        position, game = self.position, self.game
        here = self._now("walk", [HERE])
        ours, theirs = position.this_turn(here, position.fresh(1), self.fighter)
        alive = ours[self._me, 0]

        # Every spot is a case, after one for each plan that has a deed.
        deeds = [(plan.row, plan.deed) for plan in plans if plan.deed]
        rows = [*(row for row, _ in deeds), *range(len(self.spots))]
        ours, theirs = (np.repeat(each, len(rows), axis=1) for each in (ours, theirs))
        for n, (_, deed) in enumerate(deeds):
            if deed.harm and deed.order.target:
                there = 1 if game.unit(deed.order.target).activated else position.tastes.fleeting
                theirs[:, n] *= 1 - alive * there * self._harms(deed)
        values, life = np.empty((2, len(rows)))
        for some in self._batches(len(rows)):
            lives = Lives(ours[:, some], theirs[:, some])
            values[some], left = self._outcome(self._now("walk", rows[some]), lives, rows[some])
            life[some] = left.ours[self._me]
        for n, (_, deed) in enumerate(deeds):
            values[n] += alive * self._gain(deed, life[n], late=True)
        values += alive * self.merit[rows] + (1 - alive) * self.merit[HERE]
        return float(values.max() - self._idle)

    def _merit(self) -> Floats:
        return self.pull + self._height()

    def _safety(self, utility: Utility | None) -> Floats:
        return self._fight(utility) - self._idle

    @cached_property
    def _idle(self) -> float:
        return float(self._fight("walk")[HERE])

    def _fight(self, utility: Utility | None) -> Floats:
        if (guard := self._guard(utility)) not in self._fights:
            position, values = self.position, np.empty(len(self.spots))
            for some in self._batches(len(values)):
                now = self._now(utility, some)
                lives = position.this_turn(now, position.fresh(len(values[some])), self.fighter)
                values[some] = self._outcome(now, lives, some)[0]
            self._fights[guard] = values
        return self._fights[guard]

    def _batches(self, cases: int) -> Iterator[slice]:
        size = max(BATCH // (len(self.position.gang) * len(self.position.enemies)), 1)
        return (slice(first, first + size) for first in range(0, cases, size))

    def _outcome(self, now: Stand, lives: Lives, cases: Cases) -> tuple[Floats, Lives]:
        value, left = self.position.next_turn(self._next(cases), lives)
        return self.position.points(now, lives, 0) + value, left

    def _guard(self, utility: Utility | None) -> int:
        """All that a Utility action changes in the firefight."""
        return defence_dice(self.game, taking(self.fighter, utility))

    def _now(self, utility: Utility | None, cases: Cases) -> Stand:
        if (guard := self._guard(utility)) not in self._stands:
            fighter = taking(self.fighter, utility)
            self._stands[guard] = self.position.stands(fighter, self.spots, self.lines, 0)
        return self._stands[guard](cases)

    @cached_property
    def _next(self) -> Stands:
        return self.position.stands(self.fighter, self.spots, self.lines, 1)

    def _harms(self, deed: Deed) -> Floats:
        return np.array([deed.harm * (e.id == deed.order.target) for e in self.position.enemies])

    def _gain(self, deed: Deed, life: float, *, late: bool) -> float:
        """What a Use is worth: loot only to one who lives, a terminal only while it is kept."""
        position, order = self.position, deed.order
        if order.item == "loot":
            return deed.value * life
        if order.item == "terminal" and order.target:
            device, lost = self.game.state.devices[order.target], position.tastes.retaken
            rivals = [
                enemy
                for enemy in position.enemies
                if ways.to_go(self.game, enemy, (device.at,)) <= self.game.speed(enemy) + enemy.base
            ]
            now = sum(position.stakes.this_turn(device.id, side) for side in self.game.sides)
            now = min(now, deed.value)
            answered = not late and any(not enemy.activated for enemy in rivals)
            return now * (1 - lost * answered) + (deed.value - now) * (1 - lost * bool(rivals))
        if order.target in self.game.state.open_doors:
            return deed.value * position.tastes.shelter
        return 0.0 if deed.harm else deed.value
