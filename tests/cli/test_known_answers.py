"""`sight` and `path` against answers that were worked out by other means."""

import json

import pytest
import shapely
from shapely import affinity

from tests.scenario.samples import ROOT
from tests.table.test_paths_flat import OUTSIDE_CASES, outside_room

SIGHT_CASES = sorted((ROOT / "tests/table/sight_cases").glob("*.yaml"))
SCALE, BASE = 10, 0.04


@pytest.mark.parametrize("path", SIGHT_CASES, ids=lambda path: path.stem)
def test_sight_agrees_with_3600_rays(sandtable, path):
    def shares(rows):
        return {(row["from"], row["to"]): row["visible"] for row in rows}

    expected = shares(json.loads(path.with_suffix(".json").read_text()))
    assert shares(sandtable("sight", path, "--json").json) == pytest.approx(expected, abs=0.04)


def enlarged(shape):
    return affinity.affine_transform(shape, [SCALE, 0, 0, SCALE, 60, 60])


def walled(room, start):
    """A scenario in which everything but the room is wall, but for a corner for the enemy."""
    walls = shapely.get_parts(shapely.box(0, 0, 600, 600) - room)
    terrain = [
        {
            "id": f"wall{n}",
            "polygon": list(wall.exterior.coords),
            "holes": [list(hole.coords) for hole in wall.interiors],
            "height": 50,
        }
        for n, wall in enumerate(walls)
    ]
    sides = [
        {"id": side, "units": [{"id": side, "profile": "ganger", "at": at, "base": BASE}]}
        for side, at in (("red", start), ("blue", [605, 605]))
    ]
    heading = {"format": 1, "name": "Maze", "ruleset": "gang_war"}
    return heading | {"table": {"width": 610, "depth": 610}, "terrain": terrain, "sides": sides}


@pytest.mark.skipif(not OUTSIDE_CASES.exists(), reason="the outside data is not here")
@pytest.mark.parametrize("name", ["grid", "polygon", "overlapping", "separated"])
def test_path_agrees_with_extremitypathfinder(sandtable, write, name):
    data = json.loads(OUTSIDE_CASES.read_text())[name]
    room = enlarged(outside_room(name, data))
    clear = room.buffer(-BASE * 0.55)
    for case in data["cases"]:
        # Many cases start or end on a wall, where even a small base has to stand back.
        start, goal = (
            shapely.shortest_line(clear, enlarged(shapely.Point(case[end]))).coords[0]
            for end in ("start", "goal")
        )
        path = write(json.dumps(walled(room, start)))
        [answer] = sandtable("path", path, "red", "{},{}".format(*goal), "--json").json
        if case["length"] is None:
            assert answer["length"] is None
        elif name == "grid" and [7, 6] in case["path"]:
            # These squeeze between two cells that touch, which no base can.
            track = shapely.LineString(answer["points"])
            assert track.distance(enlarged(shapely.Point(7, 6))) > SCALE / 4
        else:
            assert answer["length"] / SCALE == pytest.approx(case["length"], abs=0.01, rel=0.001)
