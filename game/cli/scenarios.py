"""`list` and `check`: which scenarios there are, and whether one is sound."""

from __future__ import annotations

import argparse
from collections import Counter
from typing import TYPE_CHECKING

from game.cli import arguments
from game.cli.output import say, say_json, say_table, tell
from game.scenario.errors import BadFile

if TYPE_CHECKING:
    from game.rules.common.setup import Setup


def add_parser(subparsers: arguments.Subparsers) -> None:
    arguments.add_command(subparsers, "list", list_all, "list the bundled scenarios and your own")
    parser = arguments.add_command(subparsers, "check", check, "check a scenario, and sum it up")
    arguments.add_scenario(parser)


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
    setup = arguments.scenario(args.scenario)
    for warning in setup.warnings:
        tell(f"Warning: {warning}")
    if args.json:
        say_json(_summary(setup))
    else:
        _say_summary(setup)
    return 0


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
