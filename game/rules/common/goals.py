"""What a mission can ask of a side: hold, deny, destroy, exit, carry and survive."""

from collections import Counter
from typing import Any, TypeVar

from msgspec import structs

from game.rules.common.battle import Battle
from game.rules.common.edges import own_edge
from game.rules.common.keeping import kept
from game.rules.common.numbers import Mission
from game.rules.common.scenario import Goal, Objective, SuddenDeath, Term
from game.rules.common.setup import Setup
from game.rules.common.state import Unit
from game.table.shapes import Cylinder

AnyGoal = TypeVar("AnyGoal", bound=Goal)

_HARMS = {"units": "Destroy", "casualties": "Kill or badly wound", "dead": "Kill"}


def terms(setup: Setup, side: str) -> tuple[Term, ...]:
    """How a side scores."""
    own = setup.sides[side].scoring
    return _ready_made(setup, side, _mission(setup).scoring) if own is None else own


def sudden_deaths(setup: Setup, side: str) -> tuple[SuddenDeath, ...]:
    """How a side wins outright."""
    own = setup.sides[side].sudden_death
    return _ready_made(setup, side, _mission(setup).sudden_death) if own is None else own


def _mission(setup: Setup) -> Mission:
    return setup.numbers.missions[setup.scenario.mission or setup.numbers.mission]


def _ready_made(setup: Setup, side: str, goals: tuple[AnyGoal, ...]) -> tuple[AnyGoal, ...]:
    if not _mission(setup).leave_by_own_edge:
        return goals
    edge = own_edge(setup, side)
    return tuple(structs.replace(g, edge=edge) if g.kind in ("exit", "carry") else g for g in goals)


def subjects(battle: Battle[Any], side: str, goal: Goal) -> list[str]:
    """The ids of everything that could count toward a goal."""
    if goal.kind in ("hold", "deny", "carry"):
        kinds, carry = battle.setup.numbers.devices, goal.kind == "carry"
        ids = [] if carry else [objective.id for objective in battle.setup.scenario.objectives]
        ids += [d.id for d in battle.state.devices.values() if kinds[d.kind].portable == carry]
        return [each for each in ids if not goal.which or each in goal.which]
    units = battle.force(battle.opponent(side) if goal.kind == "destroy" else side)
    return [u.id for u in units if not goal.which or {u.id, u.profile} & set(goal.which)]


def count(battle: Battle[Any], side: str, goal: Goal) -> int:
    """How many of them count as things stand."""
    if battle.state.turn < goal.from_turn:
        return 0
    return sum(_counts(battle, side, goal, each) for each in subjects(battle, side, goal))


def most(battle: Battle[Any], side: str, goal: Goal) -> int:
    """How many could count."""
    ids = subjects(battle, side, goal)
    if goal.kind == "destroy" and goal.counting != "units":
        return sum(battle.heads(battle.unit(each)) for each in ids)
    return len(ids)


def _counts(battle: Battle[Any], side: str, goal: Goal, subject: str) -> int:
    if goal.kind == "hold":
        return holder(battle, subject) == side
    if goal.kind == "deny":
        return holder(battle, subject) != battle.opponent(side)
    if goal.kind == "carry":
        carrier = battle.state.devices[subject].carrier
        if carrier is None or battle.unit(carrier).side != side:
            return False
        subject = carrier
    unit: Unit = battle.unit(subject)
    match goal.kind:
        case "destroy":
            return battle.losses(unit, goal.counting)
        case "survive":
            return unit.status in ("on_table", "aboard", "left")
        case "exit":
            return unit.status == "left" and goal.edge in (None, unit.left_by)
        case "carry":
            return goal.edge in (None, unit.left_by)


@kept(256)
def ground(setup: Setup, objective: Objective) -> Cylinder:
    """An objective's circle."""
    radius = objective.radius or setup.numbers.objective_radius
    return Cylinder(objective.id, *setup.seat(objective.at), radius, setup.numbers.same_level)


def holder(battle: Battle[Any], subject: str) -> str | None:
    """Who holds a device (its last user) or an objective (the side with more units on it)."""
    if device := battle.state.devices.get(subject):
        return device.owner
    objective = next(each for each in battle.setup.scenario.objectives if each.id == subject)
    circle = ground(battle.setup, objective)
    present = Counter(unit.side for unit in battle.in_contact(battle.holding_ground(), circle))
    first, second = battle.sides
    if present[first] == present[second]:
        return None
    return first if present[first] > present[second] else second


def describe(battle: Battle[Any], side: str, goal: Goal, number: int | None = None) -> str:
    """A goal in a few words: "Hold A, B", or with a number, "Destroy 3 of the enemy"."""
    ids = subjects(battle, side, goal)
    if goal.kind in ("hold", "deny") or (goal.which and len(ids) <= 3):
        what = ", ".join(battle.name_of(each) for each in ids) or "nothing"
    elif goal.which:
        what = "any " + " or ".join(map(battle.name_of, goal.which))
    else:
        what = {"destroy": "the enemy", "carry": "the loot"}.get(goal.kind, "your force")
    if number is not None and (there := most(battle, side, goal)) > 1:
        what = f"{'all' if number >= there else number} of {what}"
    off = f"off the {goal.edge} edge" if goal.edge else "off the table"
    words = {
        "hold": f"Hold {what}",
        "deny": f"Keep the enemy from {what}",
        "destroy": f"{_HARMS[goal.counting]} {what}",
        "exit": f"Get {what} {off}",
        "carry": f"Carry {what} {off}" if goal.edge else f"Have {what} in hand",
        "survive": f"Keep {what} alive",
    }[goal.kind]
    return f"{words}, from turn {goal.from_turn}" if goal.from_turn > 1 else words
