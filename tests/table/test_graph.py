"""The searches and the culling that a large table needs give what the plain ones give."""

import numpy as np
import pytest

from game.table.paths.blocks import Blocks
from game.table.paths.graph import Legs, Net
from game.table.shapes import Cylinder


@pytest.mark.parametrize("seed", range(20))
def test_a_flood_finds_the_cheapest_way_to_every_bend(seed):
    luck, count = np.random.default_rng(seed), 40
    leaves, reaches = luck.integers(count, size=(2, 90))
    cost = luck.choice([0, 0.3, 1, 2.5, 9, 30, np.inf], 90)
    starts, prices = luck.integers(count, size=3), luck.uniform(0, 10, 3)

    between = np.where(np.eye(count), 0, np.inf)
    np.minimum.at(between, (leaves, reaches), cost)
    for via in range(count):
        between = np.minimum(between, between[:, via, None] + between[via])
    cheapest = (prices[:, None] + between[starts]).min(axis=0)

    assert Net(count, Legs(leaves, reaches, cost)).flood(starts, prices) == pytest.approx(cheapest)


def test_many_lines_at_once_meet_the_blocks_that_each_meets_alone():
    luck = np.random.default_rng(1)
    spots = luck.uniform(0, 100, (600, 2))
    blocks = Blocks.of_models([Cylinder("", x, y, 0, 0.5, 1) for x, y in spots])
    starts = luck.uniform(30, 60, (1000, 2)) @ (1, 1j)
    ends = starts + luck.uniform(-4, 4, (1000, 2)) @ (1, 1j)
    alone = {
        (n, block)
        for n in range(len(starts))
        for block in blocks.boxed(starts[n : n + 1], ends[n : n + 1], 0.6)[1]
    }
    assert len(alone) > 500
    assert set(zip(*blocks.boxed(starts, ends, 0.6), strict=True)) == alone
