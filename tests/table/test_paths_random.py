"""On seeded random tables, answers agree with independent checks and with each other."""

import math
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import shapely

from game.table.table import Table
from tests.table.path_support import (
    MEASURE,
    check_route,
    flat_lengths,
    ganger,
    random_crowd,
    random_piece,
    random_town,
    rounded,
)

SEEDS = range(12)
WALK, RUN = 5, 8


def scene(seed):
    table = random_town(seed)
    body, *others = random_crowd(table, seed)
    return table, ganger(body), others, MEASURE.reach(table, ganger(body), others, RUN)


def pointers(table, body, seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        x, y = body.x + rng.uniform(-9, 9), body.y + rng.uniform(-9, 9)
        yield x, y, rng.choice([0, *table.floors_at(x, y)])


@pytest.mark.parametrize("seed", range(3))
def test_flat_routes_are_the_shortest(seed):
    rng = random.Random(seed)
    table = Table(16, 16, [random_piece(rng, 16, 3, standable=False) for _ in range(5)])
    body, *others = random_crowd(table, seed, 3)
    spots = MEASURE.standing_room(table, body, 1.7)
    costs = MEASURE.reach(table, ganger(body), others, math.inf).costs(spots)
    expected = flat_lengths(table, body, others, spots[:, :2])
    assert np.isfinite(expected).sum() > 10
    assert costs == pytest.approx(expected, abs=0.01, rel=0.002)


@pytest.mark.parametrize("seed", range(3))
def test_pricing_legs_in_waves_changes_no_cost(seed, monkeypatch):
    table, mover, others, _ = scene(seed)
    spots, costs = MEASURE.standing_room(table, mover.body, 1.3), []
    for wave in (50, 10**6):
        monkeypatch.setattr("game.table.paths.graph.WAVE", wave)
        costs.append(MEASURE.reach(table, mover, others, 16).costs(spots))
    assert costs[0] == pytest.approx(costs[1], abs=0.01)


@pytest.mark.parametrize("seed", SEEDS)
def test_routes_are_legal_and_cost_what_costs_says(seed):
    table, mover, others, reach = scene(seed)
    spots = MEASURE.standing_room(table, mover.body, 1.9)
    for spot, cost in zip(map(tuple, spots.tolist()), reach.costs(spots), strict=True):
        route = reach.route(spot)
        if route:
            check_route(table, mover, others, route)
            assert route.length <= RUN + 0.001
        assert cost == pytest.approx(route.length if route and not route.falls else math.inf)


@pytest.mark.parametrize("seed", SEEDS)
def test_the_area_holds_the_spots_within_the_limit(seed):
    table, mover, _, reach = scene(seed)
    spots = MEASURE.standing_room(table, mover.body, 0.31)
    costs, points = reach.costs(spots), shapely.points(spots[:, :2])
    for within in (WALK, RUN):
        area = reach.area(within)
        assert all(floor.is_valid for floor in area.values())
        for z in np.unique(spots[:, 2]):
            floor, level = area.get(z, shapely.Polygon()), spots[:, 2] == z
            assert shapely.covers(floor.buffer(0.05), points[level & (costs < within - 0.1)]).all()
            assert not shapely.covers(floor.buffer(-0.05), points[level & (costs > within)]).any()


@pytest.mark.parametrize("seed", SEEDS)
def test_every_drag_ends_in_a_move_that_is_accepted(seed):
    table, mover, others, reach = scene(seed)
    for pointer in pointers(table, mover.body, seed, 15):
        route = reach.toward(pointer, WALK)
        check_route(table, mover, others, route)
        assert reach.route(rounded(route.end), WALK).length == pytest.approx(route.length, abs=1e-3)
        if direct := reach.route(pointer, WALK):
            assert route.length == pytest.approx(direct.length, abs=1e-3)


@pytest.mark.parametrize("seed", SEEDS)
def test_contact_touches_and_is_accepted(seed):
    table, mover, others, reach = scene(seed)
    spots = MEASURE.standing_room(table, mover.body, 0.5)
    costs = reach.costs(spots)
    for target in [*others, *table.pieces[::4]]:
        if route := reach.contact(target):
            check_route(table, mover, others, route)
            assert MEASURE.touching(mover.body.at(rounded(route.end)), target)
            assert reach.route(rounded(route.end)) is not None
    for spot in spots[np.isfinite(costs)][::40].tolist():
        token = mover.body.at(spot)._replace(radius=0.3, height=0.1)
        assert reach.contact(token) is not None


@pytest.mark.parametrize("seed", SEEDS)
def test_a_slid_base_fits_and_is_no_further_from_the_pointer(seed):
    table, mover, others, _ = scene(seed)
    body = mover.body
    for x, y, _ in pointers(table, body, seed, 15):
        end = MEASURE.slide(table, body, others, (x, y))
        assert MEASURE.obstruction(table, body.at(rounded(end)), others) is None
        assert math.dist(end[:2], (x, y)) <= math.dist(body.spot[:2], (x, y))
        body = body.at(rounded(end))


@pytest.mark.parametrize("seed", range(4))
def test_following_the_way_downhill_leads_to_the_goal(seed):
    table = random_town(seed)
    goal = random_crowd(table, seed)[0]
    way = MEASURE.way_to(table, ganger(goal), [goal.spot])
    spots = MEASURE.standing_room(table, goal, 0.7)
    left = way(spots)
    for start in np.flatnonzero(np.isfinite(left) & (left > 1.5))[::25]:
        mover = ganger(goal.at(tuple(spots[start].tolist())))
        costs = MEASURE.reach(table, mover, [], 6).costs(spots)
        assert left[np.isfinite(costs)].min() < left[start] - 0.5


def test_threads_that_share_a_table_get_the_same_answers():
    table, (body, *others) = random_town(99), random_crowd(random_town(99), 99)

    def answers(table):
        reach = MEASURE.reach(table, ganger(body), others, RUN)
        return [reach.toward(pointer, WALK) for pointer in pointers(table, body, 0, 10)]

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(answers, [table] * 3)) == [answers(random_town(99))] * 3
