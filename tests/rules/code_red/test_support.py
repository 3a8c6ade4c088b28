import pytest

from tests.rules.code_red.field import HIT, Field, piece, team, unit

ON_THE_MARK = (10, 1)
NO_HITS = (1, 1, 1, 1)


def battery(caller="observer", support="mortars", blue=None, side=None, **keys):
    red = {"units": [team("a", 20, 24, attached=[caller])], "supports": [support], **(side or {})}
    return Field(red, blue or [team("b", 50, 24)], **keys)


def call(game, *dice, kind="mortar_barrage"):
    return game.act("a", "call", kind, to=(50, 24), dice=dice)


def test_observers_call_guns_and_a_jtac_calls_the_gunship():
    def offered(caller, support):
        return [
            o.item for o in battery(caller, support).decision.options("a") if o.action.id == "call"
        ]

    assert offered("observer", "light_howitzers") == ["howitzer_barrage"]
    assert offered("jtac", "gunship") == ["strafing_run", "missile"]
    assert offered("observer", "gunship") == offered("jtac", "mortars") == []


def test_the_observer_must_be_unpinned_and_see_the_point():
    battery().rig("a", red=2).refuses("pinned", "a", "call", "mortar_barrage", to=(50, 24))
    walled = battery(terrain=[piece("wall", 30, 10, 31, 40)])
    walled.refuses("cannot see there", "a", "call", "mortar_barrage", to=(50, 24))


def test_a_call_is_accepted_on_a_test():
    assert not call(battery(), 4).state.strikes
    assert call(battery(), 5, 1).state.strikes


@pytest.mark.parametrize(("face", "due"), [(5, 2), (6, 3), (9, 4)])
def test_it_lands_at_the_end_of_next_turn_or_up_to_two_later(face, due):
    game = call(battery(), 10, face)
    for _ in range(due - 1):
        assert not game.end_turn().events("strike")
    assert game.end_turn(*ON_THE_MARK, *NO_HITS)["b"].yellow == 1


def test_it_hits_a_place_so_troops_can_walk_away():
    game = call(battery(), 10, 1).act("b", "move", to=(56, 24)).end_turn().end_turn(*ON_THE_MARK)
    assert game.kinds("blast", "caught") == ["blast"]


def test_it_scatters():
    game = call(battery(), 10, 1).end_turn().end_turn(5, 10, *NO_HITS)
    assert game.events("blast")[0].path == ((50, 27, 0),)


def test_the_gunship_comes_again_a_turn_later_until_its_calls_run_out():
    game = battery("jtac", "gunship", options={"supports": {"gunship": {"calls": 2}}})
    call(game, 10, 1, kind="missile").act("b", "rapid", to=(62, 24)).end_turn()
    game.refuses("on its way", "a", "call", "missile", to=(50, 24))
    call(game.end_turn(*ON_THE_MARK), 10, 1, kind="strafing_run")
    assert game.state.strikes[0].due == game.turn + 2
    game.end_turn().end_turn().end_turn(*ON_THE_MARK)
    game.refuses("none left", "a", "call", "missile", to=(50, 24))


def test_a_missile_strikes_a_vehicles_side_armour():
    game = call(battery("jtac", "gunship", [unit("b", "t55", 50, 24)]), 10, 1, kind="missile")
    assert (
        "5 +10 = 15"
        in game.end_turn().end_turn(*ON_THE_MARK, 2, 3, 1, 1, 1, 1).events("disabled")[0].text
    )


def test_a_pre_planned_strike_is_one_marker_among_dummies_and_lands_the_same_turn():
    planned = {"planned": {"real": 1, "at": [[40, 10], [50, 24], [40, 40]]}}
    planned["units"] = [unit("a", "leader", 20, 24)]
    game = battery(side=planned, dice=[2]).side("ready", dice=[10, 1])
    game.refuses("a dummy", None, "planned", target="planned marker 1")
    game.side("planned", target="planned marker 2")
    assert game.staff("red").dice == 5 and len(game.state.hidden) == 2
    assert game.end_turn(*ON_THE_MARK, HIT, 1, 1, 1, 10, 10).events("caught")
