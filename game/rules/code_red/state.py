"""What changes during a game of Code Red, and what of it each side may know."""

from typing import Literal, Self

from msgspec import Struct, structs

from game.rules.code_red.catalogues import Training
from game.rules.common.state import BattleState, Unit
from game.table.shapes import Spot

FACE_DOWN = "?"

Condition = Literal["fit", "light", "down", "serious", "tended", "dead"]
"""A figure that is `down` has been hit, and waits for its casualty check."""


class Soldier(Struct, frozen=True, omit_defaults=True):
    role: str
    condition: Condition = "fit"


class Element(Unit, frozen=True, kw_only=True):
    """A team, a leader or a vehicle."""

    soldiers: tuple[Soldier, ...]
    training: Training
    morale: int = 0
    command: int = 0
    """The command dice that it provides."""
    squad: str | None = None
    red: int = 0
    yellow: int = 0
    set_up: bool = False
    overwatch: bool = False
    immobilised: bool = False
    # These last only for the turn.
    acted: bool = False
    led: bool = False
    """Its squad has had its order."""
    reactions: int = 0
    ambush: Literal["laid", "sprung"] | None = None

    @property
    def chits(self) -> int:
        return self.red + self.yellow

    @property
    def standing(self) -> list[Soldier]:
        return [each for each in self.soldiers if each.condition in ("fit", "light")]

    def count(self, *conditions: Condition) -> int:
        return sum(each.condition in conditions for each in self.soldiers)


class Staff(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What a side has besides its troops."""

    dice: int = 0
    cards: tuple[str, ...] = ()
    ambushes: tuple[str, ...] = ()
    calls: int = 0
    """For reinforcements, this turn."""
    arrived: tuple[tuple[str, int], ...] = ()
    """Each table and group of its pool that has come."""
    missions: tuple[str, ...] = ()
    """The support of each call for fire that has been accepted."""
    vacancies: tuple[str | None, ...] = ()
    """The squads that have a leader to replace."""
    spent: int = 0
    """Event cards put toward this turn's end test."""
    # Standing orders
    reactions: Literal["always", "ask", "never"] = "always"
    prompts: Literal["hold", "fights", "always"] = "hold"
    detonation: Literal["ask", "always"] = "ask"


class Hidden(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """An IED or a pre-planned strike, or a dummy of one."""

    id: str
    side: str
    kind: Literal["ied", "planned"]
    number: int
    at: Spot
    real: bool | None = None
    """None to the enemy."""
    passed: bool = False
    """Troops have been beside it, and nothing happened."""


class Strike(Struct, frozen=True):
    """Fire that is on its way."""

    side: str
    support: str
    kind: str
    at: Spot
    due: int


class Effect(Struct, frozen=True):
    card: str
    unit: str


class Reaction(Struct, frozen=True, omit_defaults=True):
    """Fire with a weapon, or else falling back to a place."""

    unit: str
    against: str
    weapon: str | None = None
    to: Spot | None = None
    inaccurate: bool = False


class Activation(Struct, frozen=True, omit_defaults=True):
    unit: str
    done: tuple[str, ...] = ()
    """The actions that it has taken."""
    offered: tuple[str, ...] = ()
    """The units that have had their chance to react, and the devices their chance to go off."""
    late: tuple[Reaction, ...] = ()
    outdrawn_by: tuple[str, ...] = ()
    """The enemies to whom it lost a reaction test badly."""


class CodeRedState(BattleState[Element], frozen=True, kw_only=True):
    staffs: dict[str, Staff] = {}
    hidden: dict[str, Hidden] = {}
    markers_laid: int = 0
    strikes: tuple[Strike, ...] = ()
    effects: tuple[Effect, ...] = ()
    activation: Activation | None = None

    def seen_by(self, side: str) -> Self:
        staffs = {s: each if s == side else _from_behind(each) for s, each in self.staffs.items()}
        hidden = {
            name: marker if marker.side == side else structs.replace(marker, real=None)
            for name, marker in self.hidden.items()
        }
        return structs.replace(self, staffs=staffs, hidden=hidden)


def _from_behind(staff: Staff) -> Staff:
    """The backs of its cards, and none of its standing orders."""
    usual = Staff()
    return structs.replace(
        staff,
        cards=(FACE_DOWN,) * len(staff.cards),
        ambushes=(FACE_DOWN,) * len(staff.ambushes),
        reactions=usual.reactions,
        prompts=usual.prompts,
        detonation=usual.detonation,
    )
