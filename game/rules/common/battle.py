"""A battle: a line-up on a table. Rules, window and computer all ask their questions here."""

import math
from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import Any, Self, TypeVar

from shapely.geometry.base import BaseGeometry

from game.engine.decisions import Order, Refused
from game.engine.events import Event
from game.rules.common.display import (
    Arrow,
    Blow,
    Card,
    Figure,
    Forecast,
    Marker,
    Risk,
    Sighting,
    Tray,
    Verdict,
    whose,
)
from game.rules.common.keeping import kept
from game.rules.common.lineup import Lineup
from game.rules.common.setup import Setup
from game.rules.common.state import Device, U
from game.table.dead_ground import DeadGround, Shadows
from game.table.measure import Floats, Measure, Mover, Naming, Reach, Route
from game.table.shapes import TOUCH, Cylinder, Piece, Spot
from game.table.side_view import SideView, side_view
from game.table.sight import Sight, look, near_the_line
from game.table.table import Table
from game.table.viewshed import from_above, viewshed

B = TypeVar("B", bound="Battle[Any]")


# Keyed by everything that the answer depends on, so no undo, load or door can leave one stale.
@kept(8192)
def _look(
    setup: Setup, table: Table, viewer: Cylinder, target: Cylinder, others: tuple[Cylinder, ...]
) -> Sight:
    return look(table, viewer, target, others)


@kept(16)
def _reach(
    setup: Setup, table: Table, mover: Mover, others: tuple[Cylinder, ...], limit: float
) -> Reach:
    return setup.measure.reach(table, mover, others, limit)


@kept(2048)
def _toward(
    setup: Setup,
    table: Table,
    mover: Mover,
    others: tuple[Cylinder, ...],
    limit: float,
    spot: Spot,
) -> Route:
    """A move is worked out when it is previewed, checked, obeyed and replayed."""
    return _reach(setup, table, mover, others, limit).toward(spot)


def _standing_room(table: Table, measure: Measure, shape: Cylinder, spacing: float) -> Floats:
    return measure.standing_room(table, shape, spacing).round(4)


