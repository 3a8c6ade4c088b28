"""Looking ahead: a plan is played through the real controller, and the enemy finds his reply.

No attack in a trial hits. It is counted at its exact odds instead, so one trial tells all.
"""

from game.ai.gang_war.ground import HERE, Ground
from game.ai.gang_war.plans import Plan
from game.ai.gang_war.veteran import Veteran
from game.ai.lookahead import Budget, Trial
from game.engine.decisions import Order
from game.engine.dice import Cup, Dice, Throw
from game.rules.gang_war.actions import END, WALK
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter

MOST_REPLYING = 2
"""How many enemies look for a reply to each plan."""
ORDERS = 3
"""The most that an activation takes: its two actions and its end."""


class DryRun(Trial[Skirmish]):
    """Every die shows its highest face, which in this game does nothing."""

    def _throw(self, cup: Cup, dice: Dice) -> Throw:
        return dice.showing([len(dice.die)] * dice.number)


def repliers(ground: Ground, lines: list[Plan]) -> list[Fighter]:
    """The enemies yet to act who could do most about any of the plans."""
    position = ground.position
    threats = position.threats(ground.fighter, ground.lines)[[plan.row for plan in lines]].max(0)
    ranked = sorted(zip(threats, position.enemies, strict=True), key=lambda pair: -pair[0])
    return [enemy for threat, enemy in ranked if threat and not enemy.activated][:MOST_REPLYING]


def best_reply(ground: Ground, plan: Plan, enemies: list[Fighter], rival: Veteran) -> float:
    """The most that one of these enemies gains by acting next, over doing nothing."""
    trial = _played(ground, plan)
    if trial.deciding != enemies[0].side:
        return 0.0
    view = trial.view(enemies[0].side)
    position, gains = rival.size_up(view), []
    for enemy in enemies:
        replies = rival.think(view, position, view.game.unit(enemy.id)).plans
        idle = next((reply.value for reply in replies if reply.order.action == END.id), 0.0)
        harm = plan.deed.harm if plan.deed and plan.deed.order.target == enemy.id else 0
        gains.append((replies[0].value - idle) * (1 - harm))
    return max(gains)


def _played(ground: Ground, plan: Plan) -> DryRun:
    fighter, orders = ground.fighter, [plan.order]
    if plan.deed and plan.deed.order != plan.order:
        orders.append(plan.deed.order)
    elif plan.deed and plan.row != HERE:
        orders.append(Order(WALK.id, fighter.id, to=ground.spot(plan.row)))
    trial = DryRun(ground.game, Budget(ORDERS))
    for order in (*orders, Order(END.id, fighter.id)):
        if trial.deciding == fighter.side:
            trial.give(order)
    return trial
