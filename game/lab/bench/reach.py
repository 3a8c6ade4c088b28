"""How long a selected unit waits for the area that it can reach."""

import random
import statistics
from collections.abc import Iterable, Iterator
from typing import Any

import shapely

from game.lab.bench import SCENARIO, Row, milliseconds
from game.rules.common.battle import Battle
from game.rules.common.state import Unit
from game.scenario.library import bundled


def rows() -> Iterator[Row]:
    yield from _reach(bundled(SCENARIO).opening())


def _reach(battle: Battle[Any]) -> Iterable[Row]:
    """Each unit in turn is stood somewhere new, and selected: its Walk shows, and then its Run."""
    luck, walks, runs, plain = random.Random(1), [], [], []
    for unit in battle.on_table():
        battle.reach(unit, 1)
        spots = battle.measure.standing_room(battle.solid_table, unit.body, 1.0).tolist()
        free = [spot for spot in luck.sample(spots, 20) if not battle.obstruction(unit, spot)]
        for spot in free[:4]:
            moved = battle.supposing(unit.id, at=tuple(spot))
            walks.append(milliseconds(_area, moved, moved.unit(unit.id), 1))
            runs.append(walks[-1] + milliseconds(_area, moved, moved.unit(unit.id), 1.5))
            plain.append(milliseconds(_disc_less_obstacles, moved, moved.unit(unit.id)))
    baseline = "a disc less every buffered piece, with no routes"
    for name, times in (("a selection's reach", walks), ("the same with its Run outline", runs)):
        median = statistics.median
        yield Row(f"{name}, median", median(times), "ms", median(plain), baseline)
        yield Row(f"{name}, worst", max(times), "ms", max(plain), baseline)


def _area(battle: Battle[Any], unit: Unit, walks: float) -> None:
    walk = battle.threat_range(unit)
    battle.reach(unit, walk * 1.5).area(walk * walks)


def _disc_less_obstacles(battle: Battle[Any], unit: Unit) -> None:
    grown = [p.shape.buffer(unit.base / 2) for p in battle.solid_table.pieces if p.solid]
    shapely.Point(unit.at).buffer(battle.threat_range(unit)).difference(shapely.union_all(grown))
