"""`render`: a picture of a scenario's layout or of a saved game, with no window."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli import arguments
from game.cli.output import say, say_json
from game.scenario.errors import BadFile

if TYPE_CHECKING:
    from game.rules.common.battle import Battle
    from game.scenario.saves import Save


def add_parser(subparsers: arguments.Subparsers) -> None:
    parser = arguments.add_command(subparsers, "render", render, "draw the table, with no window")
    arguments.add_scenario(parser, or_save=True)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE.png", help="the picture to write"
    )


def render(args: argparse.Namespace) -> int:
    from game.scenario import files
    from game.scenario.saves import Save

    if args.output.suffix.lower() != ".png":
        raise BadFile.at(args.output, 0, "only PNG can be drawn; end the name with .png")
    source = arguments.scenario_or_save(args.scenario)
    battle = _without_secrets(source) if isinstance(source, Save) else source.opening()
    arguments.need_pygame_ce()

    from game.ui.picture import save_picture

    with files.replacing(args.output) as draft:
        save_picture(battle, draft)
    if args.json:
        say_json({"file": str(args.output)})
    else:
        say(f"Wrote {args.output}")
    return 0


def _without_secrets(save: Save) -> Battle[Any]:
    """Only what every human at the table may know."""
    state = save.record.state
    for side, player in zip(save.setup.sides, save.players, strict=True):
        if player == arguments.HUMAN:
            state = state.seen_by(side)
    return save.setup.opening().fork(state)
