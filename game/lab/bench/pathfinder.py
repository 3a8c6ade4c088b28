"""The baseline for paths. Another Python runs this file, since its library pins an old numpy.

The first line in is the table. Each later one is a list of trips, and is answered with their
lengths and the milliseconds that they took.
"""

import json
import sys
import time


def serve() -> None:
    from extremitypathfinder import PolygonEnvironment  # type: ignore[import-not-found]

    table = PolygonEnvironment()
    table.store(*json.loads(input()))
    for line in sys.stdin:
        trips, started = json.loads(line), time.perf_counter()
        lengths = [table.find_shortest_path(tuple(a), tuple(b))[1] for a, b in trips]
        print(json.dumps([lengths, (time.perf_counter() - started) * 1000]), flush=True)


if __name__ == "__main__":
    serve()
