"""What every reader owes a wrong file: all of its problems, their lines, and no harm done."""

import json
import os
import re

import pytest

from game.cli import main
from game.scenario.errors import EMPTY, BadFile
from game.scenario.reader import load_scenario, parse_scenario
from game.scenario.saves import read_save
from game.ui.play.sitting import Sitting
from tests.scenario import fuzzing
from tests.scenario.oversized import CASES
from tests.scenario.readers import READERS, SOUND, import_map
from tests.scenario.sample_maps import (
    degrees,
    dungeon,
    feature,
    huge_png,
    line,
    png,
    square,
    village,
)
from tests.scenario.samples import ALLEY, alley, complaint

SAVE, FORCE = SOUND["save"][0], SOUND["force"][-1]
DUNGEON, VILLAGE = SOUND["map"]
IN_THE_SHED = ("[30, 20]", "[8, 8]", "it overlaps shed")
CROSSED = ("[20, 5], [20, 7]", "[20, 7], [20, 5]", "crosses itself")


def refusal(reader, text, folder):
    (path := folder / "file").write_text(text, "utf-8")
    with pytest.raises(BadFile) as raised:
        READERS[reader](path)
    assert path.read_text("utf-8") == text
    return str(raised.value).replace(str(path), "")


def assert_all_are_told(reader, text, slips, folder):
    """Each slip is an old text, a new one, and words of the one message that its line gets."""
    for old, new, _ in slips:
        assert old in text
        text = text.replace(old, new, 1)
    told = refusal(reader, text, folder).splitlines()
    assert len(told) == len(slips), told
    for _, new, cause in slips:
        number = text.count("\n", 0, text.index(new)) + 1
        assert any(each.startswith(f":{number}: ") and cause in each for each in told), (new, told)


@pytest.mark.parametrize(
    "slips",
    [
        [
            ("name: Back", "nmae: Back", "did you mean 'name'?"),
            ("depth: 24", "depth: 24, depth: 25", "this key is repeated"),
            CROSSED,
            ("shiv", "shivv", "did you mean 'shiv'?"),
            IN_THE_SHED,
        ],
        [
            ("height: 0.3", "height: .nan", "write one such as"),
            ("pistol", "pistl", "'pistol'?"),
            IN_THE_SHED,
        ],
        [
            ("[20, 7]", "[NaN, 7]", "not a number"),
            ("[6, 6, 3]", "[66, 6]", "off the table"),
            IN_THE_SHED,
        ],
        [("tim, profile: ganger", "tim, name: T", "'profile' is missing"), CROSSED, IN_THE_SHED],
        [("id: gantry", "id: shed, name: G", "the id 'shed' is repeated"), IN_THE_SHED],
        [("width: 36", "width: NaN", "not a number"), CROSSED, ("shiv", "shivv", "'shiv'?")],
        [
            ("sides:", "options: {die: 0}\nsides:", "at least 2"),
            CROSSED,
            ("shiv", "shivv", "'shiv'?"),
        ],
        [("terrain:", "terain:", "did you mean 'terrain'?"), CROSSED, IN_THE_SHED],
        [("sides:", "side:", "did you mean 'sides'?"), CROSSED, IN_THE_SHED],
        # Tim stands on the shed, and is not blamed for its being left out.
        [("[10, 9]", "[10, x]", "not a number")],
    ],
)
def test_a_scenario_gets_every_problem_at_once_and_no_false_alarm(tmp_path, slips):
    assert_all_are_told("scenario", ALLEY, slips, tmp_path)


