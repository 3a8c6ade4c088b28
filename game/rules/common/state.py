"""What changes during any battle. A rule set extends both the unit and the state."""

from functools import cached_property
from typing import Any, Generic, Literal, Protocol, Self, TypeVar

from msgspec import Struct

from game.engine.steps import State
from game.rules.common.display import called
from game.rules.common.scenario import Edge, UnitSpec
from game.table.shapes import Cylinder, Spot


class Sized(Protocol):
    """All that every game's profiles have in common."""

    @property
    def base(self) -> float: ...

    @property
    def height(self) -> float: ...


class Unit(Struct, frozen=True, kw_only=True, omit_defaults=True, dict=True):
    id: str
    side: str
    name: str
    profile: str
    base: float
    height: float
    at: Spot = (0.0, 0.0, 0.0)
    """Where it stands or last stood. It means nothing while the unit is in reserve."""
    facing: float = 0.0
    status: Literal["reserve", "on_table", "aboard", "destroyed", "left"] = "reserve"
    left_by: Edge | None = None
    carrier: str | None = None
    """The vehicle that it is aboard."""
    joined: int = 0
    """The turn in which it came into the game, if the scenario does not list it."""

    @classmethod
    def mustered(cls, spec: UnitSpec, side: str, profile: Sized, **own: Any) -> Self:
        """A unit as its scenario writes it, with the game's `own` fields. It is in reserve."""
        written: dict[str, Any] = {
            "name": called(spec.name, spec.id),
            "base": spec.base or profile.base,
            "height": spec.height or profile.height,
        }
        return cls(id=spec.id, side=side, profile=spec.profile, **written | own)

    @property
    def on_table(self) -> bool:
        return self.status == "on_table"

    @cached_property
    def body(self) -> Cylinder:
        return Cylinder(self.id, *self.at, self.base / 2, self.height)


class Device(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    kind: str
    name: str
    at: Spot
    """Where it lies, unless it is being carried."""
    carrier: str | None = None
    owner: str | None = None
    """The side that last used it."""


U = TypeVar("U", bound=Unit)


class BattleState(State, Generic[U], frozen=True, kw_only=True):
    turn: int = 0
    """0 is deployment."""
    units: dict[str, U]
    """By id. Never changed in place."""
    devices: dict[str, Device] = {}
    open_doors: tuple[str, ...] = ()
    swapped: bool = False
    """The sides have changed deployment zones."""
    banked: dict[str, tuple[int, ...]] = {}
    """By side, the points that each scoring term has earned at the ends of turns."""
