"""The area under shadows, against shapely's."""

import random

import pytest
import shapely

from game.table.shade import corners_of, rims_of, under_any, under_one
from game.table.shapes import cropped

HEIGHT = 2
BAND = shapely.box(-9, 0, 9, HEIGHT)


def blot(luck, digits):
    """With few digits, corners and rims often coincide."""
    while True:
        points = [[round(luck.uniform(-1, 3), digits) for _ in "xy"] for _ in range(5)]
        if (hull := shapely.MultiPoint(points).convex_hull).area:
            return shapely.orient_polygons(hull)


@pytest.mark.parametrize("digits", [0, 1, 6])
def test_the_shaded_area_is_that_of_the_union(digits):
    luck = random.Random(digits)
    for _ in range(150):
        blots = [blot(luck, digits) for _ in range(luck.randint(1, 4))]
        shadows = [rims_of([complex(*c) for c in each.exterior.coords]) for each in blots]
        assert under_one(shadows[0], HEIGHT) == pytest.approx((blots[0] & BAND).area, abs=1e-6)
        union = shapely.union_all(blots) & BAND
        assert under_any(shadows, HEIGHT) == pytest.approx(union.area, abs=1e-6)
        outline = shapely.MultiPoint([(c.real, c.imag) for c in corners_of(shadows[0])])
        assert outline.convex_hull.area == pytest.approx(blots[0].area, abs=1e-6)


def test_a_spike_of_no_width_can_be_cropped():
    spike = [
        (248.02156418243518, 12.5),
        (251.6300033648703, 6.25),
        (248.01843918243515, 12.50541265877365),
    ]
    shape = shapely.Polygon([(252, 19), *spike, (240, 12.5), (240, 19)])
    assert cropped(shape, -8, -17, 264, 8).area == pytest.approx(0)
    assert cropped([shape, shapely.box(0, 0, 2, 9)], -8, -17, 264, 8)[1].area == 16
