"""`edit`: opens the scenario editor."""

import argparse

from game.cli import arguments
from game.cli.play import open_screen


def add_parser(subparsers: arguments.Subparsers) -> None:
    summary = "open the scenario editor, on a scenario or an empty table"
    parser = arguments.add_command(subparsers, "edit", edit, summary, json=False)
    about = "a file, or an id that 'list' shows (default: a new scenario)"
    parser.add_argument("scenario", nargs="?", metavar="SCENARIO", help=about)


def edit(args: argparse.Namespace) -> int:
    from game.scenario import library
    from game.scenario.draft import Draft

    path = None if args.scenario is None else library.find(args.scenario)
    if path:
        Draft.open(path)  # A file that is past editing is reported before any window opens.
    arguments.need_pygame_ce()

    from game.ui.studio import editor

    return open_screen(lambda window, back: editor.edit(window, path, back))
