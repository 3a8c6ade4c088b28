"""A BCT battle, and the questions that its rules keep asking of it."""

from collections.abc import Sequence
from typing import cast

import numpy as np
from msgspec import structs

from game.engine.dice import Dice
from game.engine.events import Event
from game.rules.bct.forces import Battalion, ForceSpec
from game.rules.bct.numbers import BctNumbers, Profile
from game.rules.bct.state import HQ, BctState, Staff, Stand
from game.rules.common.field import FieldBattle
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.table.measure import Floats, Going, Mover
from game.table.shapes import TOUCH, Cylinder, Point, Spot


def places(units: Sequence[Stand]) -> Floats:
    return np.array([unit.at for unit in units]).reshape(-1, 3)


class Engagement(FieldBattle[Stand]):
    state: BctState

    @property
    def numbers(self) -> BctNumbers:
        return cast(BctNumbers, self.setup.numbers)

    def attack_dice(self, side: str, purpose: str, number: int) -> Dice:
        return Dice(side, purpose, number, self.numbers.hits, self.numbers.skull)

    def tell(self, kind: str, unit: Stand, deed: str, detail: str = "", **more: object) -> None:
        """Emits what a stand does. Unless it is spotted, only its own side hears."""
        event = Event(kind, f"{unit.name} {deed}", detail, unit.side, unit.id, path=(unit.at,))
        self.emit(structs.replace(event, secret=unit.seen != "spotted", **more))

    # The order of battle

    def orbat(self, side: str) -> ForceSpec:
        return cast(ForceSpec, self.setup.sides[side])

    def battalion(self, unit: Stand) -> Battalion | None:
        return _battalions(self.setup, unit.side).get(unit.battalion)

    def staff(self, side: str) -> Staff:
        return self.state.staffs.get(side) or Staff()

    def change_staff(self, side: str, **changes: object) -> None:
        staff = structs.replace(self.staff(side), **changes)
        self.update(staffs={**self.state.staffs, side: staff})

    def force(self, side: str) -> list[Stand]:
        """HQs are markers, and count toward no goal."""
        return [unit for unit in super().force(side) if unit.is_stand]

    def stands(self, side: str) -> list[Stand]:
        return [unit for unit in self.on_table(side) if unit.is_stand]

    def targets(self, side: str) -> list[Stand]:
        """The enemy stands that a side has spotted."""
        return [unit for unit in self.stands(self.opponent(side)) if unit.seen == "spotted"]

    def known_enemies(self, unit: Stand) -> list[Stand]:
        """The contacts and the spotted. Nobody steers by a secret, which would give it away."""
        return [each for each in self.enemies(unit) if each.seen != "secret"]

    def company(self, unit: Stand) -> list[Stand]:
        return [
            each
            for each in self.roll_call.whose("company", unit.company)
            if each.on_table and each.side == unit.side
        ]

    def with_it(self, unit: Stand) -> list[Stand]:
        """The part of its company that is in touch with it, itself first."""
        found, rest = [unit], [each for each in self.company(unit) if each.id != unit.id]
        for member in found:
            near = [each for each in rest if self.within(member, each.at, self.together)]
            rest = [each for each in rest if each not in near]
            found += near
        return found

    @property
    def together(self) -> float:
        return self.beside(self.numbers.movement.together)

    def group(self, unit: Stand) -> str:
        """What it moves with, when the sides take turns to move."""
        battalion = self.battalion(unit)
        return battalion.id if battalion and not battalion.by_company else unit.company

    def holding_ground(self) -> list[Stand]:
        """Ground that is held in secret would give its holder away."""
        return [unit for unit in self.on_table() if unit.seen != "secret"]

    # Stands

    def profile(self, unit: Stand) -> Profile:
        return self.numbers.profiles[unit.profile]

    def degraded(self, unit: Stand) -> bool:
        return unit.damage >= self.numbers.damage.degraded

    def large(self, unit: Stand) -> bool:
        profile = self.profile(unit)
        by_option = profile.section and self.numbers.large_sections
        return (profile.large or by_option) and not self.degraded(unit)

    def concealed(self, at: Spot) -> bool:
        return _concealed(self.setup, (at[0], at[1]))

    def speed(self, unit: Stand) -> float:
        """A marker goes at the pace of the slowest stand inside it."""
        inside = self.passengers(unit) if unit.profile == HQ else []
        return min(self.profile(each).speed for each in inside or [unit])

    def threat_range(self, unit: Stand) -> float:
        return self.speed(unit)

    @property
    def watch_range(self) -> float:
        reaches = (max(profile.reach) for profile in self.numbers.profiles.values())
        return max(self.numbers.spotting.range, *reaches)

    # The table

    def screens(self) -> tuple[Cylinder, ...]:
        return ()

    def face_to_face(self, a: Cylinder, b: Cylinder) -> bool:
        """Stands halt further apart than sight runs in a town, and must be able to fight there."""
        apart = self.measure.distance(a.spot[:2], b.spot[:2])
        return apart <= self.beside(self.numbers.movement.contact) + TOUCH

    def in_the_way(self, unit: Stand) -> tuple[Cylinder, ...]:
        """Stands pass through friends, and stop short of enemies by the rule of contact."""
        return ()

    def mover(self, unit: Stand) -> Mover:
        going = _going(self.setup, unit.formation == "column", self.profile(unit).on_foot)
        return Mover(unit.body, going=going)

    def elbow_room(self, unit: Stand) -> float:
        return self.beside(unit.base * self.numbers.movement.spacing)

    def ground(self, point: Point) -> Spot:
        """The place to stand at a point."""
        x, y = self.measure.snap(point)
        return self.setup.spot((round(x, 4), round(y, 4)))

    def nearest(self, unit: Stand, others: Sequence[Stand]) -> Stand | None:
        apart = self.measure.distances(places([unit]), places(others))[0].round(6)
        return others[int(apart.argmin())] if others else None

    def near(self, at: Spot, units: Sequence[Stand], distance: float) -> list[Stand]:
        apart = self.measure.distances(np.array([at]), places(units))[0]
        return [units[n] for n in np.flatnonzero(apart <= distance + TOUCH).tolist()]


@kept(2)
def _battalions(setup: Setup, side: str) -> dict[str | None, Battalion]:
    return {each.id: each for each in cast(ForceSpec, setup.sides[side]).battalions}


@kept(32)
def _going(setup: Setup, column: bool, on_foot: bool) -> Going:
    """Woods and towns do not slow men on foot, and roads do not speed them."""
    terrain = cast(BctNumbers, setup.numbers).terrain
    costs = {n: (column and k.in_column) or k.going for n, k in terrain.items() if k.going}
    return (("", 1.0), *(() if on_foot else costs.items()))


@kept(8192)
def _concealed(setup: Setup, point: Point) -> bool:
    terrain = cast(BctNumbers, setup.numbers).terrain
    return any(terrain[piece.kind].conceals for piece in setup.table((), ()).near(*point, 0))
