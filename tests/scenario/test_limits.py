"""A file past a limit is told the limit, and whatever else is wrong with it."""

import pytest

from game.scenario import limits
from game.scenario.draft import Draft
from game.scenario.errors import BadFile
from game.scenario.reader import load_scenario
from tests.scenario.oversized import CASES, PIECE, UNIT, many
from tests.scenario.sample_maps import (
    huge_png,
)
from tests.scenario.samples import ALLEY, alley
from tests.scenario.slips import refusal


@pytest.mark.parametrize(
    "case", [c for c in CASES if not c.slow], ids=lambda case: f"{case.reader} {case.limit}"
)
def test_a_file_past_a_limit_is_told_the_limit(tmp_path, case):
    assert case.words in refusal(case.reader, case.text(), tmp_path)


def test_a_picture_past_the_limit_is_left_out_with_a_warning(tmp_path):
    (tmp_path / "a.png").write_bytes(huge_png())
    (tmp_path / "a.yaml").write_text(ALLEY + "picture: {file: a.png, width: 9}")
    assert "64 million pixels" in load_scenario(tmp_path / "a.yaml").warnings[0]


LOOT = "- {id: d#, kind: loot, at: [1, 1]}\n"
RING = f"[[0, 0], [9, 0], {'[9, 9], ' * 150}[0, 9]]"
TOO_MANY = {
    "pieces": ("terrain:\n", "terrain:\n" + many(41, PIECE), "43 pieces"),
    "corners": ("id: red\n", f"id: red\n    deploy: {RING}\n", "corners; the limit"),
    "units": ("units:\n", "units:\n" + many(41, UNIT), "43 units"),
    "devices": ("sides:", "devices:\n" + many(41, LOOT) + "sides:", "41 objectives and"),
    "list": ("pistol,", "pistol," * 51, "entries; the limit is 50"),
    "profiles": ("sides:", "profiles:\n" + many(41, "  p#: {}\n") + "sides:", "41 entries"),
    "options": (
        "sides:",
        "options:\n  terrain:\n" + many(41, "    k#: {}\n") + "sides:",
        "41 entries",
    ),
    "hexes": ("unit: in", "hex: 0.001", "over 20,000"),
}


@pytest.fixture
def low_limits(monkeypatch):
    monkeypatch.setattr(limits, "MOST", dict.fromkeys(limits.MOST, 40) | {"corners": 150})
    monkeypatch.setattr(limits, "LONGEST_LIST", 50)
    monkeypatch.setattr(limits, "LONGEST_CATALOGUE", 40)


def told_of(folder, *slips):
    text = ALLEY
    for old, new, _ in slips:
        text = text.replace(old, new, 1)
    return refusal("scenario", text, folder).splitlines()


@pytest.mark.parametrize("limit", TOO_MANY)
def test_a_passed_limit_hides_no_other_slip(low_limits, tmp_path, limit):
    slips = [
        TOO_MANY[limit],
        ("name: Back", "nmae: Back", "did you mean 'name'?"),
        ("ruleset:", "theme: stret\nruleset:", "did you mean 'street'?"),
    ]
    told = told_of(tmp_path, *slips)
    assert len(told) == len(slips), told
    assert all(any(cause in each for each in told) for *_, cause in slips), told


def test_several_limits_are_told_at_once(low_limits, tmp_path):
    slips = [TOO_MANY[each] for each in ("corners", "list", "devices", "profiles", "hexes")]
    told = told_of(tmp_path, *slips)
    assert len(told) == len(slips), told
    assert all(any(cause in each for each in told) for *_, cause in slips), told


@pytest.mark.parametrize(
    ("limit", "old", "new"),
    [
        ("profiles", "bo, profile: ganger", "bo, profile: p7"),
        ("options", "kind: block", "kind: k7"),
        ("devices", "id: red\n", "id: red\n    scoring: [{kind: carry, which: [d7]}]\n"),
        ("units", "ruleset:", "tutorial: [{title: a, say: a, do: end, unit: u7}]\nruleset:"),
    ],
)
def test_nothing_is_blamed_for_naming_what_is_past_a_limit(low_limits, tmp_path, limit, old, new):
    assert old in ALLEY
    [told] = told_of(tmp_path, (old, new, ""), TOO_MANY[limit])
    assert TOO_MANY[limit][2] in told


def test_the_editor_does_not_open_a_file_that_it_could_not_read_whole(low_limits, tmp_path):
    (path := tmp_path / "a.yaml").write_text(alley(*TOO_MANY["devices"][:2]))
    with pytest.raises(BadFile, match="41 objectives and devices"):
        Draft.open(path)
