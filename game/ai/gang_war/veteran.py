"""The veteran scores everything that one fighter could do, by the odds, threats and mission."""

import random
from collections.abc import Hashable

from game.ai.gang_war.harm import Harm
from game.ai.gang_war.initiative import by_urgency
from game.ai.gang_war.plans import plans
from game.ai.gang_war.position import Position
from game.ai.placing import Placing, placings
from game.ai.weights import Weights
from game.engine.decisions import Option, Order
from game.engine.view import View
from game.rules.gang_war.actions import END
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter

MOST_HELD_UP = 3
"""How many fighters are thought about for one order."""


class Veteran:
    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or Weights()
        self._harm: Harm | None = None
        self._placing: tuple[Hashable, Placing] | None = None

    def choose(self, view: View[Skirmish], luck: random.Random) -> Order:
        decision, game = view.decision, view.game
        assert decision, "it is not being asked"
        if self._harm is None or self._harm.game.setup is not game.setup:
            self._harm = Harm(game, self.weights)
        position = Position(game, view.side, self._harm)
        if options := placings(view):
            return self._deployment(position, options).order(view, options) or decision.pass_order

        # A fighter who is held up on his way lets others go first, since they may clear it.
        held_up = []
        for fighter in by_urgency(position, [game.unit(each) for each in decision.units]):
            order = _best_order(view, position, fighter)
            alone = len(decision.units) == 1
            if alone or order.action != END.id or not position.errands.to_go(fighter):
                return order
            held_up.append(order)
            if len(held_up) == MOST_HELD_UP:
                break
        return held_up[0]

    def _deployment(self, position: Position, options: list[Option]) -> Placing:
        game, placed = position.game, {option.unit for option in options}
        others = tuple(unit for unit in game.state.units.values() if unit.id not in placed)
        key = (game.setup, game.state.stack, game.state.turn, others)
        if self._placing is None or self._placing[0] != key:
            self._placing = key, Placing(position.stakes, position.bearings, options)
        return self._placing[1]


def _best_order(view: View[Skirmish], position: Position, fighter: Fighter) -> Order:
    assert view.decision
    allowed = {o.action.id for o in view.decision.options(fighter.id) if o.refusal is None}
    ranked = sorted(plans(position, fighter, allowed), key=lambda plan: -plan.value)
    return next(plan.order for plan in ranked if view.refusal(plan.order) is None)
