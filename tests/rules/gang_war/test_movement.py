import pytest

from tests.rules.tabletop import Tabletop, box, device, duel, fighter, order


def on_roof(height, *terrain, **keys):
    """Tim an inch from the east edge of a roof."""
    red = [fighter("tim", 5, 12, height, armour="light"), fighter("ann", 1, 1)]
    roof = box("roof", 2, 8, 6, 16, height=height)
    return Tabletop(red, [fighter("bo", 30, 20)], terrain=[roof, *terrain], **keys)


def test_the_length_of_the_path_counts():
    game = duel(20, terrain=[box("wall", 6, 10, 6.2, 14, height=3)])
    game.refuses("no way there within 4 in", "tim", "walk", to=(7, 12))
    assert game.do("tim", "walk", to=(6, 15))["tim"].at == (6, 15, 0)


@pytest.mark.parametrize(("gap", "fits"), [(1.2, True), (1.15, False)])
def test_the_whole_base_must_fit_along_the_path(gap, fits):
    north = box("north", 6, 0, 7, 12 - gap / 2, height=3)
    game = duel(20, terrain=[north, box("south", 6, 12 + gap / 2, 7, 24, height=3)])
    refusal = game.controller.view("red").refusal(order("tim", "walk", to=(8, 12)))
    assert (refusal is None) == fits


def test_no_passing_through_models_or_stopping_on_them_or_off_the_table():
    game = duel(0.8)
    game.refuses("no way there", "tim", "walk", to=(9, 12))
    game.refuses("overlaps Bo", "tim", "walk", to=(5.81, 12))
    game.refuses("off the table", "tim", "run", to=(0.5, 12))
    game.refuses("no floor", "tim", "walk", to=(4, 12, 1))


def test_climbing_costs_its_height():
    game = duel(20, terrain=[box("crate", 6, 10, 10, 14, height=1.75)])
    game.refuses("no way there", "tim", "walk", to=(7.3, 12, 1.75))
    assert game.do("tim", "walk", to=(7.25, 12, 1.75)).happened[0].text == "Tim walks 4 in"


def test_anything_taller_than_the_fighter_needs_a_ladder():
    shed = box("shed", 6, 10, 10, 14, height=1.8)
    duel(20, terrain=[shed]).refuses("no way there", "tim", "run", to=(6.5, 12, 1.8))
    game = duel(20, terrain=[shed, box("ladder", 5.7, 11.6, 6, 12.4, kind="ladder")])
    assert game.do("tim", "walk", to=(6.5, 12, 1.8))["tim"].at == (6.5, 12, 1.8)


def test_a_fighter_walks_under_a_gantry():
    game = duel(20, terrain=[box("gantry", 6, 0, 7, 24, elevation=1.8, kind="gantry")])
    assert game.do("tim", "walk", to=(9, 12))["tim"].at == (9, 12, 0)


def test_a_fighter_stands_wherever_its_centre_is_supported():
    game = on_roof(3)
    game.refuses("no floor", "tim", "walk", to=(6.05, 12, 3))
    assert game.do("tim", "walk", to=(6, 12, 3))["tim"].at == (6, 12, 3)


def test_a_fighter_leaps_a_gap_as_wide_as_its_base():
    wide = on_roof(5, box("far", 7.3, 8, 12, 16, height=5))
    wide.refuses("no way there", "tim", "run", to=(8, 12, 5))
    game = on_roof(5, box("far", 7.2, 8, 12, 16, height=5)).do("tim", "run", to=(8, 12, 5))
    assert game["tim"].at == (8, 12, 5)


@pytest.mark.parametrize(("height", "dice"), [(1.75, 0), (1.8, 1), (3.75, 1), (3.8, 2), (6, 3)])
def test_a_drop_beyond_the_fighters_height_is_a_die_for_each_two_inches(height, dice):
    game = on_roof(height).do("tim", "walk", to=(7.5, 12), dice=[3] * dice)
    assert (game["tim"].at, game["tim"].health) == ((7.5, 12, 0), 2)


def test_a_fall_die_of_two_or_less_is_damage_that_armour_does_not_stop():
    assert on_roof(4).do("tim", "walk", to=(7, 12), dice=[2, 3])["tim"].health == 1


def test_one_who_dies_of_a_fall_goes_no_further_and_drops_its_loot_there():
    game = on_roof(4, devices=[device("cash", "loot", 5, 12.5, 4)]).do("tim", "use", "loot", "cash")
    game.do("tim", "walk", to=(8, 12), dice=[1, 1])
    assert game["tim"].status == "destroyed"
    assert game.battle.state.devices["cash"].at == pytest.approx((6.6, 12, 0), abs=0.01)


def test_each_fall_of_a_move_is_rolled_until_one_kills():
    ledge = box("ledge", 6, 8, 7.5, 16, height=4)
    game = on_roof(8, ledge).do("tim", "run", to=(9, 12), dice=[1, 6, 6, 6])
    assert (game["tim"].at, game["tim"].health) == ((9, 12, 0), 1)
    assert on_roof(8, ledge).do("tim", "run", to=(9, 12), dice=[1, 1])["tim"].at[2] == 4


def test_a_move_prefers_a_route_with_no_fall():
    ladder = box("ladder", 6, 13, 6.3, 13.5, kind="ladder", height=2)
    assert on_roof(2).do("tim", "run", to=(7, 12), dice=[6]).pools() == [("fall", 1)]
    assert on_roof(2, ladder).do("tim", "run", to=(7, 12)).pools() == []


def test_heavy_armour_slows_both_walk_and_run():
    game = duel(20, {"armour": "plate"})
    game.refuses("within 3 in", "tim", "walk", to=(8.1, 12))
    game.refuses("within 4.5 in", "tim", "run", to=(9.6, 12))


def test_a_fighter_faces_the_way_that_it_went():
    assert duel(20).do("tim", "walk", to=(5, 14))["tim"].facing == 180
