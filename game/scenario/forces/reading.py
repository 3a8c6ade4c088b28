"""From a force file to a force, or to all that is wrong with it. The format: docs/scenarios.md."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.rules.common.problems import Problem
from game.rules.common.scenario import Spec
from game.rules.common.setup import Ruleset
from game.scenario import files, nodes, reader, scalars, spelling
from game.scenario.errors import BadFile, Fault
from game.scenario.forces.force import MOST_BUDGET, Force, allegiances, recruiter_of, usual_budget
from game.scenario.nodes import Node
from game.scenario.repairs import Repairs, Trouble
from game.scenario.typed import MOST_FAULTS, Reading

_OWN_KEYS = {"force", "budget"}
_OF_A_SCENARIO = {"sides", "table"}
_TELLING_KEY = re.compile(r"""\b(force|budget|sides|table|units)["']?\s*:""", re.IGNORECASE)


class Heading(Spec, frozen=True, kw_only=True):
    format: int
    name: str
    ruleset: str
    budget: Annotated[int, Meta(ge=1, le=MOST_BUDGET)] | None = None


@cache
def _form(ruleset: Ruleset) -> type[Heading]:
    fields = [("force", recruiter_of(ruleset).form)]
    return msgspec.defstruct("ForceFile", fields, bases=(Heading,), kw_only=True)  # type: ignore[return-value]


def is_force(path: Path) -> bool:
    """Whether a file is meant as a force, sound or not, rather than as a scenario."""
    try:
        text = files.read_text(path, reader.MOST_MEGABYTES)
        keys = {key.lower() for key in _TELLING_KEY.findall(text)}
        if keys & _OWN_KEYS and keys & _OF_A_SCENARIO:
            keys = set(map(spelling.gist, nodes.parse(text, str(path), []).entries))
    except BadFile:
        return False
    return bool(keys & {*_OWN_KEYS, "units"}) and not keys & _OF_A_SCENARIO


def load_force(path: Path, *, legal: bool = True) -> Force:
    return parse_force(files.read_text(path, reader.MOST_MEGABYTES), str(path), legal=legal)


def parse_force(text: str, source: str = "force", *, legal: bool = True) -> Force:
    """Raises BadFile with every problem. Unless it must be `legal`, it may be unfinished."""
    faults: list[Fault] = []
    root, ruleset = _open(text, source, faults)
    reading = Reading()
    file = reading.read(root, _form(ruleset))
    faults += reading.faults
    if file and not file.name.strip():
        faults.append(root.pin(Problem(("name",), "a force needs a name")))
    force = _salvaged(root, ruleset, Repairs(reading), faults, legal)
    if faults or force is None:
        raise BadFile.of(faults)
    return force


def _salvaged(
    root: Node, ruleset: Ruleset, repairs: Repairs, faults: list[Fault], legal: bool
) -> Force | None:
    """As much of the force as makes sense. What more is wrong with it joins `faults`."""
    recruiter, roster = recruiter_of(ruleset), root.entries.get("force")
    name, budget = root.text("name") or "", _budget(root, ruleset, repairs)
    while roster and roster.entries and len(faults) < MOST_FAULTS:
        if (key := recruiter.allegiance_key) not in roster.entries or repairs.lacks(roster, key):
            roster.put(key, Node(min(allegiances(ruleset.id)), roster.source, roster.line))
            repairs.note_gap(roster.entries[key])
            legal = False  # Nobody knows whose list it buys from.
        if not (read := repairs.read(roster, recruiter.form)):
            break
        force = Force(ruleset.id, name if name.strip() else "The force", budget, read)
        if not (troubles := repairs.next_round(_placed(force.faults(), roster))):
            faults += _sure(_placed(force.problems() if legal else (), roster), roster, repairs)
            return force
        faults += _sure(troubles, roster, repairs)
        for trouble in troubles:
            repairs.mend(trouble)
    return None


def _budget(root: Node, ruleset: Ruleset, repairs: Repairs) -> int:
    if repairs.lacks(root, "budget"):
        return MOST_BUDGET  # So that none seems overspent.
    given = root.entries.get("budget")
    is_given = given and not given.is_null
    return scalars.whole_number(root.text("budget") or "") if is_given else usual_budget(ruleset.id)


def _placed(problems: Iterable[Problem], roster: Node) -> Iterator[Trouble]:
    return (Trouble(keys, cause, roster.follow(keys)[-1]) for keys, cause in problems)


def _sure(troubles: Iterable[Trouble], roster: Node, repairs: Repairs) -> Iterator[Fault]:
    for each in troubles:
        if not (repairs.doubts(each) or repairs.doubts_force(each, roster, each.keys)):
            yield each.fault


@nodes.uncollected()
def _open(text: str, source: str, faults: list[Fault]) -> tuple[Node, Ruleset]:
    root = nodes.parse(text, source, faults)
    keys = set(map(spelling.gist, root.entries))
    if not keys or keys & {*_OF_A_SCENARIO, "sandtable_save"}:
        cause = "this is not a force, which has the keys 'format', 'name', 'ruleset' and 'force'"
        raise BadFile.of([root.fault(cause)])
    ruleset = reader.respelt(root, faults)
    if not ruleset.recruiter:
        raise BadFile.of([root.pin(Problem(("ruleset",), f"{ruleset.name} has no force lists"))])
    key = ruleset.recruiter.allegiance_key
    words = frozenset({"force", "budget", key, *allegiances(ruleset.id)})
    spelling.respell(root, spelling.Vocabulary(words, frozenset({key})), faults)
    return root, ruleset
