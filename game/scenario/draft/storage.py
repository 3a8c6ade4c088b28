"""A draft on disk: its own file, its picture, and the copy that outlives a crash."""

import codecs
import hashlib
import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path, PureWindowsPath

import msgspec

from game import folders
from game.scenario import files, reader
from game.scenario.errors import BadFile
from game.scenario.file_names import stem_for

_ENCODINGS = ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be")


class ChangedOnDisk(BadFile):
    """Saving would overwrite what someone else has written since the draft was opened."""


class Origin(msgspec.Struct, frozen=True):
    """The file that a draft came from, as it was then."""

    file: bytes | None = None
    """In the system's own bytes, since a file's name need not be text."""
    digest: str = ""
    encoding: str = "utf-8"
    marked: bool = False
    """It begins with a byte-order mark."""

    @property
    def path(self) -> Path | None:
        return Path(os.fsdecode(self.file)) if self.file else None

    def encode(self, text: str) -> bytes:
        return ("\ufeff" * self.marked + text).encode(self.encoding)


class Rescue(msgspec.Struct, frozen=True):
    """Unsaved work."""

    text: str
    origin: Origin


def read(path: Path) -> tuple[str, Origin]:
    text = files.read_text(path, reader.MOST_MEGABYTES)
    file, digest = os.fsencode(path.absolute()), _digest_of(path) or ""
    ways = (Origin(file, digest, each, marked) for each in _ENCODINGS for marked in (False, True))
    found = next((way for way in ways if _digest(way.encode(text)) == digest), None)
    if found is None:
        raise BadFile.at(path, 0, "the file changed while it was being read; try again")
    return text, found


def check_unchanged(path: Path, origin: Origin) -> None:
    same_file = origin.path and os.path.realpath(path) == os.path.realpath(origin.path)
    if same_file and _digest_of(path) not in (None, origin.digest):
        raise ChangedOnDisk.at(path, 0, "another program has changed it since it was opened here")


def write(path: Path, text: str, origin: Origin) -> Origin:
    content = origin.encode(text)
    if len(content) > reader.MOST_MEGABYTES * files.MEGABYTE:
        raise BadFile.at(path, 0, f"it would be over the limit of {reader.MOST_MEGABYTES} MB")
    files.replace(Path(os.path.realpath(path)), content)
    return Origin(os.fsencode(path.absolute()), _digest(content), origin.encoding, origin.marked)


def is_bundled(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(folders.SCENARIOS)


def own_path(name: str) -> Path:
    """A file that does not exist yet, among the player's own scenarios."""
    stem = stem_for(name, "scenario")
    if (folders.SCENARIOS / f"{stem}.yaml").exists():
        stem = f"my-{stem}"  # Or the commands would find the bundled one by that name.
    return files.unused(folders.own_scenarios() / f"{stem}.yaml")


def keep_picture(content: bytes, folder: Path, file: str) -> str:
    """Puts a picture in a folder, never over another, and returns what it is called there."""
    paths = files.numbered(folder.joinpath(*PureWindowsPath(file).parts))
    digest = _digest(content)
    path = next(each for each in paths if not os.path.lexists(each) or _digest_of(each) == digest)
    if not os.path.lexists(path):
        files.replace(path, content)
    return path.relative_to(folder).as_posix()


class Refuge:
    """A folder for one draft's unsaved text, and for its picture until it has a home."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or _refuges() / uuid.uuid4().hex
        self.pictures = self.folder / "pictures"
        self._file = self.folder / "draft.json"

    def keep(self, rescue: Rescue) -> None:
        files.replace(self._file, msgspec.json.encode(rescue))

    def forget_text(self) -> None:
        with suppress(OSError):
            self._file.unlink()
            self.folder.rmdir()

    def clear(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)


def rescues() -> list[tuple[Refuge, Rescue]]:
    """The newest first. One that cannot be read is left where it is."""
    found = []
    for path in _refuges().glob("*/draft.json"):
        with suppress(OSError, ValueError, LookupError, msgspec.DecodeError):
            rescue = msgspec.json.decode(path.read_bytes(), type=Rescue)
            codecs.lookup(rescue.origin.encoding)
            found.append((path.stat().st_mtime, Refuge(path.parent), rescue))
    return [each[1:] for each in sorted(found, key=lambda each: -each[0])]


def _refuges() -> Path:
    return folders.home() / "recovery"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _digest_of(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
