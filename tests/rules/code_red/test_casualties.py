import pytest

from tests.rules.code_red.field import FAILED, HIT, HOLDS, Field, duel, team

ONE_DOWN = (HIT, 1, 1, 1, FAILED, HOLDS)


def checked(face, **keys):
    return duel(**keys).fire("a", "b", *ONE_DOWN).end_turn(face)


@pytest.mark.parametrize(
    ("armour", "fates"),
    [("none", "ddssslllff"), ("light", "dssslllfff"), ("full", "dsslllffff")],
)
def test_a_casualtys_fate_is_checked_at_the_turns_end_and_armour_helps(armour, fates):
    keys = {"blue": "armoured", "profiles": {"armoured": {"body_armour": armour}}}
    assert "".join(checked(face, **keys).conditions("b")[-1][0] for face in range(1, 11)) == fates


@pytest.mark.parametrize(("face", "fate"), [(2, "dead"), (3, "serious")])
def test_the_untended_may_die_each_turn(face, fate):
    assert checked(3).end_turn(face).conditions("b")[-1] == fate


def test_a_medic_stops_that_and_nothing_more():
    for far, fate in ((6, "tended"), (6.1, "serious")):
        game = Field(
            [team("a", 20, 24)], [team("b", 32, 24), team("c", 32 + far, 24, attached=["medic"])]
        )
        game.fire("a", "b", *ONE_DOWN).end_turn(3)
        assert game.conditions("b")[-1] == fate and len(game["b"].standing) == 3
    assert not checked(3, theirs={"attached": ["medic"]}).end_turn().events("untended")


def test_walking_wounded_fight_on_cost_a_die_and_hold_their_unit_to_tactical_speed():
    game = checked(6).pass_up()
    assert game.forecast("b", "a").modifiers[0].value == 4
    assert game.modifiers("b", "a")["Walking wounded"] == -1
    game.refuses("walking wounded", "b", "rapid", to=(34, 24))
    game.refuses("nobody in reach", "b", "assault", target="a")


def test_the_wounded_are_carried_or_left_as_the_scenario_says():
    assert checked(3).pass_up().refusal("b", "rapid") == "carrying wounded"
    left = checked(3, options={"casualties": {"regime": "left"}})
    assert not left.end_turn().events("untended")
    assert left.pass_up().refusal("b", "rapid") is None


def test_a_unit_with_nobody_standing_is_out_of_the_game():
    game = duel(blue="pair").fire("a", "b", HIT, HIT, HIT, 1, FAILED, FAILED, FAILED)
    assert game["b"].status == "destroyed" and game.events("fire")[0].amount == 2


def test_a_mission_can_count_the_dead_and_seriously_wounded():
    goal = {"kind": "destroy", "counting": "casualties", "count": 2}
    for faces, over in (((1, 3), True), ((1, 6), False)):
        game = Field({"units": [team("a", 20, 24)], "sudden_death": [goal]}, [team("b", 32, 24)])
        game.fire("a", "b", HIT, HIT, 1, 1, FAILED, FAILED, HOLDS).end_turn(*faces)
        assert bool(game.result) == over
