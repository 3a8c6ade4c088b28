"""`replay`: the viewer, or with `--verify` whether a save's log leads to the game it holds."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import arguments
from game.cli.output import Misuse, say, say_json

if TYPE_CHECKING:
    from game.scenario.saves import Save


def add_parser(subparsers: arguments.Subparsers) -> None:
    parser = arguments.add_command(subparsers, "replay", replay, "watch a saved game again")
    parser.add_argument("save", type=Path, metavar="SAVE", help="a saved game")
    parser.add_argument("--verify", action="store_true", help="compare, with no window")


def replay(args: argparse.Namespace) -> int:
    from game.engine.replay import difference
    from game.rules.common.display import counted
    from game.scenario.saves import read_save

    save = read_save(args.save)
    if not args.verify:
        return _watch(save, args.json)
    found, decisions = difference(save.setup.opening(), save.record), save.record.decisions
    if args.json:
        say_json({"matches": found is None, "decisions": decisions, "difference": found})
    elif found:
        say(f"{args.save}: the replay differs: {found}")
    else:
        say(f"{args.save}: the replay matches, over {counted(decisions, 'decision')}")
    return 1 if found else 0


def _watch(save: Save, json: bool) -> int:
    if json:
        raise Misuse("The viewer prints nothing: --json goes with --verify.")
    arguments.need_pygame_ce()

    from game.ui import app
    from game.ui.replay.reel import Reel

    try:
        app.run(Reel(save.setup, save.record, save.players), None, None)
    except app.NoWindow as fault:
        raise Misuse(f"{fault}\n'replay SAVE --verify' needs no display.") from fault
    return 0
