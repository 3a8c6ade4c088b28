import math

import pytest

from game.engine.decisions import Order
from tests.rules.code_red.field import Field, piece, team, unit


def warlord(tables=None, blue=None, **keys):
    red = {"units": [unit("a", "leader", 10, 24)], "tables": tables or {"local_fighters": 1}}
    return Field(red, blue or [team("b", 60, 24)], **keys)


def arrivals(game):
    return [each for each in game.battle.force("red") if each.joined]


@pytest.mark.parametrize(("tier", "needs"), [(1, 7), (2, 5), (3, 3)])
def test_a_call_costs_a_die_and_is_answered_by_tier(tier, needs):
    game = warlord({"local_fighters": tier}).side("reinforce", "local_fighters", dice=[needs - 1])
    assert (game.needs("reinforce"), game.staff("red").dice, arrivals(game)) == (needs, 5, [])


def test_each_earlier_call_this_turn_is_minus_two_even_a_failed_one():
    game = warlord({"local_fighters": 3}).side("reinforce", "local_fighters", dice=[1]).pass_up()
    for needs in (5, 7):
        assert game.side("reinforce", "local_fighters", dice=[1]).needs("reinforce") == needs


def test_only_a_leader_can_call_and_only_on_a_table_that_was_bought():
    warlord().refuses("cannot reinforce with leaders", None, "reinforce", "leaders")
    warlord().rig("a", red=3).refuses("no leader", None, "reinforce", "local_fighters")


def test_some_arrivals_bring_a_leader_and_can_be_ordered_at_once():
    game = warlord().side("reinforce", "local_fighters", dice=[10, 5]).side("ready").pass_up()
    fighters, leader = arrivals(game)
    assert leader.command and fighters.squad == leader.squad and fighters.id in game.decision.units


def test_a_pool_runs_out():
    game = warlord({"leaders": 3}).pass_up().end_turn()
    for _ in range(2):
        game.side("reinforce", "leaders", dice=[10, 1]).side("ready").end_turn()
    game.refuses("none left", None, "reinforce", "leaders")


def test_they_enter_on_an_edge_outside_the_enemys_zone_and_over_ten_inches_from_him():
    blue = {"units": [team("b", 40, 5)], "deploy": [[60, 0], [72, 0], [72, 48], [60, 48]]}
    game = warlord(blue=blue, dice=()).side("ready", dice=[10, 1])
    [new] = arrivals(game.side("reinforce", "local_fighters", dice=[10, 1]))
    assert min(new.at[0], new.at[1], 48 - new.at[1]) <= 3 and math.dist(new.at, (40, 5, 0)) > 10
    for spot in ((20, 24), (65, 2), (48, 2)):
        game.refuses("outside the zone", new.id, "place", to=spot)
    game.do(new.id, "place", to=(50, 46))


def test_or_through_an_ambush_card():
    game = warlord(terrain=[piece("building", 30, 20, 35, 25)])
    game.rig("red", ambushes=("sleeper_cell", "safe_house"))
    game.side("reinforce", "local_fighters", dice=[10, 1])
    game.refuses("not now", None, "play", "safe_house")
    [new] = arrivals(game.side("play", "sleeper_cell").side("ready"))
    assert 28 < new.at[0] < 37 and new.ambush == "laid"
    assert game.staff("red").ambushes == ("safe_house",)


def test_a_group_with_no_way_on_goes_back_into_the_pool():
    game = warlord(options={"ambush": {"clear_of_enemy": 100}})
    game.side("reinforce", "local_fighters", dice=[10, 1])
    assert game.events("no_way_on") and not arrivals(game) and not game.staff("red").arrived


def test_the_ied_table_brings_a_device_and_its_dummies():
    game = warlord({"ieds": 1}).side("reinforce", "ieds", dice=[10, 1, 3])
    assert [marker.real for marker in game.state.hidden.values()] == [False, False, True]
    assert game.decision.pass_order == Order("ready")
