"""The menu and `play`, and how every command meets trouble."""

import os
import sys
from pathlib import Path

import pygame
import pytest

from game.cli import arguments
from game.ui import app
from tests.cli.process import run
from tests.scenario.samples import STORED_SAVE, STORED_SCENARIO, alley

LINUX_ONLY = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's devices")

READERS = [
    ["play"],
    ["check"],
    ["sight"],
    ["path", "tim", "1,1"],
    ["odds", "tim", "bo"],
    ["simulate", "--players", "random,random", "--games", "1"],
    ["render", "-o", "never.png"],
]


@pytest.fixture
def opened(monkeypatch):
    calls = []
    monkeypatch.setattr(app, "run", lambda *given: calls.append(given))
    return calls


def test_no_command_opens_the_menu(sandtable, opened):
    assert sandtable().code == 0
    assert opened == [(None, None, None)]


def test_play_opens_a_scenario_or_a_save(sandtable, opened):
    assert sandtable("play", "dockside", "--players", "random,human", "--seed", "4").code == 0
    assert sandtable("play", STORED_SAVE).code == 0
    (setup, players, seed), (save, as_saved, _) = opened
    assert (setup.scenario.name, players, seed) == ("Dockside", ("random", "human"), 4)
    assert (save.record.decisions, as_saved) == (15, None)


def test_play_refuses_an_unknown_player_before_any_window(sandtable, opened):
    assert "'wizard'" in sandtable("play", STORED_SAVE, "--players", "human,wizard").refusal
    assert opened == []


@LINUX_ONLY
def test_with_no_display_the_commands_that_need_none_are_named():
    ran = run(SDL_VIDEODRIVER=None, DISPLAY=None, WAYLAND_DISPLAY=None, XDG_RUNTIME_DIR=None)
    assert (ran.returncode, ran.stdout) == (2, "")
    assert all(words in ran.stderr for words in ("no display", "simulate", "render"))


def test_the_other_pygame_is_named(sandtable, monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    assert "needs pygame-ce" in sandtable().refusal
    assert "needs pygame-ce" in sandtable("render", STORED_SAVE, "-o", "never.png").refusal


@pytest.mark.parametrize("words", READERS, ids=lambda words: words[0])
def test_every_command_names_a_bad_file(sandtable, write, tmp_path, words):
    command, *rest = words
    path = write(alley("pistol", "pistl"))
    assert sandtable(command, path, *rest).refusal.startswith(f"{path}:11: sides.red.units.tim")
    assert "a folder, not a file" in sandtable(command, tmp_path, *rest).refusal
    assert "no such file" in sandtable(command, tmp_path / "gone.yaml", *rest).refusal
    assert "no such file" in sandtable(command, "x" * 5000, *rest).refusal


def test_help_succeeds_and_bad_usage_does_not(sandtable):
    ran = sandtable("--help")
    assert ran.code == 0
    assert "simulate" in ran.out
    assert "invalid choice" in sandtable("fight").refusal


@pytest.mark.parametrize(
    ("trouble", "code", "words"),
    [
        (KeyboardInterrupt(), 130, "Interrupted"),
        (ModuleNotFoundError(name="shapely"), 2, "'shapely' is missing"),
        (ZeroDivisionError(), 2, "a fault of its own: ZeroDivisionError"),
    ],
)
def test_trouble_gets_a_message_and_no_traceback(sandtable, monkeypatch, trouble, code, words):
    def fail(name):
        raise trouble

    monkeypatch.delenv("SANDTABLE_DEBUG")
    monkeypatch.setattr(arguments, "scenario", fail)
    ran = sandtable("check", "dockside")
    assert ran.code == code
    assert words in ran.err


@LINUX_ONLY
def test_a_closed_pipe_ends_a_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    ran = run("list", "--json", stdout=writer)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, "")


@LINUX_ONLY
def test_output_that_cannot_be_written_is_reported_once():
    with Path("/dev/full").open("w") as full:
        ran = run("list", "--json", stdout=full)
    assert (ran.returncode, ran.stderr) == (2, "Sandtable had to stop: No space left on device\n")


def test_a_terminal_without_accents_still_gets_its_answer():
    ran = run("check", STORED_SCENARIO, PYTHONIOENCODING="ascii")
    assert (ran.returncode, ran.stdout[:12]) == (0, "Caf\\xe9 Yard")
