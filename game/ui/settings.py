"""The player's settings, and the file that keeps them."""

import itertools
import os
from pathlib import Path
from typing import Annotated

import yaml
from msgspec import Meta, Struct, structs

from game import folders
from game.scenario import files, nodes
from game.scenario.errors import BadFile, Fault, wrong_format
from game.scenario.typed import Reading

FORMAT = 1


class Settings(Struct, kw_only=True, forbid_unknown_fields=True):
    full_screen: bool = False
    interface_scale: Annotated[float, Meta(ge=0.75, le=4)] | None = None
    """Pixels to a point; by default, as large as fits."""
    speed: Annotated[float, Meta(ge=0.25, le=8)] = 1.0
    reduced_motion: bool = False
    colour_blind: bool = False
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.6
    mute: bool = False


class _Stored(Settings, kw_only=True):
    format: int


class _Damaged(BadFile):
    """Its contents are at fault, so no version of Sandtable could use it."""


current = Settings()
"""The one in force. It is changed in place, so read it when it is needed."""


def path() -> Path:
    return folders.home() / "settings.yaml"


def adopt(chosen: Settings) -> None:
    for name, value in structs.asdict(chosen).items():
        setattr(current, name, value)


def load() -> str | None:
    """Puts the stored settings in force, or else the defaults. Returns a notice if it must."""
    adopt(Settings())
    try:
        try:
            adopt(read(path()))
        except _Damaged as fault:
            return f"{fault}\n\nThe defaults are in use. Your file is kept as {_set_aside().name}."
    except BadFile as fault:
        return f"{fault}\n\nThe defaults are in use, and the file is left as it is."
    return None


def save() -> None:
    """Raises BadFile rather than write over a file that is newer or that cannot be read."""
    try:
        read(path())
    except _Damaged:
        _set_aside()
    text = yaml.safe_dump({"format": FORMAT, **structs.asdict(current)}, sort_keys=False)
    files.replace(path(), text.encode())


def read(file: Path) -> Settings:
    """The defaults, if there is no such file. Raises BadFile."""
    if not os.path.exists(file):  # noqa: PTH110 - Path.exists can raise.
        return Settings()
    faults: list[Fault] = []
    reading = Reading()
    try:
        root = nodes.parse(files.read_text(file, 1), str(file), faults)
        stored = reading.read(root, _Stored)
    except BadFile as fault:
        if isinstance(fault.__cause__, OSError):
            raise
        raise _Damaged(str(fault)) from fault
    if stored and (wrong := wrong_format(stored.format, FORMAT)):
        kind = BadFile if stored.format > FORMAT else _Damaged
        raise kind.of([root.entries.get("format", root).fault(wrong)])
    if stored is None or faults or reading.faults:
        raise _Damaged.of([*faults, *reading.faults])
    return Settings(**{name: getattr(stored, name) for name in Settings.__struct_fields__})


def _set_aside() -> Path:
    names = (path().with_name(f"settings-damaged-{n}.yaml") for n in itertools.count(1))
    free = next(name for name in names if not os.path.lexists(name))
    try:
        return path().rename(free)
    except OSError as fault:
        cause = f"it is damaged, and cannot be set aside: {files.reason(fault)}"
        raise BadFile.at(path(), 0, cause) from fault
