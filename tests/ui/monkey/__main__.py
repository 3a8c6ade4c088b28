"""Visits each screen in turn until the events are spent. Exits 1 on a fault or a missed screen.

Each round takes the next seed, so runs with seeds far apart share out the work.
"""

import argparse
import contextlib
import faulthandler
import gc
import itertools
import os
import signal
import sys
import tempfile
import threading
import time
import traceback
from collections import Counter
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"

from tests.ui.monkey import cage, routes
from tests.ui.monkey.visit import Stall, Tally, Visit

HUNG = 300
"""Seconds for one visit, after which it is a stall. If it cannot be broken off, the run ends."""
SHARE = 25
"""Events that each screen should have to itself in a round."""
MOST_FAULTS = 200


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.ui.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--screens", nargs="+", choices=routes.ROUTES, help="visit only these")
    parser.add_argument("--stay", type=int, help="events in each visit; by default, the route's")
    parser.add_argument("--scenario", help="by default, each visit draws a bundled one")
    real = "one visit in so many is at 720p to 1080p, with art; 0 for none"
    parser.add_argument("--real", type=int, default=4, help=real)
    parser.add_argument("--returns", type=int, default=4, help="to a screen that was soon left")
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
    tally, faults = Tally(), Counter()

    def found(fault, where):
        """Each kind is printed once, and the run goes on."""
        place = traceback.extract_tb(fault.__traceback__)[-1]
        faults[kind := f"{type(fault).__name__} at {place.filename}:{place.lineno}"] += 1
        story = traceback.format_exception(fault, limit=-9) if faults[kind] == 1 else [kind]
        print(where, "".join(story), sep="\n", flush=True)

    threading.excepthook = lambda failed: found(failed.exc_value, "On another thread")
    for seed, screen, again, events in _visits(args, tally):
        left = args.events - tally.kinds.total()
        if left <= 0 or time.process_time() > args.cpu or faults.total() >= MOST_FAULTS:
            break
        visit = Visit(screen, f"{screen} {seed} {again}", tally, args.scenario)
        home = scratch / f"{screen}-{seed}-{again}"
        try:
            with _watched():
                visit.pay(home, min(left, events), _is_real(screen, seed, args.real), not again)
        except (Exception, cage.Escape) as fault:
            how = f"--seed {seed} --screens {screen} --rounds 1 ({visit.scenario})"
            found(fault, "\n".join([f"FAULT {how}", *visit.trail]))
    return tally, faults


def _visits(args, tally):
    """Most presses close a small dialog, so the monkey goes back until it has had its share."""
    for seed in itertools.islice(itertools.count(args.seed), args.rounds):
        for screen in args.screens or routes.ROUTES:
            stay, before = args.stay or routes.ROUTES[screen].events, tally.screens[screen]
            yield seed, screen, 0, stay
            for again in range(1, 1 + args.returns):
                if (owed := min(stay, SHARE) - (tally.screens[screen] - before)) > 0:
                    yield seed, screen, again, owed
        print(f"Seed {seed}: {tally.kinds.total():,} events, {time.process_time():.0f} CPU s")
        sys.stdout.flush()


def _is_real(screen, seed, every):
    """The screens take turns, so that each has had one within `every` rounds."""
    return every > 0 and (seed + list(routes.ROUTES).index(screen)) % every == 0


@contextlib.contextmanager
def _watched():
    def hung(*_):
        raise Stall(f"the visit has taken {HUNG} s")

    faulthandler.dump_traceback_later(2 * HUNG, exit=True)
    alarm = getattr(signal, "alarm", None)
    if alarm:
        signal.signal(signal.SIGALRM, hung)
        alarm(HUNG)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
        if alarm:
            alarm(0)


def _report(tally, faults, missed):
    for screen, events in tally.screens.most_common():
        real, each = tally.real[screen], tally.seconds[screen] / events * 1000
        print(f"{screen:16}{events:7,} events, {real:6,} of them real, {each:5.1f} ms each")
    print(", ".join(f"{kind} {count:,}" for kind, count in tally.kinds.most_common()))
    print("Slowest: {:.2f} s, a {}".format(*tally.slowest))
    print(f"Screens reached: {len(tally.screens)}. Missed: {', '.join(missed) or 'none'}")
    for kind, count in faults.most_common():
        print(f"{count} times: {kind}")
    print(
        f"{tally.kinds.total():,} events ({tally.real.total():,} at 720p or more, with art),",
        f"{faults.total()} faults, {time.process_time():.0f} CPU s",
    )


if __name__ == "__main__":
    sys.exit(main())
