"""The veteran commands as a player does: by companies, and by amending its staff's plans."""

import random
from collections.abc import Iterator

from game.ai.bct import fires, manoeuvre
from game.ai.bct.situation import Situation
from game.ai.bct.weights import Weights
from game.engine.decisions import Decision, Order
from game.engine.view import View
from game.rules.bct.engagement import Engagement
from game.rules.bct.fire_plan import PlanFire
from game.rules.bct.movement import Move
from game.rules.bct.support_plan import PlanSupport


class Veteran:
    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or Weights()

    def choose(self, view: View[Engagement], luck: random.Random) -> Order:
        decision = view.decision
        assert decision, "it is not being asked"
        wishes = _wishes(Situation(view.game, view.side, self.weights), decision)
        return next((order for order in wishes if not view.refusal(order)), decision.pass_order)


def _wishes(situation: Situation, decision: Decision) -> Iterator[Order]:
    """Best first. With none, it takes the set-up or the plan as it stands."""
    match situation.game.state.stack[-1]:
        case Move():
            yield from manoeuvre.orders(situation, decision)
        case PlanSupport():
            yield from fires.sorties(situation)
        case PlanFire():
            yield from fires.direct_fire(situation)
