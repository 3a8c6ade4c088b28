import os
import time

import pygame
import pytest
from msgspec import structs

from game import folders
from game.scenario import files
from game.scenario.draft import Draft
from game.scenario.forces import unsaved
from game.scenario.saves import read_save
from game.ui import app, rescue
from game.ui.forces import ForceBuilder
from game.ui.screens.after_crash import AfterCrash
from game.ui.screens.menu import MainMenu
from game.ui.studio.editor import EditorScreen
from tests.ui.hands import Hands, ganger, red_to_play

SIZE = (640, 360)


def crash(hands):
    hands.top.update = lambda seconds: 1 / 0
    with pytest.raises(ZeroDivisionError):
        app.run_guarded(hands.window)


def next_start():
    hands = Hands(size=SIZE)
    app.offer_to_continue(hands.window)
    hands.frame()
    return hands


def a_move():
    hands = red_to_play([ganger("ann", 5, 5)], [ganger("bob", 25, 5)], size=SIZE)
    hands.do("ann", (8, 5))
    return hands


def a_filled_force():
    hands = Hands(lambda window, back: window.show(ForceBuilder(window, back)), size=SIZE)
    hands.click("Fill the rest")
    return hands


def test_an_error_leaves_a_save_and_a_report_and_the_next_start_continues(capsys):
    hands = a_move()
    record = hands.play.flow.sitting.record
    hands.play.flow.sitting.autosave.unlink()
    crash(hands)
    [report] = rescue.reports().glob("*.txt")
    assert str(report) in capsys.readouterr().err
    assert all(each in report.read_text("utf-8") for each in ("1 / 0", "PlayScreen", "MouseButton"))
    hands = Hands(size=SIZE)
    hands.window = app.launch(None, None, None)
    hands.frame()
    assert isinstance(hands.top, AfterCrash)
    hands.press("return")
    assert hands.play.flow.sitting.record == record
    assert isinstance(next_start().top, MainMenu)


def test_an_error_before_the_first_frame_leaves_a_report_and_forgets_no_rescue(monkeypatch, capsys):
    hands = a_move()
    crash(hands)
    with monkeypatch.context() as patch, pytest.raises(KeyError):
        patch.setattr(MainMenu, "__init__", lambda *_: {}["at the start"])
        app.run(None, None, None)
    report = rescue.reports() / rescue.last_crash().report
    assert "KeyError: 'at the start'" in report.read_text("utf-8")
    assert str(report) in capsys.readouterr().err
    later = next_start()
    later.click("Continue")
    assert later.play.flow.sitting.record == hands.play.flow.sitting.record


def test_not_now_keeps_the_rescue_save():
    crash(a_move())
    next_start().click("Not now")
    assert isinstance(next_start().top, MainMenu)
    [path] = folders.saves().glob("rescue.*")
    assert read_save(path).record.log


def test_a_spoilt_game_falls_back_on_its_autosave(monkeypatch):
    hands = a_move()
    sitting = hands.play.flow.sitting
    good = sitting.record
    spoilt = type(good)(structs.replace(good.state, units={"ann": None}), good.cup, (), ())
    with monkeypatch.context() as patch:
        patch.setattr(type(sitting), "record", spoilt)
        crash(hands)
    assert list(folders.saves().iterdir()) == [sitting.autosave]
    hands = next_start()
    hands.click("Continue")
    assert hands.play.flow.sitting.record == good


def test_an_edit_is_continued_after_an_error():
    draft = Draft.new("gang_war", 20, 20, "in")
    draft.set(("name",), "Half done")
    crash(Hands(lambda window, back: window.show(EditorScreen(window, draft, back)), size=SIZE))
    hands = next_start()
    hands.click("Continue")
    assert hands.top.draft.text == draft.text


def test_a_force_is_continued_after_an_error():
    hands = a_filled_force()
    force = hands.top.desk.force
    crash(hands)
    hands = next_start()
    hands.click("Continue")
    assert hands.top.desk.force == force and hands.top.desk.changed


@pytest.mark.parametrize("ending", [("Save",), ("Back", "Discard")])
def test_an_unsaved_force_outlives_the_window_until_it_is_saved_or_discarded(ending):
    hands = a_filled_force()
    force = hands.top.desk.force
    hands.post(pygame.QUIT)
    hands.frame()
    hands = Hands(size=SIZE)
    hands.click("Force builder")
    hands.click("Recover")
    assert hands.top.desk.force == force
    for button in ending:
        assert len(unsaved.forces()) == 1
        hands.click(button)
    assert not unsaved.forces()


def test_a_damaged_note_of_a_crash_does_not_stop_the_start():
    files.replace(rescue.reports() / "latest.json", b'{"report": 3')
    assert isinstance(next_start().top, MainMenu)


def test_only_stale_drafts_are_swept_from_the_saves():
    names = (f".{'a' * 32}.part.json", f".{'b' * 32}.part.json", ".mine.part.json")
    stale, fresh, own = (folders.saves() / name for name in names)
    for path in (stale, fresh, own):
        files.replace(path, b"{")
    for path in (stale, own):
        os.utime(path, (0, time.time() - 200_000))
    a_move()
    assert (stale.exists(), fresh.exists(), own.exists()) == (False, True, True)


def test_a_save_waits_for_a_file_that_is_held_open(tmp_path, monkeypatch):
    refusals, move = [PermissionError(13, "Access is denied")] * 2, type(tmp_path).replace

    def held(draft, path):
        if refusals:
            raise refusals.pop()
        move(draft, path)

    monkeypatch.setattr(type(tmp_path), "replace", held)
    files.replace(tmp_path / "game.json", b"new")
    assert (tmp_path / "game.json").read_bytes() == b"new" and not refusals
