"""The recruit makes for the objective in line, and stops to shoot at whatever it can."""

import random
from collections.abc import Iterator

from game.ai.bct import fires, ground, manoeuvre, reasons
from game.ai.bct.manoeuvre import Company
from game.ai.bct.situation import Situation
from game.ai.bct.veteran import Veteran
from game.ai.bct.weights import Weights
from game.engine.decisions import Order
from game.engine.view import View
from game.rules.bct import fire_plan
from game.rules.bct.engagement import Engagement
from game.rules.bct.movement import Move
from game.rules.bct.support_plan import PlanSupport


class Recruit(Veteran):
    usual = Weights(sortie=0)

    def wishes(
        self, situation: Situation, view: View[Engagement], luck: random.Random
    ) -> Iterator[Order]:
        match situation.game.state.stack[-1]:
            case Move():
                yield from manoeuvre.orders(situation, _straight_on)
            case PlanSupport():
                yield from fires.sorties(situation)


def _straight_on(situation: Situation, company: Company) -> Iterator[Order]:
    """It gives no thought to the enemy's fire, to cover or to roads."""
    game, (body, lead, errand) = situation.game, company
    targets = game.targets(situation.side) if lead.is_stand and not errand.leaves else []
    if any(fire_plan.in_reach(game, each, targets) for each in body):
        yield from manoeuvre.stand_fast(situation, company, "Halts to shoot")
        return
    spots, to_go = ground.choices(game, lead, errand)
    for n in to_go.round(6).argsort(kind="stable").tolist():
        if to_go[n] < to_go[0] - situation.weights.settled:
            x, y, z = spots[n].tolist()
            order = manoeuvre.move(situation, company, (x, y, z), "line")
            yield order.because(reasons.for_errand(game, errand))
