"""list, check, sight, path, odds and render."""

import pygame
import pytest

from game.scenario.library import bundled
from tests.scenario.samples import ALLEY, STORED_SAVE, STORED_SCENARIO, alley

# Nothing stands between them, 4 in apart, and the numbers are the test's own.
DUEL = alley("[6, 6, 3], weapons: [pistol, shiv]", "[25, 20], weapons: [pea, gun, shiv]") + (
    "weapons: {pea: {attack: 1, bands: [0, 0, 0]}, gun: {attack: 2, bands: [0, 0, 0]}}\n"
    "profiles: {ganger: {ranged: 3, armour: none}}\n"
)


def test_list_shows_bundled_and_own_scenarios_and_names_a_broken_one(sandtable, write):
    write(ALLEY, "home/scenarios/mine.yaml")
    write("name: [", "home/scenarios/torn.yaml")
    ran = sandtable("list", "--json")
    rows = {row["id"]: (row["name"], row["ruleset"], row["hex"]) for row in ran.json}
    assert rows["dockside"] == ("Dockside", "gang_war", None)
    assert rows["mine"] == ("Back Alley", "gang_war", None)
    assert "torn" not in rows
    assert "torn.yaml:1" in ran.err
    assert "Back Alley" in sandtable("list").out
    assert sandtable("check", "mine", "--json").json["name"] == "Back Alley"


def test_check_sums_a_scenario_up(sandtable):
    summary = sandtable("check", STORED_SCENARIO, "--json").json
    assert (summary["name"], summary["ruleset"], summary["terrain"]) == ("Café Yard", "gang_war", 5)
    assert summary["table"] == {"width": 20, "depth": 14, "unit": "in"}
    assert [(side["id"], side["profiles"]) for side in summary["sides"]] == [
        ("red", {"ganger": 1, "bruiser": 1}),
        ("blue", {"ganger": 2}),
    ]
    assert "Café Yard: Gang War, 20 x 14 in, 3 turns" in sandtable("check", STORED_SCENARIO).out


def test_sight_covers_every_ordered_pair_of_enemies_on_the_table(sandtable):
    pairs = [(row["from"], row["to"]) for row in sandtable("sight", STORED_SCENARIO, "--json").json]
    assert pairs == [("tim", "bo"), ("zoe", "bo"), ("bo", "tim"), ("bo", "zoe")]


def test_sight_of_one_pair_names_what_is_in_the_way(sandtable, write):
    path = write(alley("[6, 6, 3]", "[3, 6]", "[30, 20]", "[12, 8]"))
    assert sandtable("sight", path, "--json", "bo", "tim").json == [
        {"from": "bo", "to": "tim", "verdict": "hidden", "visible": 0, "blockers": ["shed"]}
    ]
    row = sandtable("sight", path, "tim", "bo").out.splitlines()[1]
    assert row.split() == ["tim", "bo", "hidden", "0%", "shed"]


@pytest.mark.parametrize(
    ("units", "cause"),
    [
        (["tim"], "two different units"),
        (["tim", "tim"], "two different units"),
        (["timm", "bo"], "scenario-1.yaml: unknown unit 'timm'; did you mean 'tim'?"),
        (["tim", "late"], "'late' arrives later"),
    ],
)
def test_sight_needs_two_units_on_the_table(sandtable, units, cause):
    assert cause in sandtable("sight", STORED_SCENARIO, *units).refusal


def test_path_answers_each_point_however_far(sandtable, write):
    points = ["15,6,3", "6,22", "-1,5", "5,-1", "99,5", "6,6", "30,20", "20,20,1"]
    gantry, street, *nowhere = sandtable("path", write(), "tim", *points, "--json").json
    assert (gantry["to"], gantry["length"]) == ([15, 6, 3], pytest.approx(9))
    assert gantry["points"] == [[6, 6, 3], [15, 6, 3]]
    assert (street["length"], street["falls"]) == (pytest.approx(16, abs=0.01), [3])
    assert [(row["length"], row["points"]) for row in nowhere] == [(None, [])] * 6


def test_path_says_why_there_is_none(sandtable, write):
    assert sandtable("path", write(), "bo", "27,16", "6,6").out.splitlines() == [
        "To 27,16: 5.00 in",
        "  30,20 > 27,16",
        "To 6,6: no route; it overlaps shed",
    ]


def test_a_point_on_the_ground_is_on_top_of_a_hill(sandtable, write):
    path = write(alley("kind: block", "kind: hill"))
    assert sandtable("path", path, "tim", "8,6", "--json").json[0]["to"] == [8, 6, 3]


@pytest.mark.parametrize("point", ["5", "a,b", "1,2,3,4", "nan,1", "1;2"])
def test_path_refuses_what_is_no_point(sandtable, write, point):
    assert f"'{point}' is not a point" in sandtable("path", write(), "tim", point).refusal


@pytest.mark.parametrize(
    ("flags", "outcomes"),
    [
        ([], [1 / 4, 2 / 4, 1 / 4]),
        (["--weapon", "pea"], [1 / 2, 1 / 2]),
        (["--action", "aim"], [1 / 8, 3 / 8, 3 / 8, 1 / 8]),
        (["--action", "rapid_fire"], [1 / 16, 4 / 16, 6 / 16, 4 / 16, 1 / 16]),
    ],
)
def test_odds_are_exact(sandtable, write, flags, outcomes):
    answer = sandtable("odds", write(DUEL), "tim", "bo", *flags, "--json").json
    assert answer["outcomes"] == pytest.approx({str(n): p for n, p in enumerate(outcomes)})


def test_odds_show_their_working(sandtable, write):
    words = ("odds", write(DUEL), "tim", "bo", "--action", "aim")
    modifiers = sandtable(*words, "--json").json["modifiers"]
    assert (modifiers[0], modifiers[-1]) == (
        {"name": "Gun", "value": 2},
        {"name": "Aim", "value": 1},
    )
    assert "88% to wound" in sandtable(*words).out


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["bo", "--action", "melee"], "'tim' cannot attack 'bo' (melee): "),
        (["bo", "--action", "shot"], "did you mean 'shoot'?"),
        (["bo", "--weapon", "shotgun"], "no ranged weapon called 'shotgun'"),
        (["tim"], "own side"),
    ],
)
def test_an_illegal_attack_is_refused_with_the_reason(sandtable, write, words, cause):
    assert cause in sandtable("odds", write(DUEL), "tim", *words, "--json").refusal


@pytest.mark.parametrize("source", [STORED_SCENARIO, STORED_SAVE], ids=["scenario", "save"])
def test_render_draws_a_png(sandtable, tmp_path, source):
    path = tmp_path / "new folder" / "Café.PNG"
    assert sandtable("render", source, "-o", path).code == 0
    assert path.read_bytes().startswith(b"\x89PNG")
    assert list(path.parent.iterdir()) == [path]
    picture = pygame.image.load(path)
    width, height = picture.get_size()
    assert len({tuple(picture.get_at((x, height // 5))) for x in range(width)}) > 2


def test_render_refuses_other_kinds_of_file_and_places_that_it_cannot_write(sandtable, write):
    path = write()
    assert ".png, .svg or .pdf" in sandtable("render", path, "-o", path).refusal
    assert "cannot be written" in sandtable("render", path, "-o", path / "a.png").refusal
    assert path.read_text() == ALLEY


def test_a_passenger_is_not_said_to_arrive_later(sandtable):
    rider = next(u for u in bundled("the-gap").opening().state.units.values() if u.carrier)
    told = sandtable("path", "the-gap", rider.id, "1,1").err
    assert f"'{rider.id}' starts inside '{rider.carrier}'" in told
