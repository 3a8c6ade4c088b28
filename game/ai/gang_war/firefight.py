"""The firefight to come: who is left after the rest of this turn and the next, on average.

Each fighter has a life, from 1 down to 0, and attacks in proportion to it. Many cases are fought at
once: the last axis of every array is the case.
"""

from typing import NamedTuple

import numpy as np

from game.ai.gang_war.tastes import Tastes
from game.table.measure import Floats
from game.table.paths.plan import Ints

Cases = slice | list[int]


class Fire(NamedTuple):
    """The harm that an attack could do, and whether the two are in melee."""

    shot: Floats
    blow: Floats
    touching: Floats


class Attacks(NamedTuple):
    """One side's fire, as (pairs, cases). Pairs that can do each other no harm are left out."""

    attacker: Ints
    target: Ints
    fire: Fire

    @staticmethod
    def among(every: Fire) -> "Attacks":
        """From (attackers, targets, cases)."""
        attacker, target = np.any(every, axis=(0, 3)).nonzero()
        return Attacks(attacker, target, Fire(*(part[attacker, target] for part in every)))

    def varied(self, fighter: int, own: Fire, *, attacking: bool) -> "Attacks":
        """One case becomes many, in which a fighter deals or takes `own`, as (cases, enemies)."""
        rest = (self.attacker if attacking else self.target) != fighter
        enemy = np.any(own, axis=(0, 1)).nonzero()[0]
        ends = (np.full_like(enemy, fighter), enemy)
        attacker, target = ends if attacking else ends[::-1]
        parts = (
            np.concatenate([np.broadcast_to(old[rest], (rest.sum(), len(new))), new.T[enemy]])
            for old, new in zip(self.fire, own, strict=True)
        )
        return Attacks(
            np.append(self.attacker[rest], attacker),
            np.append(self.target[rest], target),
            Fire(*parts),
        )


def survivors(
    attacks: Attacks,
    attacking: Floats,
    attackers: Floats,
    targets: Floats,
    worth: Floats,
    tastes: Tastes,
) -> Floats:
    """The targets' lives after one side's attacks. `attacking` is each attacker's chance to."""
    by, at, (shot, blow, touching) = attacks
    if not attacking.any() or not len(by):
        return targets
    if touching.any():
        # A melee shields both from shots and keeps both busy, for as long as the other lives.
        shielded = _each(at, len(targets), np.maximum, touching * attackers[by])[at]
        busy = _each(by, len(attackers), np.maximum, touching * targets[at])[by] * (1 - touching)
        harm = np.maximum(shot * (1 - shielded), blow) * (1 - (1 - tastes.busy) * busy)
    else:
        harm = np.maximum(shot, blow)
    lure = np.square(harm * worth[at, None])
    living = lure * targets[at]
    others = _each(by, len(attackers), np.add, living)[by] - living
    picked = lure / (others + lure + tastes.bother**2)
    spared = 1 - harm * picked * (attackers * attacking[:, None])[by]
    return targets * _each(at, len(targets), np.multiply, spared)


def _each(fighter: Ints, count: int, join: np.ufunc, values: Floats) -> Floats:
    """The values of each fighter's pairs, joined."""
    cases = values.shape[1]
    joined = np.full(count * cases, float(join.identity or 0))
    # Flat, since `at` is many times slower on rows.
    join.at(joined, (fighter[:, None] * cases + np.arange(cases)).ravel(), values.ravel())
    return joined.reshape(count, cases)


def majority(ours: Floats, theirs: Floats) -> tuple[Floats, Floats]:
    """The chances that each side has more on a spot, from each fighter's chance to be there."""
    lead = ours.sum(axis=0) - theirs.sum(axis=0)
    spread = np.sqrt((ours * (1 - ours)).sum(axis=0) + (theirs * (1 - theirs)).sum(axis=0) + 0.04)
    # A bell curve stands in for the count, and tanh for its integral.
    win, lose = ((1 + np.tanh(0.85 * (way * lead - 0.5) / spread)) / 2 for way in (1, -1))
    return win, lose
