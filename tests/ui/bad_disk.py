"""Plays on a disk that really refuses: `python -m tests.ui.bad_disk full|read-only`.

It limits its own process, so the tests run it as a child. POSIX only.
"""

import contextlib
import os
import resource
import sys
import tempfile
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from game import folders
from game.scenario.saves import read_save
from game.ui import rescue
from game.ui.forces import ForceBuilder
from tests.ui.hands import Hands, ganger, red_to_play

NOBODY = 65534


@contextlib.contextmanager
def full(home):
    """Every write stops short after 40 bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (40, limits[1]))
    try:
        yield "file too large"
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextlib.contextmanager
def read_only(home):
    """Root may write anywhere, so it gives up its rights for the while."""
    user, locked = os.geteuid(), [home, *filter(Path.is_dir, home.rglob("*"))]
    for folder in locked:
        folder.chmod(0o555)
    os.seteuid(user or NOBODY)
    try:
        yield "permission denied"
    finally:
        os.seteuid(user)
        for folder in locked:
            folder.chmod(0o755)


def contents(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def play_on(disk, home):
    red = [ganger("ann", 5, 5), ganger("cat", 5, 15)]
    hands = red_to_play(red, [ganger("bob", 25, 5)], size=(640, 360))
    hands.do("ann", (8, 5))
    sitting, before = hands.play.flow.sitting, contents(home)
    with disk(home) as cause:
        hands.press("z")
        assert cause in hands.top.words
        hands.click("OK")
        hands.do("ann", (5, 8))
        assert hands.top is hands.play, "it warns only once"
        assert hands.battle.unit("ann").at[1] > 7
        hands.click("Save")
        assert cause in hands.top.words
        hands.click("OK")
        for button in ("Menu", "Settings", "Mute On"):
            hands.click(button)
        assert cause in hands.top.trouble
        hands.click("Done")
    assert contents(home) == before
    with disk(home):
        said = rescue.rescue(hands.window, ValueError("a fault"))
    assert "ValueError: a fault" in said and str(sitting.autosave) in said
    assert contents(home) == before
    hands.press("z")
    hands.do("ann", (8, 7))
    assert read_save(sitting.autosave).record == sitting.record, "autosave resumes"


def build_on(disk, home):
    hands = Hands(lambda window, back: window.show(ForceBuilder(window, back)), size=(640, 360))
    hands.click("Fill the rest")
    before = contents(home)
    with disk(home) as cause:
        hands.click("New")
        hands.click("Fill the rest")
        assert cause in hands.window.notice
        hands.click("Save")
        assert cause in hands.top.words
        hands.click("OK")
    assert contents(home).items() <= before.items()
    hands.click("Save")
    assert len(list(folders.own_forces().iterdir())) == 1


if __name__ == "__main__":
    for name in sys.argv[1:]:
        for check in (play_on, build_on):
            with tempfile.TemporaryDirectory(prefix="disk-") as scratch:
                os.environ["SANDTABLE_HOME"] = scratch
                check({"full": full, "read-only": read_only}[name], Path(scratch))
        print(f"{name}: warned, played on, and lost nothing")
