"""The two sides: their forces, their zones and their orders."""

from collections.abc import Iterator
from typing import Any

from game.scenario.forces import Force, allegiances, filled, opponents, usual_budget
from game.scenario.generator.recipe import EDGES, Plan

Side = dict[str, Any]

IDS = ("red", "blue")


def budget(plan: Plan, side: int) -> int:
    """What the side's force may cost."""
    return round(usual_budget(plan.ruleset.id, plan.recipe.size) * plan.orders(side).budget)


def muster(plan: Plan) -> tuple[Force, Force]:
    """The forces that were asked for. One that is filled in has a budget to match one given."""
    wishes, forces = plan.recipe.forces, []
    for side, allegiance in enumerate(_allegiances(plan)):
        wish, enemy = wishes[side], wishes[1 - side]
        if not isinstance(wish, Force):
            funds = budget(plan, side)
            if isinstance(enemy, Force):
                funds = round(enemy.budget * funds / budget(plan, 1 - side))
            wish = filled(plan.ruleset.id, allegiance, funds, plan.recipe.luck(f"force {side}"))
        forces.append(wish)
    return forces[0], forces[1]


def _allegiances(plan: Plan) -> tuple[str, str]:
    """Rivals who belong in the theme if the wishes allow, or else rivals from elsewhere."""
    wished = [w.allegiance if isinstance(w, Force) else w for w in plan.recipe.forces]
    rivals, everyone = plan.game.rivals, list(allegiances(plan.ruleset.id))
    for pairs in (
        rivals.get(plan.theme, []),
        [(each, other) for each in everyone for other in opponents(plan.ruleset.id, each)],
    ):
        fits = [p for p in pairs if all(w in (None, a) for w, a in zip(wished, p, strict=True))]
        if fits:
            first, second = plan.recipe.luck("rivals").choice(fits)
            return first, second
    return wished[0] or everyone[0], wished[1] or everyone[-1]


def written(plan: Plan, forces: tuple[Force, Force], taken: set[str]) -> list[Side]:
    """The scenario's `sides`, with nobody yet in place. `taken` has the ids in use."""
    sides = []
    for n, force in enumerate(forces):
        own, orders = force.side(IDS[n], taken), plan.orders(n)
        (west, east), depth = plan.zone(n), plan.table.depth
        edges = {"home": EDGES[n], "far": EDGES[1 - n]}
        scoring, sudden_death = (
            [{key: edges[v] if key == "edge" else v for key, v in goal.items()} for goal in goals]
            for goals in (orders.scoring, orders.sudden_death)
        )
        name = force.name
        if name == forces[1 - n].name:
            name = f"{name} ({EDGES[n]})"
        side = {
            "id": IDS[n],
            "name": name,
            "briefing": orders.briefing.format(**edges),
            "deploy": [[west, 0], [east, 0], [east, depth], [west, depth]],
            "scoring": scoring,
            "sudden_death": sudden_death,
        }
        units = own.pop("units")
        sides.append(side | {k: v for k, v in own.items() if k not in side} | {"units": units})
    return sides


def things(side: Side) -> Iterator[dict[str, Any]]:
    """All that a side has with an id: its units, and such as battalions and batteries."""
    for value in side.values():
        if isinstance(value, list):
            yield from (each for each in value if isinstance(each, dict) and "id" in each)
