"""Sight against stored tables whose shares came from 3,600 rays a pair."""

import json
from pathlib import Path

import pytest
import yaml

from game.table.shapes import Cylinder, Piece
from game.table.sight import look
from game.table.table import Table

CASES = sorted((Path(__file__).parent / "sight_cases").glob("*.yaml"))


def ring(points):
    return tuple(map(tuple, points))


def piece(data):
    holes = tuple(ring(hole) for hole in data.get("holes", ()))
    return Piece(data["id"], ring(data["polygon"]), data["height"], data.get("elevation", 0), holes)


def ganger(data):
    x, y, z = [*data["at"], 0][:3]
    return Cylinder(data["id"], x, y, z, data.get("base", 1.2) / 2, data.get("height", 1.75))


def test_the_cases_are_there():
    assert len(CASES) == 9


@pytest.mark.parametrize("path", CASES, ids=lambda path: path.stem)
def test_stored_shares(path):
    data = yaml.safe_load(path.read_text())
    table = Table(data["table"]["width"], data["table"]["depth"], map(piece, data["terrain"]))
    models = {unit["id"]: ganger(unit) for side in data["sides"] for unit in side["units"]}
    for case in json.loads(path.with_suffix(".json").read_text()):
        sight = look(table, models[case["from"]], models[case["to"]], list(models.values()))
        assert sight.visible == pytest.approx(case["visible"], abs=0.04), case
