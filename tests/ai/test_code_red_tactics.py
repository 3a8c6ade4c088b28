"""What a wargamer expects to see in Code Red: one small position for each, and its contrast."""

import math

import pytest

from game.engine.decisions import Order
from game.rules.code_red.state import Soldier
from tests.ai.test_code_red import alone, order_for, play
from tests.rules.code_red.field import MISS, Field, duel, piece, team, unit
from tests.rules.code_red.test_fog_of_war import REAL, ambushers, mined

pytestmark = pytest.mark.parametrize("level", ["veteran", "elite"])

HOLD = [{"kind": "hold", "points": 2}]


def test_it_covers_a_move_with_overwatch(level):
    def opening(*others):
        red = {"units": [unit("gun", "lmg_team", 20, 24), *others], "scoring": HOLD}
        objectives = [{"id": "farm", "at": [21, 24], "radius": 3}]
        keys = {"objectives": objectives, "terrain": [piece("bunker", 19, 23, 21, 25)]}
        game = alone(red, [team("b", 32, 24)], reacting=True, **keys)
        return order_for(game.rig("b", acted=True), level)

    order = opening(team("runner", 22, 38))
    assert order == Order("overwatch", "gun") and "Covers Runner's move" in order.reason
    assert "Covers" not in opening().reason


def test_it_pins_before_it_assaults(level):
    red = [unit("stormers", "six", 20, 24), unit("gun", "lmg_team", 26, 38)]
    game = alone(red, [team("b", 27, 24)], terrain=[piece("bunker", 25, 22, 29, 26)], reacting=True)
    order = order_for(game, level)
    assert order.unit == "gun" and order.action in ("fire", "move")
    order = order_for(game.rig("gun", acted=True).rig("b", red=3), level)
    assert order == Order("assault", "stormers", target="b")
    assert order.reason.startswith("Goes in while B is pinned")


def test_it_does_not_charge_a_steady_enemy_who_outnumbers_it(level):
    game = alone([unit("a", "pair", 20, 24)], [unit("b", "six", 26, 24)])
    assert order_for(game, level).action != "assault"


def test_it_rallies_the_suppressed(level):
    game = alone([team("a", 20, 24)], [team("b", 40, 24)])
    assert order_for(game.rig("a", red=3), level).action == "rally"


def test_it_sets_up_a_heavy_weapon(level):
    gun = unit("a", "dshk", 20, 24, training="regular")
    game = alone([gun], [team("b", 50, 24)], stalemate="red")
    assert order_for(game.rig("a", set_up=False), level).action == "set_up"


def test_it_brings_a_leader_up_to_his_men(level):
    red = [unit("chief", "leader", 8, 24, squad="one"), team("a", 20, 24, squad="one")]
    order = order_for(alone(red, [team("b", 70, 24)]).rig("a", acted=True), level)
    assert order.unit == "chief" and math.dist(order.to, (20, 24, 0)) <= 6


def test_it_takes_the_medic_to_the_wounded(level):
    red = [team("doc", 10, 24, attached=["medic"]), team("a", 10, 38)]
    rules = {"casualties": {"regime": "cared_for"}}
    game = alone(red, [team("b", 70, 24)], stalemate="red", options=rules).rig("a", acted=True)
    assert order_for(game, level).to is None
    game.rig("a", soldiers=(*game["a"].soldiers[:3], Soldier("rifleman", "serious")))
    order = order_for(game, level)
    assert order.unit == "doc" and math.dist(order.to, (10, 38, 0)) <= 6


def observed(*blue):
    red = {"units": [unit("a", "leader", 10, 24, attached=["observer"])], "supports": ["mortars"]}
    return alone(red, list(blue), stalemate="blue")


@pytest.mark.parametrize("pinned", ["b", "c"])
def test_it_calls_fire_on_those_who_will_stay_put(level, pinned):
    game = observed(team("b", 50, 14), team("c", 50, 34)).rig(pinned, red=2)
    assert order_for(game, level) == Order("call", "a", "mortar_barrage", to=game[pinned].at)


def test_it_walks_out_from_under_a_strike(level):
    game = observed(team("b", 50, 24))
    game.act("a", "call", "mortar_barrage", to=(50, 24), dice=[10, 1]).end_turn().pass_up()
    order = order_for(game, level)
    assert math.dist(order.to, (50, 24, 0)) > 4 and "strike" in order.reason


def test_it_lays_an_ambush_and_springs_it_in_the_same_turn(level):
    game = play(
        ambushers("safe_house", reacting=True), {"red": level}, until=lambda game: game.turn > 1
    )
    kinds = [event.kind for event in game.controller.record.events if event.unit == "a"]
    assert "fire" in kinds[kinds.index("ambush") :]


def test_it_lays_dummies_just_as_it_lays_real_devices(level):
    def laid(real):
        blue = {"units": [team("b", 70, 24)], "ieds": {"real": 1}}
        game = Field([team("a", 4, 24)], blue, dice=[real], spares=False)
        play(game, {"blue": level}, until=lambda game: game.turn > 0)
        return [(marker.at, marker.real) for marker in game.state.hidden.values()]

    one, other = laid(1), laid(3)
    assert one != other and [at for at, _ in one] == [at for at, _ in other]
    assert all(4 < x < 36 and abs(y - 24) < 8 for (x, y, _), _ in one), "across the way in"


def test_it_sets_off_a_real_device_and_keeps_a_dummy_quiet(level):
    real, dummy = (mined(real=n).do("a", "move", to=(29, 24)) for n in (1, 2))
    assert order_for(real, level) == Order("detonate", target=REAL)
    assert order_for(dummy, level).action != "detonate"


def test_it_keeps_armour_away_from_anti_tank_teams(level):
    def gap(enemy):
        red, blue = [unit("a", "bmp2", 20, 24)], [unit("b", enemy, 38, 24)]
        game = alone(red, blue, terrain=[piece("building", 37, 22, 41, 26)], reacting=True)
        game.controller.force(*[MISS] * 9)
        play(game, {"red": level}, until=lambda game: game.deciding == "blue")
        return math.dist(game["a"].at, game["b"].at)

    assert gap("rifle_group") > 16 + 6, "out of range even once the team has moved"
    assert gap("rifle_team") <= 18


def test_it_takes_the_anti_tank_weapon_to_a_vehicle(level):
    order = order_for(
        alone([unit("a", "tow", 20, 24)], [unit("b", "t55", 60, 24)], reacting=True), level
    )
    assert order == Order("fire", "a", "tow", "b")


def test_it_keeps_to_its_trenches_when_it_need_only_hold_out(level):
    terrain = [piece("fortification", 21, 20, 21.5, 28), piece("woods", 24, 30, 30, 36)]
    blue = {"units": [team("b", 50, 30)], "sudden_death": [{"kind": "exit", "edge": "west"}]}
    game = alone([team("a", 20.2, 24)], blue, terrain=terrain, stalemate="red")
    assert order_for(game, level).to is None


def test_it_plays_a_card_on_the_roll_that_it_suits(level):
    game = duel().rig("blue", cards=("static", "low_sun"), prompts="fights")
    order = order_for(game.do("a", "fire", "volley", "b"), level)
    assert order == Order("play", None, "low_sun", "a")


def test_it_spends_cards_to_end_a_game_only_if_it_is_winning(level):
    for winner, action in (("red", "spend"), ("blue", "hold")):
        game = duel(40, earliest_end=1, stalemate=winner).rig("red", cards=("runner",))
        assert order_for(game.pass_up().pass_up(), level).action == action
