"""From a scenario file to a table that is ready to play, or to all that is wrong with it."""

import difflib
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from game.rules.common.problems import Keys, Problem, unknown
from game.rules.common.scenario import FORMAT, Scenario
from game.rules.common.setup import Ruleset, Setup
from game.rules.registry import rulesets
from game.scenario import (
    checks,
    files,
    limits,
    nodes,
    playable,
    scalars,
    spelling,
)
from game.scenario.errors import MOST_SHOWN, BadFile, Fault, wrong_format
from game.scenario.nodes import Node
from game.scenario.salvage import Salvage
from game.scenario.typed import MOST_FAULTS, Reading

MOST_MEGABYTES = 2

_OTHER_FILES = {
    "sandtable_save": "this is a saved game, not a scenario",
    **dict.fromkeys(("features", "resolution"), "this is a map; 'import' makes a scenario of it"),
}


class Heading(NamedTuple):
    name: str
    ruleset: str
    hex: float | None
    """Across the flats; None on a free table."""
    forces: tuple[int, ...]
    """How many units each side has."""


def read_heading(path: Path) -> Heading:
    """What a list shows of a scenario. The rest of it is not checked."""
    return _heading(files.read_text(path, MOST_MEGABYTES), path)


@lru_cache(maxsize=64)
def _heading(text: str, path: Path) -> Heading:
    root, ruleset = open_whole(text, str(path), [])
    hexes = _table(root).get("hex")
    across = Reading().read(hexes, float) if hexes else None
    forces = tuple(len(side.items("units")) for side in root.items("sides"))
    return Heading(root.text("name") or path.stem, ruleset.id, across, forces)


def load_scenario(path: Path) -> Setup:
    return parse_scenario(files.read_text(path, MOST_MEGABYTES), str(path), path.absolute().parent)


def parse_scenario(text: str, source: str = "scenario", folder: Path | None = None) -> Setup:
    """Reads a scenario's YAML (or JSON). Raises BadFile with every problem that it can find."""
    faults: list[Fault] = []
    return read_tree(*open_tree(text, source, faults), faults, folder)


def read_tree(root: Node, ruleset: Ruleset, faults: list[Fault], folder: Path | None) -> Setup:
    """The rest of the reading, for one who has changed what `open_tree` gave."""
    if "force" in root.entries and "sides" not in root.entries:
        raise BadFile.of([root.fault("this is a force, not a scenario")])
    reading = Reading()
    reading.read(root, ruleset.scenario)
    faults += reading.faults
    salvage = Salvage(root, ruleset, reading)
    faults += islice(salvage.faults(), MOST_FAULTS)
    if (setup := salvage.setup(folder)) and len(faults) <= MOST_SHOWN:
        faults += islice(salvage.unplayable(setup), MOST_FAULTS)
    if faults or setup is None:
        raise BadFile.of(faults)
    return setup


def on_hexes(setup: Setup, size: float | None) -> Setup:
    """The same scenario with hexes of another size, or none. Raises BadFile if it cannot work."""
    table = structs.replace(setup.scenario.table, hex=size)
    scenario = structs.replace(setup.scenario, table=table)
    if not (problems := list(checks.too_large(scenario))):
        setup = Setup(setup.ruleset, scenario, setup.numbers, setup.folder, setup.warnings)
        problems = list(playable.problems(setup))
    if problems:
        raise BadFile.of(
            Fault(scenario.name, 0, _whose(scenario, keys), why) for keys, why in problems
        )
    return setup


def _whose(scenario: Scenario, keys: Keys) -> str:
    """The id of the thing that some keys lead into."""
    thing, name = scenario, ""
    for key in keys:
        thing = thing[key] if isinstance(key, int) else getattr(thing, key)  # type: ignore[index]
        name = getattr(thing, "id", name)
    return name


@nodes.uncollected()
def open_tree(text: str, source: str, faults: list[Fault]) -> tuple[Node, Ruleset]:
    """The file's tree with its words spelt as its game spells them, and that game."""
    root = nodes.parse(text, source, faults)
    return root, respelt(root, faults)


def open_whole(text: str, source: str, faults: list[Fault]) -> tuple[Node, Ruleset]:
    """The same, for one who has no use for a file with a part set aside."""
    root, ruleset = open_tree(text, source, faults)
    if faults and limits.were_passed(root):
        raise BadFile.of(faults)
    return root, ruleset


def respelt(root: Node, faults: list[Fault]) -> Ruleset:
    spelling.respell_heading(root, faults)
    ruleset = _ruleset(root, faults)
    spelling.respell(root, spelling.vocabulary(ruleset), faults)
    spelling.respell_mentions(root)
    return ruleset


def _ruleset(root: Node, faults: list[Fault]) -> Ruleset:
    """The game that the file is for. Without its format and its game, nothing else can be read."""
    if not isinstance(root.value, dict):
        cause = "this is not a scenario, which has keys such as 'format', 'name' and 'ruleset'"
        raise BadFile.of([root.fault(cause)])
    for key in _OTHER_FILES.keys() & root.value.keys() if "ruleset" not in root.value else ():
        raise BadFile.of([root.fault(_OTHER_FILES[key])])
    if wrong := _wrong_format(root.text("format")):
        raise BadFile.of([root.pin(Problem(("format",), wrong))])
    # A misspelt key is told of with the others.
    key = "ruleset" if "ruleset" in root.value else _nearest("ruleset", root.value) or "ruleset"
    if (name := root.text(key)) is None:
        cause = f"'ruleset' is missing; choose from {', '.join(sorted(rulesets()))}"
        raise BadFile.of([root.pin(Problem(("ruleset",), cause))])
    if name not in rulesets():
        faults.append(root.pin(unknown((key,), "ruleset", name, rulesets())))
        if not (name := _nearest(nodes.short(name), rulesets())):
            raise BadFile.of(faults)
    return rulesets()[name]


def _nearest(word: str, words: Iterable[str]) -> str | None:
    alike = (each for each in words if abs(len(each) - len(word)) <= 2)
    return next(iter(difflib.get_close_matches(word, islice(alike, 100), 1, 0.8)), None)


def _table(root: Node) -> dict[str, Node]:
    return root.entries["table"].entries if "table" in root.entries else {}


def _wrong_format(text: str | None) -> str | None:
    try:
        return wrong_format(scalars.whole_number(text or ""), FORMAT)
    except ValueError:
        return None  # It is reported with the file's other faults.
