"""How a command die is spent: on which unit, or on reinforcements or pre-planned fire."""

from collections.abc import Iterator

import numpy as np

from game.ai.code_red import calling, placing
from game.ai.code_red.plans import Plan, Planner, rally_value, time_to_dismount
from game.ai.code_red.position import Position
from game.engine.decisions import Decision, Option, Order, PickTarget
from game.rules.code_red import ambush, command, reinforcements, rolls, routes, support
from game.rules.code_red.state import Element

MOST_WEIGHED = 4
"""How many units are thought about in full for one order."""


def free_orders(position: Position, decision: Decision) -> Iterator[Order]:
    """What costs no die: setting off an IED, and Ambush cards at the start of the turn."""
    game, side = position.game, position.side
    fresh = not any(unit.acted for unit in game.on_table(side)) and not game.staff(side).calls
    hand = game.staff(side).ambushes
    for option in (each for each in decision.options() if not each.refusal):
        if option.action.id == "detonate" and isinstance(option.pick, PickTarget):
            yield from detonations(position, option)
        elif option.action.id == "play" and option.item and option.item in hand and fresh:
            yield from [option.order()] * bool(placing.ambush_with(position, option.item))
    if fresh and len(hand) == game.numbers.ambush.hand:
        yield Order("discard", item=min(hand, key=lambda card: _keeping(position, card)))


def _keeping(position: Position, card: str) -> tuple[bool, bool]:
    game, side = position.game, position.side
    reinforces = game.numbers.ambush_cards[card].does == "reinforce"
    calls = any(reinforcements.groups_left(game, side, each) for each in game.bought(side).tables)
    return not ambush.zone(game, side, card).is_empty, reinforces and calls


def detonations(position: Position, option: Option) -> Iterator[Order]:
    game = position.game
    assert isinstance(option.pick, PickTarget)
    for marker in option.pick.legal:
        # Those who are beside it have no time to walk away.
        at, blast = game.state.hidden[marker].at, game.numbers.markers.ied
        if calling.toll(position, blast, at, True) > 0:
            yield option.order(target=marker)


def paid_orders(position: Position, decision: Decision) -> Iterator[Order]:
    """From the most promising down."""
    game = position.game
    units = [game.unit(each) for each in decision.units]
    needs = {unit.id: _need(position, unit) for unit in units}
    ranked = sorted(units, key=lambda unit: _rank(position, unit, needs), reverse=True)
    staff = max(_staff_plans(position, decision), key=lambda plan: plan.gain, default=None)
    in_squad = decision.pass_order.action == "end_order"
    for unit in ranked[: None if in_squad else MOST_WEIGHED]:
        if staff and staff.gain >= _rank(position, unit, needs)[0]:
            yield staff.order
        if in_squad or needs[unit.id] > 0:
            plans = Planner(position, unit, decision.options(unit.id)).plans()
            yield from (plan.order for plan in plans if plan.gain >= position.weights.overwatch)
    if staff and staff.gain > 0:
        yield staff.order


def _rank(position: Position, unit: Element, needs: dict[str, float]) -> tuple[float, bool, float]:
    """A squad that one die would move is weighed as a whole. Its leader goes last, to follow."""
    game = position.game
    leader = command.squad_leader(game, unit)
    squad = command.squad_with(game, leader) if leader else [unit]
    need = sum(needs.get(each.id, 0.0) for each in squad)
    if command.may_balk(game, unit):
        need *= rolls.chance(command.Obedience(unit.id, Order("move")).dice(game).die)
    following = game.is_leader(unit) and not support.on_call(game, unit)
    in_order = isinstance(step := game.state.stack[-1], command.Orders) and bool(step.squad)
    return 0.0 if in_order else need, not following, needs[unit.id]


def _need(position: Position, unit: Element) -> float:
    """A quick guess at what an order to a unit would gain."""
    game, mission, weights = position.game, position.mission, position.weights
    here, worth = np.array([unit.at]), position.worth[unit.id]
    deeds = [position.best_shot(unit).value, weights.overwatch * (not unit.overwatch)]
    deeds += [rally_value(position, unit)] * bool(unit.chits)
    for option in support.call_options(game, unit):
        if not option.refusal:
            deeds += [value for value, _ in calling.marks(position, unit, option.item or "")]
    if game.passengers(unit) and time_to_dismount(position, unit):
        deeds.append(worth / 2)
    need = max(deeds) * (1.5 if unit.ambush else 1)
    if routes.stuck(game, unit):
        return need
    task = mission.task(unit)
    if task and (task.kind == "leave" or not game.is_leader(unit)):
        need += mission.rate(unit) * min(mission.to_go(unit), routes.limit(game, unit))
        need += worth * (task.kind == "leave" and mission.to_go(unit) < routes.limit(game, unit))
    if game.is_leader(unit):
        need += min(abs(float(position.company(unit, here)[0])), weights.follow)
    return need + float(position.from_above(unit, here)[0])


def _staff_plans(position: Position, decision: Decision) -> Iterator[Plan]:
    game, side, weights = position.game, position.side, position.weights
    for option in (each for each in decision.options() if not each.refusal):
        if option.action.id == "reinforce" and option.item:
            table = game.numbers.tables[option.item]
            left = reinforcements.groups_left(game, side, option.item)
            groups = [table.pool[n] for n in left] if table.pool else []
            points = [sum(game.numbers.profiles[each].points for each in g) for g in groups]
            worth = float(np.mean(points or [game.numbers.prices.ied * 2])) / weights.rifleman
            answered = rolls.chance(
                rolls.test_die(game, reinforcements.needs(game, side, option.item))
            )
            time = min(position.mission.turns_left / 4, 1.5)
            yield Plan(weights.reinforce * answered * worth * time, option.order())
        elif option.action.id == "planned" and isinstance(option.pick, PickTarget):
            blast = game.numbers.strikes[support.planned_kind(game, side)]
            for marker in option.pick.legal:
                toll = calling.toll(position, blast, game.state.hidden[marker].at, True)
                yield Plan(2 * toll if toll >= weights.call else 0.0, option.order(target=marker))
