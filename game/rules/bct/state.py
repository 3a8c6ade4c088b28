"""What changes during a game of BCT, and what of it each side may know."""

from typing import Literal, Self

from msgspec import Struct, structs

from game.rules.common.state import BattleState, Unit
from game.table.shapes import Spot

HQ, CONTACT = "hq", "contact"

Formation = Literal["line", "column", "wedge"]
Posture = Literal["hasty", "deliberate"]
Phase = Literal["initiative", "movement", "mortars", "spotting", "artillery", "fire", "cohesion"]
Fire = Literal["suppress", "support", "smoke", "chemical", "guns", "bombs", "counter"]


class Stand(Unit, frozen=True, kw_only=True):
    """A platoon, a section or an HQ. One that is still inside its marker is aboard the HQ."""

    company: str = ""
    battalion: str | None = None
    seen: Literal["secret", "contact", "spotted"] = "secret"
    contact: int = 0
    """The number by which the enemy knows it while it is a contact."""
    damage: int = 0
    posture: Posture | None = None
    formation: Formation = "line"
    has_fired: bool = False
    # These last for the turn.
    ordered: bool = False
    moved: bool = False
    smoke: bool = False
    he: bool = False
    # These are read in the next turn's spotting.
    fired: bool = False
    called: bool = False

    @property
    def is_stand(self) -> bool:
        return self.profile not in (HQ, CONTACT)

    @property
    def alias(self) -> str:
        return f"contact {self.contact}"


class Mission(Struct, frozen=True, omit_defaults=True):
    asset: str
    kind: Fire
    target: str | None = None
    """A stand, which stands for its company; or for counter-battery, a battery."""
    at: Spot | None = None


class Mend(Struct, frozen=True, omit_defaults=True):
    """One hit of a Cohesion roll."""

    battalion: str | None
    """None is the regiment's."""
    stand: str | None = None


class Staff(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A side's plans and its off-table assets. The enemy knows none of it."""

    moving: str | None = None
    """The group that has begun its move."""
    missions: tuple[Mission, ...] = ()
    targets: tuple[tuple[str, str], ...] = ()
    mends: tuple[Mend, ...] = ()
    spent: tuple[tuple[str, str], ...] = ()
    """Each salvo fired and each flight gone, as the asset and what it did."""
    engaged: tuple[tuple[str, str, int], ...] = ()
    """Each battery, the company that it last hit, and the turn."""


class Contamination(Struct, frozen=True):
    at: Spot
    last_turn: int


class BctState(BattleState[Stand], frozen=True, kw_only=True):
    phase: Phase = "initiative"
    staffs: dict[str, Staff] = {}
    smoked: tuple[str, ...] = ()
    """The companies whose fire is blinded this turn."""
    marked: tuple[str, ...] = ()
    """The companies on which direct fire has support this turn."""
    contaminated: tuple[Contamination, ...] = ()
    contact_size: tuple[float, float] = (1.0, 1.0)

    def seen_by(self, side: str) -> Self:
        if self.result:
            return self
        units, contacts = {}, []
        for unit in self.units.values():
            if unit.side == side or (unit.seen == "spotted" and unit.status != "aboard"):
                units[unit.id] = unit if unit.side == side else structs.replace(unit, ordered=False)
            elif unit.seen == "contact" and unit.on_table:
                contacts.append(self._as_contact(unit))
        units |= {each.id: each for each in sorted(contacts, key=lambda each: each.contact)}
        return structs.replace(self, units=units, staffs={side: self.staffs.get(side, Staff())})

    def _as_contact(self, unit: Stand) -> Stand:
        base, height = self.contact_size
        return Stand(
            id=unit.alias,
            side=unit.side,
            name=unit.alias.capitalize(),
            profile=CONTACT,
            base=base,
            height=height,
            at=unit.at,
            status="on_table",
            company=unit.alias,
            seen="contact",
            contact=unit.contact,
        )
