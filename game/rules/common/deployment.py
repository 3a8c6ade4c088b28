"""Coming on to the table: deployment in zones, and later arrivals along an edge.

Units are first stood in sensible places, so a player in a hurry need only say "Ready".
"""

import math
from collections.abc import Hashable, Iterator, Sequence
from functools import partial
from typing import Any

import numpy as np
import shapely
from msgspec import structs
from shapely.geometry.base import BaseGeometry

from game.engine.decisions import Action, Decision, Option, Order, PickPlace, Refused
from game.engine.events import Event
from game.engine.steps import Choice, Step, Steps
from game.rules.common.battle import Battle
from game.rules.common.edges import EDGES, own_edge, strip
from game.rules.common.roll_off import RollOff
from game.rules.common.scenario import Edge
from game.rules.common.state import Device, Unit
from game.table.shapes import TOUCH, Point, Ring, Spot

PLACE = Action("place", "Place", "p", "Stand the unit anywhere that its centre is in the zone.")
READY = Action("ready", "Ready", "space", "Accept these positions.", group="end")
KEEP_EDGE = Action("keep_edge", "Keep edge", "space", "Deploy where your units stand now.", "end")
SWAP_EDGES = Action("swap_edges", "Swap edges", "s", "Deploy at the other end instead.", "end")

INWARD: dict[Edge, float] = {"north": 180.0, "east": 270.0, "south": 0.0, "west": 90.0}


def zone(battle: Battle[Any], side: str) -> Ring | None:
    """Where a side deploys; None if the scenario places all its units."""
    setup = battle.setup
    spec = setup.sides[_seat(battle, side)]
    if spec.deploy or not any(unit.is_deployed for unit in spec.units):
        return spec.deploy
    return strip(setup.scenario.table, own_edge(setup, spec.id), setup.numbers.deployment_depth)


def _seat(battle: Battle[Any], side: str) -> str:
    """The side whose end of the table this one has."""
    return battle.opponent(side) if battle.state.swapped else side


def facing_in(battle: Battle[Any], side: str) -> float:
    return INWARD[own_edge(battle.setup, _seat(battle, side))]


def inside(area: Ring | BaseGeometry, spot: Spot) -> bool:
    shape = area if isinstance(area, BaseGeometry) else shapely.Polygon(area)
    return bool(shapely.dwithin(shape, shapely.Point(spot[:2]), TOUCH))


def lay_out(battle: Battle[Any]) -> None:
    """Sets the table up as the scenario says. A unit that finds no room stays in reserve."""
    setup = battle.setup
    kinds = setup.numbers.devices
    devices = {
        d.id: Device(id=d.id, kind=d.kind, name=d.name or kinds[d.kind].name, at=setup.seat(d.at))
        for d in setup.scenario.devices
    }
    doors = tuple(door for door in setup.doors if setup.terrain[door].open)
    battle.update(devices=devices, open_doors=doors)
    _stand_forces(battle)


def _stand_forces(battle: Battle[Any]) -> None:
    setup = battle.setup
    for side in setup.scenario.sides:
        inward = facing_in(battle, side.id)
        for spec in side.units:
            unit = battle.change(spec.id, facing=inward if spec.facing is None else spec.facing)
            if spec.aboard:
                battle.change(spec.id, status="aboard", carrier=spec.aboard)
            elif spec.at and not spec.arrives:
                at = _place_for(battle, unit, setup.spot(spec.at))
                battle.change(spec.id, at=at, status="on_table")
                enemies = [unit.at[:2] for unit in setup.opponent(side.id).units if unit.at]
                if spec.facing is None and enemies:
                    nearest = min(enemies, key=partial(math.dist, spec.at[:2]))
                    battle.face(spec.id, (nearest[0], nearest[1], 0.0))
            else:
                battle.change(spec.id, status="reserve")
    for side in setup.scenario.sides:
        if ring := zone(battle, side.id):
            stand_in(battle, shapely.Polygon(ring), [u.id for u in side.units if u.is_deployed])


def _place_for(battle: Battle[Any], unit: Unit, spot: Spot) -> Spot:
    """The best free place that the table has for a spot: in the side's zone, if the spot is."""
    seats = battle.measure.seats(battle.going(unit), unit.body.at(spot))
    if (ring := zone(battle, unit.side)) and inside(area := shapely.Polygon(ring), spot):
        seats = iter(sorted(seats, key=lambda seat: (seat[2] != spot[2], not inside(area, seat))))
    return next((seat for seat in seats if not battle.obstruction(unit, seat)), spot)


def stand_in(
    battle: Battle[Any], area: BaseGeometry, units: Sequence[str], near: Point | None = None
) -> list[str]:
    """Stands units around a point or a zone's middle, low down, and returns those that fitted."""
    if area.is_empty:
        return []
    middle = np.array(near or area.centroid.coords[0])

    def best_first(unit: Unit) -> Iterator[Spot]:
        # A loose spread first; shoulder to shoulder only where the zone is crowded.
        for spacing in (battle.elbow_room(unit), unit.base / 3):
            spots = battle.standing_room(unit, spacing)
            spots = spots[shapely.contains_xy(area, spots[:, 0], spots[:, 1])]
            ranked = spots[np.lexsort((np.hypot(*(spots[:, :2] - middle).T), spots[:, 2]))]
            yield from map(tuple, ranked.tolist())

    # Like units share one pass over the spots: one that is refused stays so, until a unit moves.
    stood, untried, no_room = [], dict[Hashable, Iterator[Spot]](), set()
    for unit in map(battle.unit, units):
        if (shape := (unit.profile, unit.base, unit.height)) in no_room:
            continue
        if unit.on_table:
            untried.clear()
        spots = untried.setdefault(shape, best_first(unit))
        if spot := next((s for s in spots if not battle.obstruction(unit, s)), None):
            battle.change(unit.id, at=spot, status="on_table")
            stood.append(unit.id)
        else:
            no_room.add(shape)
    return stood


