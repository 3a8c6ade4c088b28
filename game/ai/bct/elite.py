"""Elite starts from the veteran's plans, and tries them out before it gives an order."""

import random
from collections.abc import Iterator

from game.ai.bct import manoeuvre
from game.ai.bct.guess import guess
from game.ai.bct.manoeuvre import Company
from game.ai.bct.search import Search
from game.ai.bct.situation import Situation
from game.ai.bct.veteran import Veteran
from game.ai.bct.weights import Weights
from game.engine.decisions import Order
from game.engine.view import View
from game.rules.bct.engagement import Engagement
from game.rules.bct.movement import Move


class Elite(Veteran):
    usual = Weights()

    def wishes(
        self, situation: Situation, view: View[Engagement], luck: random.Random
    ) -> Iterator[Order]:
        def handling(situation: Situation, company: Company) -> Iterator[Order]:
            if not company.lead.is_stand or company.errand.leaves:
                return manoeuvre.by_the_ground(situation, company)
            world = guess(view.game, view.side, view.events, luck)
            return Search(situation, company, world).orders()

        match situation.game.state.stack[-1]:
            case Move():
                yield from manoeuvre.orders(situation, handling)
            case _:
                yield from super().wishes(situation, view, luck)
