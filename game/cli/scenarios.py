"""`list` and `check`: which scenarios there are, and whether one (or a force) is sound."""

from __future__ import annotations

import argparse
from collections import Counter
from typing import TYPE_CHECKING

from game.cli import arguments
from game.cli.output import say, say_json, say_table, tell
from game.scenario.errors import BadFile

if TYPE_CHECKING:
    from game.rules.common.setup import Setup
    from game.scenario.forces import Force


def add_parser(subparsers: arguments.Subparsers) -> None:
    arguments.add_command(subparsers, "list", list_all, "list the bundled scenarios and your own")
    summary = "check a scenario or a force, and sum it up"
    parser = arguments.add_command(subparsers, "check", check, summary)
    parser.add_argument("scenario", metavar="SCENARIO|FORCE", help="a file, or a scenario's id")


def list_all(args: argparse.Namespace) -> int:
    from game import folders
    from game.scenario import library
    from game.scenario.reader import read_heading

    rows = []
    for listed in library.scenarios():
        try:
            heading = read_heading(listed.path)
        except BadFile as fault:
            tell(f"Left out: {fault}")
            continue
        where = {"bundled": listed.bundled, "path": str(listed.path)}
        what = {"name": heading.name, "ruleset": heading.ruleset, "hex": heading.hex}
        rows.append({"id": listed.id, **what, **where})
    if args.json:
        say_json(rows)
        return 0
    lines = [
        (row["id"], row["name"], row["ruleset"], "bundled" if row["bundled"] else row["path"])
        for row in rows
    ]
    say_table([("Id", "Name", "Rule set", "From"), *lines])
    tell(f"Your own scenarios go in {folders.own_scenarios()}")
    return 0


def check(args: argparse.Namespace) -> int:
    from game.scenario import forces, library

    if forces.is_force(path := library.find(args.scenario)):
        _check_force(forces.load_force(path), args.json)
        return 0
    setup = arguments.scenario(args.scenario)
    for warning in setup.warnings:
        tell(f"Warning: {warning}")
    if args.json:
        say_json(_summary(setup))
    else:
        _say_summary(setup)
    return 0


def _check_force(force: Force, as_json: bool) -> None:
    from game.rules.registry import rulesets

    recruiter = force.recruiter()
    for advice in recruiter.advice():
        tell(f"Warning: {advice}")
    if as_json:
        profiles = Counter(unit.profile for unit in force.roster.units)
        whose = {"name": force.name, "ruleset": force.ruleset, "allegiance": force.allegiance}
        say_json(whose | {"cost": force.cost, "budget": force.budget, "profiles": profiles})
        return
    whose_name = recruiter.allegiances()[force.allegiance]
    total = f"{force.cost} of {force.budget} {recruiter.currency}"
    say(f"{force.name}: {rulesets()[force.ruleset].name}, {whose_name}, {total}")
    lines = [
        ("  " * entry.depth + entry.name, str(entry.price), entry.about.partition("\n")[0])
        for entry in recruiter.entries()
    ]
    say_table(lines, "", 2)
    say()
    say("No problems found.")


def _summary(setup: Setup) -> dict[str, object]:
    scenario, table = setup.scenario, setup.scenario.table
    return {
        "name": scenario.name,
        "ruleset": scenario.ruleset,
        "table": {"width": table.width, "depth": table.depth, "unit": setup.numbers.unit}
        | ({"hex": table.hex} if table.hex else {}),
        "turns": setup.turns,
        "terrain": len(scenario.terrain),
        "objectives": len(scenario.objectives),
        "devices": len(scenario.devices),
        "sides": [
            {"id": side, "name": setup.side_name(side), "profiles": _profiles(setup, side)}
            for side in setup.sides
        ],
    }


def _profiles(setup: Setup, side: str) -> Counter[str]:
    return Counter(unit.profile for unit in setup.sides[side].units)


def _say_summary(setup: Setup) -> None:
    from game.rules.common.display import counted
    from game.rules.common.victory import score_sheet

    scenario, table = setup.scenario, setup.scenario.table
    size = f"{table.width:g} x {table.depth:g} {setup.numbers.unit}"
    size += f" in hexes of {table.hex:g}" if table.hex else ""
    say(f"{scenario.name}: {setup.ruleset.name}, {size}, {counted(setup.turns, 'turn')}")
    things = (
        counted(len(scenario.terrain), "piece") + " of terrain",
        counted(len(scenario.objectives), "objective"),
        counted(len(scenario.devices), "device"),
    )
    say(", ".join(things))
    for side in setup.sides:
        profiles = _profiles(setup, side)
        say()
        say(f"{setup.side_name(side)} ({side}), {counted(profiles.total(), 'unit')}")
        say("  " + ", ".join(f"{number} {profile}" for profile, number in profiles.items()))
        say_table(((line.goal, line.worth) for line in score_sheet(setup.opening(), side)), "", 2)
    say()
    say("No problems found.")
