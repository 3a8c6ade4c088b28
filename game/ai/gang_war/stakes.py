"""The stakes: what the two sides' missions make each unit, objective and crate worth."""

import math
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from game.ai import ways
from game.ai.gang_war.weights import Weights
from game.rules.common import goals, victory
from game.rules.common.battle import Battle
from game.rules.common.scenario import Goal, SuddenDeath, Term
from game.rules.common.state import Device, Unit


class Prize(NamedTuple):
    """What one side gains if one thing counts toward one of its goals."""

    side: str
    goal: Goal
    value: float
    each_turn: bool


class Stakes:
    def __init__(
        self, battle: Battle[Any], side: str, weights: Weights, strengths: Mapping[str, float]
    ) -> None:
        """`strengths` is how well each unit fights, 1 being the average."""
        self.battle, self.side, self.weights = battle, side, weights
        self.turn = max(battle.state.turn, 1)
        self.turns_left = battle.setup.turns - self.turn + 1
        """Counting this one."""
        self.time_left = (self.turns_left - 1) / max(battle.setup.turns - 1, 1)
        """From 1 in the first turn to 0 in the last."""
        self.prizes: dict[str, list[Prize]] = {}
        """By the id of the unit, objective or device."""
        for subject, prize in self._prizes():
            self.prizes.setdefault(subject, []).append(prize)
        fighting = weights.spent + (weights.muscle - weights.spent) * self.time_left
        remaining = len(battle.on_table()) / len(battle.state.units)
        fighting /= math.pow(remaining or 1, weights.scarcity)
        self.worth = {
            unit.id: strengths[unit.id] * fighting + self.at_stake(unit) + self.holding(unit)
            for unit in battle.on_table()
        }
        """What each unit's death would cost its side."""

    def of(self, subject: str, side: str | None = None) -> list[Prize]:
        return [prize for prize in self.prizes.get(subject, ()) if side in (None, prize.side)]

    @cached_property
    def has_penalties(self) -> bool:
        return any(prize.value < 0 for prizes in self.prizes.values() for prize in prizes)

    def total(self, prize: Prize, after: int = 0) -> float:
        """What a prize earns in the rest of the game, if it is won `after` turns from now."""
        first = max(self.turn + after, prize.goal.from_turn)
        turns = max(self.battle.setup.turns - first + 1, 0)
        return prize.value * (turns if prize.each_turn else min(turns, 1))

    def this_turn(self, subject: str, side: str, after: int = 0) -> float:
        """What holding something earns a side at the end of this turn, or of one `after` it."""
        return sum(self.total(p, after) - self.total(p, after + 1) for p in self.of(subject, side))

    def at_stake(self, unit: Unit) -> float:
        """The points that ride on a unit's life."""
        return sum(
            self.total(prize) * (self.weights.promise if prize.goal.kind in _HOPES else 1)
            for prize in self._riding_on(unit)
        )

    def _riding_on(self, unit: Unit) -> list[Prize]:
        load = (p for d in self.battle.carried_by(unit.id) for p in self.of(d.id, unit.side))
        return [*self.of(unit.id), *load]

    def precious(self, unit: Unit) -> bool:
        """Whether so much more rides on a unit than on its friends that they should guard it."""
        return self._to_keep(unit) > self._usual_stake + self.weights.precious

    def _to_keep(self, unit: Unit) -> float:
        """The points that ride on its staying alive, as against its getting somewhere."""
        return sum(self.total(prize) for prize in self._riding_on(unit) if not prize.goal.edge)

    @cached_property
    def _usual_stake(self) -> float:
        return min(map(self._to_keep, self.battle.on_table(self.side)), default=0.0)

    def key(self, device: Device) -> float:
        """What it is worth to open the locked doors that a device works."""
        battle = self.battle
        spec = next(each for each in battle.setup.scenario.devices if each.id == device.id)
        shut = [door for door in spec.opens if door not in battle.state.open_doors]
        locked = any(battle.setup.terrain[door].locked for door in shut)
        return self.weights.key * self.turns_left / battle.setup.turns * locked

    @cached_property
    def winning(self) -> bool:
        """Whether the side would win if nothing more changed."""
        battle = self.battle

        def standing(side: str) -> tuple[float, float]:
            to_come = sum(
                term.points * goals.count(battle, side, term) * self.turns_left
                for term in goals.terms(battle.setup, side)
                if victory.each_turn(term)
            )
            return victory.score(battle, side, final=True) + to_come, -battle.share_lost(side)

        return standing(self.side) > standing(battle.opponent(self.side))

    @cached_property
    def nerve(self) -> float:
        """How much danger counts: a side that is not winning takes more risks as time runs out."""
        return 1 if self.winning else 1 - self.weights.desperation * (1 - self.time_left)

    @property
    def aggression(self) -> float:
        """How hard the enemy pulls on a unit with nothing else to do."""
        weights = self.weights
        mood = weights.content if self.winning else 1 + weights.chase * (1 - self.time_left)
        return weights.hunt * mood

    def holding(self, unit: Unit) -> float:
        """The part of a unit's worth that comes of the objective that it stands on."""
        held = self._stood_on.get(unit.id, ())
        return self.weights.promise * sum(self.this_turn(each, unit.side) for each in held)

    @cached_property
    def _stood_on(self) -> dict[str, list[str]]:
        """The objectives under each unit that is on any."""
        battle, found = self.battle, dict[str, list[str]]()
        for objective, circle in ways.circles(battle.setup).items():
            for unit in battle.in_contact(battle.on_table(), circle):
                found.setdefault(unit.id, []).append(objective)
        return found

    def _prizes(self) -> Iterator[tuple[str, Prize]]:
        battle, weights = self.battle, self.weights
        force = len(battle.state.units) / len(battle.sides)
        point = weights.mission * force / max(*map(self._most_points, battle.sides), 1)
        for side in battle.sides:
            for term in goals.terms(battle.setup, side):
                prize = Prize(side, term, term.points * point, victory.each_turn(term))
                yield from ((subject, prize) for subject in goals.subjects(battle, side, term))
            for goal in goals.sudden_deaths(battle.setup, side):
                value = weights.win * force / self._steps_from(side, goal) ** 2
                if goal.kind == "hold":
                    value /= self.turns_left
                prize = Prize(side, goal, value, each_turn=goal.kind == "hold")
                yield from ((subject, prize) for subject in goals.subjects(battle, side, goal))

    def _most_points(self, side: str) -> int:
        def most(term: Term) -> int:
            turns = self.battle.setup.turns - term.from_turn + 1 if victory.each_turn(term) else 1
            return abs(term.points) * turns * len(goals.subjects(self.battle, side, term))

        return sum(map(most, goals.terms(self.battle.setup, side)))

    def _steps_from(self, side: str, goal: SuddenDeath) -> int:
        """How many more things must happen to settle a sudden death, one way or the other."""
        subjects = goals.subjects(self.battle, side, goal)
        needed = goal.count or len(subjects)
        if goal.kind == "survive":
            alive = sum(self.battle.unit(each).status != "destroyed" for each in subjects)
            return alive - needed + 1 if alive >= needed else len(subjects) + 1
        return max(needed - goals.count(self.battle, side, goal), 1)


_HOPES = ("exit", "carry")
"""Goals that a unit has yet to meet, so that its death loses only the hope of them."""
