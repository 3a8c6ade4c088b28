"""The veteran commands as a player does: by companies, and by amending its staff's plans."""

import random
from collections.abc import Iterator

from game.ai.bct import fires, manoeuvre, reasons
from game.ai.bct.situation import Situation
from game.ai.bct.weights import Weights
from game.engine.decisions import Order
from game.engine.view import View
from game.rules.bct.engagement import Engagement
from game.rules.bct.fire_plan import PlanFire
from game.rules.bct.movement import Move
from game.rules.bct.support_plan import PlanSupport


class Veteran:
    usual = Weights()

    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or self.usual

    def choose(self, view: View[Engagement], luck: random.Random) -> Order:
        assert view.decision, "it is not being asked"
        wishes = self.wishes(Situation(view.game, view.side, self.weights), view, luck)
        wish = next((order for order in wishes if not view.refusal(order)), None)
        return wish or view.decision.pass_order.because(reasons.for_accepting(view.game, view.side))

    def wishes(
        self, situation: Situation, view: View[Engagement], luck: random.Random
    ) -> Iterator[Order]:
        """Best first. With none, it takes the set-up or the plan as it stands."""
        match situation.game.state.stack[-1]:
            case Move():
                yield from manoeuvre.orders(situation, manoeuvre.by_the_ground)
            case PlanSupport():
                yield from fires.sorties(situation)
                yield from fires.smoke_screen(situation)
            case PlanFire():
                yield from fires.keep_ambush(situation)
                yield from fires.clear_objectives(situation)
