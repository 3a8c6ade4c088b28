"""The veteran scores everything that one fighter could do, by the odds, threats and mission."""

import random
from collections.abc import Hashable
from itertools import dropwhile
from typing import NamedTuple

from game.ai.gang_war import plans, reasons
from game.ai.gang_war.ground import Ground
from game.ai.gang_war.harm import Harm, harm_in
from game.ai.gang_war.initiative import by_urgency
from game.ai.gang_war.placing import Placing, placings
from game.ai.gang_war.plans import Plan
from game.ai.gang_war.position import Position
from game.ai.gang_war.weights import Weights
from game.engine.decisions import Option, Order
from game.engine.view import View
from game.rules.gang_war.actions import END, LEAVE, RUN, WALK
from game.rules.gang_war.skirmish import Skirmish
from game.rules.gang_war.state import Fighter

MOST_HELD_UP = 3
"""How many fighters are thought about for one order."""


class Thought(NamedTuple):
    """What one fighter could do, best first. The first is legal."""

    plans: list[Plan]
    ground: Ground | None


class Veteran:
    def __init__(self, weights: Weights | None = None) -> None:
        self.weights = weights or Weights()
        self._placing: tuple[Hashable, Placing] | None = None

    def choose(self, view: View[Skirmish], luck: random.Random) -> Order:
        decision, position = view.decision, self.size_up(view)
        assert decision, "it is not being asked"
        if options := placings(view):
            order = self._deployment(position, options).order(view, options)
            return order or decision.pass_order
        self._placing = None
        ready = [view.game.unit(each) for each in decision.units]
        return self._activate(view, position, ready)

    def size_up(self, view: View[Skirmish]) -> Position:
        return self._position(view, harm_in(view.game.setup, self.weights))

    def think(self, view: View[Skirmish], position: Position, fighter: Fighter) -> Thought:
        allowed, errand = self._allowed(view, fighter), None
        if LEAVE.id in allowed:
            errand = position.errands.of(fighter)
        if errand and errand.kind == "leave":
            return Thought([Plan(errand.worth(0), Order(LEAVE.id, fighter.id))], None)
        if WALK.id in allowed:
            ground = self._ground(position, fighter, may_run=RUN.id in allowed)
            found = plans.with_a_move(ground, allowed)
        else:
            ground, found = None, plans.without_a_move(position, fighter)
        ranked = sorted(found, key=lambda plan: -plan.value)
        return Thought(list(dropwhile(lambda plan: view.refusal(plan.order), ranked)), ground)

    def _activate(self, view: View[Skirmish], position: Position, ready: list[Fighter]) -> Order:
        """A fighter who is held up on his way lets others go first, since they may clear it."""
        held_up = []
        for fighter in self._in_turn(position, ready)[:MOST_HELD_UP]:
            (plan, *_), ground = self.think(view, position, fighter)
            order = reasons.explained(position, plan, ground)
            if len(ready) == 1 or order.action != END.id or not position.errands.to_go(fighter):
                return order
            held_up.append(order)
        return held_up[0]

    # What the recruit and the elite do otherwise

    def _position(self, view: View[Skirmish], harm: Harm) -> Position:
        return Position(view.game, view.side, harm)

    def _ground(self, position: Position, fighter: Fighter, *, may_run: bool) -> Ground:
        return Ground(position, fighter, may_run=may_run)

    def _in_turn(self, position: Position, ready: list[Fighter]) -> list[Fighter]:
        return by_urgency(position, ready)

    def _allowed(self, view: View[Skirmish], fighter: Fighter) -> set[str]:
        assert view.decision
        return {o.action.id for o in view.decision.options(fighter.id) if o.refusal is None}

    def _deployment(self, position: Position, options: list[Option]) -> Placing:
        game, placed = position.game, {option.unit for option in options}
        others = tuple(unit for unit in game.state.units.values() if unit.id not in placed)
        key = (game.setup, game.state.stack, game.state.turn, others)
        if self._placing is None or self._placing[0] != key:
            self._placing = key, Placing(position.stakes, position.bearings, options)
        return self._placing[1]
