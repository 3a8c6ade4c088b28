"""A wrong map gets every problem at once; what is doubtful in it is mended or listed."""

import json

import pytest

from game.cli import main
from tests.scenario.readers import import_map
from tests.scenario.sample_maps import (
    degrees,
    dungeon,
    feature,
    line,
    square,
    village,
)
from tests.scenario.slips import (
    DUNGEON,
    VILLAGE,
    assert_all_are_told,
)


def test_a_dungeon_gets_every_problem_at_once(tmp_path):
    slips = [
        ('"format": 0.3', '"format": 2', "is format 2, but this Sandtable reads up to 1.x"),
        ('"map_origin"', '"map_orign"', "did you mean 'map_origin'?"),
        ('"y": 8', '"y": 8, "y": 9', "this key is repeated"),
        ('"x": 30', '"X": 31, "x": 30', "this key is repeated"),
        ('"y": 28', '"y": NaN', "needs a number"),
        ('"closed": false', '"closed": "ajar"', "neither true nor false"),
        ('"image": "iVBOR', '"image": "iVBORAAAA', "the map's picture"),
    ]
    assert_all_are_told("map", DUNGEON, slips, tmp_path)


def test_a_street_map_gets_every_problem_at_once(tmp_path):
    slips = [
        ('"building": "yes"', '"building": "yes", "building": "no"', "this key is repeated"),
        ('"geometry"', '"geomtery"', "did you mean 'geometry'?"),
        ('"MultiPolygon"', '"MultiPolygone"', "did you mean 'MultiPolygon'?"),
    ]
    assert_all_are_told("map", VILLAGE, slips, tmp_path)


def test_a_maps_outline_that_crosses_itself_is_mended_and_told_of_with_its_place(tmp_path, capsys):
    bow = [(32, 22), (34, 24), (34, 22), (32, 24), (32, 22)]
    text = json.dumps(dungeon(objects_line_of_sight=[line(*bow)]), indent=1)
    (path := tmp_path / "map").write_text(text)
    assert main(["import", str(path), "--ruleset", "gang_war", "-o", str(tmp_path / "a.yaml")]) == 0
    first = text.count("\n", 0, text.index("objects_line")) + 2
    words = f"object (line {first}, objects_line_of_sight[0]) crosses itself at (6, 6) on the table"
    assert words in capsys.readouterr().out
    assert words in (tmp_path / "a.yaml").read_text("utf-8").replace("\n# ", " ")


def test_a_street_maps_mended_outline_is_told_of_even_if_nothing_is_left_of_it(tmp_path):
    speck = degrees([(60, 55), (60.1, 55.1), (60.1, 55), (60, 55.1)])
    (path := tmp_path / "map").write_text(
        json.dumps(village(feature("Polygon", [speck], building="a")))
    )
    [note] = [each for each in import_map(path).notes if "Mended" in each]
    assert "building (line 1, features[9]) crosses itself" in note


@pytest.mark.parametrize(
    ("tags", "told"),
    [
        ({"building": "yes", "hieght": "9"}, "tag 'hieght' (did you mean 'height'?)"),
        ({"bulding": "yes"}, "tag 'bulding' (did you mean 'building'?)"),
        ({"building": "yes", "height": "1,200"}, "height that cannot be read"),
        ({"building": "false"}, "shape with no known tag"),
    ],
)
def test_a_street_maps_doubtful_tag_is_listed_as_left_out(tmp_path, tags, told):
    (path := tmp_path / "map").write_text(
        json.dumps(village(feature("Polygon", [square(60, 60, 9)], **tags)))
    )
    assert import_map(path).left_out[told] == 1
