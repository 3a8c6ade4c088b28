"""A force, and whether it is legal."""

import dataclasses
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import islice
from random import Random
from typing import Any

import msgspec
from msgspec import inspect, structs

from game.rules.common.problems import Keys, Problem, known
from game.rules.common.recruiting import Recruiter, Roster, unused
from game.rules.common.scenario import TableSpec
from game.rules.common.setup import Ruleset
from game.rules.registry import rulesets
from game.scenario import checks, limits, numbers, outline
from game.scenario.typed import MOST_FAULTS

MOST_BUDGET = 5000
MOST_UNITS = limits.MOST["units"] // 2

_OF_A_TABLE = ("at", "facing", "arrives")
_REFERENCES = ("aboard", "battalion")
_ANY_TABLE = TableSpec(width=100, depth=100)


@dataclass(frozen=True)
class Force:
    ruleset: str
    name: str
    budget: int
    roster: Roster

    @classmethod
    def new(cls, ruleset_id: str, allegiance: str, budget: int) -> "Force":
        """With only what every force starts with."""
        recruiter = _blank(ruleset_id, allegiance, budget)
        recruiter.begin()
        return cls(ruleset_id, recruiter.title(Random(0)), budget, recruiter.roster)

    def recruiter(self) -> Recruiter[Any]:
        ruleset = rulesets()[self.ruleset]
        return recruiter_of(ruleset)(numbers.stock(ruleset), self.roster, self.budget)

    @property
    def allegiance(self) -> str:
        return self.recruiter().allegiance

    @property
    def cost(self) -> int:
        return self.recruiter().cost

    def but(self, **changes: Any) -> "Force":
        return dataclasses.replace(self, **changes)

    def side(self, side_id: str | None = None, taken: Collection[str] = ()) -> dict[str, Any]:
        """A scenario's side as plain data, with no zone, goals or places.

        Given its id, the ids within it begin with that, and are none of those `taken`.
        """
        side = {"name": self.name} | self.recruiter().side()
        if side_id is None:
            return side
        things = list(_things(side))
        ids: dict[str, str] = {}
        for _, _, thing in things:
            free = unused([f"{side_id}_{thing['id']}"], [*taken, *ids.values()])
            ids[thing["id"]] = free
        for _, _, thing in things:
            thing.setdefault("name", thing["id"].replace("_", " ").capitalize())
            thing |= {key: ids[thing[key]] for key in ("id", *_REFERENCES) if key in thing}
        return {"id": side_id} | side

    def faults(self) -> list[Problem]:
        """What makes no sense at all, such as an unknown weapon. Keys are within the roster."""
        recruiter = self.recruiter()
        key = recruiter.allegiance_key
        if len(self.roster.units) > MOST_UNITS:
            return [Problem(("units",), f"a force has up to {MOST_UNITS} units")]
        found = list(known((key,), key, recruiter.allegiance, recruiter.allegiances()))
        side = recruiter.side()
        places: list[tuple[Keys, dict[str, Any]]] = [((k, n), t) for k, n, t in _things(side)]
        places += [((key,), thing) for key, thing in side.items() if isinstance(thing, dict)]
        for keys, thing in places:
            for each in thing.keys() & _OF_A_TABLE:
                cause = f"a force has no '{each}': that belongs to the scenario that it is used in"
                found.append(Problem((*keys, each), cause))
                del thing[each]
            for each in thing.keys() & recruiter.unpriced:
                found.append(Problem((*keys, each), f"a unit's '{each}' cannot be bought"))
        free = {k: v for k, v in side.items() if k not in (key, recruiter.budget_key)}
        return found + self._as_a_side(free)

    def problems(self) -> list[Problem]:
        """Why a force that has no faults is illegal."""
        recruiter = self.recruiter()
        found = [*self._as_a_side(recruiter.side()), *recruiter.problems()]
        if not self.roster.units:
            found.insert(0, Problem(("units",), "it has no units"))
        if recruiter.left < 0:
            cause = f"costs {recruiter.cost} {recruiter.currency}, over the {self.budget} allowed"
            # A game's own rules may have said so.
            if not any(cause in each.cause for each in found):
                found.append(Problem((), f"'{self.name}' {cause}"))
        return found

    def _as_a_side(self, keys: dict[str, Any]) -> list[Problem]:
        """What a scenario would say of it."""
        ruleset = rulesets()[self.ruleset]
        kind = outline.at(ruleset, ("sides", 0))
        assert isinstance(kind, inspect.StructType)
        # A side cannot be read without a unit, but it can be checked without one.
        units = keys.get("units") or [{"id": "", "profile": ""}]
        side: Any = msgspec.convert(keys | {"id": self.name, "units": units}, kind.cls)
        side = side if self.roster.units else structs.replace(side, units=())
        scenario = ruleset.scenario(
            format=1, name="", ruleset=ruleset.id, table=_ANY_TABLE, sides=(side,)
        )
        found = checks.unbuildable(ruleset, scenario, numbers.stock(ruleset))
        return [Problem(where[2:], cause) for where, cause in islice(found, MOST_FAULTS)]


def _things(side: dict[str, Any]) -> Iterator[tuple[str, int, dict[str, Any]]]:
    """All that has an id, with its list and its place there."""
    for key, items in side.items():
        for n, item in enumerate(items if isinstance(items, list) else ()):
            if isinstance(item, dict):
                yield key, n, item


def recruiter_of(ruleset: Ruleset) -> type[Recruiter[Any]]:
    if ruleset.recruiter is None:
        raise ValueError(f"{ruleset.name} has no lists to buy a force from")
    return ruleset.recruiter


def _blank(ruleset_id: str, allegiance: str = "", budget: int = 0) -> Recruiter[Any]:
    ruleset = rulesets()[ruleset_id]
    kind = recruiter_of(ruleset)
    roster = msgspec.convert({kind.allegiance_key: allegiance}, kind.form)
    return kind(numbers.stock(ruleset), roster, budget)


def allegiances(ruleset_id: str) -> dict[str, str]:
    """The name of each sponsor, faction or nation, by id."""
    return _blank(ruleset_id).allegiances()


def opponents(ruleset_id: str, allegiance: str) -> list[str]:
    return _blank(ruleset_id, allegiance).opponents()


def usual_budget(ruleset_id: str, size: str = "medium") -> int:
    return _blank(ruleset_id).budgets()[size]


def filled(ruleset_id: str, allegiance: str, budget: int, luck: Random) -> Force:
    """A whole force. The same luck gives the same one."""
    recruiter = _blank(ruleset_id, allegiance, budget)
    recruiter.begin()
    recruiter.fill(luck)
    return Force(ruleset_id, recruiter.title(luck), budget, recruiter.roster)
