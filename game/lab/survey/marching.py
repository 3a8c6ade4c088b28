"""Surveys of movement: ground reached by turn, and ground that nobody can reach.

Doors count as open, figures as out of the way, and nobody takes a fall.
"""

import math
from collections.abc import Generator
from dataclasses import replace
from typing import Any

import numpy as np
import shapely

from game.lab.survey.ground import (
    Band,
    Findings,
    Ground,
    Survey,
    batches,
    rings,
    spread,
    start_of,
    typical,
)
from game.rules.common.battle import Battle
from game.rules.common.edges import strip
from game.rules.common.state import Unit
from game.table.country import slowness
from game.table.measure import Floats
from game.table.paths.plan import Flags
from game.table.shapes import TOUCH

TURNS = 5
STARTS = 12
"""How many places on the front of a zone are set out from."""


def costs_from(
    battle: Battle[Any], unit: Unit, starts: Floats, spots: Floats, limit: float = math.inf
) -> Generator[None, None, Floats]:
    """The cost of the cheapest way to each spot from any start."""
    table, mover = battle.going(unit, battle.setup.doors), battle.mover(unit)
    costs = np.full(len(spots), np.inf)
    places = [(x, y, z) for x, y, z in starts.tolist()]
    if mover.going and places and len(spots):
        # Across country one move is a straight line, so a march needs the net.
        way, parts = battle.measure.way_to(table, mover, places), []
        for some in batches(spots, 200):
            parts.append(way(some))
            yield
        passable = np.isfinite(slowness(table, mover.going, spots[:, 0], spots[:, 1]))
        return np.where(passable, np.concatenate(parts), np.inf)
    for place in places if len(spots) else ():
        reach = battle.measure.reach(table, replace(mover, body=unit.body.at(place)), (), limit)
        costs = np.minimum(costs, reach.costs(spots))
        yield
    return costs


def reached_by_turn(battle: Battle[Any], side: str) -> Survey:
    unit, zone, setup = typical(battle, side), start_of(battle, side), battle.setup
    ground, pace = Ground(battle, unit), battle.threat_range(unit)
    home, turns = ground.inside(zone), range(1, min(setup.turns, TURNS) + 1)
    beyond = shapely.box(0, 0, battle.table.width, battle.table.depth) - zone
    starts = ground.spots[home & ground.inside(beyond.buffer(battle.measure.step or ground.pitch))]
    if not (battle.mover(unit).going or setup.grid):
        starts = spread(starts, STARTS)
    starts = starts if len(starts) else np.reshape([u.at for u in battle.on_table(side)], (-1, 3))
    costs = yield from costs_from(battle, unit, starts, ground.spots, pace * turns[-1])
    areas = rings(ground.areas(home | (costs <= pace * n + TOUCH) for n in turns[::-1]))[::-1]
    bands = tuple(Band(f"Turn {n}", area) for n, area in zip(turns, areas, strict=True))
    who = f"{setup.side_name(side)}: {battle.name_of(unit.profile)}"
    yield Findings(f"{who}, with one move of {setup.length(pace)} a turn.", bands)


def unreachable(battle: Battle[Any]) -> Survey:
    units = list(battle.state.units.values())
    ground = Ground(battle, min(units, key=lambda unit: (unit.base, unit.height)))
    spots, lost = ground.spots, np.ones(len(ground.spots), bool)
    for side in battle.setup.scenario.sides:
        table, depth = battle.setup.scenario.table, battle.setup.numbers.entry_depth
        edges = [strip(table, u.arrives.edge, depth) for u in side.units if u.arrives]
        home = shapely.union_all([start_of(battle, side.id), *map(shapely.Polygon, edges)])
        placed = [unit.at for unit in battle.on_table(side.id)]
        starts = np.vstack([*placed, spots[ground.inside(home)]])
        lost &= ~ground.inside(home)
        kinds = {(u.profile, u.base, u.height): u for u in battle.force(side.id)}
        for unit in kinds.values():
            left = starts[_has_room(battle, unit, starts)] if lost.any() else starts[:0]
            while len(left) and lost.any():
                # Setting out again from anywhere that has been reached would find nothing new.
                first, left = (left, left[:0]) if battle.mover(unit).going else (left[:1], left[1:])
                costs = yield from costs_from(battle, unit, first, np.vstack([left, spots[lost]]))
                lost[lost], left = np.isinf(costs[len(left) :]), left[np.isinf(costs[: len(left)])]
    note = "Room to stand that no unit can get to without a fall, with every door open."
    bands = (Band("Out of reach", *ground.areas([lost], covered=True)),)
    yield Findings(note, bands) if lost.any() else Findings("All the ground can be reached.")


def _has_room(battle: Battle[Any], unit: Unit, spots: Floats) -> Flags:
    table, measure = battle.going(unit, battle.setup.doors), battle.measure
    bodies = (unit.body.at((x, y, z)) for x, y, z in spots.tolist())
    return np.array([not measure.obstruction(table, body, ()) for body in bodies], bool)
