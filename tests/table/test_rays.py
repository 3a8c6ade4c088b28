"""The batched estimates give the verdicts that exact sight gives."""

import random

import numpy as np
import pytest

from game.table import rays
from game.table.rays import seen_by, seen_from
from game.table.sight import look
from tests.table.sight_support import box, ganger, random_scene, random_spot, smoke, table_of

WEST, EAST = ganger("west", 8, 10), ganger("east", 20, 10)
HERE = np.array([WEST.spot])


def both_ways(table, others=()):
    return [estimate(table, WEST, HERE, [EAST], others)[0, 0] for estimate in (seen_from, seen_by)]


def test_an_empty_table_hides_nothing():
    assert both_ways(table_of(), [WEST, EAST]) == [1, 1]


@pytest.mark.parametrize("estimate", [seen_from, seen_by])
def test_no_spots_or_no_models_give_an_empty_answer(estimate):
    assert estimate(table_of(), WEST, np.empty((0, 3)), [EAST]).shape == (0, 1)
    assert estimate(table_of(), WEST, HERE, []).shape == (1, 0)


def test_a_low_wall_covers_only_the_model_close_behind_it():
    shares = both_ways(table_of(box("wall", 17.5, 5, 18, 15, 1)))
    assert shares == [pytest.approx(0.514, abs=0.01), 1]


@pytest.mark.parametrize(
    "pieces",
    [
        [box("a", 13, 5, 14, 10, 3), box("b", 13, 10, 14, 15, 3)],
        [box("a", 13, 5, 14, 15, 1.75)],
        [smoke("smoke", 6, 8, 10, 12)],
    ],
    ids=["a seam", "a top at eye level", "in smoke"],
)
def test_nothing_leaks(pieces):
    assert both_ways(table_of(*pieces)) == [0, 0]


def test_the_edge_of_smoke_is_outside_it():
    assert both_ways(table_of(smoke("smoke", 4, 5, 8, 15))) == [1, 1]


def test_other_models_block_but_not_the_place_that_the_body_left():
    assert both_ways(table_of(), [ganger("friend", 14, 10)]) == [0, 0]
    assert both_ways(table_of(), [WEST.at((14, 10, 0))]) == [1, 1]


@pytest.mark.parametrize("estimate", [seen_from, seen_by])
def test_straight_above_is_as_exact_sight_has_it(estimate):
    table = table_of(box("gantry", 2, 5, 8, 15, 0.3, elevation=2.7))
    shares = estimate(table, WEST, HERE, [EAST, ganger("above", 8, 10, 3)])
    assert shares.tolist() == [[1, 0.5]]


def test_random_tables_agree_with_exact_sight():
    estimated, exact = [], []
    for seed in range(8):
        table, models = random_scene(seed)
        rng, body, enemies = random.Random(seed), models[0], models[3:]
        spots = [random_spot(rng, table, body) for _ in range(30)]
        estimated += [
            f(table, body, np.array(spots), enemies, models) for f in (seen_from, seen_by)
        ]
        moved = [body.at(spot) for spot in spots]
        exact.append([[look(table, me, it, models).visible for it in enemies] for me in moved])
        exact.append([[look(table, it, me, models).visible for it in enemies] for me in moved])
    verdicts = np.digitize([estimated, exact], [0.02, 0.95])
    assert np.bincount(verdicts[1].ravel()).min() > 300
    assert (verdicts[0] == verdicts[1]).mean() > 0.985
    assert np.abs(np.subtract(estimated, exact)).mean() < 0.015


def test_both_ways_at_once_is_each_way_alone():
    table, spots = table_of(box("wall", 18, 8, 19, 12, 1.2)), np.array([WEST.spot, (17, 6, 0)])
    there, back = rays.both_ways(table, WEST, spots, [EAST])
    assert there.tolist() == seen_from(table, WEST, spots, [EAST]).tolist()
    assert back.tolist() == seen_by(table, WEST, spots, [EAST]).tolist() != there.tolist()
