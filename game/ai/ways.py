"""Finding the way: how far things are on foot, round walls, up ladders and through doors."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np
import shapely
from msgspec import structs

from game.rules.common.battle import Battle
from game.rules.common.edges import strip
from game.rules.common.scenario import Edge
from game.rules.common.setup import Setup
from game.rules.common.state import Unit
from game.table.measure import Floats, Measure, Mover
from game.table.shapes import Cylinder, Ring, Spot
from game.table.table import Table

Way = Callable[[Floats], Floats]
"""The distance still to go from each of (n, 3) spots."""

Goals = tuple[Spot, ...]

GRID = 0.75
"""How far apart the spots that a unit considers are, in bases."""


def standing_room(battle: Battle[Any], unit: Unit) -> Floats:
    """Spots all over the table where a unit would fit, with the doors open."""
    return room_for(battle.setup, shape_of(unit))


@lru_cache(maxsize=32)
def room_for(setup: Setup, shape: Cylinder) -> Floats:
    table = setup.table(setup.doors, ())
    return setup.measure.standing_room(table, shape, 2 * shape.radius * GRID).round(4)


def standing_at(unit: Unit, spot: Spot) -> Unit:
    return structs.replace(unit, at=spot)


def within(ring: Ring, spots: Floats) -> Floats:
    return spots[shapely.contains_xy(shapely.Polygon(ring), spots[:, 0], spots[:, 1])]


def exits(battle: Battle[Any], unit: Unit, edge: Edge) -> Floats:
    """The spots along an edge from which a unit could leave, or the nearest to them."""
    depth = unit.base / 2 + max(battle.setup.numbers.exit_within, unit.base * GRID)
    return within(strip(battle.setup.scenario.table, edge, depth), standing_room(battle, unit))


def as_goals(spots: Floats) -> Goals:
    return tuple((x, y, z) for x, y, z in spots.tolist())


def way(battle: Battle[Any], unit: Unit, goals: Goals) -> Way:
    """The way to the nearest goal, through any door that can be opened by hand.

    Failing that it leads to a locked door, and failing that it is as the crow flies.
    """
    for doors in dict.fromkeys((unlocked(battle), battle.setup.doors)):
        if np.isfinite(distance(battle, unit, goals, doors)):
            return way_through(battle, unit, goals, doors)
    return _as_the_crow_flies(goals)


def to_go(battle: Battle[Any], unit: Unit, goals: Goals) -> float:
    return _from(way(battle, unit, goals), unit.at)


@lru_cache(maxsize=32)
def _as_the_crow_flies(goals: Goals) -> Way:
    ends = np.array(goals)
    return lambda spots: np.linalg.norm(spots[:, None] - ends, axis=2).min(axis=1)


def unlocked(battle: Battle[Any]) -> tuple[str, ...]:
    setup, already = battle.setup, battle.state.open_doors
    return tuple(d for d in setup.doors if d in already or not setup.terrain[d].locked)


def way_through(battle: Battle[Any], unit: Unit, goals: Goals, doors: tuple[str, ...]) -> Way:
    """The way if just these doors were open."""
    return _way(battle.measure, battle.setup.table(doors, ()), _mover(battle, unit), goals)


def distance(battle: Battle[Any], unit: Unit, goals: Goals, doors: tuple[str, ...]) -> float:
    return _from(way_through(battle, unit, goals, doors), unit.at)


def door_leads_on(battle: Battle[Any], unit: Unit, door: str, goals: Goals) -> bool:
    """Whether a unit's way would be longer, by more than its base, if this door stayed shut."""
    doors = unlocked(battle)
    others = tuple(each for each in doors if each != door)
    if not np.isfinite(through := distance(battle, unit, goals, doors)):
        doors = battle.setup.doors
        others = tuple(each for each in doors if each != door)
        through = distance(battle, unit, goals, doors)
    return distance(battle, unit, goals, others) > through + unit.base


def shape_of(unit: Unit) -> Cylinder:
    """A body with no name or place, so that like units share what is worked out."""
    return Cylinder("", 0.0, 0.0, 0.0, unit.base / 2, unit.height)


def _mover(battle: Battle[Any], unit: Unit) -> Mover:
    return replace(battle.mover(unit), body=shape_of(unit))


@lru_cache(maxsize=256)
def _way(measure: Measure, table: Table, mover: Mover, goals: Goals) -> Way:
    return measure.way_to(table, mover, goals)


@lru_cache(maxsize=1024)
def _from(way: Way, spot: Spot) -> float:
    return float(way(np.array([spot]))[0])
