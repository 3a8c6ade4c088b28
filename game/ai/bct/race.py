"""The race for an objective: who is likely to have more stands on it, turn by turn."""

import math
from collections.abc import Iterator, Mapping

import numpy as np

from game.ai import ways
from game.ai.bct.weights import Weights
from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Stand

DEPENDABLE = 0.9
"""A stand that has yet to move may not get as far, or stay as put, as it could."""
RALLYING = 2
"""The turns that a Degraded stand is expected to lose."""


def moves_to(game: Engagement, unit: Stand, places: ways.Goals) -> float:
    return min(ways.to_go(game, unit, places), 1e4) / max(game.speed(unit), 1e-3)


def holders(
    game: Engagement, objective: str, standing: Mapping[str, tuple[float, float]], weights: Weights
) -> Iterator[dict[str, float]]:
    """For this turn and each after it, each side's chance of holding the objective.

    `standing` has the chance that a stand under fire will count this turn, and in later ones.
    """
    turns, (first, second) = np.arange(game.setup.turns - game.state.turn + 1), game.sides
    lead, variance = np.zeros(len(turns)), (weights.doubt * turns) ** 2 + 0.01
    for unit in game.holding_ground():
        arrival, (now, later) = _arrival(game, unit, objective), standing.get(unit.id, (1, 1))
        there = np.minimum(np.maximum(turns + (1 - arrival), 0), 1) * later
        there[0] = (arrival <= 0) * now * (DEPENDABLE if _yet_to_move(game, unit) else 1)
        lead += there if unit.side == first else -there
        variance += there[0] * (1 - there[0])
    for margin, spread in zip(lead.tolist(), np.sqrt(2 * variance).tolist(), strict=True):
        yield {
            first: math.erfc((0.5 - margin) / spread) / 2,
            second: math.erfc((0.5 + margin) / spread) / 2,
        }


def _yet_to_move(game: Engagement, unit: Stand) -> bool:
    return game.state.phase == "movement" and not unit.ordered


def _arrival(game: Engagement, unit: Stand, objective: str) -> float:
    """In how many turns it could be on an objective. Nought or less is this one."""
    if game.touching(unit.body, ways.circles(game.setup)[objective]):
        return 0.0
    moves = moves_to(game, unit, ways.places_on(game.setup, ways.shape_of(unit), objective))
    if game.degraded(unit):
        return moves + RALLYING
    return moves - DEPENDABLE if _yet_to_move(game, unit) else max(moves, 0.01)
