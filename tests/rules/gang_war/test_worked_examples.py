"""The designer's worked examples, with his dice."""

import pytest

from tests.rules.tabletop import BLUE_FIRST, duel

A = {"weapons": ["pistol", "shiv"], "armour": "light"}
B = {"weapons": ["assault_rifle"], "armour": "basic"}


def test_example_1_a_shoots_b_for_one_damage():
    game = duel(9, A, B).do("tim", "shoot", "pistol", "bo", dice=[2, 3])
    assert game.pools() == [("attack", 1), ("defence", 1)]
    assert game["bo"].health == 1


def test_example_2_b_shoots_a_for_one_damage():
    game = duel(9, A, B, dice=BLUE_FIRST)
    game.do("bo", "shoot", "assault_rifle", "tim", dice=[1, 2, 2, 4])
    assert game.pools() == [("attack", 2), ("defence", 2)]
    assert game["tim"].health == 1


@pytest.mark.parametrize(("pace", "inches"), [("walk", 4), ("run", 6)])
def test_example_3_speed_4_walks_4_and_runs_6(pace, inches):
    game = duel(9, A, B)
    game.refuses(f"within {inches} in", "tim", pace, to=(5, 12.01 + inches))
    assert game.do("tim", pace, to=(5, 12 + inches))["tim"].at == (5, 12 + inches, 0)


def test_example_3_an_aimed_pistol_rolls_two_dice_once():
    game = duel(9, A, B).do("tim", "aim").do("tim", "shoot", "pistol", "bo", dice=[5, 5])
    assert game.pools() == [("attack", 2)]


def test_example_3_rapid_fire_rolls_one_die_twice():
    game = duel(9, A, B).do("tim", "rapid_fire").do("tim", "shoot", "pistol", "bo", dice=[5, 5])
    assert game.pools() == [("attack", 1), ("attack", 1)]


@pytest.mark.parametrize(("stance", "attack", "defence"), [("berserk", 2, 1), ("defend", 1, 3)])
def test_example_4_a_shiv_and_light_armour(stance, attack, defence):
    game = duel(0, A, B).do("tim", stance).do("tim", "melee", "shiv", "bo", dice=[6] * attack)
    assert game.pools() == [("attack", attack)]
    game.do("bo", "melee", "unarmed", "tim", dice=[1] + [6] * defence)
    assert game.pools() == [("attack", 1), ("defence", defence)]


@pytest.mark.parametrize(("gap", "dice"), [(3, 3), (9, 2), (15, 1)])
def test_example_5_the_assault_rifle_at_three_ranges(gap, dice):
    game = duel(gap, B, A).do("tim", "shoot", "assault_rifle", "bo", dice=[6] * dice)
    assert game.pools() == [("attack", dice)]


def test_the_check_figure():
    odds = duel(9, B, A).forecast("tim", "bo")
    assert round(odds.chance, 3) == 0.296
    assert round(sum(int(n) * chance for n, chance in odds.outcomes.items()), 3) == 0.346
