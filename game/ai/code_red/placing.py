"""Putting things down: deployment, reinforcements, ambushes and hidden markers.

A unit moves only to a spot that is better by a measure that the units after it cannot change, so
the placing always comes to an end.
"""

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
from game.rules.code_red.state import Element, Hidden
from game.table.paths.plan import Ints
from game.table.shapes import Spot

MOST_TRIED = 48
BETTER = 0.01


class Placement(NamedTuple):
    gain: float
    spot: Spot


def _in(position: Position, unit: Element, zone: BaseGeometry) -> Ints:
    spots = position.survey.room(unit).spots
    which = np.flatnonzero(shapely.contains_xy(zone, spots[:, 0], spots[:, 1]))
    return which[:: len(which) // MOST_TRIED + 1]


def best_in(
    position: Position, unit: Element, zone: BaseGeometry, beside: Element | None = None
) -> Placement:
    """With `beside`, it keeps close to that unit."""
    game = position.game
    if beside:
        zone = zone & game.measure.disc(beside.at[:2], game.numbers.command.reach * 0.8)
    places = position.places(unit, _in(position, unit, zone), company=False)
    value = places.value + places.fire
    if beside:
        apart = game.measure.distances(places.spots, np.array([beside.at]))[:, 0]
        value = value - 100 * (apart > game.numbers.command.reach * 0.8)
        value = -apart if game.is_leader(unit) else value
    others = np.array([body.spot for body in game.bodies(unit.id)]).reshape(-1, 3)
    room = game.measure.distances(places.spots, others).min(axis=1, initial=np.inf)
    for n in np.argsort(-value, kind="stable"):
        x, y, z = places.spots[n].tolist()
        roomy = room[n] >= game.elbow_room(unit) * (0.6 if game.is_leader(unit) else 0.9)
        if n == 0 or (roomy and not game.obstruction(unit, (x, y, z))):
            return Placement(float(value[n] - value[0]), (x, y, z))
    raise AssertionError("it can always stay where it is")


def deploy(position: Position, options: Sequence[Option]) -> Iterator[Order]:
    """Each squad forms on its first team, and leaders go last."""
    game = position.game
    units = [(game.unit(option.unit), option) for option in options if option.unit]
    teams = [unit for unit, _ in units if not game.is_leader(unit)]
    for unit, option in sorted(units, key=lambda pair: game.is_leader(pair[0])):
        assert isinstance(option.pick, PickPlace)
        mates = [team for team in teams if unit.squad and team.squad == unit.squad]
        if game.is_leader(unit) and not mates:
            mates = [team for team in teams if not game.is_vehicle(team)] or teams
        first = mates[0] if mates and mates[0].id != unit.id else None
        if (best := best_in(position, unit, option.pick.zone, first)).gain > BETTER:
            yield option.order(to=best.spot)


def ambush_with(position: Position, card: str) -> Order | None:
    """The best use of a card that redeploys, if it has a good one."""
    game, side = position.game, position.side
    zone, plans = ambush.zone(game, side, card), []
    for unit in command.ready(game, side):
        if not game.is_leader(unit) and not unit.ambush and not ambush.lift_refusal(game, unit):
            gain, spot = best_in(position, unit, zone)
            order = Order("redeploy", unit.id, to=spot)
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
    return Order("shift", item=stale[0].id, to=(x, y, z))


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
                yield option.order(to=spot)
