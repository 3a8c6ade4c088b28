"""How the rules describe a battle to whoever shows it, so that the window holds no rule."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from game.table.shapes import Cylinder, Piece, Point, Spot

Verdict = Literal["clear", "obscured", "hidden"]

Scene = Literal[
    "move",
    "attack",
    "salvo",
    "blast",
    "chit",
    "arrive",
    "exit",
    "test",
    "unseen",
    "loss",
    "reveal",
    "smoke",
    "flight",
    "turn_back",
    "crash",
    "gunship",
]
"""How an event is acted out; with none, it gets a caption. A salvo is a quick attack. A loss is an
exit that leaves remains. A flight attacks, or turns back, or crashes."""


class Sighting(NamedTuple):
    verdict: Verdict
    visible: float
    blockers: tuple[str, ...]


class Member(NamedTuple):
    """One figure of a team."""

    offset: Point
    """From the team's centre."""
    weapon: str


@dataclass(frozen=True)
class Figure:
    """A unit as it looks on the table."""

    body: Cylinder
    side: int
    """0 for the scenario's first side, 1 for its second."""
    facing: float
    weapon: str
    """The outline of what it holds: pistol, smg, rifle, shotgun, long, heavy, blade, hammer..."""
    health: int
    full_health: int
    spent: bool
    faction: str | None = None
    leader: bool = False
    badges: tuple[str, ...] = ()
    """Its posture and load, such as run, overwatch or loot."""
    form: Literal["fighter", "team", "vehicle", "stand"] = "fighter"
    """A vehicle's `weapon` is the outline of the whole of it, and a stand's is its map symbol."""
    label: str = ""
    members: tuple[Member, ...] = ()
    """Of a team: one for each point of health."""
    aim: float | None = None
    """Where a turret points, if not ahead."""
    chits: tuple[str, ...] = ()
    """Each one's colour."""
    red_from: int = 0
    """Of a stand: the lost health at which its damage chit turns from white to red."""

    @property
    def damage_chit(self) -> str:
        """Its colour, or nothing for a stand that is whole."""
        lost = self.full_health - self.health
        return "" if not lost else "white" if lost < self.red_from else "red"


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
    """Of a door: open, shut or locked. Of a hidden marker: what its owner knows it to be."""
    facing: float = 0.0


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
    of: Literal["dice", "roll", "defence", "shot"] = "dice"
    """What it changes: how many dice are thrown, what each scores, or the defender's dice. A shot
    is the whole pool of one of several attackers."""


class Blow(NamedTuple):
    """Damage done to a unit."""

    by: str | None
    """None if no unit dealt it: artillery, aircraft, gas, a mine or a fall."""
    to: str
    damage: int


class Risk(NamedTuple):
    """Something that an order might cost."""

    words: str
    at: Spot | None = None
    """Where along a move it would happen."""
    enemies: tuple[str, ...] = ()


class HandCard(NamedTuple):
    id: str
    """The item of the options that play it."""
    name: str
    deck: str
    text: str


class Switch(NamedTuple):
    """A standing order. Its values are the items of the options of one action."""

    action: str
    label: str
    value: str
    following: str


class Arrow(NamedTuple):
    """One part of a plan."""

    start: Spot | None
    end: Spot
    label: str = ""
    radius: float = 0.0


class Branch(NamedTuple):
    """A line of an order of battle."""

    label: str
    depth: int
    note: str = ""
    units: tuple[str, ...] = ()
    """A click selects the first of them that can act."""
    healths: tuple[float, ...] = ()
    """Of each of its units, from 0 to 1."""


class Tray(NamedTuple):
    """What lies beside the table in front of a player."""

    counters: tuple[tuple[str, int, int], ...] = ()
    """Each one's name, and how many the player and his opponent have."""
    cards: tuple[HandCard, ...] = ()
    switches: tuple[Switch, ...] = ()
    phases: tuple[str, ...] = ()
    phase: str = ""
    tree: tuple[Branch, ...] = ()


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


def whose(name: str) -> str:
    """Such as "Tim's", or "Tanks'"."""
    return f"{name}'" if name.endswith("s") else f"{name}'s"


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


def tallied(names: Iterable[str]) -> str:
    """Such as "2 × M1, M3"."""
    names = list(names)
    counts = {name: names.count(name) for name in names}
    return ", ".join(f"{n} × {name}" if n > 1 else name for name, n in counts.items())


def called(name: str | None, thing_id: str) -> str:
    """The name that a thing is given, or else its id in words."""
    return name or thing_id.replace("_", " ").capitalize()
