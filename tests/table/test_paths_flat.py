"""Routes on one floor, with lengths worked out on paper."""

import json
import math
from pathlib import Path

import numpy as np
import pytest
import shapely
from shapely import affinity

from game.table.measure import Mover
from game.table.table import Table
from tests.table.path_support import MEASURE, RADIUS, box, model, piece, reach, rounded

OUTSIDE_CASES = Path(__file__).parents[3] / "shared/data/paths/extremitypathfinder.json"


def about(length):
    return pytest.approx(length, abs=0.01)


def round_a_post(away, radius):
    """Past a circle, between two points `away` from its centre on opposite sides."""
    return 2 * math.sqrt(away**2 - radius**2) + 2 * radius * math.asin(radius / away)


def test_open_ground_is_crossed_in_a_straight_line():
    route = reach([], model(2, 2)).route((5, 6, 0))
    assert (route.points, route.length, route.falls) == (((2, 2, 0), (5, 6, 0)), 5, ())


def test_standing_still_costs_nothing():
    found = reach([], model(2, 2), limit=0)
    assert found.route((2, 2, 0)).length == 0
    assert found.toward((9, 9, 0)).end == (2, 2, 0)
    assert found.costs(np.array([[2, 2, 0], [3, 2, 0]])).tolist() == [0, math.inf]
    assert found.area() == {}


def test_a_route_goes_round_a_model():
    route = reach([], model(5, 10), [model(8, 10)]).route((11, 10, 0))
    assert route.length == about(round_a_post(3, 1.2))


def test_a_route_goes_round_the_end_of_a_wall():
    route = reach([box(8, 0, 9, 10)], model(5, 10)).route((12, 10, 0))
    assert route.length == about(round_a_post(3, RADIUS) + 1)


@pytest.mark.parametrize("turn", np.linspace(1.2, 3.1, 25))
def test_a_route_hugs_a_model_from_contact_to_contact(turn):
    start, end = (10 + 10j + 1.2 * np.exp(1j * angle) for angle in (0.3 * turn, 1.3 * turn))
    route = reach([], model(start.real, start.imag), [model(10, 10)]).route((end.real, end.imag, 0))
    assert route.length == pytest.approx(1.2 * turn, abs=0.015)


def test_the_limit_and_within_bound_a_route():
    found = reach([], model(2, 2), limit=6)
    assert found.route((8, 2, 0)).length == 6
    assert found.route((8.01, 2, 0)) is None
    assert found.route((6, 2, 0), 4).length == 4
    assert found.route((6.01, 2, 0), 4) is None


def test_the_whole_base_stays_on_the_table():
    found = reach([box(8, 1.1, 9, 24)], model(5, 5))
    assert found.route((0.6, 5, 0)) is not None
    assert [found.route((x, 5, 0)) for x in (0.59, -40, 12)] == [None] * 3


@pytest.mark.parametrize("angle", [0, 17, 45])
@pytest.mark.parametrize(
    ("gap", "passable"), [(1.21, 1), (1.2001, 1), (1.2, 1), (1.197, 0), (0, 0)]
)
@pytest.mark.parametrize("jamb", ["square", "pointed", "model"])
def test_a_gap_is_open_if_the_base_fits(angle, gap, passable, jamb):
    def turned(shape):
        return affinity.rotate(shape, angle, (12, 12))

    walls, others = [shapely.box(11.5, -20, 12.5, 12)], []
    if jamb == "square":
        walls.append(shapely.box(11.5, 12 + gap, 12.5, 44))
    else:
        tip = 12 + gap + (jamb == "model")
        walls.append(shapely.Polygon([(12.5, tip), (15, 44), (9, 44)]))
    if jamb == "model":
        others.append(model(*turned(shapely.Point(12.5, 12.6 + gap)).coords[0]))
    start, end = (turned(shapely.Point(*point)).coords[0] for point in ((8, 7), (17, 18)))
    route = reach([piece(turned(wall)) for wall in walls], model(*start), others).route((*end, 0))
    assert (route is not None) == passable


def test_a_model_wedged_in_contact_can_leave():
    others = [model(5.5992, 6.1992)]
    found = reach([box(0, 0, 5, 24), box(5, 0, 24, 4.4008)], model(5.5992, 5), others)
    assert found.route((9, 5, 0)).length == about(3.4008)


def test_a_yard_keeps_a_model_in_and_others_out():
    yard = piece(shapely.box(5, 5, 15, 15) - shapely.box(6, 6, 14, 14))
    assert reach([yard], model(8, 8)).route((11, 12, 0)).length == 5
    assert reach([yard], model(8, 8)).route((2, 2, 0)) is None
    assert reach([yard], model(2, 2)).route((8, 8, 0)) is None


def test_cutting_a_piece_in_two_changes_nothing():
    whole, halves = [box(8, 5, 9, 15)], [box(8, 5, 9, 10), box(8, 10, 9, 15)]
    one, other = (reach(wall, model(5, 10)).route((12, 10, 0)) for wall in (whole, halves))
    assert one.length == pytest.approx(other.length)


def test_smoke_changes_nothing():
    assert reach([box(4, 0, 6, 24, solid=False)], model(2, 2)).route((8, 2, 0)).length == 6


