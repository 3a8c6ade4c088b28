"""An activation in the playouts: the reactions that it draws, the move, and the fire."""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from game.ai.code_red.playouts import Playouts
from game.table.paths.plan import Flags, Ints


class Reacting(NamedTuple):
    unit: int
    n: Ints
    inaccurate: Flags


class Drill:
    """One unit's, in some of the playouts. Make it, have it act, and `finish` it."""

    def __init__(self, fight: Playouts, unit: int, n: Ints) -> None:
        self.fight, self.unit, self.n = fight, unit, n
        self.start = fight.at[unit][n]
        self.late: list[Reacting] = []
        self._outdrawn = np.zeros((len(fight.at), len(n)), bool)
        fight.watching[unit][n] = False

    def advance(self, to: Ints, halfway: Ints, spared: Collection[int] = ()) -> None:
        """Each enemy reacts where he first has a shot. Staying put is an advance to the start."""
        fight, unit, n, line = self.fight, self.unit, self.n, self.fight.stations.line
        way = [self.start, to] if fight.muster.leads[unit] else [self.start, halfway, to]
        exposed = [fight.exposed(unit, n, at) for at in way]
        seen_at_once, covered = np.zeros(len(n), bool), np.zeros(len(n), bool)
        for foe in fight.muster.foes(unit).tolist() if np.any(exposed) else ():
            if foe in spared:
                continue
            place, reaches = fight.at[foe][n], fight.muster.dice[foe, 1] > 0
            first = np.full(len(n), fight.muster.hidden)
            for at, open_to_fire in zip(way[::-1], exposed[::-1], strict=True):
                along = line[place, at]
                seen = reaches[along] & open_to_fire
                first = np.where(seen, along, first)
            k = np.flatnonzero(reaches[first] & fight.alert(foe, n) & (fight.men[unit][n] > 0))
            if len(k):
                self._cover(foe, n[k[~covered[k]]])
                covered[k] = True
                seen_at_once[k] |= seen[k]
                self._react(foe, k, first[k])
        halted = fight.pinned(unit, n) & seen_at_once
        fight.at[unit][n] = np.where(halted, self.start, to)

    def _cover(self, foe: int, n: Ints) -> None:
        """Friends on overwatch answer the first enemy who reacts."""
        fight = self.fight
        for friend in fight.muster.teams(self.unit).tolist():
            if len(m := n[fight.watching[friend][n]]):
                line = fight.stations.line[fight.at[friend][m], fight.at[foe][m]]
                able = fight.alert(friend, m) & fight.exposed(foe, m, fight.at[foe][m])
                able &= fight.muster.dice[friend, 1][line] > 0
                m, none = m[able], np.zeros(able.sum(), np.intp)
                fight.reacted[friend][m] += 1
                fight.volley(friend, m, none + foe, line[able], none, self.unit)

    def _react(self, foe: int, k: Ints, line: Ints) -> None:
        fight, n = self.fight, self.n[k]
        margin, bad = fight.margin(foe, n, self.unit), fight.rules.reactions.bad_loss
        first = margin > 0
        self._outdrawn[foe, k] = margin >= bad
        self.late.append(Reacting(foe, n[~first], margin[~first] <= -bad))
        none = np.zeros(first.sum(), np.intp)
        fight.volley(foe, n[first], none + self.unit, line[first], none, self.unit)

    def fire(self, k: Ints, places: list[Ints], only: int | None = None) -> None:
        """In the playouts `n[k]`, from the best of some places."""
        if not len(k):
            return
        fight, n = self.fight, self.n[k]
        mark, line, worth = fight.best_shot(self.unit, n, places[0][k], only)
        for at in places[1:]:
            other, along, better = fight.best_shot(self.unit, n, at[k], only)
            mark, line = (
                np.where(better > worth, other, mark),
                np.where(better > worth, along, line),
            )
            worth = np.maximum(worth, better)
        aim = self._outdrawn[mark, k] * fight.rules.reactions.inaccurate
        fight.volley(self.unit, n, mark, np.where(worth > 0, line, fight.muster.hidden), aim)

    def charge(self, target: int, penalty: int) -> None:
        fight, unit, n = self.fight, self.unit, self.n
        n = n[~fight.pinned(unit, n) & (fight.men[unit][n] > 0) & (fight.men[target][n] > 0)]
        red = fight.red[unit][n]
        first = n[fight.margin(target, n, unit) - penalty > 0]
        line = fight.stations.line[fight.at[target][first], fight.at[unit][first]]
        none = np.zeros(len(first), np.intp)
        fight.volley(target, first, none + unit, line * (line != fight.muster.hidden), none)
        fight.close_combat(unit, n[(fight.red[unit][n] == red) & (fight.men[unit][n] > 0)], target)

    def finish(self) -> None:
        fight, unit = self.fight, self.unit
        for foe, n, inaccurate in self.late:
            at = fight.at[unit][n]
            line = fight.stations.line[fight.at[foe][n], at]
            line = np.where(fight.exposed(unit, n, at), line, fight.muster.hidden)
            aim = inaccurate * fight.rules.reactions.inaccurate
            fight.volley(foe, n, np.full(len(n), unit), line, aim, unit)
