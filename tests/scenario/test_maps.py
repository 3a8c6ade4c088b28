import base64
import io
import json
import math
from pathlib import Path

import numpy as np
import pytest
import shapely
from PIL import Image

from game.cli import main
from game.scenario.maps import exporting, osm
from game.scenario.reader import load_scenario
from tests.scenario.sample_maps import dungeon, feature, huge_png, line, png, village

GAMES = ("gang_war", "code_red", "bct")
SHARED = Path(__file__).parents[3] / "shared" / "data" / "maps"


def run_import(folder, data, *options, game="gang_war"):
    source = folder / "map.json"
    source.write_text(data if isinstance(data, str) else json.dumps(data))
    return main(
        ["import", str(source), "--ruleset", game, "-o", str(folder / "out.yaml"), *options]
    )


def imported(folder, data, *options, game="gang_war"):
    assert run_import(folder, data, *options, game=game) == 0
    return load_scenario(folder / "out.yaml")


def sides_can_meet(setup):
    battle = setup.opening()
    first, *others = battle.on_table()
    way = setup.measure.way_to(battle.going(first, setup.doors), battle.mover(first), [first.at])
    return np.isfinite(way(np.array([unit.at for unit in others]))).all()


def test_an_import_keeps_the_crops_origin_and_open_doors(tmp_path, capsys):
    setup = imported(tmp_path, dungeon())
    assert setup.pieces["wall_1"].shape.bounds == pytest.approx((9.9, 0, 10.1, 4))
    assert setup.pieces["door_1"].shape.bounds == pytest.approx((9.9, 4, 10.1, 6))
    assert setup.opening().state.open_doors == ("door_1",)
    assert setup.doors == ("door_1", "door_2")
    assert (tmp_path / setup.scenario.picture.file).read_bytes() == png()
    assert "1 × wall off the table" in capsys.readouterr().out


def test_scale_crop_and_height_move_the_picture_with_the_walls(tmp_path):
    setup = imported(tmp_path, dungeon(), "--scale", "3", "--crop", "1,1,8,6", "--height", "5")
    assert (setup.scenario.table.width, setup.scenario.table.depth) == (24, 18)
    assert setup.pieces["door_1"].shape.bounds == pytest.approx((11.9, 3, 12.1, 6))
    assert (setup.scenario.picture.at, setup.scenario.picture.width) == ((-3, -3), 30)
    assert setup.pieces["wall_1"].height == 5


def test_a_street_map_keeps_courtyards_heights_and_its_credit(tmp_path, capsys):
    setup = imported(tmp_path, village(), "--scale", "2", "--height", "4")
    yard = setup.pieces["building_1"]
    assert yard.shape.bounds == pytest.approx((0, 0, 15, 15), abs=0.02)
    assert shapely.Polygon(yard.holes[0]).area == pytest.approx(25, abs=0.1)
    assert [setup.pieces[f"building_{n}"].height for n in (1, 2, 3)] == [12.19, 4, 4]
    assert "© OpenStreetMap contributors" in setup.scenario.briefing
    assert "1 × shape tagged boundary" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("text", "height"),
    [
        *[("12", 12), ("12.5 m", 12.5), ("12,5", 12.5), ("7 Metres", 7), ("3;4", 3), ("80cm", 0.8)],
        *[("40 ft", 12.192), ("10 feet", 3.048), ("10'", 3.048), ("11'6\"", 3.5052)],
        *[("tall", None), ("-3", None), ("nan", None), ("0", None), ("3 cubits", None)],
    ],
)
def test_heights_are_read_in_any_unit(text, height):
    assert osm.metres(text) == pytest.approx(height)


@pytest.mark.parametrize("game", GAMES)
def test_woods_and_water_come_in_and_the_sides_meet_over_the_bridge(tmp_path, game):
    setup = imported(tmp_path, village(), "--scale", "2", game=game)
    assert setup.pieces["woods_1"].kind == "woods"
    assert setup.pieces["water_1"].shape.area == pytest.approx(25, abs=0.1)
    west, east = (side.units[0].at[0] for side in setup.scenario.sides)
    assert west < setup.pieces["river_1"].shape.centroid.x < east
    assert sides_can_meet(setup)


def test_with_no_bridge_both_sides_start_on_one_bank(tmp_path):
    setup = imported(tmp_path, village(bridge=False), "--scale", "2")
    assert len({unit.at[0] < 25 for unit in setup.opening().on_table()}) == 1


@pytest.mark.parametrize("game", GAMES[1:])
def test_a_game_with_no_doors_gets_doorways(tmp_path, capsys, game):
    assert sides_can_meet(imported(tmp_path, dungeon(), game=game))
    assert "2 × door, which this game lacks" in capsys.readouterr().out


