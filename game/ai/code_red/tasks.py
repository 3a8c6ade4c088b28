"""A unit's task, and how far each spot is from doing it."""

from collections.abc import Hashable
from typing import Literal, NamedTuple, cast

import numpy as np

from game.ai import ways
from game.ai.code_red.survey import Survey
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common.scenario import Edge
from game.table.measure import Floats
from game.table.paths.plan import Flags

MOST_GOALS = 30


class Task(NamedTuple):
    kind: Literal["leave", "hold", "hunt"]
    subject: Hashable
    """An edge, an objective, or a place."""
    near: float = 0.0


class Ways:
    """How far every spot of a unit's room is from a task. It serves every player."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._known: dict[Hashable, Floats] = {}

    def left(self, game: Firefight, unit: Element, task: Task) -> Floats:
        if (key := (self.survey.kind(unit), task.kind, task.subject)) not in self._known:
            spots = self.survey.room(unit).spots
            there = self._arrived(game, unit, task, spots)
            ends = spots[there][:: int(there.sum()) // MOST_GOALS + 1]
            mover = game.mover(ways.standing_at(unit, (0, 0, 0)))
            way = game.measure.way_to(game.going(unit), mover, ways.as_goals(ends))(spots)
            crow = game.measure.distances(spots, ends).min(axis=1)
            # Where there is no way at all, the nearest is the best that can be done.
            self._known[key] = np.where(there, 0, np.where(np.isfinite(way), way, 3 * crow))
        left: Floats = np.maximum(self._known[key] - task.near, 0)
        return left

    def from_here(self, game: Firefight, unit: Element, task: Task) -> float:
        at, spots = np.array([game.where(unit)]), self.survey.room(unit).spots
        if task.kind != "hunt" and self._beyond(game, unit, task, at)[0] <= 0:
            return 0.0
        apart = game.measure.distances(spots, at)[:, 0]
        near = apart <= apart.min() + 2 * unit.base
        return float((self.left(game, unit, task) + apart)[near].min())

    def _arrived(self, game: Firefight, unit: Element, task: Task, spots: Floats) -> Flags:
        beyond = self._beyond(game, unit, task, spots)
        return beyond <= max(beyond.min(), 0)

    @staticmethod
    def _beyond(game: Firefight, unit: Element, task: Task, spots: Floats) -> Floats:
        """How far short of doing the task each spot is, as the crow flies."""
        if task.kind == "leave":
            return ways.short_of_edge(game, unit, spots, cast(Edge, task.subject))
        if task.kind == "hold":
            circle = ways.circles(game.setup)[cast(str, task.subject)]
            apart = game.measure.gaps(unit.body, spots, [circle])[:, 0]
            apart *= ~game.measure.touches(unit.body, spots, [circle])[:, 0]
            return np.where(np.abs(spots[:, 2] - circle.z) <= game.numbers.same_level, apart, 1e3)
        return game.measure.distances(spots, np.array([task.subject]))[:, 0]
