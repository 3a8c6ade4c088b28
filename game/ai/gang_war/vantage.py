"""High ground: the roofs and gantries that overlook whatever will be fought over."""

from typing import Any

import numpy as np

from game.ai import ways
from game.rules.common.battle import Battle
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.rules.common.state import Unit
from game.table import rays
from game.table.shapes import Cylinder, Spot

MOST_TRIED = 120
MOST_KEPT = 4
MIDDLE = ((0.5, 0.5), (0.35, 0.35), (0.65, 0.35), (0.35, 0.65), (0.65, 0.65))
"""Where a fight with no objectives is expected, as shares of the table."""


def perches(battle: Battle[Any], unit: Unit, reach: float) -> list[tuple[Spot, float]]:
    """A few high spots, well apart, each with the share of the fight that it overlooks."""
    return _perches(battle.setup, ways.shape_of(unit), reach)


@kept(32)
def _perches(setup: Setup, body: Cylinder, reach: float) -> list[tuple[Spot, float]]:
    room = ways.room_for(setup, body)
    high = room[room[:, 2] >= body.height]
    high = high[:: len(high) // MOST_TRIED + 1]
    targets = [body.at(spot) for spot in _fought_over(setup, body)]
    if not len(high):
        return []
    seen = rays.seen_from(setup.table(setup.doors, ()), body, high, targets)
    nearness = np.minimum(reach / np.maximum(setup.measure.gaps(body, high, targets), reach), 1)
    views = (seen * nearness).mean(axis=1)
    kept: list[tuple[Spot, float]] = []
    while len(kept) < MOST_KEPT and views.max() > 0:
        x, y, z = high[views.argmax()].tolist()
        kept.append(((x, y, z), float(views.max())))
        views[np.hypot(high[:, 0] - x, high[:, 1] - y) < reach / 2] = 0
    return kept


def _fought_over(setup: Setup, body: Cylinder) -> list[Spot]:
    scenario = setup.scenario
    places = [setup.spot(each.at) for each in scenario.objectives]
    places += [setup.spot(each.at) for each in scenario.devices]
    room = ways.room_for(setup, body)
    for across, down in MIDDLE[: 1 if places else None]:
        middle = (scenario.table.width * across, scenario.table.depth * down, 0)
        x, y, z = room[np.linalg.norm(room - middle, axis=1).argmin()].tolist()
        places.append((x, y, z))
    return places
