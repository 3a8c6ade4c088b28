from itertools import pairwise

import pytest

from game.rules.common import goals, victory
from tests.ai.positions import RIFLE, Drill, box, fighter, scenario, skilled

pytestmark = skilled

# Blue is walled up in a corner, so that red is unopposed.
CELL = [box("cell_west", 26, 0, 26.5, 4, height=6), box("cell_south", 26, 4, 30, 4.5, height=6)]
PRISONER = [fighter("b", 28.5, 2)]
WALL_WITH_DOOR = [
    box("north", 10, 0, 10.3, 3, "wall"),
    box("south", 10, 5.4, 10.3, 16, "wall"),
]


def unopposed(level, red, *terrain, **more):
    return Drill(scenario(red, PRISONER, *CELL, *terrain, **more), level)


def holding(*at):
    return {"mission": "hold", "objectives": [{"id": "A", "at": list(at)}]}


def test_it_finds_its_way_out_of_a_dead_end_to_the_objective_and_stays_there(level):
    pen = [box("n", 6, 4, 12, 4.5), box("e", 11.5, 4.5, 12, 11.5), box("s", 6, 11.5, 12, 12)]
    pen = [piece | {"height": 4} for piece in pen]
    drill = unopposed(level, [fighter("a", 10, 8)], *pen, **holding(17, 8), turns=8).play()
    assert victory.score(drill.game, "red") >= 4
    moves = drill.events("walk", "run")
    assert len(moves) <= 4
    assert all(later.path[-1] != earlier.path[0] for earlier, later in pairwise(moves))


def test_it_spreads_out_over_the_objectives(level):
    objectives = [{"id": "A", "at": [12, 3]}, {"id": "B", "at": [12, 13]}]
    red = [fighter("a", 3, 6), fighter("c", 3, 4)]
    game = unopposed(level, red, mission="hold", objectives=objectives).play(turns=3).game
    assert [goals.holder(game, each) for each in "AB"] == ["red", "red"]


def test_it_opens_the_door_in_its_way_and_no_other(level):
    door = box("door", 10, 3, 10.3, 5.4, "door")
    cupboard = box("cupboard", 4, 5, 6.4, 5.3, "door")
    drill = unopposed(
        level, [fighter("a", 4, 4)], *WALL_WITH_DOOR, door, cupboard, **holding(16, 9)
    )
    drill.play()
    assert [event.target for event in drill.events("door")] == ["door"]
    assert goals.holder(drill.game, "A") == "red"


def test_it_goes_to_the_terminal_that_unlocks_the_way(level):
    door = box("door", 10, 3, 10.3, 5.4, "door", locked=True)
    devices = [{"id": "post", "kind": "terminal", "at": [4, 11], "opens": ["door"]}]
    red = [fighter("a", 5, 6)]
    drill = unopposed(
        level, red, *WALL_WITH_DOOR, door, devices=devices, **holding(14, 5), turns=8
    ).play()
    assert drill.events("terminal")
    assert goals.holder(drill.game, "A") == "red"


def test_it_lifts_the_loot_and_leaves_with_it(level):
    devices = [{"id": "box", "kind": "loot", "at": [12, 8]}]
    drill = unopposed(level, [fighter("a", 3, 8)], mission="loot", devices=devices).play()
    assert [event.kind for event in drill.events("loot", "leave")] == ["loot", "leave"]
    assert drill.controller.result.winner == "red"


def test_it_crosses_the_table_to_leave_by_the_far_edge(level):
    side = {"scoring": [{"kind": "exit", "edge": "east"}]}
    game = unopposed(level, [fighter("a", 3, 8)], red_side=side).play().game
    assert game.unit("a").left_by == "east"


def test_it_keeps_a_medkit_until_it_is_hurt(level):
    setup = scenario([fighter("a", 5, 8, profile="boss", gear=["medkit"])], PRISONER, *CELL)
    assert not Drill(setup, level).play(turns=2).events("medkit")
    assert Drill(setup, level, a={"health": 1}).play(turns=1).game.unit("a").health == 3


def test_it_holds_open_ground_under_smoke(level):
    guns = [fighter(f"b{n}", 21, 4 * n, profile="gunner") for n in (1, 2, 3)]
    red = [fighter("a", 10, 8, gear=["smoke_grenade"])]
    drill = Drill(scenario(red, guns, **holding(10, 8)), level).play(turns=1)
    assert {drill.sight(gun["id"], "a") for gun in guns} == {"hidden"}
    assert goals.holder(drill.game, "A") == "red"


def test_it_throws_no_smoke_when_nobody_can_see_it(level):
    drill = unopposed(level, [fighter("a", 10, 8, gear=["smoke_grenade"])], **holding(10, 8)).play()
    assert not drill.events("smoke")


@pytest.mark.parametrize(("turns", "first"), [(6, "rapid_fire"), (1, "run")])
def test_it_gives_up_a_good_shot_for_the_objective_as_the_turns_run_out(level, turns, first):
    red, blue = fighter("a", 10, 8, profile="trooper"), fighter("b", 5, 8, weapons=RIFLE)
    side = {"scoring": [{"kind": "hold", "when": "end"}]}
    setup = scenario([red], [blue], red_side=side, **holding(17.5, 8), turns=turns)
    assert Drill(setup, level).play(turns=1).actions[0] == first
