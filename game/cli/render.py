"""`render`: a scenario's layout or a saved game as a picture, a drawing or pages to print."""

from __future__ import annotations

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import arguments
from game.cli.output import Misuse, say, say_json
from game.scenario.errors import BadFile

if TYPE_CHECKING:
    from game.rules.common.setup import Setup


def add_parser(subparsers: arguments.Subparsers) -> None:
    about = "draw the table as PNG or SVG, or print it as PDF"
    parser = arguments.add_command(subparsers, "render", render, about)
    arguments.add_scenario(parser, or_save=True)
    parser.add_argument(
        "-o", "--output", type=Path, required=True, metavar="FILE", help="a .png, .svg or .pdf"
    )
    whose = parser.add_argument_group(
        "whose copy",
        "By default a scenario shows everything, and a save what all its human players may know.",
    ).add_mutually_exclusive_group()
    whose.add_argument("--side", metavar="ID", help="only what this side may know")
    whose.add_argument("--shared", action="store_true", help="only what both sides may know")
    whose.add_argument("--umpire", action="store_true", help="everything")
    pdf = parser.add_argument_group("for a PDF")
    pdf.add_argument(
        "--part",
        action="append",
        choices=("sheet", "table", "counters"),
        help="the scenario sheet (the default), the table at true scale, or counters; repeatable",
    )
    pdf.add_argument("--paper", type=str.lower, choices=("a4", "letter"), help="default: a4")
    pdf.add_argument("--plain", action="store_true", help="line drawings, which save ink")


def render(args: argparse.Namespace) -> int:
    from game.scenario.saves import Save

    kind = args.output.suffix.lower()
    if kind not in (".png", ".svg", ".pdf"):
        raise BadFile.at(args.output, 0, "end the name with .png, .svg or .pdf")
    if kind != ".pdf" and (args.part or args.paper or args.plain):
        raise Misuse("--part, --paper and --plain are for a PDF")
    source = arguments.scenario_or_save(args.scenario)
    if isinstance(source, Save):
        setup, state = source.setup, source.record.state
        seats = zip(setup.sides, source.players, strict=True)
        humans = [side for side, player in seats if player == arguments.HUMAN]
    else:
        setup, state, humans = source, None, []
    readers = _readers(args, setup, humans)
    arguments.need_pygame_ce()

    from game.ui.printing.edition import Edition
    from game.ui.printing.job import Job

    edition = Edition(setup, readers, state)
    job = Job(edition, frozenset(args.part or ["sheet"]), args.paper or "a4", not args.plain)
    for _ in job.write(args.output):
        pass
    if args.json:
        say_json({"file": str(args.output)})
    else:
        say(f"Wrote {args.output} ({edition.title})")
    return 0


def _readers(args: argparse.Namespace, setup: Setup, usual: list[str]) -> list[str]:
    if args.side is None:
        return list(setup.sides) if args.shared else [] if args.umpire else usual
    if args.side not in setup.sides:
        sides = " and ".join(map(repr, setup.sides))
        raise Misuse(f"--side: there is no side {args.side!r}; the sides are {sides}")
    return [args.side]
