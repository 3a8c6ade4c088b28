"""A file that is empty, cut short, of another kind or spoilt at random is told the true cause."""

import json
import re

import pytest
import yaml

from game.cli import main
from game.scenario.errors import EMPTY
from game.scenario.reader import parse_scenario
from tests.scenario import fuzzing
from tests.scenario.readers import READERS, SOUND
from tests.scenario.samples import ALLEY, alley
from tests.scenario.slips import (
    FORCE,
    VILLAGE,
    refusal,
)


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


def test_a_newer_force_is_refused_with_both_numbers(tmp_path):
    told = refusal("force", FORCE.replace("format: 1", "format: 3"), tmp_path)
    assert re.match(r":1: .*is format 3, .* up to format 1", told)


@pytest.mark.parametrize(
    ("reader", "seeds"), [("scenario", 30), ("force", 100), ("save", 30), ("map", 25)]
)
def test_a_spoilt_file_is_refused_with_its_line_or_is_fit_for_use(tmp_path, reader, seeds):
    accepted = sum(fuzzing.trial(reader, seed, tmp_path) for seed in range(seeds))
    assert 0 < accepted < seeds


def test_every_line_that_is_indented_with_a_tab_is_told(tmp_path):
    text = ALLEY.replace("      - {id", "\t- {id").replace("depth: 24", "depth: 24, depth: 25")
    tabbed = [f":{n}" for n, line in enumerate(text.splitlines(), 1) if "\t" in line]
    repeat, *told = refusal("scenario", text, tmp_path).splitlines()
    assert "this key is repeated" in repeat
    assert [each.partition(": this line is indented with a tab")[0] for each in told] == tabbed
    assert len(tabbed) > 1


def test_a_tab_is_not_blamed_for_another_slip_in_json(tmp_path):
    text = json.dumps(yaml.safe_load(ALLEY), indent="\t")
    assert parse_scenario(text)
    [told] = refusal("scenario", text.replace('Alley",', 'Alley"'), tmp_path).splitlines()
    assert "expected ',' or '}'" in told


def test_every_line_with_a_character_that_is_not_text_is_told(tmp_path):
    told = refusal("scenario", f"#\x07\x07\n\n#\x1b\n{ALLEY}", tmp_path).splitlines()
    assert [each[:20] for each in told] == [":1: character U+0007", ":3: character U+001B"]
