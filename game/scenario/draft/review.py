"""What a draft's text comes to: its data, a table that can be drawn, and its problems."""

from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from game.rules.common.problems import Problem
from game.rules.common.setup import Setup
from game.scenario import checks, outline, reader, spelling
from game.scenario.draft import data, splice
from game.scenario.errors import BadFile, Fault
from game.scenario.salvage import Salvage
from game.scenario.typed import Reading


class Refused(ValueError):
    """An edit that was not made, because it would leave no scenario to show."""


class Flaw(NamedTuple):
    cause: str
    line: int
    thing: str | None
    """The id of the piece, unit, objective or device at fault."""
    where: str
    """Such as `sides.red.units.tim.at`."""


class Review:
    """Raises BadFile unless the text has at least a game, a table and two sides."""

    def __init__(self, text: str, source: str, folder: Path | None) -> None:
        self.text, self._folder = text, folder
        self._faults: list[Fault] = []
        self._root, self.ruleset = reader.open_whole(text, source, self._faults)
        self.data = data.plain(self._root, outline.of(self.ruleset))
        self._things = {
            self._root.follow(keys)[-1].address: name
            for keys, name in data.things(self.data)
            if keys[:-1] != ("sides",)
        }
        reading = Reading(unfinished=True)
        scenario = reading.read(self._root, self.ruleset.scenario)
        self._faults += reading.faults
        if scenario is None:
            raise BadFile.of(self._faults)
        if excess := list(checks.too_large(scenario)):
            raise BadFile.of(map(self._root.pin, excess))
        self.scenario = scenario
        self._salvage = Salvage(self._root, self.ruleset, reading)
        self._faults += self._salvage.faults()
        if not self._salvage.is_the_authors:
            raise BadFile.of(self._faults)

    @cached_property
    def setup(self) -> Setup:
        """Without what cannot be built."""
        setup = self._salvage.setup(self._folder)
        assert setup
        return setup

    @cached_property
    def problems(self) -> list[Flaw]:
        empty = [
            Problem(("sides", n, "units"), f"{self.setup.side_name(side.id)} has no units yet")
            for n, side in enumerate(self.scenario.sides)
            if not side.units
        ]
        unplayable = self._salvage.unplayable(self.setup)
        faults = dict.fromkeys([*self._faults, *unplayable, *map(self._root.pin, empty)])
        return [
            Flaw(fault.cause, fault.line, self._thing_at(fault.keys), fault.keys)
            for fault in sorted(faults, key=lambda fault: fault.line)
        ]

    def saying(self, changed: Any) -> str:
        """The text, with the least done to it that makes it say some other data."""
        spell = spelling.Speller(spelling.vocabulary(self.ruleset).words).spell
        return splice.spliced(self.text, self.data, changed, spell)

    def _thing_at(self, address: str) -> str | None:
        within = (each for each in self._things if f"{address}.".startswith(f"{each}."))
        return self._things.get(max(within, key=len, default=""))
