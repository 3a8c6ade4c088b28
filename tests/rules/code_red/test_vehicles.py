import math

import pytest

from game.scenario.errors import BadFile
from tests.rules.code_red.field import HIT, HOLDS, SAVED, Field, duel, scenario, team, unit

CAUGHT = [1, 1, 1, 1]


def struck(*dice, red="t55", blue="m60a3", weapon="gun_100", **keys):
    return duel(20, red, blue, **keys).fire("a", "b", HIT, *dice, weapon=weapon)


def knock_out_chance(outcomes):
    return (outcomes["disabled"] + outcomes["exploded"]) / (1 - outcomes["miss"])


@pytest.mark.parametrize(
    ("red", "blue", "chance"), [("t55", "m60a3", 0.28), ("t72", "m60a3", 0.55), ("tow", "t55", 0.9)]
)
def test_the_check_figures(red, blue, chance):
    assert knock_out_chance(duel(20, red, blue).forecast("a", "b").outcomes) == pytest.approx(
        chance
    )


def test_the_hit_comes_first_and_takes_no_account_of_power():
    for red in ("tow", "rocketeers"):
        assert duel(15, red, "t55").forecast("a", "b").outcomes["miss"] == pytest.approx(0.4)


def test_an_autocannon_hits_more_easily_than_a_missile_and_penetrates_less():
    game = duel(20, "bmp2", "bmp2")
    cannon, missile = (
        game.forecast("a", "b", "fire", w).outcomes for w in ("cannon_30", "konkurs")
    )
    assert cannon["miss"] == pytest.approx(0.4**3)
    assert knock_out_chance(cannon) < knock_out_chance(missile)


def test_the_published_penetration_and_armour():
    numbers = duel().setup.numbers
    pens = {"tow": 15, "gun_125": 13, "cannon_30": 4, "rpg7": 9, "gun_100": 10}
    pens |= {"carl_gustav": 11, "rpg29": 14}
    assert {name: numbers.weapons[name].penetration for name in pens} == pens
    assert [numbers.profiles[p].front_armour for p in ("t55", "m60a3", "bmp2")] == [7, 10, 3]


@pytest.mark.parametrize(
    ("dice", "result"),
    [
        ((7, 6, HOLDS), "no_damage"),
        ((6, 6, HOLDS), "immobilised"),
        ((7, 7, 1, 1, 1, 1), "disabled"),
        ((10, 9, 1, 1, 1, 1), "disabled"),
        ((10, 10), "exploded"),
    ],
)
def test_the_damage_bands_and_doubles(dice, result):
    assert struck(*dice).kinds("no_damage", "immobilised", "disabled", "exploded") == [result]


@pytest.mark.parametrize(("armour", "critical"), [(16, True), (17, False)])
def test_doubles_do_nothing_at_worse_than_minus_six(armour, critical):
    game = struck(3, 3, HOLDS, profiles={"m60a3": {"front_armour": armour}})
    assert game["b"].immobilised == critical
    assert game.refusal("b", "move") == ("immobilised" if critical else None)


@pytest.mark.parametrize(
    ("facing", "words"),
    [
        (270, "front armour, damage +0"),
        (315, "front"),
        (316, "side armour, damage +3"),
        (90, "rear armour, damage +7"),
    ],
)
def test_armour_by_arc(facing, words):
    assert words in duel(20, "t55", "m60a3", theirs={"facing": facing}).forecast("a", "b").against


def test_a_vehicle_faces_the_way_it_drove_until_it_turns_and_firing_does_not_turn_it():
    game = duel(20, "t55", "m60a3").do("a", "move", to=(20, 18))
    assert game["a"].facing == 0
    assert game.do("a", "face", to=(20, 40))["a"].facing == 180
    assert game.do("a", "fire", "gun_100", "b", dice=[1, 1])["a"].facing == 180


def test_a_crew_that_survives_a_hit_tests_morale_harder_by_the_same_modifier():
    assert struck(1, 2, HOLDS, red="t72", weapon="gun_125").needs("morale") == 9
    light = duel(20, "bmp2", "t55").fire("a", "b", HIT, 1, 1, 1, 2, HOLDS, weapon="cannon_30")
    assert light.needs("morale") == 3


def test_small_arms_cannot_harm_a_vehicle():
    duel(8, blue="bmp2").refuses("no target", "a", "fire", "volley", "b")


