"""One side's reading of the table: the fire that each place offers, and what it risks."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec import structs

from game.ai.code_red.company import Company
from game.ai.code_red.memory import Memory
from game.ai.code_red.mission import Mission
from game.ai.code_red.survey import Lines
from game.ai.code_red.threats import Threats
from game.rules.code_red import cover, fire, ieds, routes
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element, Hidden
from game.table.measure import Floats
from game.table.paths.plan import Flags, Ints

PASSED = 0.3
"""How much less a device is feared once troops have walked past it."""


class Places(NamedTuple):
    """Spots for one unit, the first of which is where it stands."""

    spots: Floats
    fire: Floats
    """What its best shot from there is worth."""
    danger: Floats
    drawn: Floats
    """The reaction fire that it would draw by going there."""
    motives: dict[str, Floats]
    value: Floats
    """Of being there: the sum of the motives, without the shot that it might take at once."""


class Shot(NamedTuple):
    value: float
    way: str | None
    target: str | None


class Position:
    def __init__(self, game: Firefight, side: str, memory: Memory) -> None:
        self.game, self.side, self.weights = game, side, memory.weights
        self.memory, self.harm, self.survey = memory, memory.harm, memory.survey
        self.mission = Mission(game, side, memory.ways, memory.weights)
        self.enemies = self.mission.enemies
        self.company = Company(self.mission)
        self._shots: dict[tuple[str, str], Shot] = {}

    @property
    def worth(self) -> dict[str, float]:
        return self.mission.worth

    def shot_at(self, unit: Element, enemy: Element) -> Shot:
        if (pair := (unit.id, enemy.id)) not in self._shots:
            share, way = self.harm.now(self.game, unit, enemy)
            self._shots[pair] = Shot(share * self.worth[enemy.id], way, enemy.id)
        return self._shots[pair]

    def best_shot(self, unit: Element) -> Shot:
        shots = (self.shot_at(unit, enemy) for enemy in self.enemies)
        return max(shots, key=lambda shot: shot.value, default=Shot(0.0, None, None))

    def best_shot_of(self, enemy: Element) -> float:
        return max(self.shot_at(enemy, each).value for each in self.game.on_table(self.side))

    @cached_property
    def teams_to_act(self) -> list[Element]:
        """Its own teams and vehicles that are free to move this turn."""
        game = self.game
        free = (u for u in game.on_table(self.side) if not u.acted and not routes.stuck(game, u))
        return [unit for unit in free if not game.is_leader(unit)]

    def march(self, unit: Element) -> float:
        """What a tactical move toward its task is worth."""
        step = min(self.mission.to_go(unit), routes.limit(self.game, unit))
        return self.mission.rate(unit) * step

    @cached_property
    def _targets(self) -> Flags:
        return np.array([not fire.screened(self.game, enemy) for enemy in self.enemies], bool)

    def within(self, unit: Element, distance: float) -> Ints:
        """The part of its room that is this near, as the crow flies."""
        apart = self.game.measure.distances(self.survey.room(unit).spots, np.array([unit.at]))
        return np.flatnonzero(apart[:, 0] <= distance)

    def places(self, unit: Element, which: Ints, company: bool = True) -> Places:
        """Without `company`, a spot's value does not depend on where any friend stands."""
        game, room, weights = self.game, self.survey.room(unit), self.weights
        spots = np.vstack([unit.at, room.spots[which]])
        lines = self._lines(unit, which)
        shot, threats = self._fire(unit, spots, lines), Threats(self, unit, lines)
        danger, drawn = threats.danger(), threats.drawn()
        motives = {
            "task": self._pull(unit, which),
            "fire": weights.prospect * shot,
            "strike": -self.from_above(unit, spots),
        }
        if not game.is_vehicle(unit):
            covered = np.append(cover.from_blasts(game, unit.at) != "open", room.covered[which])
            motives["shelter"] = weights.shelter * self.worth[unit.id] * covered
            motives["charge"] = -threats.charge()
        if company:
            motives["company"] = self.company.together(unit, spots)
            motives["escort"] = self.company.escort(unit, spots)
            motives["wounded"] = self.company.rescue(unit, spots)
            motives["numbers"] = self.company.numbers(unit, spots)
            if game.is_leader(unit):
                exposure = np.where(self.company.among_men(unit, spots), weights.screened, 1)
                danger += weights.lone * self.company.at_risk(unit) * (exposure == 1)
                danger, drawn = danger * exposure, drawn * np.maximum(exposure, exposure[0])
        motives["safety"] = -danger
        return Places(spots, shot, danger, drawn, motives, np.sum(list(motives.values()), axis=0))

    def _lines(self, unit: Element, which: Ints) -> Lines:
        survey, here = self.survey, np.array([unit.at])
        own = survey.work_out(unit, here, [enemy.body for enemy in self.enemies])
        both = (survey.as_lines(here, self.enemies, own), survey.lines(unit, which, self.enemies))
        return Lines(*(np.vstack(parts) for parts in zip(*both, strict=True)))

    def _fire(self, unit: Element, spots: Floats, lines: Lines) -> Floats:
        game, best = self.game, np.zeros(len(spots))
        ready = structs.replace(unit, set_up=True, red=0, yellow=0)
        for n in np.flatnonzero(lines.clear.any(axis=0) & self._targets):
            enemy, clear = self.enemies[n], lines.clear[:, n]
            arcs: Ints | int = 0
            if game.is_vehicle(enemy):
                arcs = cover.arcs(game, spots[clear], np.array(enemy.at), np.array(enemy.facing))
            codes = self.harm.odds.codes(lines.range[clear, n], lines.theirs[clear, n], arcs)
            value = self.harm.over(game, ready, enemy, codes) * self.worth[enemy.id]
            best[clear] = np.maximum(best[clear], value)
        return best

    def snap(self, target: Element) -> float:
        """The share of its fire that a reacting unit keeps. Only volleys lose dice."""
        return 1.0 if self.game.is_vehicle(target) else 1 - self.game.numbers.fire.snap

    def _pull(self, unit: Element, which: Ints) -> Floats:
        mission, task = self.mission, self.mission.task(unit)
        if task is None or (self.game.is_leader(unit) and task.kind != "leave"):
            return np.zeros(len(which) + 1)
        left = np.append(mission.to_go(unit), mission.ways.left(self.game, unit, task)[which])
        pull: Floats = -mission.rate(unit) * left
        if task.kind != "hunt":
            pull += (
                mission.keenness(task) * self.weights.holding * self.worth[unit.id] * (left == 0)
            )
        return pull

    def from_above(self, unit: Element, spots: Floats) -> Floats:
        """What strikes that are on their way might cost it."""
        game, cost = self.game, np.zeros(len(spots))
        for strike in game.state.strikes:
            blast = game.numbers.strikes[strike.kind]
            apart = game.measure.distances(spots, np.array([strike.at]))[:, 0]
            caught = np.clip(0.6 + (blast.radius - apart) / (2 * blast.scatter + 0.01), 0, 1)
            soon = 1 / (1 + 2 * (strike.due - game.state.turn))
            cost += caught * soon * self.harm.of_blast(game, blast, unit, "light")
        return cost * self.worth[unit.id]

    def suspicion(self, unit: Element, marker: Hidden) -> float:
        """What walking up to a suspect device might cost."""
        game, rules = self.game, self.game.numbers.markers
        real = (PASSED if marker.passed else 1) / (1 + rules.dummies)
        return real * self.harm.of_blast(game, rules.ied, unit, "open") * self.worth[unit.id]

    def mined(self, unit: Element, spots: Floats) -> Floats:
        """What going straight to each spot risks from suspect devices."""
        game, risk = self.game, np.zeros(len(spots))
        start = complex(*unit.at[:2])
        steps = spots[:, 0] + 1j * spots[:, 1] - start
        for marker in ieds.suspects(game, unit):
            mark = complex(*marker.at[:2]) - start
            along = np.clip((mark * steps.conj()).real / np.maximum(np.abs(steps), 1e-9) ** 2, 0, 1)
            close = np.abs(steps * along - mark) <= game.numbers.markers.ied.radius * 1.1
            risk += close * (np.abs(steps) > 0) * self.suspicion(unit, marker)
        return risk
