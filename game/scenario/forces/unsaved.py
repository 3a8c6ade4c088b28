"""Copies of forces that were never saved, which outlive a crash or a closed window."""

import uuid
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game import folders
from game.scenario.errors import BadFile
from game.scenario.forces.force import Force
from game.scenario.forces.reading import load_force


class Unsaved(NamedTuple):
    path: Path
    force: Force


def new_path() -> Path:
    return _folder() / f"force-{uuid.uuid4().hex}.yaml"


def forces(ruleset_id: str | None = None) -> list[Unsaved]:
    """The newest first. One that cannot be read is left where it is."""
    found = {}
    for path in _folder().glob("force-*.yaml"):
        with suppress(OSError, BadFile):
            found[path.stat().st_mtime, path] = Unsaved(path, load_force(path, legal=False))
    newest_first = (found[key] for key in sorted(found, reverse=True))
    return [each for each in newest_first if ruleset_id in (None, each.force.ruleset)]


def discard(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _folder() -> Path:
    return folders.home() / "recovery"
