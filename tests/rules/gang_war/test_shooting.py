import pytest

from tests.rules.tabletop import Tabletop, box, duel, fighter

RIFLE = {"weapons": ["assault_rifle", "pistol"]}
LOW_WALL = box("wall", 13.5, 10, 14, 14, height=1)


def pool(game, *args):
    return sum(value for _, value, _ in game.forecast("tim", "bo", *args).modifiers)


def test_dice_at_or_under_ranged_hit_and_at_or_under_toughness_cancel():
    profiles = {
        "ace": {"name": "Ace", "ranged": 4, "melee": 1},
        "ox": {"name": "Ox", "toughness": 3},
    }
    tim, bo = {"profile": "ace", "weapons": ["cannon"]}, {"profile": "ox", "armour": "light"}
    game = duel(9, tim, bo, profiles=profiles)
    game.do("tim", "shoot", "cannon", "bo", dice=[4, 5, 1, 3, 4])
    assert [throw.total for throw in game.events("shoot")[0].throws] == [2, 1]
    assert game["bo"].health == 1


def test_the_target_rolls_all_its_defence_dice_and_spare_saves_heal_nothing():
    game = duel(9, bo={"armour": "plate"}).do("tim", "shoot", "pistol", "bo", dice=[1, 1, 1, 1])
    assert game.pools() == [("attack", 1), ("defence", 3)]
    assert game["bo"].health == 2


@pytest.mark.parametrize(("hits", "health"), [(1, 1), (2, 0), (3, 0)])
def test_a_ganger_survives_one_point_of_damage_and_is_removed_at_no_health(hits, health):
    game = duel(9, {"weapons": ["cannon"]}, {"armour": "rags"})
    game.do("tim", "shoot", "cannon", "bo", dice=[1] * hits + [6] * (3 - hits))
    assert (game["bo"].health, game["bo"].on_table) == (health, health > 0)


@pytest.mark.parametrize(
    ("gap", "rifle", "pistol"), [(0.1, 3, 1), (6, 3, 1), (6.01, 2, 1), (12, 2, 1)]
)
def test_bands_include_their_limit_and_range_runs_from_base_to_base(gap, rifle, pistol):
    game = duel(gap, RIFLE)
    assert (pool(game, "shoot", "assault_rifle"), pool(game, "shoot", "pistol")) == (rifle, pistol)


@pytest.mark.parametrize(("roof", "dice"), [(5.35, 3), (5.45, 2)])
def test_range_is_the_shortest_distance_between_the_cylinders(roof, dice):
    # 4.8 across, and 3.6 from Bo's head up to Tim's feet, is exactly 6.
    red, blue = [fighter("tim", 5, 12, roof, **RIFLE)], [fighter("bo", 11, 12)]
    assert pool(Tabletop(red, blue, terrain=[box("tower", 3, 10, 5.1, 14, height=roof)])) == dice


def test_the_player_chooses_the_weapon_from_those_carried():
    game = duel(3, RIFLE)
    game.refuses("cannot shoot with cannon", "tim", "shoot", "cannon", "bo")
    assert game.do("tim", "shoot", "pistol", "bo", dice=[6]).pools() == [("attack", 1)]


def test_no_shot_with_no_dice_but_aim_can_bring_one_back():
    game = duel(12.01)
    game.refuses("no target", "tim", "shoot", "pistol", "bo")
    game.refuses("no target", "tim", "rapid_fire")
    game.do("tim", "aim").do("tim", "shoot", "pistol", "bo", dice=[6])
    assert game.pools() == [("attack", 1)]


def test_modifiers_are_all_added_and_then_clamped_once():
    # 1 - 1 for range - 1 for cover + 1 for Aim is none; clamping on the way would leave one.
    game = duel(13, terrain=[box("wall", 17.5, 10, 18, 14, height=1)])
    assert game.sighting("tim", "bo").verdict == "obscured"
    game.do("tim", "aim").refuses("no dice left", "tim", "shoot", "pistol", "bo")


def test_an_obscured_target_is_one_attack_die_fewer():
    game = duel(9, RIFLE, terrain=[LOW_WALL]).do("tim", "shoot", "assault_rifle", "bo", dice=[6])
    assert game.pools() == [("attack", 1)]


def test_a_hidden_target_cannot_be_attacked():
    game = duel(9, RIFLE, terrain=[box("wall", 13.5, 11, 14, 13, height=3)])
    game.refuses("Bo is hidden by the block", "tim", "shoot", "assault_rifle", "bo")


def test_only_enemies_on_the_table_are_targets():
    game = duel(9, RIFLE)
    for target in ("ann", "tim", "nobody"):
        game.refuses("not a target", "tim", "shoot", "assault_rifle", target)


def test_aim_lasts_for_this_turn_only():
    game = duel(9).do("tim", "aim").do("tim", "end").end_turn()
    assert game.do("tim", "shoot", "pistol", "bo", dice=[6]).pools() == [("attack", 1)]


def test_rapid_fire_attacks_are_each_defended_by_themselves():
    game = duel(9, bo={"armour": "light"}).do("tim", "rapid_fire")
    game.do("tim", "shoot", "pistol", "bo", dice=[1, 1, 1, 1, 6, 6])
    assert [event.amount for event in game.events("shoot")] == [0, 1]


def test_rapid_fire_removes_a_casualty_after_both_attacks():
    game = duel(9, RIFLE, {"armour": "rags"}).do("tim", "rapid_fire")
    game.do("tim", "shoot", "assault_rifle", "bo", dice=[1, 1, 1, 6])
    assert [event.kind for event in game.happened] == ["shoot", "shoot", "down"]


@pytest.mark.parametrize(
    ("gap", "terrain", "dice"), [(6, [], 3), (6.01, [], 2), (9, [LOW_WALL], 2)]
)
def test_stealth_obscures_beyond_its_distance_and_does_not_add_to_cover(gap, terrain, dice):
    keys = {"profiles": {"ghost": {"name": "Ghost", "stealth": 6}}, "terrain": terrain}
    assert pool(duel(gap, {"weapons": ["cannon"]}, {"profile": "ghost"}, **keys)) == dice
