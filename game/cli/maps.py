"""`import` and `export`: maps from other programs, and tables for virtual ones."""

import argparse
import math
from pathlib import Path

from game.cli import arguments
from game.cli.output import Misuse, say, say_json, tell


def add_parser(subparsers: arguments.Subparsers) -> None:
    summary = "make a scenario from a Universal VTT or OpenStreetMap GeoJSON map"
    parser = arguments.add_command(subparsers, "import", import_map, summary)
    parser.add_argument("map", metavar="FILE", type=Path, help="the map")
    parser.add_argument("--ruleset", required=True, metavar="R", help="the game's id")
    parser.add_argument(
        "-o", "--output", required=True, metavar="FILE", type=Path, help="the scenario to write"
    )
    scale = "table units to a grid square; for GeoJSON, metres to a table unit"
    parser.add_argument("--scale", type=float, metavar="N", help=scale)
    crop = "the part to keep, in squares or metres from the map's north-west corner"
    parser.add_argument("--crop", type=_crop, metavar="X,Y,WIDTH,DEPTH", help=crop)
    height = "of walls and buildings that give none, in table units"
    parser.add_argument("--height", type=float, metavar="N", help=height)

    summary = "write a table as Universal VTT, with its picture, walls and doors"
    parser = arguments.add_command(subparsers, "export", export_map, summary)
    arguments.add_scenario(parser)
    parser.add_argument(
        "-o", "--output", required=True, metavar="FILE.dd2vtt", type=Path, help="the map to write"
    )
    parser.add_argument(
        "--scale", type=float, default=1.0, metavar="N", help="table units to a grid square (1)"
    )
    parser.add_argument(
        "--pixels", type=arguments.count, metavar="N", help="pixels to a grid square (70)"
    )


def _crop(text: str) -> list[float]:
    try:
        figures = [float(each) for each in text.split(",")]
    except ValueError:
        figures = []
    if len(figures) != 4 or not all(map(math.isfinite, figures)):
        raise argparse.ArgumentTypeError(f"{text!r} is not four numbers, such as 0,0,20,15")
    return figures


def import_map(args: argparse.Namespace) -> int:
    from game.rules.common.display import counted
    from game.scenario.maps.framing import Crop
    from game.scenario.maps.importing import Options, convert, read_map

    options = Options(args.ruleset, args.scale, args.crop and Crop(*args.crop), args.height)
    made = convert(args.map, read_map(args.map), options)
    made.save(args.output)
    (width, depth), unit, pieces = made.frame.size, made.setup.numbers.unit, len(made.setup.pieces)
    if args.json:
        table = {"width": width, "depth": depth, "unit": unit}
        told = {"notes": made.notes, "left_out": made.left_out, "credit": made.source.credit}
        say_json({"file": str(args.output), "table": table, "terrain": pieces, **told})
        return 0
    say(f"Wrote {args.output}: {width:g} x {depth:g} {unit}, {counted(pieces, 'piece')} of terrain")
    for note in filter(None, (*made.notes, made.source.credit)):
        say(note)
    say("Left out:" if made.left_out else "Nothing else was left out.")
    for line in made.omissions():
        say(f"  {line}")
    return 0


def export_map(args: argparse.Namespace) -> int:
    from game.rules.common.display import counted
    from game.scenario.maps import exporting, uvtt

    if args.output.suffix.lower() not in uvtt.SUFFIXES:
        raise Misuse(f"The map's name must end in one of {', '.join(uvtt.SUFFIXES)}.")
    setup = arguments.scenario(args.scenario)
    for warning in setup.warnings:
        tell(f"Warning: {warning}")
    arguments.need_pygame_ce()
    from game.ui.studio.export_dialog import paint

    made = exporting.export(setup, args.output, paint, args.scale, args.pixels or exporting.PIXELS)
    if args.json:
        say_json(made._asdict() | {"file": str(args.output)})
        return 0
    lines = f"{counted(made.walls, 'wall')} and {counted(made.doors, 'door')}"
    say(f"Wrote {args.output}: {made.squares[0]} x {made.squares[1]} squares, {lines}")
    if made.left_out:
        say("Only in the picture: " + ", ".join(f"{n} {kind}" for kind, n in made.left_out.items()))
    return 0
