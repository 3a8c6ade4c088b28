"""`simulate`: games between computer players, with no window."""

from __future__ import annotations

import argparse
import contextlib
import re
import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli import arguments
from game.cli.output import Misuse, say_json, tell
from game.cli.progress import progress
from game.scenario.errors import printable

if TYPE_CHECKING:
    from game.lab.games import Crash
    from game.lab.report import Summary
    from game.lab.run import Plan, Run, Venue
    from game.lab.what_if import WhatIf


def add_parser(subparsers: arguments.Subparsers) -> None:
    parser = arguments.add_command(subparsers, "simulate", simulate, "play games with no window")
    arguments.add_scenario(parser)
    add = parser.add_argument
    add("--players", type=arguments.pair, required=True, metavar="A,B", help="computer players")
    add("--games", type=arguments.count, required=True, metavar="N", help="how many in all")
    add("--seed", type=arguments.seed, default=0, metavar="N", help="the first seed (default: 0)")
    add("--swap", action="store_true", help="play each seed twice, changing sides")
    add("--jobs", type=arguments.count, metavar="N", help="processes (default: every core)")
    add("--save-dir", type=Path, metavar="DIR", help="keep a save of each game here")
    add("--report", type=Path, metavar="FILE.html", help="write the balance lab's page")
    add("--csv", type=Path, metavar="FILE.csv", help="write a row for each game")
    add(
        "--set",
        action="append",
        default=[],
        metavar="KEY=A,B,C",
        help="play the same seeds with each value of a rule's number or an option",
    )
    add("--fresh", action="store_true", help="start again, instead of resuming a stopped run")
    add("--cluster", type=_address, metavar="ADDRESS", help="play on this dask scheduler's workers")


def _address(text: str) -> str:
    if not re.fullmatch(r"(\w+://)?[^\s/]+:\d{1,5}", text):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as tcp://HOST:8786")
    return text


def simulate(args: argparse.Namespace) -> int:
    from game.lab.run import Run

    run, started = Run(_plan(args), args.fresh), time.perf_counter()
    complete = False
    try:
        stopped = _play(run, args)
        seconds = round(time.perf_counter() - started, 3)
        if run.journal.last:
            _publish(run, args, seconds, stopped is not None)
        complete = not (stopped or run.crashed)
        if stopped:
            raise stopped
        if not run.journal.last:
            raise Misuse("Every game crashed")
    finally:
        _put_away(run, complete)
    return 0


def _plan(args: argparse.Namespace) -> Plan:
    """All that can be refused is refused here, before any game is played."""
    from game.lab.report.report import beside
    from game.lab.run import Plan
    from game.lab.versions import versions
    from game.scenario import files, library

    path = library.find(args.scenario)
    played = versions(path, args.set)
    if arguments.HUMAN in args.players:
        raise Misuse("--players: 'simulate' is for computer players; a human needs 'play'")
    arguments.check_computers(args.players, played[0].setup)
    taken = {path.resolve(): "the scenario"}
    for flag, file in (("--report", args.report), ("--csv", args.csv)):
        if file:
            if (other := taken.setdefault(file.resolve(), flag)) != flag:
                raise Misuse(printable(f"{flag} {file}: this would overwrite {other}"))
            if file.is_dir():
                raise Misuse(printable(f"{flag} {file}: this is a folder, not a file"))
            filled = (file.parent, beside(file)) if flag == "--report" else (file.parent,)
            if args.save_dir and args.save_dir.resolve() in map(Path.resolve, filled):
                raise Misuse(printable(f"{flag} {file}: --save-dir is for the saves alone"))
            files.make_folder(file.parent)
    if args.save_dir:
        files.make_folder(args.save_dir)
    name = Path(args.scenario).stem
    return Plan(name, played, args.players, args.games, args.seed, args.swap, args.save_dir)


