"""`replay --verify`: whether a save's orders and dice lead to the game that it holds."""

import argparse
from pathlib import Path

from game.cli import arguments
from game.cli.output import Misuse, say, say_json


def add_parser(subparsers: arguments.Subparsers) -> None:
    parser = arguments.add_command(subparsers, "replay", replay, "play a saved game again")
    parser.add_argument("save", type=Path, metavar="SAVE", help="a saved game")
    parser.add_argument("--verify", action="store_true", help="compare, with no window")


def replay(args: argparse.Namespace) -> int:
    from game.engine.replay import difference
    from game.rules.common.display import counted
    from game.scenario.saves import read_save

    save = read_save(args.save)
    if not args.verify:
        raise Misuse("There is no replay viewer: only 'replay SAVE --verify' is available.")
    found, decisions = difference(save.setup.opening(), save.record), save.record.decisions
    if args.json:
        say_json({"matches": found is None, "decisions": decisions, "difference": found})
    elif found:
        say(f"{args.save}: the replay differs: {found}")
    else:
        say(f"{args.save}: the replay matches, over {counted(decisions, 'decision')}")
    return 1 if found else 0
