"""Whether a scenario can be played: everything stands somewhere, and every goal can be met."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from game.rules.common import goals
from game.rules.common.battle import Battle
from game.rules.common.places import on_a_floor, on_table
from game.rules.common.problems import Keys, Problem, unknown
from game.rules.common.scenario import Goal, SuddenDeath
from game.rules.common.setup import Setup
from game.scenario import checks
from game.table.shapes import TOUCH


def problems(setup: Setup) -> Iterator[Problem]:
    yield from places(setup)
    yield from aims(setup)


def places(setup: Setup) -> Iterator[Problem]:
    battle = setup.opening()
    yield from _units(battle)
    yield from _fixtures(battle)
    if setup.grid:
        yield from _cut_off(battle)


def aims(setup: Setup) -> Iterator[Problem]:
    """Of what terminals open and what goals count."""
    for n, device in enumerate(setup.scenario.devices):
        for i, door in enumerate(device.opens):
            if door not in setup.doors:
                yield unknown(("devices", n, "opens", i), "door", door, setup.doors)
    for keys, side, goal in _goals(setup):
        yield from _goal(setup.opening(), keys, side, goal)


def _units(battle: Battle[Any]) -> Iterator[Problem]:
    """Those that have nowhere to stand."""
    scenario = battle.setup.scenario
    for keys, spec in checks.units(scenario):
        unit = battle.unit(spec.id)
        if spec.aboard and not battle.seats(battle.unit(spec.aboard)):
            yield Problem((*keys, "aboard"), f"'{spec.aboard}' carries no passengers")
        if spec.arrives or unit.status == "aboard":
            continue
        if not spec.at:
            if not unit.on_table:
                cause = f"there is no room for it in the deployment zone of '{unit.side}'"
                yield Problem(keys, f"{cause}; widen that, or give the unit an 'at'")
        elif on_table(scenario.table, spec.at) and (why := battle.obstruction(unit, unit.at)):
            advice = _floors(battle, unit.at) or "; move it clear"
            if battle.setup.grid and on_a_floor(battle.solid_table, unit.at):
                size, advice = battle.measure.step, ""
                why = f"with hexes {size:g} across, none near it is free; try smaller ones"
            yield Problem((*keys, "at"), f"it cannot stand there: {why}{advice}")


def _fixtures(battle: Battle[Any]) -> Iterator[Problem]:
    for keys, spec in checks.fixtures(battle.setup.scenario):
        spot = battle.setup.spot(spec.at)
        if on_table(battle.setup.scenario.table, spot) and not on_a_floor(battle.solid_table, spot):
            x, y, z = spot
            solids = (piece for piece in battle.solid_table.near(x, y) if piece.solid)
            around = next((p.id for p in solids if p.elevation <= z + TOUCH < p.top), None)
            where = f"inside {around}" if around else "below the table" if z < 0 else "in mid-air"
            yield Problem((*keys, "at"), f"it is {where}{_floors(battle, spot)}")


def _cut_off(battle: Battle[Any]) -> Iterator[Problem]:
    """Hexes that are too coarse can shut a doorway, or miss a walkway altogether."""
    setup, measure = battle.setup, battle.measure
    for keys, spec in checks.fixtures(setup.scenario):
        spot = setup.seat(spec.at)
        reached = (
            measure.way_to(battle.going(unit, setup.doors), battle.mover(unit), [spot])(
                np.array([unit.at])
            )[0]
            for unit in battle.on_table()
        )
        if measure.snap(spot[:2]) != spot[:2] or not any(map(math.isfinite, reached)):
            cause = f"with hexes {measure.step:g} across nobody can get to it; try smaller ones"
            yield Problem((*keys, "at"), cause)


def _floors(battle: Battle[Any], spot: tuple[float, ...]) -> str:
    """The heights that the author may have meant."""
    floors = battle.solid_table.floors_at(*spot[:2])
    if not floors or on_a_floor(battle.solid_table, spot):
        return ""
    return f"; the surface there is at z = {' or '.join(f'{floor:g}' for floor in floors)}"


def _goals(setup: Setup) -> Iterator[tuple[Keys, str, Goal]]:
    """Every goal, pinned to where its side gives it, or else to the ready-made mission."""
    for s, side in enumerate(setup.scenario.sides):
        for key, given in (("scoring", goals.terms), ("sudden_death", goals.sudden_deaths)):
            for n, goal in enumerate(given(setup, side.id)):
                own = getattr(side, key) is not None
                yield (("sides", s, key, n) if own else ("mission",)), side.id, goal


def _goal(battle: Battle[Any], keys: Keys, side: str, goal: Goal) -> Iterator[Problem]:
    what = {
        "hold": "objective or fixed device",
        "deny": "objective or fixed device",
        "carry": "portable device",
        "destroy": "enemy unit or profile",
    }.get(goal.kind, "unit or profile of this side")
    ids = goals.subjects(battle, side, Goal(kind=goal.kind))
    names = {*ids, *(battle.unit(each).profile for each in ids if each in battle.state.units)}
    strangers = [(n, name) for n, name in enumerate(goal.which) if name not in names]
    for n, name in strangers:
        yield unknown((*keys, "which", n), what, name, names)
    there = goals.most(battle, side, goal)
    if not there and not strangers:
        yield Problem(keys, f"'{goal.kind}' has nothing to count: the scenario has no {what}")
    elif not strangers and isinstance(goal, SuddenDeath) and goal.count and goal.count > there:
        yield Problem((*keys, "count"), f"it needs {goal.count}, but only {there} can count")
    if goal.edge and goal.kind not in ("exit", "carry"):
        yield Problem((*keys, "edge"), f"only 'exit' and 'carry' have an edge, not '{goal.kind}'")
    if goal.counting != "units" and goal.kind != "destroy":
        yield Problem((*keys, "counting"), f"only 'destroy' counts figures, not '{goal.kind}'")
    if goal.from_turn > battle.setup.turns:
        cause = f"it counts from turn {goal.from_turn}, but turn {battle.setup.turns} is the last"
        yield Problem((*keys, "from_turn"), cause)
