"""Who and what is in a battle, and how that is changed. `Battle` adds the table."""

from typing import Generic

from msgspec import structs

from game.engine.events import Event
from game.engine.steps import Game, Result
from game.rules.common.moves import bearing
from game.rules.common.roll_call import RollCall
from game.rules.common.scenario import Counting
from game.rules.common.setup import Setup
from game.rules.common.state import BattleState, Device, U, Unit
from game.table.shapes import Cylinder, Spot


class Lineup(Game[BattleState[U]], Generic[U]):
    def __init__(self, setup: Setup, state: BattleState[U]) -> None:
        super().__init__(state)
        self.setup = setup
        self.measure = setup.measure
        self._roll_call = RollCall(state.units)

    # Sides and units

    @property
    def sides(self) -> tuple[str, ...]:
        return tuple(self.setup.sides)

    def opponent(self, side: str) -> str:
        return self.setup.opponent(side).id

    def unit(self, unit_id: str) -> U:
        return self.state.units[unit_id]

    @property
    def roll_call(self) -> RollCall[U]:
        if self._roll_call.units is not self.state.units:
            self._roll_call = RollCall(self.state.units)
        return self._roll_call

    def force(self, side: str) -> list[U]:
        """All of a side's units, wherever they are."""
        return [unit for unit in self.state.units.values() if unit.side == side]

    def on_table(self, side: str | None = None) -> list[U]:
        return self.roll_call.on_table(side)

    def holding_ground(self) -> list[U]:
        """Those who count on an objective."""
        return self.on_table()

    def enemies(self, unit: U) -> list[U]:
        return self.on_table(self.opponent(unit.side))

    def passengers(self, vehicle: Unit) -> list[U]:
        return self.roll_call.whose("carrier", vehicle.id)

    def seats(self, unit: U) -> int:
        """How many figures it can carry."""
        return 0

    def heads(self, unit: U) -> int:
        """How many figures it began with."""
        return 1

    def losses(self, unit: U, counting: Counting) -> int:
        """What its misfortunes add to an enemy's `destroy` goal."""
        return unit.status == "destroyed"

    def share_lost(self, side: str) -> float:
        force = self.force(side)
        return sum(unit.status == "destroyed" for unit in force) / len(force)

    def add(self, unit: U) -> U:
        """Puts a unit into the state, with the base and facing that this table allows."""
        base, facing = self.measure.fitted(unit.base), self.measure.facing(unit.facing)
        if (base, facing) != (unit.base, unit.facing):
            unit = structs.replace(unit, base=base, facing=facing)
        self.update(units={**self.state.units, unit.id: unit})
        return unit

    def change(self, unit_id: str, **changes: object) -> U:
        return self.add(structs.replace(self.unit(unit_id), **changes))

    def face(self, unit_id: str, toward: Spot) -> None:
        self.change(unit_id, facing=bearing(self.unit(unit_id).at, toward))

    # Devices

    def change_device(self, device_id: str, **changes: object) -> None:
        device = structs.replace(self.state.devices[device_id], **changes)
        self.update(devices={**self.state.devices, device_id: device})

    def carried_by(self, unit_id: str) -> list[Device]:
        return [device for device in self.state.devices.values() if device.carrier == unit_id]

    def device_body(self, device: Device) -> Cylinder:
        numbers = self.setup.numbers
        radius = numbers.devices[device.kind].radius
        return Cylinder(device.id, *device.at, radius, numbers.same_level)

    # The turn, and the end

    def begin_turn(self, **lapsed: object) -> int:
        """Gives every unit back these values, and returns the new turn's number."""
        turn = self.state.turn + 1
        units = {name: structs.replace(unit, **lapsed) for name, unit in self.state.units.items()}
        self.update(turn=turn, units=units)
        self.emit(Event("turn", f"Turn {turn}", amount=turn))
        return turn

    def finish(self, winner: str | None, reason: str) -> None:
        self.emit(Event("end", self.setup.outcome(winner), side=winner))
        self.end(Result(winner, reason))

    def concede(self, side: str) -> None:
        self.finish(self.opponent(side), f"{self.setup.side_name(side)} conceded")
