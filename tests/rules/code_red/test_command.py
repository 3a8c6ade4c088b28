import pytest

from tests.rules.code_red.field import FAILED, HIT, Field, duel, piece, team, unit

LED = {"command": {"fewest_dice": 1}}


def squad(training="regular"):
    return [
        unit("sarge", "leader", 10, 24, squad="one", training=training),
        team("near", 14, 24, squad="one", training=training),
        team("also_near", 10, 30, squad="one", training=training),
        team("far", 10, 10, squad="one", training=training),
    ]


def test_each_leader_gives_a_die_and_a_platoon_leader_two_renewed_each_turn():
    game = Field([*squad(), unit("boss", "captain", 5, 40)], [team("b", 70, 5)], options=LED)
    assert (game.staff("red").dice, game.staff("blue").dice) == (3, 1)
    assert game.act("far", "overwatch").staff("red").dice == 2
    assert game.end_turn().staff("red").dice == 3


def test_a_suppressed_leader_gives_no_die():
    game = Field([*squad(), unit("boss", "captain", 5, 40)], [team("b", 70, 5)], options=LED)
    assert game.rig("boss", red=3).end_turn().staff("red").dice == 1


def test_the_winner_of_the_initiative_goes_first_and_then_sides_alternate():
    game = Field(squad(), [team("b", 70, 5)], dice=(2, 9))
    assert game.deciding == "blue"
    assert game.act("b", "overwatch").deciding == "red"
    assert game.act("far", "overwatch").deciding == "blue"


def test_one_die_activates_a_leaders_squad_within_six_inches():
    game = Field(squad(), [team("b", 70, 5)]).act("near", "overwatch")
    assert game.decision.units == ("sarge", "also_near")
    game.act("also_near", "overwatch").act("sarge", "overwatch")
    assert (game.deciding, game.staff("red").dice, game["far"].acted) == ("blue", 5, False)


def test_a_unit_acts_once_a_turn():
    game = duel(40).act("a", "overwatch").pass_up()
    game.refuses("cannot act now", "a", "move", to=(21, 24))


@pytest.mark.parametrize(("face", "obeys"), [(5, False), (6, True)])
def test_irregulars_with_no_leader_near_must_pass_a_test(face, obeys):
    game = Field(squad("irregular"), [team("b", 70, 5)]).act("far", "overwatch", dice=[face])
    assert (game["far"].overwatch, game["far"].acted, game.staff("red").dice) == (obeys, True, 5)


def test_irregulars_near_a_leader_and_regulars_anywhere_just_obey():
    assert Field(squad("irregular"), [team("b", 70, 5)]).act("near", "overwatch")["near"].overwatch
    assert Field(squad(), [team("b", 70, 5)]).act("far", "overwatch")["far"].overwatch


@pytest.mark.parametrize(("training", "later"), [("regular", 3), ("irregular", 2)])
def test_losing_a_leader_costs_a_die_until_regulars_replace_him(training, later):
    blue = [
        unit("sarge", "leader", 30, 24, squad="one", training=training),
        team("heir", 60, 10, squad="one", training=training),
        unit("boss", "captain", 65, 40),
    ]
    game = Field([team("a", 18, 24)], blue, options=LED)
    assert game.staff("blue").dice == 3
    game.fire("a", "sarge", HIT, 1, 1, 1, FAILED)
    assert game.end_turn(1).staff("blue").dice == 2
    assert game.end_turn().staff("blue").dice == later


@pytest.mark.parametrize(
    ("profile", "action", "far"),
    [
        ("rifle_team", "move", 6),
        ("rifle_team", "rapid", 12),
        ("t55", "move", 10),
        ("t55", "rapid", 18),
    ],
)
def test_speeds(profile, action, far):
    game = duel(45, red=profile)
    game.refuses(f"within {far} in", "a", action, to=(20.1 + far, 24))
    assert game.do("a", action, to=(20 + far, 24))["a"].at == (20 + far, 24, 0)


def test_a_unit_fires_before_or_after_a_tactical_move_but_not_with_a_rapid_one():
    miss = [1] * 4
    assert duel(18).do("a", "move", to=(26, 24)).do("a", "fire", "volley", "b", dice=miss)
    assert duel().do("a", "fire", "volley", "b", dice=miss).do("a", "move", to=(15, 24))
    assert duel(24).do("a", "rapid", to=(32, 24)).deciding == "blue"


def test_an_illegal_order_is_refused_with_its_reason_and_costs_nothing():
    game = duel(terrain=[piece("wall", 25, 10, 26, 40)])
    game.refuses("no target", "a", "fire", "volley", "b")
    game.refuses("overlaps the wall", "a", "move", to=(25.2, 24))
    assert (game.staff("red").dice, game["a"].acted) == (6, False)


def test_a_team_leaves_by_its_missions_edge():
    red = {"units": [team("a", 67, 24)], "scoring": [{"kind": "exit", "edge": "east"}]}
    game = Field(red, [team("b", 30, 5)])
    game.refuses("not at the edge", "a", "leave")
    assert game.do("a", "move", to=(71, 24)).do("a", "leave")["a"].status == "left"


def test_the_turn_ends_with_strikes_then_casualty_checks_then_recovery_then_the_end_test():
    red = {"units": [team("a", 20, 24, attached=["observer"])], "supports": ["mortars"]}
    game = Field(red, [team("b", 32, 24)], earliest_end=2)
    game.act("a", "call", "mortar_barrage", to=(32, 24), dice=[10, 1]).end_turn()
    game.end_turn(1, 1, HIT, 1, 1, 1, FAILED, 10, 9, 1)
    order = ("strike", "caught", "casualty_check", "end_test", "turn")
    assert game.kinds(*order) == list(order)
    assert (game["b"].red, game["b"].yellow) == (0, 1)
