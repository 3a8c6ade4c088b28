"""Damage adds up: Disrupted, Degraded, Dispersed."""

from game.rules.bct.engagement import Engagement
from game.rules.bct.state import Stand


def condition(game: Engagement, unit: Stand) -> str:
    if unit.damage >= game.numbers.damage.dispersed:
        return "Dispersed"
    return "Degraded" if game.degraded(unit) else "Disrupted" if unit.damage else "Fresh"


def hurt(game: Engagement, unit_id: str, points: int) -> Stand:
    damage = min(game.unit(unit_id).damage + points, game.numbers.damage.dispersed)
    return game.change(unit_id, damage=damage)


def remove_the_dispersed(game: Engagement) -> None:
    """Infantry are lost with the vehicles that they ride in."""
    for unit in game.on_table():
        if unit.damage >= game.numbers.damage.dispersed:
            for each in (unit, *game.passengers(unit)):
                game.change(each.id, status="destroyed", seen="spotted", carrier=None)
            game.tell("down", game.unit(unit.id), "is Dispersed")
