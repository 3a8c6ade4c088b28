from itertools import combinations

import pytest
import shapely
from msgspec import structs

from game.rules.common.deployment import stand_in
from game.rules.common.edges import own_edge
from game.scenario.library import bundled
from tests.rules.tabletop import BLUE_FIRST, RED_FIRST, Tabletop, box, fighter

CORNER = [[0, 0], [8, 0], [8, 8], [0, 8]]


def unplaced(**keys):
    return Tabletop([fighter("tim"), fighter("ann")], [fighter("bo")], **keys)


@pytest.mark.parametrize(("dice", "sides"), [(RED_FIRST, "blue red"), (BLUE_FIRST, "red blue")])
def test_the_winner_of_a_roll_off_deploys_its_whole_gang_second(dice, sides):
    game, (first, second) = unplaced(dice=dice), sides.split()
    assert (game.deciding, game.turn) == (first, 0)
    assert game.decision.units == tuple(unit.id for unit in game.battle.force(first))
    assert game.do(None, "ready").deciding == second
    assert game.do(None, "ready", dice=RED_FIRST).turn == 1


@pytest.mark.parametrize("depth", [6, 2])
def test_with_no_zones_given_the_sides_take_opposite_edges(depth):
    game = unplaced(dice=BLUE_FIRST, options={} if depth == 6 else {"deployment_depth": depth})
    assert game["bo"].at[0] >= 36 - depth
    game.refuses("outside the zone", "tim", "place", to=(depth + 0.01, 3))
    assert game.do("tim", "place", to=(depth, 3))["tim"].at == (depth, 3, 0)


def test_a_fighter_is_placed_only_where_it_can_stand():
    game = unplaced(dice=BLUE_FIRST, terrain=[box("shed", 0, 0, 4, 4, height=3)])
    game.refuses("overlaps the block", "tim", "place", to=(4.3, 2))
    game.refuses("overlaps Ann", "tim", "place", to=game["ann"].at)
    game.refuses("off the table", "tim", "place", to=(0.3, 8))
    game.refuses("cannot act now", "bo", "place", to=(3, 8))
    assert game.do("tim", "place", to=(2, 2, 3))["tim"].at == (2, 2, 3)


def test_a_placing_can_be_undone():
    game = unplaced(dice=BLUE_FIRST)
    before = game["tim"]
    game.do("tim", "place", to=(2, 2)).controller.undo("red")
    assert game["tim"] == before


def test_one_side_deploys_with_no_roll_and_a_fighter_put_outside_its_zone_stays():
    red = {"deploy": CORNER, "units": [fighter("tim", 2, 2), fighter("scout", 18, 12)]}
    game = Tabletop(red, [fighter("bo", 30, 12)], dice=())
    assert (game.decision.units, game.controller.record.log[0].faces) == (("tim",), ())


def test_a_crowded_zone_is_filled_with_no_base_overlapping():
    red = {
        "deploy": [[0, 0], [5, 0], [5, 5], [0, 5]],
        "units": [fighter(f"r{n}") for n in range(10)],
    }
    bodies = Tabletop(red, [fighter("bo", 30, 12)], dice=()).battle.bodies()
    assert len(bodies) == 11
    for a, b in combinations(bodies, 2):
        assert abs(complex(a.x - b.x, a.y - b.y)) >= a.radius + b.radius - 0.001


@pytest.mark.parametrize(
    ("edge", "inside", "outside"),
    [
        ("north", (18, 3), (18, 3.1)),
        ("east", (33, 9), (32.9, 9)),
        ("south", (18, 21), (18, 20.9)),
        ("west", (3, 9), (3.1, 9)),
    ],
)
def test_an_arrival_comes_on_along_its_edge_on_its_turn_and_acts(edge, inside, outside):
    late = fighter("late", arrives={"turn": 3, "edge": edge})
    game = Tabletop([fighter("tim", 9, 12), late], [fighter("bo", 25, 12)])
    assert game.end_turn()["late"].status == "reserve"
    game.end_turn(first=())
    game.refuses("outside the zone", "late", "place", to=outside)
    game.do("late", "place", to=inside).do(None, "ready", dice=RED_FIRST)
    assert (game.turn, game.decision.units) == (3, ("tim", "late"))


def test_an_arrival_with_no_room_waits_until_there_is_some():
    late = fighter("late", arrives={"turn": 1, "edge": "west"})
    gate = box("gate", 0, 0, 4, 24, kind="door")
    game = Tabletop([fighter("tim", 4.6, 12), late], [fighter("bo", 25, 12)], terrain=[gate])
    assert game["late"].status == "reserve"
    assert game.do("tim", "use", "door", "gate").end_turn(first=())["late"].on_table


def test_a_side_that_is_all_arrivals_owns_the_edge_that_it_comes_by():
    late = fighter("late", arrives={"turn": 2, "edge": "north"})
    assert own_edge(Tabletop([late], [fighter("bo", 33, 12)]).setup, "red") == "north"


def test_a_scenario_may_deepen_the_strip_that_arrivals_come_on_in():
    red = [fighter("late", arrives={"turn": 1, "edge": "west"})]
    game = Tabletop(red, [fighter("bo", 25, 12)], dice=(), options={"entry_depth": 5})
    assert game.do("late", "place", to=(5, 3))["late"].at == (5, 3, 0)


def test_units_that_are_stood_again_may_keep_the_places_that_they_have():
    battle = bundled("learn-gang-war").opening()
    first = battle.on_table()[0]
    ids = [battle.add(structs.replace(first, id=name, status="reserve")).id for name in "ab"]
    area = shapely.box(0, 0, battle.table.width, battle.table.depth)
    stand_in(battle, area, ids)
    before = battle.state
    assert stand_in(battle, area, ids[::-1]) == ids[::-1]
    assert battle.state == before
