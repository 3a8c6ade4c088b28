"""Games at ten times the usual size, each beside its usual twin, with no window."""

import statistics
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.engine.replay import difference
from game.lab.bench import Row, Unmeasured, in_a_fresh_process, tenfold
from game.lab.gauge import peak_megabytes
from game.rules.common.setup import Setup
from game.scenario.reader import parse_scenario
from game.scenario.saves import read_save, write_save


class Trial(NamedTuple):
    name: str
    text: Callable[[int], str]
    veteran: int | None
    """How many of the first turn's decisions the veteran takes. None is the whole game."""
    elite: int
    """How many more the elite takes."""


TRIALS = (
    Trial("150 models among 600 pieces", tenfold.skirmish_text, 10, 2),
    Trial("740 stands", tenfold.brigades_text, 60, 15),
    Trial("60 turns", tenfold.campaign_text, None, 0),
)
MEMORY = "peak memory"


def rows() -> Iterator[Row]:
    for trial in TRIALS:
        # Each has a peak of its own, and finds nothing worked out.
        usual, large = (in_a_fresh_process(measure, (trial, times)) for times in (1, 10))
        for work, figure in large.items():
            unit = "MB" if work == MEMORY else "ms"
            yield Row(f"{trial.name}: {work}", figure, unit, usual[work], "the usual size")


class Stopwatch:
    def __init__(self) -> None:
        self.laps: dict[str, list[float]] = defaultdict(list)

    @contextmanager
    def __call__(self, work: str) -> Iterator[None]:
        started = time.process_time()
        yield
        self.laps[work].append((time.process_time() - started) * 1000)


def measure(task: tuple[Trial, int]) -> dict[str, float]:
    """The mean of each kind of work, in ms of the processor's time; and the peak memory."""
    (trial, times), timed = task, Stopwatch()
    text = trial.text(times)
    parse_scenario(trial.text(1))  # The first reading loads the rules.
    with timed("reading"):
        setup = parse_scenario(text)
    with timed("opening"):
        controller = Controller.start(setup.opening(), 1)
    with timed("the veteran's deployment"):
        deploying = _play(setup, controller, "veteran", Stopwatch())
        while controller.record.state.turn < 1:
            next(deploying)
    for level, most in (("veteran", trial.veteran), ("elite", trial.elite)):
        list(islice(_play(setup, controller, level, timed), most))
    _keep(setup, controller, timed)
    figures = {work: statistics.fmean(laps) for work, laps in timed.laps.items()}
    return figures | ({MEMORY: peak} if (peak := peak_megabytes()) else {})


def _play(
    setup: Setup, controller: Controller[Any], level: str, timed: Stopwatch
) -> Iterator[None]:
    """Gives one order each time that it is asked."""
    players = {side: make_player(level, setup.ruleset.id) for side in controller.sides}
    while side := controller.deciding:
        with timed("a view"):
            asked = question(controller)
        with timed("a decision offered, with one unit's options"):
            decision = asked.view.decision
            assert decision
            decision.options(next(iter(decision.units), None))
        with timed(f"the {level}'s decision"):
            given = answer(players[side], asked)
        if given.fallback:
            raise Unmeasured(f"the {level} could not decide")
        with timed("an order obeyed"):
            controller.order(side, given.order)
        yield


def _keep(setup: Setup, controller: Controller[Any], timed: Stopwatch) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        with timed("a save"):
            write_save(path, setup, controller.record, ("veteran", "veteran"))
        with timed("a load"):
            save = read_save(path)
    with timed("a replay"):
        found = difference(save.setup.opening(), save.record)
    if found or save.record != controller.record:
        raise Unmeasured(found or "the save holds another game")
