"""What stays the same all game: the rule set, the scenario and the numbers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.rules.common.display import Scene, called
from game.rules.common.numbers import Numbers
from game.rules.common.problems import Problem
from game.rules.common.recruiting import Recruiter
from game.rules.common.scenario import Position, Scenario, SideSpec, TerrainSpec
from game.rules.common.state import BattleState
from game.table.free import FreeMeasure
from game.table.hexes.grid import Grid
from game.table.hexes.measure import HexMeasure
from game.table.measure import Measure
from game.table.shapes import TOUCH, Cylinder, Piece, Spot
from game.table.table import Table

if TYPE_CHECKING:
    from game.rules.common.battle import Battle


@dataclass(frozen=True, eq=False)
class Ruleset:
    """All that the rest of the program needs to know of a game."""

    id: str
    name: str
    data: Path
    """A folder of YAML files that together hold its numbers."""
    numbers: type[Numbers]
    scenario: type[Scenario]
    state: type[BattleState[Any]]
    catalogues: tuple[str, ...]
    """The scenario's keys that add to the numbers' keys of the same name."""
    plain_profile: str
    """The profile that supplies whatever another leaves out."""
    attacks: tuple[str, ...]
    """The actions that have odds, the usual one first."""
    problems: Callable[[Any, Any], Iterable[Problem]]
    """What is wrong with a scenario's forces, given the scenario and the numbers."""
    opening: Callable[["Setup"], "Battle[Any]"]
    scenes: Mapping[str, Scene] = field(default_factory=dict)
    """How its kinds of event are acted out on the table."""
    theme: str | None = None
    """How the ground is painted, unless the scenario says."""
    recruiter: type[Recruiter[Any]] | None = None
    """How a force is bought, if the game has lists."""


class Setup:
    def __init__(
        self,
        ruleset: Ruleset,
        scenario: Scenario,
        numbers: Numbers,
        folder: Path | None = None,
        warnings: tuple[str, ...] = (),
    ) -> None:
        self.folder = folder
        """Where the scenario's picture is looked for."""
        self.warnings = warnings
        """What is amiss, but does not stop the game."""
        self.ruleset = ruleset
        self.scenario = scenario
        self.numbers = numbers
        """With the scenario's options applied, and lengths in the unit of its table."""
        table = scenario.table
        self.grid = Grid(table.hex, table.width, table.depth) if table.hex else None
        self.measure: Measure = HexMeasure(self.grid) if self.grid else FreeMeasure()
        self.sides = {side.id: side for side in scenario.sides}
        self.terrain = {spec.id: spec for spec in scenario.terrain}
        self.pieces = {spec.id: self._piece(spec) for spec in scenario.terrain}
        self.doors = tuple(s.id for s in scenario.terrain if numbers.terrain[s.kind].door)
        self.table = lru_cache(maxsize=24)(self._table)
        self.kept: dict[object, Callable[..., Any]] = {}
        """The caches of `keeping.kept`. Clearing them loses only time."""

    @cached_property
    def _opening(self) -> "Battle[Any]":
        return self.ruleset.opening(self)

    def opening(self) -> "Battle[Any]":
        """The battle with every unit where the scenario sets it up, and no die yet thrown."""
        return self._opening.fork()

    @property
    def turns(self) -> int:
        return self.scenario.turns or self.numbers.turns

    def side_name(self, side: str) -> str:
        return called(self.sides[side].name, side)

    def outcome(self, winner: str | None) -> str:
        return f"Victory to {self.side_name(winner)}" if winner else "A draw"

    def opponent(self, side: str) -> SideSpec:
        first, second = self.scenario.sides
        return second if first.id == side else first

    def length(self, distance: float) -> str:
        """A distance as a player reads it: "3.6 in"."""
        return f"{round(distance, 1):g} {self.numbers.unit}"

    def spot(self, at: Position) -> Spot:
        """A scenario's position with its height: on the ground, unless it gives one."""
        x, y, z = at[0], at[1], 0.0
        if len(at) > 2:
            return (x, y, at[2])
        for piece in sorted(self.table((), ()).near(x, y, 0), key=lambda p: p.elevation):
            if self.numbers.terrain[piece.kind].ground and piece.elevation <= z + TOUCH:
                z = max(z, piece.top)
        return (x, y, z)

    def seat(self, at: Position) -> Spot:
        """Where an objective or a device lies."""
        token = Cylinder("", *self.spot(at), TOUCH, self.numbers.same_level or TOUCH)
        return next(self.measure.seats(self.table((), ()), token), token.spot)

    def _table(self, without: tuple[str, ...], extra: tuple[Piece, ...]) -> Table:
        """The table without some pieces (open doors) and with others (smoke)."""
        kept = [piece for piece in self.pieces.values() if piece.id not in without]
        return Table(self.scenario.table.width, self.scenario.table.depth, [*kept, *extra])

    def _piece(self, spec: TerrainSpec) -> Piece:
        kind = self.numbers.terrain[spec.kind]
        polygon, *holes = self.measure.outline((spec.polygon, *spec.holes))
        return Piece(
            id=spec.id,
            kind=spec.kind,
            polygon=polygon,
            holes=tuple(holes),
            elevation=spec.elevation,
            height=kind.height if spec.height is None else spec.height,
            solid=kind.solid,
            opaque=kind.opaque,
            standable=kind.standable,
            ladder=kind.ladder,
            sloped=kind.sloped,
            hollow=kind.hollow,
        )
