"""Saving, loading and bad files, as the window shows them."""

import pygame
import pytest

from game import folders
from game.scenario.draft import Draft
from game.scenario.library import find
from game.scenario.saves import read_save
from game.ui.screens.dialog import Message
from game.ui.screens.picker import ScenarioPicker
from game.ui.studio.editor import EditorScreen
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


def disk_full(*_):
    raise OSError(28, "No space left on device")


def test_a_failed_autosave_warns_once_and_keeps_the_last_good_file(monkeypatch):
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


def an_unsaved_move(monkeypatch):
    hands = red_to_play([ganger("ann", 5, 5)], [ganger("bo", 25, 5)], size=(400, 225))
    hands.click("Save")
    monkeypatch.setattr("os.fsync", disk_full)
    hands.do("ann", (8, 5))
    hands.click("OK")
    return hands


def go(hands, *steps):
    [saved] = folders.saves().glob("yard*")
    for step in steps:
        if step == "close":
            hands.window.frame([pygame.Event(pygame.QUIT)], 0)
        else:
            hands.click(step.replace("SAVE", saved.name))


@pytest.mark.parametrize(
    "way_out",
    [
        ("close",),
        ("Menu", "Quit"),
        ("Menu", "Main menu"),
        ("Menu", "Load a game", "SAVE"),
        ("Menu", "Load a game", "replay SAVE", "close"),
    ],
    ids=" > ".join,
)
def test_leaving_a_game_whose_autosave_is_failing_asks_first(way_out, monkeypatch):
    hands = an_unsaved_move(monkeypatch)
    play = hands.play
    go(hands, *way_out)
    assert hands.top.title == "This game is not saved" and "no space left" in hands.top.words
    hands.click("Leave anyway")
    assert not hands.window.screens or (hands.top.covers and hands.top is not play)


def test_leaving_tries_the_autosave_once_more(monkeypatch):
    with monkeypatch.context() as patch:
        hands = an_unsaved_move(patch)
        go(hands, "close", "Cancel")
    sitting = hands.play.flow.sitting
    go(hands, "close")
    assert not hands.window.screens and read_save(sitting.autosave).record == sitting.record


def test_closing_the_window_on_that_warning_closes_it(monkeypatch):
    hands = an_unsaved_move(monkeypatch)
    go(hands, "close", "close")
    assert not hands.window.screens


def test_the_editors_trial_games_leave_no_autosaves():
    draft = Draft.open(find("learn-gang-war"))
    hands = Hands(lambda w, back: w.show(EditorScreen(w, draft, back)), size=(400, 225))
    for way_in in ("Play now", "Play again"):
        hands.do(way_in, "Menu", "Concede", "Concede")
        assert hands.play.flow.over
    assert not list(folders.saves().glob("*"))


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