@pytest.mark.parametrize(("face", "far"), [(4, 2), (2, 6)])
def test_a_missed_explosive_lands_further_off_for_a_worse_miss_and_hurts_whoever_is_there(
    face, far
):
    blue = [unit("b", "m60a3", 40, 24), team("c", 40, 24 - far - 1.5)]
    game = Field([unit("a", "t55", 20, 24)], blue).fire(
        "a", "b", face, 10, 1, 1, 1, weapon="gun_100"
    )
    assert game.events("blast")[0].path == ((40, 24 - far, 0),)
    assert game["c"].red == 1


def test_a_shell_at_infantry_bursts_among_them():
    game = duel(20, "t55").fire("a", "b", HIT, HIT, 1, 1, SAVED, HOLDS, weapon="gun_100")
    assert game.kinds("hit", "blast", "caught") == ["hit", "blast", "caught"] and game["b"].red == 1


def test_an_explosion_kills_the_crew_and_hurts_infantry_within_three_inches():
    blue = [unit("b", "m60a3", 40, 24), team("near", 43, 24), team("far", 40, 27.1)]
    game = Field([unit("a", "t55", 20, 24)], blue).fire(
        "a", "b", HIT, 10, 10, *CAUGHT, weapon="gun_100"
    )
    assert (game["near"].red, game["far"].red, game.conditions("b")) == (1, 0, ["dead"] * 4)


def test_a_wreck_stays_and_screens():
    blue = [unit("b", "m60a3", 40, 24), team("behind", 46, 24)]
    game = Field([unit("a", "t55", 20, 24)], blue).fire("a", "b", HIT, 10, 10, weapon="gun_100")
    assert game.sighting("a", "behind").verdict == "hidden"
    game.refuses("overlaps B", "behind", "move", to=(41, 24))


def carrier(**keys):
    red = [unit("a", "bmp2", 20, 24, squad="one"), team("riders", aboard="a", squad="one")]
    return Field(red, [unit("b", "t55", 60, 24)], **keys)


def test_passengers_ride_unseen_and_get_out_on_the_far_side():
    game = carrier()
    assert "riders" not in game.decision.units
    game.do("a", "move", to=(28, 24)).do("a", "dismount")
    assert game["riders"].on_table and game.sighting("riders", "b").verdict == "hidden"
    game.refuses("outside the zone", "riders", "place", to=(35, 24))
    assert game.do("riders", "place", to=(28, 27)).side("ready")["riders"].at == (28, 27, 0)


def test_a_team_mounts_a_vehicle_that_is_near_and_has_room():
    def game(far, riders):
        red = [unit("v", "humvee", 20 + far, 24), unit("a", riders, 20, 24)]
        return Field(red, [team("b", 60, 24)])

    assert game(4, "rifle_team").act("a", "mount", target="v")["a"].status == "aboard"
    game(4.1, "rifle_team").refuses("no seats near", "a", "mount", target="v")
    game(4, "six").refuses("no seats near", "a", "mount", target="v")


def test_passengers_bail_out_shaken_or_into_the_explosion():
    disabled = carrier().pass_up().fire("b", "a", HIT, 4, 3, 1, 1, weapon="gun_100")
    exploded = carrier().pass_up().fire("b", "a", HIT, 10, 9, *CAUGHT, weapon="gun_100")
    for game in (disabled, exploded):
        assert game["riders"].red == 1 and math.dist(game["riders"].at, game["a"].at) <= 4
    assert exploded.events("caught") and not disabled.events("caught")


def test_passengers_leave_the_table_with_their_vehicle():
    goal = {"kind": "exit", "edge": "west", "which": ["riders"]}
    red = {"units": [unit("a", "bmp2", 12, 24), team("riders", aboard="a")], "sudden_death": [goal]}
    game = Field(red, [team("b", 60, 24)]).do("a", "move", to=(2, 24)).do("a", "leave")
    assert game.result.winner == "red"


@pytest.mark.parametrize(
    ("red", "cause"),
    [
        ([unit("v", "humvee", 9, 9), unit("a", "six", aboard="v")], "only 4 seats"),
        ([unit("v", "t55", 9, 9), team("a", aboard="v")], "carries no passengers"),
        ([unit("v", "bmp2", 9, 9), unit("a", "humvee", aboard="v")], "cannot ride"),
        ([unit("van", "bmp2", 9, 9), team("a", aboard="vam")], "did you mean 'van'"),
    ],
)
def test_a_scenario_cannot_seat_whom_it_likes(red, cause):
    with pytest.raises(BadFile, match=cause):
        scenario(red, [team("b", 60, 24)])
