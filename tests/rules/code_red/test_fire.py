import icepool
import pytest

from tests.rules.code_red.field import (
    BREAKS,
    FAILED,
    HIT,
    HOLDS,
    SAVED,
    Field,
    duel,
    piece,
    team,
    unit,
)


def test_a_die_hits_on_five_and_each_hit_is_saved_or_is_a_casualty():
    game = duel().fire("a", "b", 4, 5, 9, 1, 5, 4, HOLDS)
    assert game.pools() == [("attack", 4), ("defence", 2), ("morale test", 1)]
    assert game.conditions("b") == ["fit", "fit", "fit", "down"]


@pytest.mark.parametrize(
    ("training", "needs"), [("irregular", 6), ("regular", 5), ("veteran", 4), ("elite", 3)]
)
def test_training_changes_the_score_to_hit(training, needs):
    assert f"on {needs}+" in duel(ours={"training": training}).forecast("a", "b").roll


def test_a_natural_one_fails_and_a_natural_ten_passes():
    assert "on 2+" in duel(options={"training": {"regular": 9}}).forecast("a", "b").roll
    assert "on 10+" in duel(options={"training": {"regular": -9}}).forecast("a", "b").roll


@pytest.mark.parametrize(
    ("role", "dice"), [("rifleman", 1), ("lmg_gunner", 3), ("gpmg_gunner", 4), ("hmg_gunner", 5)]
)
def test_each_weapons_dice(role, dice):
    game = duel(red="one", profiles={"one": {"figures": [role]}})
    assert game.forecast("a", "b").modifiers[0].value == dice


def test_range_is_between_centres_and_close_range_adds_a_die_up_to_ten_inches():
    assert duel(10).modifiers("a", "b")["Close range"] == 1
    assert "Close range" not in duel(10.1).modifiers("a", "b")


def test_long_range_is_harder_and_a_weapon_out_of_range_adds_nothing():
    assert "Long range" not in duel(16).modifiers("a", "b")
    assert duel(17).modifiers("a", "b")["Long range"] == -2
    assert duel(26, red="pkm_team").forecast("a", "b").modifiers[0].value == 4
    duel(24.1).refuses("no target", "a", "fire", "volley", "b")


@pytest.mark.parametrize(("kind", "save"), [("road", 5), ("ditch", 4), ("rocks", 3), ("bunker", 2)])
def test_saves(kind, save):
    game = duel(terrain=[piece(kind, 31, 22, 34, 26)]).fire("a", "b", HIT, 1, 1, 1, SAVED, HOLDS)
    assert game.needs("fire", 1) == save


def test_concealment_is_minus_one_to_the_firer():
    assert duel(terrain=[piece("field", 30, 20, 35, 30)]).modifiers("a", "b")["Concealed"] == -1


def test_morale_is_tested_once_for_a_volley_that_hits_on_six_less_each_casualty():
    assert not duel().fire("a", "b", 1, 1, 1, 1).events("morale")
    assert duel().fire("a", "b", HIT, HIT, 1, 1, SAVED, SAVED, 6)["b"].chits == 0
    assert duel().fire("a", "b", HIT, 1, 1, 1, SAVED, 5)["b"].red == 1
    assert duel().fire("a", "b", HIT, HIT, 1, 1, FAILED, FAILED, HOLDS).needs("morale") == 8


def test_morale_is_a_rating_apart_from_training():
    game = duel(theirs={"training": "elite", "morale": -1}).fire(
        "a", "b", HIT, 1, 1, 1, SAVED, HOLDS
    )
    assert game.needs("morale") == 7


def test_a_heavy_weapon_that_hits_adds_a_chit_outright():
    game = duel(red="hmg_team")
    assert game.fire("a", "b", HIT, 1, 1, 1, 1, 1, SAVED, BREAKS)["b"].red == 2
    assert duel(red="hmg_team").fire("a", "b", *[1] * 6)["b"].red == 0


def test_a_heavy_weapon_is_packed_by_moving_and_must_be_set_up_again():
    game = duel(red="hmg_team").act("a", "move", to=(19, 24))
    assert game.forecast("a", "b").modifiers[0].value == 1
    game.end_turn().act("a", "set_up")
    assert game.forecast("a", "b").modifiers[0].value == 6


def test_one_chit_hinders_two_pin_and_three_suppress():
    assert duel().rig("a", red=1).modifiers("a", "b")["Morale chit"] == -1
    pinned = duel().rig("a", red=1, yellow=1)
    assert pinned.modifiers("a", "b")["Pinned"] == -2
    pinned.refuses("pinned", "a", "move", to=(19, 24))
    suppressed = duel().rig("a", red=3)
    assert [o.action.id for o in suppressed.decision.options("a") if not o.refusal] == ["rally"]


def test_yellow_chits_go_at_the_turns_end_and_red_ones_turn_yellow():
    game = duel().rig("a", red=2, yellow=1).end_turn()
    assert (game["a"].red, game["a"].yellow) == (0, 2)
    assert game.end_turn()["a"].chits == 0


def test_a_unit_holds_only_so_many_chits():
    game = duel().rig("b", red=1, yellow=3).fire("a", "b", HIT, 1, 1, 1, SAVED, BREAKS)
    assert (game["b"].red, game["b"].yellow) == (2, 2)


def test_a_rally_tests_for_each_chit_and_a_leader_helps():
    game = duel().rig("a", red=2, yellow=1).act("a", "rally", dice=[6, 5, 7])
    assert (game["a"].red, game["a"].yellow) == (0, 1)
    led = Field([team("a", 20, 24), unit("sarge", "leader", 16, 24)], [team("b", 60, 24)])
    assert led.rig("a", red=1).act("a", "rally", dice=[5])["a"].chits == 0


def test_only_a_lone_leader_can_be_shot_at():
    def aim(apart):
        game = Field([team("a", 20, 24)], [unit("b", "leader", 32, 24), team("c", 32, 24 + apart)])
        return game.decision.options("a")[2].pick.refusals["b"]

    assert (aim(3), aim(3.1)) == ("B is among his men", None)


def test_attached_figures_are_of_the_team_and_fall_late():
    game = duel(blue="pair", theirs={"attached": ["medic"]}).fire(
        "a", "b", HIT, 1, 1, 1, FAILED, BREAKS
    )
    assert [each.role for each in game["b"].standing] == ["rifleman", "medic"]
    assert game["b"].red == 1


def test_the_odds_of_a_volley_agree_with_icepool():
    outcomes = (
        duel(8, red="lmg_team", terrain=[piece("ditch", 27, 22, 30, 26)])
        .forecast("a", "b")
        .outcomes
    )
    falls = (icepool.d10 >= 5) & (icepool.d10 < 4)
    expected = (6 @ falls).clip(0, 4)
    assert outcomes == pytest.approx({str(n): float(expected.probability(n)) for n in range(5)})
