import time
import webbrowser

import pytest

from game import folders
from game.ui.replay.screen import ReplayScreen
from game.ui.studio.lab_dialog import LabDialog
from game.ui.studio.viewer import ViewerScreen
from tests.ui.hands import Hands

DUEL = """
format: 1
name: Duel
ruleset: gang_war
turns: 2
table: {width: 12, depth: 3, unit: in}
sides:
  - {id: red, units: [{id: tim, profile: ganger, at: [2, 2], weapons: [pistol]}]}
  - {id: blue, units: [{id: bo, profile: ganger, at: [9, 2], weapons: [pistol]}]}
"""


@pytest.fixture
def hands(tmp_path, monkeypatch):
    for module in ("games", "report.background"):
        monkeypatch.setattr(f"game.lab.{module}.cores", lambda: 1)
    path = tmp_path / "duel.yaml"
    path.write_text(DUEL, encoding="utf-8")
    hands = Hands(lambda window, back: window.show(ViewerScreen(window, path, back)))
    yield hands
    hands.window.quit()


def until(hands, done):
    for _ in range(600):
        if done():
            return
        time.sleep(0.2)
        hands.frame()
    raise AssertionError("the lab has stalled")


def test_the_viewers_button_makes_a_page_a_spreadsheet_and_games_to_watch(hands, monkeypatch):
    opened = []
    monkeypatch.setattr(webbrowser, "open", lambda address: opened.append(address) or True)
    for button in ("Balance", "recruit for side 1", "random for side 2"):
        hands.click(button)
    hands.type("4", into="Games")
    hands.click("Start")
    until(hands, lambda: "Open the page" in hands.buttons)
    hands.click("Open the page")
    until(hands, lambda: opened)
    [page] = (folders.home() / "reports").glob("*.html")
    assert opened == [page.resolve().as_uri()]
    text = page.read_text(encoding="utf-8")
    assert "took each side in turn" in text
    assert "data:image/jpeg" in text
    rows = page.with_suffix(".csv").read_text(encoding="utf-8").splitlines()[1:]
    assert [row[:5] for row in rows] == ["1,0,0", "2,0,1", "3,1,0", "4,1,1"]
    hands.click("Watch typical")
    assert isinstance(hands.top, ReplayScreen)
    hands.press("escape")
    assert isinstance(hands.top, LabDialog)


def test_the_editors_button_opens_the_lab_and_stopping_at_once_leaves_no_file(hands, monkeypatch):
    def no_game_ends(setup, games, stop):
        assert stop.wait(60)
        yield from ()

    monkeypatch.setattr("game.lab.report.background.play_summaries", no_game_ends)
    for button in ("Edit", "Balance", "400 games"):
        hands.click(button)
    hands.click("Start")
    hands.click("Stop")
    until(hands, lambda: "Run again" in hands.buttons)
    assert "no game was finished" in hands.top.run.trouble
    assert list((folders.home() / "reports").iterdir()) == []
