"""Putting things down: deployment, reinforcements, ambushes and hidden markers."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import nearest_points

from game.ai import ways
from game.ai.code_red.position import Position
from game.engine.decisions import Option, Order, PickPlace
from game.rules.code_red import ambush, command, markers, rolls
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element, Hidden
from game.table.paths.plan import Ints
from game.table.shapes import Spot

MOST_TRIED = 48
FIRST_PLACE = "The best start for its task, by cover and field of fire"


class Placement(NamedTuple):
    gain: float
    spot: Spot


def _in(position: Position, unit: Element, zone: BaseGeometry) -> Ints:
    spots = position.survey.room(unit).spots
    which = np.flatnonzero(shapely.contains_xy(zone, spots[:, 0], spots[:, 1]))
    return which[:: len(which) // MOST_TRIED + 1]


def _ranked(position: Position, unit: Element, zone: BaseGeometry) -> list[Placement]:
    places = position.places(unit, _in(position, unit, zone), company=False)
    gains = places.value + places.fire - places.value[0] - places.fire[0]
    found = map(Placement, gains[1:].tolist(), ways.as_goals(places.spots[1:]))
    return sorted(found, key=lambda each: -each.gain)


def _roomy(game: Firefight, unit: Element, spot: Spot) -> bool:
    room = game.elbow_room(unit) * (0.6 if game.is_leader(unit) else 0.9)
    near = (game.measure.distance(spot[:2], each.spot[:2]) < room for each in game.bodies(unit.id))
    return not any(near) and not game.obstruction(unit, spot)


def best_in(position: Position, unit: Element, zone: BaseGeometry) -> Placement:
    free = (p for p in _ranked(position, unit, zone) if _roomy(position.game, unit, p.spot))
    return next(free, Placement(0.0, unit.at))


def deploy(position: Position, options: Sequence[Option]) -> Iterator[Order]:
    """Each squad forms on its first team, and leaders go last.

    Spots are ranked as if everyone stood in the middle of the zone, and a unit moves only up its
    ranking, so the placing always comes to an end.
    """
    game = position.game
    units = [(game.unit(option.unit), option) for option in options if option.unit]
    middle = game.fork()
    for unit, option in units:
        assert isinstance(option.pick, PickPlace)
        point = option.pick.zone.representative_point()
        middle.change(unit.id, at=(point.x, point.y, 0.0))
    neutral = Position(middle, position.side, position.memory)
    teams = [unit for unit, _ in units if not game.is_leader(unit)]
    for unit, option in sorted(units, key=lambda pair: game.is_leader(pair[0])):
        assert isinstance(option.pick, PickPlace)
        zone, mates = option.pick.zone, [t for t in teams if unit.squad and t.squad == unit.squad]
        if game.is_leader(unit) and not mates:
            mates = [team for team in teams if not game.is_vehicle(team)] or teams
        first = mates[0] if mates and mates[0].id != unit.id else None
        if first:
            zone &= game.measure.disc(first.at[:2], game.numbers.command.reach * 0.9)
        spots = [each.spot for each in _ranked(neutral, middle.unit(unit.id), zone)]
        if first and game.is_leader(unit):
            spots.sort(key=lambda spot: math.dist(spot, first.at))
        best = next(
            (spot for spot in spots if spot == unit.at or _roomy(game, unit, spot)), unit.at
        )
        if best != unit.at:
            yield option.order(to=best).because("Forms on its squad" if first else FIRST_PLACE)


def ambush_with(position: Position, card: str) -> Order | None:
    """The best use of a card that redeploys, if it has a good one."""
    game, side = position.game, position.side
    zone, plans = ambush.zone(game, side, card), []
    for unit in command.ready(game, side):
        if not game.is_leader(unit) and not unit.ambush and not ambush.lift_refusal(game, unit):
            gain, spot = best_in(position, unit, zone)
            order = Order("redeploy", unit.id, to=spot, reason=f"Lays an ambush with {unit.name}")
            if command.may_balk(game, ways.standing_at(unit, spot)):
                gain *= rolls.chance(command.Obedience(unit.id, order).dice(game).die)
            plans.append((gain, order))
    gain, order = max(plans, key=lambda plan: plan[0], default=(0.0, Order("cancel")))
    return order if gain >= position.weights.ambush else _move_a_marker(position, zone)


def _move_a_marker(position: Position, zone: BaseGeometry) -> Order | None:
    """A device that the enemy has passed, real or not, goes to where he has yet to come."""
    game = position.game
    stale = [each for each in markers.owned(game, position.side, "ied") if each.passed]
    if not stale or not position.enemies:
        return None
    spots = position.survey.room(min(position.enemies, key=lambda each: each.base)).spots
    spots = ways.within(zone, spots)
    if not len(spots):
        return None
    x, y, z = spots[game.measure.distances(spots, np.array([_fought_over(position)])).argmin()]
    return Order(
        "shift", item=stale[0].id, to=(x, y, z), reason="Moves a marker that the enemy has passed"
    )


def _fought_over(position: Position) -> Spot:
    game = position.game
    middle = (game.table.width / 2, game.table.depth / 2, 0.0)
    return next((circle.spot for circle in ways.circles(game.setup).values()), middle)


def lay_markers(position: Position, options: Sequence[Option]) -> Iterator[Order]:
    """Across the enemy's way in. Where each goes never depends on whether it is real."""
    game = position.game
    if not position.enemies:
        return
    goal = complex(*_fought_over(position)[:2])
    toward = complex(*np.mean([each.at[:2] for each in position.enemies], axis=0)) - goal
    ahead = toward / (abs(toward) or 1) * game.numbers.markers.ied.radius
    for n, option in enumerate(options):
        assert option.item and isinstance(option.pick, PickPlace)
        marker: Hidden = game.state.hidden[option.item]
        point = goal + ahead * (2 + 2j * math.ceil(n / 2) * (-1) ** n)
        inner = option.pick.zone.buffer(-game.numbers.markers.radius)
        if not inner.is_empty:
            near = nearest_points(inner, shapely.Point(point.real, point.imag))[0]
            spot = game.setup.spot((round(near.x, 2), round(near.y, 2)))
            if spot != marker.at:
                yield option.order(to=spot).because("Real or dummy, it lies across the enemy's way")
