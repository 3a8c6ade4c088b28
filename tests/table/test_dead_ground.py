"""Looking only where nobody has yet seen gives what all the viewsheds give together."""

import numpy as np
import pytest
import shapely

from game.lab.bench.crowded import crowded, scattered
from game.table import dead_ground
from game.table.dead_ground import Samples, Shadows
from game.table.horizon import Footprints, Horizon
from game.table.prisms import merge
from game.table.table import Table
from game.table.viewshed import from_above, viewshed
from tests.table.test_viewshed import WEST, random_scene, squared_scene


def posted(ground, viewers, within=np.inf):
    for viewer in viewers:
        list(ground.post(viewer, within))
    return ground.watched()


def crowded_scene(seed):
    table = crowded(60).opening().table
    return table, [body._replace(id=str(n)) for n, body in enumerate(scattered(table, 6, seed))]


@pytest.mark.parametrize("scene", [random_scene, squared_scene, crowded_scene])
@pytest.mark.parametrize("seed", range(4))
def test_the_watched_ground_is_the_union_of_plain_viewsheds(scene, seed, monkeypatch):
    table, models = scene(seed)
    monkeypatch.setattr(dead_ground, "_SQUARE", 15)
    watched = posted(Shadows(table, 1.75, models), models[:3])
    monkeypatch.setattr(Horizon, "may_show", lambda _, each, tops: np.ones(len(each.shapes), bool))
    plain = merge([from_above(viewshed(table, viewer, 1.75, models)) for viewer in models[:3]])
    assert watched.is_valid and plain.area > 1
    assert merge([watched - plain.buffer(0.001), plain - watched.buffer(0.001)]).area < 1e-3


def test_nobody_watches_nothing_and_a_range_bounds_the_watch():
    table = Table(100, 100)
    assert posted(Shadows(table, 1.75, ()), []).is_empty
    disc = shapely.Point(WEST.x, WEST.y).buffer(5)
    assert (posted(Shadows(table, 1.75, ()), [WEST], 5) ^ disc).area < 0.01


def test_a_wall_hides_only_what_is_wholly_behind_it_and_low():
    horizon = Horizon(0j, 1, Footprints([shapely.box(-3, -2, -2, 2)]), np.array([2.0]))
    things = [(-9, -1, -8, 1), (-9, -1, -8, 1), (-9, 5, -8, 9), (8, -1, 9, 1), (-1, -1, 1, 1)]
    shows = horizon.may_show(
        Footprints(shapely.box(*np.transpose(things))), np.array([2, 6, 2, 2, 0])
    )
    assert shows.tolist() == [False, True, True, True, True]


@pytest.mark.parametrize("share", [0.02, 0.5, 0.98, 1])
def test_sampled_ground_is_valid_however_speckled_and_reaches_the_tables_edges(share):
    x, y = np.meshgrid(np.arange(0.5, 30), np.arange(0.5, 20))
    spots, luck = np.column_stack([x.ravel(), y.ravel(), 0 * x.ravel()]), np.random.default_rng(1)
    watched = posted(Samples(spots, 1, lambda _, some: luck.random(len(some)) < share), [WEST])
    assert watched.is_valid
    assert watched.area / 600 == pytest.approx(share, abs=0.1 * (share < 1) + 0.002)
