"""After an unexpected error: the game is saved, a report is written, and the next start is told."""

import os
import platform
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
import pygame

from game import folders
from game.scenario import files
from game.scenario.errors import BadFile
from game.ui import settings
from game.ui.window import Window

if TYPE_CHECKING:
    from game.ui.play.sitting import Sitting


class Crash(msgspec.Struct, frozen=True):
    """What is left for the next start."""

    report: str
    """A file among the crash reports."""
    screen: str
    """The class of the screen that was up."""
    save: str | None = None
    """A file among the saves."""


def reports() -> Path:
    return folders.home() / "crashes"


def _note() -> Path:
    return reports() / "latest.json"


def rescue(window: Window | None, fault: Exception) -> str:
    """Keeps the game, and returns words that say where. Editor and builder keep their own work.

    There is no window if the error came before the first frame.
    """
    screens = window.screens if window else []
    sitting = next((each.sitting for each in screens if each.sitting), None)
    save, said = _keep_game(sitting) if sitting else (None, [])
    text = _report(window, fault, said)
    path = files.unused(reports() / f"crash-{datetime.now():%Y%m%d-%H%M%S}.txt")
    screen = type(screens[0]).__name__ if screens else ""
    crash = Crash(path.name, screen, save.name if save else None)
    if not save and (unanswered := last_crash()):
        crash = msgspec.structs.replace(unanswered, report=path.name)
    try:
        files.replace(path, text.encode(errors="backslashreplace"))
        files.replace(_note(), msgspec.json.encode(crash))
    except BadFile as trouble:
        return f"{text}\n{trouble}"
    return "\n".join([*said, f"A report of the error is in {path}"])


def _keep_game(sitting: "Sitting") -> tuple[Path | None, list[str]]:
    """The error may have spoilt the game itself, so a rescue save counts only if it opens."""
    from game.scenario.saves import read_save  # It loads the games, and the menu would wait.

    path = None
    try:
        sitting.finish_saving()
        path = sitting.save("rescue.")
        read_save(path)
    except Exception as trouble:
        if path:
            with suppress(OSError):
                path.unlink()
        said = [f"No rescue save could be made: {trouble}"]
        if not os.path.lexists(sitting.autosave):
            return None, said
        return sitting.autosave, [*said, f"The last autosave is {sitting.autosave}"]
    return path, [f"The game is saved as {path}"]


def _report(window: Window | None, fault: Exception, said: list[str]) -> str:
    from importlib import metadata  # Slow to load, and the menu would wait for it.

    try:
        version = metadata.version("sandtable")
    except metadata.PackageNotFoundError:
        version = "from a checkout"
    lines = [
        f"Sandtable {version}, {datetime.now().astimezone():%Y-%m-%d %H:%M:%S %z}",
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}",
        f"System: {platform.platform()}",
        repr(settings.current),
        *said,
        *(_about(window) if window else ["The error came before the first frame."]),
        "",
        "".join(traceback.format_exception(fault)),
    ]
    return "\n".join(lines)


def _about(window: Window) -> list[str]:
    return [
        f"Screens: {' > '.join(type(each).__name__ for each in window.screens)}",
        f"Page: {window.canvas.page.size} points at a scale of {window.canvas.scale:.2f}",
        "\nThe last clicks and keys:",
        *(f"  {pygame.event.event_name(each.type)} {each.dict}" for each in window.last_presses),
    ]


def last_crash() -> Crash | None:
    """One that the player has not yet been told of."""
    try:
        return msgspec.json.decode(files.read_text(_note(), 1), type=Crash)
    except (BadFile, msgspec.DecodeError):
        return None


def forget_crash() -> None:
    """Its report and its save stay."""
    with suppress(OSError):
        _note().unlink()
