import pytest

from tests.ai.positions import RIFLE, Drill, box, fighter, scenario

# Blue cannot be brought down, so that a lucky roll does not cut a position short.
DUMMY = {"dummy": {"name": "Dummy", "health": 20}}


def test_it_takes_cover_behind_a_low_wall_and_shoots_over_it():
    wall = box("wall", 10, 6, 10.5, 10, "barrier")
    red, blue = fighter("a", 8.5, 11.5, weapons=RIFLE), fighter("b", 22, 8, profile="gunner")
    drill = Drill(scenario([red], [blue], wall)).play(turns=1)
    assert "shoot" in drill.actions
    assert drill.sight("b", "a") == "obscured"


def test_it_shoots_and_then_steps_out_of_sight():
    hut = box("hut", 10, 3, 12, 8, height=4)
    red, blue = fighter("a", 9, 9.5, weapons=RIFLE), fighter("b", 21, 9, profile="prime")
    drill = Drill(scenario([red], [blue], hut)).play(turns=1)
    assert drill.actions == ["shoot", "walk"]
    assert drill.sight("b", "a") == "hidden"


def test_it_climbs_a_roof_to_shoot_over_a_wall():
    roof, ladder = box("roof", 5, 5, 10, 11, height=3), box("up", 4.5, 7.5, 5, 8.5, "ladder")
    wall = box("wall", 12, 0, 12.5, 16, height=2.2)
    red, blue = fighter("a", 3, 8, weapons=RIFLE), fighter("b", 19, 8)
    drill = Drill(scenario([red], [blue], roof, ladder, wall)).play(turns=4)
    assert drill.events("shoot")[0].path[0][2] == 3


@pytest.mark.parametrize(("gun", "closes"), [("shotgun", True), ("marksman_rifle", False)])
def test_it_fights_in_its_weapons_range_band(gun, closes):
    red, blue = fighter("a", 10, 8, weapons=[gun]), fighter("b", 20, 8, profile="dummy")
    drill = Drill(scenario([red], [blue], profiles=DUMMY)).play(turns=2)
    assert (drill.gap("a", "b") <= 6) == closes
    assert drill.events("shoot")


@pytest.mark.parametrize(
    ("weapon", "armour", "stance"),
    [("pistol", "heavy", "aim"), ("support_gun", "none", "rapid_fire")],
)
def test_it_aims_one_die_at_armour_and_rapid_fires_many(weapon, armour, stance):
    moat = box("moat", 11, 0, 14, 16, "water")
    red, blue = fighter("a", 10, 8, weapons=[weapon]), fighter("b", 16, 8, armour=armour)
    assert Drill(scenario([red], [blue], moat)).play(turns=1).actions == [stance, "shoot"]


def test_it_charges_with_a_better_blade_than_gun():
    red, blue = fighter("a", 10, 8, profile="runner"), fighter("b", 16, 8, weapons=RIFLE)
    assert Drill(scenario([red], [blue])).play(turns=1).actions == ["walk", "melee"]


def test_it_goes_berserk_against_a_weakling():
    red, blue = fighter("a", 10, 8, profile="raider"), fighter("b", 11.2, 8, profile="marksman")
    assert Drill(scenario([red], [blue])).play(turns=1).actions == ["berserk", "melee"]


def test_it_defends_when_it_need_only_stay_alive():
    red, blue = fighter("a", 10, 8, armour="light"), fighter("b", 11.2, 8, profile="miner")
    side = {"scoring": [{"kind": "survive"}]}
    assert Drill(scenario([red], [blue], red_side=side)).play(turns=1).actions[0] == "defend"


def test_it_finishes_off_the_wounded():
    blue = [fighter("fit", 16, 6), fighter("hurt", 16, 10)]
    setup = scenario([fighter("a", 10, 8, weapons=RIFLE)], blue)
    assert Drill(setup, hurt={"health": 1}).play(turns=1).events("shoot")[0].target == "hurt"


def test_it_takes_its_numbers_from_the_rules():
    moat = box("moat", 11, 0, 14, 16, "water")
    red, blue = fighter("a", 10, 8, weapons=["support_gun"]), fighter("b", 16, 8, armour="none")
    setup = scenario([red], [blue], moat, options={"aim": {"attack": 6}})
    assert Drill(setup).play(turns=1).actions == ["aim", "shoot"]
