"""Pictures for docs/studio.md, of a map that is made up here."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame

from game.ui.studio.import_dialog import ImportDialog
from tests.ui.hands import Hands


def _feature(kind: str, metres: list[tuple[float, float]], **tags: str) -> dict[str, object]:
    line = [[x / 111_320, -y / 111_320] for x, y in metres]
    geometry = {"type": kind, "coordinates": [line] if kind == "Polygon" else line}
    return {"type": "Feature", "properties": tags, "geometry": geometry}


def _village() -> dict[str, object]:
    houses = [(22, 30), (40, 28), (58, 33), (30, 58), (50, 60), (104, 30), (124, 34), (112, 62)]
    features = [
        _feature(
            "Polygon",
            [(x, y), (x + 13, y + 1), (x + 12, y + 11), (x - 1, y + 10)],
            building="house",
        )
        for x, y in houses
    ]
    features += [
        _feature(
            "LineString", [(84, 0), (88, 30), (86, 60), (94, 110)], waterway="river", width="7"
        ),
        _feature("LineString", [(0, 48), (40, 47), (79, 51)], highway="residential"),
        _feature("LineString", [(79, 51), (95, 52)], highway="residential", bridge="yes"),
        _feature("LineString", [(95, 52), (160, 54)], highway="residential"),
        _feature("LineString", [(14, 80), (44, 82), (72, 80)], barrier="hedge"),
        _feature("Polygon", [(8, 4), (52, 2), (66, 16), (30, 22), (10, 18)], natural="wood"),
        _feature("Polygon", [(108, 84), (146, 78), (154, 102), (114, 106)], natural="wood"),
        _feature("Polygon", [(14, 86), (72, 86), (74, 106), (14, 106)], landuse="farmland"),
        _feature("Polygon", [(0, 0), (160, 0), (160, 110), (0, 110)], boundary="administrative"),
    ]
    return {"type": "FeatureCollection", "features": features}


def pictures() -> Iterator[tuple[str, pygame.Surface]]:
    hands = Hands()
    dialog = ImportDialog(hands.window, print)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "made-up-village.geojson"
        path.write_text(json.dumps(_village()))
        dialog.open(path)
    hands.window.show(dialog)
    hands.frame()
    hands.click("Code Red")
    yield "studio-import", hands.window.surface.copy()
