import pytest

from tests.rules.tabletop import BLUE_FIRST, Tabletop, box, duel, fighter

CLUB = {"weapons": ["shiv", "club", "pistol"]}


def test_melee_dice_hit_at_or_under_the_melee_skill_with_the_chosen_weapon():
    profiles = {"brute": {"name": "Brute", "melee": 4, "ranged": 1}}
    game = duel(0, CLUB | {"profile": "brute"}, profiles=profiles)
    game.refuses("cannot melee with pistol", "tim", "melee", "pistol", "bo")
    assert game.do("tim", "melee", "club", "bo", dice=[4, 5, 6])["bo"].health == 1


def test_unarmed_is_one_die():
    game = duel(0, {"weapons": []}).do("tim", "melee", "unarmed", "bo", dice=[6])
    assert game.pools() == [("attack", 1)]


@pytest.mark.parametrize(("gap", "engaged"), [(0, True), (0.0009, True), (0.002, False)])
def test_melee_is_base_contact(gap, engaged):
    game = duel(gap)
    assert bool(game.battle.engaged_with(game["tim"])) == engaged


@pytest.mark.parametrize(("step", "engaged"), [(0.75, True), (0.8, False), (1.75, False)])
def test_melee_is_on_about_the_same_level(step, engaged):
    terrain = [box("step", 6, 10, 9, 14, height=step)]
    game = Tabletop([fighter("tim", 5, 12)], [fighter("bo", 6.2, 12, step)], terrain=terrain)
    assert bool(game.battle.engaged_with(game["tim"])) == engaged


@pytest.mark.parametrize("kind", ["wall", "door", "fence"])
def test_there_is_no_melee_through_a_wall_a_shut_door_or_a_fence(kind):
    game = duel(0.02, terrain=[box("between", 5.6, 10, 5.62, 14, kind=kind)])
    game.refuses("nobody in contact", "tim", "melee", "shiv", "bo")


def test_walking_in_and_attacking_is_legal():
    game = duel(4).do("tim", "walk", to=(9, 12)).do("tim", "melee", "shiv", "bo", dice=[1, 6])
    assert game["bo"].health == 1


@pytest.mark.parametrize("stance", ["berserk", "defend"])
def test_berserk_and_defend_are_only_for_one_who_activates_in_melee(stance):
    game = duel(2)
    game.refuses("not in melee", "tim", stance)
    game.do("tim", "walk", to=(7, 12)).refuses("Utility spent", "tim", stance)
    assert game.do("tim", "end").do("bo", stance)["bo"].utility == stance


@pytest.mark.parametrize(
    ("stance", "armour", "attack", "defence"),
    [
        ("berserk", "plate", 3, 2),
        ("berserk", "basic", 3, 1),
        ("berserk", "rags", 3, 0),
        ("defend", "rags", 1, 1),
    ],
)
def test_a_stance_stops_at_one_die_and_gives_none_for_nothing(stance, armour, attack, defence):
    game = duel(0, CLUB | {"armour": armour}).do("tim", stance)
    game.do("tim", "melee", "club", "bo", dice=[6] * attack)
    assert game.do("bo", "melee", "shiv", "tim", dice=[1] + [6] * defence)["tim"].health == 1


@pytest.mark.parametrize("stance", ["berserk", "defend"])
def test_a_stance_lapses_at_the_end_of_the_turn(stance):
    game = duel(0, {"armour": "light"}).do("tim", stance).end_turn(BLUE_FIRST)
    game.do("bo", "melee", "shiv", "tim", dice=[1, 6, 6])
    assert game.pools() == [("attack", 1), ("defence", 2)]


def test_an_engaged_fighter_cannot_shoot_aim_rapid_fire_or_run():
    game = duel(0, {"weapons": ["cannon"]})
    game.refuses("in melee", "tim", "shoot", "cannon", "cy")
    game.refuses("in melee", "tim", "aim")
    game.refuses("in melee", "tim", "rapid_fire")
    game.refuses("in melee", "tim", "run", to=(2, 12))


def test_an_engaged_fighter_cannot_be_shot_at():
    red = [fighter("tim", 5, 12), fighter("ann", 6, 6)]
    game = Tabletop(red, [fighter("bo", 6.2, 12), fighter("cy", 12, 6)])
    game.refuses("Bo is in melee", "ann", "shoot", "pistol", "bo")


def test_touching_a_friend_is_not_melee():
    game = Tabletop([fighter("tim", 5, 12), fighter("ann", 3.8, 12)], [fighter("bo", 12, 12)])
    assert game.do("tim", "shoot", "pistol", "bo", dice=[6]).pools() == [("attack", 1)]


def surrounded():
    blue = [fighter("bo", 6.2, 12, **CLUB), fighter("cy", 3.8, 12)]
    return Tabletop([fighter("tim", 5, 12, armour="rags"), fighter("ann", 1, 1)], blue)


def test_walking_out_gives_each_engaged_enemy_a_free_attack_with_its_best_weapon():
    game = surrounded().do("tim", "walk", to=(5, 15), dice=[1, 6, 6])
    assert game.pools() == [("attack", 2), ("attack", 1)]
    assert (game["tim"].at, game["tim"].health) == ((5, 15, 0), 1)
    assert not game["bo"].combat_used


def test_a_fighter_cut_down_as_it_leaves_goes_nowhere_and_is_not_struck_again():
    game = surrounded().do("tim", "walk", to=(5, 15), dice=[1, 1])
    assert (game["tim"].status, game["tim"].at) == ("destroyed", (5, 12, 0))
    assert game.deciding == "blue"


def test_one_who_has_walked_out_may_shoot():
    game = duel(0).do("tim", "walk", to=(2, 12), dice=[6])
    assert game.do("tim", "shoot", "pistol", "bo", dice=[1, 6])["bo"].health == 1


def test_walking_round_an_enemy_in_contact_gives_no_free_attack():
    assert duel(0).do("tim", "walk", to=(6.2, 13.2)).pools() == []


def test_a_fallen_enemy_has_no_free_attack():
    game = duel(0, CLUB).do("tim", "melee", "club", "bo", dice=[1, 1, 6])
    assert game.do("tim", "walk", to=(8, 12)).pools() == []


def test_a_berserk_enemy_is_still_berserk_for_its_free_attack():
    game = duel(0, dice=BLUE_FIRST).do("bo", "berserk").do("bo", "end")
    assert game.do("tim", "walk", to=(2, 12), dice=[6, 6]).pools() == [("attack", 2)]
