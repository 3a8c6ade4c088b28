"""simulate and replay."""

import json
from collections import Counter

import pytest

from game.lab import match
from game.scenario.saves import read_save
from tests.cli.process import run
from tests.scenario.samples import STORED_SAVE, STORED_SCENARIO, alley

RANDOM = ("simulate", STORED_SCENARIO, "--players", "random,random")


def saves_in(folder):
    return [read_save(path) for path in sorted(folder.iterdir())]


def test_the_games_are_the_same_whatever_the_jobs_and_differ_by_seed(sandtable, tmp_path):
    def batch(seed, jobs):
        folder = tmp_path / f"{seed} on {jobs}"
        flags = ("--games", 3, "--seed", seed, "--jobs", jobs, "--save-dir", folder, "--json")
        figures = sandtable(*RANDOM, *flags).json
        del figures["seconds"], figures["decision_ms"]
        return figures, [save.record for save in saves_in(folder)]

    figures, records = batch(7, 1)
    assert batch(7, 2) == (figures, records)
    assert [record.cup.seed for record in records] == [7, 8, 9]
    assert records[0].log != records[1].log


def test_the_figures_are_those_of_the_saved_games(sandtable, write, tmp_path):
    path, folder = write(alley("[30, 20]", "[12, 12]")), tmp_path / "games"
    flags = ("--players", "veteran,random", "--games", 5, "--swap", "--save-dir", folder)
    ran = sandtable("simulate", path, *flags, "--json")
    figures, saves = ran.json, saves_in(folder)
    assert sorted((save.record.cup.seed, save.players[0]) for save in saves) == [
        (0, "random"),
        (0, "veteran"),
        (1, "random"),
        (1, "veteran"),
        (2, "veteran"),
    ]
    sides = [save.record.state.result.winner for save in saves]
    players = [
        save.players[side == "blue"] for save, side in zip(saves, sides, strict=True) if side
    ]
    assert figures["wins"] == {"red": sides.count("red"), "blue": sides.count("blue")}
    assert figures["player_wins"] == [players.count("veteran"), players.count("random")]
    assert (figures["games"], figures["draws"]) == (5, sides.count(None))
    assert (figures["unfinished"], figures["fallbacks"]) == (0, 0)
    events = [event for save in saves for event in save.record.events]
    assert figures["events"] == Counter(event.kind for event in events)
    assert figures["endings"] == Counter(save.record.state.result.reason for save in saves)
    from_the_roof = sum(e.kind in ("shoot", "melee") and e.path[0][2] == 3 for e in events)
    assert figures["attacks"]["high_up"] == from_the_roof > 0
    times = figures["decision_ms"]
    assert 0 < times["median"] <= times["p99"] <= times["max"]
    assert "Played 5 of 5" in ran.err


def test_a_game_that_never_ends_is_counted_as_unfinished(sandtable, monkeypatch):
    monkeypatch.setattr(match, "DECISIONS_PER_UNIT_TURN", 0)
    figures = sandtable(*RANDOM, "--games", 2, "--jobs", 1, "--json").json
    assert (figures["unfinished"], figures["draws"], figures["player_wins"]) == (2, 0, [0, 0])


def test_the_plain_report(sandtable):
    out = sandtable(*RANDOM, "--games", 1).out
    assert out.startswith("Café Yard: 1 game in ")
    assert all(words in out for words in ("Won by Reds", "0 fallbacks", "Endings", "turn "))


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--players", "human,random"], "a human needs 'play'"),
        (["--players", "random,vetran"], "no player called 'vetran'"),
        (["--players", "random"], "is not two players"),
        (["--games", "0"], "from 1 up"),
        (["--jobs", "two"], "from 1 up"),
        (["--seed", "9" * 30], "up to 18 digits"),
        (["--save-dir", STORED_SAVE], "save-1.json: cannot be written"),
    ],
)
def test_bad_usage_is_refused_before_any_game(sandtable, flags, cause):
    refusal = sandtable(*RANDOM, "--games", 1, *flags).refusal
    assert cause in refusal
    assert "Played" not in refusal


@pytest.fixture
def finished(sandtable, tmp_path):
    sandtable(*RANDOM, "--games", 1, "--save-dir", tmp_path / "games")
    [path] = (tmp_path / "games").iterdir()
    return path


def test_a_game_repeats_and_replays_in_processes_with_other_hash_seeds(sandtable, tmp_path):
    words = ("simulate", STORED_SCENARIO, "--players", "veteran,random", "--games", 1)
    sandtable(*words, "--save-dir", tmp_path / "here")
    assert run(*words, "--save-dir", tmp_path / "there", PYTHONHASHSEED="1").returncode == 0
    [here], [there] = saves_in(tmp_path / "here"), saves_in(tmp_path / "there")
    assert here.record == there.record
    [path] = (tmp_path / "there").iterdir()
    answer = json.loads(run("replay", path, "--verify", "--json", PYTHONHASHSEED="2").stdout)
    assert (answer["matches"], answer["decisions"]) == (True, here.record.decisions)


@pytest.mark.parametrize(
    "tamper",
    [
        lambda save: save["state"]["units"]["zoe"].update(health=9),
        lambda save: save["log"].pop(2),
        lambda save: save["log"][1].update(order={"action": "dance"}),
        lambda save: next(e for e in save["log"] if "faces" in e)["faces"].insert(0, 99),
    ],
    ids=["state", "gap", "order", "dice"],
)
def test_verify_finds_a_difference(sandtable, finished, tamper):
    assert sandtable("replay", finished, "--verify").code == 0
    save = json.loads(finished.read_bytes())
    tamper(save)
    finished.write_text(json.dumps(save))
    ran = sandtable("replay", finished, "--verify", "--json")
    assert (ran.code, json.loads(ran.out)["matches"]) == (1, False)


def test_replay_takes_only_a_save_and_prints_only_when_it_verifies(sandtable):
    assert "--verify" in sandtable("replay", STORED_SAVE, "--json").refusal
    assert "not a saved game" in sandtable("replay", STORED_SCENARIO, "--verify").refusal