YARD = """\
format: 1
name: Yard
ruleset: gang_war
turns: 5
table: {width: 36, depth: 24}
options: {die: 10}
terrain:
  - {id: shed, kind: block, polygon: [[4, 4], [10, 4], [10, 9], [4, 9]], height: 3}
  - {id: hut, kind: building, polygon: [[20, 5], [24, 5], [24, 9], [20, 9]]}
devices:
  - {id: cash, kind: loot, at: [18, 12]}
sides:
  - id: red
    sponsor: raiders
    sudden_death: [{kind: carry, count: 1}]
    units:
      - {id: vex, profile: warlord, at: [6, 6, 3]}
      - {id: rook, profile: raider, weapons: [machete], at: [2, 12]}
      - {id: juno, profile: raider, at: [2, 14]}
      - {id: sprat, profile: runner, at: [2, 16]}
      - {id: wren, profile: runner, at: [2, 18]}
  - id: blue
    deploy: [[30, 0], [36, 0], [36, 24], [30, 24]]
    scoring:
      - {kind: destroy, which: [vex]}
      - {kind: survive, from_turn: 2}
    units:
      - {id: bo, profile: ganger}
      - {id: cy, profile: ganger, height: 2, at: [28, 2]}
"""
OF_THE_FILE = [
    ("name: Yard", "nmae: Yard", "did you mean 'name'?"),
    ("ruleset: gang_war", "rulset: gang_war", "did you mean 'ruleset'?"),
    ("gang_war", "gang_wr", "did you mean 'gang_war'?"),
    ("die: 10", "die: many", "not a number"),
    ("[24, 5], [24, 9]", "[24, 9], [24, 5]", "crosses itself"),
    ("kind: building", "kind: zzz", "unknown kind of terrain"),
    ("height: 3}", "height: NaN}", "not a number"),
    ("[machete]", "[machette]", "did you mean 'machete'?"),
    ("[machete]", "[zzz]", "unknown weapon"),
    ("runner, at: [2, 18]", "runer, at: [2, 18]", "did you mean 'runner'?"),
    ("height: 2, at: [28, 2]", "at: [28, 2], height: -2", "must be more than 0"),
    ("[2, 16]", "[2, 30]", "off the table"),
]
OF_THE_GAME = [
    ("id: bo,", "id: bo, base: 30,", "no room for it in the deployment zone"),
    ("count: 1", "count: 2", "only 1 can count"),
    ("which: [vex]", "which: [vax]", "did you mean 'vex'?"),
    ("from_turn: 2", "from_turn: 9", "turn 5 is the last"),
    ("survive, from_turn: 2", "hold", "nothing to count"),
    ("[18, 12]", "[18, 12, -1]", "below the table"),
    ("juno, profile: raider", "juno, profile: prime", "has one boss"),
]


@pytest.mark.parametrize("slip", OF_THE_FILE, ids=lambda slip: slip[1])
def test_no_slip_hides_a_wrong_deployment_goal_or_gang(tmp_path, slip):
    for other in OF_THE_GAME:
        text = YARD.replace(*slip[:2], 1).replace(*other[:2], 1)
        told = refusal("scenario", text, tmp_path).splitlines()
        assert len(told) == 2, told
        assert all(any(cause in each for each in told) for *_, cause in (slip, other)), told


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("vex, profile: warlord", "vex, profile: zzz"),
        ("id: vex, ", ""),
        ("kind: loot", "kind: zzz"),
        ("turns: 5", "turns: x"),
        ("width: 36", "width: x"),
        ("[36, 0], [36, 24]", "[36, 24], [36, 0]"),
        ("kind: block", "kind: zzz"),
        ("id: blue", "name: Blue"),
        ("id: blue", "id: red"),
        ("options: {die: 10}", "profiles: {raider: {weapons: [zzz]}}"),
    ],
)
def test_nothing_is_blamed_for_the_want_of_what_cannot_be_read(tmp_path, old, new):
    text = YARD.replace("from_turn: 2", "from_turn: 8").replace("turns: 5", "turns: 58")
    assert parse_scenario(text)
    assert len(refusal("scenario", text.replace(old, new, 1), tmp_path).splitlines()) == 1


def test_a_scenario_cut_off_before_its_sides_is_told_the_rest_too(tmp_path):
    text = alley(*CROSSED[:2]).partition("sides:")[0]
    first, second = refusal("scenario", text, tmp_path).splitlines()
    assert "'sides' is missing" in first
    assert CROSSED[2] in second


@pytest.mark.parametrize("slip", ["machette", "zzz", "machete], health: [2"])
def test_no_slip_hides_that_a_force_is_illegal(tmp_path, slip):
    text = FORCE.replace("machete", slip).replace("budget: 100", "budget: 20")
    told = refusal("force", text.replace("juno, profile: raider", "juno, profile: prime"), tmp_path)
    assert "over the 20 allowed" in told
    assert "has one boss" in told
    assert len(told.splitlines()) == 3


@pytest.mark.parametrize("sponsor", ["sponsor: ''", "sponsor:", "sponsor: [a]", "sponsor: zzz", ""])
def test_a_force_with_no_known_sponsor_is_told_so_and_the_rest_too(tmp_path, sponsor):
    text = FORCE.replace("sponsor: raiders", sponsor).replace("id: juno", "id: rook")
    first, second = refusal("force", text, tmp_path).splitlines()
    assert "sponsor" in first
    assert "'rook' is repeated" in second


