"""Whom to activate: the fighter with most to gain, or to lose, by not waiting."""

import numpy as np

from game.ai import ways
from game.ai.gang_war.position import Position
from game.rules.gang_war.state import Fighter


def most_urgent(position: Position, ready: list[Fighter]) -> Fighter:
    if len(ready) == 1:
        return ready[0]
    # One body stands in for them all, so that a single batch of rays serves the whole gang.
    everyone = position.lines(ready[0], np.array([fighter.at for fighter in ready]))

    def urgency(row: int) -> float:
        fighter, lines = ready[row], everyone.row(row)
        danger = position.weights.flee * position.danger(fighter, lines)[0]
        return float(position.prospects(fighter, lines)[0] + danger + _race(position, fighter))

    return ready[max(range(len(ready)), key=urgency)]


def _race(position: Position, fighter: Fighter) -> float:
    """Loot goes to whoever is there first. Otherwise the foremost moves first, to clear the way."""
    errand, game = position.errands.of(fighter), position.game
    if errand is None:
        return 0.0
    left = ways.to_go(game, fighter, errand.goals) - errand.near
    crate = errand.kind == "use" and left <= game.speed(fighter) and errand.onward > 0
    away = errand.kind == "leave" and left <= game.run_speed(fighter)
    if crate or away:
        return position.weights.race * errand.worth(0)
    return -position.weights.effort * left / position.bearings[fighter.id].pace
