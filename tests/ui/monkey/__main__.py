"""Visits each screen in turn until the events are spent. Exits 1 on a fault or a missed screen."""

import argparse
import faulthandler
import gc
import itertools
import os
import sys
import tempfile
import threading
import time
import traceback
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from tests.ui.monkey import cage, routes
from tests.ui.monkey.visit import Tally, Visit

HUNG = 300
"""Seconds for one visit, after which every thread's place is printed and the run ends."""


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.ui.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--screens", nargs="+", choices=routes.ROUTES, help="visit only these")
    parser.add_argument("--stay", type=int, help="events in each visit; by default, the route's")
    parser.add_argument("--scenario", help="by default, each visit draws a bundled one")
    parser.add_argument("--art", type=float, default=0.2, help="share of visits with art painted")
    parser.add_argument("--rounds", type=int, help="stop after so many rounds of the screens")
    parser.add_argument("--cpu", type=float, default=float("inf"), help="or so many CPU seconds")
    args = parser.parse_args()
    wanted = set(args.screens or routes.all_screens())
    gc.freeze()
    with tempfile.TemporaryDirectory(prefix="monkey-", ignore_cleanup_errors=True) as scratch:
        cage.close(scratch)
        tally, faults = _run(args, Path(scratch))
    missed = sorted(wanted - set(tally.screens))
    _report(tally, faults, missed)
    return 1 if faults or missed else 0


def _run(args, scratch):
    tally, faults = Tally(), []

    def found(fault, where):
        faults.append(fault)
        print(where, "".join(traceback.format_exception(fault, limit=-7)), sep="\n", flush=True)

    threading.excepthook = lambda failed: found(failed.exc_value, "On another thread")
    seeds = itertools.islice(itertools.count(args.seed), args.rounds)
    for seed, screen in ((n, each) for n in seeds for each in args.screens or routes.ROUTES):
        left = args.events - tally.kinds.total()
        if left <= 0 or time.process_time() > args.cpu or len(faults) >= 50:
            break
        faulthandler.dump_traceback_later(HUNG, exit=True)
        visit = Visit(screen, f"{screen} {seed}", tally, args.scenario)
        events = min(left, args.stay or routes.ROUTES[screen].events)
        try:
            visit.pay(scratch / f"{screen}-{seed}", events, args.art)
        except (Exception, cage.Escape) as fault:
            again = f"--seed {seed} --screens {screen} --rounds 1 ({visit.scenario})"
            found(fault, "\n".join([f"FAULT {again}", *visit.trail]))
    faulthandler.cancel_dump_traceback_later()
    return tally, faults


def _report(tally, faults, missed):
    for screen, events in tally.screens.most_common():
        print(f"{screen:16}{events:7,} events {tally.seconds[screen] / events * 1000:6.1f} ms each")
    print(", ".join(f"{kind} {count:,}" for kind, count in tally.kinds.most_common()))
    print("Slowest: {:.2f} s, a {}".format(*tally.slowest))
    print(f"Screens reached: {len(tally.screens)}. Missed: {', '.join(missed) or 'none'}")
    print(f"{tally.kinds.total():,} events, {len(faults)} faults, {time.process_time():.0f} CPU s")


if __name__ == "__main__":
    sys.exit(main())
