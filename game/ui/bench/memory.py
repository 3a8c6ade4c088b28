"""The benchmark of memory: each game's largest scenario in turn, in a process of its own."""

import json
import os
import tempfile
from collections.abc import Iterator
from unittest import mock

from game.lab import gauge, processes
from game.lab.bench import Row, Unmeasured
from game.scenario.library import bundled
from game.ui import app
from game.ui.bench import SIZE
from game.ui.bench.visitor import Visitor
from game.ui.play.screen import PlayScreen
from game.ui.play.sitting import HUMAN

LARGEST = ("lockdown", "the-compound", "the-gap")
ORDERS = 4


def rows() -> Iterator[Row]:
    """On Linux only."""
    if not gauge.can_read():
        return
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, unseen, SANDTABLE_HOME=home),
    ):
        said, _ = processes.start(__name__).communicate()
    if not said:
        raise Unmeasured("memory: the process that plays has failed")
    imports, *peaks = json.loads(said)
    for name, peak in zip(("the window", "the thinker", "both"), peaks, strict=True):
        words = f"peak memory of {name}, three games at {SIZE[1]}p"
        yield Row(words, peak, "MB", imports, "the window's imports alone")


def serve() -> None:
    _, results = processes.pipes()
    imports, watch = gauge.now().window, gauge.Watch()
    with app.opened(None, None, None) as window:
        visitor = Visitor(window)
        for name in LARGEST:
            app.begin(window, bundled(name), (HUMAN, "elite"), seed=1)
            _play_a_little(visitor)
        with results:
            results.write(json.dumps([imports, *watch.stop()[:3]]).encode())


def _play_a_little(visitor: Visitor) -> None:
    play = visitor.window.screens[0]
    assert isinstance(play, PlayScreen)
    while not play.flow.sitting.view.game.state.turn:
        visitor.take_a_decision(play)
    for _ in range(ORDERS):
        visitor.take_a_decision(play)
    visitor.weigh_up(play, every=6)
