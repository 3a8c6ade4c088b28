"""The commands that open a window: the menu, and `play`."""

from __future__ import annotations

import argparse
from typing import TYPE_CHECKING

from game.cli import arguments
from game.cli.output import Misuse, tell

if TYPE_CHECKING:
    from game.ui.app import Opener, Start

WITHOUT_A_WINDOW = (
    "list, check, sight, path, odds, simulate, replay --verify, render, generate, import, export "
    "and bench"
)


def add_parser(subparsers: arguments.Subparsers) -> None:
    summary = "open a game, new or saved"
    parser = arguments.add_command(subparsers, "play", play, summary, json=False)
    arguments.add_scenario(parser, or_save=True)
    parser.add_argument(
        "--players",
        type=arguments.pair,
        metavar="A,B",
        help="who plays each side, in the scenario's order (default: human,veteran, or as saved)",
    )
    parser.add_argument("--seed", type=arguments.seed, metavar="N", help="fixes the dice")


def menu(args: argparse.Namespace | None = None) -> int:
    return _open(None, None, None)


def play(args: argparse.Namespace) -> int:
    from game.scenario.saves import Save

    start = arguments.scenario_or_save(args.scenario)
    computers = [name for name in args.players or () if name != arguments.HUMAN]
    arguments.check_computers(computers, start.setup if isinstance(start, Save) else start)
    if isinstance(start, Save) and args.seed is not None:
        tell("A saved game keeps its own dice, so --seed changes nothing.")
    return _open(start, args.players, args.seed)


def open_screen(make: Opener) -> int:
    return _open(make, None, None)


def _open(start: Start, players: tuple[str, str] | None, seed: int | None) -> int:
    arguments.need_pygame_ce()

    from game.ui import app

    try:
        app.run(start, players, seed)
    except app.NoWindow as fault:
        raise Misuse(f"{fault}\nThese commands need no display: {WITHOUT_A_WINDOW}.") from fault
    return 0
