"""What a draft's text comes to: its data, a table that can be drawn, and its problems."""

from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from game.rules.common.problems import Problem
from game.rules.common.scenario import Scenario
from game.rules.common.setup import Setup
from game.scenario import checks, numbers, outline, pictures, playable, reader, spelling
from game.scenario.draft import data, splice
from game.scenario.errors import BadFile, Fault
from game.scenario.nodes import Node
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
        self._root, self.ruleset = reader.open_tree(text, source, self._faults)
        self.data = data.plain(self._root, outline.of(self.ruleset))
        self._things = {
            self._root.follow(keys)[-1].address: name
            for keys, name in data.things(self.data)
            if keys[:-1] != ("sides",)
        }
        self._whole = True
        """Nothing has been left out of the table."""
        self.scenario = self._read(self._faults)
        if excess := list(checks.too_large(self.scenario)):
            raise BadFile.of(map(self._root.pin, excess))
        self._buildable = self._cut_down()

    @cached_property
    def setup(self) -> Setup:
        warnings = pictures.warnings_of(self._buildable, self._folder)
        return Setup(self.ruleset, self._buildable, self._numbers, self._folder, warnings)

    @cached_property
    def problems(self) -> list[Flaw]:
        problems = list(playable.problems(self.setup)) if self._whole else []
        if empty := [n for n, side in enumerate(self.scenario.sides) if not side.units]:
            # No goal can be met or reached yet, and saying so would only bury the cause.
            goals = {"mission", "scoring", "sudden_death"}
            if not self.setup.opening().on_table():
                goals |= {"objectives", "devices"}
            problems = [each for each in problems if goals.isdisjoint(each.keys)]
        for n in empty:
            name = self.setup.side_name(self.scenario.sides[n].id)
            problems.append(Problem(("sides", n, "units"), f"{name} has no units yet"))
        faults = dict.fromkeys([*self._faults, *map(self._root.pin, problems)])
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

    def _read(self, faults: list[Fault]) -> Scenario:
        reading = Reading(unfinished=True)
        scenario = reading.read(self._root, self.ruleset.scenario)
        faults += reading.faults
        if scenario is None:
            raise BadFile.of(self._faults or faults)
        self._whole &= reading.whole
        for node in reading.dropped:
            node.cut()
        return scenario

    def _cut_down(self) -> Scenario:
        """The scenario without what cannot be built. What is cut in its wake is no fault."""
        scenario, faults = self.scenario, self._faults
        while True:
            resolved = numbers.resolve(self.ruleset, self._root, faults)
            problems = list(checks.unbuildable(self.ruleset, scenario, resolved))
            mistakes = checks.mistakes(scenario, resolved)
            faults += [reader.pin(self._root, each) for each in (*problems, *mistakes)]
            self._whole &= not problems and resolved is not None
            culprits = [node for each in problems for node in self._culprits(each)]
            if resolved and not culprits:
                self._numbers = resolved
                return scenario
            if not (culprits := culprits or self._amendments()):
                raise BadFile.of(self._faults)
            for node in culprits:
                node.cut()
            scenario, faults = self._read([]), []

    def _culprits(self, problem: Problem) -> list[Node]:
        """The least that can be cut to be rid of a problem."""
        keys, trail = problem.keys, self._root.follow(problem.keys)
        if keys[0] not in ("terrain", "objectives", "devices", "sides") or len(trail) < 3:
            own = keys[0] in self._root.entries and keys[0] not in self.ruleset.catalogues
            return trail[1:2] if own else self._amendments()
        if isinstance(keys[-1], int) and trail[-1].entries:
            return []  # It breaks a rule of its force, but can still be stood on the table.
        return trail[-1:]

    def _amendments(self) -> list[Node]:
        given = self._root.entries
        return [given[key] for key in ("options", *self.ruleset.catalogues) if key in given]
