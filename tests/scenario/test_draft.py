import copy
import json
import random
import re
import subprocess
import sys

import pytest
import yaml
from PIL import Image

from game import folders
from game.rules.registry import rulesets
from game.scenario.draft import ChangedOnDisk, Draft, Refused
from game.scenario.errors import BadFile
from game.scenario.reader import load_scenario
from tests.scenario.bundled import NAMES

YARD = """\
# note 1: café
format: 1
name: No   # note 2
Ruleset: Gang War
briefing: >-
  Hold the yard
  until dusk.

table: {width: 36, depth: 24}  # note 3
terrain:
# note 4
- &shed {id: 007, polygon: &ring [[4, 4], [10, 4], [10, 9.00], [4, 9]], height: &h 3}
- <<: *shed
  id: loft
  elevation: *h
-   id: door
    kind: door
    polygon:
      - [20, 4]
      - - 22
        - 4
      - [22, 5]
    label:
devices: [
  {id: desk, kind: terminal, at: [14, 18], opens: [door]},
  {id: box, kind: loot, at: [16, 18], name: "the 😀 box",},
]
# note 5
sides:
  - id: red
    deploy: *ring
    scoring: &goals
      - {kind: survive, which: [tim]}
      - {kind: destroy}
    units:
      - {id: tim, profile: ganger, at: [2, 20], Armor: light, name}
      - {id: ann, profile: ganger, at: [4, 20]}
  - id: blue
    briefing: |
      Two
      lines
    units:
      - id: bo
        profile: ganger
        at: [30, 20]
# note 6"""


@pytest.fixture
def opened(tmp_path):
    def opened(text=YARD, encoding="utf-8"):
        (tmp_path / "yard.yaml").write_bytes(text.encode(encoding))
        return Draft.open(tmp_path / "yard.yaml")

    return opened


def moved(polygon):
    return [[x + 0.25, y] for x, y in polygon]


@pytest.mark.parametrize("name", NAMES)
def test_moving_one_piece_and_saving_changes_only_its_lines(name):
    path = folders.SCENARIOS / f"{name}.yaml"
    before, draft = path.read_bytes(), Draft.open(path)
    n = len(draft.scenario.terrain) // 2
    polygon = moved(draft.get(("terrain", n, "polygon")))
    draft.set(("terrain", n, "polygon"), polygon)
    saved = draft.save()
    assert saved == folders.own_scenarios() / f"my-{name}.yaml"
    assert path.read_bytes() == before
    pairs = zip(before.split(b"\n"), saved.read_bytes().split(b"\n"), strict=True)
    [(old, new)] = [pair for pair in pairs if pair[0] != pair[1]]
    [was], [now] = yaml.safe_load(old), yaml.safe_load(new)
    assert was["id"] == draft.scenario.terrain[n].id
    assert now == was | {"polygon": [pytest.approx(each) for each in polygon]}


WORDS = [
    "No",
    "007",
    "a: b",
    "#1",
    "it's [x], {y}",
    "é😀",
    " pad ",
    "a\nb",
    "null",
    "word " * 30 + ".",
]


def places(data, keys=()):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield (*keys, key), data
        if isinstance(value, dict | list):
            yield from places(value, (*keys, key))


def edit(draft, data, dice):
    """The same random edit to a draft and to plain data. It leaves a table and two sides."""
    fixed = ("format", "ruleset", "table", "name", "sides")
    keys, holder = dice.choice(
        [(k, h) for k, h in places(data) if k[0] not in fixed or (len(k) > 2 and k[2] != "id")]
    )
    key, value = keys[-1], holder[keys[-1]]
    if dice.random() < 0.3:
        del holder[key]
        draft.remove(keys)
    elif isinstance(value, list):
        item = copy.deepcopy(dice.choice(value)) if value else {"name": "x"}
        value.insert(dice.choice([0, len(value)]), item)
        draft.set(keys, value)
    elif isinstance(value, dict):
        new = dice.choice(["name", "label", "briefing"])
        value[new] = dice.choice(WORDS)
        draft.set((*keys, new), value[new])
    else:
        holder[key] = dice.randint(1, 80) / 4 if isinstance(value, int | float) else "No"
        if key in ("name", "label", "briefing"):
            holder[key] = dice.choice(WORDS)
        draft.set(keys, holder[key])


