"""One game between two computer players, with no window."""

import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.ai.player import Player, answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.rules.common.battle import Battle
from game.rules.common.setup import Setup

DECISIONS_PER_UNIT_TURN = 50
"""Far more than any game asks, so that only a game that is going round in circles meets it."""


class Played(NamedTuple):
    controller: Controller[Battle[Any]]
    """Its `result` is None if the game was given up as endless."""
    fallbacks: int
    decision_ms: list[float]


def play_game(setup: Setup, players: Sequence[str | Player], seed: int) -> Played:
    """Plays a game out. The players, or their names, are in the order of the scenario's sides."""
    opening = setup.opening()
    controller = Controller.start(opening, seed)
    seats = {
        side: make_player(player, setup.ruleset.id) if isinstance(player, str) else player
        for side, player in zip(controller.sides, players, strict=True)
    }
    cap = DECISIONS_PER_UNIT_TURN * len(opening.state.units) * (setup.turns + 1)
    fallbacks, decision_ms = 0, list[float]()
    while (side := controller.deciding) and len(decision_ms) < cap:
        started = time.perf_counter()
        given = answer(seats[side], question(controller))
        decision_ms.append((time.perf_counter() - started) * 1000)
        fallbacks += given.fallback
        controller.order(side, given.order)
    return Played(controller, fallbacks, decision_ms)
