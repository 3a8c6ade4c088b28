"""Missions as data: scoring terms, sudden death, and how a game ends."""

import pytest

from game.engine.decisions import CONCEDE
from game.rules.common import victory
from tests.rules.tabletop import BLUE_FIRST, Tabletop, box, device, fighter

TIM = fighter("tim", 1.6, 12, weapons=["cannon"])
ANN = fighter("ann", 1, 1)
BO = fighter("bo", 8, 12, armour="rags", weapons=["cannon"])
CY = fighter("cy", 8, 18, armour="rags")
FLAG = {"objectives": [{"id": "A", "at": [3, 12]}]}
CASH = {"devices": [device("cash", "loot", 2, 12)]}
KILL = [1, 1, 1]


def mission(*scoring, sudden_death=(), red=(TIM, ANN), blue=(BO, CY), **keys):
    """Red has the mission, and blue has none."""
    ours = {"units": red, "scoring": scoring, "sudden_death": sudden_death}
    return Tabletop(ours, {"units": blue, "scoring": [], "sudden_death": []}, **keys)


def score(game, side="red"):
    return victory.score(game.battle, side)


def test_hold_scores_at_the_end_of_each_turn_and_is_kept():
    game = mission({"kind": "hold", "points": 2}, **FLAG)
    assert [score(game), score(game.end_turn()), score(game.end_turn())] == [0, 2, 4]
    assert score(game.do("tim", "run", to=(1.6, 17)).end_turn()) == 4


@pytest.mark.parametrize(
    ("red", "blue", "points"),
    [
        ([(5.1, 12)], [], 1),
        ([(5.11, 12)], [], 0),
        ([(3, 13)], [(3, 11)], 0),
        ([(3, 13), (4.5, 12)], [(3, 11)], 1),
        ([(1.5, 12, 1)], [], 0),
    ],
)
def test_an_objective_is_held_by_more_bases_touching_it_on_its_level(red, blue, points):
    red = [fighter(f"r{n}", *at) for n, at in enumerate(red)]
    blue = [CY, *(fighter(f"b{n}", *at) for n, at in enumerate(blue))]
    crate = box("crate", 0, 11, 2, 13, height=1)
    game = mission({"kind": "hold"}, red=red, blue=blue, terrain=[crate], **FLAG)
    assert score(game.end_turn()) == points


def test_a_terminal_is_held_without_standing_by_it():
    game = mission({"kind": "hold"}, devices=[device("post", "terminal", 2, 12)])
    game.do("tim", "use", "terminal", "post").do("tim", "walk", to=(1.6, 16))
    assert score(game.end_turn()) == 1


@pytest.mark.parametrize(
    ("keys", "scores"), [({"when": "end"}, [0, 0, 1]), ({"from_turn": 2}, [0, 1, 2])]
)
def test_a_term_may_wait_for_the_end_or_for_a_turn(keys, scores):
    game = mission({"kind": "hold", **keys}, turns=3, **FLAG)
    assert [score(game.end_turn()) for _ in range(3)] == scores


@pytest.mark.parametrize(("which", "points"), [([], 2), (["bo"], 2), (["cy"], 0), (["ganger"], 2)])
def test_destroy_scores_the_enemies_named_by_id_or_profile(which, points):
    game = mission({"kind": "destroy", "points": 2, "which": which})
    assert score(game.do("tim", "shoot", "cannon", "bo", dice=KILL)) == points


def test_exit_scores_for_leaving_by_its_edge_which_takes_no_action():
    game = mission({"kind": "exit", "edge": "south"}, red=[fighter("tim", 1, 17), ANN])
    game.refuses("not at the edge", "tim", "leave")
    game.do("tim", "run", to=(1, 22.4)).do("tim", "leave")
    assert (game["tim"].status, score(game), game.deciding) == ("left", 1, "blue")


