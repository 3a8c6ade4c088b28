"""The tinted areas of a game: zones, exits, a unit's reach, what it sees, and enemy threats.

Each is a function of the battle alone, so a new state can never show an old picture.
"""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.decisions import Option, PickPath, PickPlace
from game.rules.common import leaving
from game.rules.common.battle import Battle
from game.rules.common.edges import EDGES, strip
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.rules.common.state import Unit
from game.table.measure import Mover
from game.table.paths.plan import union
from game.table.prisms import merge
from game.table.shapes import Cylinder
from game.table.table import Table
from game.ui import theme
from game.ui.play.shading import Pattern, Tint

Survey = Iterator[list[Tint] | None]
"""Work done in slices, so that the window can go on drawing. Each picture betters the last."""

_FIRST_WAVE = 5
_EXITS: tuple[Pattern, Pattern] = ("uprights", "rungs")


def exits(battle: Battle[Any]) -> list[Tint]:
    """The edges by which each side can leave."""
    setup = battle.setup
    return [
        Tint(
            shapely.Polygon(strip(setup.scenario.table, edge, setup.numbers.exit_within)),
            colour,
            60,
            0,
            pattern,
        )
        for side, colour, pattern in zip(battle.sides, theme.SIDES, _EXITS, strict=True)
        for edge in EDGES
        if any(goal.edge in (None, edge) for goal in leaving.leaving_goals(battle, side))
    ]


def moves(battle: Battle[Any], side: str, armed: Option, options: Sequence[Option]) -> list[Tint]:
    """Where the armed option can take its unit."""
    if isinstance(armed.pick, PickPlace):
        return [zone(battle, side, armed.pick)]
    if not isinstance(armed.pick, PickPath):
        return []
    return [Tint(_reach(battle, armed, options, armed.pick.limit), theme.ACCENT, 52, 2)]


def other_paces(battle: Battle[Any], armed: Option, options: Sequence[Option]) -> Survey:
    """The unit's other paces in outline. They may wait a frame, to show the armed one sooner."""
    yield None
    others = _limits(options) - {armed.pick.limit} if isinstance(armed.pick, PickPath) else set()
    yield [Tint(_reach(battle, armed, options, limit), FADED_ACCENT, 0) for limit in sorted(others)]


def _limits(options: Sequence[Option]) -> set[float]:
    return {option.pick.limit for option in options if isinstance(option.pick, PickPath)}


def _reach(
    battle: Battle[Any], armed: Option, options: Sequence[Option], limit: float
) -> BaseGeometry:
    assert armed.unit
    return _all_floors(battle.reach(battle.unit(armed.unit), max(_limits(options))).area(limit))


FADED_ACCENT = theme.mix(theme.ACCENT, theme.FAINT, 0.3)


def zone(battle: Battle[Any], side: str, pick: PickPlace) -> Tint:
    return Tint(pick.zone, theme.SIDES[battle.sides.index(side)], 36, 2)


def sight(battle: Battle[Any], unit: Unit) -> Survey:
    """Shadow falls wherever the unit could not see a model of its own Height."""
    ground = battle.dead_ground(unit)
    yield from ground.post(unit.body)
    seen = ground.watched()
    table = shapely.box(0, 0, battle.table.width, battle.table.depth)
    yield [Tint(table.difference(seen), (4, 6, 14), 165, 0), Tint(seen, theme.TEXT, 0)]


def threats(battle: Battle[Any], unit: Unit) -> Survey:
    """Where enemies would see the unit (dotted), and the ground that they can reach (striped)."""
    ground, reached = battle.dead_ground(unit), []
    enemies = sorted(battle.enemies(unit), key=partial(battle.range_between, unit))
    for wave in _waves(enemies):
        for enemy in wave:
            yield from ground.post(enemy.body, battle.watch_range)
            yield None
            reached.append(_threatened(battle, enemy))
            yield None
        seen = ground.watched()
        yield None
        reached = [union(reached)]
        yield [
            Tint(seen, theme.BAD, 50, pattern="dots"),
            Tint(reached[0], theme.TEXT, 95, pattern="stripes"),
        ]


def _waves(enemies: Sequence[Unit]) -> Iterator[Sequence[Unit]]:
    """The first are shown soon. Each showing has its cost, so later waves are larger."""
    size = _FIRST_WAVE
    while len(enemies) > 2 * size:
        yield enemies[:size]
        enemies, size = enemies[size:], 3 * size
    yield enemies


def _threatened(battle: Battle[Any], enemy: Unit) -> BaseGeometry:
    """It is kept until someone near the enemy moves."""
    mover, limit = battle.mover(enemy), battle.threat_range(enemy)
    # Good going can carry a move further than its limit.
    far = math.inf if mover.going else limit + enemy.base + 2 * battle.measure.step
    near = (
        o for o in battle.in_the_way(enemy) if math.dist(enemy.at[:2], o.spot[:2]) < far + o.radius
    )
    return _reached(battle.setup, battle.going(enemy), mover, tuple(near), limit)


@kept(128)
def _reached(
    setup: Setup, table: Table, mover: Mover, others: tuple[Cylinder, ...], limit: float
) -> BaseGeometry:
    return _all_floors(setup.measure.reach(table, mover, others, limit).area())


def _all_floors(areas: dict[float, BaseGeometry]) -> BaseGeometry:
    return merge(list(areas.values()))
