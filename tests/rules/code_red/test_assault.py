import pytest

from tests.rules.code_red.field import BREAKS, HIT, HOLDS, SAVED, duel, piece

QUICK, SLOW = [10, 2], [2, 10]
"""For the attacker, who throws first."""


def assault(game, *dice):
    return game.do("a", "assault", target="b", dice=dice)


@pytest.mark.parametrize(("gap", "penalty"), [(3.9, 0), (4, -1), (8, -2), (12, -3)])
def test_the_attacker_tests_at_minus_one_for_each_full_four_inches(gap, penalty):
    game = assault(duel(gap), *QUICK, *[1] * 8)
    assert game.events("reaction")[0].throws[1].total == 10 + penalty


def test_an_assault_reaches_twelve_inches_by_the_way_round():
    duel(12.1).refuses("nobody in reach", "a", "assault", target="b")
    duel(10, terrain=[piece("wall", 25, 15, 25.5, 33)]).refuses("reach", "a", "assault", target="b")


def test_a_defender_who_wins_fires_first_and_any_chit_cancels_the_assault():
    game = assault(duel(6), *SLOW, HIT, 1, 1, 1, 1, SAVED, BREAKS)
    assert game.kinds("fire", "repulsed", "combat") == ["fire", "repulsed"]


def test_fire_that_leaves_no_chit_does_not_stop_it():
    game = assault(duel(6), *SLOW, HIT, 1, 1, 1, 1, SAVED, HOLDS, *[1] * 8)
    assert game.kinds("fire", "combat") == ["fire", "combat", "combat"]


def test_a_defender_who_loses_gets_no_shot_and_a_suppressed_one_no_test():
    assert not assault(duel(6), *QUICK, *[1] * 8).events("fire")
    assert not assault(duel(6).rig("b", red=3), *[1] * 8).events("reaction")


def test_defensive_fire_comes_where_the_defender_first_sees_them():
    game = duel(7, terrain=[piece("wall", 22, 21, 22.5, 26)])
    assault(game, *SLOW, HIT, 1, 1, 1, 1, SAVED, BREAKS)
    assert game["a"].at != (20, 24, 0) and game.sighting("a", "b").verdict != "hidden"


def test_both_roll_a_die_a_man_at_once_with_no_saves_and_chits_hinder():
    game = duel(6, red="lmg_team", terrain=[piece("bunker", 25, 22, 28, 26)]).rig("b", yellow=1)
    assault(game, *QUICK, 5, 5, 4, 6, 5, 1, 1, HOLDS, HOLDS)
    assert [(len(e.throws[0].faces), e.amount) for e in game.events("combat")] == [(3, 2), (4, 1)]


def test_the_side_with_more_losses_falls_back_six_inches_with_a_chit():
    game = assault(duel(6), *QUICK, HIT, 1, 1, 1, 1, 1, 1, 1, HOLDS)
    assert game["a"].at == (26, 24, 0) and (game["a"].chits, game["b"].red) == (0, 1)
    assert 31 < game["b"].at[0] <= 32


def test_a_tie_repels_the_attacker():
    game = assault(duel(6), *QUICK, *[1] * 8)
    assert game["a"].at[0] < 19 and game["b"].at == (26, 24, 0) and game["a"].red == 1


def test_vehicles_neither_assault_nor_are_assaulted():
    duel(6, blue="t55").refuses("nobody in reach", "a", "assault", target="b")
    duel(6, red="t55").refuses("no assault order", "a", "assault", target="b")


def test_the_odds_of_an_assault():
    forecast = duel(6, red="pair", blue="pair").forecast("a", "b", "assault")
    assert forecast.outcomes == pytest.approx({"0": 0.16, "1": 0.48, "2": 0.36})
    assert forecast.chance == pytest.approx(0.36 + 0.48 * 0.16)
    assert forecast.against == "55% to be fired on"
