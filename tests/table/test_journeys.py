"""Journeys on a prepared table, against the search that a move makes."""

import math

import numpy as np
import pytest

from game.table.paths.decks import Gait
from game.table.paths.roadmap import Roadmap
from game.table.table import Table
from tests.table.path_support import (
    MEASURE,
    box,
    check_route,
    ganger,
    ladder,
    model,
    random_crowd,
    random_town,
)


@pytest.mark.parametrize("seed", range(4))
def test_a_journey_is_a_legal_route_and_costs_no_more_than_a_move(seed):
    """Between floors a move can miss the best way, and a journey now and then finds it."""
    table, saved = random_town(seed), []
    crowd = [model(*each.spot) for each in random_crowd(table, seed, 14)]
    crowd = [each for each in crowd if not MEASURE.obstruction(table, each, ())]
    for body in crowd[:3]:
        spots = np.array([each.spot for each in crowd]).round(4)
        costs = MEASURE.reach(table, ganger(body), (), math.inf).costs(spots)
        for spot, cost in zip(spots.tolist(), costs, strict=True):
            route = MEASURE.journey(table, ganger(body), tuple(spot))
            assert bool(route) == math.isfinite(cost)
            if route:
                check_route(table, ganger(body), (), route)
                saved.append(cost - route.length)
    assert len(saved) > 15
    assert -0.02 < min(saved) <= sorted(saved)[-2] < 0.02


def test_a_journey_climbs_the_ladder_and_comes_back_by_it():
    table = Table(24, 24, [box(8, 8, 14, 14, 4), ladder(14, 10, 14.4, 11, 4)])
    for start, end in (((3, 3, 0), (10, 10, 4)), ((10, 10, 4), (3, 3, 0))):
        route = MEASURE.journey(table, mover := ganger(model(*start)), end)
        check_route(table, mover, (), route)
        assert route.end == end
        assert max(x for x, _, _ in route.points) > 14


@pytest.mark.parametrize("end", [(10, 10, 0), (10, 10, 4), (20, 20, 4), (7.9, 10, 0), (30, 3, 0)])
def test_there_is_no_journey_into_a_wall_up_a_cliff_onto_air_or_off_the_table(end):
    assert MEASURE.journey(Table(24, 24, [box(8, 8, 14, 14, 4)]), ganger(model(3, 3)), end) is None


def test_a_short_journey_prices_few_legs_and_finds_what_the_finished_roadmap_does(monkeypatch):
    table = Table(60, 12, [box(x, 4, x + 2, 8, 4) for x in range(4, 60, 6)])
    priced, roads = [], Roadmap._roads
    monkeypatch.setattr(Roadmap, "_roads", lambda *args: priced.append(args) or roads(*args))
    lazy, finished = (Roadmap(table, Gait.of(ganger(model(2, 6)))) for _ in range(2))
    route = lazy.journey((2, 6, 0), (8, 6, 0))
    needed = len(priced)
    finished.finish()
    assert 0 < needed < len(priced) / 4
    assert route.length == pytest.approx(finished.journey((2, 6, 0), (8, 6, 0)).length)


def test_a_bare_table_is_crossed_in_one_stride():
    assert MEASURE.journey(Table(24, 24), ganger(model(3, 3)), (6, 7, 0)).length == 5
