"""Plays each possible order on for a few turns, and says how likely each is to win."""

from collections.abc import Sequence
from itertools import zip_longest

import numpy as np

from game.ai.code_red.drill import Drill, Reacting
from game.ai.code_red.muster import Muster
from game.ai.code_red.playouts import Playouts
from game.ai.code_red.position import Position
from game.ai.code_red.stations import Stations
from game.ai.code_red.verdict import Verdict
from game.engine.decisions import Order
from game.rules.code_red import assault, command
from game.table.measure import Floats
from game.table.paths.plan import Ints

Line = tuple[Order, int]
"""An order, and for how many turns the side then stands fast on overwatch before it presses on."""


class Wargame:
    """The enemy marches and fires as a veteran would."""

    def __init__(
        self, position: Position, muster: Muster, stations: Stations, lines: Sequence[Line]
    ) -> None:
        self.position, self.game, self.side = position, position.game, position.side
        self.muster, self.stations, self.lines = muster, stations, lines
        self._stands_fast = np.array([turns for _, turns in lines])

    def chances(self, turns: int, each: int, seed: int) -> Floats:
        """Of each line, by playing it `each` times."""
        muster, other = self.muster, self.game.opponent(self.side)
        self.fight = fight = Playouts(muster, self.stations, len(self.lines), each, seed)
        self._line = fight.all // each
        self._planned = np.arange(len(muster.units))[:, None].repeat(len(self.lines), 1)
        self._done = fight.acted[:, ::each].copy()
        self._to, self._halfway = self._planned.copy(), self._planned.copy()
        verdict = Verdict(self.position, fight)
        ours, theirs = muster.squads(self.side), muster.squads(other)
        opened, nobody = self._open(ours, each), list[int]()
        for turn in range(turns):
            self._march(turn, [*theirs, *ours] if turn else [*ours, *theirs])
            first = fight.chance(fight.all, 0.5, "initiative") if turn else None
            for number, (squad, enemy) in enumerate(zip_longest(ours, theirs, fillvalue=nobody)):
                if first is not None:
                    self._order(squad, fight.all[first], turn)
                elif number == 0:
                    for mates, n in zip(ours, opened, strict=True):
                        self._order(mates, n, turn)
                self._order(enemy, fight.all, turn)
                if first is not None:
                    self._order(squad, fight.all[~first], turn)
                elif number == 0:
                    self._order([unit for mates in ours for unit in mates], fight.all, turn)
            fight.end_turn()
            verdict.score_turn()
            self._done[:] = False
        chances: Floats = verdict.chances().reshape(-1, each).mean(axis=1)
        return chances

    def _open(self, squads: list[list[int]], each: int) -> list[Ints]:
        """Gives each line's order. Returns the playouts in which each squad has begun to act."""
        fight, step = self.fight, self.game.state.stack[-1]
        begun = np.zeros((len(squads), len(self.lines)), bool)
        for order in dict.fromkeys(order for order, _ in self.lines):
            chosen = np.array([order == other for other, _ in self.lines])
            n = fight.all[chosen.repeat(each)]
            if order.unit:
                unit = self.muster.number[order.unit]
                begun[[unit in squad for squad in squads].index(True)] |= chosen
                self._done[unit, chosen] = True
                if order.to:
                    self._planned[unit, chosen] = self.stations.nearest(order.to)
                    self.stations.survey(self._planned[unit, chosen])
                self._give(order, unit, n)
            else:
                assert isinstance(step, command.Orders)
                for unit in self.muster.sides[self.side].tolist():
                    if not step.squad or self.muster.units[unit].id in step.squad:
                        fight.acted[unit][n] = self._done[unit, chosen] = True
        return [fight.all[row.repeat(each)] for row in begun]

    def _give(self, order: Order, unit: int, n: Ints) -> None:
        fight, game, number = self.fight, self.game, self.muster.number
        under_way, step = game.state.activation, game.state.stack[-1]
        if isinstance(step, command.Orders) and step.squad:
            fight.acted[unit][n] = True
        elif not under_way:
            n = n[fight.pay(unit, n)]
        drill, everywhere = Drill(fight, unit, n), np.arange(len(n))
        target = number.get(order.target or "")
        spared = {number.get(name, -1) for name in under_way.offered} if under_way else set()
        for late in under_way.late if under_way else ():
            if late.weapon and late.against == order.unit and late.unit in number:
                drill.late.append(Reacting(number[late.unit], n, np.full(len(n), late.inaccurate)))
        to = np.array([self.stations.nearest(order.to) if order.to else unit])
        halfway = self.stations.halfway(np.array([unit]), to) if order.to else to
        if order.action == "assault" and target is not None:
            spared.add(target)
            halfway = np.array([target])
        if order.action != "end":
            drill.advance(to.repeat(len(n)), halfway.repeat(len(n)), spared)
        if order.action == "fire":
            drill.fire(everywhere, [drill.start], target)
        elif order.action == "move" and not under_way:
            drill.fire(everywhere, [fight.at[unit][n]])
        elif order.action == "assault" and target is not None:
            drill.charge(target, assault.distance_penalty(game, self.stations.apart[unit, target]))
        elif order.action == "rally":
            fight.rally(unit, n)
        elif order.action == "overwatch":
            fight.watching[unit][n] = ~fight.pinned(unit, n)
        drill.finish()

    def _march(self, turn: int, squads: list[list[int]]) -> None:
        """Where everyone means to go this turn. It is the same in all the playouts of a line."""
        self._from = self._planned.copy()
        for unit in (unit for squad in squads for unit in squad):
            stays, start = self._done[unit].copy(), self._planned[unit].copy()
            if self.muster.units[unit].side == self.side and not self.muster.leads[unit]:
                stays |= turn < self._stands_fast
            stays |= not turn and self.game.pinned(self.muster.units[unit])
            if not stays.all():
                onward = self.stations.next_for(unit, self._planned[:, ~stays])
                self._planned[unit, ~stays] = onward
            halfway = self.stations.halfway(start, self._planned[unit])
            self._halfway[unit] = np.where(start == self._planned[unit], start, halfway)
            self._to[unit] = np.where(stays, -1, self._planned[unit])

    def _order(self, units: list[int], n: Ints, turn: int) -> None:
        for unit in units:
            ready = n[~self.fight.acted[unit][n] & (self.fight.men[unit][n] > 0)]
            if len(ready):
                self._act(unit, ready, turn)

    def _act(self, unit: int, n: Ints, turn: int) -> None:
        fight, stations = self.fight, self.stations
        ours, line, at = self.muster.units[unit].side == self.side, self._line[n], fight.at[unit][n]
        to, pinned, fit = self._to[unit][line], fight.pinned(unit, n), fight.fit(unit, n)
        to = np.where((to < 0) | pinned, at, to)
        # One who has been held up is a move behind.
        to = np.where(stations.apart[at, to] > stations.rapid[unit], self._from[unit][line], to)
        moves = to != at
        waits = (
            ~moves & ~pinned & ours & (fight.watching[unit][n] | (turn < self._stands_fast[line]))
        )
        idle = waits & fight.watching[unit][n]
        k = np.flatnonzero(~idle)
        k = k[fight.pay(unit, n[k])]
        if not len(k):
            return
        n, to, moves, waits, fit = n[k], to[k], moves[k], waits[k], fit[k]
        drill = Drill(fight, unit, n)
        drill.advance(to, np.where(moves, self._halfway[unit][line[k]], to))
        now = fight.at[unit][n]
        shoots = fit & ~waits & (stations.apart[drill.start, now] <= stations.tactical[unit])
        drill.fire(np.flatnonzero(shoots), [now, drill.start] if moves.any() else [now])
        fight.rally(unit, n[~fit])
        fight.watching[unit][n] = waits & ~fight.pinned(unit, n)
        drill.finish()