class Battle(Lineup[U]):
    damage_in = "points of damage"
    """What a blow's damage counts."""

    def name_of(self, thing: str) -> str:
        """What a player calls a unit, a device, a profile or a piece of terrain."""
        if named := self.state.units.get(thing) or self.state.devices.get(thing):
            return named.name
        if spec := self.setup.terrain.get(thing):
            return spec.name or f"the {spec.kind.replace('_', ' ')}"
        if profile := getattr(self.setup.numbers, "profiles", {}).get(thing):
            return str(profile.name)
        if any(objective.id == thing for objective in self.setup.scenario.objectives):
            return thing.replace("_", " ")
        piece = self.table.piece(thing)
        return f"the {piece.kind}" if piece else thing

    # Previews

    def supposing(self, unit_id: str, **changes: object) -> Self:
        """A copy of the battle with one unit changed, for a preview."""
        other = self.fork()
        other.change(unit_id, **changes)
        return other

    def once_moved(self, order: Order) -> Self:
        """A copy of the battle with a move made and nothing rolled, for a preview."""
        assert order.unit and order.to, "a move names a unit and a place"
        return self.supposing(order.unit, at=order.to)

    def ghost(self, order: Order) -> U:
        """The unit that an order names, where it would end. It must be quick."""
        assert order.unit
        return self.once_moved(order).unit(order.unit)

    # The table

    @property
    def solid_table(self) -> Table:
        """The terrain with its doors as they stand: all that movement cares about."""
        return self.setup.table(self.state.open_doors, ())

    @property
    def table(self) -> Table:
        """The terrain, and anything else that blocks sight."""
        return self.solid_table

    def going(self, unit: U, open_doors: tuple[str, ...] | None = None) -> Table:
        """The terrain as it hinders this unit; by default, with the doors as they stand."""
        return self.solid_table if open_doors is None else self.setup.table(open_doors, ())

    def in_the_way(self, unit: U) -> tuple[Cylinder, ...]:
        """The models that it cannot move through."""
        return self.bodies(unit.id)

    def bodies(self, but: str | None = None) -> tuple[Cylinder, ...]:
        everyone = self.roll_call.bodies
        return everyone if but is None else tuple([body for body in everyone if body.id != but])

    def touching(self, body: Cylinder, other: Cylinder | Piece) -> bool:
        """Base contact, on about the same level. Two units have none through a wall."""
        foot = other.z if isinstance(other, Cylinder) else other.elevation
        level = abs(body.z - foot) <= self.setup.numbers.same_level + TOUCH
        if not (level and self.measure.touching(body, other)):
            return False
        if isinstance(other, Piece) or other.id not in self.state.units:
            return True
        taller, shorter = sorted((body, other), key=lambda each: -each.top)
        return not self.solid_table.walled_off(taller, shorter.spot[:2])

    def at_hand(self, unit: U, device: Device) -> bool:
        """Whether a device lies against the unit's base, with no head-high wall between them."""
        body = unit.body
        if device.carrier or not self.touching(body, self.device_body(device)):
            return False
        return not self.solid_table.walled_off(body, device.at[:2])

    def in_contact(self, units: Iterable[U], other: Cylinder) -> list[U]:
        """Those of some units that are `touching` a model or a circle."""
        x, y, near = other.x, other.y, other.radius + 3 * self.measure.step + 2 * TOUCH
        return [
            unit
            for unit in units
            if abs(unit.at[0] - x) - unit.base <= near >= abs(unit.at[1] - y) - unit.base
            and self.touching(unit.body, other)
        ]

    def obstruction(self, unit: U, at: Spot, name: Naming = str) -> str | None:
        """Why a unit could not stand somewhere; None if it could."""
        table, others = self.going(unit), self.bodies(unit.id)
        return self.measure.obstruction(table, unit.body.at(at), others, name)

    def check_room(self, unit: U, at: Spot) -> None:
        """Refuses a place where the unit could not stand."""
        if obstruction := self.obstruction(unit, at, self.name_of):
            raise Refused(f"cannot stand there: {obstruction}")

    def standing_room(self, unit: U, spacing: float) -> Floats:
        """Spots all over the table, about `spacing` apart, where the terrain lets a unit stand."""
        shape = Cylinder("", 0.0, 0.0, 0.0, unit.base / 2, unit.height)
        return self.going(unit).prepared(_standing_room, self.measure, shape, spacing)

    def elbow_room(self, unit: U) -> float:
        """How far apart such units like to stand, centre to centre."""
        return unit.base * 1.5

    def reach(self, unit: U, limit: float) -> Reach:
        others = self.in_the_way(unit)
        return _reach(self.setup, self.going(unit), self.mover(unit), others, limit)

    def toward(self, unit: U, limit: float, spot: Spot) -> Route:
        """As far toward a spot as a move of that length can end."""
        others, (x, y, z) = self.in_the_way(unit), spot
        return _toward(self.setup, self.going(unit), self.mover(unit), others, limit, (x, y, z))

    def contact(self, unit: U, limit: float, other: Cylinder | Piece) -> Route | None:
        """The move that ends against a model, a marker or a door, if that is any use here."""
        return self.reach(unit, limit).contact(other)

    # Sight

    def range_between(self, unit: U, other: U) -> float:
        return self.measure.gap(unit.body, other.body)

    def check_enemies(self, attacker: U, target: U) -> None:
        """Refuses an attack that no game allows."""
        for unit in (attacker, target):
            if not unit.on_table:
                raise Refused(f"{unit.name} is not on the table")
        if attacker.side == target.side:
            raise Refused(f"{target.name} is on {whose(attacker.name)} own side")

    def side_view(self, viewer: U, target: U) -> SideView:
        return side_view(self.table, viewer.body, target.body, self.bodies())

    def watched(self, viewer: U, other: U) -> BaseGeometry:
        """The ground on which the viewer would see the other unit, or one like itself."""
        others = self.bodies(but=other.id)
        return from_above(viewshed(self.table, viewer.body, other.height, others))

    def dead_ground(self, unit: U) -> DeadGround:
        """Where the unit would not be seen, once its viewers have been posted."""
        return Shadows(self.table, unit.height, self.bodies(but=unit.id))

    @property
    def watch_range(self) -> float:
        """Beyond this, nothing comes of being seen."""
        return math.inf

    def sighting(self, viewer: U, target: U) -> Sighting:
        return self.sighting_of(viewer.body, target.body)

    def sighting_of(self, viewer: Cylinder, target: Cylinder) -> Sighting:
        others = near_the_line(viewer, target, self.bodies())
        visible, blockers = _look(self.setup, self.table, viewer, target, others)
        return Sighting(self.verdict(visible), visible, blockers)

    def hidden_by(self, sighting: Sighting) -> str:
        """Such as " by the shed", to follow "hidden" or "obscured" in a sentence."""
        return f" by {self.name_of(sighting.blockers[0])}" if sighting.blockers else ""

    def verdict(self, visible: float) -> Verdict:
        sight = self.setup.numbers.sight
        # Rounded, so that a share of exactly 95% is not lost to the last bit of a float.
        share = round(visible, 9)
        if share < sight.hidden_under:
            return "hidden"
        return "clear" if share >= sight.clear_from else "obscured"

    # What each game answers for itself

    def arrows(self, side: str) -> Iterable[Arrow]:
        """A plan that the side has yet to commit to."""
        return ()

    def blows(self, events: Iterable[Event]) -> Iterator[Blow]:
        """All the damage that the events tell of, each point once."""
        for event in events:
            if event.amount <= 0 or event.witness:
                continue
            if event.target:
                yield Blow(event.unit, event.target, event.amount)
            elif event.unit and self.setup.ruleset.scenes.get(event.kind) in ("attack", "salvo"):
                yield Blow(None, event.unit, event.amount)

    def tray(self, side: str) -> Tray | None:
        return None

    def threat(self, enemy: U, target: U) -> Forecast | None:
        """The odds if a fresh enemy attacked from where it stands; None if it could not."""
        try:
            return self.forecast(enemy, target)
        except Refused:
            return None

    def risks(self, order: Order) -> Iterable[Risk]:
        """What a legal order might cost the unit that takes it, each with its odds."""
        return ()

    @abstractmethod
    def mover(self, unit: U) -> Mover:
        """How the unit climbs, drops and leaps."""

    @abstractmethod
    def threat_range(self, unit: U) -> float:
        """How far the unit can move and still attack."""

    @abstractmethod
    def forecast(
        self, attacker: U, target: U, action: str | None = None, item: str | None = None
    ) -> Forecast:
        """The odds of an attack: by default the natural one, with the best weapon for it.

        Raises Refused if it is not legal.
        """

    @abstractmethod
    def figure(self, unit: U) -> Figure: ...

    @abstractmethod
    def card(self, unit: U) -> Card: ...

    @abstractmethod
    def markers(self) -> Iterator[Marker]: ...
