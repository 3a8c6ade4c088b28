"""A fighter's ground as the elite sees it: each spot is worth the firefight that would follow."""

from functools import cached_property

import numpy as np

from game.ai import ways
from game.ai.gang_war.deeds import Deed
from game.ai.gang_war.foresight import Foresight, Lives, Stand
from game.ai.gang_war.ground import HERE, Ground
from game.ai.gang_war.harm import taking
from game.ai.gang_war.plans import Plan
from game.rules.gang_war.attacks import defence_dice
from game.rules.gang_war.state import Fighter, Utility
from game.table.measure import Floats


class Outlook(Ground):
    position: Foresight

    def __init__(self, position: Foresight, fighter: Fighter, *, may_run: bool) -> None:
        super().__init__(position, fighter, may_run=may_run)
        self._me = position.gang.index(fighter)
        self._stands: dict[int, Stand] = {}
        self._fights: dict[int, Floats] = {}

    def with_deed(self, deed: Deed, utility: Utility, row: int) -> float:
        position, case = self.position, slice(row, row + 1)
        now = self._now(utility).cases(case)
        lives = position.this_turn(now, self._struck(position.fresh(1), deed), self.fighter)
        value, lives = self._outcome(now, lives, case)
        return float(self.merit[row] + value[0] - self._idle + self._gain(deed, lives, late=False))

    def if_last(self, plan: Plan) -> float:
        """What a plan is worth if the fighter waits where it is until the enemy has acted."""
        position, case, deed = self.position, slice(plan.row, plan.row + 1), plan.deed
        lives = self._waited
        alive = lives.ours[self._me, 0]
        if deed and deed.harm and deed.order.target:
            there = 1 if self.game.unit(deed.order.target).activated else position.tastes.fleeting
            lives = self._struck(lives, deed._replace(harm=deed.harm * alive * there))
        value, lives = self._outcome(self._now("walk").cases(case), lives, case)
        progress = alive * self.merit[plan.row] + (1 - alive) * self.merit[HERE]
        gain = alive * self._gain(deed, lives, late=True) if deed else 0
        return float(progress + value[0] - self._idle + gain)

    def _merit(self) -> Floats:
        return self.pull + self._height()

    def _safety(self, utility: Utility | None) -> Floats:
        return self._fight(utility) - self._idle

    @cached_property
    def _idle(self) -> float:
        return float(self._fight("walk")[HERE])

    @cached_property
    def _waited(self) -> Lives:
        here = self._now("walk").cases(slice(HERE, HERE + 1))
        return self.position.this_turn(here, self.position.fresh(1), self.fighter)

    def _fight(self, utility: Utility | None) -> Floats:
        if (guard := self._guard(utility)) not in self._fights:
            position, now = self.position, self._now(utility)
            lives = position.this_turn(now, position.fresh(len(self.spots)), self.fighter)
            self._fights[guard] = self._outcome(now, lives, slice(None))[0]
        return self._fights[guard]

    def _outcome(self, now: Stand, lives: Lives, cases: slice) -> tuple[Floats, Lives]:
        value, left = self.position.next_turn(self._next.cases(cases), lives)
        return self.position.points(now, lives, 0) + value, left

    def _guard(self, utility: Utility | None) -> int:
        """All that a Utility action changes in the firefight."""
        return defence_dice(self.game, taking(self.fighter, utility))

    def _now(self, utility: Utility | None) -> Stand:
        if (guard := self._guard(utility)) not in self._stands:
            fighter = taking(self.fighter, utility)
            self._stands[guard] = self.position.stand(fighter, self.spots, self.lines, 0)
        return self._stands[guard]

    @cached_property
    def _next(self) -> Stand:
        return self.position.stand(self.fighter, self.spots, self.lines, 1)

    def _struck(self, lives: Lives, deed: Deed) -> Lives:
        hit = np.array([[enemy.id == deed.order.target] for enemy in self.position.enemies])
        return lives._replace(theirs=lives.theirs * (1 - deed.harm * hit))

    def _gain(self, deed: Deed, left: Lives, *, late: bool) -> float:
        """What a Use is worth: loot only to one who lives, a terminal only while it is kept."""
        position, order = self.position, deed.order
        if order.item == "loot":
            return float(deed.value * left.ours[self._me, 0])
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
        return 0.0 if deed.harm else deed.value
