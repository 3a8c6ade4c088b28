"""A search stops when its work is spent, whatever the clock says."""

import itertools
import time

import pytest

from game.ai import lookahead
from tests.ai import bct_positions, positions, test_code_red
from tests.ai.test_gang_war_levels import HUT
from tests.rules.bct import field as bct
from tests.rules.code_red import field as code_red


def pen(x, y, half):
    return [
        [[x - half, y - half], [x + half, y - half], [x + half, y + half], [x - half, y + half]]
    ]


def gang_war_turn():
    box, fighter, rifle = positions.box, positions.fighter, positions.RIFLE
    well = box("well", 0, 0, 4, 4, height=8, holes=pen(2, 2, 0.6))
    walls = box("w", 7, 12, 7.5, 14, "barrier"), box("c", 11, 10, 12, 11, "barrier")
    red = [fighter("boxed", 2, 2), fighter("a", 8, 9, weapons=rifle)]
    blue = [fighter("idle", 29, 15), fighter("b", 19, 6, weapons=rifle)]
    setup = positions.scenario(red, blue, HUT, well, *walls)
    return positions.Drill(setup, "elite").play(turns=1).orders


def code_red_turn():
    pit = code_red.piece("wall", 2, 2, 6, 6, holes=pen(4, 4, 0.7), height=8)
    red = test_code_red.holders(code_red.team("boxed", 4, 4), code_red.team("a", 14, 10))
    keys = {"terrain": [pit], "reacting": True, **test_code_red.FARM}
    game = test_code_red.alone(red, [code_red.team("b", 33, 10)], **keys)
    test_code_red.play(game, {"red": "elite"}, until=lambda game: game.turn > 1)
    return [entry.order for entry in game.controller.record.log]


def bct_turn():
    moat = bct.piece("water", 15, 40, 25, 50, holes=pen(20, 45, 1.3))
    red = [bct.stand("boxed", "t64", 20, 45), bct.stand("a", "t64", 30, 55)]
    game = bct.Field(red, [bct.stand("b", "t64", 45, 45)], terrain=[moat], **bct_positions.AHEAD)
    return bct_positions.play(game, "elite")


@pytest.mark.parametrize("turn", [gang_war_turn, code_red_turn, bct_turn])
def test_a_search_with_a_boxed_in_unit_keeps_its_budget_and_ignores_the_clock(turn, monkeypatch):
    budgets, make = [], lookahead.Budget.__init__

    def noted(budget, orders):
        make(budget, orders)
        budgets.append((budget, orders))

    def played():
        budgets.clear()
        return turn(), [(orders - budget.left, orders) for budget, orders in budgets]

    monkeypatch.setattr(lookahead.Budget, "__init__", noted)
    orders, work = played()
    assert any(spent for spent, _ in work) and all(spent <= most for spent, most in work)
    hours = itertools.count(step=3600.0)
    with monkeypatch.context() as slow:
        for clock in ("time", "monotonic", "perf_counter", "process_time"):
            slow.setattr(time, clock, hours.__next__)
        assert played() == (orders, work)
