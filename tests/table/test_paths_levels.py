"""Climbs, ladders, drops and leaps, with lengths worked out on paper."""

import math

import numpy as np
import pytest
import shapely

from game.table.table import Table
from tests.table.path_support import MEASURE, box, check_route, ganger, ladder, model, piece, reach

HOUSE = box(8, 8, 14, 14)
LADDER = ladder(7.6, 10.5, 8, 11.5)
GANTRY = box(14, 10, 24, 12, 0.3, 2.7)


def about(length):
    return pytest.approx(length, abs=0.01)


@pytest.mark.parametrize("end", [(12, 5), (12, 9), (10, 20)])
def test_a_low_wall_costs_its_height_wherever_it_is_crossed(end):
    route = reach([box(8, 0, 8.2, 24, 1)], model(5, 5)).route((*end, 0))
    assert route.length == pytest.approx(math.dist((5, 5), end) + 1)
    assert [z for _, _, z in route.points] == [0, 0, 1, 1, 0, 0]


def test_a_model_walks_round_when_that_is_shorter_than_climbing():
    route = reach([box(8, 4.5, 9, 5.5, 1.5)], model(5, 5)).route((12, 5, 0))
    assert {z for _, _, z in route.points} == {0}


@pytest.mark.parametrize(("height", "length"), [(1.75, 8.75), (1.76, None)])
def test_a_model_climbs_no_more_than_it_may(height, length):
    route = reach([box(8, 0, 9, 24, height)], model(5, 5)).route((12, 5, 0))
    assert (route and route.length) == length


def test_a_stack_is_as_tall_as_its_pieces_together():
    stack = [box(8, 0, 9, 24, 1), box(8, 0, 9, 24, 1, 1)]
    assert reach(stack, model(5, 5)).route((12, 5, 0)) is None


def test_a_fence_is_neither_climbed_nor_stood_on():
    found = reach([box(8, 0, 9, 24, 0.5, standable=False)], model(5, 5))
    assert found.route((12, 5, 0)) is None
    assert found.route((8.5, 5, 0.5)) is None


def test_a_model_stands_wherever_its_centre_is_supported():
    found = reach([box(8, 0, 8.1, 24, 1)], model(5, 5))
    assert found.route((8, 5, 1)).length == 4
    assert found.route((7.99, 5, 1)) is None
    assert found.route((7.99, 5, 0)) is None


def test_a_low_wall_in_a_doorway_is_climbed_from_an_angle():
    walls = [box(8, 0, 8.3, 10), box(8, 10, 8.3, 11.5, 1), box(8, 11.5, 8.3, 24)]
    route = reach(walls, model(7.4, 5)).route((8.9, 5, 0))
    assert route.length == pytest.approx(10 + 0.3 + 0.6 * math.pi + 1, abs=0.015)


def test_a_crate_is_a_step_to_a_roof():
    found = reach([HOUSE, box(10, 14, 12, 16, 1.5)], model(11, 19))
    assert found.route((11, 11, 3)).length == about(8 + 3)
    assert reach([HOUSE], model(11, 19)).route((11, 11, 3)) is None


def test_a_step_is_used_from_any_side_and_on_the_way_down():
    pieces = [HOUSE, box(10, 14, 12, 16, 1.5)]
    up = reach(pieces, model(5, 11)).route((9, 9, 3))
    down = reach(pieces, model(9, 9, 3)).route((5, 11, 0))
    assert {z for _, _, z in up.points} == {0, 1.5, 3}
    assert (down.length, down.falls) == (about(up.length - 3), ())


def test_narrow_treads_are_climbed_one_by_one():
    treads = [box(7, 10, 7.5, 12, 1), box(7.5, 10, 8, 12, 2)]
    assert reach([HOUSE, *treads], model(4, 11)).route((10, 11, 3)).length == about(6 + 3)


def test_a_ladder_costs_its_height_both_ways():
    up = reach([HOUSE, LADDER], model(5, 11)).route((10, 11, 3))
    down = reach([HOUSE, LADDER], model(10, 11, 3)).route((5, 11, 0))
    assert (up.length, down.length, down.falls) == (about(8), about(8), ())
    assert up.points[1][:2] == up.points[2][:2] == pytest.approx((7.4, 11), abs=0.001)


def test_a_ladder_that_is_too_short_leads_nowhere():
    assert reach([HOUSE, ladder(7.6, 10, 8, 11, 2)], model(5, 11)).route((10, 11, 3)) is None


def test_a_ladder_leads_over_a_parapet():
    parapet = box(8, 8, 8.2, 14, 0.5, 3)
    assert reach([HOUSE, LADDER, parapet], model(5, 11)).route((10, 11, 3)).length == about(8.5)


@pytest.mark.parametrize("blocker", [model(7.4, 11), model(8.1, 11, 3)])
def test_a_model_at_either_end_blocks_a_ladder(blocker):
    alley = [box(0, 0, 8, 10.2, 9), box(0, 11.8, 8, 24, 9)]
    assert reach([HOUSE, LADDER, *alley], model(5, 11), [blocker]).route((12, 11, 3)) is None


