"""Exact sight: placed cases, and random tables against a plain ray caster."""

import dataclasses
import itertools

import pytest
import shapely

from game.table.shapes import Piece
from game.table.sight import Sight, eyes_meet, look
from game.table.table import Table
from tests.table.sight_support import (
    box,
    cast,
    ganger,
    random_scene,
    silhouette_points,
    smoke,
    squared_scene,
    table_of,
    unblocked,
)

WEST, EAST = ganger("west", 8, 10), ganger("east", 20, 10)
IN_FULL = Sight(1.0, ())


def test_an_empty_table_hides_nothing():
    assert look(table_of(), WEST, EAST, [WEST, EAST]) == IN_FULL
    assert eyes_meet(table_of(), WEST, EAST, [WEST, EAST])


def test_a_head_shows_over_a_low_wall():
    table = table_of(box("wall", 17.5, 5, 18, 15, 1))
    # The eye is 0.75 above the wall's far edge, 10 away; the target is 12 away.
    assert look(table, WEST, EAST) == (pytest.approx(0.75 * 1.2 / 1.75, abs=1e-6), ("wall",))
    assert look(table, EAST, WEST) == IN_FULL
    assert eyes_meet(table, WEST, EAST)


def test_only_opaque_pieces_block():
    assert look(table_of(box("mesh", 13, 5, 14, 15, 3, opaque=False)), WEST, EAST) == IN_FULL
    assert look(table_of(smoke("smoke", 13, 5, 14, 15)), WEST, EAST) == (0, ("smoke",))


def test_nothing_is_seen_from_inside_smoke_or_within_it():
    table = table_of(smoke("smoke", 6, 8, 10, 12))
    assert look(table, WEST, EAST) == look(table, EAST, WEST) == (0, ("smoke",))
    assert not eyes_meet(table, WEST, EAST)


def test_blockers_are_listed_by_how_much_each_hides():
    table = table_of(
        box("a-kerb", 18, 5, 19, 15, 0.5),
        box("behind", 21, 5, 22, 15, 3),
        box("wall", 12, 5, 13, 15, 3),
    )
    friend = ganger("friend", 16, 10.6)
    assert look(table, WEST, EAST, [friend]) == (0, ("wall", "friend", "a-kerb"))


def test_a_model_is_as_wide_as_its_tangents():
    beside = ganger("beside", 9.3, 10.6)
    assert look(table_of(), WEST, EAST, [beside]).visible == pytest.approx(0.5, abs=1e-6)


def test_only_what_is_in_front_of_the_silhouette_hides_it():
    assert look(table_of(smoke("smoke", 20, 5, 25, 15)), WEST, EAST) == IN_FULL
    assert look(table_of(smoke("smoke", 19.9, 10, 25, 15)), WEST, EAST) == (0.5, ("smoke",))


def test_a_courtyard_is_open_inside_and_closed_to_the_outside():
    outer, hole = box("", 4, 4, 16, 16, 0).polygon, box("", 5, 5, 15, 15, 0).polygon
    table = table_of(Piece("yard", outer, 3, holes=(hole,)))
    assert look(table, WEST, ganger("inside", 14, 14)) == IN_FULL
    assert look(table, WEST, EAST) == look(table, EAST, WEST) == (0, ("yard",))


@pytest.mark.parametrize(
    "halves",
    [
        (box("a", 13, 5, 14, 10, 3), box("b", 13, 10, 14, 15, 3)),
        (box("a", 13, 5, 14, 10, 3), box("b", 14, 10, 15, 15, 3)),
        (box("a", 13, 5, 14, 15, 1.75), box("b", 13, 5, 14, 15, 1, elevation=1.75)),
    ],
    ids=["side by side", "corner to corner", "stacked at eye level"],
)
def test_no_sight_leaks_through_a_seam(halves):
    tall = EAST._replace(height=2.5)
    assert look(table_of(*halves), WEST, tall) == (0, ("a", "b"))
    assert not eyes_meet(table_of(*halves), WEST, EAST)


def test_a_top_level_with_the_eye_hides_all_below_eye_level_and_nothing_above():
    wall, friend = box("wall", 13, 5, 14, 15, 1.75), ganger("friend", 12, 10)
    for table, others in ((table_of(wall), []), (table_of(), [friend])):
        assert look(table, WEST, EAST, others).visible == 0
        assert look(table, WEST, EAST._replace(height=3.5), others).visible == 0.5
        assert eyes_meet(table, WEST, EAST, others)
        assert not eyes_meet(table, WEST, EAST._replace(height=1.7), others)


