"""simulate --set."""

import csv
import random
from statistics import fmean

import pytest

from game.lab.scores import Difference
from game.lab.versions import versions
from game.scenario import library
from game.scenario.saves import read_save
from tests.scenario.samples import alley


@pytest.fixture
def path(write):
    return write(alley("[30, 20]", "[12, 12]") + "turns: 2\n")


@pytest.fixture
def simulate(sandtable, path):
    words = ("simulate", path, "--players", "random,random", "--games", 4, "--jobs", 1)
    return lambda *flags: sandtable(*words, *flags)


def test_each_value_plays_the_same_seeds_and_is_compared_with_the_first(simulate, tmp_path):
    flags = ("--save-dir", tmp_path / "saves", "--csv", tmp_path / "rows.csv")
    figures = simulate("--set", "turns=1,6", "--swap", *flags, "--json").json
    short, long = figures["what_if"]
    assert (short["set"], long["set"]) == ({"turns": "1"}, {"turns": "6"})
    assert (figures["wins"], short["change"], long["pairs"]) == (short["wins"], {}, 2)

    saves = [read_save(path) for path in sorted((tmp_path / "saves").iterdir())]
    assert [(save.setup.turns, save.record.cup.seed) for save in saves] == [
        (turns, seed) for turns in (1, 6) for seed in (0, 0, 1, 1)
    ]
    measures = {
        "turns": lambda state: state.turn,
        "side_score": lambda state: {"red": 1, None: 0.5, "blue": 0}[state.result.winner],
    }
    for name, measure in measures.items():
        each = [measure(save.record.state) for save in saves]
        change, (low, high) = long["change"][name].values()
        assert change == pytest.approx(fmean(each[4:]) - fmean(each[:4]))
        assert low < change < high
    assert long["change"]["turns"]["value"] > 0
    with (tmp_path / "rows.csv").open(encoding="utf-8-sig", newline="") as rows:
        assert [row[0] for row in csv.reader(rows)][1:] == ["1", "6"] * 4


def test_a_number_that_no_game_meets_changes_nothing_but_is_not_called_certain(simulate):
    out = simulate("--set", "terrain.ladder.height=3,4").out
    assert "changes from terrain.ladder.height = 3 over the same seeds" in out
    assert "+0.0%  -46.9% to +46.9%  may be chance" in out


def test_numbers_lists_and_the_scenarios_own_keys_can_be_set(path):
    settings = [
        "weapons.Pistol.bands=[1,1,1],[0,-1,-2]",
        "options.missions.loot.scoring.0.points=5",
        "sides.red.units.tim.armor=heavy",
        "table.hex=null,2",
    ]
    setups = [version.setup for version in versions(path, settings)]
    assert [(each.numbers.weapons["pistol"].bands, bool(each.grid)) for each in setups] == [
        (bands, hexed) for bands in ((1, 1, 1), (0, -1, -2)) for hexed in (False, True)
    ]
    [plain], changed = versions(path, []), setups[0]
    assert changed.sides["red"].units[0].armour == "heavy"
    was, now = (each.numbers.missions["loot"].scoring for each in (plain.setup, changed))
    assert (was[0].points, now[0].points, now[1:]) == (3, 5, was[1:])


@pytest.mark.parametrize("name", ["learn-gang-war", "learn-code-red", "learn-bct"])
def test_every_game_takes_a_setting(name):
    played = versions(library.find(name), ["objective_radius=4,5"])
    assert [version.setup.numbers.objective_radius for version in played] == [4, 5]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        (["turns"], "not a key and its values"),
        (["weapons.pistl.attack=1"], "did you mean 'pistol'"),
        (["turns.x=1"], "'turns' has no keys under it"),
        (["turns=2,0"], "--set turns=2,0: turns: must be at least 1"),
        (["run.speed=fast"], "'fast' is not a number"),
        (["turns=1,1"], "a value is repeated"),
        (["turns=[1"], "cannot be read"),
        (["turns=1", "Turns=2"], "set twice"),
        (["turns=1,2,3,4,5,6", "run.speed=1,2,3,4,5,6"], "36 combinations"),
    ],
)
def test_a_bad_setting_is_refused_before_any_game(simulate, settings, cause):
    refusal = simulate(*(word for each in settings for word in ("--set", each))).refusal
    assert cause in refusal
    assert "Played" not in refusal


@pytest.mark.parametrize("pairs", [5, 20, 100])
@pytest.mark.parametrize(
    ("limit", "values", "weights"),
    [(1, (-1, 0, 1), (2, 90, 8)), (1, (-1, 0, 1), (2, 4, 4)), (float("inf"), (1, 2, 5), (3, 4, 3))],
)
def test_the_interval_holds_the_true_difference(pairs, limit, values, weights):
    luck, truth, held = random.Random(pairs), fmean(values, weights), 0
    for _ in range(400):
        difference = Difference(limit)
        for each in luck.choices(values, weights, k=pairs):
            difference.add(each)
        low, high = difference.interval
        held += low <= truth <= high
    assert held >= 0.9 * 400


def test_the_interval_is_no_wider_than_it_need_be():
    difference = Difference(limit=1)
    for each in [1] * 300 + [0] * 500 + [-1] * 200:
        difference.add(each)
    assert difference.interval == pytest.approx((0.1 - 0.0434, 0.1 + 0.0434), abs=0.001)
