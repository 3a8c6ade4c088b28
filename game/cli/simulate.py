"""`simulate`: games between computer players, with no window."""

from __future__ import annotations

import argparse
import contextlib
import os
import re
import sys
import time
from concurrent.futures import BrokenExecutor
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game.cli import arguments
from game.cli.output import Misuse, say, say_json, say_table, say_wrapped, tell

if TYPE_CHECKING:
    from game.lab.batch import Fixture
    from game.lab.tally import Tally
    from game.rules.common.setup import Setup


def add_parser(subparsers: arguments.Subparsers) -> None:
    parser = arguments.add_command(subparsers, "simulate", simulate, "play games with no window")
    arguments.add_scenario(parser)
    add = parser.add_argument
    add("--players", type=arguments.pair, required=True, metavar="A,B", help="computer players")
    add("--games", type=arguments.count, required=True, metavar="N", help="how many in all")
    add("--seed", type=arguments.seed, default=0, metavar="N", help="the first seed (default: 0)")
    add("--swap", action="store_true", help="play each seed twice, changing sides")
    add("--jobs", type=arguments.count, default=1, metavar="N", help="processes (default: 1)")
    add("--save-dir", type=Path, metavar="DIR", help="keep a save of each game here")


def simulate(args: argparse.Namespace) -> int:
    from game.scenario import files

    setup = arguments.scenario(args.scenario)
    if arguments.HUMAN in args.players:
        raise Misuse("--players: 'simulate' is for computer players; a human needs 'play'")
    arguments.check_computers(args.players, setup)
    if args.save_dir:
        files.make_folder(args.save_dir)
    started = time.perf_counter()
    try:
        figures = _play(setup, args).figures()
    except BrokenExecutor as fault:
        raise Misuse("A process was stopped in the middle of a game; try fewer --jobs") from fault
    figures |= {"players": args.players, "seed": args.seed}
    figures["seconds"] = round(time.perf_counter() - started, 3)
    if args.json:
        say_json(figures)
    else:
        _say_results(setup, figures)
        _say_counts(setup, figures)
    return 0


def _play(setup: Setup, args: argparse.Namespace) -> Tally:
    from game.lab.batch import fixtures, play_batch
    from game.lab.tally import Tally
    from game.scenario.saves import SUFFIX, write_save

    tally = Tally(setup)
    games = fixtures(args.players, args.games, args.seed, args.swap)
    jobs = min(args.jobs, args.games, max(os.cpu_count() or 1, 2))
    with contextlib.closing(play_batch(setup, games, jobs)) as outcomes:
        for outcome in outcomes:
            if args.save_dir:
                path = args.save_dir / (_save_name(args.scenario, outcome.fixture) + SUFFIX)
                write_save(path, setup, outcome.record, outcome.fixture.players)
            tally.add(outcome)
            _show_progress(tally.games, args.games)
    return tally


def _save_name(scenario: str, fixture: Fixture) -> str:
    """Named for all that makes the game, so that another batch's other games are not replaced."""
    stem = re.sub(r"\W+", "-", Path(scenario).stem)[:40].strip("-") or "game"
    swapped = "-swapped" * fixture.swapped
    players = re.sub(r"\W+", "-", "-".join(fixture.players))
    return f"{stem}-{players}-{fixture.seed:04}{swapped}"


def _show_progress(done: int, games: int) -> None:
    """One line that counts up on a terminal; in a log, a line for each tenth."""
    if sys.stderr and sys.stderr.isatty():
        tell(f"\rPlayed {done} of {games}", end="\n" if done == games else "")
    elif done * 10 // games > (done - 1) * 10 // games:
        tell(f"Played {done} of {games}")


def _say_results(setup: Setup, figures: dict[str, Any]) -> None:
    from game.rules.common.display import counted, percent

    games, times = figures["games"], figures["decision_ms"]
    say(f"{setup.scenario.name}: {counted(games, 'game')} in {figures['seconds']:.1f} s")
    say()
    players = zip("AB", figures["players"], figures["player_wins"], strict=True)
    rows = [
        *((f"Won by {setup.side_name(side)}", won) for side, won in figures["wins"].items()),
        *((f"Won by player {seat} ({name})", won) for seat, name, won in players),
        ("Drawn", figures["draws"]),
        ("Unfinished", figures["unfinished"]),
    ]
    say_table(((what, number, percent(number / games)) for what, number in rows), "<>>")
    low, high = map(percent, figures["score"]["interval"])
    say(f"Player A scores {percent(figures['score']['value'])} (95% interval: {low} to {high})")
    say()
    say(f"{counted(figures['decisions'], 'decision')}, {counted(figures['fallbacks'], 'fallback')}")
    say("Thinking time: " + ", ".join(f"{name} {ms:.1f} ms" for name, ms in times.items()))
    say(f"Mean length: {figures['mean_turns']:g} turns")


def _say_counts(setup: Setup, figures: dict[str, Any]) -> None:
    from game.lab.tally import HIGH_UP

    say(
        "Attacks: {all}, with {above_ground} from above the ground and {high_up} from {high} or"
        " higher".format(**figures["attacks"], high=setup.length(HIGH_UP))
    )
    say()
    say("Endings")
    say_table(((games, how) for how, games in figures["endings"].items()), "><", indent=2)
    for heading in ("orders", "events"):
        say()
        say(heading.capitalize())
        counts = figures[heading].items()
        say_wrapped(", ".join(f"{kind}\N{NO-BREAK SPACE}{number}" for kind, number in counts))
