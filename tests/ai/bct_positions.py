"""A computer player giving red's orders in a small BCT position, through the real controller."""

import pytest

from game.ai.player import answer, question
from game.ai.registry import make_player
from tests.rules.bct.field import stand

AHEAD = {"objectives": [{"id": "goal", "at": [100, 45]}]}

skilled = pytest.mark.parametrize("level", ["veteran", "elite"])
every_level = pytest.mark.parametrize("level", ["recruit", "veteran", "elite"])


def far_off():
    return [stand("b", "brdm", 118, 88)]


def order_for(game, level):
    order, fallback = answer(make_player(level, "bct"), question(game.controller))
    assert not fallback
    return order


def play(game, level, *, turns=None, phase=None):
    """Red's orders for so many turns, or to the end of a phase. Blue stays put and holds fire."""
    orders, last = [], game.turn + (turns or 1) - 1
    while game.deciding and game.turn <= last and phase in (None, game.state.phase):
        if game.deciding == "red":
            orders.append(order_for(game, level))
            game.controller.order("red", orders[-1])
        else:
            if game.staff("blue").targets:
                game.side("clear")
            game.controller.order("blue", game.decision.pass_order)
    return orders
