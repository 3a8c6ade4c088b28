"""`generate`: a new scenario from a seed."""

from __future__ import annotations

import argparse
import os
import secrets
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import arguments
from game.cli.output import Misuse, say, say_json
from game.scenario.errors import printable

if TYPE_CHECKING:
    from game.scenario.generator.recipe import Wish


def add_parser(subparsers: arguments.Subparsers) -> None:
    summary = "write a new scenario: terrain, zones, objectives, forces and a briefing"
    parser = arguments.add_command(subparsers, "generate", run, summary)
    parser.add_argument("ruleset", metavar="RULESET", help="the game's id")
    parser.add_argument(
        "-o", "--output", required=True, metavar="FILE", type=Path, help="the scenario to write"
    )
    parser.add_argument(
        "--seed", type=arguments.seed, metavar="N", help="the same seed gives the same file"
    )
    parser.add_argument("--size", default="medium", help="small, medium (the default) or large")
    parser.add_argument("--theme", help="the kind of place; by default the seed chooses")
    parser.add_argument("--density", default="normal", help="sparse, normal (the default) or dense")
    parser.add_argument("--mission", help="what is fought for; by default the seed chooses")
    parser.add_argument("--hex", action="store_true", help="lay the table out on hexes")
    for edge in ("west", "east"):
        words = f"the {edge} side: a force's file, or a sponsor, faction or nation"
        parser.add_argument(f"--{edge}", metavar="FORCE", help=words)


def run(args: argparse.Namespace) -> int:
    from game.rules.common.display import counted
    from game.scenario import files
    from game.scenario.generator.assembly import assemble
    from game.scenario.generator.recipe import Recipe

    if os.path.isdir(args.output):  # noqa: PTH112 - Path.is_dir can raise.
        raise Misuse(printable(f"{args.output}: this is a folder, not a file"))
    seed = secrets.randbelow(10**6) if args.seed is None else args.seed
    forces = _wish(args.west, args.output), _wish(args.east, args.output)
    made = assemble(
        Recipe(
            args.ruleset, seed, args.size, args.theme, args.density, args.mission, args.hex, forces
        )
    )
    files.replace(args.output, made.text.encode())
    plan, setup, scenario = made.plan, made.setup, made.setup.scenario
    if args.json:
        choices = {"size": args.size, "theme": plan.theme, "density": args.density}
        choices |= {"mission": plan.mission_id, "hex": scenario.table.hex}
        say_json({"file": str(args.output), "name": scenario.name, "seed": seed, **choices})
        return 0
    size = f"{scenario.table.width:g} x {scenario.table.depth:g} {setup.numbers.unit}"
    say(f"Wrote {args.output}: {scenario.name}, from seed {seed}")
    say(f"  {size} of {plan.theme}, {counted(len(scenario.terrain), 'piece')} of terrain")
    for side in scenario.sides:
        say(f"  {setup.side_name(side.id)}: {counted(len(side.units), 'unit')}")
    return 0


def _wish(name: str | None, output: Path) -> Wish:
    from game.scenario.forces import load_force

    if name is None or (name.isidentifier() and not os.path.isfile(name)):  # noqa: PTH113
        return name
    if os.path.realpath(name) == os.path.realpath(output):
        raise Misuse(printable(f"{output}: this is the force itself; name another file"))
    return load_force(Path(name))
