"""Surveys of sight: exposure, what each zone sees, and fire lanes. Figures are left out."""

import math
from collections.abc import Generator
from typing import Any

import numpy as np
import shapely

from game.lab.survey.ground import (
    Band,
    Findings,
    Ground,
    Lane,
    Survey,
    batches,
    rings,
    spread,
    start_of,
    typical,
)
from game.rules.common.battle import Battle
from game.rules.common.field import FieldBattle, glimpses
from game.rules.common.state import Unit
from game.table import rays
from game.table.measure import Floats
from game.table.shapes import TOUCH

WATCHERS = 24
EXPOSURES = (0.0, 0.15, 0.4, 0.65, 0.88)
"""The share of the ground that is better hidden than each band."""
LANES = 6
LANE_ENDS = 150
_PAIRS_AT_ONCE = 200
"""More, and numpy shares the work among threads, which is slower while the window draws."""


def shares_seen(
    battle: Battle[Any], unit: Unit, spots: Floats, eyes: Floats
) -> Generator[None, None, Floats]:
    """The estimated share of a unit on each of n spots that its like sees from each of m."""
    body, rows = unit.body._replace(id=""), [np.zeros((0, len(eyes)))]
    # A little aside, since sight from straight above a spot takes the slow, exact way.
    viewers = [unit.body.at((x + 3 * TOUCH, y, z)) for x, y, z in eyes.tolist()]
    for some in batches(spots, _PAIRS_AT_ONCE // max(len(eyes), 1)):
        if isinstance(battle, FieldBattle):
            rows.append(glimpses(battle.setup, body, some, viewers))
        else:
            rows.append(rays.seen_by(battle.table, body, some, viewers))
        yield
    return np.vstack(rows)


def exposure(battle: Battle[Any]) -> Survey:
    unit = typical(battle)
    ground = Ground(battle, unit)
    eyes = spread(ground.spots, WATCHERS)
    shares = yield from shares_seen(battle, unit, ground.spots, eyes)
    seen = (shares >= battle.setup.numbers.sight.hidden_under).sum(axis=1)
    steps = sorted(set(np.quantile(seen, EXPOSURES, method="lower").tolist())) if len(seen) else []
    areas = rings(ground.areas(seen >= least for least in steps))
    bands = tuple(
        Band(f"Seen from {least}" + f" to {over - 1}" * (over - 1 > least), area)
        for least, over, area in zip(steps, (*steps[1:], len(eyes) + 1), areas, strict=False)
    )
    tall = battle.setup.length(unit.height)
    note = f"From how many of {len(eyes)} places all over the table a model {tall} tall is seen."
    yield Findings(note, bands)


def zone_sight(battle: Battle[Any]) -> Survey:
    areas = []
    for side in battle.sides:
        unit = typical(battle, side)
        ground = Ground(battle, unit)
        eyes = spread(ground.spots[ground.inside(start_of(battle, side))], WATCHERS)
        eyes = np.vstack([eyes, *(each.at for each in battle.on_table(side)[:WATCHERS])])
        shares = yield from shares_seen(battle, unit, ground.spots, eyes)
        seen = (shares >= battle.setup.numbers.sight.hidden_under).any(axis=1)
        areas += ground.areas([np.asarray(seen)])
    (first, second), names = areas, [battle.setup.side_name(side) for side in battle.sides]
    whole = shapely.box(0, 0, battle.table.width, battle.table.depth)
    bands = (
        Band(f"Only {names[0]}", first - second),
        Band(f"Only {names[1]}", second - first),
        Band("Both", first & second),
        Band("Neither, or no room to stand", whole - first - second),
    )
    yield Findings("Who sees each spot from somewhere in their zone.", bands)


def fire_lanes(battle: Battle[Any]) -> Survey:
    """The estimates propose, and the sight of a real shot decides."""
    unit, setup, bare = typical(battle), battle.setup, battle.fork()
    bare.update(units={})
    spots = Ground(battle, unit).spots
    low = [abs(setup.spot((x, y))[2] - z) < 1e-3 for x, y, z in spots.tolist()]
    ends = spread(spots[np.array(low, bool)], LANE_ENDS)
    shares = yield from shares_seen(battle, unit, ends, ends)
    pairs = np.argwhere(np.triu(shares >= setup.numbers.sight.clear_from, 1))
    lengths = battle.measure.distances(ends, ends)[pairs[:, 0], pairs[:, 1]]
    lanes, apart = list[Lane](), max(battle.table.width, battle.table.depth) / 6
    for a, b in ends[pairs[np.argsort(-lengths, kind="stable")]].tolist():
        lane = Lane(tuple(a), tuple(b), battle.measure.distance(a[:2], b[:2]))
        if len(lanes) == LANES:
            break
        if any(_beside(lane, other, apart) for other in lanes):
            continue
        viewer, target = unit.body.at(lane.start), unit.body.at(lane.end)._replace(id="")
        if bare.sighting_of(viewer, target).verdict == "clear":
            lanes.append(lane)
        yield None
    note = "The longest clear shots along the ground, between base centres."
    yield Findings(note if lanes else "No clear shot was found.", lanes=tuple(lanes))


def _beside(lane: Lane, other: Lane, apart: float) -> bool:
    """Whether a lane runs all its way near another's line."""
    (x, y, _), (far_x, far_y, _) = other.start, other.end
    dx, dy = far_x - x, far_y - y
    return all(
        abs(dx * (end[1] - y) - dy * (end[0] - x)) <= apart * math.hypot(dx, dy)
        for end in (lane.start, lane.end)
    )
