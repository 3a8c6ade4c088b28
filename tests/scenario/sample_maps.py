"""Small maps of both kinds."""

import base64
import io
import struct
import zlib

from PIL import Image


def png(size=(20, 16), colour="red"):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, "png")
    return file.getvalue()


def huge_png():
    data = bytearray(png())
    data[16:24] = struct.pack(">II", 9000, 9000)
    data[29:33] = struct.pack(">I", zlib.crc32(data[12:29]))
    return bytes(data)


def line(*points):
    return [{"x": x, "y": y} for x, y in points]


def dungeon(**changes):
    """Ten squares by eight, cut from a larger map, with a wall across it and two doors."""
    return {
        "format": 0.3,
        "resolution": {"map_origin": {"x": 30, "y": 20}, "map_size": {"x": 10, "y": 8}},
        "line_of_sight": [
            line((35, 10), (35, 22), (35, 22)),
            line((35, 23), (35, 25)),
            line((35, 26), (35, 28)),
            line((0, 0), (5, 0)),
        ],
        "portals": [
            {"bounds": line((35, 22), (35, 23)), "closed": False},
            {"bounds": line((35, 25), (35, 26))},
        ],
        "image": base64.b64encode(png()).decode(),
    } | changes


def degrees(points):
    """Metres east and south of a place at 60 north, where a degree east is half as long."""
    return [[10 + x / 55_660, 60 - y / 111_320] for x, y in points]


def square(x, y, side):
    return degrees([(x, y), (x + side, y), (x + side, y + side), (x, y + side), (x, y)])


def feature(kind, coordinates, **tags):
    geometry = {"type": kind, "coordinates": coordinates}
    return {"type": "Feature", "properties": tags, "geometry": geometry}


def village(*more, bridge=True):
    features = [
        feature("Polygon", [square(0, 0, 30), square(10, 10, 10)], building="yes", height="40 ft"),
        feature("MultiPolygon", [[square(80, 0, 10)], [square(80, 70, 10)]], building="shed"),
        feature("Polygon", [square(5, 60, 15)], natural="wood"),
        feature("Polygon", [square(65, 15, 10)], natural="water"),
        feature("LineString", degrees([(50, 0), (50, 80)]), waterway="river"),
        feature("LineString", degrees([(0, 45), (40, 45)]), highway="residential"),
        feature("Polygon", [square(-900, -900, 2000)], boundary="administrative"),
        feature("Point", degrees([(3, 3)])[0], barrier="gate"),
    ]
    if bridge:
        span = degrees([(40, 45), (60, 45)])
        features.append(feature("LineString", span, highway="residential", bridge="yes"))
    return {"type": "FeatureCollection", "features": [*features, *more]}