def without_nulls(data):
    if isinstance(data, dict):
        return {key: without_nulls(value) for key, value in data.items() if value is not None}
    return [without_nulls(each) for each in data] if isinstance(data, list) else data


STYLES = {
    "as typed": lambda data: YARD,
    "crlf": lambda data: YARD.replace("\n", "\r\n"),
    "block": yaml.safe_dump,
    "flow": lambda data: yaml.safe_dump(data, default_flow_style=True),
    "json": lambda data: json.dumps(data, indent=2),
}


@pytest.mark.parametrize("style", STYLES)
def test_any_edit_gives_the_same_data_as_on_plain_data(opened, style):
    text = STYLES[style](opened().get(()))
    for seed in range(6):
        dice, draft = random.Random(seed), opened(text)
        data = draft.get(())
        for _ in range(4):
            with draft.step("Some edits"):
                for _ in range(dice.randint(1, 4)):
                    edit(draft, data, dice)
            assert without_nulls(draft.get(())) == without_nulls(data), seed
        assert set(re.findall("note [12356]", text)) <= set(re.findall(r"note \d", draft.text))
        assert style != "json" or without_nulls(json.loads(draft.text)) == without_nulls(data)
        assert style != "crlf" or not re.search(r"(?<!\r)\n", draft.text)
        edited = draft.text
        while draft.undo():
            pass
        assert (draft.text, draft.changed) == (text, False)
        while draft.redo():
            pass
        assert (draft.text, draft.changed) == (edited, True)


def test_a_key_keeps_its_authors_spelling_and_a_name_stays_a_name(opened):
    draft = opened()
    assert (draft.problems, draft.get(("name",)), draft.keys_of("007")) == (
        [],
        "No",
        ("terrain", 0),
    )
    draft.set((*draft.keys_of("tim"), "armour"), "heavy")
    assert draft.text == YARD.replace("Armor: light", "Armor: heavy")


def test_changing_an_anchor_leaves_its_aliases_meaning_what_they_did(opened):
    draft = opened()
    draft.set(("terrain", 0, "height"), 2)
    loft = draft.setup.terrain["loft"]
    assert (loft.elevation, loft.height) == (3, 3)
    assert "deploy: *ring" in draft.text


@pytest.mark.parametrize(
    ("mark", "encoding"), [("\ufeff", "utf-8"), ("\ufeff", "utf-16-be"), ("", "utf-16-le")]
)
def test_a_file_keeps_its_encoding_and_each_line_its_ending(opened, mark, encoding):
    text = mark + YARD.replace("\n", "\r\n", 9)
    draft = opened(text, encoding)
    draft.set(("table", "width"), 40.0)
    assert draft.save().read_bytes() == text.replace("36", "40").encode(encoding)
    assert not draft.changed


def test_a_piece_moved_within_the_list_takes_its_comment_along(opened):
    first, second = (f"  - {{id: {x}, polygon: [[1, 1], [2, 1], [2, 2.0]]}} # {x}\n" for x in "ab")
    text = re.sub(r"(?s)terrain:.*devices:", lambda _: f"terrain:\n{first}{second}devices:", YARD)
    text = text.replace("    deploy: *ring\n", "")
    draft = opened(text)
    draft.move(("terrain", 0), 1)
    assert draft.text == text.replace(first + second, second + first)


@pytest.mark.parametrize("after", ["", "  ", " # why", "\n    # why", "\n     "])
def test_a_long_briefing_takes_in_nothing_that_follows_it(opened, after):
    draft = opened(YARD.replace(">-\n  Hold the yard\n  until dusk.", f"Hold{after}"))
    briefing = "Hold on. " * 20 + "Wait.\n\nThen go."
    draft.set(("briefing",), briefing)
    assert draft.scenario.briefing == briefing
    assert ("why" in draft.text) == ("why" in after)


def test_renaming_and_deleting_look_after_what_refers_to_a_thing(opened):
    draft = opened()
    draft.rename("door", "gate")
    draft.rename("tim", "tom")
    assert draft.playable().scenario.devices[0].opens == ("gate",)
    with pytest.raises(Refused, match="already in use"):
        draft.rename("tom", "gate")
    draft.delete("tom")
    draft.delete("gate")
    assert [goal.kind for goal in draft.playable().scenario.sides[0].scoring] == ["destroy"]


