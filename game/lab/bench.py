"""Benchmarks that need no window. Each runs beside a baseline: docs/performance.md."""

import random
import statistics
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import permutations
from typing import Any, NamedTuple

import shapely

from game.lab.match import play_game
from game.lab.scores import quantile
from game.rules.common.battle import Battle
from game.rules.common.setup import Setup
from game.rules.common.state import Unit
from game.scenario import library
from game.scenario.reader import load_scenario
from game.table.shapes import Cylinder, Piece
from game.table.sight import look
from game.table.table import Table

SCENARIO = "dockside"
GAMES = {"dockside": 5, "the-compound": 3, "go-west": 3, "the-gap": 2}
"""How many games of each scenario are timed."""
THINKING = ("dockside", "the-compound", "the-gap")
"""Each game's largest scenario, on which the elite's decisions are timed."""


class Row(NamedTuple):
    name: str
    value: float
    unit: str
    baseline: float
    baseline_name: str

    @property
    def ratio(self) -> float:
        """The value over its baseline."""
        return self.value / self.baseline


def bundled(name: str) -> Setup:
    """Read afresh, so that nothing has been worked out for it yet."""
    return load_scenario(library.find(name))


def milliseconds(work: Callable[..., object], *args: object) -> float:
    started = time.perf_counter()
    work(*args)
    return (time.perf_counter() - started) * 1000


def rows() -> Iterator[Row]:
    yield _sight(bundled(SCENARIO).opening())
    yield from _reach(bundled(SCENARIO).opening())
    for name, games in GAMES.items():
        yield _games(name, games)
    for name in THINKING:
        yield from _decisions(name)


def _sight(battle: Battle[Any]) -> Row:
    table, pairs = battle.table, list(permutations(battle.bodies(), 2))
    look(table, *pairs[0])
    exact = statistics.fmean(milliseconds(look, table, *pair) for pair in pairs)
    rays = statistics.fmean(milliseconds(_fifteen_rays, table, *pair) for pair in pairs[::6])
    return Row("exact sight, one pair", exact, "ms", rays, "15 shapely rays against every piece")


def _fifteen_rays(table: Table, viewer: Cylinder, target: Cylinder) -> float:
    """The share of a grid of three by five points that the viewer sees."""
    eye, centre = complex(viewer.x, viewer.y), complex(target.x, target.y)
    across = (centre - eye) / abs(centre - eye) * 1j * target.radius
    ends = [
        (centre + across * side, target.z + target.height * up)
        for side in (-2 / 3, 0, 2 / 3)
        for up in (0.1, 0.3, 0.5, 0.7, 0.9)
    ]
    rays = [shapely.LineString([viewer.eye, (end.real, end.imag, z)]) for end, z in ends]
    return statistics.fmean(not sum(_stops(p, ray) for p in table.pieces) for ray in rays)


def _stops(piece: Piece, ray: shapely.LineString) -> bool:
    inside = shapely.get_coordinates(piece.shape.intersection(ray))
    heights = [ray.interpolate(ray.project(shapely.Point(point))).z for point in inside]
    level = bool(heights) and min(heights) < piece.top and max(heights) > piece.elevation
    return piece.opaque and level


def _reach(battle: Battle[Any]) -> Iterable[Row]:
    """Each unit in turn is stood somewhere new, and selected: its Walk shows, and then its Run."""
    luck, walks, runs, plain = random.Random(1), [], [], []
    for unit in battle.on_table():
        battle.reach(unit, 1)
        spots = battle.measure.standing_room(battle.solid_table, unit.body, 1.0).tolist()
        free = [spot for spot in luck.sample(spots, 20) if not battle.obstruction(unit, spot)]
        for spot in free[:4]:
            moved = battle.supposing(unit.id, at=tuple(spot))
            walks.append(milliseconds(_area, moved, moved.unit(unit.id), 1))
            runs.append(walks[-1] + milliseconds(_area, moved, moved.unit(unit.id), 1.5))
            plain.append(milliseconds(_disc_less_obstacles, moved, moved.unit(unit.id)))
    baseline = "a disc less every buffered piece, with no routes"
    for name, times in (("a selection's reach", walks), ("the same with its Run outline", runs)):
        median = statistics.median
        yield Row(f"{name}, median", median(times), "ms", median(plain), baseline)
        yield Row(f"{name}, worst", max(times), "ms", max(plain), baseline)


def _area(battle: Battle[Any], unit: Unit, walks: float) -> None:
    walk = battle.threat_range(unit)
    battle.reach(unit, walk * 1.5).area(walk * walks)


def _disc_less_obstacles(battle: Battle[Any], unit: Unit) -> None:
    grown = [p.shape.buffer(unit.base / 2) for p in battle.solid_table.pieces if p.solid]
    shapely.Point(unit.at).buffer(battle.threat_range(unit)).difference(shapely.union_all(grown))


def _games(name: str, games: int) -> Row:
    """The first game pays for preparing the table, as it would in a batch."""

    def seconds(player: str) -> float:
        setup = bundled(name)
        played = (milliseconds(play_game, setup, (player, player), seed) for seed in range(games))
        return statistics.fmean(played) / 1000

    return Row(f"a veteran game of {name}", seconds("veteran"), "s", seconds("random"), "random")


def _decisions(name: str) -> Iterator[Row]:
    """The elite and the veteran play one game from each side."""
    setup, times = bundled(name), {"elite": list[float](), "veteran": list[float]()}
    for players in permutations(times):
        played, seats = play_game(setup, players, 0), dict(zip(setup.sides, players, strict=True))
        for entry, taken in zip(played.controller.record.log[1:], played.decision_ms, strict=True):
            times[seats[entry.side or ""]].append(taken)
    for words, share in (("median", 0.5), ("99th percentile", 0.99), ("worst", 1)):
        elite, veteran = (quantile(sorted(each), share) for each in times.values())
        yield Row(f"an elite decision in {name}, {words}", elite, "ms", veteran, "the veteran's")


def peak_megabytes() -> float | None:
    """The most memory that this process has held; None where the system does not say."""
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
