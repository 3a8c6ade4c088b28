"""The player that knows no game: it takes any open option, and picks anything that is allowed."""

import cmath
import math
import random
from collections.abc import Iterator
from typing import Any

import shapely

from game.engine.decisions import Option, Order, PickPath, PickPlace, PickPoint, PickTarget
from game.engine.view import View
from game.rules.common.battle import Battle
from game.table.shapes import Point

TRIES = 12
"""How many places it tries for one option before it turns to another."""


class RandomPlayer:
    def choose(self, view: View[Battle[Any]], luck: random.Random) -> Order:
        decision = view.decision
        assert decision, "it is not being asked"
        units = [None, *decision.units]
        for unit in luck.sample(units, len(units)):
            options = [option for option in decision.options(unit) if option.refusal is None]
            for option in luck.sample(options, len(options)):
                for order in _orders(view.game, option, luck):
                    if view.refusal(order) is None:
                        return order
        return decision.pass_order


def _orders(battle: Battle[Any], option: Option, luck: random.Random) -> Iterator[Order]:
    """Orders that fit an option, though the table may yet refuse them."""
    pick = option.pick
    if pick is None:
        yield option.order()
    elif isinstance(pick, PickTarget):
        yield option.order(target=luck.choice(pick.legal))
    else:
        for _ in range(TRIES):
            x, y = battle.measure.snap(_point(battle, option.unit, pick, luck))
            if floors := battle.solid_table.floors_at(x, y):
                yield option.order(to=(round(x, 4), round(y, 4), luck.choice(floors)))


def _point(
    battle: Battle[Any],
    unit: str | None,
    pick: PickPath | PickPlace | PickPoint,
    luck: random.Random,
) -> Point:
    if isinstance(pick, PickPlace):
        left, top, right, bottom = luck.choice(shapely.get_parts(pick.zone).tolist()).bounds
        return luck.uniform(left, right), luck.uniform(top, bottom)
    if unit is None:
        return luck.uniform(0, battle.table.width), luck.uniform(0, battle.table.depth)
    furthest = pick.limit if isinstance(pick, PickPath) else min(pick.range, battle.table.depth)
    step = cmath.rect(furthest * math.sqrt(luck.random()), luck.uniform(0, math.tau))
    x, y, _ = battle.unit(unit).at
    return x + step.real, y + step.imag
