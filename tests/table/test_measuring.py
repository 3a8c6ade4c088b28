"""Distances, gaps, and where a model may stand."""

import math

import numpy as np
import pytest

from game.table.table import Table
from tests.table.path_support import MEASURE, box, model, random_crowd, random_town

YARD = Table(
    24,
    24,
    [
        box(4, 4, 10, 9, id="shed"),
        box(10, 5, 20, 5.5, 0.3, 2.7, id="gantry"),
        box(4, 15, 10, 16, 1, id="fence", standable=False),
        box(12, 12, 20, 20, id="smoke", solid=False),
    ],
)


@pytest.mark.parametrize("degrees", range(0, 360, 40))
def test_a_distance_does_not_depend_on_direction(degrees):
    x, y = 5 * math.cos(math.radians(degrees)), 5 * math.sin(math.radians(degrees))
    assert MEASURE.distance((1, 1), (1 + x, 1 + y)) == pytest.approx(5)
    assert MEASURE.gap(model(0, 0), model(x, y)) == MEASURE.gap(model(x, y), model(0, 0))


def test_a_gap_runs_from_base_to_base_and_counts_height():
    assert MEASURE.gap(model(0, 0), model(4.2, 0)) == pytest.approx(3)
    assert MEASURE.gap(model(0, 0), model(4.2, 0, 5.75)) == pytest.approx(5)
    assert MEASURE.gap(model(2, 6), YARD.piece("shed")) == pytest.approx(1.4)
    assert MEASURE.gap(model(15, 5), YARD.piece("gantry")) == pytest.approx(0.95)


def test_gaps_agree_with_gap():
    body, *others = random_crowd(random_town(1), 1)
    spots = [other.spot for other in random_crowd(random_town(1), 2)]
    expected = [[MEASURE.gap(body.at(spot), other) for other in others] for spot in spots]
    assert MEASURE.gaps(body, np.array(spots), others) == pytest.approx(np.array(expected))
    assert MEASURE.gaps(body, np.array(spots), []).shape == (len(spots), 0)


@pytest.mark.parametrize(
    ("apart", "touching", "overlapping"),
    [(1.202, False, False), (1.2009, True, False), (1.1991, True, False), (1.198, True, True)],
)
def test_bases_may_touch_but_never_overlap(apart, touching, overlapping):
    body, other = model(12, 12), model(12 + apart, 12, id="bo")
    assert MEASURE.touching(body, other) == touching
    assert MEASURE.obstruction(YARD, body, [other]) == ("it overlaps bo" if overlapping else None)


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (model(3.4, 6), None),
        (model(3.5, 6), "it overlaps shed"),
        (model(4, 6, 3), None),
        (model(3.9, 6, 3), "there is no floor under it"),
        (model(15, 5), None),
        (model(15, 5, height=2.8), "it overlaps gantry"),
        (model(6, 15.5, 1), "there is no floor under it"),
        (model(0.5, 12), "it is off the table"),
    ],
)
def test_an_obstruction_is_named(body, reason):
    assert MEASURE.obstruction(YARD, body, []) == reason


def test_standing_room_covers_every_floor_however_narrow():
    spots = MEASURE.standing_room(YARD, model(0, 0), 2).tolist()
    assert all(MEASURE.obstruction(YARD, model(*spot), []) is None for spot in spots)
    assert sum(x > 10 and z == 3 for x, _, z in spots) == 5
    assert 110 < sum(z == 0 for _, _, z in spots) < 144
