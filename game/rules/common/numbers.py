"""The numbers that every rule set's YAML holds. Each adds its own."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta

from game.rules.common.scenario import Spec, SuddenDeath, Term, Turn

# Marked as lengths, so that they can be turned into the unit of the scenario's table.
Length = Annotated[float, Meta(ge=0, le=10_000, extra={"length": True})]
Extent = Annotated[float, Meta(gt=0, le=10_000, extra={"length": True})]
Count = Annotated[int, Meta(ge=0, le=1000)]
DieSides = Annotated[int, Meta(ge=2, le=100)]


class TerrainKind(Spec, frozen=True, kw_only=True):
    """What a kind of terrain does to sight and movement."""

    height: Length
    solid: bool = True
    opaque: bool = True
    standable: bool = True
    ladder: bool = False
    ground: bool = False
    """A unit placed by [x, y] stands on top of it."""
    door: bool = False
    sloped: bool = False
    """It is driven over, and a base may lie across its edge."""
    hollow: bool = False
    """Those inside it see out and are seen."""


class FieldKind(TerrainKind, frozen=True, kw_only=True):
    """Terrain in a game of whole units, which go into woods and towns and not only round them."""

    area: bool = False
    """Sight runs only so far inside it."""
    conceals: bool = False


class DeviceKind(Spec, frozen=True, kw_only=True):
    name: str
    radius: Extent
    portable: bool = False
    """A `carry` goal counts it. One that stays put counts for `hold`."""


class Mission(Spec, frozen=True, kw_only=True):
    """A ready-made mission, the same for both sides."""

    scoring: tuple[Term, ...]
    sudden_death: tuple[SuddenDeath, ...] = ()
    leave_by_own_edge: bool = False
    """Its `exit` and `carry` goals mean the edge nearest the side's own set-up."""


class Sight(Spec, frozen=True, kw_only=True):
    clear_from: Annotated[float, Meta(ge=0, le=1)]
    hidden_under: Annotated[float, Meta(gt=0, le=1)]


class Numbers(Spec, frozen=True, kw_only=True):
    unit: Literal["in", "cm"]
    die: DieSides
    turns: Turn
    tie_break: Literal["losses", "none"]
    sight: Sight
    same_level: Length
    """Two things whose feet differ by no more than this are on about the same level."""
    hex: Extent = 2.0
    """The size of hex that the scenario picker offers."""
    deployment_depth: Extent
    entry_depth: Extent
    exit_within: Length
    objective_radius: Extent
    mission: str
    missions: dict[str, Mission]
    terrain: Mapping[str, TerrainKind]
    devices: dict[str, DeviceKind] = {}


class AreaSight(Spec, frozen=True, kw_only=True):
    inside: Length
    """How far sight runs through area terrain."""
    from_edge: Length
    """How near its edge a unit must be to see out, or be seen from outside."""


class FieldNumbers(Numbers, frozen=True, kw_only=True):
    terrain: Mapping[str, FieldKind]
    area_sight: AreaSight
