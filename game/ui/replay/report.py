"""The facts of a finished battle: where each unit went, the score by turns, and the dice."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import pvariance
from typing import Any, NamedTuple

from game.engine.events import Event
from game.rules.common import moves, victory
from game.rules.common.battle import Battle
from game.rules.common.throws import FIRING, SAVING, as_hits
from game.table.shapes import Spot
from game.ui.replay.reel import Reel

ROLLS = {"Hits": FIRING, "Saves": (SAVING,)}
"""The purposes of the throws in which more is better for the thrower."""


class Luck(NamedTuple):
    dice: int
    rolled: int
    expected: float
    spread: float
    """The standard deviation of the total."""

    @property
    def verdict(self) -> str:
        off = self.rolled - self.expected
        if abs(off) <= self.spread:
            return "about even"
        return ("very " if abs(off) > 2 * self.spread else "") + ("lucky" if off > 0 else "unlucky")


def luck(events: Iterable[Event], side: str, purposes: Sequence[str]) -> Luck:
    every = (throw for event in events for throw in event.throws)
    throws = [as_hits(each) for each in every if each.side == side and each.purpose in purposes]
    return Luck(
        sum(len(throw.faces) for throw in throws),
        sum(throw.total for throw in throws),
        sum(throw.expected for throw in throws),
        math.sqrt(sum(len(throw.faces) * pvariance(throw.die) for throw in throws)),
    )


def trails(battle: Battle[Any], events: Iterable[Event]) -> dict[str, list[Sequence[Spot]]]:
    """By unit, the route of each of its moves."""
    routes = defaultdict[str, list[Sequence[Spot]]](list)
    for unit, path in moves.routes(events, battle.setup.ruleset.scenes):
        if unit in battle.state.units and len(path) > 1:
            routes[unit].append(path)
    return dict(routes)


def scores_by_turn(reel: Reel, known: int = 0) -> list[tuple[int, ...]]:
    """Both scores after each turn but the first `known`, as far as the reel has got."""
    scores: list[tuple[int, ...]] = []
    for moment in reel.moments[:]:
        state = moment.state
        while known + len(scores) < state.turn - (state.result is None):
            battle = reel.opening.fork(state)
            scores.append(tuple(victory.score(battle, side) for side in battle.sides))
    return scores
