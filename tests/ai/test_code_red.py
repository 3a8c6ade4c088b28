"""The veteran in small Code Red positions, with one thing to get right in each."""

import math

from game.ai.player import question
from game.ai.registry import make_player
from game.engine.decisions import Order
from tests.rules.code_red.field import Field, duel, piece, team, unit
from tests.rules.code_red.test_fog_of_war import REAL, mined


def order_for(game):
    """Its next order, once it has given its standing orders."""
    veteran = make_player("veteran", "code_red")
    while (order := veteran.choose(*question(game.controller))).action in ("reactions", "prompts"):
        game.controller.order(game.deciding, order)
    return order


def alone(red, blue, **keys):
    return Field(red, blue, spares=False, **keys)


def test_it_assaults_an_enemy_who_is_pinned_in_hard_cover():
    game = alone(
        [unit("a", "six", 20, 24)],
        [unit("b", "pair", 26, 24)],
        terrain=[piece("bunker", 25, 22, 28, 26)],
    )
    assert order_for(game.rig("b", red=3)) == Order("assault", "a", target="b")


def test_it_rallies_the_suppressed_and_sets_up_a_heavy_weapon():
    assert (
        order_for(alone([team("a", 20, 24)], [team("b", 40, 24)]).rig("a", red=3)).action == "rally"
    )
    game = alone(
        [unit("a", "dshk", 20, 24, training="regular")], [team("b", 50, 24)], stalemate="red"
    )
    assert order_for(game.rig("a", set_up=False)).action == "set_up"


def test_it_calls_fire_on_the_pinned_and_walks_out_from_under_a_strike():
    red = {"units": [unit("a", "leader", 10, 24, attached=["observer"])], "supports": ["mortars"]}
    game = alone(red, [team("b", 50, 24)], stalemate="blue").rig("b", red=2)
    assert order_for(game) == Order("call", "a", "mortar_barrage", to=(50, 24, 0))
    game.act("a", "call", "mortar_barrage", to=(50, 24), dice=[10, 1]).end_turn().rig(
        "b", yellow=0
    ).pass_up()
    assert math.dist(order_for(game).to, (50, 24, 0)) > 4


def test_it_takes_the_anti_tank_weapon_to_a_vehicle():
    order = order_for(alone([unit("a", "tow", 20, 24)], [unit("b", "t55", 60, 24)]))
    assert order == Order("fire", "a", "tow", "b")


def test_it_sets_off_a_real_ied():
    assert order_for(mined().do("a", "move", to=(29, 24))) == Order("detonate", target=REAL)


def test_it_plays_a_card_on_the_roll_that_it_suits():
    game = duel().rig("blue", cards=("static", "low_sun"), prompts="fights")
    assert order_for(game.do("a", "fire", "volley", "b")) == Order("play", None, "low_sun", "a")


def test_it_spends_cards_to_end_a_game_only_if_it_is_winning():
    for winner, action in (("red", "spend"), ("blue", "hold")):
        game = duel(40, earliest_end=1, stalemate=winner).rig("red", cards=("runner",))
        assert order_for(game.pass_up().pass_up()).action == action
