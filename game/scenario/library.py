"""The scenarios that a player can pick by name: the bundled ones, then their own."""

import os
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.rules.common.problems import unknown
from game.rules.common.setup import Setup
from game.rules.registry import guest_folders
from game.scenario.errors import BadFile
from game.scenario.reader import load_scenario

SUFFIXES = (".yaml", ".yml")


class Listed(NamedTuple):
    id: str
    """The file's name without its suffix."""
    path: Path
    bundled: bool


def scenarios() -> list[Listed]:
    guests = [folder / "scenarios" for folder in guest_folders().values()]
    shelves = dict.fromkeys([folders.SCENARIOS, *guests], True) | {folders.own_scenarios(): False}
    return [
        Listed(path.stem, path, bundled)
        for folder, bundled in shelves.items()
        for path in sorted(folder.rglob("*"), key=lambda path: (path.stem, path))
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file()
    ]


def find(name_or_path: str) -> Path:
    """A file that exists, or else the first scenario with that id."""
    path = Path(name_or_path)
    # Unlike Path's methods, these never raise, whatever was typed.
    exists, is_folder = os.path.exists(path), os.path.isdir(path)  # noqa: PTH110, PTH112
    if exists and not is_folder:
        return path
    listed = scenarios()
    if match := next((each for each in listed if each.id == name_or_path), None):
        return match.path
    if is_folder:
        raise BadFile.at(path, 0, "this is a folder, not a file")
    if path.name != name_or_path:
        raise BadFile.at(path, 0, "there is no such file")
    advice = unknown((), "scenario", name_or_path, {each.id for each in listed}).cause
    raise BadFile.at(path, 0, f"no such file, and {advice}")


def bundled(name: str) -> Setup:
    """A scenario by its name, read afresh, so that nothing has been worked out for it yet."""
    return load_scenario(find(name))
