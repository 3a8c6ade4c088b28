"""The firefight to come: who is left after the rest of this turn and the next, on average.

Each fighter has a life, from 1 down to 0, and attacks in proportion to it. Many cases are fought at
once: the last axis of every array is the case.
"""

from typing import NamedTuple

import numpy as np

from game.ai.gang_war.tastes import Tastes
from game.table.measure import Floats

Cases = slice | list[int]


class Fire(NamedTuple):
    """The harm that each attacker could do to each target: (attackers, targets, cases)."""

    shot: Floats
    blow: Floats
    touching: Floats


def survivors(
    fire: Fire, attacking: Floats, attackers: Floats, targets: Floats, worth: Floats, tastes: Tastes
) -> Floats:
    """The targets' lives after one side's attacks. `attacking` is each attacker's chance to."""
    shot, blow, touching = fire
    if not attacking.any() or not len(targets):
        return targets
    if touching.any():
        # A melee shields both from shots and keeps both busy, for as long as the other lives.
        shielded = (touching * attackers[:, None]).max(axis=0)
        busy = (touching * targets).max(axis=1, keepdims=True) * (1 - touching)
        harm = np.maximum(shot * (1 - shielded), blow) * (1 - (1 - tastes.busy) * busy)
    else:
        harm = np.maximum(shot, blow)
    lure = np.square(harm * worth[:, None])
    living = lure * targets
    picked = lure / (living.sum(axis=1, keepdims=True) - living + lure + tastes.bother**2)
    left: Floats = targets * (1 - harm * picked * (attackers * attacking[:, None])[:, None]).prod(0)
    return left


def majority(ours: Floats, theirs: Floats) -> tuple[Floats, Floats]:
    """The chances that each side has more on a spot, from each fighter's chance to be there."""
    lead = ours.sum(axis=0) - theirs.sum(axis=0)
    spread = np.sqrt((ours * (1 - ours)).sum(axis=0) + (theirs * (1 - theirs)).sum(axis=0) + 0.04)
    # A bell curve stands in for the count, and tanh for its integral.
    win, lose = ((1 + np.tanh(0.85 * (way * lead - 0.5) / spread)) / 2 for way in (1, -1))
    return win, lose
