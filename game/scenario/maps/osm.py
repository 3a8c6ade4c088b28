"""Reading OpenStreetMap's GeoJSON: tagged shapes in longitude and latitude."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.rules.common.problems import Keys, Problem, unknown
from game.scenario.maps.source import (
    BadMap,
    Feature,
    SourceMap,
    check_points,
    listed,
    mapping,
    misspelt,
    noting,
    number,
)
from game.scenario.spelling import gist

SUFFIXES = (".geojson", ".json")
CREDIT = "Map data © OpenStreetMap contributors, under the ODbL: openstreetmap.org/copyright"
_MOST_FEATURES = 10_000
_DEGREE = 111_320
_STOREY = 3.0
_TALLEST = 1000
_METRES = {
    "": 1,
    "m": 1,
    "meter": 1,
    "metre": 1,
    "cm": 0.01,
    "ft": 0.3048,
    "feet": 0.3048,
    "foot": 0.3048,
}
_FIGURE = r"(?!\d+,\d{3}(?!\d))(\d{0,5}[.,]?\d{1,9})"
"""1,200 could be read in two ways, so it is read in neither."""
_NESTING = {
    "Point": 0,
    "MultiPoint": 1,
    "LineString": 1,
    "MultiLineString": 2,
    "Polygon": 2,
    "MultiPolygon": 3,
    "GeometryCollection": 0,
}
_KINDS = {kind.lower(): kind for kind in _NESTING}
_AS_WRITTEN = ("name", "height", "building:height", "building:levels", "width")
_SUBJECTS = (
    "boundary",
    "barrier",
    "building:part",
    "landuse",
    "leisure",
    "natural",
    "amenity",
    "indoor",
    "highway",
    "railway",
    "waterway",
)


class _Tag(msgspec.Struct):
    key: str
    role: str | None
    values: tuple[str, ...] = ()
    width: float = 0.0
    edge: bool = False


@cache
def _tags() -> list[_Tag]:
    return msgspec.yaml.decode(Path(__file__).with_name("tags.yaml").read_bytes(), type=list[_Tag])


@cache
def _slips() -> dict[str, str]:
    """Each key that is read, by what it becomes with a letter dropped or two swapped.

    Mappers use thousands of keys, so only these are taken for slips.
    """
    keys = sorted({"height", "width", "building:levels", *(tag.key for tag in _tags())})
    slips = {key[:n] + key[n + 1 :]: key for key in keys for n in range(len(key))}
    return slips | {
        key[:n] + key[n + 1] + key[n] + key[n + 2 :]: key
        for key in keys
        for n in range(len(key) - 1)
    }


def metres(text: str) -> float | None:
    """A length as mappers write it: 12, 12.5 m, 12,5, 40 ft or 11'6"."""
    text = text.split(";")[0].strip().lower()
    if feet := re.fullmatch(rf"{_FIGURE} ?['\u2032] ?(?:{_FIGURE} ?(?:\"|\u2033|''))?", text):
        length = _figure(feet[1]) * 0.3048 + _figure(feet[2] or "0") * 0.0254
    elif (plain := re.fullmatch(rf"{_FIGURE}\s?([a-z]*?)s?\.?", text)) and plain[2] in _METRES:
        length = _figure(plain[1]) * _METRES[plain[2]]
    else:
        return None
    return length if 0 < length <= _TALLEST else None


def _figure(text: str) -> float:
    return float(text.replace(",", "."))


def read(data: dict[str, Any], problems: list[Problem]) -> SourceMap:
    """What is wrong with a feature joins `problems`."""
    alone = "features" not in data
    entries = [data] if alone else listed(data["features"], ("features",))
    if len(entries) > _MOST_FEATURES:
        cause = f"the map has {len(entries):,} features; the limit is {_MOST_FEATURES:,}"
        raise BadMap(f"{cause}, so save a smaller part", ("features",))
    check_points(sum(map(_count_points, entries)))
    source = SourceMap("metres", 0, 0, credit=CREDIT)
    for n, entry in enumerate(entries):
        keys = () if alone else ("features", n)
        with noting(problems):
            _check_keys(mapping(entry, keys), keys, "geometry", "properties")
            shape = _shape(entry.get("geometry"), (*keys, "geometry"))
            source.features += _features(_tags_of(entry), shape, keys, source)
    if not problems:
        if not source.features:
            raise BadMap("the map has no buildings, roads, barriers, woods or water")
        _project(source)
    return source


def _check_keys(entries: dict[str, Any], keys: Keys, *words: str) -> None:
    if slip := next(misspelt(entries, keys, words), None):
        raise BadMap(slip.cause, slip.keys)


def _count_points(value: object) -> int:
    if isinstance(value, dict):
        return sum(
            _count_points(value.get(key)) for key in ("geometry", "geometries", "coordinates")
        )
    if not isinstance(value, list) or not value:
        return 0
    return sum(map(_count_points, value)) if isinstance(value[0], list | dict) else 1


def _tags_of(entry: dict[str, Any]) -> dict[str, str]:
    """Some exporters nest the tags, and some write every column with null where it is unset."""
    properties = entry.get("properties")
    if not isinstance(properties, dict):
        return {}
    if isinstance(nested := properties.get("tags"), dict):
        properties = properties | nested
    tags = {key: str(value) for key, value in properties.items() if value not in (None, False)}
    tags = {key: text if key in _AS_WRITTEN else gist(text) for key, text in tags.items()}
    return {
        key: text for key, text in tags.items() if text not in ("", "no", "false", "nan", "NaN")
    }


