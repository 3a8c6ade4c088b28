"""Reading Universal VTT: walls, doors and a picture, measured in grid squares."""

import binascii
import io
import math
import re
import string
from typing import Any

import msgspec
import shapely
from msgspec import Raw

from game.rules.common.problems import Keys, Problem
from game.scenario import pictures, scalars
from game.scenario.errors import MOST_SHOWN, printable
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
from game.table.shapes import Point

SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
_NEWEST = 1
_LINES = {"line_of_sight": "wall", "objects_line_of_sight": "object", "portals": "door"}
_FLAGS = {"0": "false", "1": "true", "0.0": "false", "1.0": "true"}
_PICTURES = (b"iVBOR", b"/9j/", b"UklGR", b"data:")
_DATA_URL = re.compile(rb'"data:[^,]{0,200},')
_STRETCH = re.compile(rb'(?:[^\\"]{1,4096}|\\u....|\\.){1,256}+')
"""Of a JSON text, with no escape cut in two."""
_NOT_BASE64 = bytes(set(range(128)) - set(f"{string.ascii_letters}{string.digits}+/".encode()))
_MOST_LINES = 20_000
_LONGEST_PATH = 400
_NEARLY_CLOSED = 0.5
"""Squares between the ends of an object's outline."""


def read(data: dict[str, Any], image: Raw | None, problems: list[Problem]) -> SourceMap:
    """`image` is the picture's JSON. What is wrong with a part of the map joins `problems`."""
    with noting(problems):
        version = number(data.get("format") or 0, ("format",))
        if version >= _NEWEST + 1:
            cause = f"the map is format {version:g}, but this Sandtable reads up to {_NEWEST}.x"
            raise BadMap(cause, ("format",))
    problems += misspelt(data, (), ("resolution", *_LINES, "image"))
    source, origin = SourceMap("squares", 0, 0), (0.0, 0.0)
    with noting(problems):
        origin = _measure(mapping(data.get("resolution"), ("resolution",)), source, problems)
    lines = {key: listed(data.get(key), (key,)) for key in _LINES}
    if sum(map(len, lines.values())) > _MOST_LINES:
        raise BadMap(f"the map has over {_MOST_LINES:,} walls and doors; save a smaller part of it")
    drawn = (e.get("bounds") if isinstance(e, dict) else e for each in lines.values() for e in each)
    check_points(sum(len(line) for line in drawn if isinstance(line, list)))
    for key, role in _LINES.items():
        for n, entry in enumerate(lines[key]):
            with noting(problems):
                if role == "door":
                    _add_door(source, mapping(entry, (key, n)), (key, n), origin, problems)
                else:
                    _add(source, role, (key, n), _points(entry, (key, n), origin))
    if isinstance(lights := data.get("lights"), list) and lights:
        source.left_out["light"] = len(lights)
    if isinstance(ours := data.get("sandtable"), dict):
        source.credit = printable(str(ours.get("credit") or "")[:200])
        with noting(problems):
            source.square = max(number(ours.get("square_cm"), ("sandtable", "square_cm")), 0)
    with noting(problems):
        _read_picture(image, source)
    return source


def _measure(resolution: dict[str, Any], source: SourceMap, problems: list[Problem]) -> Point:
    """Gives the map its size, and returns its north-west corner."""
    problems += misspelt(resolution, ("resolution",), ("map_size", "map_origin"))
    keys = ("resolution", "map_size")
    source.width, source.depth = size = _point(resolution.get("map_size"), keys)
    if min(size) <= 0:
        raise BadMap(f"it is {size[0]:g} by {size[1]:g}; both must be above 0", keys)
    return _point(resolution.get("map_origin") or {"x": 0, "y": 0}, ("resolution", "map_origin"))


def _add(
    source: SourceMap, role: str, keys: Keys, line: list[Point], is_open: bool = False
) -> None:
    corners = len(set(line))
    if corners < 2:
        source.left_out[f"{role} of no length"] += 1
    elif role == "object" and corners > 2 and math.dist(line[0], line[-1]) <= _NEARLY_CLOSED:
        source.features.append(Feature(role, shapely.polygons(line), keys=keys))
    else:
        shape = shapely.linestrings(line)
        source.features.append(Feature(role, shape, open=is_open, keys=keys))


def _add_door(
    source: SourceMap, portal: dict[str, Any], keys: Keys, origin: Point, problems: list[Problem]
) -> None:
    if len(problems) <= MOST_SHOWN:
        problems += misspelt(portal, keys, ("bounds", "closed"))
    line = _points(portal.get("bounds"), (*keys, "bounds"), origin)
    closed = portal.get("closed")
    try:
        is_open = closed is not None and not scalars.truth(_FLAGS.get(str(closed), str(closed)))
    except ValueError as fault:
        raise BadMap(str(fault), (*keys, "closed")) from fault
    _add(source, "door", keys, line[:1] + line[-1:], is_open)


def _points(value: object, keys: Keys, origin: Point) -> list[Point]:
    return [_point(each, (*keys, n), origin) for n, each in enumerate(listed(value, keys))]


def _point(value: object, keys: Keys, origin: Point = (0, 0)) -> Point:
    point = mapping(value, keys)
    x, y = number(point.get("x"), (*keys, "x")), number(point.get("y"), (*keys, "y"))
    return (x - origin[0], y - origin[1])


def _read_picture(image: Raw | None, source: SourceMap) -> None:
    if image is None or (len(image) < 6 and not msgspec.json.decode(image)):
        return
    start = bytes(memoryview(image)[:_LONGEST_PATH])
    if not start.startswith(b'"'):
        raise BadMap("it must be text: a picture in base64", ("image",))
    try:
        source.picture = _unpacked(image)
    except pictures.BadPicture as fault:
        if len(image) > _LONGEST_PATH or start[1:].startswith(_PICTURES):
            raise BadMap(f"the map's picture {fault}", ("image",)) from fault
        source.notes.append(
            "The picture is left out: the map only names a file, which is not opened."
        )


def _unpacked(image: Raw) -> bytes:
    """It is most of the file, so it is decoded a stretch at a time."""
    view, picture, waiting = memoryview(image), io.BytesIO(), b""
    heading = _DATA_URL.match(view)
    try:
        for stretch in _STRETCH.finditer(view, heading.end() if heading else 1):
            text = msgspec.json.decode(b'"%b"' % stretch[0], type=str).encode("ascii")
            waiting += text.translate(None, _NOT_BASE64)
            whole = len(waiting) // 4 * 4
            picture.write(binascii.a2b_base64(waiting[:whole]))
            waiting = waiting[whole:]
        picture.write(binascii.a2b_base64(waiting + b"=="))
    except (ValueError, msgspec.DecodeError) as fault:
        raise pictures.BadPicture("is not sound base64") from fault
    pictures.verify(data := picture.getvalue())
    return data
