"""A Code Red battle, and the questions that its rules keep asking of it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import cast

import shapely
from msgspec import structs
from shapely.geometry.base import BaseGeometry

from game.engine.events import Event
from game.rules.code_red.catalogues import Profile, Skill, Stat
from game.rules.code_red.forces import ForceSpec
from game.rules.code_red.numbers import CodeRedNumbers, Gait
from game.rules.code_red.state import Activation, CodeRedState, Element, Staff
from game.rules.common.display import Modifier
from game.rules.common.field import FieldBattle
from game.rules.common.keeping import kept
from game.rules.common.scenario import Counting
from game.rules.common.setup import Setup
from game.table.measure import Mover, Naming
from game.table.shapes import Cylinder, Point, Spot
from game.table.table import Table

_NO_STAFF = Staff()


class Firefight(FieldBattle[Element]):
    state: CodeRedState
    settled: tuple[CodeRedState | None, dict[str, tuple[Point, ...]]] = (None, {})
    """Where teams' figures stand, and the state for which that was worked out."""

    @property
    def numbers(self) -> CodeRedNumbers:
        return cast(CodeRedNumbers, self.setup.numbers)

    def tell(self, kind: str, unit: Element, deed: str, detail: str = "", **more: object) -> None:
        """Emits what a unit does, or what becomes of it, where it is."""
        event = Event(kind, f"{unit.name} {deed}", detail, unit.side, unit.id)
        self.emit(structs.replace(event, **{"path": (self.where(unit),), **more}))

    # Sides

    def bought(self, side: str) -> ForceSpec:
        return cast(ForceSpec, self.setup.sides[side])

    def staff(self, side: str) -> Staff:
        return self.state.staffs.get(side, _NO_STAFF)

    def change_staff(self, side: str, **changes: object) -> None:
        staff = structs.replace(self.staff(side), **changes)
        self.update(staffs={**self.state.staffs, side: staff})

    def in_play(self, side: str) -> list[Element]:
        """Those on the table, and their passengers."""
        carriers = {unit.id for unit in self.on_table(side)}
        return [u for u in self.force(side) if u.id in carriers or u.carrier in carriers]

    def leaders(self, side: str) -> list[Element]:
        """Those who are fit to give orders."""
        return [unit for unit in self.in_play(side) if unit.command and not self.suppressed(unit)]

    def new_id(self, stem: str) -> str:
        taken = {*self.state.units, *self.state.devices, *self.setup.pieces}
        ids = (f"{stem}_{n}" for n in range(1, len(taken) + 2))
        return next(each for each in ids if each not in taken)

    @property
    def activation(self) -> Activation:
        assert self.state.activation, "no unit is acting"
        return self.state.activation

    def change_activation(self, **changes: object) -> None:
        self.update(activation=structs.replace(self.activation, **changes))

    def name_of(self, thing: str) -> str:
        if marker := self.state.hidden.get(thing):
            what = "Suspect device" if marker.kind == "ied" else "Target point"
            return f"{what} {marker.number}"
        return super().name_of(thing)

    # Units

    def profile(self, unit: Element) -> Profile:
        return self.numbers.profiles[unit.profile]

    def is_vehicle(self, unit: Element) -> bool:
        return self.profile(unit).front_armour is not None

    def is_leader(self, unit: Element) -> bool:
        """A leader in his own right, as against a team or a vehicle that has one in it."""
        return self.profile(unit).command > 0 and not self.is_vehicle(unit)

    def where(self, unit: Element) -> Spot:
        return self.unit(unit.carrier).at if unit.carrier else unit.at

    def pinned(self, unit: Element) -> bool:
        return unit.chits >= self.numbers.morale.pinned

    def suppressed(self, unit: Element) -> bool:
        return unit.chits >= self.numbers.morale.suppressed

    def led(self, unit: Element) -> bool:
        """Whether a leader is near it."""
        reach = self.numbers.command.reach
        return any(self.within(unit, self.where(each), reach) for each in self.leaders(unit.side))

    def weapons(self, unit: Element) -> list[str]:
        """Each weapon that it has someone to fire, once for each of them."""
        if self.is_vehicle(unit):
            return list(self.profile(unit).weapons)
        roles = self.numbers.figures
        return [weapon for soldier in unit.standing for weapon in roles[soldier.role].weapons]

    def needs_setting_up(self, unit: Element) -> bool:
        heavy = (self.numbers.weapons[weapon].heavy for weapon in self.weapons(unit))
        return not self.is_vehicle(unit) and any(heavy)

    def has_skill(self, unit: Element, skill: Skill) -> bool:
        return any(self.numbers.figures[each.role].skill == skill for each in unit.standing)

    def effects(self, unit: Element, stat: Stat) -> Iterator[Modifier]:
        """What event cards do to one of a unit's rolls."""
        for effect in self.state.effects:
            card = self.numbers.event_cards[effect.card]
            if effect.unit == unit.id and card.stat == stat:
                yield Modifier(card.name, card.by, "dice" if stat == "dice" else "roll")

    def seats(self, unit: Element) -> int:
        return self.profile(unit).seats

    def heads(self, unit: Element) -> int:
        return len(unit.soldiers)

    def losses(self, unit: Element, counting: Counting) -> int:
        if counting == "units":
            return super().losses(unit, counting)
        return unit.count("dead") + (unit.count("serious", "tended") * (counting == "casualties"))

    # The table

    def wrecks(self) -> list[Element]:
        lost = (unit for unit in self.state.units.values() if unit.status == "destroyed")
        return [unit for unit in lost if self.is_vehicle(unit)]

    def bodies(self, but: str | None = None) -> tuple[Cylinder, ...]:
        return (*super().bodies(but), *(wreck.body for wreck in self.wrecks()))

    def screens(self) -> tuple[Cylinder, ...]:
        there = (u for u in self.state.units.values() if u.status in ("on_table", "destroyed"))
        return tuple(unit.body for unit in there if self.is_vehicle(unit))

    def gait(self, unit: Element) -> Gait:
        movement = self.numbers.movement
        return movement.vehicle if self.is_vehicle(unit) else movement.infantry

    def mover(self, unit: Element) -> Mover:
        climb = self.gait(unit).climb
        # Nobody jumps off a cliff: `routes.route` takes no route that has a fall in it.
        return Mover(unit.body, climb=climb, safe_drop=climb)

    def going(self, unit: Element, open_doors: tuple[str, ...] | None = None) -> Table:
        return _for_vehicles(self.setup) if self.is_vehicle(unit) else self.solid_table

    def in_the_way(self, unit: Element) -> tuple[Cylinder, ...]:
        """Infantry pass through their own side's infantry."""
        if self.is_vehicle(unit):
            return self.bodies(unit.id)
        enemies = (each.body for each in self.enemies(unit) if not self.is_vehicle(each))
        return (*self.screens(), *enemies)

    def obstruction(self, unit: Element, at: Spot, name: Naming = str) -> str | None:
        if not self.is_vehicle(unit):
            for piece in self.table.near(at[0], at[1], self.measure.footprint(unit.body)):
                if (
                    self.numbers.terrain[piece.kind].vaulted
                    and piece.elevation <= at[2] < piece.top
                ):
                    return f"it overlaps {name(piece.id)}"
        return super().obstruction(unit, at, name)

    def elbow_room(self, unit: Element) -> float:
        return unit.base * (1.2 if self.is_vehicle(unit) else 3)

    def threat_range(self, unit: Element) -> float:
        return self.gait(unit).tactical

    def clear_of_enemy(self, side: str) -> BaseGeometry:
        """The ground that is far enough from every enemy for troops to appear on it."""
        enemies = tuple(unit.at[:2] for unit in self.on_table(self.opponent(side)))
        return _clear_of(self.setup, enemies, self.numbers.ambush.clear_of_enemy)


@kept(64)
def _clear_of(
    setup: Setup, points: tuple[tuple[float, float], ...], distance: float
) -> BaseGeometry:
    near, table = [setup.measure.disc(point, distance) for point in points], setup.scenario.table
    return shapely.box(0, 0, table.width, table.depth) - shapely.union_all(near)


@kept(1)
def _for_vehicles(setup: Setup) -> Table:
    kinds, table = cast(CodeRedNumbers, setup.numbers).terrain, setup.scenario.table
    pieces = [
        replace(piece, solid=True, standable=False) if kinds[piece.kind].stops_vehicles else piece
        for piece in setup.pieces.values()
    ]
    return Table(table.width, table.depth, pieces)
