"""Coming on to the table: deployment in zones, and later arrivals along an edge.

Units are first stood in sensible places, so a player in a hurry need only say "Ready".
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from game.engine.decisions import Action, Decision, Option, Order, PickPlace, Refused
from game.engine.events import Event
from game.engine.steps import Choice, Step, Steps
from game.rules.common.battle import Battle
from game.rules.common.edges import EDGES, own_edge, strip
from game.rules.common.roll_off import RollOff
from game.rules.common.scenario import Edge
from game.rules.common.setup import Setup
from game.rules.common.state import Device
from game.table.shapes import TOUCH, Ring, Spot

PLACE = Action("place", "Place", "p", "Stand the unit anywhere that its centre is in the zone.")
READY = Action("ready", "Ready", "space", "Accept these positions.", group="end")

INWARD: dict[Edge, float] = {"north": 180.0, "east": 270.0, "south": 0.0, "west": 90.0}


def zone(setup: Setup, side: str) -> Ring | None:
    """Where a side deploys; None if the scenario places all its units."""
    spec = setup.sides[side]
    if spec.deploy or all(unit.at or unit.arrives for unit in spec.units):
        return spec.deploy
    return strip(setup.scenario.table, own_edge(setup, side), setup.numbers.deployment_depth)


def inside(ring: Ring, spot: Spot) -> bool:
    return bool(shapely.dwithin(shapely.Polygon(ring), shapely.Point(spot[:2]), TOUCH))


def lay_out(battle: Battle[Any]) -> None:
    """Sets the table up as the scenario says. A unit that finds no room stays in reserve."""
    setup = battle.setup
    kinds = setup.numbers.devices
    devices = {
        d.id: Device(id=d.id, kind=d.kind, name=d.name or kinds[d.kind].name, at=setup.spot(d.at))
        for d in setup.scenario.devices
    }
    doors = tuple(door for door in setup.doors if setup.terrain[door].open)
    battle.update(devices=devices, open_doors=doors)
    for side in setup.scenario.sides:
        inward = INWARD[own_edge(setup, side.id)]
        for spec in side.units:
            battle.change(spec.id, facing=inward if spec.facing is None else spec.facing)
            if spec.at and not spec.arrives:
                battle.change(spec.id, at=setup.spot(spec.at), status="on_table")
    for side in setup.scenario.sides:
        if ring := zone(setup, side.id):
            _stand_in(battle, ring, [u.id for u in side.units if not u.at and not u.arrives])


def _stand_in(battle: Battle[Any], ring: Ring, units: Sequence[str]) -> list[str]:
    """Stands units around the middle of a zone, low down, and returns those that fitted."""
    area = shapely.Polygon(ring)
    middle = np.array(area.centroid.coords[0])
    stood = []
    for unit in map(battle.unit, units):
        # A loose spread first; shoulder to shoulder only where the zone is crowded.
        for spacing in (unit.base * 1.5, unit.base / 3):
            spots = battle.measure.standing_room(battle.solid_table, unit.body, spacing).round(4)
            spots = spots[shapely.contains_xy(area, spots[:, 0], spots[:, 1])]
            ranked = spots[np.lexsort((np.hypot(*(spots[:, :2] - middle).T), spots[:, 2]))]
            free = (s for s in map(tuple, ranked.tolist()) if not battle.obstruction(unit, s))
            if spot := next(free, None):
                battle.change(unit.id, at=spot, status="on_table")
                stood.append(unit.id)
                break
    return stood


class Deployment(Step, frozen=True, tag="deployment"):
    """If both sides deploy they roll off, and the winner sets up second."""

    def run(self, game: Battle[Any]) -> Steps:
        deploying = [side for side in game.sides if zone(game.setup, side)]
        return [DeploymentRollOff()] if len(deploying) > 1 else _deploy(game, deploying)


class DeploymentRollOff(RollOff, frozen=True, tag="deployment_roll_off"):
    def prize(self) -> str:
        return "Roll-off to deploy second"

    def won_by(self, game: Battle[Any], winner: str) -> Steps:
        return _deploy(game, [game.opponent(winner), winner])


def _deploy(game: Battle[Any], sides: Sequence[str]) -> Steps:
    # A unit that the scenario puts outside its side's zone stays where it is put.
    return [
        Deploy(side, ring, tuple(u.id for u in game.on_table(side) if inside(ring, u.at)))
        for side in sides
        if (ring := zone(game.setup, side))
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
    arrived = _stand_in(game, ring, due)
    for unit_id in arrived:
        unit = game.change(unit_id, facing=INWARD[edge])
        text = f"{unit.name} arrives"
        game.emit(Event("arrive", text, f"{edge} edge", side, unit.id, path=(unit.at,)))
    return Deploy(side, ring, tuple(arrived)) if arrived else None


class Deploy(Choice, frozen=True, tag="deploy"):
    """A side rearranges some of its units within a zone until it is ready."""

    zone: Ring
    units: tuple[str, ...]

    def ask(self, game: Battle[Any]) -> Decision:
        def place(unit: str) -> list[Option]:
            prompt = f"choose where {game.name_of(unit)} stands"
            return [
                Option(PLACE, unit, pick=PickPlace(self.zone), note="in the zone", prompt=prompt)
            ]

        ready = Option(READY)
        return Decision(
            self.side,
            f"{'place your arrivals' if game.state.turn else 'deploy'}, then press Ready",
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
