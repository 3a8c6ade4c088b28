"""Kills a process of its own in the middle of saving, and opens the save: `python -m tests.kills`.

A kill counts only if it left a draft behind, which shows that the save was under way.
"""

import argparse
import itertools
import multiprocessing
import random
import sys
import tempfile
import time
from pathlib import Path

from game.scenario import files
from game.scenario.errors import BadFile
from game.scenario.saves import read_save, write_save
from game.scenario.summaries import summaries

STORED = sorted((Path(__file__).parent / "formats").glob("save-1*.json"))
_saves = []


def saves():
    _saves[:] = _saves or map(read_save, STORED)
    return _saves


def keep_saving(path, ready, careless):
    if careless:
        files.replace = _write_in_place
    for n, save in enumerate(itertools.cycle(saves())):
        write_save(path, save.setup, save.record, save.players)
        if n == 0:
            ready.send(True)


def _write_in_place(path, data):
    """What the game must not do. It shows that this check can fail."""
    with path.open("wb", buffering=0) as file:
        for start in range(0, len(data), 64):
            file.write(data[start : start + 64])


def kill_once(path, delay, careless):
    forks = "fork" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("fork" if forks else "spawn")
    hear, tell = context.Pipe(duplex=False)
    child = context.Process(target=keep_saving, args=(path, tell, careless))
    child.start()
    try:
        if not hear.poll(60):
            raise TimeoutError("the first save was never written")
        time.sleep(delay)
    finally:
        child.kill()
        child.join()


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--careless", action="store_true", help="write in place, to see it fail")
    args = parser.parse_args()
    good, delays = [save.record for save in saves()], random.Random(1)
    kills = midway = 0
    while midway < args.kills and kills < 200 * args.kills:
        with tempfile.TemporaryDirectory(prefix="kills-") as scratch:
            path = Path(scratch) / "game.json"
            kill_once(path, delays.uniform(0, 0.01), args.careless)
            kills += 1
            midway += len(list(path.parent.iterdir())) > 1
            try:
                whole = read_save(path).record in good
            except BadFile:
                whole = False
            if not whole or [each.path for each in summaries(path.parent)] != [path]:
                print(f"Kill {kills} lost the save.")
                return 1
    print(f"{kills} kills, {midway} with a draft on the disk. The save opened after each.")
    return int(midway < args.kills)


if __name__ == "__main__":
    sys.exit(main())
