"""The veteran weighs each order by the rules' odds, the enemy's threats and the mission."""

import random
from collections.abc import Iterator

from game.ai.code_red import cards, orders, placing, reacting
from game.ai.code_red.memory import memory_of
from game.ai.code_red.plans import Planner
from game.ai.code_red.position import Position
from game.ai.code_red.weights import VETERAN, Weights
from game.engine.decisions import Decision, Order, PickPlace
from game.engine.view import View
from game.rules.code_red import ambush
from game.rules.code_red.activation import Continue
from game.rules.code_red.command import Orders
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.ieds import Trigger
from game.rules.code_red.markers import Arrange
from game.rules.code_red.reactions import React
from game.rules.code_red.reinforcements import Enter
from game.rules.code_red.turn import Spend
from game.rules.common.deployment import Deploy


class Veteran:
    usual_weights = VETERAN
    standing_orders: tuple[Order, ...] = (
        Order("reactions", item="ask", reason="Will choose each reaction for itself"),
        Order("prompts", item="fights", reason="Will keep its cards for the fights"),
    )
    plays_cards = True

    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or self.usual_weights

    def choose(self, view: View[Firefight], luck: random.Random) -> Order:
        decision, game = view.decision, view.game
        assert decision, "it is not being asked"
        position = Position(game, view.side, memory_of(game.setup, self.weights))
        wishes = self.wishes(position, decision, luck)
        return next((order for order in wishes if not view.refusal(order)), decision.pass_order)

    def paid_orders(
        self, position: Position, decision: Decision, luck: random.Random
    ) -> Iterator[Order]:
        """How it would spend a command die, best first."""
        for plans in orders.paid_plans(position, decision):
            yield from (plan.order for plan in plans)

    def follow_ups(
        self, position: Position, decision: Decision, luck: random.Random
    ) -> Iterator[Order]:
        """How it would finish an activation, best first."""
        unit = position.game.unit(position.game.activation.unit)
        plans = Planner(position, unit, decision.options(unit.id)).plans()
        yield from (plan.order for plan in plans if plan.gain > 0)

    def wishes(
        self, position: Position, decision: Decision, luck: random.Random
    ) -> Iterator[Order]:
        """What it would like to do, best first. The rules may yet refuse some."""
        game = position.game
        if self.plays_cards and (card := cards.play(position, decision.options())):
            yield card
        match step := game.state.stack[-1]:
            case Orders():
                staff = game.staff(position.side)
                yield from (o for o in self.standing_orders if getattr(staff, o.action) != o.item)
                yield from orders.free_orders(position, decision)
                yield from self.paid_orders(position, decision, luck)
            case Continue():
                yield from self.follow_ups(position, decision, luck)
            case React():
                yield from reacting.reactions(position, decision, game.unit(step.against))
            case Trigger():
                yield from orders.detonations(position, decision.options()[0])
            case Spend() if position.mission.winning:
                yield decision.options()[0].order().because("Is ahead, and wants the game over")
            case _:
                yield from _placings(position, decision)


def _placings(position: Position, decision: Decision) -> Iterator[Order]:
    game, side = position.game, position.side
    match step := game.state.stack[-1]:
        case ambush.Redeploy():
            yield placing.ambush_with(position, step.card) or decision.pass_order
        case Enter():
            yield from _enter(position, decision, step)
        case Deploy():
            # An author's own set-up is kept, and so is the place where passengers got out.
            free = {u.id for u in game.bought(side).units if u.is_deployed or u.arrives}
            free = free if game.state.activation is None else set()
            units = (unit for unit in decision.units if unit in free)
            yield from placing.deploy(position, [decision.options(unit)[0] for unit in units])
        case Arrange():
            force, kind = game.bought(side), game.state.hidden[step.markers[0]].kind
            given = force.ieds if kind == "ied" else force.planned
            if game.state.turn or not (given and given.at):
                shifts = [o for o in decision.options() if isinstance(o.pick, PickPlace)]
                yield from placing.lay_markers(position, shifts)


def _enter(position: Position, decision: Decision, step: Enter) -> Iterator[Order]:
    game = position.game
    unit = game.unit(step.units[0])
    gains = [
        (placing.best_in(position, unit, ambush.zone(game, step.side, option.item)).gain, option)
        for option in decision.options()
        if option.item and not option.refusal
    ]
    if gains:
        gain, option = max(gains, key=lambda pair: pair[0])
        if gain > placing.best_in(position, unit, step.zone(game)).gain:
            yield option.order().because("The card brings them in at a better place than the edge")
    yield from placing.deploy(position, [decision.options(each)[0] for each in step.units])