def test_shrinking_the_table_never_strands_a_unit_in_silence(opened):
    draft = opened()
    draft.set(("table", "width"), 25)
    [flaw] = draft.problems
    assert (flaw.thing, flaw.cause) == (
        "bo",
        "(30, 20) is off the table, which is 25 by 24; move it on",
    )
    assert "at: [30, 20]" in draft.text.split("\n")[flaw.line - 1]
    with pytest.raises(BadFile, match="off the table"):
        draft.playable()


def test_a_misspelt_key_is_kept_and_gets_a_suggestion(opened):
    draft = opened(YARD.replace("elevation", "elevaton"))
    draft.set(("turns",), 4)
    [flaw] = draft.problems
    assert (flaw.thing, "did you mean 'elevation'" in flaw.cause) == ("loft", True)


def test_what_cannot_be_built_is_listed_and_the_rest_is_drawn(opened):
    draft = opened()
    draft.append(("terrain",), {"id": "bow", "polygon": [[0, 0], [2, 2], [2, 0], [0, 2]]})
    draft.set((*draft.keys_of("ann"), "armour"), "cardboard")
    assert [flaw.thing for flaw in draft.problems] == ["bow", "ann"]
    assert list(draft.setup.pieces) == ["007", "loft", "door"]
    assert set(draft.setup.opening().state.units) == {"tim", "ann", "bo"}


def test_an_edit_that_would_leave_no_table_changes_nothing(opened):
    draft = opened()
    with pytest.raises(Refused, match="more than 0"), draft.step("Both"):
        draft.set(("name",), "Yard")
        draft.set(("table", "width"), 0)
    assert (draft.text, draft.can_undo) == (YARD, False)


@pytest.mark.parametrize("hexes", [None, 2])
@pytest.mark.parametrize("game", rulesets())
def test_a_new_draft_is_playable_once_each_side_has_a_unit(game, hexes):
    draft = Draft.new(game, 40, 30, "in", hexes)
    for n, name in enumerate(("Red", "Blue")):
        assert draft.problems[0].cause == f"{name} has no units yet"
        assert len(draft.setup.opening().state.units) == n
        unit = {"id": draft.free_id("one"), "profile": draft.ruleset.plain_profile}
        draft.append(("sides", n, "units"), unit | {"at": (5 + 30 * n, 15)})
    assert draft.problems == []
    assert load_scenario(draft.save()).scenario == draft.scenario


def test_anothers_change_to_the_file_is_not_overwritten_in_silence(opened):
    draft = opened()
    draft.set(("turns",), 4)
    draft.path.write_text("theirs")
    with pytest.raises(ChangedOnDisk):
        draft.save()
    assert (draft.path.read_text(), draft.changed) == ("theirs", True)
    assert load_scenario(draft.save(overwrite=True)).turns == 4


def test_a_copy_takes_its_picture_along_and_overwrites_no_other(tmp_path):
    (tmp_path / "far").mkdir()
    Image.new("RGB", (4, 4), "red").save(tmp_path / "map.png")
    (tmp_path / "far" / "map.png").write_bytes(b"another")
    draft = Draft.new("bct", 40, 30)
    draft.set(("picture",), {"file": draft.take_picture(tmp_path / "map.png"), "width": 40})
    assert draft.setup.warnings == ()
    draft.save()
    copied = Draft.open(draft.save(tmp_path / "far" / "copy.yaml"))
    assert (copied.scenario.picture.file, copied.setup.warnings) == ("map-2.png", ())
    assert (tmp_path / "far" / "map.png").read_bytes() == b"another"


def test_unsaved_work_survives_a_killed_process(opened):
    path = opened(YARD, "utf-16").path
    script = (
        "import pathlib, sys; from game.scenario.draft import Draft;"
        "Draft.open(pathlib.Path(sys.argv[1])).set(('turns',), 9); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script, path], **pipes) as editor:
        editor.stdout.readline()
        editor.kill()
    [draft] = Draft.recovered()
    assert (draft.path, draft.changed, draft.scenario.turns) == (path, True, 9)
    assert "turns: 9" in draft.save().read_text("utf-16")
    assert Draft.recovered() == []