def test_export_then_import_keeps_the_walls_and_doors(tmp_path):
    before = load_scenario(Path(__file__).parents[2] / "scenarios" / "lockdown.yaml")
    exporting.export(before, tmp_path / "a.dd2vtt", lambda setup, size, scale: png(size), pixels=4)
    data = json.loads((tmp_path / "a.dd2vtt").read_text())
    after = imported(tmp_path, data)
    assert data["format"] == 0.3
    assert len(after.doors) == len(before.doors) > 0
    for old, new in zip(before.doors, after.doors, strict=True):
        assert before.pieces[old].shape.hausdorff_distance(after.pieces[new].shape) < 0.25
        assert before.terrain[old].open == after.terrain[new].open
    walls = shapely.union_all([p.shape for p in after.pieces.values() if p.kind == "wall"])
    tall = shapely.union_all([p.shape for p in before.pieces.values() if p.top > 1.5])
    assert tall.buffer(0.3).covers(walls)
    assert all(
        walls.buffer(0.4).covers(p.shape) for p in before.pieces.values() if p.kind == "wall"
    )


def test_an_exported_room_lets_no_light_out_at_its_corners(tmp_path):
    boxes = [(4, 4, 12, 4.5), (4, 11.5, 12, 12), (4, 4.5, 4.5, 11.5), (11.5, 4.5, 12, 11.5)]
    rings = [shapely.box(*each).exterior.coords[:-1] for each in boxes]
    scenario = {
        "format": 1,
        "name": "Room",
        "ruleset": "gang_war",
        "table": {"width": 16.5, "depth": 16},
        "terrain": [{"id": f"w{n}", "kind": "wall", "polygon": r} for n, r in enumerate(rings)],
        "sides": [{"id": s, "units": [{"id": f"{s}1", "profile": "ganger"}]} for s in "ab"],
    }
    (tmp_path / "room.yaml").write_text(json.dumps(scenario))
    output = tmp_path / "room.dd2vtt"
    assert main(["export", str(tmp_path / "room.yaml"), "-o", str(output), "--pixels", "10"]) == 0
    data = json.loads(output.read_text())
    lines = [shapely.LineString([(p["x"], p["y"]) for p in each]) for each in data["line_of_sight"]]
    rooms = shapely.polygonize(shapely.get_parts(shapely.union_all(lines)))
    assert rooms.contains(shapely.Point(8, 8))
    assert Image.open(io.BytesIO(base64.b64decode(data["image"]))).size == (170, 160)


BROKEN = {
    "cut short": json.dumps(dungeon())[:200],
    "neither": "[1, 2]",
    "nested too deeply": "[" * 100_000,
    "over 800,000 values": "[" + "0," * 800_001 + "0]",
    "map_size is missing": dungeon(resolution={}),
    "each side must": dungeon(resolution={"map_size": {"x": 9000, "y": 9000}}),
    "line_of_sight[0][0].x: needs a number": dungeon(line_of_sight=[line((math.nan, 1), (2, 2))]),
    "picture is damaged": dungeon(image=base64.b64encode(png()[:-20]).decode()),
    "64 million pixels": dungeon(image=base64.b64encode(huge_png()).decode()),
    "no connected ground": dungeon(resolution={"map_size": {"x": 2, "y": 2}}),
    "longitude and latitude": village(feature("Point", [565_000, 5_930_000])),
    "not a sound GeoJSON shape": village(feature("Polygon", [[1, 2]], building="yes")),
    "lines cross each other": dungeon(
        line_of_sight=[line(*((35 + math.sin(n * n), 24 + math.cos(n * n)) for n in range(400)))]
    ),
    "no buildings": {"type": "FeatureCollection", "features": []},
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_map_says_why_and_overwrites_nothing(tmp_path, capsys, cause):
    kept = [tmp_path / "out.png", tmp_path / "out.yaml"]
    for path in kept:
        path.write_text("mine")
    assert run_import(tmp_path, BROKEN[cause]) == 2
    assert cause in capsys.readouterr().err
    assert [path.read_text() for path in kept] == ["mine", "mine"]
    assert sorted(tmp_path.glob("*")) == [tmp_path / "map.json", *kept]


def test_an_import_never_replaces_another_picture(tmp_path):
    (tmp_path / "out.png").write_text("mine")
    for _ in range(2):
        assert imported(tmp_path, dungeon()).scenario.picture.file == "out-2.png"
    assert (tmp_path / "out.png").read_text() == "mine"


def test_an_image_that_is_a_path_is_not_opened(tmp_path, capsys):
    (tmp_path / "private.png").write_bytes(png())
    assert imported(tmp_path, dungeon(image=str(tmp_path / "private.png"))).scenario.picture is None
    assert "only names a file" in capsys.readouterr().out


@pytest.mark.skipif(not SHARED.is_dir(), reason="the sample maps are not part of the project")
@pytest.mark.parametrize(
    ("name", "game", "kind", "count"),
    [
        ("alchemist-rooms.dd2vtt", "gang_war", "door", 19),
        ("dungeondraft-red-tower.dd2vtt", "gang_war", "door", 4),
        ("dungeondraft-webp-no-walls.dd2vtt", "code_red", "wall", 0),
        ("hamburg-dammtor.geojson", "bct", "town", 8),
        ("hamburg-stellingen-small.geojson", "code_red", "building", 98),
    ],
)
def test_real_maps_come_in(tmp_path, name, game, kind, count):
    setup = imported(tmp_path, (SHARED / name).read_text("utf-8"), game=game)
    assert sum(piece.kind == kind for piece in setup.pieces.values()) == count
    assert setup.warnings == ()
    assert sides_can_meet(setup)
