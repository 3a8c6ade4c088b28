"""Short runs of the checks in docs/figures.md, each in its own process, and what they found."""

import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.ui import theme
from tests.ui.hands import ganger, red_to_play
from tests.ui.monkey.gestures import click


def run(*command):
    root = Path(__file__).resolve().parents[2]
    done = subprocess.run(
        [sys.executable, "-m", *command], cwd=root, capture_output=True, text=True, timeout=600
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_a_kill_in_the_middle_of_saving_leaves_the_last_good_save():
    assert "5 with a draft on the disk" in run("tests.kills", "--kills", "5")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX limits and permissions")
def test_a_full_disk_or_a_read_only_folder_warns_and_play_goes_on():
    assert run("tests.ui.bad_disk", "full", "read-only").count("lost nothing") == 2


def test_random_events_reach_every_screen_and_break_none():
    briefly = ("--rounds=1", "--stay=5", "--returns=0", "--real=0", "--scenario=learn-gang-war")
    said = run("tests.ui.monkey", *briefly)
    assert "Missed: none" in said and " 0 faults" in said


@pytest.mark.parametrize("size", [(1, 1), (40, 900), (900, 30)])
def test_a_game_survives_a_window_with_no_room(size):
    hands = red_to_play([ganger("ann", 5, 5)], [ganger("bob", 25, 5)], size=(320, 180))
    hands.resize(size)
    hands.press("tab")
    hands.resize((320, 180))
    assert hands.selection.unit == "ann"


@pytest.mark.parametrize("words", ["", "\ufe0f", "\u034f\u0301", "\u200b"])
@pytest.mark.parametrize("pixels", [0, 14])
def test_words_with_no_width_can_be_drawn(words, pixels):
    assert theme.lettering(words, pixels, theme.TEXT).width > 0


def test_a_press_in_the_same_frame_as_a_release_meets_the_buttons_as_they_now_are():
    red = [ganger("ann", 5, 5), ganger("cat", 5, 15)]
    hands = red_to_play(red, [ganger("bob", 25, 5)], size=(320, 180))
    hands.click("ann")
    move = hands.pixel(hands.selection.armed.action.id)
    hands.window.frame([*click(hands.pixel((15, 10)), pygame.BUTTON_RIGHT), *click(move)], 0)
    assert hands.selection.chosen is None
