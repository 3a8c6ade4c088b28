"""A scenario's picture: finding it, and measuring it before it is decoded."""

import contextlib
import io
import os
import unicodedata
import warnings
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING

from game.rules.common.scenario import Scenario
from game.scenario import files
from game.scenario.errors import printable

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_MEGABYTES = 60
MOST_PIXELS = 64_000_000
SUFFIXES = {"PNG": ".png", "JPEG": ".jpg", "WEBP": ".webp"}
OFFERED = (*SUFFIXES.values(), ".jpeg")
"""The suffixes that a chooser lists."""
_OUTSIDE = "lies outside the scenario's folder"


class BadPicture(Exception):
    """It says why, in words that follow the picture's name."""


def leaves_folder(file: str) -> bool:
    """Judged as Windows would, which is the stricter, so that a scenario travels."""
    path = PureWindowsPath(file)
    return bool(path.anchor) or ".." in path.parts


def read(folder: Path | None, file: str) -> bytes:
    if folder is None:
        raise BadPicture("cannot be found until the scenario is saved")
    if leaves_folder(file):
        raise BadPicture(_OUTSIDE)
    path = os.path.realpath(_found(folder, file))
    if not Path(path).is_relative_to(os.path.realpath(folder)):
        raise BadPicture(_OUTSIDE)
    if not os.path.isfile(path):  # noqa: PTH113 - Path.is_file can raise.
        raise BadPicture("is missing")
    try:
        with Path(path).open("rb") as stream:
            return stream.read(MOST_MEGABYTES * files.MEGABYTE + 1)
    except OSError as fault:
        raise BadPicture(f"cannot be read: {files.reason(fault)}") from fault


def _found(folder: Path, file: str) -> Path:
    """Windows and a Mac find a file in any letter case, and however its accents are written."""
    for name in PureWindowsPath(file).parts:
        if not os.path.lexists(folder / name):
            with contextlib.suppress(OSError, ValueError):
                alike = (each for each in folder.iterdir() if _folded(each.name) == _folded(name))
                name = min(alike).name
        folder /= name
    return folder


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def measured(data: bytes) -> "Image":
    """The picture with only its heading read: its size and format, and no pixels yet."""
    from PIL import Image

    if len(data) > MOST_MEGABYTES * files.MEGABYTE:
        raise BadPicture(f"is over the limit of {MOST_MEGABYTES} MB")
    too_large = BadPicture(f"is over the limit of {MOST_PIXELS // 10**6} million pixels")
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(io.BytesIO(data), formats=list(SUFFIXES))
    except Image.DecompressionBombError as fault:
        raise too_large from fault
    except (OSError, ValueError, SyntaxError) as fault:
        raise BadPicture("is not a sound PNG, JPEG or WebP file") from fault
    if image.width * image.height > MOST_PIXELS:
        raise too_large
    return image


def decoded(data: bytes) -> "Image":
    """In RGBA, and upright however the camera was held."""
    from PIL import ImageOps

    image = measured(data)
    try:
        ImageOps.exif_transpose(image, in_place=True)
        return image.convert("RGBA")
    except (OSError, ValueError, SyntaxError) as fault:
        raise BadPicture("is damaged") from fault


def verify(data: bytes) -> None:
    """Finds most damage without the cost of decoding every pixel."""
    image = measured(data)
    try:
        if image.draft(None, (1, 1)):
            image.load()
        else:
            image.verify()
    except (OSError, ValueError, SyntaxError, IndexError) as fault:
        raise BadPicture("is damaged") from fault


def warnings_of(scenario: Scenario, folder: Path | None) -> tuple[str, ...]:
    if picture := scenario.picture:
        try:
            verify(read(folder, picture.file))
        except BadPicture as fault:
            words = f"the picture '{picture.file}' {fault}, so the table is drawn without it"
            return (printable(words),)
    return ()
