"""`bench`: the benchmarks, each beside its baseline."""

import argparse

from game.cli import arguments
from game.cli.output import Misuse, say_json, say_table, tell

PARTS = {
    "panning": "game.ui.bench.panning",
    "start": "game.ui.bench.start",
    "window": "game.ui.bench.frames",
    "window-tenfold": "game.ui.bench.tenfold",
    "memory": "game.ui.bench.memory",
    "viewer": "game.ui.studio.viewer.bench",
    "sight": "game.lab.bench.sight",
    "paths": "game.lab.bench.paths",
    "reach": "game.lab.bench.reach",
    "games": "game.lab.bench.games",
    "size": "game.lab.bench.size",
    "generator": "game.lab.bench.generator",
    "jobs": "game.lab.bench.jobs",
}


def add_parser(subparsers: arguments.Subparsers) -> None:
    parser = arguments.add_command(subparsers, "bench", run, "time the program, beside baselines")
    parser.add_argument("--only", nargs="+", choices=PARTS, help="run only these parts")


def run(args: argparse.Namespace) -> int:
    from game.lab import bench

    rows = []
    try:
        for row in bench.rows_of([PARTS[name] for name in args.only or PARTS]):
            tell(f"Measured: {row.name}")
            rows.append(row)
    except bench.Unmeasured as why:
        raise Misuse(str(why)) from why

    if args.json:
        say_json([{**row._asdict(), "ratio": row.ratio} for row in rows])
        return 0
    cells = [
        (r.name, f"{r.value:.3g}", r.unit, f"{r.baseline:.3g}", f"{r.ratio:.3g}", r.baseline_name)
        for r in rows
    ]
    say_table([("", "value", "", "baseline", "ratio", "the baseline is"), *cells], "<><>>")
    return 0