def test_one_ladder_serves_every_storey():
    storeys = [box(8, 8, 14, 14, 0.3, z - 0.3) for z in (3, 6)]
    pieces = [*storeys, ladder(7.6, 10.5, 8, 11.5, 6)]
    assert reach(pieces, model(5, 11)).route((10, 11, 6)).length == about(11)
    assert reach(pieces, model(10, 11, 3)).route((10, 11, 6)).length == about(2 * 2.6 + 3)


@pytest.mark.parametrize(("width", "passable"), [(2, True), (1.2, True), (1.1, False)])
def test_a_hatch_must_be_as_wide_as_the_base(width, passable):
    roof = piece(HOUSE.shape - shapely.box(10, 10, 10 + width, 10 + width), 0.3, 2.7)
    found = reach([roof, ladder(10, 10, 10.4, 11)], model(5, 11))
    assert (found.route((13, 13, 3)) is not None) == passable


@pytest.mark.parametrize(("height", "passable"), [(2.7, True), (2.8, False)])
def test_a_model_walks_under_a_gantry_if_it_is_short_enough(height, passable):
    found = reach([box(8, 0, 10, 24, 0.3, 2.7)], model(5, 5, height=height), climb=1)
    assert (found.route((12, 5, 0)) is not None) == passable


def test_a_climb_needs_headroom():
    pieces = [box(8, 0, 9, 24, 1), box(6, 0, 11, 24, 0.3, 2.5)]
    assert reach(pieces, model(4, 5)).route((13, 5, 0)) is None
    assert reach(pieces, model(4, 5, height=1.5)).route((13, 5, 0)).length == 10


def test_adjoining_tops_are_one_floor_and_its_corners_are_walked_round():
    route = reach([HOUSE, GANTRY], model(13, 14, 3), leap=0).route((14 + 8, 12, 3))
    assert route.length == about(math.hypot(1, 2) + 8)


def test_models_block_only_the_floors_that_they_overlap():
    below, above = model(18, 11), model(18, 11, 3)
    assert reach([HOUSE, GANTRY], model(13, 11, 3), [below]).route((22, 11, 3)).length == 9
    assert reach([HOUSE, GANTRY], model(18, 8), [above]).route((18, 14, 0)).length == 6
    assert reach([HOUSE, GANTRY], model(13, 11, 3), [above]).route((22, 11, 3)) is None


def test_a_short_drop_is_free():
    route = reach([box(8, 8, 14, 14, 1.75)], model(10, 11, 1.75)).route((5, 11, 0))
    assert (route.length, route.falls) == (5, ())


def test_a_long_drop_is_free_but_is_a_fall():
    found = reach([HOUSE], model(10, 11, 3), limit=6)
    route = found.route((5, 11, 0))
    assert (route.length, route.falls) == (5, (3,))
    assert found.costs(np.array([[5, 11, 0]]))[0] == math.inf
    assert list(found.area()) == [3]


def test_a_model_falls_only_when_the_ladder_is_too_far():
    found = reach([HOUSE, LADDER], model(10, 11, 3), limit=9)
    assert found.route((5, 11, 0)).falls == ()
    assert found.route((5, 11, 0), 6).falls == (3,)
    assert found.route((5, 11, 0), safe=False).length == 5


def test_a_model_drops_off_a_gantry_and_turns_back_under_it():
    route = reach([HOUSE, GANTRY], model(19, 11, 3)).route((19, 11, 0))
    assert (route.length, route.falls) == (pytest.approx(3.2, abs=0.15), (3,))


def test_nobody_drops_onto_a_model():
    alley = [box(0, 0, 8, 10.2, 9), box(0, 11.8, 8, 24, 9)]
    assert reach([HOUSE, *alley], model(10, 11, 3), [model(7.4, 11)]).route((4, 11, 0)) is None


@pytest.mark.parametrize(
    ("gap", "top", "leap", "length"),
    [
        (1.2, 3, 1.2, 6),
        (1.21, 3, 1.2, None),
        (1.2, 2, 1.2, 6),
        (1.2, 3.5, 1.2, None),
        (0.5, 3, 0, None),
        (2, 3, 2, 6),
        (2.1, 3, 2, None),
    ],
)
def test_a_model_leaps_a_narrow_gap_to_a_floor_no_higher(gap, top, leap, length):
    found = reach([HOUSE, box(14 + gap, 8, 22, 14, top)], model(12, 11, 3), leap=leap)
    route = found.route((18, 11, top))
    assert (route and route.length) == length


def test_a_leap_is_found_from_corner_to_corner():
    route = reach([HOUSE, box(14.8, 14.8, 20, 20)], model(9, 14, 3)).route((14.8, 20, 3))
    assert route.falls == ()
    assert route.length <= 5 + math.hypot(0.8, 0.8) + 5.2 + 0.01


