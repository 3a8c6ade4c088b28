"""Saved games: JSON that holds all that a game needs, so it outlives a change to its scenario."""

from collections import deque
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from game import folders
from game.engine.controller import Controller
from game.engine.dice import Cup
from game.engine.events import Event
from game.engine.record import Entry, Record, step_types
from game.engine.steps import Step
from game.rules.common.numbers import Numbers
from game.rules.common.problems import Problem, unknown
from game.rules.common.scenario import Scenario
from game.rules.common.setup import Ruleset, Setup
from game.rules.registry import rulesets
from game.scenario import checks, consistency, files, library, pictures
from game.scenario.errors import MOST_SHOWN, BadFile, wrong_format
from game.scenario.save_file import SaveFile, is_too_large
from game.scenario.summaries import with_zone

FORMAT = 1
SUFFIX = ".json"

_KEYS = (
    *("sandtable_save", "format", "saved_at", "players", "cup"),
    *("scenario", "numbers", "state", "log", "events"),
)

_recent: deque[tuple[bytes, Setup]] = deque(maxlen=3)
"""Saves of one game share a set-up, and so all that has been worked out about its table."""


@dataclass(frozen=True)
class Save:
    setup: Setup
    record: Record[Any]
    players: tuple[str, str]
    saved_at: datetime

    def resume(self) -> Controller[Any]:
        return Controller(self.setup.opening(), self.record)


def write_save(path: Path, setup: Setup, record: Record[Any], players: tuple[str, str]) -> None:
    """Replaces the file whole. Raises BadFile if it cannot, and leaves the last one as it was."""
    sections = {
        "sandtable_save": True,
        "format": FORMAT,
        "saved_at": datetime.now().astimezone(),
        "players": players,
        "cup": record.cup,
    }
    lines = [_entry(key, msgspec.json.encode(value)) for key, value in sections.items()]
    lines += [
        _entry("scenario", _lay_out(msgspec.to_builtins(setup.scenario), 2)),
        _entry("numbers", _lay_out(msgspec.to_builtins(setup.numbers), 2)),
        _entry("state", _lay_out(msgspec.to_builtins(record.state), 2)),
        _entry("log", _lay_out(record.log, 1)),
        _entry("events", _lay_out(record.events, 1)),
    ]
    utf8 = b"{\n%b\n}\n" % b",\n".join(lines)
    if is_too_large(utf8):
        raise BadFile.at(path, 0, "cannot be written: the game has outgrown the limits of a save")
    files.replace(path, utf8)


def _entry(key: str, value: bytes) -> bytes:
    return b"%b: %b" % (msgspec.json.encode(key), value)


def _lay_out(value: object, levels: int, indent: bytes = b"\n") -> bytes:
    """JSON with a line for each unit, order and event, so that a fault can name its line."""
    inner = indent + b" "
    if levels and value and isinstance(value, dict):
        lines = [_entry(key, _lay_out(each, levels - 1, inner)) for key, each in value.items()]
        return b"{%b%b%b}" % (inner, (b"," + inner).join(lines), indent)
    if levels and value and isinstance(value, list | tuple):
        lines = [msgspec.json.encode(each) for each in value]
        return b"[%b%b%b]" % (inner, (b"," + inner).join(lines), indent)
    return msgspec.json.encode(value)


def read_save(path: Path) -> Save:
    """Raises BadFile unless the game can go on. Whether it was tampered with, a replay tells."""
    file = SaveFile(path)
    if cause := wrong_format(file.read(("format",), int), FORMAT):
        raise file.refusal([Problem(("format",), cause)])
    file.note(unknown((key,), "key", key, _KEYS) for key in file.data if key not in _KEYS)
    saved_at = file.attempt(lambda: file.read(("saved_at",), datetime))
    players = file.attempt(lambda: file.read(("players",), tuple[str, str]))
    cup = file.attempt(lambda: file.read(("cup",), Cup))
    log = file.attempt(lambda: file.entries("log", Entry)) or ()
    events = file.attempt(lambda: file.entries("events", Event)) or ()
    # A game's steps are known only once its rules are loaded.
    if ruleset := file.attempt(lambda: _ruleset(file)):
        stack = file.attempt(lambda: _stack(file))
        setup = file.attempt(lambda: _setup(file, ruleset))
        state = file.attempt(lambda: file.read(("state",), ruleset.state, stack=()))
        if setup and state:
            record = Record(structs.replace(state, stack=stack or ()), cup or Cup(0), log, events)
            file.note(consistency.problems(setup, record, is_whole=not file.faults))
            if players and saved_at and not file.faults:
                return Save(setup, record, players, with_zone(saved_at))
    raise BadFile.of(file.faults)


def _picture_folder(scenario: Scenario) -> Path | None:
    """A save holds no folder, so its picture is sought beside the player's own scenarios."""
    if not scenario.picture:
        return None
    own = (each.path.parent for each in library.scenarios() if not each.bundled)
    places = dict.fromkeys([folders.own_scenarios(), *own])
    found = (place for place in places if not pictures.warnings_of(scenario, place))
    return next(found, folders.own_scenarios())


def _ruleset(file: SaveFile) -> Ruleset:
    name = file.read(("scenario", "ruleset"), str)
    if name not in rulesets():
        raise file.refusal([unknown(("scenario", "ruleset"), "ruleset", name, rulesets())])
    return rulesets()[name]


def _setup(file: SaveFile, ruleset: Ruleset) -> Setup:
    scenario = file.read(("scenario",), ruleset.scenario)
    numbers = file.read(("numbers",), ruleset.numbers)
    written = msgspec.json.encode((scenario, numbers))
    if known := next((setup for text, setup in tuple(_recent) if text == written), None):
        return known
    try:
        setup = _built(file, ruleset, scenario, numbers)
        slips = list(islice(consistency.strange_names(setup), MOST_SHOWN))
    except KeyError as lack:
        raise file.refusal([Problem(("numbers",), f"{lack} is missing")]) from lack
    file.note(slips)
    if not slips:
        _recent.append((written, setup))
    return setup


def _built(file: SaveFile, ruleset: Ruleset, scenario: Scenario, numbers: Numbers) -> Setup:
    problems = list(checks.too_large(scenario))
    problems = problems or list(islice(checks.unbuildable(ruleset, scenario, numbers), MOST_SHOWN))
    if problems:
        raise file.refusal(
            Problem(("numbers" if keys[0] in ruleset.catalogues else "scenario", *keys), cause)
            for keys, cause in problems
        )
    folder = _picture_folder(scenario)
    return Setup(ruleset, scenario, numbers, folder, pictures.warnings_of(scenario, folder))


def _stack(file: SaveFile) -> tuple[Step, ...]:
    by_tag = {str(step.__struct_config__.tag): step for step in step_types()}
    steps = []
    saved = file.read(("state", "stack"), list) if "stack" in file.read(("state",), dict) else []
    for n in range(len(saved)):
        keys = ("state", "stack", n)
        if (tag := file.read((*keys, "step"), str)) not in by_tag:
            raise file.refusal([unknown(keys, "step", tag, by_tag)])
        steps.append(file.read(keys, by_tag[tag]))
    return tuple(steps)
