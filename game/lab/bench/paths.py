"""A path between any two spots on a prepared table, beside extremitypathfinder's."""

import json
import math
import os
import subprocess
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial

import shapely

from game.lab.bench import Row, Unmeasured, agree, milliseconds, pathfinder
from game.lab.bench.crowded import SIZES, crowded, scattered
from game.table.free import FreeMeasure
from game.table.measure import Mover, Route
from game.table.paths.decks import Gait
from game.table.paths.roadmap import Roadmap
from game.table.shapes import Spot
from game.table.table import Table

PYTHON = "SANDTABLE_PATHFINDER"
"""The variable that names a Python which has extremitypathfinder."""
RADIUS = 0.002
"""The baseline moves a point, so the base is tiny, and climbs nothing."""
ROUNDS, TRIPS = 4, 10

Trip = tuple[Mover, Spot]
Baseline = Callable[[Sequence[Trip]], tuple[list[float], float]]
"""The trips' lengths, and the milliseconds that they took."""


def rows() -> Iterator[Row]:
    python = os.environ.get(PYTHON)
    absent = f"our search from nothing: extremitypathfinder is absent, as {PYTHON} is not set"
    for pieces in SIZES:
        table = crowded(pieces).opening().table
        with _served(python, table) if python else nullcontext(partial(_afresh, table)) as baseline:
            yield _compared(table, baseline, "extremitypathfinder" if python else absent)


def _compared(table: Table, baseline: Baseline, baseline_name: str) -> Row:
    """Every trip has a new start and a new end. The two take turns."""
    name, measure = f"path query, {len(table.pieces)} pieces", FreeMeasure()
    starts, ends = (scattered(table, ROUNDS * TRIPS + 1, seed) for seed in (1, 2))
    trips = [(Mover(a._replace(radius=RADIUS)), b.spot) for a, b in zip(starts, ends, strict=True)]
    table.prepared(Roadmap, Gait.of(trips.pop()[0])).finish()
    ours = theirs = 0.0
    for some in (trips[n::ROUNDS] for n in range(ROUNDS)):
        routes: list[Route | None] = []
        lengths, taken = baseline(some)
        ours += milliseconds(routes.extend, (measure.journey(table, *trip) for trip in some))
        theirs += taken
        agree(name, [_length(route) for route in routes], lengths, within=0.01)
    return Row(name, ours / len(trips), "ms", theirs / len(trips), baseline_name)


def _length(route: Route | None) -> float:
    return route.length if route else math.inf


def _afresh(table: Table, trips: Sequence[Trip]) -> tuple[list[float], float]:
    lengths: list[float] = []
    routes = (FreeMeasure().reach(table, mover, (), math.inf).route(to) for mover, to in trips)
    return lengths, milliseconds(lengths.extend, map(_length, routes))


@contextmanager
def _served(python: str, table: Table) -> Iterator[Baseline]:
    def ask(trips: Sequence[Trip]) -> tuple[list[float], float]:
        assert other.stdout
        print(
            json.dumps([(m.body.spot[:2], to[:2]) for m, to in trips]), file=other.stdin, flush=True
        )
        lengths, taken = json.loads(other.stdout.readline())
        return lengths, taken

    edge = shapely.box(0, 0, table.width, table.depth).exterior.coords[:-1]
    shapes = (shapely.orient_polygons(piece.shape, exterior_cw=True) for piece in table.pieces)
    holes = [shape.exterior.coords[:-1] for shape in shapes]
    command, pipe = [python, "-I", pathfinder.__file__], subprocess.PIPE
    try:
        subprocess.run([python, "-Ic", "import extremitypathfinder"], check=True, stderr=pipe)
    except (OSError, subprocess.CalledProcessError) as fault:
        raise Unmeasured(
            f"{PYTHON} is {python}, which is no Python with extremitypathfinder"
        ) from fault
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as other:
        print(json.dumps([edge, holes]), file=other.stdin, flush=True)
        yield ask
