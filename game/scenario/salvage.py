"""What more is wrong with a scenario that cannot be built, so that all is told at once.

Whatever has a fault is set aside and the rest is checked. What fails only for want of the things
set aside is not told.
"""

import dataclasses
from collections.abc import Iterator
from itertools import islice

from msgspec import structs

from game.rules.common.numbers import Numbers
from game.rules.common.problems import Problem, known
from game.rules.common.scenario import Scenario, TableSpec, UnitSpec
from game.rules.common.setup import Ruleset, Setup
from game.scenario import checks, nodes, numbers, playable
from game.scenario.errors import Fault
from game.scenario.nodes import Node
from game.scenario.typed import MOST_FAULTS, Reading

_STAND_INS = "{format: 1, name: a, table: {width: 10000, depth: 10000}}"
_PLACING = ("id", "profile", "at", "base", "height")


def faults(root: Node, ruleset: Ruleset, rules: Numbers | None, first: Reading) -> list[Fault]:
    """`first` is the reading that failed. The tree loses what cannot be read."""
    named = {key for node in root.walk() for key in (*node.entries, node.text("id")) if key}
    stand_ins = nodes.parse(_STAND_INS, root.source, []).entries
    table = root.entries.get("table")
    has_table = table is not None and Reading().read(table, TableSpec) is not None
    if table and has_table:
        stand_ins["table"] = table
    root = dataclasses.replace(root, value=root.entries | stand_ins)
    reading = Reading(known=first.sound(), unfinished=True)
    scenario = reading.read(root, ruleset.scenario)
    if scenario is None or any(checks.too_large(scenario)):
        return []
    lost = {node.text("id") for node in reading.dropped}
    for node in reading.dropped:
        node.cut()

    def is_sure(problem: Problem) -> bool:
        name = root.follow(problem.keys)[-1].value
        is_lost = isinstance(name, str) and name in (lost if rules else named)
        return not is_lost and (has_table or "table" not in problem.cause)

    found = list(islice(_problems(ruleset, scenario, rules, named), MOST_FAULTS))
    if rules and has_table:
        spoilt = {*first.refused, *(root.follow(each.keys)[-1] for each in found)}
        found += islice(_standing(root, ruleset, scenario, rules, spoilt), MOST_FAULTS)
    return [root.pin(problem) for problem in found if is_sure(problem)]


def _problems(
    ruleset: Ruleset, scenario: Scenario, rules: Numbers | None, named: set[str]
) -> Iterator[Problem]:
    yield from checks.misshapen(scenario)
    yield from checks.mistakes(scenario, rules)
    # Of a force that may be incomplete, only the names can be judged.
    against = checks.against_the_rules(ruleset, scenario, rules or numbers.stock(ruleset))
    yield from (each for each in against if each.cause.startswith("unknown "))
    names = named | {unit.profile for _, unit in checks.units(scenario)}
    ids = {thing.id for thing in scenario.terrain} | {t.id for _, t in checks.placed(scenario)}
    for n, device in enumerate(scenario.devices):
        for i, door in enumerate(device.opens):
            if door not in names:
                yield from known(("devices", n, "opens", i), "door", door, ids)
    for s, side in enumerate(scenario.sides):
        for key in ("scoring", "sudden_death"):
            for n, goal in enumerate(getattr(side, key) or ()):
                for i, name in enumerate(goal.which):
                    if name not in names and name not in getattr(rules, "profiles", ()):
                        yield from known(("sides", s, key, n, "which", i), "id", name, ids)


def _standing(
    root: Node, ruleset: Ruleset, scenario: Scenario, rules: Numbers, spoilt: set[Node]
) -> Iterator[Problem]:
    """Stands the units whose places are sound among the pieces that are."""
    flawed = {above for node in spoilt for above in node.lineage()}
    pieces = zip(scenario.terrain, root.items("terrain"), strict=True)
    terrain = tuple(piece for piece, node in pieces if node not in flawed)
    all_there = root.entries.get("terrain") not in flawed

    def is_sound(unit: UnitSpec, node: Node) -> bool:
        # One that is off the ground may be meant for a piece that was set aside.
        grounded = unit.at is not None and (all_there or not any(unit.at[2:]))
        is_known = unit.profile in getattr(rules, "profiles", ())
        return grounded and is_known and flawed.isdisjoint(map(node.entries.get, _PLACING))

    keys = {unit.id: keys for keys, unit in reversed(list(checks.units(scenario)))}
    sides = tuple(
        type(side)(
            id=str(n),
            units=tuple(
                type(unit)(**{key: getattr(unit, key) for key in _PLACING})
                for unit, node in zip(
                    side.units, root.items("sides")[n].items("units"), strict=True
                )
                if is_sound(unit, node)
            ),
        )
        for n, side in enumerate(scenario.sides)
    )
    bare = structs.replace(
        scenario, terrain=terrain, sides=sides, objectives=(), devices=(), mission=None
    )
    if any(checks.unbuildable(ruleset, bare, rules)):
        return
    for (_, s, _, n, *rest), cause in playable.units(Setup(ruleset, bare, rules).opening()):
        yield Problem((*keys[sides[int(s)].units[int(n)].id], *rest), cause)
