"""The elite's firefight leaves out the pairs that cannot harm each other, and loses nothing."""

import numpy as np
import pytest

from game.ai.gang_war.firefight import Attacks, Fire, survivors
from game.ai.gang_war.tastes import Tastes

ATTACKERS, TARGETS, CASES = 5, 4, 3


def some_fire(luck, *shape):
    shot, blow, touching = luck.random((3, *shape)) * (luck.random((3, *shape)) < 0.25)
    return Fire(shot, blow, np.ceil(touching))


@pytest.mark.parametrize("attacking", [True, False])
@pytest.mark.parametrize("seed", range(10))
def test_varying_one_fighter_is_as_if_each_case_listed_every_pair(seed, attacking):
    luck = np.random.default_rng(seed)
    rest = some_fire(luck, ATTACKERS, TARGETS, 1)
    own = some_fire(luck, CASES, TARGETS if attacking else ATTACKERS)
    every = np.repeat(rest, CASES, axis=3)
    every.swapaxes(1, 1 if attacking else 2)[:, 2] = np.transpose(own, (0, 2, 1))
    by, at = np.divmod(np.arange(ATTACKERS * TARGETS), TARGETS)
    chances, worth = luck.random(ATTACKERS), 1 + luck.random(TARGETS)
    attackers, targets = luck.random((ATTACKERS, CASES)), luck.random((TARGETS, CASES))

    listed, varied = (
        survivors(attacks, chances, attackers, targets, worth, Tastes())
        for attacks in (
            Attacks(by, at, Fire(*every[:, by, at])),
            Attacks.among(rest).varied(2, own, attacking=attacking),
        )
    )
    assert varied == pytest.approx(listed)
    assert (varied < targets).any()
