"""The walk between two probes, found on a thread of its own: the first one takes a while."""

import math
import threading
from functools import cached_property
from typing import Any, NamedTuple

from game.lab.survey.probes import NAMES
from game.rules.common.battle import Battle
from game.rules.common.display import counted
from game.rules.common.setup import Setup
from game.rules.common.state import Unit
from game.table.shapes import TOUCH, Spot

PATIENCE = 0.01
"""Seconds. Most answers come within this, and so in the frame that asks."""


class Walk(NamedTuple):
    words: str
    points: tuple[Spot, ...] = ()


class Walker:
    """Doors count as open, figures as out of the way, and nobody takes a fall."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup
        self._thread = threading.Thread()
        self._found: dict[tuple[Unit, Spot], Walk] = {}

    def walk(self, unit: Unit, to: Spot) -> Walk | None:
        """None until it is ready: ask again."""
        if (unit, to) not in self._found and not self._thread.is_alive():
            self._thread = threading.Thread(target=self._work, args=(unit, to), daemon=True)
            self._thread.start()
            self._thread.join(PATIENCE)
        return self._found.get((unit, to))

    @cached_property
    def _battle(self) -> Battle[Any]:
        # A table of its own: two threads must not share shapely's prepared shapes.
        return Setup(self._setup.ruleset, self._setup.scenario, self._setup.numbers).opening()

    def _work(self, unit: Unit, to: Spot) -> None:
        try:
            self._found = {(unit, to): _walk(self._battle.fork(), unit, to)}
        except Exception as fault:
            self._found = {(unit, to): Walk(f"not worked out: {fault!r}")}


def _walk(battle: Battle[Any], unit: Unit, to: Spot) -> Walk:
    table = battle.going(battle.add(unit), battle.setup.doors)
    for name, spot in zip(NAMES, (unit.at, to), strict=True):
        if battle.measure.obstruction(table, unit.body.at(spot), ()):
            return Walk(f"no room to stand at {name}")
    if not (route := battle.measure.journey(table, battle.mover(unit), to)):
        return Walk("no safe way")
    words, pace = battle.setup.length(route.length), battle.threat_range(unit)
    moves = f" · {counted(math.ceil((route.length - TOUCH) / pace), 'move')}" if pace else ""
    return Walk(words + moves, route.points)