def test_a_force_gets_every_problem_at_once(tmp_path):
    slips = [
        ("budget: 100", "budget: .nan", "not a number"),
        ("vex, profile: warlord,", "vex, weapons: [],", "'profile' is missing"),
        ("machete", "machette", "did you mean 'machete'?"),
        ("id: juno", "id: rook, gear: []", "the id 'rook' is repeated"),
        ("gear: [smoke", "gaer: [smoke", "did you mean 'gear'?"),
        ("name: Brick", "name: Brick, name: B", "this key is repeated"),
    ]
    assert_all_are_told("force", FORCE, slips, tmp_path)


def test_a_save_gets_the_problems_of_all_its_parts_at_once(tmp_path):
    slips = [
        ('"players": [', '"players": 1, "players": [', "this key is repeated"),
        ('"width": 20.0', '"width": "NaN"', "not a number"),
        ('"id":"tim","side":"red"', '"id":"tim","facng":1,"side":"red"', "did you mean 'facing'?"),
        ('"step":"score_turn"', '"step":"score_turns"', "did you mean 'score_turn'?"),
        ('"digest":', '"digest":[],"was":', "expected a single value"),
    ]
    assert_all_are_told("save", SAVE, slips, tmp_path)


def moved(unit, at):
    """A slip that puts one of the save's units somewhere else."""
    old = re.search(rf'"id":"{unit}","side".*?"at":\[.*?\]', SAVE)[0]
    return old, f"{old.rpartition('[')[0]}{at}"


def test_a_save_is_told_of_strange_keys_anywhere_and_of_units_that_cannot_be_there(tmp_path):
    slips = [
        ('"players":', '"plyers": 1, "players":', "did you mean 'players'?"),
        ('"street"', '"stret"', "did you mean 'street'?"),
        ('"opens":["gate"]', '"opens":["gat"]', "did you mean 'gate'?"),
        ('{"seed":', '{"sead":1,"seed":', "did you mean 'seed'?"),
        ('{"digest":', '{"face":[],"digest":', "did you mean 'faces'?"),
        ('"order":{"action":', '"order":{"action":"x","action":', "this key is repeated"),
        ('"throws":[{', '"throws":[{"purpos":"",', "did you mean 'purpose'?"),
        ('{"kind":"turn",', '{"kind":"turn","kind":"turn",', "this key is repeated"),
        (*moved("tim", "[3, 3, 0]"), "it cannot stand there: it overlaps"),
        (*moved("bo", "[50, 5, 0]"), "(50, 5) is off the table"),
    ]
    assert_all_are_told("save", SAVE, slips, tmp_path)
    for slip in slips:
        assert_all_are_told("save", SAVE, [slip], tmp_path)


def test_a_save_without_a_profile_that_only_the_rules_name_is_refused(tmp_path):
    data = json.loads(SOUND["save"][-1])
    del data["numbers"]["profiles"]["contact"]
    assert refusal("save", json.dumps(data), tmp_path) == ":1: numbers: 'contact' is missing"


def test_a_step_deep_in_a_save_cannot_name_a_stranger(tmp_path):
    data = json.loads(SAVE)
    data["state"]["stack"].insert(0, {"step": "gang_war.casualty", "fighter": "tom"})
    told = refusal("save", json.dumps(data), tmp_path)
    assert told == ":1: state.stack[0].fighter: unknown unit 'tom'; did you mean 'tim'?"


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


@pytest.mark.parametrize("reader", READERS)
def test_an_empty_or_truncated_file_is_called_so(tmp_path, reader):
    text = SOUND[reader][0]
    assert refusal(reader, " \n", tmp_path) == f":1: {EMPTY}"
    assert re.match(r":\d+: .*cut short", refusal(reader, text[:-12], tmp_path))


@pytest.mark.parametrize(
    ("reader", "text", "end"),
    [
        ("scenario", ALLEY, "sides:"),
        ("scenario", ALLEY, "  - id: blue"),
        ("scenario", ALLEY, "      - {id: bo"),
        ("force", FORCE, "force:"),
    ],
    ids=lambda each: each[:14],
)
def test_a_file_cut_off_at_the_end_of_a_line_is_called_so(tmp_path, reader, text, end):
    assert "cut short" in refusal(reader, text[: text.index(end)], tmp_path)


