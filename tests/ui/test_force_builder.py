from random import Random

import pygame
import pytest

from game import folders
from game.scenario.forces import (
    Force,
    allegiances,
    filled,
    load_force,
    parse_force,
    save_force,
    saved_forces,
    usual_budget,
)
from game.ui.forces import ForceBuilder
from tests.scenario.test_forces import GAMES, GANG, STORED
from tests.ui.hands import Hands
from tests.ui.test_layout import Inspector


def builder(*given):
    hands = Hands()
    hands.window.show(ForceBuilder(hands.window, hands.top, *given))
    hands.frame()
    return hands


def click(hands, *names):
    for name in names:
        hands.click(name)


def test_a_gang_is_hired_named_equipped_and_taken_into_a_scenario_by_mouse():
    hands = Hands()
    click(hands, "New game", "Force 1", "Build a force", "Raiders", "Buy Raider")
    desk, before = hands.top.desk, hands.top.desk.cost
    assert "5 to 10 fighters" in hands.buttons["Use this force"].refusal
    hands.type("Zoë [1]", into="Name")
    click(hands, "Gear Medkit")
    assert desk.cost == before + desk.recruiter.numbers.gear["medkit"].cost
    click(hands, "Fill the rest", "Use this force", "Play")
    assert saved_forces("gang_war") == [desk.force]
    [zoe] = [unit for unit in hands.battle.state.units.values() if unit.name == "Zoë [1]"]
    assert (zoe.profile, zoe.gear) == ("raider", ("medkit",))


def test_a_platoon_buys_support_and_tables_and_is_told_what_is_amiss():
    hands = builder("code_red")
    desk = hands.top.desk
    click(hands, "Small", "Buy Rifle squad", "Support", "Buy Gunship")
    assert "attach its JTAC" in desk.advice[0]
    click(hands, "Line usmc_squad_leader_1", "Attached JTAC")
    assert (desk.advice, desk.reasons()) == ([], [])
    click(hands, "Reinforcements", "Buy Quick Reaction Force", "Tier Tier 2: 5+")
    assert desk.force.roster.tables == {"quick_reaction_force": 2}
    assert desk.reasons() == [f"it costs {desk.cost} points, over the 350 allowed"]
    click(hands, "Dismiss table quick_reaction_force")
    assert desk.reasons() == []


def test_a_brigade_is_organised_and_shared(tmp_path):
    hands = builder("bct")
    click(hands, "Buy Tank company", "Add a stand M2", "Answers to A new battalion")
    click(hands, "Mortars dice 2", "Artillery and air", "Buy A-10s", "Share")
    hands.type(str(tmp_path / "mine"), into="File name")
    side = load_force(tmp_path / "mine.yaml").side()
    assert [(u["profile"], u["battalion"]) for u in side["units"]][2:] == [
        ("m1", "hq_1"),
        ("m2", "hq_1"),
    ]
    assert (side["battalions"][0]["mortars"], len(side["flights"])) == (2, 1)


def test_nothing_is_lost_to_another_sponsor_or_to_leaving():
    hands = builder()
    desk = hands.top.desk
    hands.press("f")
    mine = desk.force
    click(hands, "Unity", "Code Red", "Undo", "Undo", "Back")
    assert desk.force == mine
    assert hands.top.title == "Leave the builder?"
    click(hands, "Cancel", "Save", "Back")
    assert "New game" in hands.buttons
    assert saved_forces("gang_war") == [mine]


@pytest.mark.parametrize("typed", [True, False])
def test_saving_replaces_only_a_file_that_the_builder_wrote(typed):
    path = folders.own_forces() / "rats.yaml"
    save_force(parse_force(GANG), path)
    if typed:
        path.write_text(f"# My notes\n{GANG}", "utf-8")
    hands = builder()
    click(hands, "Open", "rats", "Buy Ganger", "Save")
    assert sorted(len(f.roster.units) for f in saved_forces("gang_war")) == [5] * typed + [6]


def test_an_illegal_force_goes_to_the_builder_and_another_games_is_refused():
    save_force(Force.new("gang_war", "unity", 100), folders.own_forces() / "few.yaml")
    hands = Hands()
    click(hands, "New game", "Force 2")
    hands.post(pygame.DROPFILE, file=str(STORED / "force-1-bct.yaml"))
    hands.frame()
    assert "this is a force for BCT" in hands.top.words
    click(hands, "OK", "few")
    assert hands.top.desk.force.allegiance == "unity"


def test_the_editor_fields_a_saved_force():
    save_force(parse_force(GANG), folders.own_forces() / "rats.yaml")
    hands = Hands()
    click(hands, "Studio", "payday", "Edit", "Units", "Force", "rats")
    draft = hands.top.bench.draft
    assert [unit.name for unit in draft.playable().scenario.sides[0].units][:2] == ["Vex", "Rook"]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_is_clipped_in_the_smallest_window(game, monkeypatch):
    whose = list(allegiances(game))[1]
    hands = builder(game, filled(game, whose, usual_budget(game), Random(1)), None, print)
    inspector = Inspector(monkeypatch)
    for key in ("tab", "down", "tab", "up", "up"):
        hands.press(key)
        assert inspector.look(hands) == []


def test_a_fighter_is_hired_armed_and_named_from_the_keyboard():
    hands = builder()
    for key in ("1", "right", "space"):
        hands.press(key)
    hands.press("r", pygame.KMOD_CTRL)
    hands.type("Ada")
    hired = hands.top.desk.force.roster.units[1]
    assert (hired.profile, hired.name, hired.weapons[-1]) == ("trooper", "Ada", "marksman_rifle")
