"""The short version of `python -m tests.random_games`. test_all_games plays each scenario too."""

from tests import random_games
from tests.scenario.bundled import NAMES


def test_the_long_run_takes_every_scenario_in_turn():
    games = random_games.fixtures(1000)
    assert len(set(games)) == 1000
    assert {name for name, _ in games} >= set(NAMES)


def test_random_games_end_and_one_that_fails_stops_no_other(capsys):
    games = [("nowhere", 0), ("learn-gang-war", 1), ("the-well", 2), ("first-contact", 3)]
    assert random_games.run(games, jobs=1) == 1
    *lines, total = capsys.readouterr().out.splitlines()
    assert [line.split(":")[0] for line in lines if "FAILED" in line] == ["nowhere 0"]
    assert sum("decisions, the slowest" in line for line in lines) == 3
    assert total == "4 games, 1 failed."
