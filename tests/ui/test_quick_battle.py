import pytest

from game import folders
from game.scenario.generator import assembly
from game.scenario.reader import load_scenario
from game.ui.play.screen import PlayScreen
from game.ui.screens import quick_battle
from game.ui.screens.quick_battle import QuickBattle
from game.ui.studio.editor import EditorScreen
from tests.ui.hands import Hands


@pytest.fixture
def hands(monkeypatch):
    seeds = iter(range(100))
    monkeypatch.setattr(quick_battle, "_new_seed", lambda: next(seeds))
    hands = Hands()
    hands.click("Quick battle")
    return hands


def settle(hands):
    for _ in range(2000):
        if not (isinstance(hands.top, QuickBattle) and hands.top.busy):
            return hands.top
        hands.frame()
    raise AssertionError("no table came")


def test_a_new_fight_takes_three_clicks(hands):
    hands.click("Code Red")
    hands.click("Play")
    assert isinstance(settle(hands), PlayScreen)
    assert hands.battle.setup.ruleset.id == "code_red"


def test_a_force_built_by_mouse_takes_the_table(hands):
    screen = settle(hands)
    hands.click("Build west")
    hands.click("Unity")
    assert "it has 1" in hands.buttons["Use this force"].refusal
    bought = next(
        n for n, spot in hands.buttons.items() if n.startswith("Buy ") and not spot.refusal
    )
    hands.click(bought)
    hands.click("Fill the rest")
    built = hands.top.desk.force
    hands.click("Use this force")
    assert hands.top is screen
    hands.click("Choose east")
    hands.click("Raiders")
    hands.click("Play")
    settle(hands)
    west, east = hands.battle.setup.scenario.sides
    assert (west.name, west.sponsor, east.sponsor) == (built.name, "unity", "raiders")
    assert [unit.name for unit in west.units] == [unit.name for unit in built.roster.units]
    hands.wait()
    hands.do("ready")
    assert hands.battle.state.turn == 1


def test_a_table_is_rolled_again_kept_and_opened_in_the_editor(hands):
    hands.press("h")
    hands.click("Small")
    first = settle(hands).shown
    hands.click("Roll again")
    screen = settle(hands)
    assert screen.shown.setup.grid
    assert screen.shown.setup.scenario.terrain != first.setup.scenario.terrain
    hands.click("Keep")
    [kept] = folders.own_scenarios().iterdir()
    assert load_scenario(kept).scenario == screen.shown.setup.scenario
    hands.click("Open in the editor")
    assert isinstance(hands.top, EditorScreen)
    assert (hands.top.draft.text, hands.top.draft.problems) == (screen.shown.text, [])
    hands.press("escape")
    assert hands.top is screen


def test_with_no_fair_table_it_says_why_and_cannot_be_played(hands, monkeypatch):
    def unfair(*_):
        raise assembly.Unfair("a zone has no room")

    settle(hands)
    monkeypatch.setattr(assembly, "MOST_TABLES", 1)
    monkeypatch.setattr(assembly, "_scenario", unfair)
    hands.type("7", into="Seed")
    assert "a zone has no room" in str(settle(hands).shown)
    hands.click("Play")
    assert "There is no table" in hands.window.notice
