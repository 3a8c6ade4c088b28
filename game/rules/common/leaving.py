"""Leaving the table, which a unit may do only where its side's mission gives it cause."""

from typing import Any

from game.engine.events import Event
from game.rules.common import goals
from game.rules.common.battle import Battle
from game.rules.common.edges import EDGES, nearest_on
from game.rules.common.scenario import Edge, Goal
from game.rules.common.state import Unit
from game.table.shapes import TOUCH


def leaving_goals(battle: Battle[Any], side: str) -> list[Goal]:
    """The side's goals that are met by leaving the table."""
    every: list[Goal] = [*goals.terms(battle.setup, side), *goals.sudden_deaths(battle.setup, side)]
    return [g for g in every if g.kind == "exit" or (g.kind == "carry" and g.edge)]


def _served(battle: Battle[Any], unit: Unit) -> list[Goal]:
    own = {unit.id, *(device.id for device in battle.carried_by(unit.id))}
    own |= {passenger.id for passenger in battle.passengers(unit)}
    return [
        goal
        for goal in leaving_goals(battle, unit.side)
        if own.intersection(goals.subjects(battle, unit.side, goal))
    ]


def ways_out(battle: Battle[Any], unit: Unit) -> list[Edge]:
    """The edges by which this unit, with what it carries, would meet a goal."""
    served = _served(battle, unit)
    return [edge for edge in EDGES if any(goal.edge in (None, edge) for goal in served)]


def first_turn(battle: Battle[Any], unit: Unit, edge: Edge) -> int:
    """The turn from which it may use one of them."""
    return min(goal.from_turn for goal in _served(battle, unit) if goal.edge in (None, edge))


def near_enough(battle: Battle[Any], unit: Unit) -> float:
    """How far its centre may be from an edge that it leaves by."""
    return max(unit.base / 2 + battle.setup.numbers.exit_within, battle.measure.step)


def way_out_at_hand(battle: Battle[Any], unit: Unit) -> Edge | None:
    """The first of them that its base is near enough to leave by."""
    table, centre = battle.setup.scenario.table, unit.at[:2]
    near = near_enough(battle, unit) + TOUCH
    for edge in ways_out(battle, unit):
        if battle.measure.distance(centre, nearest_on(table, edge, centre)) <= near:
            return edge
    return None


def refusal(battle: Battle[Any], unit: Unit) -> str | None:
    """Why a unit cannot leave now."""
    edge = way_out_at_hand(battle, unit)
    if not ways_out(battle, unit):
        return "nothing to gain"
    if edge is None:
        return "not at the edge"
    turn = first_turn(battle, unit, edge)
    return f"not before turn {turn}" if turn > battle.state.turn else None


def leave(battle: Battle[Any], unit: Unit) -> None:
    edge = way_out_at_hand(battle, unit)
    aboard = battle.passengers(unit)
    for each in (unit, *aboard):
        battle.change(each.id, status="left", left_by=edge, carrier=None)
    load = ", ".join(each.name for each in (*battle.carried_by(unit.id), *aboard))
    text = f"{unit.name} leaves by the {edge} edge"
    battle.emit(Event("leave", text, load, unit.side, unit.id, path=(unit.at,)))
