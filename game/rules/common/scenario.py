"""A scenario as its author writes it. These types are the file format: docs/scenarios.md.

A rule set extends them with keys of its own.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from game.table.shapes import Point

FORMAT = 1

Size = Annotated[float, Meta(gt=0, le=10_000)]
Height = Annotated[float, Meta(ge=0, le=10_000)]
Turn = Annotated[int, Meta(ge=1, le=1000)]
Outline = Annotated[tuple[Point, ...], Meta(min_length=3)]
Position = Annotated[tuple[float, ...], Meta(min_length=2, max_length=3)]
"""[x, y] on the ground, or [x, y, z] on a surface z high."""
Edge = Literal["north", "east", "south", "west"]
Counting = Literal["units", "casualties", "dead"]


class Spec(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """Something read from a file."""


class TableSpec(Spec, frozen=True, kw_only=True):
    width: Size
    depth: Size
    unit: Literal["in", "cm"] | None = None
    """By default, the rule set's own."""
    hex: Size | None = None
    """Across the flats."""


class Picture(Spec, frozen=True, kw_only=True):
    """A photo or a map, laid over the ground and under the terrain."""

    file: Annotated[str, Meta(min_length=1)]
    """Relative to the scenario, and within its folder."""
    at: Point = (0.0, 0.0)
    """Its north-west corner."""
    width: Size
    turn: float = 0.0
    """Degrees clockwise, about that corner."""
    opacity: Annotated[float, Meta(ge=0, le=1)] = 1.0


class TerrainSpec(Spec, frozen=True, kw_only=True):
    id: str
    kind: str = "block"
    polygon: Outline
    holes: tuple[Outline, ...] = ()
    elevation: Height = 0.0
    height: Height | None = None
    """By default, its kind's."""
    name: str | None = None
    """What the log calls it; by default, its kind."""
    colour: str | None = None
    label: str | None = None
    """Words painted on it."""
    open: bool = False
    locked: bool = False


class Objective(Spec, frozen=True, kw_only=True):
    """Ground worth holding."""

    id: str
    at: Position
    radius: Size | None = None


class DeviceSpec(Spec, frozen=True, kw_only=True):
    """Something on the table to use or to carry."""

    id: str
    kind: str
    at: Position
    name: str | None = None
    opens: tuple[str, ...] = ()
    """The doors that it works."""


class Goal(Spec, frozen=True, kw_only=True):
    """Something that a side can count: objectives held, enemies destroyed, and so on."""

    kind: Literal["hold", "deny", "destroy", "exit", "carry", "survive"]
    which: tuple[str, ...] = ()
    """The ids (or profiles) that count; by default, all."""
    edge: Edge | None = None
    """For `exit` and `carry`: the edge to leave by."""
    from_turn: Turn = 1
    counting: Counting = "units"
    """For `destroy`: whole units, or the figures in them that are put out of action, or killed."""


class Term(Goal, frozen=True, kw_only=True):
    """A goal that scores."""

    points: int = 1
    when: Literal["each_turn", "end"] | None = None
    """By default `hold` and `deny` score at the end of each turn, and the rest score once."""


class SuddenDeath(Goal, frozen=True, kw_only=True):
    """A goal that wins outright."""

    count: Annotated[int, Meta(ge=1)] | None = None
    """By default, all that count."""


class Arrival(Spec, frozen=True, kw_only=True):
    turn: Turn
    edge: Edge


class UnitSpec(Spec, frozen=True, kw_only=True):
    id: str
    profile: str
    name: str | None = None
    at: Position | None = None
    """Left out, the unit is deployed by its player, or arrives later."""
    facing: float | None = None
    height: Size | None = None
    base: Size | None = None
    arrives: Arrival | None = None
    aboard: str | None = None
    """The vehicle that it starts in."""

    @property
    def is_deployed(self) -> bool:
        """Whether its player has to find it a place in his zone."""
        return not (self.at or self.arrives or self.aboard)


class SideSpec(Spec, frozen=True, kw_only=True):
    id: str
    name: str | None = None
    briefing: str = ""
    deploy: Outline | None = None
    scoring: tuple[Term, ...] | None = None
    """By default, that of the scenario's `mission`."""
    sudden_death: tuple[SuddenDeath, ...] | None = None
    units: Annotated[tuple[UnitSpec, ...], Meta(min_length=1)]


class Lesson(Spec, frozen=True, kw_only=True):
    """One step of a tutorial."""

    title: str
    say: str
    do: str
    """The action that it teaches. It is learnt once that order has been given."""
    unit: str | None = None
    target: str | None = None
    to: Position | None = None
    from_turn: Annotated[int, Meta(ge=0)] = 0


class Scenario(Spec, frozen=True, kw_only=True):
    format: int
    name: str
    ruleset: str
    briefing: str = ""
    theme: str | None = None
    """How the ground is painted."""
    table: TableSpec
    picture: Picture | None = None
    turns: Turn | None = None
    mission: str | None = None
    """One of the rule set's ready-made missions."""
    stalemate: str | None = None
    """The side that wins on level points."""
    roll_for_edges: bool = False
    """The winner of a roll-off chooses which of the two zones it deploys in."""
    terrain: tuple[TerrainSpec, ...] = ()
    objectives: tuple[Objective, ...] = ()
    devices: tuple[DeviceSpec, ...] = ()
    sides: Annotated[tuple[SideSpec, ...], Meta(min_length=2, max_length=2)]
    tutorial: tuple[Lesson, ...] = ()
    options: dict[str, Any] = {}
    """Laid over the rule set's numbers."""
    profiles: dict[str, Any] = {}