def test_an_eye_level_with_a_roof_sees_all_of_a_model_on_it():
    table = table_of(box("shed", 12, 5, 25, 15, 0.05 + 1.1, elevation=0.6))
    assert look(table, WEST, EAST.at((20, 10, 1.75))) == IN_FULL


def test_a_ceiling_level_with_the_eye_hides_nothing_beneath_it():
    table = table_of(box("ceiling", 5, 5, 25, 15, 1, elevation=1.75))
    assert look(table, WEST, EAST) == IN_FULL
    assert eyes_meet(table, WEST, EAST)


def test_the_edge_of_the_table_neither_blocks_nor_leaks():
    a, b = ganger("a", 0.6, 0.6), ganger("b", 35.4, 0.6)
    assert look(table_of(), a, b) == IN_FULL
    walled = table_of(box("wall", 17, 0, 18, 5, 3))
    assert look(walled, a, b) == (0, ("wall",))
    assert not eyes_meet(walled, a.at((1, 0, 0)), b.at((35, 0, 0)))


@pytest.mark.parametrize(("edge", "share"), [(12, 0.0), (8, 0.5), (6, 1.0)])
def test_straight_above_or_below_the_base_disc_counts(edge, share):
    table = table_of(box("gantry", 2, 5, edge, 15, 0.3, elevation=2.7))
    above = ganger("above", 8, 10, 3)
    for viewer, target in ((WEST, above), (above, WEST)):
        sight = look(table, viewer, target, [WEST, above])
        assert sight == (pytest.approx(share), ("gantry",) if share < 1 else ())
        assert eyes_meet(table, viewer, target) == (share == 1)


@pytest.mark.parametrize("scene", [random_scene, squared_scene])
@pytest.mark.parametrize("seed", range(12))
def test_random_tables_agree_with_the_ray_caster(scene, seed):
    table, models = scene(seed)
    for viewer, target in itertools.permutations(models, 2):
        third = [model for model in models if model not in (viewer, target)]
        stops = cast(table, viewer.eye, silhouette_points(viewer, target), third)
        sight = look(table, viewer, target, models)
        assert sight.visible == pytest.approx(unblocked(stops).mean(), abs=0.01)
        shares = [stops[name].mean() for name in sight.blockers]
        assert all(first > second - 0.01 for first, second in itertools.pairwise(shares))
        assert {name for name in stops if stops[name].mean() > 0.005} <= set(sight.blockers)
        assert sum(shares) >= 1 - sight.visible - 0.01


@pytest.mark.parametrize("seed", range(6))
def test_eyes_meet_both_ways_and_as_a_ray_does(seed):
    table, models = random_scene(seed)
    for a, b in itertools.combinations(models, 2):
        third = [model for model in models if model not in (a, b)]
        stops = cast(table, (a.x, a.y, a.top + 1e-6), [(b.x, b.y, b.top + 2e-6)], third)
        assert eyes_meet(table, a, b, models) == eyes_meet(table, b, a, models)
        assert eyes_meet(table, a, b, models) == unblocked(stops)[0]


def cut_in_two(piece):
    """The piece cut through its middle, on a slant, and each part cut again by height."""
    x, y = piece.shape.centroid.coords[0]
    knife = shapely.Polygon([(x - 30, y - 20), (x + 30, y + 20), (x - 30, y + 60)])
    for part in shapely.get_parts([piece.shape & knife, piece.shape - knife]):
        outer, *holes = (tuple(ring.coords) for ring in (part.exterior, *part.interiors))
        for lift in (0, piece.height / 2):
            yield dataclasses.replace(
                piece,
                polygon=outer,
                holes=tuple(holes),
                height=piece.height / 2,
                elevation=piece.elevation + lift,
            )


@pytest.mark.parametrize("seed", range(4))
def test_cutting_pieces_up_changes_nothing(seed):
    table, models = random_scene(seed)
    cut = Table(24, 24, [part for piece in table.pieces for part in cut_in_two(piece)])
    for viewer, target in itertools.permutations(models, 2):
        whole, parts = look(table, viewer, target, models), look(cut, viewer, target, models)
        assert parts == (pytest.approx(whole.visible, abs=1e-5), whole.blockers)
        assert eyes_meet(cut, viewer, target) == eyes_meet(table, viewer, target)