@pytest.mark.parametrize(
    ("goal", "blue", "reason"),
    [
        ({"kind": "destroy"}, BO, "no leave order"),
        ({"kind": "exit", "which": ["ann"]}, BO, "nothing to gain"),
        ({"kind": "carry", "edge": "west"}, BO, "nothing to gain"),
        ({"kind": "exit", "from_turn": 2}, BO, "not before turn 2"),
        ({"kind": "exit"}, fighter("bo", 2.8, 12), "in melee"),
    ],
)
def test_a_fighter_leaves_only_when_it_serves_the_mission_and_is_free(goal, blue, reason):
    mission(goal, blue=[blue], **CASH).refuses(reason, "tim", "leave")


def test_carry_with_an_edge_scores_once_the_loot_is_off_the_table():
    game = mission({"kind": "carry", "edge": "west", "points": 3}, **CASH)
    assert score(game.do("tim", "use", "loot", "cash")) == 0
    assert score(game.do("tim", "leave")) == 3


@pytest.mark.parametrize(("dice", "points"), [([6, 6, 6], 1), ([*KILL, 6], 0)])
def test_carry_without_an_edge_and_survive_are_counted_at_the_end(dice, points):
    for goal in ({"kind": "carry"}, {"kind": "survive", "which": ["tim"]}):
        game = mission(goal, turns=1, **CASH).do("tim", "use", "loot", "cash").do("tim", "end")
        assert score(game) == 0
        game.do("bo", "shoot", "cannon", "tim", dice=dice)
        assert score(game.end_turn()) == points


def test_one_who_has_left_has_survived():
    game = mission({"kind": "exit", "points": 10}, {"kind": "survive"}, turns=1)
    assert score(game.do("tim", "leave").end_turn()) == 12


def test_sudden_death_wins_at_once_whatever_the_score():
    game = mission(
        {"kind": "destroy", "points": -5}, sudden_death=[{"kind": "destroy", "count": 1}]
    )
    game.do("tim", "shoot", "cannon", "bo", dice=KILL)
    assert (game.result.winner, game.deciding) == ("red", None)
    assert game.result.reason == "Sudden death: destroy 1 of the enemy"


def test_sudden_death_by_holding_waits_for_the_end_of_the_turn():
    game = mission(sudden_death=[{"kind": "hold"}], **FLAG).do("tim", "run", to=(3, 12))
    assert game.result is None
    assert game.end_turn().result.winner == "red"


def test_sudden_death_by_surviving_until_a_turn():
    game = mission(sudden_death=[{"kind": "survive", "from_turn": 2}])
    assert game.end_turn().result is None
    assert game.end_turn().result.winner == "red"


def test_if_both_sides_meet_a_sudden_death_the_score_decides():
    both = {"sudden_death": [{"kind": "survive"}], "scoring": [{"kind": "survive"}]}
    game = Tabletop({"units": [TIM], **both}, {"units": [BO, CY], **both})
    assert game.end_turn().result.winner == "blue"


def test_every_mission_has_a_turn_limit_even_if_nobody_acts():
    game = Tabletop([TIM], [BO])
    assert [bool(game.end_turn().result) for _ in range(6)] == [False] * 5 + [True]
    assert game.result.winner is None


@pytest.mark.parametrize(("tie_break", "winner"), [("losses", "blue"), ("none", None)])
def test_on_level_points_the_smaller_share_lost_wins(tie_break, winner):
    red, blue = [TIM, ANN], [BO, CY, fighter("di", 30, 2)]
    game = Tabletop(red, blue, turns=1, options={"tie_break": tie_break})
    game.do("tim", "shoot", "cannon", "cy", dice=KILL).do("tim", "end")
    game.do("bo", "shoot", "cannon", "tim", dice=[*KILL, 6])
    assert game.end_turn().result.winner == winner


@pytest.mark.parametrize(("side", "winner"), [("red", "blue"), ("blue", "red")])
def test_either_side_may_concede_whatever_the_score(side, winner):
    game = mission({"kind": "hold"}, **FLAG).end_turn()
    game.controller.order(side, CONCEDE)
    assert game.result.winner == winner


