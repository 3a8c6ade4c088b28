"""Scenarios, forces and maps read the same however they were saved or typed."""

import base64
import io
import json
import re
import unicodedata
from random import Random

import pytest
import yaml
from msgspec import structs
from PIL import Image

from game.scenario.errors import BadFile
from game.scenario.forces.reading import is_force, parse_force
from game.scenario.reader import load_scenario, parse_scenario
from tests.scenario.readers import READERS, SOUND
from tests.scenario.sample_maps import dungeon, feature, png, square, village
from tests.scenario.samples import ALLEY, alley, complaint

SAMPLES = {
    "scenario": ("scenario", SOUND["scenario"][0]),
    "force": ("force", SOUND["force"][-1]),
    "dungeon": ("map", SOUND["map"][0]),
    "village": ("map", SOUND["map"][1]),
}
PROSE = {"id", "name", "briefing", "label", "title", "say", "squad", "company", "image", "colour"}
CATALOGUES = {"profiles", "weapons", "armours"}


def meaning(reader, path, data):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    found = READERS[reader](path)
    if reader == "map":
        return found.scenario, found.source.picture
    if reader == "force":
        assert is_force(path)
        return found
    # The amendments are kept as they were written. What they come to is in the numbers.
    amendments = dict.fromkeys(("options", *found.ruleset.catalogues))
    return structs.replace(found.scenario, **amendments), found.numbers


def retyped(data, gap, key=None):
    """In capitals and in American, with every number quoted and `gap` for each underscore."""

    def word(text):
        return (
            text.replace("armour", "armor").replace("defence", "defense").upper().replace("_", gap)
        )

    if isinstance(data, dict):
        return {k if key in CATALOGUES else word(k): retyped(v, gap, k) for k, v in data.items()}
    if isinstance(data, list):
        return [retyped(each, gap, key) for each in data]
    return data if data is None or key in PROSE else word(data) if data == str(data) else str(data)


@pytest.mark.parametrize("sample", SAMPLES)
def test_marks_encodings_line_ends_and_accented_paths_change_nothing(tmp_path, sample):
    reader, text = SAMPLES[sample]
    plain = meaning(reader, tmp_path / "Zoë.txt", text)
    for encoding, end in (("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-16-be", "\r")):
        data = text.replace("\n", end).encode(encoding)
        assert meaning(reader, tmp_path / "Données [é] 地図" / "Zoë.TXT", data) == plain


@pytest.mark.parametrize(
    ("reader", "n", "gap"),
    [(r, n, " -"[n % 2]) for r in ("scenario", "force", "map") for n in range(len(SOUND[r]))],
)
def test_case_spacing_spelling_and_quoted_numbers_change_nothing(tmp_path, reader, n, gap):
    text, path = SOUND[reader][n], tmp_path / "file"
    data = json.loads(text) if reader == "map" else yaml.load(text, yaml.CSafeLoader)
    assert meaning(reader, path, json.dumps(retyped(data, gap))) == meaning(reader, path, text)


def test_a_squad_is_one_squad_in_any_letter_case():
    text = SOUND["force"][1].replace("squad: first, aboard: pickup", "squad: First, aboard: Pickup")
    assert text != SOUND["force"][1]
    assert parse_force(text) == parse_force(SOUND["force"][1])


def test_a_maps_ring_may_repeat_its_first_point_or_not(tmp_path):
    closed, open_ring = (
        json.dumps(village(feature("Polygon", [ring], building="yes")))
        for ring in (square(60, 60, 9), square(60, 60, 9)[:-1])
    )
    assert meaning("map", tmp_path / "a", closed) == meaning("map", tmp_path / "a", open_ring)


@pytest.mark.parametrize("name", ["No", "007", "Zoë"])
def test_a_forces_and_a_maps_names_stay_as_written(tmp_path, name):
    force = parse_force(re.sub(r"name: (Vex|\".*)", f"name: {name}", SOUND["force"][-1]))
    assert (force.name, force.roster.units[0].name) == (name, name)
    (path := tmp_path / f"{name}.geojson").write_text(
        json.dumps(village(feature("Polygon", [square(60, 60, 9)], building="yes", name=name)))
    )
    made = READERS["map"](path).setup.scenario
    assert made.name == name
    assert name in [piece.name for piece in made.terrain]


