import pytest

from game.engine.controller import Controller
from game.engine.decisions import Order
from game.rules.code_red import forces
from game.scenario.errors import BadFile
from tests.rules.code_red.field import duel, scenario, team, unit
from tests.test_bundled_scenarios import bundled

NUMBERS = duel().setup.numbers


def test_there_are_six_lists_each_with_points_leaders_and_a_table():
    assert len(NUMBERS.factions) == 6
    for faction in NUMBERS.factions:
        profiles = [each for each in NUMBERS.profiles.values() if each.faction == faction]
        assert len(profiles) >= 6 and all(
            each.points and each.base and each.height for each in profiles
        )
        assert any(each.command for each in profiles)
        assert any(table.faction == faction for table in NUMBERS.tables.values())


def test_a_force_costs_its_units_attachments_support_tables_and_markers():
    red = {"units": [unit("a", "pkm_cell", 9, 9, attached=["observer"])], "supports": ["mortars"]}
    red |= {"tables": {"leaders": 2}, "ambushes": True, "ieds": {"real": 2}}
    setup = scenario(red, [team("b", 60, 9)], spares=False)
    assert forces.cost(setup.scenario.sides[0], setup.numbers) == 35 + 15 + 40 + 25 + 40 + 2 * 20


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"points": 100}, "costs 125 points, over the 100"),
        ({"faction": "british"}, "'fireteam' is not on the list of the British"),
        ({"faction": "usmc", "tables": {"ieds": 1}}, "'ieds' is not on the list"),
        ({"faction": "usmc", "supports": ["heavy_mortars"]}, "'heavy_mortars' is not on the list"),
        ({"tables": {"leaders": 4}}, "from 1 to 3"),
        ({"supports": ["mortar"]}, "did you mean 'mortars'"),
        ({"planned": {"real": 1}}, "need one of 'supports'"),
        ({"ieds": {"real": 1, "at": [[1, 1]]}}, "need 3 places, not 1"),
        ({"ieds": {"real": 1, "at": [[1, 1], [2, 2], [99, 2]]}}, "off the table"),
    ],
)
def test_an_illegal_force_is_refused(keys, cause):
    with pytest.raises(BadFile, match=cause):
        scenario({"units": [unit("a", "fireteam", 9, 9)], **keys}, [team("b", 60, 9)])


@pytest.mark.parametrize(("choice", "west"), [("keep_edge", "blue"), ("swap_edges", "red")])
def test_the_winner_of_a_roll_off_chooses_his_edge_and_deploys_second(choice, west):
    red = {"units": [team("a")], "deploy": [[62, 0], [72, 0], [72, 48], [62, 48]]}
    blue = {"units": [team("b")], "deploy": [[0, 0], [10, 0], [10, 48], [0, 48]]}
    setup = scenario(red, blue, spares=False, roll_for_edges=True)
    controller = Controller.start(setup.opening(), 1, [9, 2])
    controller.order("red", Order(choice))
    assert controller.deciding == "blue"
    [westerner] = [each for each in controller.record.state.units.values() if each.at[0] < 10]
    assert (westerner.side, westerner.facing) == (west, 90)


def test_the_compound_has_the_designers_forces():
    battle = bundled("the-compound").opening()
    marines, taliban = battle.force("usmc"), battle.force("taliban")
    assert len({each.squad for each in marines if each.profile == "fireteam"}) == 2
    assert [
        sum(battle.has_skill(each, skill) for each in marines) for skill in ("medic", "jtac")
    ] == [1, 1]
    assert battle.bought("usmc").supports == ("gunship",) and not battle.bought("usmc").tables
    assert sum(each.command > 0 for each in taliban) >= 5 and battle.state.hidden
    assert "heavy_weapons" in battle.bought("taliban").tables


def test_go_west_has_the_designers_forces():
    battle = bundled("go-west").opening()
    profiles = [each.profile for each in battle.force("east_germans")]
    assert (profiles.count("bmp2"), profiles.count("t55"), battle.setup.turns) == (3, 1, 12)
    teams = [each for each in battle.force("british") if not each.command]
    assert {(t.training, t.morale, battle.weapons(t).count("carl_gustav")) for t in teams} == {
        ("veteran", 1, 1)
    }
    assert battle.numbers.casualties.regime == "left"