def test_wipe_out_is_the_default_mission():
    game = Tabletop([TIM], [BO]).do("tim", "shoot", "cannon", "bo", dice=KILL)
    assert (game.result.winner, score(game)) == ("red", 1)


def test_a_side_whose_last_fighter_dies_in_its_own_activation_is_wiped_out():
    game = Tabletop([fighter("tim", 6.8, 12, weapons=["club"])], [BO], dice=BLUE_FIRST)
    assert game.do("bo", "walk", to=(10, 12), dice=[1, 1]).result.winner == "red"


def test_a_side_with_fighters_still_to_arrive_is_not_wiped_out():
    late = fighter("late", arrives={"turn": 2, "edge": "east"})
    game = Tabletop([TIM], [BO, late]).do("tim", "shoot", "cannon", "bo", dice=KILL).end_turn()
    assert game.result is None and game["late"].on_table


def test_the_ready_made_hold_mission():
    game = Tabletop([TIM], [BO], mission="hold", turns=2, **FLAG).end_turn().end_turn()
    assert (game.result.winner, score(game), score(game, "blue")) == ("red", 2, 0)


def test_in_the_ready_made_loot_mission_each_side_leaves_by_its_own_edge():
    game = Tabletop([TIM, ANN], [fighter("bo", 34, 12)], mission="loot", **CASH)
    assert score(game.do("tim", "use", "loot", "cash").do("tim", "leave")) == 3
    assert victory.score_sheet(game.battle, "blue")[0].goal == "Carry the loot off the east edge"


def test_a_side_whose_rest_have_left_is_not_wiped_out_and_the_game_stops_once_it_is_settled():
    red = {"units": [TIM, fighter("ann", 3, 8)], "scoring": [{"kind": "exit", "points": 3}]}
    game = Tabletop(red, [BO, CY]).do("tim", "leave")
    game.do("bo", "shoot", "cannon", "ann", dice=[*KILL, 6])
    assert game.result.winner == "red"
    assert game.result.reason == "One side has the table to itself: 3 points to 1"


def test_a_side_left_alone_plays_on_while_it_can_still_score():
    red = {"units": [TIM], "scoring": [{"kind": "exit"}]}
    game = Tabletop(red, [BO], mission="hold", turns=2, **FLAG).do("tim", "leave")
    game.do("bo", "run", to=(3, 12), dice=BLUE_FIRST)
    assert game.end_turn().result.winner == "blue"


def test_the_game_ends_when_everyone_has_left():
    leaves = {"scoring": [{"kind": "exit"}]}
    game = Tabletop({"units": [TIM], **leaves}, {"units": [fighter("bo", 35, 12)], **leaves})
    assert game.do("tim", "leave").do("bo", "leave").result.reason.startswith("Nobody is left")


@pytest.mark.parametrize(
    ("objective", "options"),
    [
        ({"at": [6, 12], "radius": 4}, {}),
        ({"at": [6, 12]}, {"objective_radius": 4}),
        ({"at": [3, 12, 1]}, {"same_level": 1}),
    ],
)
def test_a_scenario_may_widen_the_ground_that_holds_an_objective(objective, options):
    keys = {"blue": [CY], "terrain": [box("crate", 2.5, 11, 4, 13, height=1)]}
    usual = mission({"kind": "hold"}, objectives=[{"id": "A", "at": objective["at"]}], **keys)
    wide = mission({"kind": "hold"}, objectives=[{"id": "A", **objective}], options=options, **keys)
    assert (score(usual.end_turn()), score(wide.end_turn())) == (0, 1)


def test_a_scenario_may_change_how_near_the_edge_is_near_enough():
    mission({"kind": "exit"}, options={"exit_within": 0.5}).refuses(
        "not at the edge", "tim", "leave"
    )
