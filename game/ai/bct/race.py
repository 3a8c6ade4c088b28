"""The race for an objective: who is likely to have more stands on it, turn by turn."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from game.ai import ways
from game.ai.bct.weights import Weights
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Stand
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup

DEPENDABLE = 0.9
"""A stand that has yet to move may not get as far, or stay as put, as it could."""
RALLYING = 2
"""The turns that a Degraded stand is expected to lose."""


def moves_to(game: Engagement, unit: Stand, places: ways.Goals) -> float:
    return min(ways.to_go(game, unit, places), 1e4) / max(game.speed(unit), 1e-3)


class Race:
    """Each array has a row for each stand that could hold ground."""

    def __init__(
        self, game: Engagement, standing: Mapping[str, tuple[float, float]], weights: Weights
    ) -> None:
        """`standing` has the chance that a stand under fire will count this turn, and later."""
        self.game, self.weights, units = game, weights, game.holding_ground()
        self._objectives, moving = list(ways.circles(game.setup)), game.state.phase == "movement"
        rows = [
            (
                *standing.get(unit.id, (1, 1)),
                max(game.speed(unit), 1e-3),
                1 if unit.side == game.sides[0] else -1,
                moving and not unit.ordered,
                game.degraded(unit),
            )
            for unit in units
        ]
        columns = np.reshape(rows, (-1, 6)).T[..., None]
        now, self._later, speed, self._sign, yet_to_move, degraded = columns
        self._now = now * np.where(yet_to_move, DEPENDABLE, 1)
        apart = np.reshape([_apart(game.setup, u) for u in units], (-1, len(self._objectives)))
        moves = apart / speed
        fit = np.where(yet_to_move, moves - DEPENDABLE, np.maximum(moves, 0.01))
        self._arrivals = np.where(np.isnan(apart), 0, np.where(degraded, moves + RALLYING, fit))
        """In how many turns it could be on each objective. Nought or less is this one."""

    def holders(self, objective: str) -> Iterator[dict[str, float]]:
        """For this turn and each after it, each side's chance of holding the objective."""
        game, arrival = self.game, self._arrivals[:, [self._objectives.index(objective)]]
        turns, (first, second) = np.arange(game.setup.turns - game.state.turn + 1), game.sides
        there = np.clip(turns + (1 - arrival), 0, 1) * self._later
        there[:, :1] = now = (arrival <= 0) * self._now
        lead = (there * self._sign).sum(axis=0)
        variance = (self.weights.doubt * turns) ** 2 + 0.01 + (now * (1 - now)).sum()
        for margin, spread in zip(lead.tolist(), np.sqrt(2 * variance).tolist(), strict=True):
            yield {
                first: math.erfc((0.5 - margin) / spread) / 2,
                second: math.erfc((0.5 + margin) / spread) / 2,
            }


@kept(2048)
def _apart(setup: Setup, unit: Stand) -> list[float]:
    """How far a stand is from each objective; NaN from one that it is on."""
    game, shape = setup.opening(), ways.shape_of(unit)
    return [
        math.nan
        if game.touching(unit.body, circle)
        else min(ways.to_go(game, unit, ways.places_on(setup, shape, name)), 1e4)
        for name, circle in ways.circles(setup).items()
    ]
