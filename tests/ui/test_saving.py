"""Saving, loading and bad files, as the window shows them."""

import pygame

from game import folders
from game.ui.screens.dialog import Message
from game.ui.screens.picker import ScenarioPicker
from tests.ui.hands import Hands, ganger, red_to_play

ODD_NAME = 'Zoë "<b>[1]" O\'Neil'


def half_an_activation():
    red = [ganger("ann", 6, 14, name=ODD_NAME), ganger("al", 3, 3)]
    hands = red_to_play(red, [ganger("bo", 16, 14)], players=("human", "veteran"))
    hands.do("ann", (8, 14))
    return hands


def test_continue_takes_up_the_autosave():
    left = half_an_activation().play.flow.sitting
    hands = Hands()
    hands.click("Continue")
    sitting = hands.play.flow.sitting
    assert (sitting.record, sitting.players) == (left.record, ("human", "veteran"))
    assert hands.selection.unit == "ann"
    assert sitting.view.events[-1].text == f"{ODD_NAME} walks 2 in"


def test_a_save_is_loaded_from_the_list():
    hands = half_an_activation()
    hands.press("s", pygame.KMOD_CTRL)
    name, saved = hands.window.notice.removeprefix("Saved as "), hands.play.flow.sitting.record
    hands.do("bo")
    for button in ("Menu", "Load a game", name):
        hands.click(button)
    assert hands.play.flow.sitting.record == saved


def test_a_damaged_save_says_what_is_wrong_and_is_left_alone():
    half_an_activation()
    [path] = folders.saves().iterdir()
    path.write_bytes(cut := path.read_bytes()[:300])
    hands = Hands()
    assert hands.buttons["Continue"].refusal
    hands.click("Load")
    hands.click(path.name)
    assert isinstance(hands.top, Message)
    assert path.name in hands.top.words
    assert path.read_bytes() == cut


def test_a_failed_autosave_warns_once_and_keeps_the_last_good_file(monkeypatch):
    def disk_full(*_):
        raise OSError(28, "No space left on device")

    hands = half_an_activation()
    [path] = folders.saves().iterdir()
    good = path.read_bytes()
    monkeypatch.setattr("os.fsync", disk_full)
    hands.press("z")
    assert "no space left" in hands.top.words
    hands.click("OK")
    hands.do("ann", (8, 15))
    assert hands.top is hands.play
    assert [each.read_bytes() for each in folders.saves().iterdir()] == [good]


def test_a_bad_scenario_shows_its_line_and_cause_in_the_picker():
    folders.own_scenarios().mkdir(parents=True)
    text = (folders.SCENARIOS / "dockside.yaml").read_text().replace("\nturns:", "\ntrns:")
    (folders.own_scenarios() / "mine.yaml").write_text(text)
    line = next(n for n, each in enumerate(text.splitlines(), 1) if each.startswith("trns:"))
    hands = Hands()
    hands.click("New game")
    hands.press("up")
    picker = hands.top
    while picker.shelves.chosen.id != "mine":
        hands.press("up")
    hands.click("Play")
    assert isinstance(hands.top, ScenarioPicker)
    fault = str(picker.shelves.opened)
    assert all(part in fault for part in ("mine.yaml", str(line), "trns", "turns"))
