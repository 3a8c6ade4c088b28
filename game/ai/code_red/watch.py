"""Overwatch: whose move a unit could cover, and what its reactions are worth."""

import numpy as np

from game.ai.code_red import storming
from game.ai.code_red.position import Position
from game.ai.code_red.threats import GLIMPSED
from game.rules.code_red import fire, reactions, routes
from game.rules.code_red.state import Element


def to_cover(position: Position, unit: Element) -> tuple[Element, Element] | None:
    """A friend who has yet to advance, and an enemy who would fire on him, in the unit's sights."""
    game, mission = position.game, position.mission
    if not position.weights.covering or game.is_leader(unit):
        return None
    if mission.to_go(unit) >= routes.limit(game, unit):
        return None
    in_sights = (enemy for enemy in position.enemies if position.shot_at(unit, enemy).value)
    marks = [enemy for enemy in in_sights if unit not in storming.stormers(position, enemy)]
    pairs = [
        (friend, enemy)
        for friend in (position.teams_to_act if marks else ())
        if friend.id != unit.id and position.march(friend) > position.march(unit)
        for enemy in marks
        if reactions.alert(game, enemy) and position.shot_at(enemy, friend).value
    ]
    return max(pairs, key=lambda pair: position.shot_at(unit, pair[1]).value, default=None)


def value(position: Position, unit: Element) -> float:
    """What a unit gains by being on overwatch."""
    weights, covered = position.weights, to_cover(position, unit)
    cover_fire = weights.covering * position.shot_at(unit, covered[1]).value if covered else 0.0
    if weights.watching:
        return cover_fire + _extra_fire(position, unit)
    return cover_fire + position.best_shot(unit).value / 3


def forfeit(position: Position, unit: Element) -> float:
    """Any order ends a unit's overwatch."""
    return value(position, unit) if unit.overwatch and position.weights.watching else 0.0


def _extra_fire(position: Position, unit: Element) -> float:
    """More reactions, and each with all its dice: for the rest of this turn, and the next."""
    game, weights, rules = position.game, position.weights, position.game.numbers.reactions
    shots = [(_expected_shot(position, unit, enemy), enemy) for enemy in position.enemies]
    shots.sort(key=lambda shot: -shot[0])

    def extra(marks: list[tuple[float, Element]], used: int) -> float:
        usual = marks[: max(rules.most - used, 0)]
        watching = marks[: max(rules.most_on_overwatch - used, 0)]
        snap = sum(shot * position.snap(enemy) for shot, enemy in usual)
        return sum(shot for shot, _ in watching) - snap

    this_turn = extra([shot for shot in shots if position.company.may_act(shot[1])], unit.reactions)
    next_turn = extra(shots, 0) * (game.state.turn < game.setup.turns)
    return weights.watching * this_turn + weights.vigil * next_turn


def _expected_shot(position: Position, unit: Element, enemy: Element) -> float:
    """At an enemy where he stands, or as he comes into view. One on overwatch seldom stirs."""
    game, harm = position.game, position.harm
    if shot := position.shot_at(unit, enemy).value:
        return shot * (position.weights.coming if enemy.overwatch else 1)
    if enemy.overwatch or routes.stuck(game, enemy) or fire.screened(game, enemy):
        return 0.0
    nearer = np.array([game.range_between(unit, enemy) - game.gait(enemy).tactical])
    line = harm.odds.codes(nearer, GLIMPSED)
    share = float(harm.over(game, unit, enemy, line)[0])
    return position.weights.coming * share * position.worth[enemy.id]
