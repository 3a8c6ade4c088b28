"""The shape of an entry in each of data/'s catalogues: weapons, profiles, support and cards."""

from typing import Annotated, Literal

from msgspec import Meta

from game.rules.common.numbers import Count, Extent, Length
from game.rules.common.scenario import Spec

Bonus = Annotated[int, Meta(ge=-20, le=20)]
Pool = Annotated[int, Meta(ge=0, le=20)]
Score = Annotated[int, Meta(ge=0, le=100)]

Training = Literal["irregular", "regular", "veteran", "elite"]
BodyArmour = Literal["none", "light", "full"]
Skill = Literal["medic", "observer", "jtac", "sapper"]
Stat = Literal[
    "fire", "dice", "jam", "save", "reaction", "morale", "assault", "move",
    "wounds", "damage", "call", "clear", "chits", "command", "delay",
]  # fmt: skip
Need = Literal[
    "infantry", "machine_gun", "anti_tank", "cover", "chits", "leader", "caller", "strike"
]


class Blast(Spec, frozen=True, kw_only=True):
    name: str = "The shell"
    radius: Extent
    dice: Pool
    penetration: Score | None = None
    scatter: Length = 0.0
    """Of a strike: the furthest that it lands from its mark."""


class Weapon(Spec, frozen=True, kw_only=True):
    name: str
    range: Extent
    dice: Pool = 0
    machine_gun: bool = False
    heavy: bool = False
    penetration: Score | None = None
    shots: Annotated[int, Meta(ge=1, le=6)] = 1
    blast: Blast | None = None
    outline: str = "rifle"


class Role(Spec, frozen=True, kw_only=True):
    name: str
    weapons: tuple[str, ...] = ()
    skill: Skill | None = None
    points: Count = 0


class Profile(Spec, frozen=True, kw_only=True):
    name: str
    faction: str | None = None
    points: Count
    training: Training
    morale: Bonus
    body_armour: BodyArmour
    base: Extent
    height: Extent
    figures: Annotated[tuple[str, ...], Meta(min_length=1, max_length=12)]
    command: Pool = 0
    front_armour: Score | None = None
    """Only a vehicle has it."""
    weapons: tuple[str, ...] = ()
    """A vehicle's own."""
    seats: Count = 0
    outline: str = "tank"


class Support(Spec, frozen=True, kw_only=True):
    name: str
    called_by: Skill
    fires: Annotated[tuple[str, ...], Meta(min_length=1)]
    calls: Count
    air: bool = False
    points: Count = 0


class ReinforcementTable(Spec, frozen=True, kw_only=True):
    name: str
    faction: str | None = None
    points: tuple[Count, ...] = ()
    pool: tuple[Annotated[tuple[str, ...], Meta(min_length=1, max_length=6)], ...] = ()
    ieds: Pool = 0


class Faction(Spec, frozen=True, kw_only=True):
    name: str
    supports: tuple[str, ...] = ()


class Prices(Spec, frozen=True, kw_only=True):
    ied: Count
    planned: Count
    ambushes: Count


class EventCard(Spec, frozen=True, kw_only=True):
    name: str
    target: Literal["friend", "enemy"]
    needs: Need | None = None
    stat: Stat
    by: Bonus
    lasts: Literal["roll", "turn"] = "roll"


class AmbushCard(Spec, frozen=True, kw_only=True):
    name: str
    does: Literal["redeploy", "reinforce"]
    kinds: Annotated[tuple[str, ...], Meta(min_length=1)]
    part: Literal["north", "east", "south", "west", "centre", "anywhere"]
