"""The tinted areas of a game: zones, exits, a unit's reach, what it sees, and enemy threats.

Each is a function of the battle alone, so a new state can never show an old picture.
"""

from collections.abc import Iterator, Sequence
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from game.engine.decisions import Option, PickPath, PickPlace
from game.rules.common import leaving
from game.rules.common.battle import Battle
from game.rules.common.edges import EDGES, strip
from game.rules.common.state import Unit
from game.table.prisms import merge
from game.ui import theme
from game.ui.play.shading import Pattern, Tint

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


def other_paces(
    battle: Battle[Any], armed: Option, options: Sequence[Option]
) -> Iterator[list[Tint] | None]:
    """The unit's other paces in outline. They wait a frame, so that the armed one shows sooner."""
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


def sight(battle: Battle[Any], unit: Unit) -> list[Tint]:
    """Shadow falls wherever the unit could not see a model of its own Height."""
    seen = battle.watched(unit, unit)
    table = shapely.box(0, 0, battle.table.width, battle.table.depth)
    return [Tint(table.difference(seen), (4, 6, 14), 165, 0), Tint(seen, theme.TEXT, 0)]


def threats(battle: Battle[Any], unit: Unit) -> Iterator[list[Tint] | None]:
    """Where enemies would see the unit (dotted), and the ground that they can reach (striped).

    It yields None after each piece of work, so that the window can go on drawing.
    """
    seen, reached = [], []
    for enemy in battle.enemies(unit):
        seen.append(battle.watched(enemy, unit))
        yield None
        reached.append(_all_floors(battle.reach(enemy, battle.threat_range(enemy)).area()))
        yield None
    yield [
        Tint(merge(seen), theme.BAD, 50, pattern="dots"),
        Tint(merge(reached), theme.TEXT, 95, pattern="stripes"),
    ]


def _all_floors(areas: dict[float, BaseGeometry]) -> BaseGeometry:
    return merge(list(areas.values()))
