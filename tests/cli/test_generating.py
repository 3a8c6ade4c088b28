from random import Random

import pytest

from game.scenario.forces import filled, save_force


def test_it_writes_a_scenario_that_checks_with_the_choices_made(sandtable, tmp_path):
    path, mine = tmp_path / "new" / "fight.yaml", tmp_path / "mine.yaml"
    force = filled("gang_war", "honos", 100, Random(2))
    save_force(force, mine)
    choices = ("--size", "small", "--theme", "docks", "--mission", "loot", "--hex")
    sides = ("--west", mine, "--east", "raiders")
    told = sandtable(
        "generate", "gang_war", "--seed", 3, *choices, *sides, "-o", path, "--json"
    ).json
    assert (told["seed"], told["theme"], told["mission"], told["hex"]) == (3, "docks", "loot", 1.5)
    west, east = sandtable("check", path, "--json").json["sides"]
    assert sum(west["profiles"].values()) == len(force.roster.units)
    assert "warlord" in east["profiles"]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["gangwar"], "unknown game 'gangwar'; did you mean 'gang_war'?"),
        (["bct", "--theme", "docks"], "unknown theme 'docks'; choose from"),
        (["bct", "--mission", "asault"], "did you mean 'assault'?"),
        (["bct", "--size", "huge"], "unknown size 'huge'"),
        (["bct", "--density", "9"], "unknown density '9'"),
        (["bct", "--west", "honos"], "unknown force 'honos'"),
        (["bct", "--east", "lost.yaml"], "lost.yaml: cannot be read"),
    ],
)
def test_a_wrong_choice_is_named_and_the_old_file_is_kept(sandtable, write, words, cause):
    path = write("old")
    assert cause in sandtable("generate", *words, "-o", path).refusal
    assert path.read_text() == "old"


def test_a_force_is_neither_overwritten_nor_taken_into_another_game(sandtable, tmp_path):
    mine = tmp_path / "mine.yaml"
    save_force(filled("gang_war", "honos", 100, Random(2)), mine)
    assert (
        "the force itself" in sandtable("generate", "gang_war", "--west", mine, "-o", mine).refusal
    )
    other = sandtable("generate", "bct", "--west", mine, "-o", tmp_path / "fight.yaml")
    assert "is not a force for BCT" in other.refusal
