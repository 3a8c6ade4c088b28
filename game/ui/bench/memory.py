"""The benchmark of memory: each game's largest scenario in turn, and ten times the usual size."""

import json
import os
import tempfile
from collections.abc import Callable, Iterable, Iterator
from unittest import mock

from game.lab import gauge, processes
from game.lab.bench import Row, Unmeasured, tenfold
from game.rules.common.setup import Setup
from game.scenario.library import bundled
from game.ui import app
from game.ui.bench import SIZE
from game.ui.bench.visitor import Visitor
from game.ui.play.screen import PlayScreen
from game.ui.play.sitting import HUMAN

LARGEST = ("lockdown", "the-compound", "the-gap")
ORDERS = 4
PLAYS: dict[str, Callable[[], Iterable[Setup]]] = {
    "three games": lambda: map(bundled, LARGEST),
    "600 pieces and 150 models": lambda: [tenfold.skirmish()],
    "740 stands": lambda: [tenfold.brigades()],
}
MOST_PLACED = 100
"""Placing every unit by its hint is too slow for a larger battle, which is left as it stands."""


def rows() -> Iterator[Row]:
    """On Linux only."""
    for play in PLAYS if gauge.can_read() else ():
        imports, *peaks = _measured(play)
        for name, peak in zip(("the window", "the thinker", "both"), peaks, strict=True):
            words = f"peak memory of {name}, {play} at {SIZE[1]}p"
            yield Row(words, peak, "MB", imports, "the window's imports alone")


def _measured(play: str) -> list[float]:
    unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, unseen, SANDTABLE_HOME=home),
    ):
        said, _ = processes.start(__name__).communicate(play.encode())
    if not said:
        raise Unmeasured("memory: the process that plays has failed")
    return list(json.loads(said))


def serve() -> None:
    asked, results = processes.pipes()
    imports, watch = gauge.now().window, gauge.Watch()
    with app.opened(None, None, None) as window:
        visitor = Visitor(window)
        for setup in PLAYS[asked.read().decode()]():
            app.begin(window, setup, (HUMAN, "elite"), seed=1)
            _play_a_little(visitor)
        with results:
            results.write(json.dumps([imports, *watch.stop()[:3]]).encode())


def _play_a_little(visitor: Visitor) -> None:
    play = visitor.window.screens[0]
    assert isinstance(play, PlayScreen)
    visitor.wait_while(lambda: play.flow.busy)
    while not (view := play.flow.sitting.view).game.state.turn:
        if view.decision and len(view.game.state.units) > MOST_PLACED:
            play.flow.give(view.decision.pass_order)
        else:
            visitor.take_a_decision(play)
        visitor.wait_while(lambda: play.flow.busy)
    for _ in range(ORDERS):
        visitor.take_a_decision(play)
    visitor.weigh_up(play, every=6)
