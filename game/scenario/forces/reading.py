"""From a force file to a force, or to all that is wrong with it. The format: docs/forces.md."""

import re
from functools import cache
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta

from game.rules.common.problems import Problem
from game.rules.common.scenario import Spec
from game.rules.common.setup import Ruleset
from game.scenario import files, nodes, reader, spelling
from game.scenario.errors import BadFile, Fault
from game.scenario.forces.force import MOST_BUDGET, Force, allegiances, recruiter_of, usual_budget
from game.scenario.nodes import Node
from game.scenario.typed import Reading

_OWN_KEYS = {"force", "budget"}
_TELLING_KEY = re.compile(r"""\b(force|budget|sides|table)["']?\s*:""", re.IGNORECASE)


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
        if keys & _OWN_KEYS and keys - _OWN_KEYS:
            keys = set(map(spelling.gist, nodes.parse(text, str(path), []).entries))
    except BadFile:
        return False
    return bool(keys & _OWN_KEYS) and not keys & {"sides", "table"}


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
    if not (file and file.name.strip() and reading.whole):
        raise BadFile.of([*faults, *_salvaged(root, ruleset)])
    budget = file.budget or usual_budget(ruleset.id)
    force = Force(ruleset.id, file.name, budget, file.force)  # type: ignore[attr-defined]
    problems = force.faults()
    if legal and not problems:
        problems = force.problems()
    faults += [root.pin(Problem(("force", *keys), cause)) for keys, cause in problems]
    if faults:
        raise BadFile.of(faults)
    return force


def _salvaged(root: Node, ruleset: Ruleset) -> list[Fault]:
    """What more is wrong with as much of the roster as can be read."""
    reading, node = Reading(unfinished=True), root.entries.get("force")
    if not (node and (roster := reading.read(node, recruiter_of(ruleset).form))):
        return []
    lost = [each.text("id") for each in reading.dropped]
    for each in reading.dropped:
        each.cut()
    found = Force(ruleset.id, "force", MOST_BUDGET, roster).faults()
    places = ((node.follow(keys)[-1], cause) for keys, cause in found)
    return [place.fault(cause) for place, cause in places if place.value not in lost]


@nodes.uncollected()
def _open(text: str, source: str, faults: list[Fault]) -> tuple[Node, Ruleset]:
    root = nodes.parse(text, source, faults)
    keys = set(map(spelling.gist, root.entries))
    if not keys or keys & {"sides", "table", "sandtable_save"}:
        cause = "this is not a force, which has the keys 'format', 'name', 'ruleset' and 'force'"
        raise BadFile.of([root.fault(cause)])
    ruleset = reader.respelt(root, faults)
    if not ruleset.recruiter:
        raise BadFile.of([root.pin(Problem(("ruleset",), f"{ruleset.name} has no force lists"))])
    key = ruleset.recruiter.allegiance_key
    words = frozenset({"force", "budget", key, *allegiances(ruleset.id)})
    spelling.respell(root, spelling.Vocabulary(words, frozenset({key})), faults)
    return root, ruleset
