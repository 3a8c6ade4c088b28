"""What a close assault is worth, by the exact odds of the combat."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.ai.code_red.harm import shaken
from game.rules.code_red import assault, fire, reactions
from game.rules.code_red.state import Element

if TYPE_CHECKING:
    from game.ai.code_red.position import Position


def combat(position: Position, unit: Element, target: Element) -> tuple[float, float]:
    """The worth of the losses that the attacker can expect to deal, and to take."""
    weights, dealt, taken = position.weights, 0.0, 0.0

    def loss(loser: Element, fallen: int, beaten: bool) -> float:
        men = len(loser.standing)
        share = (1 - weights.finishing) * fallen / men + weights.finishing * (fallen == men)
        return (share + weights.rout * (beaten and fallen < men)) * position.worth[loser.id]

    for losses, chance in assault.chances(position.game, unit, target).items():
        theirs, ours = map(int, losses.split(":"))
        dealt += chance * loss(target, theirs, theirs > ours)
        taken += chance * loss(unit, ours, theirs <= ours)
    return dealt, taken


def defensive_fire(position: Position, unit: Element, target: Element) -> tuple[float, float]:
    """The chance that the defender fires first, and the chance that this stops the charge."""
    game = position.game
    if not fire.ranges(game, target, unit):
        return 0.0, 0.0
    penalty = assault.distance_penalty(game, game.range_between(unit, target))
    fired_on = reactions.first_chance(game, target, unit, penalty)
    return fired_on, fired_on * shaken(game, unit)


def stormers(position: Position, target: Element) -> list[Element]:
    """The teams that could still charge a target this turn, as the crow flies."""
    game = position.game
    if game.is_vehicle(target) or fire.screened(game, target):
        return []
    return [
        team
        for team in position.teams_to_act
        if not game.is_vehicle(team) and len(team.standing) >= len(target.standing)
        if game.within(team, target.at, assault.reach(game, team))
    ]


def softens(position: Position, unit: Element, target: Element) -> bool:
    """Whether a unit's fire would prepare the way for a friend who is better placed to charge."""
    game = position.game
    return not game.suppressed(target) and any(
        game.range_between(team, target) < game.range_between(unit, target)
        for team in stormers(position, target)
    )
