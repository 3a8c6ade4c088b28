from itertools import pairwise

from game.rules.common import goals, victory
from tests.ai.positions import Drill, box, fighter, scenario

# Blue is walled up in a corner, so that red is unopposed.
CELL = [box("cell_west", 26, 0, 26.5, 4, height=6), box("cell_south", 26, 4, 30, 4.5, height=6)]
PRISONER = [fighter("b", 28.5, 2)]
WALL_WITH_DOOR = [
    box("north", 10, 0, 10.3, 3, "wall"),
    box("south", 10, 5.4, 10.3, 16, "wall"),
]


def unopposed(red, *terrain, **more):
    return Drill(scenario(red, PRISONER, *CELL, *terrain, **more))


def holding(*at):
    return {"mission": "hold", "objectives": [{"id": "A", "at": list(at)}]}


def test_it_finds_its_way_out_of_a_dead_end_to_the_objective_and_stays_there():
    pen = [box("n", 6, 4, 12, 4.5), box("e", 11.5, 4.5, 12, 11.5), box("s", 6, 11.5, 12, 12)]
    pen = [piece | {"height": 4} for piece in pen]
    drill = unopposed([fighter("a", 10, 8)], *pen, **holding(17, 8), turns=8).play()
    assert victory.score(drill.game, "red") >= 4
    moves = drill.events("walk", "run")
    assert len(moves) <= 4
    assert all(later.path[-1] != earlier.path[0] for earlier, later in pairwise(moves))


def test_it_spreads_out_over_the_objectives():
    objectives = [{"id": "A", "at": [12, 3]}, {"id": "B", "at": [12, 13]}]
    red = [fighter("a", 3, 6), fighter("c", 3, 4)]
    game = unopposed(red, mission="hold", objectives=objectives).play(turns=3).game
    assert [goals.holder(game, each) for each in "AB"] == ["red", "red"]


def test_it_opens_the_door_in_its_way_and_no_other():
    door = box("door", 10, 3, 10.3, 5.4, "door")
    cupboard = box("cupboard", 4, 5, 6.4, 5.3, "door")
    drill = unopposed([fighter("a", 4, 4)], *WALL_WITH_DOOR, door, cupboard, **holding(16, 9))
    drill.play()
    assert [event.target for event in drill.events("door")] == ["door"]
    assert goals.holder(drill.game, "A") == "red"


def test_it_goes_to_the_terminal_that_unlocks_the_way():
    door = box("door", 10, 3, 10.3, 5.4, "door", locked=True)
    devices = [{"id": "post", "kind": "terminal", "at": [4, 11], "opens": ["door"]}]
    red = [fighter("a", 5, 6)]
    drill = unopposed(red, *WALL_WITH_DOOR, door, devices=devices, **holding(14, 5), turns=8).play()
    assert drill.events("terminal")
    assert goals.holder(drill.game, "A") == "red"


def test_it_lifts_the_loot_and_leaves_with_it():
    devices = [{"id": "box", "kind": "loot", "at": [12, 8]}]
    drill = unopposed([fighter("a", 3, 8)], mission="loot", devices=devices).play()
    assert [event.kind for event in drill.events("loot", "leave")] == ["loot", "leave"]
    assert drill.controller.result.winner == "red"


def test_it_crosses_the_table_to_leave_by_the_far_edge():
    side = {"scoring": [{"kind": "exit", "edge": "east"}]}
    game = unopposed([fighter("a", 3, 8)], red_side=side).play().game
    assert game.unit("a").left_by == "east"


def test_it_keeps_a_medkit_until_it_is_hurt():
    setup = scenario([fighter("a", 5, 8, profile="boss", gear=["medkit"])], PRISONER, *CELL)
    assert not Drill(setup).play(turns=2).events("medkit")
    assert Drill(setup, a={"health": 1}).play(turns=1).game.unit("a").health == 3


def test_it_holds_open_ground_under_smoke():
    guns = [fighter(f"b{n}", 21, 4 * n, profile="gunner") for n in (1, 2, 3)]
    red = [fighter("a", 10, 8, gear=["smoke_grenade"])]
    drill = Drill(scenario(red, guns, **holding(10, 8))).play(turns=1)
    assert {drill.sight(gun["id"], "a") for gun in guns} == {"hidden"}
    assert goals.holder(drill.game, "A") == "red"


def test_it_throws_no_smoke_when_nobody_can_see_it():
    drill = unopposed([fighter("a", 10, 8, gear=["smoke_grenade"])], **holding(10, 8)).play()
    assert not drill.events("smoke")
