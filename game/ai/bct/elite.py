"""Elite starts from the veteran's plans, and tries them out before it gives an order."""

import random
from collections.abc import Callable, Iterator

from msgspec import structs

from game.ai.bct import fires, manoeuvre
from game.ai.bct.guess import guess
from game.ai.bct.gunnery import Gunnery
from game.ai.bct.manoeuvre import Company
from game.ai.bct.search import Search
from game.ai.bct.situation import Situation
from game.ai.bct.veteran import Veteran
from game.ai.bct.weights import Weights
from game.engine.decisions import Order
from game.engine.view import View
from game.rules.bct.engagement import Engagement
from game.rules.bct.fire_plan import PlanFire
from game.rules.bct.movement import Move
from game.rules.bct.support_plan import PlanSupport


class Elite(Veteran):
    usual = Weights()

    def __init__(self, weights: Weights | None = None) -> None:
        super().__init__(weights)
        self._last_plan: tuple[object, list[Order]] = (None, [])

    def wishes(
        self, situation: Situation, view: View[Engagement], luck: random.Random
    ) -> Iterator[Order]:
        def searching(situation: Situation, company: Company) -> Iterator[Order]:
            if not company.lead.is_stand or company.errand.leaves or company.errand.covers:
                return manoeuvre.by_the_ground(situation, company)
            world = guess(view.game, view.side, view.events, luck)
            return Search(situation, company, world).orders()

        staff = view.game.staff(view.side)
        match view.game.state.stack[-1]:
            case Move():
                yield from manoeuvre.orders(situation, searching)
            case PlanSupport():
                yield from fires.sorties(situation)
                planned = [(each.kind, each.asset, each.target) for each in staff.missions]
                for order in self._plan(situation, view, Gunnery.missions):
                    if (order.action, order.item, order.target) not in planned:
                        yield order
            case PlanFire():
                yield from fires.keep_ambush(situation)
                for order in self._plan(situation, view, Gunnery.targets):
                    if (order.unit, order.target) not in staff.targets:
                        yield order

    def _plan(
        self,
        situation: Situation,
        view: View[Engagement],
        draft: Callable[[Gunnery], Iterator[Order]],
    ) -> list[Order]:
        """A plan takes several orders, so its guess is the same for each, whatever the luck."""
        game, staff = view.game, view.game.staff(view.side)
        firing = {name for name, _ in staff.targets}
        key = (view.side, structs.replace(game.state, staffs={}), staff.engaged, firing)
        if key != self._last_plan[0]:
            world = guess(game, view.side, view.events, random.Random(game.state.turn))
            self._last_plan = key, list(draft(Gunnery(situation, world)))
        return self._last_plan[1]
