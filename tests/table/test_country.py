"""Moving across country on a gridless table."""

import math
import random

import numpy as np
import pytest
import shapely

from game.table.free import FreeMeasure
from game.table.measure import Mover
from game.table.shapes import Cylinder, Piece
from game.table.table import Table

MOVER = Mover(Cylinder("me", 10, 30, 0, 1, 0.5), going=(("woods", 2.0), ("road", 0.5)))


def patch(kind, left, top, right, bottom, height=1.0, **keys):
    ring = ((left, top), (right, top), (right, bottom), (left, bottom))
    return Piece(f"{kind}_{left}_{top}", ring, height, kind=kind, **keys)


WOODS = patch("woods", 15, 0, 20, 60, solid=False)
ROAD = patch("road", 0, 29, 90, 31, 0, solid=False)
RIVER = patch("river", 15, 0, 17, 60, 0.05, standable=False)
BRIDGE = patch("bridge", 13, 8, 19, 12, 0.1, sloped=True)


def reach(limit, *pieces):
    return FreeMeasure().reach(Table(90, 60, pieces), MOVER, (), limit)


@pytest.mark.parametrize(("pieces", "cost"), [((), 15), ((WOODS,), 20), ((WOODS, ROAD), 7.5)])
def test_each_stretch_costs_what_its_quickest_terrain_does(pieces, cost):
    assert reach(30, *pieces).route((25, 30, 0)).length == pytest.approx(cost)


def test_a_drag_stops_where_the_move_runs_out():
    assert reach(9, WOODS).toward((40, 30, 0)).end == pytest.approx((17, 30, 0), abs=0.01)


def test_a_hill_costs_nothing_and_the_move_ends_on_top():
    route = reach(12, patch("hill", 15, 20, 30, 40, sloped=True)).route((20, 30, 0))
    assert (route.length, route.end) == (pytest.approx(10), (20, 30, 1))


def test_one_move_is_straight_but_a_journey_goes_round_by_the_bridge():
    assert reach(80, RIVER, BRIDGE).route((22, 30, 0)) is None
    assert reach(math.inf, RIVER).route((22, 30, 0)) is None
    shortest = 2 * math.hypot(5, 18) + 2
    journey = reach(math.inf, RIVER, BRIDGE).route((22, 30, 0))
    assert shortest - 0.3 <= journey.length <= shortest * 1.1
    way = FreeMeasure().way_to(Table(90, 60, [RIVER, BRIDGE]), MOVER, [(22, 30, 0)])
    assert way(np.array([[10.0, 30, 0]]))[0] == pytest.approx(shortest, rel=0.15)


@pytest.mark.parametrize("seed", range(5))
def test_a_drag_is_always_a_legal_move_at_its_true_cost(seed):
    luck = random.Random(seed)
    x, y = luck.uniform(11, 16), luck.uniform(20, 30)
    wood = patch("woods", x, y, x + 6, y + 9, solid=False)
    moves = reach(12, wood, patch("block", 3, 26, 6, 34))
    for _ in range(40):
        dragged = moves.toward((luck.uniform(-5, 40), luck.uniform(10, 50), 0))
        line = shapely.LineString([(10, 30), dragged.end[:2]])
        assert moves.route(dragged.end) == dragged and dragged.length <= 12.001
        assert dragged.length == pytest.approx(line.length + (line & wood.shape).length, abs=0.6)
