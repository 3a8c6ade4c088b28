"""What a click would do where the pointer is. Hover shows exactly this, and a click sends it."""

import math
from dataclasses import dataclass
from typing import Any

import shapely
from shapely.ops import nearest_points

from game.engine.decisions import (
    Option,
    Order,
    PickPath,
    PickPlace,
    PickPoint,
    PickTarget,
    Refused,
)
from game.rules.common.battle import Battle
from game.rules.common.display import Marker
from game.rules.common.state import Unit
from game.table.measure import Reach, Route
from game.table.shapes import Cylinder, Piece, Point, Spot
from game.ui.play.keeping import kept_of_battle
from game.ui.play.selection import Selection

MAGNET = 0.4
"""A base this near a door, as a share of its radius, is drawn into contact with it."""


@dataclass(frozen=True)
class Intent:
    unit: Unit | None = None
    """The unit under the pointer."""
    marker: Marker | None = None
    option: Option | None = None
    order: Order | None = None
    route: Route | None = None
    refusal: str | None = None
    floors: int = 1
    """How many floors are stacked there."""
    lifts: Option | None = None
    """A click picks the marker up, with this option."""


@kept_of_battle(4)
def markers(battle: Battle[Any]) -> list[Marker]:
    """Of a battle that the window is showing, which it never changes."""
    return list(battle.markers())


def unit_at(battle: Battle[Any], point: Point) -> Unit | None:
    """The unit under a point; of two, one above the other, the nearer to it."""
    under = [(math.dist(at, point), n, unit) for n, (at, unit) in enumerate(_bases(battle))]
    hits = [each for each in under if each[0] <= each[2].base / 2]
    return min(hits)[2] if hits else None


@kept_of_battle(4)
def _bases(battle: Battle[Any]) -> list[tuple[Point, Unit]]:
    """Every figure's, so that a team can be picked up by any of its men."""
    return [
        ((unit.at[0] + x, unit.at[1] + y), unit)
        for unit in battle.on_table()
        for x, y in [member.offset for member in battle.figure(unit).members] or [(0, 0)]
    ]


def marker_at(battle: Battle[Any], point: Point) -> Marker | None:
    """The smallest marker under a point."""

    def size(marker: Marker) -> float:
        shape = marker.shape
        if isinstance(shape, Cylinder):
            return shape.radius if math.dist(shape.spot[:2], point) <= shape.radius else math.inf
        return 0 if shapely.dwithin(shape.shape, shapely.Point(point), 0.1) else math.inf

    marker = min(markers(battle), key=size, default=None)
    return marker if marker and size(marker) < math.inf else None


def intent(selection: Selection, point: Point, *, dragging: bool = False) -> Intent:
    """While a base is dragged, it only moves: letting go on a friend does not select him."""
    assert selection.view
    battle = selection.view.game
    unit, marker = unit_at(battle, point), marker_at(battle, point)
    option = selection.armed
    # A side's own option, such as a card, leaves the selected unit out of it.
    mover = battle.unit(selection.unit) if selection.unit and (not option or option.unit) else None
    if marker and not dragging and not mover and (lifts := selection.lifting(marker.id)):
        return Intent(unit, marker, lifts=lifts)

    # A click on a friend selects him, unless an action that needs a friend has been chosen.
    target = unit if unit and (selection.chosen or unit.side != selection.view.side) else None
    for thing in (target, marker):
        if thing and not dragging and (options := selection.aimed_at(thing.id)):
            best = _best(battle, mover, options, thing.id)
            return Intent(unit, marker, best, best.order(target=thing.id))
    if option is None:
        return Intent(unit, marker)
    if isinstance(option.pick, PickTarget):
        pointed = (thing.id for thing in (unit, marker) if thing)
        refusal = next(filter(None, map(option.pick.refusals.get, pointed)), None)
        return Intent(unit, marker, option, refusal=refusal)
    stacked = unit and len(battle.solid_table.floors_at(*point)) > 1 and selection.level
    # With a move chosen, only a team's centre selects it: its other figures will make room.
    aside = unit and selection.chosen and math.dist(unit.at[:2], point) > unit.base / 2
    selects = unit and selection.can_select(unit.id) and not stacked and not aside
    if selects and not dragging and not isinstance(option.pick, PickPoint):
        return Intent(unit, marker)

    point = battle.measure.snap(point)
    level = mover.at[2] if mover else 0.0
    floors = sorted(battle.solid_table.floors_at(*point), key=lambda z: abs(z - level))
    spot = (*point, floors[selection.level % len(floors)] if floors else level)
    route = None
    if isinstance(option.pick, PickPath) and mover:
        route = _route(battle, mover, option.pick.limit, spot, None if aside else unit, marker)
        if route is None:
            return Intent(unit, marker)
        spot = route.end
    elif isinstance(option.pick, PickPlace):
        spot = _place(battle, mover, option.pick, spot)
    order = option.order(to=(round(spot[0], 4), round(spot[1], 4), spot[2]))
    # A route from the rules' own reach needs no second opinion, unless the move is a special one.
    refusal = None if route and option.by_default else selection.view.refusal(order)
    return Intent(unit, marker, option, order, route, refusal, len(floors))


