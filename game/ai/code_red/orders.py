"""How a command die is spent: on which unit, or on reinforcements or pre-planned fire."""

from collections.abc import Iterator

import numpy as np

from game.ai.code_red import calling, placing, storming, watch
from game.ai.code_red.plans import Plan, Planner, rally_value, time_to_dismount
from game.ai.code_red.position import Position
from game.engine.decisions import Decision, Option, Order, PickTarget
from game.rules.code_red import ambush, command, reinforcements, rolls, routes, support
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element

MOST_WEIGHED = 6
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
            use = placing.ambush_with(position, option.item)
            yield from [option.order().because(use.reason)] if use else []
    if fresh and len(hand) == game.numbers.ambush.hand:
        worst = min(hand, key=lambda card: _keeping(position, card))
        yield Order("discard", item=worst, reason="Makes room for a more useful Ambush card")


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
            yield option.order(target=marker).because("The enemy is on top of the device")


def paid_plans(position: Position, decision: Decision) -> Iterator[list[Plan]]:
    """The plans that are worth an order, unit by unit from the most promising down."""
    game = position.game
    units = [game.unit(each) for each in decision.units]
    needs = {unit.id: _need(position, unit) for unit in units}
    ranked = sorted(units, key=lambda unit: _rank(position, unit, needs), reverse=True)
    staff = max(_staff_plans(position, decision), key=lambda plan: plan.gain, default=None)
    in_squad = decision.pass_order.action == "end_order"
    for unit in ranked[: None if in_squad else MOST_WEIGHED]:
        if staff and staff.gain >= _rank(position, unit, needs)[0]:
            yield [staff]
        if in_squad or needs[unit.id] > 0:
            plans = Planner(position, unit, decision.options(unit.id)).plans()
            yield [plan for plan in plans if plan.gain >= position.weights.overwatch]
    if staff and staff.gain > 0:
        yield [staff]


def _rank(position: Position, unit: Element, needs: dict[str, float]) -> tuple[float, bool, float]:
    """A squad that one die would move is weighed as a whole. Its leader goes last, to follow."""
    game = position.game
    leader = command.squad_leader(game, unit)
    squad = command.squad_with(game, leader) if leader else [unit]
    need = sum(needs.get(each.id, 0.0) for each in squad)
    if command.may_balk(game, unit):
        need *= rolls.chance(command.Obedience(unit.id, Order("move")).dice(game).die)
    in_order = isinstance(step := game.state.stack[-1], command.Orders) and bool(step.squad)
    return 0.0 if in_order else need, not _follows(game, unit), needs[unit.id]


def _follows(game: Firefight, unit: Element) -> bool:
    return game.is_leader(unit) and not support.on_call(game, unit)


def precedence(position: Position, plan: Plan) -> tuple[int, float]:
    """Covering a move, or shaking an enemy who will be charged, comes first, and following last."""
    game, order = position.game, plan.order
    if order.unit is None:
        return 0, -plan.gain
    unit = game.unit(order.unit)
    if _follows(game, unit):
        return 1, -plan.gain
    covers = order.action == "overwatch" and watch.to_cover(position, unit)
    target = order.action in ("fire", "move") and position.best_shot(unit).target
    softens = target and storming.softens(position, unit, game.unit(target))
    return -bool(covers or softens), -plan.gain


def _need(position: Position, unit: Element) -> float:
    """A quick guess at what an order to a unit would gain."""
    game, mission, weights = position.game, position.mission, position.weights
    here, worth = np.array([unit.at]), position.worth[unit.id]
    shot = position.best_shot(unit)
    deeds = [shot.value, (weights.overwatch + watch.value(position, unit)) * (not unit.overwatch)]
    # Those who prepare the way go before those who take it.
    if shot.way and shot.target and storming.softens(position, unit, game.unit(shot.target)):
        stormers = storming.stormers(position, game.unit(shot.target))
        deeds.append(shot.value + max(_march_and_fire(position, each) for each in stormers))
    if not unit.overwatch and (covered := watch.to_cover(position, unit)):
        deeds.append(deeds[1] + _march_and_fire(position, covered[0]))
    for enemy in filter(game.pinned, position.enemies):
        if weights.zeal and unit in storming.stormers(position, enemy):
            dealt, taken = storming.combat(position, unit, enemy)
            deeds.append(dealt - taken)
    deeds += [rally_value(position, unit)] * bool(unit.chits)
    for option in support.call_options(game, unit):
        if not option.refusal:
            deeds += [value for value, _ in calling.marks(position, unit, option.item or "")]
    if game.passengers(unit) and time_to_dismount(position, unit):
        deeds.append(worth / 2)
    need = max(deeds) * (1.5 if unit.ambush else 1)
    need = max(need - watch.forfeit(position, unit), need / 10)
    if routes.stuck(game, unit):
        return need
    task = mission.task(unit)
    if task and (task.kind == "leave" or not game.is_leader(unit)):
        need += position.march(unit)
        need += worth * (task.kind == "leave" and mission.to_go(unit) < routes.limit(game, unit))
    if game.is_leader(unit):
        need += min(abs(float(position.company.together(unit, here)[0])), weights.follow)
    hurt = [each for each in game.on_table(unit.side) if each.count("serious")]
    need += weights.rescue * len(hurt) * game.has_skill(unit, "medic")
    return need + float(position.from_above(unit, here)[0])


def _march_and_fire(position: Position, unit: Element) -> float:
    return position.march(unit) + position.best_shot(unit).value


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
            order = option.order().because("Fresh troops are the best use of the die")
            yield Plan(weights.reinforce * answered * worth * time, order)
        elif option.action.id == "planned" and isinstance(option.pick, PickTarget):
            blast = game.numbers.strikes[support.planned_kind(game, side)]
            for marker in option.pick.legal:
                toll = calling.toll(position, blast, game.state.hidden[marker].at, True)
                order = option.order(target=marker).because("The enemy is on the target point")
                yield Plan(2 * toll if toll >= weights.call else 0.0, order)
