import pytest

from tests.rules.tabletop import BLUE_FIRST, RED_FIRST, Tabletop, duel, fighter


@pytest.mark.parametrize(
    ("dice", "first"), [((4, 3), "red"), ((3, 4), "blue"), ((2, 2, 5, 5, 1, 2), "blue")]
)
def test_the_higher_die_activates_first_and_a_tie_is_thrown_again(dice, first):
    game = duel(9, dice=dice)
    assert game.deciding == first
    assert game.controller.record.log[0].faces == dice


def test_each_turn_has_its_own_roll_off():
    game = duel(9).end_turn(BLUE_FIRST)
    assert (game.turn, game.deciding) == (2, "blue")


def test_players_take_turns_and_the_larger_side_finishes_in_a_row():
    reds = [fighter(f"r{n}", 2, 2 + 2 * n) for n in range(4)]
    game = Tabletop(reds, [fighter("b0", 30, 2), fighter("b1", 30, 6)])
    for name in ("r2", "b1", "r0", "b0", "r3"):
        game.do(name, "end")
    assert game.turn == 1
    assert game.do("r1", "end", dice=RED_FIRST).turn == 2


def test_a_fighter_activates_once_a_turn():
    duel(9).do("tim", "end").do("bo", "end").refuses("cannot act now", "tim", "end")


def test_an_activation_is_finished_before_another_begins():
    game = duel(9).do("tim", "walk", to=(6, 12))
    game.refuses("cannot act now", "ann", "end")
    game.refuses("cannot act now", "bo", "end")


def test_an_activation_has_one_utility_action():
    game = duel(9).do("tim", "walk", to=(6, 12))
    for action in ("aim", "rapid_fire", "berserk", "defend"):
        game.refuses("Utility spent", "tim", action)
    for pace in ("walk", "run"):
        game.refuses("Utility spent", "tim", pace, to=(7, 12))


def test_an_activation_has_one_combat_action():
    game = duel(9, {"gear": ["smoke_grenade"]}).do("tim", "shoot", "pistol", "bo", dice=[6])
    game.refuses("Combat spent", "tim", "shoot", "pistol", "bo")
    game.refuses("Combat spent", "tim", "use", "smoke_grenade", to=(6, 12))


def test_either_action_may_be_skipped():
    game = duel(9).do("tim", "walk", to=(6, 12)).do("tim", "end")
    game.do("bo", "shoot", "pistol", "tim", dice=[6]).do("bo", "end")
    assert game.decision.units == ("ann",)


def test_walk_comes_before_or_after_the_combat_action():
    game = duel(9).do("tim", "walk", to=(6, 12)).do("tim", "shoot", "pistol", "bo", dice=[6])
    game.do("bo", "shoot", "pistol", "tim", dice=[6]).do("bo", "walk", to=(16, 12))
    assert game["tim"].activated and game["bo"].activated


def test_the_other_utility_actions_come_before_the_combat_action():
    game = duel(9).do("tim", "shoot", "pistol", "bo", dice=[6])
    game.refuses("too late", "tim", "run", to=(6, 12))
    game.refuses("too late", "tim", "aim")
    game.refuses("too late", "tim", "rapid_fire")
    game = duel(0).do("tim", "melee", "shiv", "bo", dice=[6])
    game.refuses("too late", "tim", "berserk")
    game.refuses("too late", "tim", "defend")


def test_run_allows_no_combat_action():
    game = duel(4).do("tim", "run", to=(9, 12))
    assert game.battle.engaged_with(game["tim"]) == [game["bo"]]
    assert game.deciding == "blue"


def test_run_adds_a_defence_die_until_the_end_of_the_turn():
    game = duel(9).do("tim", "run", to=(6, 12)).do("bo", "shoot", "pistol", "tim", dice=[1, 6, 1])
    assert game.pools() == [("attack", 1), ("defence", 2)]
    game.end_turn(BLUE_FIRST).do("bo", "shoot", "pistol", "tim", dice=[1, 1])
    assert game.pools() == [("attack", 1), ("defence", 1)]


def test_a_fighter_who_is_down_before_its_turn_does_not_activate():
    game = duel(9).do("tim", "aim").do("tim", "shoot", "pistol", "bo", dice=[1, 1, 6])
    assert game.decision.units == ("cy",)
