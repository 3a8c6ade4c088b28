"""The scenario picker, and its switch for hexes."""

import json

import pytest

from game import folders
from game.scenario import library
from game.ui.canvas import Canvas
from game.ui.screens.picker import ScenarioPicker
from tests.scenario.bundled import bundled
from tests.ui.hands import Hands, ganger

PREVIEW = (300, 80, 620, 410)


def write(name, table=None, **more):
    sides = [
        {"id": "red", "units": [ganger("ann", 3, 3)]},
        {"id": "blue", "units": [ganger("bo", 20, 3)]},
    ]
    table = {"width": 24, "depth": 16, "unit": "in"} | (table or {})
    scenario = {"format": 1, "name": name, "ruleset": "gang_war", "table": table, "sides": sides}
    folders.own_scenarios().mkdir(parents=True, exist_ok=True)
    (folders.own_scenarios() / f"{name}.yaml").write_text(json.dumps(scenario | more))


def picking(name=None):
    hands = Hands()
    hands.click("New game")
    if name:
        hands.hover("dockside")
        hands.wheel(-100)
        hands.click(name)
    return hands


@pytest.fixture
def own_only(monkeypatch):
    """A list short enough to show the player's own scenarios too."""
    listed = library.scenarios
    kept = ("dockside", "first-contact")
    monkeypatch.setattr(
        library, "scenarios", lambda: [s for s in listed() if not s.bundled or s.id in kept]
    )


def test_the_switch_previews_and_starts_a_game_on_hexes_that_continues_on_them(own_only):
    write("yard")
    hands = picking("yard")
    free = hands.picture(PREVIEW)
    hands.click("Hexes")
    assert hands.picture(PREVIEW) != free
    hands.click("blue human")
    hands.do("Play")
    assert hands.battle.setup.grid.size == 1.5
    hands.press("space")
    hands.wait()

    hands = Hands()
    hands.click("Continue")
    assert hands.battle.setup.scenario.name == "yard"
    assert hands.battle.setup.grid.size == 1.5


def test_a_rematch_is_on_hexes_too(own_only):
    write("yard", turns=1)
    hands = picking("yard")
    for button in ("Hexes", "red random", "blue random", "Play"):
        hands.click(button)
    first = hands.play
    hands.wait()
    hands.frame(10)
    hands.click("Play again")
    assert hands.play is not first
    assert hands.battle.setup.grid.size == 1.5


def test_switched_off_again_the_table_is_free(own_only):
    write("yard")
    hands = picking("yard")
    free = hands.picture(PREVIEW)
    hands.press("h")
    hands.press("h")
    assert hands.picture(PREVIEW) == free
    hands.click("Play")
    assert hands.battle.setup.grid is None


def test_a_scenario_designed_for_hexes_keeps_its_own(own_only):
    write("comb", {"hex": 2})
    hands = picking("comb")
    hands.click("Hexes")
    assert "designed for hexes" in hands.window.notice
    hands.click("Play")
    assert hands.battle.setup.grid.size == 2


def test_a_layout_that_cannot_work_on_hexes_says_why(own_only, monkeypatch):
    write("cramped", {"depth": 4})
    hands = picking("cramped")
    written, paragraph = [], Canvas.paragraph
    monkeypatch.setattr(Canvas, "paragraph", lambda *a: written.append(a[1]) or paragraph(*a))
    hands.click("Hexes")
    assert any("fewer than 3 across" in words for words in written)
    hands.click("Play")
    assert isinstance(hands.top, ScenarioPicker)
    assert "cannot work on hexes of 1.5 in" in hands.window.notice
    hands.click("Hexes")
    hands.click("Play")
    assert hands.battle.setup.grid is None


def test_the_preview_leaves_out_hidden_stands_that_a_person_must_find(own_only):
    hands = picking("first-contact")
    west, east = (300, 80, 200, 410), (760, 80, 170, 410)
    mine, his = hands.top.shelves.opened.sides
    alone = hands.picture(west), hands.picture(east)
    hands.click(f"{mine} random")
    watching = hands.picture(west), hands.picture(east)
    hands.click(f"{mine} human")
    hands.click(f"{his} human")
    hot_seat = hands.picture(west), hands.picture(east)
    assert watching[0] != hot_seat[0]
    assert watching[1] != hot_seat[1]
    assert alone == (hot_seat[0], watching[1])


def test_the_list_tells_of_each_scenario_what_the_whole_file_does():
    picker = picking().top
    for listed, heading in picker.shelves.headings.items():
        scenario = bundled(listed.id).scenario
        forces = tuple(len(side.units) for side in scenario.sides)
        assert heading == (scenario.name, scenario.ruleset, scenario.table.hex, forces)


def test_every_bundled_scenario_shows_at_once_and_more_scroll_into_reach():
    for n in range(12):
        write(f"yard-{n:02}")
    hands = picking()
    assert {each.id for each in library.scenarios() if each.bundled} <= set(hands.buttons)
    assert "yard-11" not in hands.buttons
    hands.hover("dockside")
    hands.wheel(-100)
    hands.click("yard-11")
    hands.press("down")
    assert hands.top.shelves.chosen == hands.top.shelves.listed[0]
    assert hands.top.shelves.listed[0].id in hands.buttons
