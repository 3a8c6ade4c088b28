import pytest

from game.engine.decisions import Order
from tests.rules.code_red.field import BREAKS, HIT, SAVED, Field, duel, piece, team

SNAP, VOLLEY = [1, 1], [1, 1, 1, 1]
WINS, LOSES = [4, 5], [5, 5]
"""For the reacting unit. The active one throws first."""
CORNER = [piece("wall", 24, 0, 24.5, 22)]


def behind_a_wall(**keys):
    return Field([team("a", 20, 17)], [team("b", 32, 24)], terrain=CORNER, reacting=True, **keys)


def firers(game):
    return [event.unit for event in game.events("fire")]


def test_a_winner_acts_before_the_action_at_no_command_cost():
    game = duel(reacting=True).fire("a", "b", *WINS, *SNAP, *VOLLEY)
    assert firers(game) == ["b", "a"]
    assert (game.staff("blue").dice, game["b"].acted) == (6, False)


def test_a_loser_acts_after_it_and_a_tie_goes_to_the_active_unit():
    assert firers(duel(reacting=True).fire("a", "b", *LOSES, *VOLLEY, late=SNAP)) == ["a", "b"]


def test_any_order_in_an_enemys_sight_may_be_reacted_to():
    assert firers(duel(reacting=True).act("a", "overwatch", dice=[*WINS, *SNAP])) == ["b"]


@pytest.mark.parametrize(("theirs", "needs"), [(5, 5), (4, 7)])
def test_losing_by_five_makes_return_fire_inaccurate(theirs, needs):
    game = duel(reacting=True).fire("a", "b", 9, theirs, *VOLLEY, late=SNAP)
    assert game.events("fire")[1].throws[0].die.index(1) + 1 == needs


def test_an_active_unit_that_loses_badly_fires_inaccurately_too():
    game = duel(reacting=True).fire("a", "b", 2, 7, *SNAP, *VOLLEY)
    assert game.events("fire")[1].throws[0].die.index(1) + 1 == 7


def test_each_earlier_reaction_is_minus_one_and_there_are_only_so_many():
    game = duel(reacting=True).rig("b", reactions=1).fire("a", "b", *WINS, *VOLLEY, late=SNAP)
    assert firers(game) == ["a", "b"]
    assert firers(duel(reacting=True).rig("b", reactions=2).fire("a", "b", *VOLLEY)) == ["a"]


def test_overwatch_is_plus_one_and_fires_with_every_die():
    game = duel(reacting=True).rig("b", overwatch=True, reactions=0)
    assert firers(game.fire("a", "b", *LOSES, *VOLLEY, *VOLLEY)) == ["b", "a"]


def test_overwatch_lasts_until_the_units_next_order():
    game = duel(40).act("a", "overwatch").end_turn()
    assert game["a"].overwatch
    assert not game.act("a", "move", to=(21, 24))["a"].overwatch


def test_overwatch_covers_a_friend_by_reacting_to_his_attacker():
    game = Field([team("a", 20, 24), team("c", 21, 30)], [team("b", 32, 24)], reacting=True)
    game.rig("c", overwatch=True).fire("a", "b", *WINS, *VOLLEY, *WINS, *SNAP, *VOLLEY)
    assert firers(game) == ["c", "b", "a"]


def test_a_move_is_interrupted_where_it_comes_into_sight_as_the_preview_said():
    game = behind_a_wall()
    [risk] = game.battle.risks(Order("move", "a", to=(20, 23, 0)))
    game.do("a", "move", to=(20, 23), dice=[*WINS, *SNAP])
    first, second = game.events("move")
    assert first.path[-1] == second.path[0] == game.events("fire")[0].path[-1] == risk.at
    assert risk.enemies == ("b",) and second.path[-1] == (20, 23, 0)
    just_before = game.battle.supposing("a", at=(20, risk.at[1] - 0.5, 0))
    assert not just_before.sees(just_before.unit("a"), game["b"])


def test_a_unit_pinned_on_the_way_stops_there():
    game = behind_a_wall().rig("a", yellow=1)
    game.do("a", "move", to=(20, 23), dice=[*WINS, HIT, 1, SAVED, BREAKS])
    assert game.events("halted") and 17 < game["a"].at[1] < 23


def test_a_loser_has_no_shot_at_a_unit_that_got_out_of_sight():
    game = Field([team("a", 20, 22)], [team("b", 32, 24)], terrain=CORNER, reacting=True)
    assert game.act("a", "move", to=(20, 17), dice=LOSES).kinds("fire", "too_late") == ["too_late"]


def test_a_suppressed_unit_does_not_react():
    assert firers(duel(reacting=True).rig("b", red=3).fire("a", "b", *VOLLEY)) == ["a"]


def test_a_reaction_may_be_falling_back_which_can_spoil_the_shot():
    game = Field([team("a", 32, 24)], [team("b", 20, 22)], terrain=CORNER, reacting=True)
    game.rig("blue", reactions="ask").do("a", "fire", "volley", "b")
    game.refuses("not away from A", "b", "fall_back", to=(22, 23))
    game.do("b", "fall_back", to=(19, 18.5), dice=WINS)
    assert game.kinds("fall_back", "fire", "thwarted") == ["fall_back", "thwarted"]
    assert game["b"].reactions == 2


def test_standing_orders_answer_for_a_side():
    game = duel(reacting=True).side("reactions", "never")
    assert game.staff("red").dice == 6
    assert firers(game.pass_up().fire("b", "a", *VOLLEY)) == ["b"]


def test_a_side_that_is_asked_may_hold_or_have_everyone_fire():
    def asked():
        game = Field([team("a", 20, 24)], [team("b", 32, 24), team("c", 32, 30)], reacting=True)
        return game.rig("blue", reactions="ask").do("a", "overwatch")

    assert asked().decision.units == ("b", "c")
    assert firers(asked().side("hold")) == []
    assert firers(asked().side("all_fire", dice=[*WINS, *SNAP] * 2)) == ["b", "c"]


def test_an_ordinary_exchange_of_fire_asks_nothing_of_the_other_side_though_it_holds_cards():
    game = duel(reacting=True).rig("blue", cards=("steady_aim",))
    game.do("a", "fire", "volley", "b", dice=[*WINS, *SNAP, *VOLLEY])
    assert game.deciding == "red" and firers(game) == ["b", "a"]
