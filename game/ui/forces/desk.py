"""The force in hand: its changes, which can be undone, and its file."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from game import folders
from game.rules.common.recruiting import Entry
from game.scenario import files, reader
from game.scenario.forces import Force, allegiances, save_force, storage
from game.scenario.forces.force import MOST_BUDGET, MOST_UNITS


class _Step(NamedTuple):
    force: Force
    path: Path | None


class Desk:
    def __init__(self, force: Force) -> None:
        self.done: list[_Step] = []
        self.undone: list[_Step] = []
        self.selected: str | None = None
        self._kept: dict[Path | None, Force] = {None: force}
        """What each file holds; under None, the last force that came from no file of its own."""
        self._lay_out(_Step(force, None))

    def _lay_out(self, step: _Step) -> None:
        self.force, self.path = step
        self.recruiter = self.force.recruiter()
        self.offers, self.entries = list(self.recruiter.offers()), list(self.recruiter.entries())
        self.problems, self.advice = self.force.problems(), list(self.recruiter.advice())
        self.cost = self.recruiter.cost
        if self.entry is None:
            self.selected = self.entries[0].id if self.entries else None

    @property
    def entry(self) -> Entry | None:
        return next((entry for entry in self.entries if entry.id == self.selected), None)

    def at_fault(self, entry: Entry) -> bool:
        return any(keys[: len(own)] == own for keys, _ in self.problems for own in entry.keys)

    def reasons(self) -> list[str]:
        """Why it is illegal, each with the name of what is at fault."""
        said = []
        for keys, cause in self.problems:
            blamed = (e.name for e in self.entries if any(keys[: len(k)] == k for k in e.keys))
            cause = cause.replace(f"'{self.force.name}'", "it")
            said.append(": ".join([*blamed, cause]))
        return list(dict.fromkeys(said))

    # Changes

    def become(self, force: Force) -> None:
        self._step(_Step(force, self.path))

    def _step(self, step: _Step) -> None:
        if step != (self.force, self.path):
            self.done.append(_Step(self.force, self.path))
            self.undone.clear()
            self._lay_out(step)

    def do(self, change: Callable[[], object]) -> None:
        """Takes an offer of the recruiter's. Whatever is new is then selected."""
        before = {entry.id for entry in self.entries}
        change()
        if len(self.recruiter.roster.units) > MOST_UNITS:
            self.recruiter.roster = self.force.roster
        self.become(self.force.but(roster=self.recruiter.roster))
        self.selected = next((e.id for e in self.entries if e.id not in before), self.selected)

    def fill(self) -> bool:
        """Whether anything was bought."""
        before = self.force
        self.do(lambda: self.recruiter.fill(Random()))
        return self.force != before

    def rename(self, name: str) -> None:
        self.become(self.force.but(name=named(name)))

    def set_budget(self, budget: float | None) -> None:
        if budget is None or budget != int(budget) or not 1 <= budget <= MOST_BUDGET:
            raise ValueError(f"a budget is a whole number from 1 to {MOST_BUDGET}")
        self.become(self.force.but(budget=int(budget)))

    def start(self, ruleset_id: str, budget: int, allegiance: str | None = None) -> None:
        self.open(Force.new(ruleset_id, allegiance or next(iter(allegiances(ruleset_id))), budget))

    def open(self, force: Force, path: Path | None = None) -> None:
        """A file that was written elsewhere, or in a text editor, is never saved over."""
        if path and not (
            path.is_relative_to(folders.own_forces())
            and files.read_text(path, reader.MOST_MEGABYTES) == storage.as_yaml(force)
        ):
            path = None
        self._kept[path], self.selected = force, None
        self._step(_Step(force, path))
        self._lay_out(_Step(force, path))

    def undo(self) -> None:
        self.undone.append(_Step(self.force, self.path))
        self._lay_out(self.done.pop())

    def redo(self) -> None:
        self.done.append(_Step(self.force, self.path))
        self._lay_out(self.undone.pop())

    # The file

    @property
    def changed(self) -> bool:
        return self._kept[self.path] != self.force

    def save(self) -> Path:
        """Raises BadFile."""
        path = self.path or storage.free_path(self.force)
        save_force(self.force, path)
        self.path, self._kept[path] = path, self.force
        return path


def named(name: str) -> str:
    if not name.strip():
        raise ValueError("a name cannot be left empty")
    return name.strip()