class Deployment(Step, frozen=True, tag="deployment"):
    """If both sides deploy they roll off, and the winner sets up second."""

    def run(self, game: Battle[Any]) -> Steps:
        deploying = [side for side in game.sides if zone(game, side)]
        return [DeploymentRollOff()] if len(deploying) > 1 else _deploy(game, deploying)


class DeploymentRollOff(RollOff, frozen=True, tag="deployment_roll_off"):
    def prize(self) -> str:
        return "Roll-off to deploy second"

    def won_by(self, game: Battle[Any], winner: str) -> Steps:
        if game.setup.scenario.roll_for_edges:
            return [ChooseEdge(winner)]
        return _deploy(game, [game.opponent(winner), winner])


class ChooseEdge(Choice, frozen=True, tag="choose_edge"):
    """The winner of the roll-off takes whichever end he likes."""

    def ask(self, game: Battle[Any]) -> Decision:
        own, other = (own_edge(game.setup, s) for s in (self.side, game.opponent(self.side)))
        keep = Option(KEEP_EDGE, note=own)
        options = [Option(SWAP_EDGES, note=other), keep]
        prompt = "choose your edge of the table"
        return Decision(self.side, prompt, side_options=options, pass_order=keep.order())

    def obey(self, game: Battle[Any], order: Order) -> Steps:
        if order.action == SWAP_EDGES.id:
            game.update(swapped=True)
            _stand_forces(game)
        edge = own_edge(game.setup, _seat(game, self.side))
        text = f"{game.setup.side_name(self.side)}: the {edge} edge"
        game.emit(Event("edge", text, side=self.side))
        return _deploy(game, [game.opponent(self.side), self.side])


def _deploy(game: Battle[Any], sides: Sequence[str]) -> Steps:
    # A unit that the scenario puts outside its side's zone stays where it is put.
    return [
        Deploy(side, ring, tuple(u.id for u in game.on_table(side) if inside(ring, u.at)))
        for side in sides
        if (ring := zone(game, side))
    ]


class Arrivals(Step, frozen=True, tag="arrivals"):
    """Units that are due come on along their edge. One that finds no room waits a turn."""

    def run(self, game: Battle[Any]) -> Steps:
        return [
            step for side in game.sides for edge in EDGES if (step := _arrive(game, side, edge))
        ]


def _arrive(game: Battle[Any], side: str, edge: Edge) -> Step | None:
    due = [
        spec.id
        for spec in game.setup.sides[side].units
        if spec.arrives
        and spec.arrives.edge == edge
        and spec.arrives.turn <= game.state.turn
        and game.unit(spec.id).status == "reserve"
    ]
    ring = strip(game.setup.scenario.table, edge, game.setup.numbers.entry_depth)
    arrived = stand_in(game, shapely.Polygon(ring), due)
    for unit_id in arrived:
        unit = game.change(unit_id, facing=INWARD[edge])
        text = f"{unit.name} arrives"
        event = Event("arrive", text, f"{edge} edge", side, unit.id, path=(unit.at,))
        game.emit(
            structs.replace(
                event, secret=unit.id not in game.state.seen_by(game.opponent(side)).units
            )
        )
    return Deploy(side, ring, tuple(arrived)) if arrived else None


class Deploy(Choice, frozen=True, tag="deploy"):
    """A side rearranges some of its units within a zone until it is ready."""

    zone: Ring
    units: tuple[str, ...]

    def seen_by(self, side: str) -> Step:
        return self if side == self.side else structs.replace(self, units=())

    def ask(self, game: Battle[Any]) -> Decision:
        def place(unit: str) -> list[Option]:
            prompt = f"choose where {game.name_of(unit)} stands"
            pick = PickPlace(shapely.Polygon(self.zone))
            return [Option(PLACE, unit, pick=pick, note="in the zone", prompt=prompt)]

        ready = Option(READY)
        return Decision(
            self.side,
            f"{'place your units' if game.state.turn else 'deploy'}, then press Ready",
            units=self.units,
            unit_options=place,
            side_options=[ready],
            pass_order=ready.order(),
        )

    def check(self, game: Battle[Any], order: Order) -> None:
        if order.unit and order.to:
            if not inside(self.zone, order.to):
                raise Refused("that is outside the zone")
            game.check_room(game.unit(order.unit), order.to)

    def obey(self, game: Battle[Any], order: Order) -> Steps:
        if order.unit and order.to:
            game.change(order.unit, at=order.to)
            return [self]
        text = f"{game.setup.side_name(self.side)} in position"
        game.emit(Event("deploy", text, side=self.side))
        return []
