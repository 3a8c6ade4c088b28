"""From a map's lines and areas to pieces of terrain."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.common.numbers import Numbers
from game.scenario.limits import MOST
from game.scenario.maps.framing import Frame
from game.scenario.maps.games import Conversion
from game.scenario.maps.source import BadMap, Feature

_GRAIN = 0.01
_SPECK = 0.02
_MOST_STRAIGHT_WALLS = 500
"""Up to this many, each straight stretch is a piece of its own, which is easier to edit."""
_MOST_CROSSINGS = 5000
_MOST_MEETINGS = 300_000
"""Pairs of strokes whose bounds overlap."""
_DEFAULTED = ("wall", "door", "building")
_FLAT = ("field", "built_up", "water", "river", "railway", "path", "road", "bridge")
"""From the lowest layer up."""
_NARROWEST = {"road": 5, "bridge": 10, "river": 3, "path": 2}
"""In wall thicknesses, so that a road still shows and a bridge still carries a base."""
_HEADROOM = 2.5
"""Metres under a roof."""


class Part(NamedTuple):
    feature: Feature
    area: shapely.Polygon


def parts_of(
    features: list[Feature],
    frame: Frame,
    game: Conversion,
    numbers: Numbers,
    left_out: Counter[str],
) -> list[Part]:
    table = shapely.box(0, 0, *frame.size)
    kept = list(_on_table(features, frame, game, left_out))
    _check_size(len(kept), sum(int(shapely.get_num_coordinates(shape)) for _, shape in kept))
    walls = [ends for f, shape in kept if f.role == "wall" for ends in _stretches(shape)]
    joints = Counter(end for ends in walls for end in ends)
    parts = []
    for feature, shape in kept:
        if shapely.get_dimensions(shape) == 2:
            areas = [shape]
        elif feature.role == "wall" and len(walls) <= _MOST_STRAIGHT_WALLS:
            areas = [_wall(ends, joints, game.thickness) for ends in _stretches(shape)]
        else:
            least = game.thickness * _NARROWEST.get(feature.role, 1)
            half = max(feature.width * frame.zoom, least) / 2
            areas = [shape.buffer(half, cap_style="flat", join_style="mitre", mitre_limit=2)]
        found = [Part(feature, each) for area in areas for each in polygons(area & table)]
        if not found:
            left_out["shape too small to matter"] += 1
        parts += found
    if not numbers.terrain[game.kinds["bridge"]].ground:
        parts = _with_causeways(parts)
    _check_size(len(parts), sum(int(shapely.get_num_coordinates(p.area)) for p in parts))
    layers = {role: n for n, role in enumerate(_FLAT)}
    return sorted(parts, key=lambda p: (layers.get(p.feature.role, len(_FLAT)), p.feature.role))


def _on_table(
    features: list[Feature], frame: Frame, game: Conversion, left_out: Counter[str]
) -> Iterator[tuple[Feature, BaseGeometry]]:
    x, y, width, depth = frame.crop
    slack = _GRAIN / frame.zoom  # A wall may run along the very edge.
    window = shapely.box(x - slack, y - slack, x + width + slack, y + depth + slack)
    inside = shapely.intersects(window, [feature.shape for feature in features])
    _check_size(sum(i and f.role in game.kinds for f, i in zip(features, inside, strict=True)), 0)
    _check_tangles([f.shape for f, i in zip(features, inside, strict=True) if i])
    for feature, is_inside in zip(features, inside, strict=True):
        what, shape = feature.role.replace("_", " "), feature.shape
        if not is_inside:
            left_out[f"{what} off the table"] += 1
        elif feature.role not in game.kinds:
            gap = " (its doorway stays open)" * (feature.role == "door")
            left_out[f"{what}, which this game lacks{gap}"] += 1
        else:
            shape = shapely.make_valid(shape, method="structure", keep_collapsed=False)
            shape = shape if window.contains(shape) else shape & window
            yield feature, frame.on_table(shape).simplify(game.thickness / 5)


def _check_size(pieces: int, corners: int) -> None:
    for what, count in (("pieces of terrain", pieces), ("corners", corners)):
        if count > MOST[what]:
            raise BadMap(
                f"it would make {count:,} {what}, and the limit is {MOST[what]:,}; crop it"
            )


def _check_tangles(shapes: list[BaseGeometry]) -> None:
    """A scribble has few points, but would take minutes to cut into sound shapes."""
    points, owners = shapely.get_coordinates(shapes, return_index=True)
    pairs = np.stack([points[:-1], points[1:]], 1)[owners[:-1] == owners[1:]]
    strokes = np.asarray(shapely.linestrings(pairs))
    tree, crossings, meetings = shapely.STRtree(strokes), 0, 0
    for start in range(0, len(strokes), 4):
        some = strokes[start : start + 4]
        if (meetings := meetings + tree.query(some).shape[1]) > _MOST_MEETINGS:
            raise BadMap("its lines lie too thickly on one another; crop it")
        crossings += tree.query(some, "crosses").shape[1]
        if crossings > 2 * _MOST_CROSSINGS:
            raise BadMap(f"its lines cross each other over {_MOST_CROSSINGS:,} times; crop it")


def _stretches(shape: BaseGeometry) -> Iterator[tuple[tuple[float, ...], ...]]:
    for line in shapely.get_parts(shape):
        points = map(tuple, shapely.get_coordinates(line).round(2).tolist())
        yield from ((a, b) for a, b in pairwise(points) if a != b)


def _wall(
    ends: tuple[tuple[float, ...], ...], joints: Counter[tuple[float, ...]], thickness: float
) -> shapely.Polygon:
    """It runs on into a corner, to fill it, but not into a doorway."""
    a, b = np.array(ends)
    more = (b - a) / np.hypot(*(b - a)) * thickness / 2
    line = shapely.LineString([a - more * (joints[ends[0]] > 1), b + more * (joints[ends[1]] > 1)])
    return line.buffer(thickness / 2, cap_style="flat")


def _with_causeways(parts: list[Part]) -> list[Part]:
    """In a game with no bridges, the water stops for the road."""
    bridges = shapely.union_all([p.area for p in parts if p.feature.role == "bridge"])
    return [
        Part(feature, each)
        for feature, area in parts
        for each in (polygons(area - bridges) if feature.role in ("water", "river") else [area])
    ]


def polygons(area: BaseGeometry) -> list[shapely.Polygon]:
    """Sound ones, whose corners can be written with two decimals."""
    parts = shapely.get_parts(shapely.get_parts(shapely.set_precision(area, _GRAIN)))
    sound = (shapely.set_precision(p, 0) for p in parts if p.area >= _SPECK)
    return [each for each in sound if isinstance(each, shapely.Polygon)]


def ring(line: shapely.LinearRing) -> list[list[float]]:
    return [[tidy(x), tidy(y)] for x, y in line.coords[:-1]]


def tidy(length: float) -> float:
    length = round(float(length), 2)
    return int(length) if length.is_integer() else length


def written(parts: list[Part], game: Conversion, height: float | None) -> list[dict[str, Any]]:
    """As a scenario lists them. `height` is for walls and buildings that give none."""
    pieces, counts = [], Counter[str]()
    for feature, area in parts:
        role = feature.role
        counts[role] += 1
        piece: dict[str, Any] = {"id": f"{role}_{counts[role]}", "kind": game.kinds[role]}
        if name := "".join(filter(str.isprintable, feature.name or ""))[:60].strip():
            piece["name"] = name
        if role == "roof":
            piece["elevation"] = tidy(max(feature.height or 0, _HEADROOM) * game.metre)
        elif feature.height and role not in _FLAT:
            piece["height"] = tidy(max(feature.height * game.metre, _GRAIN))
        elif height and role in _DEFAULTED:
            piece["height"] = height
        if feature.open:
            piece["open"] = True
        piece["polygon"] = ring(area.exterior)
        if area.interiors:
            piece["holes"] = [ring(hole) for hole in area.interiors]
        pieces.append(piece)
    return pieces