def _venue(run: Run, args: argparse.Namespace) -> Venue:
    from game.lab.cluster import play_on_cluster
    from game.lab.run import locally
    from game.lab.workers import cores

    if args.cluster:
        return partial(play_on_cluster, args.cluster)
    # A player that the calling script defines exists in no other process.
    if any(name.startswith("__main__:") for name in args.players):
        return locally(1)
    # Even one game gets a worker if it may be the one that killed a worker last time.
    left = max(run.plan.total - run.resumed, min(run.plan.total, 2))
    return locally(min(args.jobs or cores(), max(cores(), 2), left))


def _play(run: Run, args: argparse.Namespace) -> BaseException | None:
    """What stopped the run early, if anything did. It is raised once the results are out."""
    from game.lab.cluster import ClusterTrouble

    if run.journal.trouble:
        tell(printable(f"This run cannot be resumed if it is stopped: {run.journal.trouble}"))
    if run.resumed:
        tell(f"Resuming after {run.resumed} of {run.plan.total} games; --fresh starts again.")
    try:
        with (
            progress(run.resumed, run.plan.total) as advance,
            contextlib.closing(run.play(_venue(run, args))) as games,
        ):
            for crash in games:
                if crash:
                    which = _which(run.plan, crash)
                    tell(printable(f"Seed {crash.fixture.seed} ({which}) crashed: {crash.cause}"))
                advance()
    except KeyboardInterrupt as interrupt:
        return interrupt
    except ClusterTrouble as trouble:
        return Misuse(printable(f"--cluster {args.cluster}: {trouble}"))
    return None


def _which(plan: Plan, crash: Crash) -> str:
    """What else it takes, beside the seed, to play a game again."""
    label = plan.versions[crash.variant].label
    return ",".join(crash.fixture.players) + (f"; {label}" if label else "")


def _publish(run: Run, args: argparse.Namespace, seconds: float, stopped: bool) -> None:
    from game.cli.results import say_figures
    from game.lab.report import Report, Rows

    plan, first = run.plan, run.plan.versions[0]
    crashes = sorted(run.crashes, key=lambda crash: (crash.fixture.number, crash.variant))
    report = None
    if args.report:
        arguments.need_pygame_ce()
        from game.ui.picture import lab_painter

        report = Report(first.setup, lab_painter, note=first.label)
    sheet = Rows(args.csv, first.setup, extra=tuple(first.values)) if args.csv else None
    with sheet or contextlib.nullcontext():

        def note(summary: Summary, variant: int) -> None:
            if sheet:
                sheet.add(summary, *plan.versions[variant].values.values())
            if report and not variant:
                report.add(summary)

        results = run.add_up(note)
    if report and results.tallies[0].games:
        for crash in crashes:
            report.crashed(crash.fixture.seed, f"{crash.cause} ({_which(plan, crash)})")
        report.write(args.report, results.comparisons(), plan.games, replays=not stopped)
        tell(printable(f"Wrote {args.report}"))
    figures = _figures(run, results, crashes) | {"seconds": seconds, "stopped": stopped}
    if args.json:
        say_json(figures)
    else:
        say_figures(first, figures)


def _figures(run: Run, results: WhatIf, crashes: list[Crash]) -> dict[str, Any]:
    plan = run.plan
    figures = results.tallies[0].figures() | {
        "players": plan.players,
        "seed": plan.seed,
        "resumed": run.resumed,
        "crashed": run.crashed,
        "crashes": [
            {
                "seed": fixture.seed,
                "players": fixture.players,
                "set": plan.versions[variant].values,
                "cause": cause,
            }
            for fixture, cause, variant in crashes
        ],
    }
    return figures | {"what_if": results.figures()} if plan.versions[0].values else figures


def _put_away(run: Run, complete: bool) -> None:
    keep = not complete and not run.journal.trouble and run.journal.last > 0
    run.journal.close(keep)
    if keep:
        tell("The finished games are kept. Run the same command again to play the rest.")
