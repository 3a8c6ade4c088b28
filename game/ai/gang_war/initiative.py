"""Whom to activate: the fighter with most to gain, or to lose, by not waiting."""

from game.ai.gang_war.position import Position
from game.rules.gang_war.state import Fighter


def by_urgency(position: Position, ready: list[Fighter]) -> list[Fighter]:
    def urgency(fighter: Fighter) -> float:
        lines = position.gang_lines[fighter.id]
        danger = position.weights.flee * position.danger(fighter, lines)[0]
        return float(position.prospects(fighter, lines)[0] + danger + race(position, fighter))

    return ready if len(ready) == 1 else sorted(ready, key=urgency, reverse=True)


def race(position: Position, fighter: Fighter) -> float:
    """Loot goes to whoever is there first. Otherwise the foremost moves first, to clear the way."""
    errand, game = position.errands.of(fighter), position.game
    if errand is None:
        return 0.0
    left = position.errands.to_go(fighter)
    crate = errand.kind == "use" and left <= game.speed(fighter) and errand.onward > 0
    away = errand.kind == "leave" and left <= game.run_speed(fighter)
    if crate or away:
        return position.weights.race * errand.worth(0)
    return -position.weights.effort * left / position.bearings[fighter.id].pace
