"""Finding the way: how far things are on foot, round walls, up ladders and through doors."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely
from msgspec import structs
from shapely.geometry.base import BaseGeometry

from game.ai.sightlines import touches
from game.rules.common.battle import Battle
from game.rules.common.edges import nearest_on, strip
from game.rules.common.goals import ground
from game.rules.common.keeping import kept
from game.rules.common.leaving import near_enough
from game.rules.common.scenario import Edge
from game.rules.common.setup import Setup
from game.rules.common.state import U, Unit
from game.table.measure import Floats, Mover
from game.table.shapes import Cylinder, Piece, Spot
from game.table.table import Table

Way = Callable[[Floats], Floats]
"""The distance still to go from each of (n, 3) spots."""

Goals = tuple[Spot, ...]

GRID = 0.75
"""How far apart the spots that a unit considers are, in bases."""


def standing_room(battle: Battle[Any], unit: Unit) -> Floats:
    """Spots all over the table where a unit would fit, with the doors open."""
    return room_for(battle.setup, shape_of(unit))


@kept(32)
def room_for(setup: Setup, shape: Cylinder) -> Floats:
    table = setup.table(setup.doors, ())
    return setup.measure.standing_room(table, shape, 2 * shape.radius * GRID).round(4)


def standing_at(unit: U, spot: Spot) -> U:
    return structs.replace(unit, at=spot)


def within(area: BaseGeometry, spots: Floats) -> Floats:
    return spots[shapely.contains_xy(area, spots[:, 0], spots[:, 1])]


def exits(battle: Battle[Any], unit: Unit, edge: Edge) -> Goals:
    """The spots along an edge from which a unit could leave, or the nearest to them."""
    return _exits(battle.setup, shape_of(unit), edge)


def short_of_edge(battle: Battle[Any], unit: Unit, spots: Floats, edge: Edge) -> Floats:
    """How much nearer to an edge than each spot a unit must be, to leave by it."""
    table, measure = battle.setup.scenario.table, battle.measure
    points = ((x, y) for x, y in spots[:, :2].tolist())
    off = np.array([measure.distance(point, nearest_on(table, edge, point)) for point in points])
    short: Floats = off - near_enough(battle, unit)
    return short


@kept(64)
def _exits(setup: Setup, shape: Cylinder, edge: Edge) -> Goals:
    depth = shape.radius + max(
        setup.numbers.exit_within, 2 * shape.radius * GRID, setup.measure.step
    )
    along = shapely.Polygon(strip(setup.scenario.table, edge, depth))
    return as_goals(within(along, room_for(setup, shape)))


@kept(1)
def circles(setup: Setup) -> dict[str, Cylinder]:
    """Each objective's ground."""
    return {objective.id: ground(setup, objective) for objective in setup.scenario.objectives}


@kept(1024)
def places_on(setup: Setup, shape: Cylinder, objective: str) -> Goals:
    """The spots from which an objective is held."""
    circle, room = circles(setup)[objective], room_for(setup, shape)
    return as_goals(room[touches(setup.opening(), shape, room, circle)]) or (circle.spot,)


def as_goals(spots: Floats) -> Goals:
    return tuple((x, y, z) for x, y, z in spots.tolist())


class _Journey(NamedTuple):
    """What a way depends on. Answers are kept by this, since a way itself is large."""

    goals: Goals
    table: Table | None = None
    """With none, it is as the crow flies."""
    mover: Mover | None = None


def way(battle: Battle[Any], unit: Unit, goals: Goals) -> Way:
    """The way to the nearest goal, through any door that can be opened by hand.

    Failing that it leads to a locked door, and failing that it is as the crow flies.
    """
    return _way(battle.setup, _journey(battle, unit, goals)[0])


def to_go(battle: Battle[Any], unit: Unit, goals: Goals) -> float:
    return _journey(battle, unit, goals)[1]


def _journey(battle: Battle[Any], unit: Unit, goals: Goals) -> tuple[_Journey, float]:
    """With its length."""
    mover = replace(battle.mover(unit), body=shape_of(unit))
    for doors in dict.fromkeys((unlocked(battle), battle.setup.doors)):
        journey = _Journey(goals, battle.going(unit, doors), mover)
        if math.isfinite(length := _from(battle.setup, journey, unit.at)):
            return journey, length
    return _Journey(goals), _from(battle.setup, _Journey(goals), unit.at)


@kept(64)
def _way(setup: Setup, journey: _Journey) -> Way:
    if journey.table and journey.mover:
        return setup.measure.way_to(journey.table, journey.mover, journey.goals)
    ends = np.array(journey.goals)
    return lambda spots: np.linalg.norm(spots[:, None] - ends, axis=2).min(axis=1)


@kept(8192)
def _from(setup: Setup, journey: _Journey, spot: Spot) -> float:
    return float(_way(setup, journey)(np.array([spot]))[0])


def at_least(battle: Battle[Any], unit: Unit, goals: Goals) -> float:
    """A quick figure that `to_go` is never under."""
    (west, north, east, south), (x, y, _) = _bounds(battle.setup, goals), unit.at
    straight = math.hypot(max(west - x, x - east, 0), max(north - y, y - south, 0))
    return straight - unit.base - 2 * battle.measure.step


@kept(1024)
def _bounds(setup: Setup, goals: Goals) -> tuple[float, float, float, float]:
    x, y, _ = zip(*goals, strict=True)
    return min(x), min(y), max(x), max(y)


def left_from(battle: Battle[Any], unit: Unit, goals: Goals, spots: Floats) -> Floats:
    """The distance still to go from each spot. It is kept, so it must not be changed."""
    journey, _ = _journey(battle, unit, goals)
    return _from_each(battle.setup, journey, spots.astype(float).tobytes())


@kept(512)
def _from_each(setup: Setup, journey: _Journey, packed: bytes) -> Floats:
    return _way(setup, journey)(np.frombuffer(packed).reshape(-1, 3))


def unlocked(battle: Battle[Any]) -> tuple[str, ...]:
    setup, already = battle.setup, battle.state.open_doors
    return tuple(d for d in setup.doors if d in already or not setup.terrain[d].locked)


def door_leads_on(battle: Battle[Any], unit: Unit, door: str, goals: Goals) -> bool:
    """Whether a unit's way goes through a door: stepping just beyond it would be no detour."""
    here = complex(*unit.at[:2])
    sides = _either_side(battle.setup.pieces[door], unit.base)
    beyond = max(sides, key=lambda side: abs(side[0] - here))
    spots = np.array([(point.real, point.imag, unit.at[2]) for point in beyond])
    onward = way(battle, unit, goals)(spots) + np.abs(np.array(beyond) - here)
    return bool(onward.min() <= to_go(battle, unit, goals) + unit.base / 2)


@lru_cache(maxsize=128)
def _either_side(door: Piece, base: float) -> list[list[complex]]:
    """Where a base would stand just clear of a door: at its middle and ends, on each side."""
    a, b, c, *_ = (complex(*p) for p in shapely.get_coordinates(door.shape.oriented_envelope))
    across, along = sorted((b - a, c - b), key=abs)
    out = across / 2 * (1 + base / abs(across)) * 1.1
    aside = along / 2 * max(1 - base / abs(along), 0) * 0.9
    return [[(a + c) / 2 + side + shift for shift in (0, aside, -aside)] for side in (out, -out)]


def shape_of(unit: Unit) -> Cylinder:
    """A body with no name or place, so that like units share what is worked out."""
    return Cylinder("", 0.0, 0.0, 0.0, unit.base / 2, unit.height)
