"""Reading Universal VTT: walls, doors and a picture, measured in grid squares."""

import base64
from typing import Any

import shapely

from game.scenario import pictures
from game.scenario.maps.source import (
    BadMap,
    Feature,
    SourceMap,
    check_points,
    listed,
    mapping,
    number,
)
from game.table.shapes import Point

SUFFIXES = (".dd2vtt", ".uvtt", ".df2vtt")
_MOST_LINES = 20_000
_LONGEST_PATH = 400
_NEARLY_CLOSED = 0.5
"""Squares between the ends of an object's outline."""


def read(data: dict[str, Any]) -> SourceMap:
    resolution = mapping(data.get("resolution"), "resolution")
    width, depth = _point(resolution.get("map_size"), "resolution.map_size")
    if min(width, depth) <= 0:
        raise BadMap(f"resolution.map_size is {width:g} by {depth:g}; both must be above 0")
    origin = _point(resolution.get("map_origin") or {"x": 0, "y": 0}, "resolution.map_origin")
    source = SourceMap("squares", width, depth)
    walls, objects, portals = (
        listed(data.get(key), key) for key in ("line_of_sight", "objects_line_of_sight", "portals")
    )
    if len(walls) + len(objects) + len(portals) > _MOST_LINES:
        raise BadMap(f"the map has over {_MOST_LINES:,} walls and doors; save a smaller part of it")
    check_points(sum(len(line) for line in (*walls, *objects) if isinstance(line, list)))

    def add(role: str, points: object, where: str, is_open: bool = False) -> None:
        line = [_point(each, where, origin) for each in listed(points, where)]
        if len(set(line)) < 2:
            source.left_out[f"{role} of no length"] += 1
        elif role == "door":
            ends = shapely.LineString([line[0], line[-1]])
            source.features.append(Feature(role, ends, open=is_open))
        else:
            shape = shapely.LineString(line)
            gap = shapely.Point(line[0]).distance(shapely.Point(line[-1]))
            if role == "object" and len(set(line)) > 2 and gap <= _NEARLY_CLOSED:
                source.features.append(Feature(role, shapely.Polygon(line)))
            else:
                source.features.append(Feature(role, shape))

    for n, points in enumerate(walls):
        add("wall", points, f"line_of_sight[{n}]")
    for n, points in enumerate(objects):
        add("object", points, f"objects_line_of_sight[{n}]")
    for n, portal in enumerate(portals):
        closed = mapping(portal, f"portals[{n}]").get("closed")
        add(
            "door",
            portal.get("bounds"),
            f"portals[{n}].bounds",
            str(closed).lower() in ("false", "0"),
        )
    if isinstance(lights := data.get("lights"), list) and lights:
        source.left_out["light"] = len(lights)
    if isinstance(ours := data.get("sandtable"), dict):
        source.square = max(number(ours.get("square_cm"), "sandtable.square_cm"), 0)
        source.credit = str(ours.get("credit") or "")[:200]
    _read_picture(data.get("image"), source)
    return source


def _point(value: object, where: str, origin: Point = (0, 0)) -> Point:
    point = mapping(value, where)
    return (number(point.get("x"), where) - origin[0], number(point.get("y"), where) - origin[1])


def _read_picture(image: object, source: SourceMap) -> None:
    if not image:
        return
    if not isinstance(image, str):
        raise BadMap("image must be text: a picture in base64")
    try:
        source.picture = _unpacked(image)
    except pictures.BadPicture as fault:
        if len(image) > _LONGEST_PATH or image.startswith(("iVBOR", "/9j/", "UklGR", "data:")):
            raise BadMap(f"the map's picture {fault}") from fault
        source.notes.append(
            "The picture is left out: the map only names a file, which is not opened."
        )


def _unpacked(image: str) -> bytes:
    text = image.partition(",")[2] if image.startswith("data:") else image
    try:
        data = base64.b64decode(text + "==")
    except ValueError as fault:
        raise pictures.BadPicture("is not sound base64") from fault
    pictures.verify(data)
    return data
