"""`view`: opens the layout viewer."""

import argparse

from game.cli import arguments
from game.cli.play import open_screen


def add_parser(subparsers: arguments.Subparsers) -> None:
    summary = "open the layout viewer, which follows the file as it changes"
    arguments.add_scenario(arguments.add_command(subparsers, "view", view, summary, json=False))


def view(args: argparse.Namespace) -> int:
    from game.scenario import library

    arguments.scenario(args.scenario)
    arguments.need_pygame_ce()

    from game.ui.studio.viewer import ViewerScreen

    path = library.find(args.scenario)
    return open_screen(lambda window, back: window.show(ViewerScreen(window, path, back)))
