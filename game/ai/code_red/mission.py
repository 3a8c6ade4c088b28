"""What the mission makes each unit worth, and where it wants each of them."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import cast

from game.ai import ways
from game.ai.code_red.tasks import Task, Ways
from game.ai.code_red.weights import Weights
from game.rules.code_red import fire, rolls, routes, turn
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common import goals, leaving, victory
from game.rules.common.edges import nearest_on
from game.rules.common.scenario import Goal, Term
from game.table.shapes import Spot

HOLDING = ("hold", "deny")
END_GAME = 2
"""In turns."""
COARSE = 6
"""A quarry's place is rounded to this many bases, so that the way to him seldom changes."""


class Mission:
    def __init__(self, game: Firefight, side: str, known: Ways, weights: Weights) -> None:
        self.game, self.side, self.ways, self.weights = game, side, known, weights
        self.enemies = game.on_table(game.opponent(side))
        self.turns_left = max(turn.earliest_end(game) - max(game.state.turn, 1), 0) + 1
        """That can be counted on, this one among them."""
        self._tasks: dict[str, Task | None] = {}
        self._to_go: dict[str, float] = {}

    def _goals(self, side: str) -> Iterator[tuple[Goal, float]]:
        """Each goal of a side, with what one more toward it is worth."""
        game, weights, terms = self.game, self.weights, goals.terms(self.game.setup, side)
        for death in goals.sudden_deaths(game.setup, side):
            needed = death.count or goals.most(game, side, death)
            yield death, weights.win / max(needed - goals.count(game, side, death), needed / 2, 1)
        most = sum(
            abs(term.points) * goals.most(game, side, term) * (game.setup.turns**each)
            for term in terms
            for each in [victory.each_turn(term)]
        )
        yield from ((term, weights.score * term.points / max(most, 10)) for term in terms)

    @cached_property
    def worth(self) -> dict[str, float]:
        """What each unit's loss would cost its side."""
        game, weights = self.game, self.weights
        worth = {unit.id: self._strength(unit) for unit in game.state.units.values()}
        special = {
            unit.id: weights.command_die * unit.command for unit in game.state.units.values()
        }
        for side in game.sides:
            for goal, value in self._goals(side):
                attrition = goal.kind == "destroy" and goal.counting == "units" and not goal.which
                for name in goals.subjects(game, side, goal) if goal.kind != "hold" else ():
                    if name in worth:
                        part = value * self._rides_on(game.unit(name), goal)
                        (worth if attrition else special)[name] += part
        worth |= self._by_might(worth) if weights.might else {}
        for unit in (each for each in game.on_table() if each.count("down")):
            worth[unit.id] *= 1 + weights.bleeding * unit.count("down") / len(unit.standing)
        worth = {name: worth[name] + special[name] for name in worth}
        for unit in game.state.units.values():
            if unit.carrier:
                worth[unit.carrier] += weights.riding * worth[unit.id]
        return worth

    def _by_might(self, worth: dict[str, float]) -> dict[str, float]:
        """Shares the infantry's worth out again, by what each can do in a firefight.

        Points and the score count a lone leader or a last survivor for too much.
        """
        game, blend = self.game, self.weights.might
        might = {u.id: _might(game, u) for u in game.on_table() if not game.is_vehicle(u)}
        rate = sum(worth[name] for name in might) / (sum(might.values()) or 1)
        return {name: (1 - blend) * worth[name] + blend * rate * might[name] for name in might}

    def _strength(self, unit: Element) -> float:
        whole = max(self.game.profile(unit).points / self.weights.rifleman, 1)
        return whole * len(unit.standing) / len(unit.soldiers) if unit.soldiers else 0.0

    def _rides_on(self, unit: Element, goal: Goal) -> float:
        if goal.counting != "units":
            share = self.weights.lasting / (1 + (goal.counting == "dead"))
            return len(unit.standing) * share
        return 0.4 if goal.kind == "exit" else 1.0

    @cached_property
    def winning(self) -> bool:
        game, lead = self.game, victory.lead(self.game, self.side)
        return lead > 0 or (lead == 0 and game.setup.scenario.stalemate == self.side)

    @cached_property
    def stakes(self) -> dict[str, float]:
        """What hangs on each objective when this turn is scored, for both sides together."""
        game, stakes = self.game, dict.fromkeys(ways.circles(self.game.setup), 0.0)
        for side in game.sides:
            for goal, value in self._goals(side):
                each_turn = not isinstance(goal, Term) or victory.each_turn(goal)
                for name in goals.subjects(game, side, goal) if goal.kind in HOLDING else ():
                    if name in stakes:
                        stakes[name] += value / (1 if each_turn else self.turns_left**2)
        return stakes

    @cached_property
    def _objectives(self) -> dict[str, str]:
        """Each squad or lone unit goes to the nearest objective that is not yet well served."""
        game = self.game
        wanted = {
            name: circle
            for name, circle in ways.circles(game.setup).items()
            if any(
                goal.kind == "hold" and name in goals.subjects(game, side, goal)
                for side in game.sides
                for goal, _ in self._goals(side)
            )
        }
        given: dict[str, str] = {}
        sent = Counter[str]()
        for unit in game.in_play(self.side) if wanted else ():
            if (group := unit.squad or unit.id) not in given and not game.is_leader(unit):
                at, detour = game.where(unit)[:2], game.table.depth / 4
                given[group] = min(
                    wanted,
                    key=lambda name: (
                        game.measure.distance(at, wanted[name].spot[:2]) + detour * sent[name]
                    ),
                )
                sent[given[group]] += 1
        return given

    def task(self, unit: Element) -> Task | None:
        if unit.id not in self._tasks:
            self._tasks[unit.id] = self._task(unit)
        return self._tasks[unit.id]

    def _task(self, unit: Element) -> Task | None:
        game = self.game
        if edges := leaving.ways_out(game, unit):
            tasks = [Task("leave", edge) for edge in edges]
            return min(tasks, key=lambda task: self.ways.from_here(game, unit, task))
        if objective := self._objectives.get(unit.squad or unit.id):
            return Task("hold", objective)
        precious = self.worth[unit.id] >= self.weights.win
        if not self.enemies or game.is_leader(unit) or precious:
            return None
        quarry = min(self.enemies, key=lambda enemy: game.range_between(unit, enemy))
        if self.winning and game.state.turn:
            # Those who need only hold out stay put, unless someone is getting past them.
            runners = [enemy for enemy in self.enemies if leaving.ways_out(game, enemy)]
            if not runners:
                return None
            quarry = min(runners, key=self._to_get_away)
            behind = self._to_get_away(quarry, unit.at) + routes.limit(game, quarry, rapid=True)
            if self._to_get_away(quarry) > behind:
                return None
        step = (
            COARSE * game.profile(quarry).base if not game.is_vehicle(quarry) else 2 * quarry.base
        )
        place: Spot = (round(quarry.at[0] / step) * step, round(quarry.at[1] / step) * step, 0)
        reach = max(fire.ranges(game, unit, quarry).values(), default=0)
        return Task("hunt", place, min(reach, game.numbers.fire.long_range) * 0.7)

    def _to_get_away(self, enemy: Element, start: Spot | None = None) -> float:
        """How far an enemy's way out is from him, or from somewhere else."""
        game, at = self.game, (start or enemy.at)[:2]
        exits = (
            nearest_on(game.setup.scenario.table, e, at) for e in leaving.ways_out(game, enemy)
        )
        return min(game.measure.distance(at, point) for point in exits)

    def to_go(self, unit: Element) -> float:
        if unit.id not in self._to_go:
            task = self.task(unit)
            self._to_go[unit.id] = self.ways.from_here(self.game, unit, task) if task else 0.0
        return self._to_go[unit.id]

    def urgency(self, unit: Element) -> float:
        """From 0 with all the time in the world, to 1 with none to spare."""
        task, game = self.task(unit), self.game
        if task is None:
            return 0.0
        if task.kind == "hunt":
            return 0.0 if self.winning else 0.6 / self.turns_left
        turns = self.to_go(unit) / max(routes.limit(game, unit, rapid=True), 1)
        pressed = (turns * self.weights.slack + 1) / self.turns_left
        return min(max(pressed, 0.6 * (self._holds_every_turn or self._racing(unit, task))), 1.0)

    @cached_property
    def _holds_every_turn(self) -> bool:
        terms = goals.terms(self.game.setup, self.side)
        return any(term.kind == "hold" and victory.each_turn(term) for term in terms)

    def _racing(self, unit: Element, task: Task) -> bool:
        """Ground that counts only at the end is still cheapest to take before the enemy does."""
        if task.kind != "hold" or self._holds_every_turn or not self.winning:
            return False
        game, middle = self.game, ways.circles(self.game.setup)[cast(str, task.subject)].spot
        theirs = (game.measure.distance(enemy.at[:2], middle[:2]) for enemy in self.enemies)
        return 0 < self.to_go(unit) < min(theirs, default=0)

    def rate(self, unit: Element) -> float:
        """What a step of the table's unit toward its task is worth."""
        task, weights = self.task(unit), self.weights
        if task is None:
            return 0.0
        least = weights.hunt if task.kind == "hunt" else weights.march
        share = least + weights.hurry * self.urgency(unit) ** 2
        # In a race even cheap troops carry their part of the prize.
        prize = self._racing(unit, task) * weights.score / len(self.game.in_play(self.side))
        worth = self.worth[unit.id] + weights.race * prize
        return self.keenness(task) * share * worth / max(self.game.gait(unit).tactical, 1)

    def keenness(self, task: Task) -> float:
        """Winning the firefight wins the ground for every later turn, while there are any."""
        can_wait = task.kind == "hold" and self._holds_every_turn and not self._in_the_balance
        return self.weights.impatience if can_wait else 1.0

    @cached_property
    def _in_the_balance(self) -> bool:
        """Whether the result hangs on the ground, or will if the enemy is left on it."""
        game, lead = self.game, victory.lead(self.game, self.side)
        holds = (term for term in goals.terms(game.setup, self.side) if term.kind == "hold")
        a_turn = sum(term.points * goals.most(game, self.side, term) for term in holds)
        left = a_turn * self.turns_left
        last_chance = lead < 0 and lead + left <= END_GAME * a_turn
        return abs(lead) <= left and (self.turns_left <= END_GAME or last_chance)

    def nerve(self, unit: Element) -> float:
        return self.weights.caution * (1 - self.weights.desperation * self.urgency(unit) ** 2)


def _might(game: Firefight, unit: Element) -> float:
    """By Lanchester's square law: the hits that it scores, times the men that it can lose."""
    weapons = (game.numbers.weapons[name] for name in game.weapons(unit))
    dice = sum(weapon.dice or (weapon.blast.dice / 2 if weapon.blast else 0) for weapon in weapons)
    needs = game.numbers.test - getattr(game.numbers.training, unit.training)
    return math.sqrt(dice * rolls.chance(rolls.test_die(game, needs)) * len(unit.standing))