def test_contact_prefers_the_same_floor():
    enemy = model(8.2, 5, 1)
    wide, narrow = box(8, 0, 14, 24, 1), box(8, 4.8, 8.4, 5.2, 1)
    assert reach([wide], model(5, 5), [enemy]).contact(enemy).end[2] == 1
    assert reach([narrow], model(5, 5), [enemy]).contact(enemy).end == (7, 5, 0)


def test_a_token_on_a_roof_is_not_touched_from_below():
    token = model(18, 11, 3, radius=0.4, height=0.2)
    assert reach([HOUSE, GANTRY], model(18, 7)).contact(token) is None
    assert reach([HOUSE, GANTRY, LADDER], model(5, 11)).contact(token).length == about(12 + 3)


def test_dragging_too_far_never_stops_halfway_up():
    route = reach([HOUSE, LADDER], model(5, 11), limit=4).toward((12, 11, 3))
    assert route.end == pytest.approx((7.4, 11, 0), abs=0.11)


@pytest.mark.parametrize(("limit", "end"), [(7, (6, 11, 0)), (5, (8, 11, 3))])
def test_dragging_too_far_down_a_ladder_does_not_jump(limit, end):
    route = reach([HOUSE, LADDER], model(10, 11, 3), limit=limit).toward((1, 11, 0))
    assert (route.end, route.falls) == (pytest.approx(end, abs=0.11), ())


def test_dragging_too_far_along_an_edge_stops_on_the_roof():
    pieces = [box(0, 8, 4, 14), box(4, 8, 18, 10.7), box(18, 8, 24, 14)]
    route = reach(pieces, model(3, 11, 3), limit=6).toward((22, 11, 3))
    assert route.end == pytest.approx((9, 10.7, 3), abs=0.11)


def test_dragging_toward_another_roof_does_not_jump():
    far = [box(20, 8, 24, 14), ladder(19.6, 10.5, 20, 11.5)]
    route = reach([HOUSE, *far], model(12, 11, 3), limit=6).toward((22, 11, 3))
    assert (route.end, route.falls) == (pytest.approx((14, 11, 3), abs=0.01), ())


def test_a_route_rounds_a_model_while_climbing_a_step_on_a_roof():
    pieces = [box(0, 9, 12, 11.4, 2.5), box(12, 0, 24, 24)]
    route = reach(pieces, model(8, 10.9, 2.5), [model(10.9, 9.6, 2.5)]).route((12.2, 9.3, 3))
    assert route.length < 6.1


def test_a_model_falls_beside_another_and_walks_round_it():
    alley = [box(0, 0, 5, 24, 9), box(8, 0, 24, 8, 9), box(8, 14, 24, 24, 9)]
    crowd = [model(7.4, y) for y in (8.6, 9.8, 11)]
    route = reach([HOUSE, *alley], model(9, 13.3, 3), crowd).route((5.8, 8, 0))
    assert route.falls == (3,)
    assert route.length < 7.3


def test_a_ladder_at_a_corner_is_climbed_only_in_contact():
    pieces, body = [HOUSE, ladder(12.4, 14, 13.8, 15)], model(15, 15)
    route = reach(pieces, body).route((13.9, 9, 3))
    check_route(Table(24, 24, pieces), ganger(body), [], route)


def test_the_area_lies_on_each_floor():
    area = reach([box(8, 0, 10, 24, 1)], model(6, 12), limit=6).area()
    assert area[1].bounds == pytest.approx((8, 12 - 21**0.5, 10, 12 + 21**0.5), abs=0.02)
    assert area[0].bounds[2] == about(11)
    assert not area[0].intersects(shapely.box(7.42, 0, 10.58, 24))


def way(pieces, goals, spots):
    field = MEASURE.way_to(Table(24, 24, pieces), ganger(model(1, 1)), goals)
    return field(np.array(spots, float)).tolist()


def test_the_way_goes_round_walls_and_up_ladders():
    assert way([box(8, 0, 8.1, 20)], [(9, 2, 0)], [(7, 2, 0)]) == [pytest.approx(38, rel=0.08)]
    assert way([HOUSE, LADDER], [(10, 11, 3)], [(5, 11, 0)]) == [pytest.approx(8, rel=0.08)]
    assert way([HOUSE], [(10, 11, 3)], [(5, 11, 0)]) == [math.inf]


def test_the_way_leads_to_the_nearest_goal():
    assert way([], [(2, 2, 0), (20, 2, 0)], [(2, 2, 0), (19, 2, 0)]) == [0, 1]
    assert way([], [], [(2, 2, 0)]) == [math.inf]


def test_the_way_leads_to_a_goal_with_no_room_from_its_own_side():
    near, far = way([box(8, 0, 8.1, 20)], [(7.9, 2, 0)], [(5, 2, 0), (9, 2, 0)])
    assert near == pytest.approx(2.9, rel=0.1)
    assert far > 36


def test_the_way_finds_a_long_narrow_passage():
    walls = [box(4, 0, 20, 10.3), box(4, 11.5, 20, 24)]
    assert way(walls, [(22, 10.9, 0)], [(2, 10.9, 0), (12, 10.9, 0)]) == pytest.approx(
        [20, 10], 0.05
    )
