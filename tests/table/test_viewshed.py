"""The overlay of watched ground shows what exact sight and a plain ray caster find."""

import random

import numpy as np
import pytest
import shapely

from game.lab.bench import tenfold
from game.table.sight import look
from game.table.viewshed import viewshed
from tests.table.sight_support import (
    box,
    cast,
    ganger,
    random_scene,
    smoke,
    squared_scene,
    table_of,
    unblocked,
)

WEST = ganger("west", 8, 10)


def watched(table, x, y, z=0.0, viewer=WEST, height=1.75, others=()):
    return viewshed(table, viewer, height, others)[z].contains(shapely.Point(x, y))


def test_an_empty_table_is_watched_to_its_edges():
    areas = viewshed(table_of(), WEST, 1.75, [WEST])
    assert list(areas) == [0.0]
    assert areas[0.0].bounds == pytest.approx((0, 0, 36, 36), abs=0.001)


def test_a_head_above_a_wall_is_seen_though_the_ground_is_not():
    table = table_of(box("wall", 17, 5, 18, 15, 1.5))
    assert watched(table, 19, 10)
    assert not watched(table, 19, 10, height=0.1)
    assert not watched(table, 17.5, 10)
    assert watched(table, 17.5, 10, z=1.5)


def test_what_is_level_with_the_eye_hides_an_equal_model():
    assert not watched(table_of(box("wall", 13, 5, 14, 15, 1.75)), 20, 10)
    assert not watched(table_of(), 20, 10, others=[ganger("friend", 14, 10)])
    assert watched(table_of(), 20, 10, height=1.8, others=[ganger("friend", 14, 10)])


def test_a_roof_has_dead_ground_below_it():
    table, sniper = table_of(box("shed", 4, 4, 12, 16, 3)), WEST.at((8, 10, 3))
    # The eye is 1.75 over the edge and 4 from it, so it meets heads 3 below at 6.86.
    assert not watched(table, 14.8, 10, viewer=sniper)
    assert watched(table, 14.9, 10, viewer=sniper)


@pytest.mark.parametrize(("gap", "seen"), [(0.1, True), (0.02, False)])
def test_a_waist_is_seen_through_a_slit_if_the_wall_is_thin_enough(gap, seen):
    table = table_of(box("sill", 17, 5, 18, 15, 1), box("lintel", 17, 5, 18, 15, 2, 1 + gap))
    assert watched(table, 20, 10) == seen


def test_a_ceiling_level_with_the_eye_hides_nothing_below_eye_level():
    table = table_of(box("ceiling", 5, 5, 12, 15, 1, 1.75), box("step", 18, 5, 25, 15, 1))
    assert watched(table, 20, 10, z=1)


def test_legs_are_seen_under_a_cloud_that_holds_the_head():
    table = table_of(smoke("smoke", 12, 5, 25, 15, elevation=1))
    assert watched(table, 14, 10, viewer=WEST._replace(height=0.5))


def test_nothing_is_watched_from_inside_smoke():
    assert viewshed(table_of(smoke("smoke", 6, 8, 10, 12)), WEST, 1.75)[0.0].is_empty


def test_no_hairline_shows_through_a_seam():
    table = table_of(box("a", 13, 0, 14, 10, 3), box("b", 13, 10, 14, 36, 2))
    assert viewshed(table, WEST, 1.75)[0.0].bounds[2] == pytest.approx(13, abs=0.001)


@pytest.mark.parametrize("scene", [random_scene, squared_scene])
@pytest.mark.parametrize("seed", range(12))
def test_random_tables_agree_with_the_ray_caster_and_with_exact_sight(scene, seed):
    table, (viewer, *others) = scene(seed)
    rng, areas = random.Random(seed), viewshed(table, viewer, 1.75, others)
    assert all(area.is_valid for area in areas.values())
    points = [(rng.uniform(0, table.width), rng.uniform(0, table.depth)) for _ in range(200)]
    spots = [(x, y, z) for x, y in points for z in table.floors_at(x, y)]
    heights = np.linspace(0.0001, 1.7499, 100)
    axes = [(x, y, z + up) for x, y, z in spots for up in heights]
    seen = unblocked(cast(table, viewer.eye, axes, others)).reshape(len(spots), -1).any(axis=1)
    for (x, y, z), by_rays in zip(spots, seen, strict=True):
        point = shapely.Point(x, y)
        if areas[z].is_empty or areas[z].boundary.distance(point) > 0.02:
            pole = look(table, viewer, ganger("pole", x, y, z, radius=0.001), others)
            assert areas[z].contains(point) == (pole.visible > 0), (x, y, z)
            assert areas[z].contains(point) == by_rays or 0 < pole.visible < 0.011, (x, y, z)


def test_a_beam_of_no_width_past_a_lip_lights_nothing():
    battle = tenfold.skirmish().opening()
    viewer = battle.unit("lind_x2")
    seen = battle.watched(viewer, battle.unit("vex"))
    assert seen.is_valid and seen.contains(shapely.Point(viewer.at[:2]).buffer(0.1))