@pytest.mark.parametrize("angle", range(0, 360, 23))
def test_a_length_does_not_depend_on_direction(angle):
    wall = piece(affinity.rotate(shapely.box(11.5, 12, 12.5, 20), angle, (12, 12)))
    arm = 3.5 * np.exp(1j * math.radians(angle))
    start, end = 12 + 12j - arm, 12 + 12j + arm
    route = reach([wall], model(start.real, start.imag)).route((end.real, end.imag, 0))
    assert route.length == pytest.approx(round_a_post(3, RADIUS) + 1, abs=0.003)


def test_dragging_too_far_stops_at_the_limit():
    found = reach([], model(2, 2), limit=6)
    route = found.toward((20, 2, 0), 4)
    assert route.end == pytest.approx((6, 2, 0), abs=0.001)
    assert found.route(rounded(route.end), 4).length <= 4


def test_dragging_too_far_bends_round_what_is_in_the_way():
    route = reach([box(8, 0, 9, 10)], model(7, 8), limit=4).toward((12, 3, 0))
    assert route.length == about(4)
    assert route.end[1] == about(10.6)


def test_dragging_into_a_wall_or_a_model_stops_in_contact():
    found = reach([box(8, 0, 12, 10)], model(5, 5), [model(5, 8)], limit=6)
    assert found.toward((8.5, 6, 0)).end == pytest.approx((7.4, 6, 0), abs=0.001)
    assert found.toward((4.5, 8, 0)).end == pytest.approx((3.8, 8, 0), abs=0.03)
    assert found.toward((-3, 5, 0)).end == pytest.approx((0.6, 5, 0), abs=0.001)


@pytest.mark.parametrize("pointer", [(20, 6, 0), (9, 6, 3)])
def test_dragging_to_where_there_is_no_way_slides_along_the_wall(pointer):
    route = reach([box(8, 0, 12, 24)], model(5, 5), limit=6).toward(pointer)
    assert route.end == pytest.approx((7.4, 6, 0), abs=0.001)


def test_contact_is_made_head_on():
    enemy = model(8, 9, radius=0.8)
    found = reach([], model(5, 5), [enemy], limit=6)
    route = found.contact(enemy)
    assert route.length == pytest.approx(3.6, abs=0.001)
    assert MEASURE.touching(model(*rounded(route.end)), enemy)
    assert found.contact(enemy, 3.5) is None


def test_contact_squeezes_in_beside_a_friend():
    enemy, friend = model(10, 10), model(8.8, 10)
    route = reach([], model(5, 10), [enemy, friend]).contact(enemy)
    wrap = 2 * math.pi / 3 - math.acos(1.2 / 3.8)
    assert route.length == about(math.sqrt(3.8**2 - 1.2**2) + 1.2 * wrap)


def test_contact_with_a_piece_or_a_token():
    door, token = box(8, 4, 8.2, 6, standable=False), model(5, 9, radius=0.4, height=0.2)
    found = reach([door], model(5, 5))
    assert found.contact(door).length == pytest.approx(2.4, abs=0.001)
    assert found.contact(token).length == pytest.approx(3, abs=0.001)
    assert found.contact(token._replace(y=5.5)).length == 0


def test_the_area_on_open_ground_is_a_disc():
    area = reach([], model(12, 12), limit=6).area(4)
    assert list(area) == [0]
    assert area[0].hausdorff_distance(shapely.Point(12, 12).buffer(4, quad_segs=64)) < 0.015


def outside_room(name, data):
    if name != "grid":
        holes = shapely.union_all([shapely.Polygon(hole) for hole in data["holes"]])
        return shapely.Polygon(data["boundary"]) - holes
    cells = [shapely.box(x, y, x + 1, y + 1) for x, y in data["blocked_cells"]]
    return shapely.box(0, 0, *data["size"]) - shapely.union_all(cells)


@pytest.mark.skipif(not OUTSIDE_CASES.exists(), reason="the outside data is not here")
@pytest.mark.parametrize("name", ["grid", "polygon", "overlapping", "separated"])
def test_lengths_agree_with_extremitypathfinder(name):
    data, scale, radius = json.loads(OUTSIDE_CASES.read_text())[name], 10, 0.02

    def enlarged(shape):
        return affinity.affine_transform(shape, [scale, 0, 0, scale, 60, 60])

    def place(point):
        """Many cases start or end on a wall, where even a small base has to stand back."""
        line = shapely.shortest_line(room.buffer(-radius * 1.1), enlarged(shapely.Point(point)))
        return (*line.coords[0], 0)

    room = enlarged(outside_room(name, data))
    walls = shapely.get_parts(shapely.box(0, 0, 600, 600) - room)
    table = Table(600, 600, [piece(wall) for wall in walls])
    for case in data["cases"]:
        mover = Mover(model(*place(case["start"]), radius=radius))
        route = MEASURE.reach(table, mover, [], math.inf).route(place(case["goal"]))
        if case["length"] is None:
            assert route is None
        elif name == "grid" and [7, 6] in case["path"]:
            # These cases squeeze between two cells that touch, which no base can.
            track = shapely.LineString(route.points)
            assert track.distance(enlarged(shapely.Point(7, 6))) > scale / 4
        else:
            assert route.length / scale == pytest.approx(case["length"], abs=0.01, rel=0.001)
