"""The designer's five examples, with his dice."""

from tests.rules.code_red.field import HIT, HOLDS, Field, duel, piece, team, unit


def test_a_tow_blows_up_a_t55():
    game = duel(30, "tow", "t55").fire("a", "b", HIT, 9, 7, weapon="tow")
    assert "16 +8 = 24" in game.events("exploded")[0].text and game["b"].status == "destroyed"


def test_a_t72_disables_an_m60a3_and_two_of_its_four_crew_bail_out_to_cover():
    game = duel(30, "t72", "m60a3", terrain=[piece("rocks", 52, 22, 55, 26)])
    game.fire("a", "b", HIT, 5, 6, 1, 2, 9, 10, weapon="gun_125")
    crew = game["b_crew_1"]
    assert "11 +3 = 14" in game.events("disabled")[0].text
    assert (game.conditions("b"), len(crew.standing), crew.on_table) == (["dead"] * 2, 2, True)
    assert crew.at[0] > 51


def test_six_riflemen_assault_a_pinned_pkm_team():
    game = duel(8, "six", "pkm_team").rig("b", red=2)
    game.do("a", "assault", target="b", dice=[10, 5, 8, 6, 4, 3, 2, 1, 1, 7, 8])
    assert not game.events("fire")
    assert [event.amount for event in game.events("combat")] == [2, 1]
    assert (game["a"].chits, game["a"].at, game["b"].status) == (0, (28, 24, 0), "destroyed")
    assert game.end_turn(1, 5, 5).conditions("a")[-1] == "dead"


def test_an_lmg_team_saves_four_hits_and_the_enemy_fails_five_saves():
    ditches = [piece("ditch", 19, 22, 21, 26), piece("ditch", 31, 22, 33, 26)]
    game = duel(12, "six", "lmg_team", terrain=ditches)
    game.fire("a", "b", 5, 6, 7, 8, 1, 2, 4, 5, 8, 10, HOLDS)
    assert (len(game["b"].standing), game["b"].chits) == (3, 0)
    game.fire("b", "a", 5, 6, 7, 9, 10, 1, 2, 3, 3, 2, 1)
    assert game.needs("fire", 1) == 4 and game.events("fire")[0].amount == 5


def test_a_second_call_in_a_turn_is_harder_and_next_turns_is_not():
    tables = {"local_fighters": 2, "foreign_fighters": 2, "ieds": 2}
    red = {"units": [unit("a", "taliban_commander", 10, 24)], "tables": tables}
    game = Field(red, [team("b", 60, 24)])
    assert game.side("reinforce", "local_fighters", dice=[5, 1]).needs("reinforce") == 5
    game.side("ready").pass_up()
    assert game.side("reinforce", "foreign_fighters", dice=[7, 1]).needs("reinforce") == 7
    assert game.side("ready").staff("red").dice == 4
    assert game.end_turn().side("reinforce", "ieds", dice=[4]).needs("reinforce") == 5
