"""A rough model of an infantry fight, played thousands of times at once.

The real controller is too slow to show what a turn or two of volleys, chits and reactions come to.
Here each array has a row for each unit and a column for each playout, and `n` picks playouts.
"""

from collections.abc import Hashable

import numpy as np

from game.ai.code_red.muster import LOTS, Muster
from game.ai.code_red.stations import Stations
from game.table.paths.plan import Flags, Ints

BEATEN = 0.7
"""How much less a suppressed unit is worth shooting at."""
LAST_MAN = 0.3
"""The share of a unit's worth as a target that grows as it nears being wiped out."""


class Playouts:
    def __init__(
        self, muster: Muster, stations: Stations, lines: int, each: int, seed: int
    ) -> None:
        """Each line is played `each` times, and all lines have the same runs of luck."""
        self.muster, self.stations, self.rules = muster, stations, muster.game.numbers
        self.all, self._each = np.arange(lines * each), each
        self._luck, self._lots = np.random.default_rng(seed), dict[Hashable, Ints]()
        fields = [
            (n, len(u.standing), u.count("down"), u.count("light") > 0, u.red, u.chits, u.reactions)
            for n, u in enumerate(muster.units)
        ]
        flags = [(unit.overwatch, unit.acted, unit.led) for unit in muster.units]
        counts, marks = (np.array(a).T[..., None].repeat(len(self.all), 2) for a in (fields, flags))
        self.at, self.men, self.down, self.hurt, self.red, self.chits, self.reacted = counts
        self.watching, self.acted, self.led = marks
        game = muster.game
        self.dice = {side: np.full(len(self.all), game.staff(side).dice) for side in game.sides}
        full = muster.might[np.arange(len(muster.men)), muster.men][:, None]
        men = np.maximum(np.arange(muster.might.shape[1]), 1)
        self._per_man = full * ((1 - LAST_MAN) / muster.men[:, None] + LAST_MAN / men)

    def lot(self, n: Ints, *purpose: Hashable) -> Ints:
        """Evenly spread. A throw for one purpose in one turn falls alike in each line."""
        if purpose not in self._lots:
            spread = (self._luck.permutation(self._each) + self._luck.random()) / self._each
            self._lots[purpose] = (spread * LOTS).astype(np.intp)[self.all % self._each]
        return self._lots[purpose][n]

    def chance(self, n: Ints, odds: object, *purpose: Hashable) -> Flags:
        passed: Flags = self.lot(n, *purpose) + 0.5 < np.asarray(odds) * LOTS
        return passed

    def fit(self, unit: int | Ints, n: Ints) -> Flags:
        """It is there, and not suppressed."""
        there, chits = self.men[unit].take(n, -1) > 0, self.chits[unit].take(n, -1)
        fit: Flags = there & (chits < self.rules.morale.suppressed)
        return fit

    def pinned(self, unit: int, n: Ints) -> Flags:
        pinned: Flags = self.chits[unit][n] >= self.rules.morale.pinned
        return pinned

    def exposed(self, unit: int, n: Ints, at: Ints) -> Flags:
        """It could be fired at there, unlike a leader among his men."""
        exposed: Flags = self.men[unit][n] > 0
        near = self.muster.game.beside(self.rules.command.screened_within)
        for team in self.muster.teams(unit) if self.muster.leads[unit] else ():
            exposed &= (self.men[team][n] == 0) | (self.stations.apart[at, self.at[team][n]] > near)
        return exposed

    def shake(self, unit: int | Ints, n: Ints, chit: Flags) -> None:
        most = self.rules.morale.most_chits
        self.red[unit, n] = np.minimum(self.red[unit, n] + chit, most)
        chits = self.chits[unit, n] = np.minimum(self.chits[unit, n] + chit, most)
        self.watching[unit, n] &= chits < self.rules.morale.pinned

    def suffer(self, unit: int | Ints, n: Ints, losses: Ints, *purpose: Hashable) -> None:
        """Casualties, and the morale test."""
        men = self.men[unit, n]
        losses = np.minimum(losses, men)
        self.men[unit, n] = men - losses
        self.down[unit, n] += losses
        fails = self.muster.fails[unit, self.chits[unit, n], losses]
        self.shake(unit, n, self.chance(n, fails, "morale", *purpose))

    def volley(
        self, unit: int, n: Ints, mark: Ints, line: Ints, aim: Ints, against: int | None = None
    ) -> None:
        """With `against` it is a reaction."""
        muster, rules = self.muster, self.rules
        dice = muster.dice[unit][self.men[unit][n], line]
        able = (dice > 0) & self.fit(unit, n)
        dice = np.maximum(dice + self.hurt[unit][n] * rules.fire.walking_wounded, 1)
        if against is not None:
            dice -= (dice * rules.fire.snap).astype(np.intp) * ~self.watching[unit][n]
        faces = muster.faces(muster.needs[unit][line] - muster.shaken[self.chits[unit][n]] - aim)
        lot = self.lot(n, "volley", unit, against)
        fallen = muster.volleys[dice * able, faces, muster.unsaved[line], lot]
        hit = np.flatnonzero(fallen >= 0)
        self.suffer(mark[hit], n[hit], fallen[hit], unit, against)

    def best_shot(self, unit: int, n: Ints, at: Ints, only: int | None) -> tuple[Ints, Ints, Ints]:
        """Its target, the line to him, and what the shot is worth."""
        foes = self.muster.foes(unit) if only is None else np.array([only])
        places, men = self.at[foes].take(n, 1), self.men[foes].take(n, 1)
        lines = self.stations.line[at, places]
        worth = self.muster.punch[unit, self.muster.men[unit]][lines]
        worth *= self._per_man[foes[:, None], men] * np.where(self.fit(foes, n), 1, BEATEN)
        worth *= [self.exposed(foe, n, place) for foe, place in zip(foes, places, strict=True)]
        best, columns = worth.argmax(axis=0), np.arange(len(n))
        return foes[best], lines[best, columns], worth[best, columns]

    def margin(self, unit: int, n: Ints, against: int) -> Ints:
        """By how much a reacting unit wins its test, which uses up a reaction."""
        muster, rules = self.muster, self.rules.reactions
        margin = self.reacted[unit][n] * rules.earlier + self.watching[unit][n] * rules.overwatch
        for each, sign in ((unit, 1), (against, -1)):
            face = self.lot(n, "test", unit, against, sign) * self.rules.die // LOTS
            margin += sign * (face + muster.training[each] + muster.shaken[self.chits[each][n]])
        self.reacted[unit][n] += 1
        return np.asarray(margin)

    def alert(self, unit: int, n: Ints) -> Flags:
        rules = self.rules.reactions
        most = np.where(self.watching[unit][n], rules.most_on_overwatch, rules.most)
        alert: Flags = self.fit(unit, n) & (self.reacted[unit][n] < most)
        return alert

    def pay(self, unit: int, n: Ints) -> Flags:
        """Spends a command die, unless its squad has had one. Returns where the unit obeys."""
        muster, rules, apart = self.muster, self.rules.command, self.stations.apart
        at, dice = self.at[unit][n], self.dice[muster.units[unit].side]
        free, paid = np.zeros(len(n), bool), dice[n] > 0
        near = {
            leader: self.fit(leader, n) & (apart[at, self.at[leader][n]] <= rules.reach)
            for leader in muster.friends(unit).tolist()
            if muster.units[leader].command
        }
        if (chief := muster.chief(unit)) is not None:
            free = near[chief] & self.led[chief][n]
            self.led[chief][n] |= near[chief] & paid
        dice[n] -= paid & ~free
        self.acted[unit][n] = True
        if muster.units[unit].training in rules.unreliable:
            obeys = muster.faces(self.rules.test - muster.training[unit]) / self.rules.die
            paid &= np.any([self.chance(n, obeys, "obey", unit), *near.values()], axis=0)
        obeyed: Flags = free | paid
        return obeyed

    def rally(self, unit: int, n: Ints) -> None:
        passes = 1 - self.muster.fails[unit, 0, 0]
        passes += self.rules.morale.rally_with_leader / self.rules.die
        chits, die = self.chits[unit][n], self.rules.die
        faces = min(round(passes * die), die - 1)
        shed = np.maximum(self.muster.volleys[chits, faces, die, self.lot(n, "rally", unit)], 0)
        self.chits[unit][n] = chits - shed
        self.red[unit][n] = np.maximum(self.red[unit][n] - shed, 0)

    def close_combat(self, unit: int, n: Ints, target: int) -> None:
        """The loser takes his chit, and a beaten defender changes places with the attacker."""
        muster, rules, blows = self.muster, self.rules, []
        for each, other in ((unit, target), (target, unit)):
            dice = self.men[each][n] + self.hurt[each][n] * rules.fire.walking_wounded
            faces = muster.faces(
                rules.test - muster.training[each] - muster.shaken[self.chits[each][n]]
            )
            fallen = muster.volleys[
                np.maximum(dice, 1), faces, rules.die, self.lot(n, "blow", each)
            ]
            blows.append(np.clip(fallen, 0, self.men[other][n]))
        for each, losses in zip((target, unit), blows, strict=True):
            self.suffer(each, n[losses > 0], losses[losses > 0], "combat", each)
        won = (blows[0] > blows[1]) | (self.men[target][n] == 0)
        self.shake(np.where(won, target, unit), n, np.ones(len(n), bool))
        taken = n[won]
        self.at[unit][taken], self.at[target][taken] = self.at[target][taken], self.at[unit][taken]

    def end_turn(self) -> None:
        """Casualty checks, recovery, and the next turn's command dice."""
        for unit, (unhurt, walking) in enumerate(self.muster.fates):
            for man in range(self.down[unit].max()):
                n = np.flatnonzero((self.down[unit] > man) & (self.men[unit] > 0))
                up = self.chance(n, walking, "fate", unit, man)
                self.men[unit][n] += up
                self.hurt[unit][n] |= up & ~self.chance(n, unhurt, "fate", unit, man)
        self.chits[:] = self.red
        self.red[:] = self.down[:] = self.reacted[:] = 0
        self.acted[:] = self.led[:] = False
        for side, units in self.muster.sides.items():
            command = np.array([self.muster.units[unit].command for unit in units])
            dice = command @ self.fit(units, self.all)
            self.dice[side] = np.maximum(dice, self.rules.command.fewest_dice)
        self._lots.clear()
