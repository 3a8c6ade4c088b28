"""`bench`: the benchmarks, each beside its baseline."""

import argparse
from itertools import chain

from game.cli import arguments
from game.cli.output import say_json, say_table, tell


def add_parser(subparsers: arguments.Subparsers) -> None:
    arguments.add_command(subparsers, "bench", run, "time the program, beside baselines")


def run(args: argparse.Namespace) -> int:
    from game.lab import bench, bench_batches, bench_generator
    from game.ui import bench as window_bench
    from game.ui.studio.viewer import bench as viewer_bench

    imported, rows = bench.peak_megabytes(), []
    parts = (window_bench, viewer_bench, bench, bench_generator, bench_batches)
    for row in chain.from_iterable(part.rows() for part in parts):
        tell(f"Measured: {row.name}")
        rows.append(row)
    if imported and (peak := bench.peak_megabytes()):
        rows.append(bench.Row("peak memory", peak, "MB", imported, "the imports alone"))

    if args.json:
        say_json([{**row._asdict(), "ratio": row.ratio} for row in rows])
        return 0
    cells = [
        (r.name, f"{r.value:.3g}", r.unit, f"{r.baseline:.3g}", f"{r.ratio:.3g}", r.baseline_name)
        for r in rows
    ]
    say_table([("", "value", "", "baseline", "ratio", "the baseline is"), *cells], "<><>>")
    return 0
