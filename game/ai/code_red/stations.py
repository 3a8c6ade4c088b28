"""The ground as numbered stations, and the one to which each unit would most likely go next."""

from collections.abc import Sequence

import numpy as np

from game.ai import ways
from game.ai.code_red.mission import Mission
from game.ai.code_red.muster import Muster
from game.ai.code_red.position import Position
from game.ai.code_red.weights import VETERAN
from game.ai.sightlines import touches
from game.rules.code_red import routes
from game.table.measure import Floats
from game.table.paths.plan import Ints
from game.table.shapes import Spot

MOST = 200
"""How many spots round the objectives are stations."""
COVER_COUNTS = 0.65
"""A spot in cover is taken as if it were this much of its distance from an objective."""


class Stations:
    """The first are where the units stand, by their numbers."""

    def __init__(self, position: Position, muster: Muster, wanted: Sequence[Spot]) -> None:
        game, units = position.game, muster.units
        self._position, self._muster = position, muster
        room, circles = position.survey.room(units[0]), ways.circles(game.setup)
        far = game.measure.distances(room.spots, np.array([c.spot for c in circles.values()]))
        near = np.argsort(far.min(axis=1) * np.where(room.covered, COVER_COUNTS, 1), kind="stable")
        asked = game.measure.distances(room.spots, np.array(wanted).reshape(-1, 3)).argmin(axis=0)
        self._which = np.union1d(near[:MOST], asked)
        self.spots = np.vstack([[unit.at for unit in units], room.spots[self._which]])
        self.apart = game.measure.distances(self.spots, self.spots)
        self.on = {name: touches(game, units[0].body, self.spots, c) for name, c in circles.items()}
        self.line = np.full(self.apart.shape, muster.hidden)
        """From a firer's station to a target's. It is known once either has been surveyed."""
        self._surveyed = np.zeros(len(self.spots), bool)
        self._survey_units()
        self.tactical = [routes.limit(game, unit) for unit in units]
        self.rapid = [routes.limit(game, unit, rapid=True) for unit in units]
        self._missions = {s: Mission(game, s, position.memory.ways, VETERAN) for s in game.sides}
        self._left = [self._way_left(n) for n in range(len(units))]
        self._covered = np.append(np.zeros(len(units)), room.covered[self._which]).astype(float)

    def nearest(self, spot: Spot) -> int:
        return int(np.square(self.spots - spot).sum(axis=1).argmin())

    def _survey_units(self) -> None:
        survey, units = self._position.survey, self._muster.units
        here = np.arange(len(units))
        found = survey.work_out(units[0], self.spots[here], [unit.body for unit in units])
        codes = self._position.harm.odds.codes(self.apart[np.ix_(here, here)], found[..., 2]) // 3
        self.line[np.ix_(here, here)] = np.where(found[..., 0], codes, self._muster.hidden)
        self.survey(here)

    def survey(self, stations: Ints) -> None:
        new = np.unique(stations[~self._surveyed[stations]])
        if len(new):
            position, units, hidden = self._position, self._muster.units, self._muster.hidden
            there = [ways.standing_at(units[0], at) for at in ways.as_goals(self.spots[new])]
            lines = position.survey.lines(units[0], self._which, there)
            codes = position.harm.odds.codes
            theirs, ours = (codes(lines.range, each) // 3 for each in (lines.theirs, lines.ours))
            self.line[len(units) :, new] = np.where(lines.clear, theirs, hidden)
            self.line[new, len(units) :] = np.where(lines.clear, ours, hidden).T
            self._surveyed[new] = True

    def _way_left(self, n: int) -> Floats:
        units = self._muster.units
        mission = self._missions[units[n].side]
        if (task := mission.task(units[n])) is None:
            return np.zeros(len(self.spots))
        left = mission.ways.left(mission.game, units[n], task)[self._which]
        standing = left[self.apart[: len(units), len(units) :].argmin(axis=1)]
        standing[n] = mission.to_go(units[n])
        return np.append(standing, left)

    def halfway(self, start: Ints, end: Ints) -> Ints:
        found: Ints = np.maximum(self.apart[start], self.apart[end]).argmin(axis=1)
        return found

    def next_for(self, n: int, at: Ints) -> Ints:
        """Where a veteran would send a unit, for each column of everyone's stations."""
        muster, game, weights = self._muster, self._position.game, VETERAN
        columns, unit = np.arange(at.shape[1]), muster.units[n]
        way = np.maximum(self.apart[at[n]], np.abs(self._left[n] - self._left[n][at[n], None]))
        value = self._for_leader(n, at) if muster.leads[n] else self._for_team(n, at, way)
        others = np.delete(np.arange(len(at)), n)
        value -= weights.win * (self.apart[at[others]].min(axis=0) < unit.base)
        for friend in muster.teams(n) if not muster.leads[n] else ():
            value -= (
                weights.crowding * (self.apart[at[friend]] < game.elbow_room(unit)) * (friend != n)
            )
        value[columns, at[n]] += weights.settled
        chosen: Ints = np.where(way <= self.rapid[n], value, -np.inf).argmax(axis=1)
        self.survey(chosen)
        return chosen

    def _for_team(self, n: int, at: Ints, way: Floats) -> Floats:
        muster, weights, unit = self._muster, VETERAN, self._muster.units[n]
        mission, left = self._missions[unit.side], self._left[n]
        worth, shot, danger = mission.worth[unit.id], np.zeros(way.shape), np.zeros(way.shape)
        for foe in muster.foes(n):
            theirs = muster.punch[foe, muster.men[foe]]
            danger += (theirs / muster.men[n] + weights.chit / 2 * (theirs > 0))[self.line[at[foe]]]
            if not muster.leads[foe]:
                ours = muster.punch[n, muster.men[n]]
                share = np.minimum(ours / muster.men[foe], 1) + weights.chit / 2 * (ours > 0)
                prize = share * mission.worth[muster.units[foe].id]
                shot = np.maximum(shot, prize[self.line[:, at[foe]].T])
        before = shot[np.arange(len(way)), at[n], None]
        value: Floats = np.maximum(shot, before) * (way <= self.tactical[n])
        value += weights.prospect * shot - 2 * np.tanh(danger / 2) * worth * mission.nerve(unit)
        value += worth * (weights.holding * (left == 0) + weights.shelter * self._covered)
        value -= mission.rate(unit) * left
        return value

    def _for_leader(self, n: int, at: Ints) -> Floats:
        muster, game = self._muster, self._position.game
        rules, teams = game.numbers.command, muster.teams(n)
        if not len(teams):
            return np.zeros((at.shape[1], len(self.spots)))
        mates = [team for team in teams if muster.chief(team) == n] or list(teams)
        strays = np.maximum(self.apart[at[mates]] - rules.reach * 0.8, 0).mean(axis=0)
        alone = self.apart[at[teams]].min(axis=0) - rules.screened_within
        value: Floats = -VETERAN.follow * (strays + np.maximum(alone, 0)) / rules.reach
        value -= 2 * VETERAN.settled * (alone > 0)
        return value
