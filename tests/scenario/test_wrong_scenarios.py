import re

import pytest

from game.scenario import limits
from game.scenario.errors import BadFile
from game.scenario.reader import load_scenario
from tests.scenario.samples import (
    ALLEY,
    STORED_SAVE,
    STORED_SCENARIO,
    alley,
    complaint,
)

SHED = "[[4, 4], [10, 4], [10, 9], [4, 9]]"
BLUE = "  - id: blue\n"


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("terrain:", "terain:", 5, "terain: unknown key 'terain'; did you mean 'terrain'?"),
        ("height: 3", "hieght: 3", 6, "terrain.shed.hieght: unknown key 'hieght'; did you mean"),
        ("pistol", "pistl", 11, "tim.weapons[0]: unknown weapon 'pistl'; did you mean 'pistol'?"),
        ("ganger", "gangr", 11, "unknown profile 'gangr'; did you mean 'ganger'?"),
        ("kind: block", "kind: blok", 6, "did you mean 'block'?"),
        ("gang_war", "gang_wars", 3, "did you mean 'gang_war'?"),
        ("unit: in", "unit: ft", 4, "choose from cm, in"),
        ("name: Back Alley\n", "", 1, "'name' is missing"),
        ("ruleset:", "name: Again\nruleset:", 3, "repeated; it is first given on line 2"),
        ("armour: light", "armour: light, armor: none", 11, "this repeats 'armour'"),
        ("id: bo", "id: tim", 14, "the id 'tim' is repeated"),
        ("[30, 20]", "[40, 20]", 14, "bo.at: (40, 20) is off the table, which is 36 by 24"),
        ("[6, 6, 3]", "[6, 6]", 11, "it overlaps shed; the surface there is at z = 3"),
        ("[30, 20]", "[30, 20, 1]", 14, "it cannot stand there"),
        ("[30, 20]", "[30]", 14, "needs 2 to 3 entries, but has 1"),
        ("height: 3", "height: .nan", 6, "'.nan' is not a number"),
        ("height: 3", "height: -3", 6, "must be at least 0, not -3"),
        ("height: 3", "height: 3in", 6, "leave the unit out"),
        ("base: 1.6", "base: 1,6", 14, "write a decimal point"),
        ("at: [30, 20], weapons: [assault_rifle], height: 2, base: 1.6", "base: 1e-9", 14, "0.072"),
        (SHED, "[[4, 4], [10, 9], [10, 4], [4, 9]]", 6, "crosses itself at (7, 6.5)"),
        (SHED, "[[4, 4], [5, 5], [6, 6]]", 6, "no area"),
        (SHED, f"{SHED}, holes: [[[0, 0], [1, 0], [1, 1]]]", 6, "must lie inside"),
        ("height: 3}", "height: 3, colour: #aabbcc}", 6, "put the value in quotes"),
        ("height: 3}", "height: 3, locked: yes}", 6, "only a door can be locked"),
        ("height: 3}", "height: 3", 6, "is a bracket or quote left open?"),
        ("  - id: red", "\t- id: red", 9, "indented with a tab"),
        ("Back Alley", "Alley: the Return", 2, "quote any text that has a colon"),
        ("Back Alley", "!!python/object/apply:print [hi]", 2, "is not allowed"),
        ("format: 1", "```yaml\nformat: 1", 1, "Markdown code fence"),
        ("sides:", "options: {obscurd: 0}\nsides:", 8, "did you mean 'obscured'?"),
        ("sides:", "options: {run: {sped: 2}}\nsides:", 8, "options.run.sped: unknown key"),
        ("sides:", "options: {die: 1}\nsides:", 8, "must be at least 2, not 1"),
        ("sides:", "options:\n  weapons:\nsides:", 9, "nothing follows this key"),
        ("sides:", "weapons: {shotgunn: {attack: 2}}\nsides:", 8, "did you mean 'shotgun'?"),
        ("sides:", "theme: Dock\nsides:", 8, "unknown theme 'Dock'; did you mean 'docks'?"),
        ("sides:", "mission: hold\nsides:", 8, "'hold' has nothing to count"),
        (BLUE, BLUE + "    scoring: [{kind: destroy, which: [tom]}]\n", 13, "did you mean 'tim'?"),
        (BLUE, BLUE + "    sudden_death: [{kind: destroy, count: 2}]\n", 13, "only 1 can count"),
    ],
)
def test_one_slip_gets_one_message_with_its_line_and_cause(old, new, line, cause):
    [message] = complaint(alley(old, new)).splitlines()
    assert message.startswith(f"alley.yaml:{line}: ")
    assert cause in message


def test_every_problem_is_told_at_once_in_the_files_order():
    text = alley("height: 3", "hieght: 3", "shiv", "shivv", "[30, 20]", "[30, 99]")
    assert re.findall(r"^alley.yaml:(\d+)", complaint(text), re.M) == ["6", "11", "14"]


def test_no_misspelt_key_is_ever_ignored():
    text = STORED_SCENARIO.read_text("utf-8").split("\n", 1)[1]
    keys = list(re.finditer(r"\b(\w+):", text))
    assert len(keys) > 100
    for key in keys:
        assert complaint(f"{text[: key.end(1)]}q{text[key.end(1) :]}"), key


def test_a_colour_lost_to_a_comment_is_noticed():
    piece = "terrain:\n  - id: é\n    colour: #aabbcc\n    polygon: [[1, 1], [2, 1], [2, 2]]\n"
    assert complaint(alley("terrain:\n", piece)).startswith("alley.yaml:7: a # begins a comment")


def test_a_newer_format_is_refused_with_both_numbers_and_left_untouched(tmp_path):
    path, text = tmp_path / "new.yaml", alley("format: 1", "format: 7\nweather: rain")
    path.write_text(text)
    with pytest.raises(BadFile, match=r"new\.yaml:1: .*is format 7, .* up to format 1; update it$"):
        load_scenario(path)
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "the file is empty"),
        ("# Nothing yet\n", "the file is empty"),
        ("- a\n- b\n", "this is not a scenario"),
        (STORED_SAVE.read_text("utf-8"), "this is a saved game"),
        (f"{ALLEY}---\n{ALLEY}", "a second document"),
        (ALLEY + "\0", "U+0000"),
        ("a: " + "[" * 30 + "]" * 30, "nested more than 20 deep"),
        ("a: &a [*a]", "names nothing finished"),
        (
            "a0: &a0 [1]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(9)),
            "aliases included",
        ),
    ],
    ids=lambda value: value[:24],
)
def test_what_is_no_scenario_at_all(text, cause):
    assert cause in complaint(text)


def test_a_table_past_a_limit_is_refused_before_it_is_built(monkeypatch):
    monkeypatch.setitem(limits.MOST, "corners", 7)
    assert complaint(ALLEY) == "alley.yaml:5: terrain: there are 8 corners; the limit is 7"


def test_a_flood_of_problems_is_cut_short():
    lines = complaint(ALLEY + "".join(f"key{n}: 1\n" for n in range(1000))).splitlines()
    assert len(lines) == 51
    assert "more problems" in lines[-1]


def test_a_message_cannot_drive_the_terminal():
    assert "\x1b" not in complaint(ALLEY + '"\\e[31m": 1\n')
