"""Where each company is wanted: on an objective, off the table, or at the enemy."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from msgspec import structs

from game.ai import ways
from game.ai.bct import harm
from game.ai.bct.situation import Situation, middle
from game.rules.bct.state import Stand
from game.rules.common import goals, leaving


class Errand(NamedTuple):
    goals: ways.Goals
    urge: float
    """The share of its worth that each move nearer is worth."""
    caution: float
    aim: str | None = None
    """The objective that it is making for."""
    keeps: bool = False
    """It is that objective's garrison."""
    leaves: bool = False
    bounds: bool = False
    """It is giving ground, and will turn to fight again."""
    rearward: bool = False
    """It is between bounds, and in no hurry."""
    covers: bool = False
    """It would give ground, but it is its neighbour's turn."""


def travelling(unit: Stand, by_road: bool) -> Stand:
    """The stand as its journey is planned. Companies attack across country, or they would queue."""
    return structs.replace(unit, formation="column" if by_road or not unit.is_stand else "line")


class Mission:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.game, self.weights = situation, situation.game, situation.weights
        game, side = self.game, situation.side
        every = (*goals.terms(game.setup, side), *goals.sudden_deaths(game.setup, side))
        self.circles = {
            name: ways.circles(game.setup)[name]
            for goal in every
            if goal.kind in ("hold", "deny")
            for name in goals.subjects(game, side, goal)
        }
        self.attacks = any(goal.kind == "hold" for goal in every)
        self.hunts = not self.circles and any(goal.kind == "destroy" for goal in every)

    def _places(self, unit: Stand, objective: str) -> ways.Goals:
        return ways.places_on(self.game.setup, ways.shape_of(unit), objective)

    def _moves_to(self, unit: Stand, places: ways.Goals, by_road: bool = False) -> float:
        return ways.to_go(self.game, travelling(unit, by_road), places) / self.game.speed(unit)

    def _off(self, unit: Stand, objective: str) -> float:
        return round(self.game.measure.distance(unit.at[:2], self.circles[objective].spot[:2]), 6)

    @cached_property
    def _garrisons(self) -> dict[str, str]:
        """Each objective is kept by the nearest company. Here by its stands' ids."""
        game, found = self.game, dict[str, str]()
        bodies = (body for body in self.situation.own if self.situation.fighters(body))
        free = [(self.is_scout(body), middle(body), body) for body in bodies]
        for name in self.circles:
            if free:
                ranks = [(scout, self._off(centre, name)) for scout, centre, _ in free]
                *_, body = free.pop(ranks.index(min(ranks)))
                found |= dict.fromkeys((each.id for each in body), name)
        return {unit: name for unit, name in found.items() if game.unit(unit).on_table}

    def is_scout(self, body: Sequence[Stand]) -> bool:
        return len(body) == 1 and self.game.profile(body[0]).recon

    @cached_property
    def _unsafe(self) -> list[str]:
        """The objectives that are not ours, or that the enemy is close to."""
        game, enemies = self.game, self.game.targets(self.situation.side)
        return [
            name
            for name, circle in self.circles.items()
            if goals.holder(game, name) != self.situation.side
            or game.near(circle.spot, enemies, circle.radius * self.weights.contested)
        ]

    @property
    def _outnumbered(self) -> bool:
        """By the orders of battle. The fewer stands a side has, the less it can trade them."""
        sides = (self.situation.side, self.situation.enemy)
        ours, theirs = (len(self.game.orbat(side).units) for side in sides)
        return theirs >= self.weights.outnumbered * ours

    def errand(self, body: Sequence[Stand], lead: Stand) -> Errand:
        weights, left = self.weights, self.situation.turns_left
        bold = self.attacks and not self.is_scout(body) and not self._outnumbered
        caution = weights.caution if bold else weights.wary
        keeps, way_out = self._garrisons.get(lead.id), self._way_out(lead)
        spare = left - self._moves_to(lead, way_out, True) * weights.slack - 1 if way_out else -left
        # One with ground to take leaves when it has none; one that delays, when it must.
        idle = not self._unsafe if self.attacks else spare < 1 or self._worn_out(body)
        goes = way_out and spare > -2 and idle and not (keeps and self._can_keep(keeps, body))
        shown = lead.seen == "spotted" or any(each.has_fired for each in body)
        rearguard = bool(way_out) and shown and not self.attacks
        if rearguard:
            odds = self._pressure(lead, staying=not goes) / max(harm.worth(self.game, body), 1)
            if bound := self._bound(lead, odds, way_out, keeps):
                return bound
        if goes:
            return Errand(
                way_out, weights.hurry, weights.wary if rearguard else weights.caution, leaves=True
            )
        if rearguard:
            return self._next_position(lead, way_out, keeps)
        wanted = keeps or min(
            self._unsafe or self.circles, key=lambda name: self._queue(lead, name), default=None
        )
        if wanted is None:
            return Errand(self._quarry(lead), weights.march, weights.caution)
        places = self._places(lead, wanted)
        if not self.attacks:
            return self._delay(lead, places, wanted, bool(keeps))
        late = left <= self._moves_to(lead, places) * weights.slack + 3
        return Errand(
            places, weights.hurry if late else weights.march, caution, wanted, bool(keeps)
        )

    def from_the_front(self, unit: Stand) -> float:
        return min((self._off(unit, name) for name in self.circles), default=0.0)

    def _queue(self, unit: Stand, objective: str) -> float:
        """How far off an objective is. One that has enough going for it counts as twice as far."""
        game, off = self.game, self._off(unit, objective)
        ahead = game.near(self.circles[objective].spot, game.stands(unit.side), off)
        crowded = len(ahead) > self.weights.enough and self.from_the_front(unit) == off
        return off * (1 + crowded)

    def _delay(self, lead: Stand, places: ways.Goals, aim: str, keeps: bool) -> Errand:
        """Nobody leaves a position until the enemy is as near to the objective as he is."""
        weights, centre = self.weights, places[len(places) // 2]
        distance = self.game.measure.distance(lead.at[:2], centre[:2])
        known = [each.middle for each in self.situation.threats]
        outrun = self.game.near(centre, known, distance + 3 * self.game.speed(lead))
        return Errand(
            places, weights.march / 3 if outrun else weights.drift, weights.wary, aim, keeps
        )

    def _bound(
        self, lead: Stand, odds: float, way_out: ways.Goals, keeps: str | None
    ) -> Errand | None:
        """A rearguard gives ground while it is pressed, unless it is its turn to cover another."""
        game, weights = self.game, self.weights
        if odds < (weights.stubborn if keeps else weights.pressed):
            return None
        moving = [each for each in game.stands(lead.side) if each.moved]
        neighbours = game.near(lead.at, moving, max(game.profile(lead).reach) / 2)
        if neighbours and lead.posture and odds < weights.steady:
            return Errand((lead.at,), weights.hurry, weights.caution, covers=True)
        return Errand(way_out, weights.hurry, weights.wary, bounds=True)

    def _next_position(self, lead: Stand, way_out: ways.Goals, keeps: str | None) -> Errand:
        """Its objective, if it is on it or has it behind. It never goes forward again."""
        weights, way = self.weights, ways.way(self.game, travelling(lead, False), way_out)
        if keeps:
            places = self._places(lead, keeps)
            if way(np.array(places)).min() < way(np.array([lead.at]))[0] + lead.base:
                return Errand(places, weights.march, weights.wary, keeps, keeps=True)
        return Errand(way_out, weights.drift, weights.wary, rearward=True)

    def _pressure(self, lead: Stand, *, staying: bool) -> float:
        """The worth of those who have it in their sights; and if it is staying, who soon will."""
        game, profiles = self.game, self.game.numbers.profiles
        return sum(
            profiles[kind.profile].points * count
            for threat in self.situation.threats_to(lead, 0)
            if (staying and game.within(lead, threat.middle.at, threat.reach / 2))
            or game.sees(lead, threat.middle)
            for kind, count in threat.body
        )

    def _worn_out(self, body: Sequence[Stand]) -> bool:
        return all(each.damage for each in body)

    def _can_keep(self, objective: str, body: Sequence[Stand]) -> bool:
        game, circle = self.game, self.circles[objective]
        near = game.near(circle.spot, game.targets(self.situation.side), circle.radius * 2)
        return self.attacks or harm.worth(game, near) < 2 * harm.worth(game, body)

    def _way_out(self, lead: Stand) -> ways.Goals:
        edges = leaving.ways_out(self.game, lead)
        return tuple(spot for edge in edges for spot in ways.exits(self.game, lead, edge))

    def _quarry(self, lead: Stand) -> ways.Goals:
        """The nearest enemy that is known, or else where the enemy began."""
        game = self.game
        if not self.hunts:
            return (lead.at,)
        if enemy := game.nearest(lead, [each.middle for each in self.situation.threats]):
            return (game.ground((round(enemy.at[0] / 6) * 6, round(enemy.at[1] / 6) * 6)),)
        table = game.setup.scenario.table
        corner = game.state.turn // 4
        x, y = ((2, 2), (1, 1), (3, 1), (3, 3), (1, 3))[corner % 5]
        return (game.ground((table.width * x / 4, table.depth * y / 4)),)
