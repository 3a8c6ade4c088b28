"""Elite's choice of unit and order in an infantry fight, by playing each choice out."""

from collections.abc import Iterator

import numpy as np

from game.ai.code_red import reasons, verdict
from game.ai.code_red.muster import Muster
from game.ai.code_red.plans import Planner
from game.ai.code_red.position import Position
from game.ai.code_red.stations import Stations
from game.ai.code_red.wargame import Wargame
from game.engine.decisions import Decision, Order
from game.rules.code_red import reinforcements, routes, support
from game.rules.code_red.state import Element

MOST_UNITS = 14
MOST_ORDERS = 44
STANDING = ("overwatch", "rally", "assault")
ROUNDS = ((32, 8), (256, 1))
"""How often each line is played, and how many lines then go on."""
SPOTS = 2
"""For each pace, and each of three tempers."""
HABIT = 0.004
"""The chance of winning by which an order must beat the one that the script would give."""


def suits(position: Position) -> bool:
    """Whether the playouts know of all that matters: infantry, small arms and objectives."""
    game, units = position.game, position.game.on_table()
    helped = any(game.bought(side).ambushes for side in game.sides) or any(
        not option.refusal for option in reinforcements.options(game, position.side)
    )
    return (
        bool(position.enemies)
        and len(units) <= MOST_UNITS
        and verdict.can_judge(game)
        and not (helped or game.state.hidden or game.state.strikes)
        and all(unit.status in ("on_table", "destroyed") for unit in game.state.units.values())
        and not any(
            game.is_vehicle(unit) or game.needs_setting_up(unit) or support.on_call(game, unit)
            for unit in units
        )
    )


def best_orders(position: Position, decision: Decision, seed: int) -> list[Order]:
    """The best first."""
    game = position.game
    habits, orders = _candidates(position, decision)
    if len(orders) < 2:
        return orders
    muster = Muster(game, position.survey.game, position.harm.odds)
    stations = Stations(position, muster, [order.to for order in orders if order.to])
    turns = min(int(position.weights.playouts), game.setup.turns - game.state.turn + 1)
    waits = (0, turns - 1) if turns > 1 else (0,)
    lines, dropped = [(order, wait) for order in orders for wait in waits], list[Order]()
    for number, (each, kept) in enumerate(ROUNDS):
        chances = Wargame(position, muster, stations, lines).chances(turns, each, seed + number)
        chances += [HABIT * (order in habits) for order, _ in lines]
        ranked = [lines[n] for n in np.argsort(-chances, kind="stable")]
        lines, dropped = ranked[:kept], [*(order for order, _ in ranked[kept:]), *dropped]
    return [lines[0][0], *dropped]


def _candidates(position: Position, decision: Decision) -> tuple[list[Order], list[Order]]:
    """The script's choice for each unit, and all that is worth trying. Leaders go last."""
    game = position.game
    units = [game.unit(name) for name in decision.units]
    teams = [unit for unit in units if not game.is_leader(unit)]
    busy = {team.squad for team in teams if not team.overwatch and not game.suppressed(team)}
    units = teams + [u for u in units if game.is_leader(u) and u.squad not in busy]
    each = [list(dict.fromkeys(_orders(position, decision, unit))) for unit in units]
    share = MOST_ORDERS // max(len(each), 1)
    habits = [orders[0] for orders in each if orders]
    return habits, [*(order for orders in each for order in orders[:share]), decision.pass_order]


def _orders(position: Position, decision: Decision, unit: Element) -> Iterator[Order]:
    game, planner = position.game, Planner(position, unit, decision.options(unit.id))
    plans = [p for p in planner.plans() if p.order.action in ("move", "rapid", *STANDING)]
    yield from (plan.order for plan in plans[:1] if plan.gain > 0)
    yield from (plan.order for plan in plans if plan.order.action in STANDING)
    for enemy in position.enemies if "fire" in planner.may else ():
        if way := position.shot_at(unit, enemy).way:
            why = reasons.for_fire(position, unit, enemy)
            yield Order("fire", unit.id, way, enemy.id, reason=why)
    places, tactical = planner.places, planner.costs <= routes.limit(game, unit)
    if len(places.spots) < 2:
        return
    bold = planner.gains + places.motives["task"] * 3
    wishes = [planner.gains + places.fire * tactical, bold, planner.gains - places.danger]
    taken = np.arange(len(places.spots)) == 0
    for _ in range(SPOTS if not game.is_leader(unit) else 1):
        for value in wishes:
            for pace, reach in (("move", tactical), ("rapid", ~tactical)):
                if pace in planner.may and (free := reach & ~taken).any():
                    n = int(np.where(free, value, -np.inf).argmax())
                    apart = game.measure.distances(places.spots, places.spots[n : n + 1])[:, 0]
                    taken |= (apart < 2 * unit.base) & reach
                    x, y, z = places.spots[n].tolist()
                    why = reasons.for_move(position, unit, places, n)
                    yield Order(pace, unit.id, to=(x, y, z), reason=why)
