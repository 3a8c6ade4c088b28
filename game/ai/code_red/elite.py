"""Elite rehearses its best plans, and the enemy's answers, through the real controller."""

import random
from collections.abc import Iterator
from dataclasses import replace

from game.ai.code_red import cards, orders
from game.ai.code_red.guess import guess
from game.ai.code_red.memory import memory_of
from game.ai.code_red.plans import Plan, Planner
from game.ai.code_red.position import Position
from game.ai.code_red.rehearsal import Rehearsal
from game.ai.code_red.veteran import Veteran
from game.ai.code_red.weights import ELITE
from game.ai.lookahead import Budget
from game.engine.decisions import Decision, Order
from game.rules.code_red import fire
from game.rules.code_red.activation import Continue
from game.rules.code_red.command import Orders
from game.rules.code_red.event_cards import PlayCard
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.ieds import Trigger
from game.rules.code_red.state import Element

LATER = 0.6
"""The weight of an answer that must wait for the next turn."""
MOST_LINES = 5
MOST_REPLIES = 2
"""How many enemy units' answers are played out."""
MOST_ORDERS = 32
"""That one decision may try."""
CLOSE = 0.18
"""A plan is rehearsed if it is within this share of the unit's worth of the best."""


class Elite(Veteran):
    usual_weights = ELITE

    def paid_orders(
        self, position: Position, decision: Decision, luck: random.Random
    ) -> Iterator[Order]:
        """It plans for every unit before it chooses one."""
        each = filter(None, orders.paid_plans(position, decision))
        for plans in sorted(each, key=lambda plans: orders.precedence(position, plans[0])):
            yield from (plan.order for plan in self._ranked(position, plans, luck))

    def _ranked(self, position: Position, plans: list[Plan], luck: random.Random) -> list[Plan]:
        lines = _lines(position, plans) if self.weights.foresight else []
        if len(lines) < 2:
            return plans
        budget, worths = Budget(MOST_ORDERS), dict[Plan, float]()
        world = guess(position.game, position.side, luck)
        for plan in lines:
            if budget.left > 0:
                worths[plan] = self._rehearse(position, world, plan, budget)
        best = max(worths, key=worths.__getitem__)
        if best is plans[0]:
            return plans
        order = best.order.because(f"{best.order.reason}, with the enemy's answer in mind")
        return [best._replace(order=order), *plans]

    def _rehearse(self, position: Position, world: Firefight, plan: Plan, budget: Budget) -> float:
        """What a plan gains, with the fire that it really deals and draws, and the best reply."""
        assert plan.order.unit
        unit, exchanges = position.game.unit(plan.order.unit), []
        for reactions_first in (True, False):
            trial = Rehearsal(position, world, budget, reactions_first)
            trial.hand_to(unit)
            trial.give(plan.order)
            _activate(trial, position, unit.id)
            exchanges.append(trial.ledger)
            if not any(event.kind == "reaction" for event in trial.record.events):
                break
        surprise = sum(exchanges) / len(exchanges) - plan.at_once
        reply = _reply(trial, position, unit.id) if self.weights.replies else 0.0
        return plan.gain + self.weights.foresight * surprise + self.weights.replies * reply


def _lines(position: Position, plans: list[Plan]) -> list[Plan]:
    """The best of each kind of plan that is close to the best of all, if the enemy is near."""
    game = position.game
    if not plans or not plans[0].order.unit:
        return []
    unit, kinds = game.unit(plans[0].order.unit), dict[object, Plan]()
    if not _answerers(position, unit):
        return []
    for plan in plans:
        if plan.gain >= plans[0].gain - CLOSE * position.worth[unit.id]:
            to = plan.order.to and tuple(round(x / game.elbow_room(unit)) for x in plan.order.to)
            kinds.setdefault((plan.order.action, plan.order.target, to), plan)
    return list(kinds.values())[:MOST_LINES]


def _answerers(position: Position, unit: Element) -> list[Element]:
    """The enemies who are within a move of attacking a unit, the nearest first."""
    game = position.game
    near = [
        enemy
        for enemy in position.enemies
        for far in [max(fire.ranges(game, enemy, unit).values(), default=0)]
        if far and game.within(unit, enemy.at, far + game.gait(enemy).tactical)
    ]
    return sorted(near, key=lambda enemy: game.range_between(unit, enemy))


def _reply(trial: Rehearsal, position: Position, mover: str) -> float:
    """What the ledger loses when the likeliest enemies each make their best plan in answer.

    One who has acted already answers next turn, and that is less sure.
    """
    game, before = trial.game, trial.ledger
    if not trial.deciding or not game.unit(mover).on_table:
        return 0.0
    after, total = Position(game, position.side, position.memory), 0.0
    enemies = [e for e in _answerers(after, game.unit(mover)) if not game.is_leader(e)]
    enemies.sort(key=lambda enemy: not position.company.may_act(enemy))
    for enemy in enemies[:MOST_REPLIES]:
        trial.hand_to(enemy)
        _activate(trial, position, enemy.id)
        total += (trial.ledger - before) * (1 if position.company.may_act(enemy) else LATER)
        before = trial.ledger
    return total


def _activate(trial: Rehearsal, position: Position, unit: str) -> None:
    """Plays a unit's best plans, over the coarser spots, until its activation is over."""
    memory = memory_of(position.game.setup, replace(position.weights, spacing=1.0))
    while side := trial.deciding:
        view, step = trial.view(side), trial.game.state.stack[-1]
        assert view.decision
        if isinstance(step, Orders) and view.game.unit(unit).acted:
            return
        plans: list[Plan] = []
        if isinstance(step, Orders | Continue) and view.game.unit(unit).on_table:
            reading = Position(view.game, side, memory)
            plans = Planner(reading, view.game.unit(unit), view.decision.options(unit)).plans()
        wishes: list[Order | None] = [plan.order for plan in plans if plan.gain > 0]
        if isinstance(step, PlayCard | Trigger):
            reading, options = Position(view.game, side, memory), view.decision.options()
            wishes += [cards.play(reading, options)] if isinstance(step, PlayCard) else []
            wishes += orders.detonations(reading, options[0]) if isinstance(step, Trigger) else []
        order = next((wish for wish in wishes if wish and not view.refusal(wish)), None)
        if order is None and isinstance(step, Orders):
            return
        trial.give(order or view.decision.pass_order)
