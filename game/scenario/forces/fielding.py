"""Taking a force into a scenario, in place of a side's own."""

import json
from typing import Any

import msgspec
import shapely

from game.rules.common.setup import Setup
from game.scenario import reader
from game.scenario.draft import Draft, data
from game.scenario.errors import BadFile
from game.scenario.forces.force import Force, recruiter_of

_GOALS = ("scoring", "sudden_death")
_STAYS = ("briefing", "deploy", *_GOALS)


def fielded(setup: Setup, forces: dict[int, Force]) -> Setup:
    """The scenario with some sides' forces replaced. Raises BadFile if they do not suit it."""
    scenario = msgspec.json.decode(msgspec.json.encode(setup.scenario))
    for n, force in forces.items():
        scenario["sides"] = _sides(scenario, setup, n, force)
    try:
        return reader.parse_scenario(json.dumps(scenario), "scenario", setup.folder)
    except BadFile as fault:
        # No file has these lines.
        causes = (line.split(": ", 1)[-1] for line in str(fault).splitlines())
        raise BadFile("\n".join(causes)) from fault


def field_in(draft: Draft, n: int, force: Force) -> None:
    """As one step that can be undone."""
    sides = _sides(draft.get(()), draft.setup, n, force)
    with draft.step(f"Field {force.name}"):
        draft.set(("sides",), data.tidy(sides))


def budget(setup: Setup, n: int) -> int | None:
    """The total that a scenario holds a side to, if any."""
    key = recruiter_of(setup.ruleset).budget_key
    return getattr(setup.scenario.sides[n], key) if key else None


def _sides(scenario: dict[str, Any], setup: Setup, n: int, force: Force) -> list[dict[str, Any]]:
    if force.ruleset != setup.ruleset.id:
        raise BadFile(f"'{force.name}' is not a force for {setup.ruleset.name}")
    sides = list(scenario["sides"])
    old, sides[n] = sides[n], {"id": sides[n]["id"]}
    taken = [name for _, name in data.things(scenario | {"sides": sides})]
    # The scenario's own limit, if it sets one, holds for any force.
    stays = {key: old[key] for key in (*_STAYS, force.recruiter().budget_key) if key in old}
    new = force.side(old["id"], taken)
    units = new.pop("units")
    sides[n] = new | _zone(setup, n) | stays | {"units": units}
    if sides[1 - n].get("name") == force.name:
        sides[n]["name"] = f"{force.name} 2"
    gone = {unit.get(key) for unit in old.get("units") or () for key in ("id", "profile")}
    gone -= {unit["profile"] for unit in units}
    for m, side in enumerate(sides):
        kinds = ("exit", "survive") if m == n else ("destroy",)
        sides[m] = side | {
            key: [_widened(g, gone) if g.get("kind") in kinds else g for g in side[key]]
            for key in _GOALS
            if side.get(key)
        }
    return sides


def _widened(goal: dict[str, Any], gone: set[str]) -> dict[str, Any]:
    """A goal that named only units of the old force counts any of the new."""
    which = [name for name in goal.get("which", ()) if name not in gone]
    rest = {key: value for key, value in goal.items() if key != "which"}
    return rest | ({"which": which} if which else {})


def _zone(setup: Setup, n: int) -> dict[str, Any]:
    """The ground on which the old force stood, for a side that had no zone."""
    side, table = setup.scenario.sides[n], setup.scenario.table
    places = [unit.at[:2] for unit in side.units if unit.at]
    if side.deploy or not places:
        return {}
    around = shapely.MultiPoint(places).buffer(setup.numbers.deployment_depth / 2)
    whole = shapely.box(0, 0, table.width, table.depth)
    left, top, right, bottom = (round(each, 1) for each in (around.envelope & whole).bounds)
    return {"deploy": [[left, top], [right, top], [right, bottom], [left, bottom]]}
