"""Where a team's figures stand. It is only for show: the rules go by the team's centre."""

from typing import cast

import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.code_red.firefight import Firefight
from game.rules.code_red.numbers import CodeRedNumbers
from game.rules.code_red.state import Element
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.table.formations import Disc
from game.table.shapes import TOUCH, Point

NEIGHBOURS = 7
"""Units within this many bases may be in the way of a team's figures."""


def places(game: Firefight, unit: Element) -> tuple[Point, ...]:
    """Where a team's figures stand. Teams settle in the scenario's order, round those before."""
    if len(unit.standing) < 2 or game.is_vehicle(unit):
        return (unit.at[:2],)
    near = NEIGHBOURS * unit.base
    others: list[Disc] = [
        (body.x, body.y, body.radius)
        for body in game.bodies(unit.id)
        if game.within(unit, body.spot, near)
    ]
    for other in game.on_table():
        if other.id == unit.id:
            break
        if game.within(unit, other.at, near):
            others += [(x, y, other.base / 2) for x, y in _places_once(game, other)[1:]]
    walls, apart = _walls(game.setup, unit.at[2]), game.numbers.movement.figures_within
    return game.measure.settle(
        unit.body, len(unit.standing), unit.facing, walls, tuple(others), apart
    )


def _places_once(game: Firefight, unit: Element) -> tuple[Point, ...]:
    """Kept for as long as the state stands, since each team asks after all its neighbours."""
    state, known = game.settled
    if state is not game.state:
        game.settled = state, known = game.state, {}
    if unit.id not in known:
        known[unit.id] = places(game, unit)
    return known[unit.id]


@kept(16)
def _walls(setup: Setup, z: float) -> BaseGeometry:
    """The lines that no figure on a level strays across: walls, drops and the table's edge."""
    kinds, table = cast(CodeRedNumbers, setup.numbers).terrain, setup.scenario.table
    barriers = [
        piece.shape.boundary
        for piece in setup.pieces.values()
        if piece.solid or piece.hollow or kinds[piece.kind].vaulted
        if piece.elevation <= z + TOUCH and z <= piece.top + TOUCH
    ]
    edge = shapely.box(0, 0, table.width, table.depth).boundary
    return shapely.MultiLineString(shapely.get_parts([*barriers, edge]).tolist())
