"""Reacting: fire if it would do any good, but get out of sight of what cannot be answered."""

from collections.abc import Iterator

import numpy as np

from game.ai.code_red.position import Position
from game.engine.decisions import Decision, Order
from game.rules.code_red.state import Element


def reactions(position: Position, decision: Decision, against: Element) -> Iterator[Order]:
    game = position.game
    shots = {name: position.shot_at(game.unit(name), against) for name in decision.units}
    for name in sorted(shots, key=lambda name: -shots[name].value):
        unit, (value, way, _) = game.unit(name), shots[name]
        threat = position.shot_at(against, unit).value
        if threat > position.weights.outgunned * value and threat >= position.best_shot_of(against):
            yield from _fall_back(position, decision, unit, against, value)
        if way and value > position.weights.overwatch / 3:
            yield Order("fire", name, way, against.id, reason=f"Catches {against.name} in the act")


def _fall_back(
    position: Position, decision: Decision, unit: Element, against: Element, forgone: float
) -> Iterator[Order]:
    game = position.game
    if any(o.action.id == "fall_back" and not o.refusal for o in decision.options(unit.id)):
        places = position.places(unit, position.within(unit, game.numbers.reactions.fall_back))
        apart = game.measure.distances(places.spots, np.array([against.at]))[:, 0]
        gains = np.where(apart > apart[0], places.value - places.value[0], -np.inf)
        if gains.max() > forgone + position.weights.settled:
            x, y, z = places.spots[gains.argmax()].tolist()
            yield Order(
                "fall_back", unit.id, to=(x, y, z), reason=f"Is outgunned by {against.name}"
            )