def test_an_accent_is_the_same_however_it_is_composed(tmp_path):
    apart = unicodedata.normalize("NFD", "Zoë")
    (tmp_path / f"{apart}.PNG").write_bytes(png())
    text = alley("id: tim", f"id: {apart}") + "picture: {file: zoë.png, width: 36}\n"
    (tmp_path / "a.yaml").write_text(text, "utf-8")
    setup = load_scenario(tmp_path / "a.yaml")
    assert (setup.scenario.sides[0].units[0].id, setup.warnings) == ("Zoë", ())


def test_a_street_map_may_have_nan_for_a_tag_that_is_unset(tmp_path):
    shed = feature("Polygon", [square(60, 60, 9)], building="yes")
    unset = shed | {"properties": {"building": "yes", "tunnel": float("nan"), "height": None}}
    plain, odd = (meaning("map", tmp_path / "a", json.dumps(village(f))) for f in (shed, unset))
    assert plain == odd


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("[6, 6, 3]", "[6,6, 3]", "decimal comma"),
        ("[30, 20]", "[30,5,20,5]", "decimal comma"),
        ("[10, 4]", "[10,5, 4]", "decimal comma"),
        ("width: 36", "width: 36,5", "decimal point"),
        ("width: 36", 'width: "36,5"', "decimal point"),
        ("width: 36", "width:36", "a space after the colon"),
        ("Back Alley", "Alley #2", "put the text in quotes"),
        ("id: bo,", "id: bo, name: Bo #2,", "put the text in quotes"),
    ],
)
def test_what_could_be_misread_is_named(old, new, cause):
    [message] = complaint(alley(old, new)).splitlines()
    assert cause in message


def test_commas_with_no_spaces_and_true_comments_are_no_fault():
    text = ALLEY.replace(", ", ",").replace("Back Alley", "Back Alley # 2nd draft")
    assert parse_scenario(text).scenario == parse_scenario(ALLEY).scenario


@pytest.mark.parametrize(
    ("sample", "old", "new", "cause"),
    [
        ("force", "  sponsor", "\tsponsor", "indented with a tab"),
        ("force", "budget: 100", "budget: 99,5", "decimal point"),
        ("dungeon", '"x": 10,', '"x": 10,5,', "decimal point"),
        ("dungeon", '"x": 10,', '"x": "10,5",', "decimal point"),
        ("village", "10.0,", "10,0,0,", "decimal points"),
    ],
)
def test_tabs_and_decimal_commas_in_forces_and_maps_are_named(tmp_path, sample, old, new, cause):
    reader, text = SAMPLES[sample]
    with pytest.raises(BadFile, match=rf"file:\d+: .*{cause}"):
        meaning(reader, tmp_path / "file", text.replace(old, new, 1))


@pytest.mark.parametrize("reader", READERS)
def test_a_legacy_encoding_is_named_by_every_reader(tmp_path, reader):
    with pytest.raises(BadFile, match=r"file:2: .*0xE9.*save the file as UTF-8"):
        meaning(reader, tmp_path / "file", '{\n"name": "Café"}'.encode("cp1252"))


def test_a_maps_picture_is_the_same_however_its_text_is_escaped_or_wrapped(tmp_path):
    noise = Image.frombytes("RGB", (90, 90), Random(1).randbytes(90 * 90 * 3))
    noise.save(picture := io.BytesIO(), "png")
    wrapped = "data:image/png;base64," + base64.encodebytes(picture.getvalue()).decode()
    text = json.dumps(dungeon(image=wrapped)).replace("/", "\\/").replace("+", "\\u002B")
    assert meaning("map", tmp_path / "a", text)[1] == picture.getvalue()


def test_a_map_may_be_indented_with_tabs(tmp_path):
    tabbed, plain = (json.dumps(dungeon(), indent=indent) for indent in ("\t", None))
    assert meaning("map", tmp_path / "a", tabbed) == meaning("map", tmp_path / "a", plain)
