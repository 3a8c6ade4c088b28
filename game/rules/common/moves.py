"""The path that a move leaves in the state, and which way things face."""

import math
from collections.abc import Iterable, Iterator, Mapping

from game.engine.events import Event
from game.rules.common.display import Scene
from game.table.measure import Route
from game.table.shapes import Spot

Path = tuple[Spot, ...]


def routes(events: Iterable[Event], scenes: Mapping[str, Scene]) -> Iterator[tuple[str, Path]]:
    """All the moves that the events tell of, each once, with the unit that made it."""
    for event in events:
        if scenes.get(event.kind) == "move" and not event.witness:
            yield from event.moves or [(event.unit or "", event.path)]


def rounded(spot: Spot) -> Spot:
    """So that a replay on another machine does not differ in the last bit."""
    return round(spot[0], 4), round(spot[1], 4), round(spot[2], 4)


def path_of(way: Route) -> Path:
    return tuple(map(rounded, way.points))


def bearing(start: Spot, end: Spot) -> float:
    """Whole degrees clockwise from north."""
    return float(round(math.degrees(math.atan2(end[0] - start[0], start[1] - end[1]))) % 360)


def last_bearing(path: Path) -> float | None:
    """The way that a path ends up going; None if it goes nowhere, or only up or down."""
    behind = next((point for point in reversed(path) if point[:2] != path[-1][:2]), None)
    return bearing(behind, path[-1]) if behind else None


def off_front(at: Spot, facing: float, toward: Spot) -> float:
    """How far a spot is from dead ahead, to either side: from 0 to 180 degrees."""
    return abs((bearing(at, toward) - facing + 180) % 360 - 180)
