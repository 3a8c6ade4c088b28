"""Which part of a map goes on the table, and how large."""

from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.scenario.maps.games import Conversion
from game.scenario.maps.source import BadMap, SourceMap
from game.scenario.numbers import CENTIMETRES

SHORTEST, LONGEST = 4, 400
"""A table's side, in its own unit."""
_SQUAT = 0.75
"""The depth of a table that is cut from a large map, against its width."""


class Crop(NamedTuple):
    """In the map's measure, from its north-west corner."""

    x: float
    y: float
    width: float
    depth: float


class Frame(NamedTuple):
    crop: Crop
    zoom: float
    """Table units to one of the map's."""

    @property
    def size(self) -> tuple[float, float]:
        return (round(self.crop.width * self.zoom, 2), round(self.crop.depth * self.zoom, 2))

    def on_table(self, shape: BaseGeometry) -> BaseGeometry:
        return shapely.transform(shape, lambda points: (points - self.crop[:2]) * self.zoom)


def frame_of(
    source: SourceMap, game: Conversion, unit: str, scale: float | None, crop: Crop | None
) -> Frame:
    if source.measure == "squares":
        own = source.square / CENTIMETRES[unit] if source.square else game.square
        frame = Frame(_within(source, crop), scale or own)
    elif scale or crop:
        crop = _within(source, crop)
        frame = Frame(crop, 1 / (scale or _fitted(max(crop[2:]), game)))
    else:
        frame = _street_frame(source, game)
    if min(frame.size) < SHORTEST or max(frame.size) > LONGEST:
        raise BadMap(
            f"the table would be {frame.size[0]:g} by {frame.size[1]:g} {unit}, and each side must"
            f" be from {SHORTEST} to {LONGEST}; choose another scale or crop"
        )
    return frame


def _within(source: SourceMap, crop: Crop | None) -> Crop:
    if crop is None:
        return Crop(0, 0, source.width, source.depth)
    x, y = max(crop.x, 0), max(crop.y, 0)
    width = min(crop.x + crop.width, source.width) - x
    depth = min(crop.y + crop.depth, source.depth) - y
    if not (width > 0 and depth > 0):
        size = f"{source.width:.4g} by {source.depth:.4g} {source.measure}"
        raise BadMap(f"the crop holds none of the map, which is {size}")
    return Crop(x, y, width, depth)


def _fitted(longest: float, game: Conversion) -> float:
    return max(round(longest / game.table, 1), game.metres[0])


def _street_frame(source: SourceMap, game: Conversion) -> Frame:
    """All of the map, with open ground round a small one; or else its busiest part."""
    scale = _fitted(max(source.width, source.depth), game)
    if scale <= game.metres[1]:
        least = game.table * scale / 2
        width, depth = max(source.width, least), max(source.depth, least)
        x, y = (source.width - width) / 2, (source.depth - depth) / 2
        return Frame(Crop(x, y, width, depth), 1 / scale)
    scale = game.metres[1]
    size = np.array([1, _SQUAT]) * game.table * scale
    kept = [f for f in source.features if f.role in game.kinds] or source.features
    middles = shapely.get_coordinates(shapely.point_on_surface([f.shape for f in kept]))
    worth = np.array([3 if f.role == "building" else 1 for f in kept])
    tried = middles[:: len(middles) // 300 + 1]
    seen = (np.abs(middles - tried[:, None]) < size / 2).all(2)
    best = seen[(seen @ worth).argmax()]
    middle = (middles[best].min(0) + middles[best].max(0)) / 2
    corner = np.clip(middle - size / 2, 0, np.maximum((source.width, source.depth) - size, 0))
    return Frame(Crop(*corner.round().tolist(), *size.tolist()), 1 / scale)
