"""Default forces for an imported map: at two ends of one stretch of connected ground."""

import math
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.rules.common.numbers import Numbers
from game.scenario.maps.games import Conversion
from game.scenario.maps.source import BadMap
from game.scenario.maps.terrain import Part, polygons, ring, tidy

_CLEARANCE = 0.06
_MOST_SPOTS_ACROSS = 160
_FARTHEST = 0.8
"""How far apart the sides start at most, as a share of the game's usual table."""
_COVER = ("building", "roof", "woods", "hedge")
"""Nobody starts in these while there is open ground."""
Spots = NDArray[np.float64]


def forces(
    parts: list[Part], size: tuple[float, float], game: Conversion, numbers: Numbers
) -> dict[str, Any]:
    """A scenario's `objectives` and `sides`."""
    profiles = getattr(numbers, "profiles", {})
    base = max(profiles[unit["profile"]].base for side in game.sides for unit in side["units"])
    radius = base / 2 + _CLEARANCE
    cover = shapely.union_all([p.area for p in parts if p.feature.role in _COVER])
    doors = shapely.union_all([p.area for p in parts if p.feature.role == "door"])
    for ground in _stretches(parts, size, game, numbers, radius)[:8]:
        free = ground - doors.buffer(radius)
        for spots in (_spots(free - cover.buffer(radius), base), _spots(free, base)):
            if len(spots) and (places := _places(spots, game, base)):
                return _written(
                    places, spots, ground.buffer(radius, join_style="mitre"), game, base
                )
    raise BadMap(
        "there is no connected ground with room for both sides; choose another scale or crop"
    )


def _stretches(
    parts: list[Part], size: tuple[float, float], game: Conversion, numbers: Numbers, radius: float
) -> list[shapely.Polygon]:
    """Where a base's centre can walk, doors open, best first: rooms before the void round them."""
    walls, waters, bridges, doors = [], [], [], []
    for feature, area in parts:
        kind = numbers.terrain[game.kinds[feature.role]]
        if kind.door:
            doors.append(area)
        elif kind.ground:
            bridges.append(area)
        elif feature.role in ("water", "river"):
            waters.append(area)
        elif (kind.solid and feature.role != "roof") or getattr(kind, "vaulted", False):
            walls.append(area)
    blocked = shapely.union_all([*walls, shapely.union_all(waters) - shapely.union_all(bridges)])
    ground = (shapely.box(0, 0, *size) - blocked).buffer(-radius, quad_segs=4)
    doorways = shapely.STRtree(doors)
    return sorted(
        polygons(ground),
        key=lambda each: -each.area * (1 + len(doorways.query(each, predicate="intersects"))),
    )


def _spots(ground: BaseGeometry, base: float) -> Spots:
    if ground.is_empty:
        return np.empty((0, 2))
    left, top, right, bottom = ground.bounds
    step = max(base / 3, max(right - left, bottom - top) / _MOST_SPOTS_ACROSS)
    x, y = np.meshgrid(np.arange(left, right, step), np.arange(top, bottom, step))
    spots = (np.column_stack([x.ravel(), y.ravel()]) + step / 2).round(1)
    shapely.prepare(ground)
    inside: Spots = spots[shapely.contains_xy(ground, spots[:, 0], spots[:, 1])]
    return inside


def _places(spots: Spots, game: Conversion, base: float) -> list[Spots] | None:
    middle, span = (spots.min(0) + spots.max(0)) / 2, np.ptp(spots, axis=0)
    way = np.eye(2)[span.argmax()]
    reach = min(span.max() / 2 - base, game.table * _FARTHEST / 2)
    for apart in (base * 2.2, base * 1.6, base + 0.1):
        free, places = spots, []
        for side, end in zip(game.sides, (middle - way * reach, middle + way * reach), strict=True):
            stood: list[Spots] = []
            while len(free) and len(stood) < len(side["units"]):
                stood.append(free[np.hypot(*(free - (stood[0] if stood else end)).T).argmin()])
                free = free[np.hypot(*(free - stood[-1]).T) >= apart]
            if len(stood) == len(side["units"]):
                places.append(np.array(stood))
        if len(places) == len(game.sides):
            return places
    return None


def _written(
    places: list[Spots], spots: Spots, ground: BaseGeometry, game: Conversion, base: float
) -> dict[str, Any]:
    first, second = (np.hypot(*(spots - stood.mean(0)).T) for stood in places)
    prize = spots[(np.maximum(first, second) + np.abs(first - second)).argmin()]
    sides = []
    for side, stood, enemy in zip(game.sides, places, places[::-1], strict=True):
        units = [
            {"id": f"{side['id']}_{n}", **unit, "at": [tidy(x), tidy(y)]}
            for n, (unit, (x, y)) in enumerate(zip(side["units"], stood, strict=True), 1)
        ]
        for n, unit in enumerate(units, 1):
            unit["name"] = f"{unit.get('name', unit['profile'].replace('_', ' ').capitalize())} {n}"
        sides.append(
            {k: v for k, v in side.items() if k != "units"}
            | _zone(stood, enemy, ground, base)
            | {"units": units}
        )
    return {"objectives": [{"id": "A", "at": [tidy(each) for each in prize]}], "sides": sides}


def _zone(stood: Spots, enemy: Spots, ground: BaseGeometry, base: float) -> dict[str, Any]:
    """The ground about a side, unless the table is too small to keep the zones apart."""
    if min(math.dist(a, b) for a in stood for b in enemy) < 6 * base:
        return {}
    around = shapely.box(*(stood.min(0) - base), *(stood.max(0) + base))
    zones = polygons((around & ground).simplify(base / 4))
    return {"deploy": ring(max(zones, key=lambda zone: zone.area).exterior)} if zones else {}
