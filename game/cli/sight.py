"""`sight`: who sees whom from the set-up positions."""

import argparse

from game.cli import arguments
from game.cli.output import Misuse, say_json, say_table


def add_parser(subparsers: arguments.Subparsers) -> None:
    summary = "sight at set-up: for one pair, or for every ordered pair of enemies"
    parser = arguments.add_command(subparsers, "sight", sight, summary)
    arguments.add_scenario(parser)
    parser.add_argument("viewer", nargs="?", metavar="FROM", help="the id of the unit that looks")
    parser.add_argument("target", nargs="?", metavar="TO", help="the id of the unit looked at")


def sight(args: argparse.Namespace) -> int:
    from game.rules.common.display import percent

    battle = arguments.scenario(args.scenario).opening()
    if args.viewer is None:
        pairs = [(unit, enemy) for unit in battle.on_table() for enemy in battle.enemies(unit)]
    elif args.target in (None, args.viewer):
        raise Misuse("'sight' takes two different units, FROM and TO, or none at all")
    else:
        ids = (args.viewer, args.target)
        viewer, target = (arguments.unit(battle, each, args.scenario) for each in ids)
        pairs = [(viewer, target)]
    answers = [(viewer.id, target.id, battle.sighting(viewer, target)) for viewer, target in pairs]
    if args.json:
        say_json([{"from": a, "to": b, **seen._asdict()} for a, b, seen in answers])
    else:
        rows = [
            (a, b, seen.verdict, percent(round(seen.visible, 9)), ", ".join(seen.blockers))
            for a, b, seen in answers
        ]
        say_table([("From", "To", "Verdict", "Visible", "Blocked by"), *rows], "<<<>")
    return 0
