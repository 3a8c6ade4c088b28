"""What holds the monkey: it writes only in its own folder, starts nothing, and its work is bounded.

None of this can be undone, so it is for a process of the monkey's own.
"""

import os
import random
import secrets
import sys
import tempfile
import webbrowser
from concurrent.futures import Future
from pathlib import Path

import msgspec

from game.lab import games, workers
from game.lab.report import background
from game.scenario.maps import exporting
from game.ui import scene
from game.ui.art import terrain
from game.ui.art.diorama import Diorama
from game.ui.art.strokes import Fill, Wash
from game.ui.forces import desk
from game.ui.play import thoughts
from game.ui.play.thinker import thinker
from game.ui.screens.chooser import FileChooser
from game.ui.studio import lab_dialog

CHANGES = {"os.mkdir": 1, "os.remove": 1, "os.rmdir": 1, "os.utime": 1, "os.rename": 2}
"""Audited calls, each with its number of paths."""
STARTS = ("subprocess.Popen", "os.system", "os.exec", "os.fork", "os.posix_spawn", "os.spawn")
STARTS += ("os.startfile", "socket.connect", "socket.bind")
_ART = (terrain.paint, Fill.draw, Wash.draw)


class Escape(BaseException):
    """No handler of the game's may take it for a full disk."""


def close(scratch):
    scratch = Path(scratch).resolve()
    sys.dont_write_bytecode = True
    tempfile.tempdir = os.environ["HOME"] = os.environ["USERPROFILE"] = str(scratch)
    os.chdir(scratch)
    webbrowser.open = lambda page: False
    _fence_the_chooser(scratch)
    _bound_the_work()
    sys.addaudithook(lambda event, args: _audit(scratch, event, args))


def move_into(home):
    for name in ("HOME", "USERPROFILE", "SANDTABLE_HOME"):
        os.environ[name] = str(home)
    secrets.randbelow = random.randrange
    desk.Random = lambda: random.Random(random.random())


def show_art(shown):
    """Painting terrain and figures is half of the cost, so the small visits go without it."""
    terrain.paint, Fill.draw, Wash.draw = _ART if shown else [_unpainted] * 3


def _unpainted(*args):
    pass


def _inside(folder, path):
    return Path(os.path.realpath(os.fsdecode(path))).is_relative_to(folder)


def _audit(scratch, event, args):
    if event == "open":
        paths = args[:1] if args[2] & (os.O_WRONLY | os.O_RDWR) else ()
    elif event in CHANGES:
        paths = args[: CHANGES[event]]
    elif event in STARTS:
        raise Escape(f"{event} {args}")
    else:
        return
    for path in paths:
        if not isinstance(path, int) and path != os.devnull and not _inside(scratch, path):
            raise Escape(f"{event} {path}")


def _fence_the_chooser(scratch):
    """Up, and a typed `..`, stop at the monkey's home."""
    go_to, finish = FileChooser._go_to, FileChooser._finish

    def at_home(path):
        return _inside(scratch, Path.home()) and _inside(Path.home().resolve(), path)

    FileChooser._go_to = lambda self, to: go_to(self, to if at_home(to) else Path.home())
    FileChooser._finish = lambda self, path: finish(self, path) if at_home(path) else None


def _bound_the_work():
    """The computer plays at random and at once, and a batch in the lab is one such game."""

    def submit(job, *args):
        if job is thoughts.play:
            args = ("random", *args[1:])
        done = Future()
        done.set_result(job(*args))
        return done

    def spread(work, tasks, jobs, stop=None):
        for task in tasks:
            if not (stop and stop.is_set()):
                yield task, workers.attempt(work, task)

    def batch(setup, players, count, *args, **more):
        return background.Background(setup, ("random", "random"), 1, *args, **more)

    def diorama_of(setup):
        """Each visit reads its scenario anew, and need not paint it anew."""
        if setup.scenario.picture:
            return Diorama(setup)
        key = msgspec.json.encode((setup.scenario, setup.numbers, terrain.paint is _unpainted))
        dioramas[key] = dioramas.pop(key, None) or Diorama(setup)
        if len(dioramas) > 20:
            del dioramas[next(iter(dioramas))]
        return dioramas[key]

    dioramas, scene.diorama_of, exporting.PIXELS = {}, diorama_of, 10
    thinker.submit, lab_dialog.Background = submit, batch
    games.spread = background.spread = spread
