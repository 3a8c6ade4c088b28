"""From starting Python to the menu's first frame, each time in a new process."""

import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from unittest import mock

from game.lab.bench import SCENARIO, Row, Unmeasured, milliseconds
from game.scenario.library import bundled
from game.ui import settings
from game.ui.play.sitting import AUTOSAVES_KEPT, HUMAN, Sitting

RUNS = 15
NEEDED = ("msgspec", "platformdirs", "pygame", "yaml")
"""The packages without which there is no menu."""

_LEAVE = """
import os, sys
def leave():
    print(*{name.partition(".")[0] for name in sys.modules}, flush=True)
    os._exit(0)
"""
IMPORTS = f"""{_LEAVE}
import {", ".join(NEEDED)}
leave()
"""
MENU = f"""{_LEAVE}
import pygame
flip = pygame.display.flip
pygame.display.flip = lambda: (flip(), leave())
pygame.display.get_desktop_sizes = lambda: [(2560, 1440)]  # For a window of 1080p.
from game.cli import main
main([])
"""


def rows() -> Iterator[Row]:
    """The program keeps nothing on disk to start sooner. Python keeps its bytecode, as it does."""
    with tempfile.TemporaryDirectory() as folder:
        chosen = {"SANDTABLE_HOME": folder, "PYTHONPYCACHEPREFIX": str(Path(folder, "bytecode"))}
        with mock.patch.dict(os.environ, chosen, PYTHONDONTWRITEBYTECODE=""):
            yield _row("Start to menu, a new player")
            settings.save()
            for _ in range(AUTOSAVES_KEPT):
                Sitting.new(bundled(SCENARIO), (HUMAN, HUMAN)).save()
            yield _row(f"Start to menu, with settings and {AUTOSAVES_KEPT} saves")


def _row(name: str) -> Row:
    if differing := packages_of(MENU) ^ packages_of(IMPORTS):
        raise Unmeasured(f"{name}: only one of the menu and its baseline loads {differing}")
    pairs = [[milliseconds(packages_of, code) for code in (MENU, IMPORTS)] for _ in range(RUNS)]
    menu, imports = map(statistics.median, zip(*pairs, strict=True))
    return Row(name, menu, "ms", imports, f"Python importing {', '.join(NEEDED)}")


def packages_of(code: str) -> set[str]:
    """Runs it in a new Python, and returns what that loaded of other people's packages."""
    surroundings = os.environ | {
        "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path)),
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "SDL_VIDEODRIVER": "dummy",
    }
    said = subprocess.check_output([sys.executable, "-P", "-c", code], env=surroundings, text=True)
    return {name for name in said.split() if name[0] != "_"} - {"game", *sys.stdlib_module_names}
