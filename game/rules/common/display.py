"""How the rules describe a battle to whoever shows it, so that the window holds no rule."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.table.shapes import Cylinder, Piece

Verdict = Literal["clear", "obscured", "hidden"]


class Sighting(NamedTuple):
    verdict: Verdict
    visible: float
    blockers: tuple[str, ...]


@dataclass(frozen=True)
class Figure:
    """A unit as it looks on the table."""

    body: Cylinder
    side: int
    """0 for the scenario's first side, 1 for its second."""
    facing: float
    weapon: str
    """The outline of what it holds: pistol, smg, rifle, shotgun, long, heavy, blade, hammer..."""
    faction: str | None
    leader: bool
    health: int
    full_health: int
    spent: bool
    badges: tuple[str, ...]
    """Its posture and load: run, aim, rapid_fire, berserk, defend, loot."""


@dataclass(frozen=True)
class Marker:
    """Something on the table that is neither a unit nor fixed terrain."""

    id: str
    kind: str
    """objective, door, smoke, or a kind of device."""
    label: str
    shape: Cylinder | Piece
    side: int | None = None
    """Who holds it."""
    state: str = ""
    """Of a door: open, shut or locked."""


@dataclass(frozen=True)
class Card:
    """A unit's card."""

    name: str
    description: str
    stats: tuple[tuple[str, str], ...]
    """Each stat's name and value."""
    lines: tuple[tuple[str, str], ...]
    """Each weapon, piece of gear or condition, with what it does."""


class Modifier(NamedTuple):
    name: str
    value: int


@dataclass(frozen=True)
class Forecast:
    """The exact odds of a roll that has not been made."""

    item: str | None
    modifiers: tuple[Modifier, ...]
    """The dice to begin with, then each thing that adds or takes some."""
    roll: str
    """Such as "2 dice, hitting on 1–2"."""
    against: str
    outcomes: dict[str, float]
    labels: dict[str, str]
    """Each outcome in the player's words."""
    chance: float
    chance_of: str
    """What `chance` is the chance of, such as "to wound"."""


def counted(number: int, one: str, many: str | None = None) -> str:
    """Such as "1 die" or "2 dice"."""
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def percent(chance: float) -> str:
    """A chance as a whole percentage, which says 0% or 100% only of what is certain."""
    rounded = round(chance * 100)
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1 - 1e-12:
        return ">99%"
    return f"{rounded}%"
