"""The side view draws what is in the way, and tells the same story as the shot."""

import itertools

import numpy as np
import pytest

from game.table.shapes import Piece
from game.table.side_view import Slab, side_view
from game.table.sight import look
from tests.table.sight_support import (
    box,
    cast,
    ganger,
    random_scene,
    silhouette_points,
    squared_scene,
    table_of,
    unblocked,
)

WEST, EAST = ganger("west", 8, 10), ganger("east", 20, 10)


def rounded(slabs):
    return [slab._replace(start=round(slab.start, 3), end=round(slab.end, 3)) for slab in slabs]


def test_a_low_wall_leaves_a_band_at_the_top():
    table = table_of(box("wall", 17.5, 5, 18, 15, 1), box("kerb", 10, 5, 11, 15, 0.2))
    view = side_view(table, WEST, EAST, [WEST, EAST])
    assert view.length == 12
    assert rounded(view.slabs) == [
        Slab("kerb", 2, 3, 0, 0.2, blocks=False),
        Slab("wall", 9.5, 10, 0, 1, blocks=True),
    ]
    assert view.seen == (pytest.approx((0.85, 1.75), abs=1e-5),)


def test_what_they_stand_on_reaches_to_the_backs_of_their_bases():
    view = side_view(
        table_of(box("roof", 2, 2, 30, 30, 3)), *(m._replace(z=3) for m in (WEST, EAST))
    )
    assert rounded(view.slabs) == [Slab("roof", -0.6, 12.6, 0, 3, blocks=False)]
    assert view.seen == (pytest.approx((3, 4.75)),)


def test_a_rail_splits_what_is_seen_in_two():
    view = side_view(table_of(box("rail", 19, 5, 19.1, 15, 0.2, elevation=0.9)), WEST, EAST)
    (feet, below), (above, head) = view.seen
    assert (feet, head) == (0, 1.75)
    assert 0.8 < below < above < 1.1


def test_cover_from_beside_the_line_is_shown_on_the_right_side():
    # Facing east, the viewer has the south on its right.
    view = side_view(table_of(box("corner", 16, 10.2, 18, 15, 3)), WEST, EAST)
    assert rounded(view.slabs) == [Slab("corner", 8, 10, 0, 3, blocks=True)]
    assert view.face.bounds == pytest.approx((-0.6, 0, 0.24, 1.75), abs=1e-5)


def test_a_courtyard_makes_a_slab_for_each_wall_and_a_model_makes_one():
    outer, hole = box("", 10, 4, 18, 16, 0).polygon, box("", 11, 5, 17, 15, 0).polygon
    table = table_of(Piece("yard", outer, 3, holes=(hole,)))
    view = side_view(table, WEST, EAST, [ganger("friend", 14, 10)])
    spans = [slab[:3] for slab in rounded(view.slabs)]
    assert spans == [("yard", 2, 3), ("friend", 5.4, 6.6), ("yard", 9, 10)]
    assert view.seen == ()
    assert view.face.is_empty


def test_straight_above_shows_the_floor_between():
    table = table_of(box("gantry", 2, 5, 8, 15, 0.3, elevation=2.7))
    view = side_view(table, WEST, ganger("above", 8, 10, 3))
    assert view.length == 0
    assert rounded(view.slabs) == [Slab("gantry", -0.6, 0, 2.7, 3, blocks=True)]
    assert view.face.area == pytest.approx(0.5 * 1.2 * 1.75)


@pytest.mark.parametrize("scene", [random_scene, squared_scene])
@pytest.mark.parametrize("seed", range(6))
def test_random_tables_agree_with_the_shot(scene, seed):
    table, models = scene(seed)
    for viewer, target in itertools.permutations(models, 2):
        view = side_view(table, viewer, target, models)
        assert view.sight == look(table, viewer, target, models)
        share = view.face.area / (2 * target.radius * target.height)
        assert share == pytest.approx(view.sight.visible, abs=1e-5)
        assert {slab.id for slab in view.slabs if slab.blocks} == set(view.sight.blockers)

        points = silhouette_points(viewer, target, 15)
        third = [model for model in models if model not in (viewer, target)]
        heights = points[unblocked(cast(table, viewer.eye, points, third)), 2]
        banded = [(low - 0.01 < heights) & (heights < high + 0.01) for low, high in view.seen]
        assert np.sum(np.any(banded, axis=0)) == len(heights)