def _best(battle: Battle[Any], attacker: Unit | None, options: list[Option], target: str) -> Option:
    """Of several weapons, the one that the rules would take by default."""
    if len(options) == 1 or attacker is None or target not in battle.state.units:
        return options[0]
    try:
        item = battle.forecast(attacker, battle.unit(target)).item
    except Refused:
        return options[0]
    return next((option for option in options if option.item == item), options[0])


def _route(
    battle: Battle[Any],
    mover: Unit,
    limit: float,
    spot: Spot,
    unit: Unit | None,
    marker: Marker | None,
) -> Route | None:
    """Into contact with what is pointed at, or else as far toward the pointer as it can go.

    None on an enemy who is out of reach: that is a look at him, not an order to move.
    """
    reach = battle.reach(mover, limit)
    if unit and unit.side != mover.side:
        return battle.contact(mover, limit, unit.body)
    route = battle.toward(mover, limit, spot)
    if spot[2] != mover.at[2] and route.end[2] != spot[2]:
        # The pointer is on a wall or roof that is out of reach: perhaps it means "up against it".
        beside = battle.toward(mover, limit, (spot[0], spot[1], mover.at[2]))
        route = min(beside, route, key=lambda each: math.dist(each.end[:2], spot[:2]))
    wanted = marker.shape if marker and marker.kind != "smoke" else None
    if wanted and not battle.touching(mover.body.at(route.end), wanted):
        return battle.contact(mover, limit, wanted) or route
    return _drawn_to_door(battle, mover, reach, route)


def _drawn_to_door(battle: Battle[Any], mover: Unit, reach: Reach, route: Route) -> Route:
    """Exact contact with an open door, which stops no base, is otherwise too fine for a mouse."""
    body = mover.body.at(route.end)
    doors: list[Piece] = [battle.setup.pieces[door] for door in battle.setup.doors]
    for door in doors:
        centre = shapely.Point(body.x, body.y)
        if abs(door.shape.distance(centre) - body.radius) <= body.radius * MAGNET:
            near = nearest_points(door.shape, centre)[0]
            share = body.radius / near.distance(centre)
            x, y = near.x + (body.x - near.x) * share, near.y + (body.y - near.y) * share
            if touching := reach.route((round(x, 4), round(y, 4), body.z)):
                return touching
    return route


def _place(battle: Battle[Any], mover: Unit | None, pick: PickPlace, spot: Spot) -> Spot:
    """The spot, brought into the zone and slid clear of whatever is there."""
    zone = pick.zone
    if not shapely.intersects_xy(zone, *spot[:2]):
        near = nearest_points(zone, shapely.Point(spot[:2]))[0]
        x, y = battle.measure.snap((near.x, near.y))
        floors = battle.solid_table.floors_at(x, y) or [0.0]
        spot = (x, y, min(floors, key=lambda z: abs(z - spot[2])))
    if mover is None or battle.obstruction(mover, spot) is None:
        return spot
    for turn in range(16):
        away = max(mover.base, battle.measure.step) * (1 + turn // 8) * 0.75
        angle = turn * math.tau / 8
        beside = (spot[0] + away * math.cos(angle), spot[1] + away * math.sin(angle))
        start = (*battle.measure.snap(beside), spot[2])
        if shapely.intersects_xy(zone, *start[:2]) and not battle.obstruction(mover, start):
            table, others = battle.going(mover), battle.bodies(mover.id)
            slid = battle.measure.slide(table, mover.body.at(start), others, spot[:2])
            return start if battle.obstruction(mover, slid) else slid
    return spot
