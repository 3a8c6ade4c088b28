"""Players' files on disk: read however an editor saved them, and written whole or not at all."""

import codecs
import contextlib
import io
import itertools
import os
import re
import tempfile
import time
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from game.scenario.errors import BadFile

MEGABYTE = 1_000_000

_DRAFT = re.compile(r"\.[0-9a-f]{32}\.part(\.\w+)?")
_DAY = 24 * 60 * 60

# UTF-32 first, since its mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def read_text(path: Path, most_megabytes: int) -> str:
    return read_utf8(path, most_megabytes).decode()


def read_utf8(path: Path, most_megabytes: int) -> bytes:
    """A large file is best kept so: as text, one emoji makes all of it four times the size."""
    if os.path.isdir(path):  # noqa: PTH112 - Path.is_dir can raise.
        raise BadFile.at(path, 0, "this is a folder, not a file")
    try:
        with path.open("rb") as file:
            return _recoded(file, path, most_megabytes)
    except OSError as fault:
        raise BadFile.at(path, 0, f"cannot be read: {reason(fault)}") from fault


def _recoded(file: BinaryIO, path: Path, most_megabytes: int) -> bytes:
    data, utf8 = file.read(MEGABYTE), io.BytesIO()
    decoder = codecs.getincrementaldecoder(_encoding(data))()
    try:
        for _ in range(most_megabytes):
            following = file.read(MEGABYTE)
            utf8.write(decoder.decode(data, not following).encode())
            if not (data := following):
                return utf8.getvalue()
    except UnicodeDecodeError as fault:
        line = utf8.getvalue().count(b"\n") + fault.object[: fault.start].count(b"\n") + 1
        cause = f"byte 0x{fault.object[fault.start]:02X} is not {fault.encoding.upper()} text"
        if not following and fault.reason in ("truncated data", "unexpected end of data"):
            cause = f"the file may be cut short; if not, {cause}"
        raise BadFile.at(path, line, f"{cause}; save the file as UTF-8") from fault
    raise BadFile.at(path, 0, f"the file is over the limit of {most_megabytes} MB")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in the zero byte of its first character.
    if data[:2].count(0) == 1:
        return "utf-16-le" if data[0] else "utf-16-be"
    return "utf-8"


def replace(path: Path, data: bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data)


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, so that a crash or a full disk leaves either the old file or the new."""
    draft = path.parent / f".{uuid.uuid4().hex}.part{path.suffix}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(exist_ok=False)
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        _move(draft, path)
    except OSError as fault:
        raise BadFile.at(path, 0, f"cannot be written: {reason(fault)}") from fault
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def _move(draft: Path, path: Path) -> None:
    """Windows refuses while anything, such as a virus scanner, has the old file open."""
    for pause in (0.02, 0.08, 0.2):
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)


def sweep(folder: Path) -> None:
    """Removes the drafts that a killed program left. A recent one may be another window's."""
    with contextlib.suppress(OSError):
        for path in folder.iterdir():
            if _DRAFT.fullmatch(path.name) and path.stat().st_mtime < time.time() - _DAY:
                path.unlink()


def unused(path: Path) -> Path:
    """The path, with a number added if a file already has it."""
    return next(each for each in numbered(path) if not os.path.lexists(each))


def numbered(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{n}") for n in itertools.count(2))


def make_folder(path: Path) -> None:
    """Makes sure of a folder that can be written to, before any work is put into filling it."""
    try:
        path.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path).close()
    except OSError as fault:
        raise BadFile.at(path, 0, f"cannot be written: {reason(fault)}") from fault


def reason(fault: OSError) -> str:
    """The system's own words, such as "permission denied"."""
    if isinstance(fault, FileExistsError):
        return "a file stands where its folder should be"
    return (fault.strerror or str(fault)).lower()
