"""Whose copy is being printed, and so what it may show."""

from collections.abc import Collection
from functools import cached_property
from typing import Any

from msgspec import structs

from game.rules.common.battle import Battle
from game.rules.common.display import counted
from game.rules.common.setup import Setup
from game.rules.common.state import BattleState, Unit


class Edition:
    """It shows what every one of its `readers` may know. With none, it is the umpire's."""

    def __init__(
        self, setup: Setup, readers: Collection[str] = (), state: BattleState[Any] | None = None
    ) -> None:
        self.setup, self.readers = setup, set(readers)
        self.in_play = state is not None
        opening = setup.opening()
        state = state or opening.state
        for side in readers:
            state = state.seen_by(side)
        self.battle: Battle[Any] = opening.fork(state)
        self.specs = {spec.id: spec for side in setup.scenario.sides for spec in side.units}

    def confides(self, side: str) -> bool:
        """Whether it tells that side's briefing, reserves and support."""
        return self.readers <= {side}

    @property
    def title(self) -> str:
        if not self.readers:
            return "Umpire’s copy: shows both sides"
        if len(self.readers) > 1:
            return "Shared copy: no secrets"
        return f"For {self.setup.side_name(*self.readers)} only"

    @property
    def facts(self) -> str:
        setup, table = self.setup, self.setup.scenario.table
        facts = [setup.ruleset.name, f"{table.width:g} × {table.depth:g} {setup.numbers.unit}"]
        facts += [f"hexes of {table.hex:g} {setup.numbers.unit}"] if table.hex else []
        now = self.battle.state.turn
        facts.append(f"turn {now} of {setup.turns}" if now else counted(setup.turns, "turn"))
        return " · ".join(facts)

    def is_placed(self, unit: Unit) -> bool:
        """False for one that its player has yet to deploy."""
        spec = self.specs.get(unit.id)
        return unit.on_table and (self.in_play or not (spec and spec.is_deployed))

    def units(self, side: str) -> list[Unit]:
        """Its force, with whatever else stands for it on the table, such as a contact."""
        return [unit for unit in self.battle.state.units.values() if unit.side == side]

    @cached_property
    def codes(self) -> dict[str, str]:
        """What marks each unit on the map, in the list of forces and on its counter."""
        initials = [self.setup.side_name(side)[:1].upper() for side in self.battle.sides]
        if initials[0] == initials[1] or not all(map(str.isalpha, initials)):
            initials = ["X", "Y"]
        return {
            unit.id: f"{initial}{n}"
            for side, initial in zip(self.battle.sides, initials, strict=True)
            for n, unit in enumerate(self.units(side), 1)
        }

    @cached_property
    def ground(self) -> Setup:
        """The table with nobody on it. Scenery makes room for units, and would give them away."""
        setup = self.setup
        sides = tuple(structs.replace(side, units=()) for side in setup.scenario.sides)
        scenario = structs.replace(setup.scenario, sides=sides)
        return Setup(setup.ruleset, scenario, setup.numbers, setup.folder)
