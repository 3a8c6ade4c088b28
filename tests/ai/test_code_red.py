"""What holds for Code Red's computer players at every level: fair, legal, and never stuck."""

import math

import pytest

from game.ai.code_red.harm import outlook
from game.ai.player import answer, question
from game.ai.registry import make_player
from game.rules.code_red import fire, forecasts
from tests.rules.code_red.field import Field, duel, piece, team, unit
from tests.rules.code_red.test_fog_of_war import mined

every_level = pytest.mark.parametrize("level", ["recruit", "veteran", "elite"])

SMALL = {"width": 36, "depth": 20}
FARM = {"objectives": [{"id": "farm", "at": [24, 10], "radius": 3}], "table": SMALL}


def asked(game, level):
    given = answer(make_player(level, "code_red"), question(game.controller))
    assert not given.fallback
    assert given.order.reason or given.order == game.decision.pass_order
    return given.order


def order_for(game, level):
    """Its next order, once it has given its standing orders."""
    while (order := asked(game, level)).action in ("reactions", "prompts"):
        game.controller.order(game.deciding, order)
    return order


def play(game, levels, until=lambda game: False):
    """A side with no player passes."""
    while (side := game.deciding) and not until(game):
        order = asked(game, levels[side]) if side in levels else game.decision.pass_order
        game.controller.order(side, order)
    return game


def alone(red, blue, **keys):
    return Field(red, blue, spares=False, **keys)


def holders(*units):
    return {"units": list(units), "scoring": [{"kind": "hold"}]}


def moves(game):
    events = game.controller.record.events
    return [event.path for event in events if event.kind in ("move", "rapid")]


@every_level
def test_the_enemys_secrets_make_no_difference_to_an_order(level):
    one = mined(real=1, reacting=True).rig("blue", cards=("low_sun",), reactions="never")
    other = mined(real=2, reacting=True).rig("blue", cards=("stoppage",))
    other.controller.force(*[10] * 9)
    orders = [order_for(game.rig("b", at=(42.0, 24.0, 0.0)), level) for game in (one, other)]
    assert orders[0].unit and orders[0] == orders[1] and orders[0].reason == orders[1].reason


@every_level
def test_a_player_who_remembers_nothing_gives_the_same_orders(level):
    red = holders(unit("chief", "leader", 8, 10, squad="one"), team("a", 10, 10, squad="one"))
    hut = [piece("building", 15, 4, 19, 8)]
    game = alone(red, holders(team("b", 33, 10)), reacting=True, terrain=hut, turns=2, **FARM)
    given = []
    while side := game.deciding:
        given.append((question(game.controller), asked(game, level)))
        game.controller.order(side, given[-1][1])
    orders = [(put, order) for put, order in given if order.unit]
    for put, order in orders[-3:]:
        put.view.game.setup.kept.clear()
        assert make_player(level, "code_red").choose(*put) == order


@every_level
def test_a_boxed_in_team_gets_legal_orders_and_the_game_ends(level):
    hole = [[9.3, 9.3], [10.7, 9.3], [10.7, 10.7], [9.3, 10.7]]
    pit = piece("wall", 8, 8, 12, 12, holes=[hole], height=8)
    game = alone(holders(team("a", 10, 10)), [team("b", 33, 3)], terrain=[pit], turns=3, **FARM)
    assert play(game, {"red": level}).result
    assert game["a"].status == "on_table"


@every_level
@pytest.mark.parametrize("grid", [{}, {"hex": 2}], ids=["free", "hexes"])
def test_unopposed_it_takes_the_objective_and_stays_there(level, grid):
    walls = [piece("wall", 14, 5, 15, 15), piece("wall", 31, 0, 32, 20, height=8)]
    keys = FARM | {"table": SMALL | grid, "terrain": walls, "turns": 7, "earliest_end": 7}
    game = play(alone(holders(team("a", 6, 10)), [team("b", 34.6, 10)], **keys), {"red": level})
    assert game.result.winner == "red"
    assert len(moves(game)) <= 4 and all(math.dist(way[0], way[-1]) > 0 for way in moves(game))


@every_level
def test_a_game_ends_without_shuffling_when_nobody_can_do_harm(level):
    wall = [piece("wall", 17, 0, 19, 20, height=9)]
    game = alone([team("a", 4, 10)], [team("b", 32, 10)], terrain=wall, table=SMALL, turns=6)
    assert play(game, {"red": level, "blue": level}).result.winner is None
    assert len(moves(game)) <= 4


@pytest.mark.parametrize(("gap", "target"), [(8, "pair"), (20, "six")])
def test_the_players_reckon_a_volley_at_the_odds_that_the_rules_show(gap, target):
    game = duel(gap, "lmg_team", target)
    shown = game.forecast("a", "b").outcomes
    reckoned = outlook(game.battle, fire.shot(game.battle, game["a"], game["b"], fire.VOLLEY))
    men = len(game["b"].standing)
    assert reckoned.lost * men == pytest.approx(forecasts.harm(shown))
    assert reckoned.wiped_out == pytest.approx(shown.get(str(men), 0))
