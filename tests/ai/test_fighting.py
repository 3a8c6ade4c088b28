import pytest

from tests.ai.positions import RIFLE, Drill, box, fighter, scenario, skilled

pytestmark = skilled


def test_it_takes_cover_behind_a_low_wall_and_shoots_over_it(level):
    wall = box("wall", 10, 6, 10.5, 10, "barrier")
    red, blue = (
        fighter("a", 8.5, 11.5, weapons=["pulse_rifle"]),
        fighter("b", 22, 8, profile="gunner"),
    )
    as_good_from_afar = {"pulse_rifle": {"bands": [0, 0, -1]}}
    drill = Drill(scenario([red], [blue], wall, weapons=as_good_from_afar), level).play(turns=1)
    assert "shoot" in drill.actions
    assert drill.sight("b", "a") == "obscured"


def test_it_shoots_and_then_steps_out_of_sight(level):
    hut = box("hut", 10, 3, 12, 8, height=4)
    red, blue = fighter("a", 9, 9.5, weapons=RIFLE), fighter("b", 21, 9, profile="prime")
    drill = Drill(scenario([red], [blue], hut), level).play(turns=1)
    assert drill.actions == ["shoot", "walk"]
    assert drill.sight("b", "a") == "hidden"


def test_it_climbs_a_roof_to_shoot_over_a_wall(level):
    roof, ladder = box("roof", 5, 5, 10, 11, height=3), box("up", 4.5, 7.5, 5, 8.5, "ladder")
    wall = box("wall", 12, 0, 12.5, 16, height=2.2)
    red, blue = fighter("a", 3, 8, weapons=RIFLE), fighter("b", 19, 8)
    drill = Drill(scenario([red], [blue], roof, ladder, wall), level).play(turns=4)
    assert drill.events("shoot")[0].path[0][2] == 3


@pytest.mark.parametrize(("gun", "closes"), [("shotgun", True), ("marksman_rifle", False)])
def test_it_fights_in_its_weapons_range_band(level, gun, closes):
    red, blue = fighter("a", 10, 8, weapons=[gun]), fighter("b", 20, 8)
    drill = Drill(scenario([red], [blue]), level).missing().play(turns=1)
    assert (drill.gap("a", "b") <= 6) == closes
    assert drill.events("shoot")


@pytest.mark.parametrize(
    ("weapon", "armour", "stance"),
    [("pistol", "heavy", "aim"), ("support_gun", "none", "rapid_fire")],
)
def test_it_aims_one_die_at_armour_and_rapid_fires_many(level, weapon, armour, stance):
    moat = box("moat", 11, 0, 14, 16, "water")
    red, blue = fighter("a", 10, 8, weapons=[weapon]), fighter("b", 16, 8, armour=armour)
    assert Drill(scenario([red], [blue], moat), level).play(turns=1).actions == [stance, "shoot"]


def test_it_charges_with_a_better_blade_than_gun(level):
    red, blue = fighter("a", 10, 8, profile="runner"), fighter("b", 16, 8, weapons=RIFLE)
    assert Drill(scenario([red], [blue]), level).play(turns=1).actions == ["walk", "melee"]


def test_it_goes_berserk_against_a_weakling(level):
    red, blue = fighter("a", 10, 8, profile="raider"), fighter("b", 11.2, 8, profile="marksman")
    assert Drill(scenario([red], [blue]), level).play(turns=1).actions == ["berserk", "melee"]


def test_it_defends_when_it_need_only_stay_alive(level):
    red, blue = fighter("a", 10, 8, armour="light"), fighter("b", 11.2, 8, profile="miner")
    side = {"scoring": [{"kind": "survive"}]}
    assert Drill(scenario([red], [blue], red_side=side), level).play(turns=1).actions[0] == "defend"


def test_it_finishes_off_the_wounded(level):
    blue = [fighter("fit", 16, 6), fighter("hurt", 16, 10)]
    setup = scenario([fighter("a", 10, 8, weapons=RIFLE)], blue)
    assert Drill(setup, level, hurt={"health": 1}).play(turns=1).events("shoot")[0].target == "hurt"


def test_it_takes_its_numbers_from_the_rules(level):
    moat = box("moat", 11, 0, 14, 16, "water")
    red, blue = fighter("a", 10, 8, weapons=["support_gun"]), fighter("b", 16, 8, armour="none")
    setup = scenario([red], [blue], moat, options={"aim": {"attack": 6}})
    assert Drill(setup, level).play(turns=1).actions == ["aim", "shoot"]


@pytest.mark.parametrize("hurt", ["north", "south"])
def test_the_gang_concentrates_its_fire(level, hurt):
    red = [fighter("a", 10, 6, weapons=RIFLE), fighter("c", 10, 10, weapons=RIFLE)]
    blue = [fighter("north", 20, 6, profile="boss"), fighter("south", 20, 10, profile="boss")]
    drill = Drill(scenario(red, blue), level, **{hurt: {"health": 1}})
    shots = drill.missing().play(turns=1).events("shoot")
    assert {(shot.unit, shot.target) for shot in shots} == {("a", hurt), ("c", hurt)}


@pytest.mark.parametrize(("gun", "shuts"), [("support_gun", True), ("shiv", False)])
def test_it_shuts_a_door_on_a_gun(level, gun, shuts):
    walls = [box("n", 10, 0, 10.3, 7, "wall"), box("s", 10, 9.4, 10.3, 16, "wall")]
    door = box("door", 10, 7, 10.3, 9.4, "door", open=True)
    red = fighter("a", 9.4, 8.2, weapons=["shiv"])
    blue = fighter("b", 20, 8.2, profile="marksman", weapons=[gun])
    objective = {"id": "A", "at": [9, 8.2], "radius": 0.1}
    setup = scenario([red], [blue], *walls, door, mission="hold", objectives=[objective])
    assert bool(Drill(setup, level).play(turns=1).events("door")) == shuts
