"""Dragging a base along walls and into contact."""

import pytest
import shapely

from game.table.table import Table
from tests.table.path_support import MEASURE, box, model, piece


def slide(pieces, body, to, others=()):
    end = MEASURE.slide(Table(24, 24, pieces), body, others, to)
    return pytest.approx(end, abs=0.001)


def test_a_base_follows_the_pointer_over_open_ground():
    assert slide([], model(2, 2), (9, 7)) == (9, 7, 0)


@pytest.mark.parametrize("x", [5, 7.4, 7.4009])
def test_a_base_slides_along_a_wall_and_past_its_seams(x):
    walls = [box(8, y, 8.05, y + 2) for y in range(0, 24, 2)]
    assert slide(walls, model(x, 5), (20, 15)) == (7.4, 15, 0)


def test_a_base_in_contact_can_leave():
    assert slide([box(8, 0, 9, 24)], model(7.4, 5), (3, 5), [model(7.4, 6.2)]) == (3, 5, 0)


def test_a_base_slides_into_a_concave_corner_and_stays():
    nook = piece(shapely.box(5, 5, 15, 15) - shapely.box(0, 0, 14, 14))
    assert slide([nook], model(8, 10), (20, 20)) == (13.4, 13.4, 0)


def test_a_base_slides_round_a_model_into_contact():
    assert slide([], model(5, 5), (8, 5.6), [model(8, 5)]) == (8, 6.2, 0)


def test_a_base_slides_through_a_gap_as_wide_as_itself():
    assert slide([box(8, 0, 9, 5), box(8, 6.2, 9, 24)], model(5, 5.6), (12, 5.6)) == (12, 5.6, 0)


def test_a_base_stays_on_the_table_and_on_its_roof():
    assert slide([], model(5, 5), (-9, 40)) == (0.6, 23.4, 0)
    assert slide([box(4, 4, 8, 8)], model(5, 5, 3), (20, 6)) == (8, 6, 3)


def test_a_base_slides_under_a_gantry():
    assert slide([box(8, 0, 9, 24, 0.3, 2.7)], model(5, 5), (12, 5)) == (12, 5, 0)