def _shape(geometry: object, keys: Keys) -> BaseGeometry:
    if geometry is None:
        return shapely.GeometryCollection()
    given = mapping(geometry, keys)
    written = str(given.get("type"))
    if (kind := _KINDS.get(gist(written).replace("_", ""))) is None:
        raise BadMap(unknown((), "shape", written, _NESTING).cause, (*keys, "type"))
    _check_keys(given, keys, "geometries" if kind == "GeometryCollection" else "coordinates")
    if kind == "GeometryCollection":
        parts = enumerate(listed(given.get("geometries"), keys := (*keys, "geometries")))
        return shapely.GeometryCollection([_shape(part, (*keys, n)) for n, part in parts])
    points = _degrees(given.get("coordinates"), (*keys, "coordinates"), _NESTING[kind])
    try:
        if kind == "Polygon" and len(points) == 1 and len(points[0]) > 3 and all(points[0]):
            simple: BaseGeometry = shapely.polygons(points[0])  # As most are. It is far quicker.
            return simple
        return shapely.geometry.shape({"type": kind, "coordinates": points})
    except (shapely.errors.ShapelyError, ValueError, TypeError, LookupError) as fault:
        cause = "this is not a sound GeoJSON shape: a line needs 2 points, and a ring 3"
        raise BadMap(cause, keys) from fault


def _degrees(value: object, keys: Keys, nesting: int) -> list[Any]:
    """Longitudes and latitudes, in as many lists as `nesting` says."""
    if not isinstance(value, list):
        raise BadMap("this is not a sound GeoJSON shape: a list is needed here", keys)
    if nesting:
        return [_degrees(each, (*keys, n), nesting - 1) for n, each in enumerate(value)]
    if len(value) not in (0, 2, 3):
        raise BadMap("a point is [longitude, latitude], with decimal points and not commas", keys)
    point = [number(each, keys) for each in value[:2]]
    if point and (abs(point[0]) > 180 or abs(point[1]) > 90):
        raise BadMap("this is not in longitude and latitude; save the map in WGS 84", keys)
    return point


def _features(
    tags: dict[str, str], shape: BaseGeometry, keys: Keys, source: SourceMap
) -> Iterator[Feature]:
    tag = next(
        (t for t in _tags() if t.key in tags and (not t.values or tags[t.key] in t.values)), None
    )
    for slip in sorted(tags.keys() & _slips().keys()):
        if (meant := _slips()[slip]) not in tags:
            source.left_out[f"tag '{slip}' (did you mean '{meant}'?)"] += 1
    if shapely.get_dimensions(shape) < 1:
        source.left_out["point, such as a gate or a tree"] += 1
    elif tag is None or tag.role is None:
        subject = next((f"tagged {key}" for key in _SUBJECTS if key in tags), "with no known tag")
        source.left_out[f"shape {subject}"] += 1
    elif "tunnel" in tags or tags.get("location") == "underground":
        source.left_out["shape underground"] += 1
    else:
        role = "bridge" if "bridge" in tags and tag.key in ("highway", "railway") else tag.role
        width = _length(tags, "width", source) or tag.width
        height = _height(tags, source)
        is_one = isinstance(shape, shapely.Polygon | shapely.LineString)
        for part in [shape] if is_one else shapely.get_parts(shapely.get_parts(shape)):
            if drawn := _drawn(part, tag, tags):
                yield Feature(role, drawn, width, height, tags.get("name"), keys=keys)
            else:
                source.left_out[f"{role} with no outline"] += 1


def _drawn(part: BaseGeometry, tag: _Tag, tags: dict[str, str]) -> BaseGeometry | None:
    """A closed way may come as a line or as a polygon: only its tags tell which it is."""
    if isinstance(part, shapely.Polygon):
        is_loop = tag.key == "highway" and "area" not in tags and tags.get("type") != "multipolygon"
        return part.boundary if tag.edge or is_loop else part
    if not isinstance(part, shapely.LineString):
        return None
    if tag.width:
        return part
    return shapely.Polygon(part.coords) if part.is_closed and len(part.coords) > 3 else None


def _height(tags: dict[str, str], source: SourceMap) -> float | None:
    if height := _length(tags, "height", source) or _length(tags, "building:height", source):
        return height
    storeys = _length(tags, "building:levels", source)
    return storeys and storeys * _STOREY


def _length(tags: dict[str, str], key: str, source: SourceMap) -> float | None:
    length = metres(tags[key]) if key in tags else None
    if key in tags and not length:
        source.left_out[f"{'width' if key == 'width' else 'height'} that cannot be read"] += 1
    return length


def _project(source: SourceMap) -> None:
    """To metres, with north up. Over a few kilometres the earth is flat enough."""
    shapes = np.array([feature.shape for feature in source.features])
    degrees = shapely.get_coordinates(shapes)
    if np.ptp(degrees[:, 0]) > 180:  # It straddles the date line.
        degrees[:, 0] %= 360
    (west, south), (east, north) = degrees.min(0).tolist(), degrees.max(0).tolist()
    across = _DEGREE * math.cos(math.radians((north + south) / 2))
    flat = (degrees - (west, north)) * (across, -_DEGREE)
    shapes = shapely.set_coordinates(shapely.force_2d(shapes), flat)
    source.features = [replace(f, shape=s) for f, s in zip(source.features, shapes, strict=True)]
    source.width, source.depth = (east - west) * across, (north - south) * _DEGREE