@pytest.mark.parametrize(
    ("command", "text", "cause"),
    [
        (["check"], VILLAGE, "this is a map"),
        (["check"], "{\\rtf1\\ansi format: 1}", "rich text"),
        (["check"], FORCE.replace("budget: 100\nforce", "forse"), "did you mean 'force'?"),
        (["check"], alley("id: bo,", "id: bo, name: Bo, the Bold,"), "quote that text"),
        (["import", "--ruleset", "bct", "-o", "a.yaml"], ALLEY, "this is not a map"),
    ],
    ids=lambda each: each[0],
)
def test_a_command_names_the_true_cause(tmp_path, capsys, command, text, cause):
    (path := tmp_path / "file").write_text(text, "utf-8")
    assert main([*command, str(path)]) == 2
    [told] = capsys.readouterr().err.splitlines()
    assert cause in told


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


def test_a_newer_force_is_refused_with_both_numbers(tmp_path):
    told = refusal("force", FORCE.replace("format: 1", "format: 3"), tmp_path)
    assert re.match(r":1: .*is format 3, .* up to format 1", told)


@pytest.mark.parametrize(
    "case", [c for c in CASES if not c.slow], ids=lambda case: f"{case.reader} {case.limit}"
)
def test_a_file_past_a_limit_is_told_the_limit(tmp_path, case):
    assert case.words in refusal(case.reader, case.text(), tmp_path)


def test_a_picture_past_the_limit_is_left_out_with_a_warning(tmp_path):
    (tmp_path / "a.png").write_bytes(huge_png())
    (tmp_path / "a.yaml").write_text(ALLEY + "picture: {file: a.png, width: 9}")
    assert "64 million pixels" in load_scenario(tmp_path / "a.yaml").warnings[0]


def test_no_file_runs_code(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "tripwire.py").write_text("open('tripped', 'w').close()")
    for reader, text in (("scenario", ALLEY), ("force", FORCE)):
        assert "is not allowed" in refusal(reader, text + "a: !!python/module:tripwire", tmp_path)
        assert "unknown ruleset" in refusal(reader, text.replace("gang_war", "tripwire"), tmp_path)
    data = json.loads(SAVE) | {"players": ["tripwire:Player", "human"]}
    (tmp_path / "game.json").write_text(json.dumps(data))
    assert Sitting.resumed(read_save(tmp_path / "game.json")).players == ("human", "human")
    assert not (tmp_path / "tripped").exists()


@pytest.mark.parametrize("file", ["../a.png", "..\\a.png", "/a.png", "C:a.png", "in/../../a.png"])
def test_a_scenario_cannot_name_a_picture_outside_its_folder(file):
    assert "cannot leave that folder" in complaint(f"{ALLEY}picture: {{file: '{file}', width: 9}}")


@pytest.mark.skipif(os.name == "nt", reason="links need privileges there")
def test_neither_a_link_nor_a_save_reaches_a_picture_outside(tmp_path):
    (outside := tmp_path / "private.png").write_bytes(png())
    (folder := tmp_path / "shared").mkdir()
    (folder / "a.png").symlink_to(outside)
    (folder / "a.yaml").write_text(ALLEY + "picture: {file: A.PNG, width: 9}")
    data = json.loads(SAVE)
    data["scenario"]["picture"] = {"file": str(outside), "width": 9}
    (folder / "a.json").write_text(json.dumps(data))
    for setup in (load_scenario(folder / "a.yaml"), read_save(folder / "a.json").setup):
        assert "outside the scenario's folder" in setup.warnings[0]


def test_a_name_cannot_steer_where_a_file_is_written(tmp_path, players_folder):
    (path := tmp_path / "a.yaml").write_text(alley("Back Alley", "../../up"))
    assert (
        Sitting.new(load_scenario(path), ("human", "human"), 1).save().parent.parent
        == players_folder
    )
    folder = tmp_path / "one" / "two" / "games"
    options = [
        "--players",
        "random,random",
        "--games",
        "1",
        "--jobs",
        "1",
        "--save-dir",
        str(folder),
    ]
    assert main(["simulate", str(path), *options]) == 0
    assert [each.parent for each in (tmp_path / "one").rglob("*.json")] == [folder]


@pytest.mark.parametrize(
    ("reader", "seeds"), [("scenario", 30), ("force", 100), ("save", 30), ("map", 25)]
)
def test_a_spoilt_file_is_refused_with_its_line_or_is_fit_for_use(tmp_path, reader, seeds):
    accepted = sum(fuzzing.trial(reader, seed, tmp_path) for seed in range(seeds))
    assert 0 < accepted < seeds
