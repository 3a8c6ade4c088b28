"""The player's force files."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from game import folders
from game.rules.common.scenario import FORMAT
from game.scenario import files, reader
from game.scenario.draft import writing
from game.scenario.errors import BadFile
from game.scenario.file_names import stem_for
from game.scenario.forces.force import Force
from game.scenario.forces.reading import load_force, parse_force
from game.scenario.library import SUFFIXES


class Saved(NamedTuple):
    path: Path
    force: Force | BadFile
    """It may be unfinished or illegal."""


def as_yaml(force: Force) -> str:
    keys = {"format": FORMAT, "name": force.name, "ruleset": force.ruleset, "budget": force.budget}
    lines = [f"{key}: {writing.inline(value)}" for key, value in keys.items()]
    roster = msgspec.json.decode(msgspec.json.encode(force.roster))
    roster["units"] = roster.pop("units", [])
    lines += ["force:", *(f"  {k}:{writing.after_colon(v, 2, False)}" for k, v in roster.items())]
    return "\n".join(lines) + "\n"


def save_force(force: Force, path: Path) -> None:
    """Raises BadFile, and leaves the old file, rather than write what could not be read."""
    text = as_yaml(force)
    parse_force(text, str(path), legal=False)
    files.replace(path, text.encode())


def file_name(force: Force) -> str:
    return stem_for(force.name, "force") + SUFFIXES[0]


def free_path(force: Force) -> Path:
    """In the player's folder."""
    return files.unused(folders.own_forces() / file_name(force))


def shelf(ruleset_id: str | None = None) -> list[Saved]:
    """Every file in the player's folder that is not plainly another game's."""
    found = []
    for path in sorted(folders.own_forces().rglob("*")):
        if path.suffix.lower() in SUFFIXES and not path.name.startswith("."):
            try:
                found.append(Saved(path, load_force(path, legal=False)))
            except BadFile as fault:
                found.append(Saved(path, fault))
    return [each for each in found if not ruleset_id or _game(each) in (None, ruleset_id)]


def _game(saved: Saved) -> str | None:
    if isinstance(saved.force, Force):
        return saved.force.ruleset
    try:
        return reader.read_heading(saved.path).ruleset
    except BadFile:
        return None


def saved_forces(ruleset_id: str) -> list[Force]:
    """Those that are ready to play."""
    forces = (each.force for each in shelf(ruleset_id))
    return [force for force in forces if isinstance(force, Force) and not force.problems()]
