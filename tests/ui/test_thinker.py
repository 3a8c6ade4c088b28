"""The computer thinks in a process of its own. Other tests leave it to a thread, to save time."""

import os
import sys
import time

import pytest

from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.engine.decisions import CONCEDE
from game.ui.play.sitting import Sitting
from game.ui.play.thinker import Lost, Thinker, thinker
from game.ui.play.thoughts import advice
from tests.scenario.bundled import bundled
from tests.ui.hands import ganger, setup


@pytest.fixture(scope="module")
def apart():
    with thinker.apart():
        yield


def thought(job, *args, by=thinker):
    return by.submit(job, *args).result(60)


def play_one(sitting):
    give_up = time.monotonic() + 60
    while sitting.computer_order() is None:
        assert time.monotonic() < give_up
        time.sleep(0.001)
    sitting.obey_computer()
    sitting.finish_saving()


def yard():
    return setup([ganger("ann", 3, 10)], [ganger("bo", 9, 10)])


@pytest.mark.parametrize("name", ["dockside", "the-well", "the-gap"])
def test_the_game_is_the_one_that_would_be_played_with_no_window(apart, name):
    start = bundled(name)
    sitting = Sitting.new(start, ("random", "random"), 1)
    controller = Controller.start(start.opening(), 1)
    player = make_player("random", start.ruleset.id)
    for _ in range(6):
        play_one(sitting)
        controller.order(controller.deciding, answer(player, question(controller)).order)
    assert sitting.record == controller.record


def test_a_game_begins_with_a_fresh_process_and_lets_it_go_at_its_end(apart):
    before = thought(os.getpid)
    sitting = Sitting.new(yard(), ("human", "human"), 1)
    during = thought(os.getpid)
    assert thought(os.getpid) == during != before
    sitting.order(sitting.deciding, CONCEDE)
    assert thought(os.getpid) not in (during, os.getpid())


def test_the_hint_is_the_same_from_there(apart):
    start = yard()
    record = Controller.start(start.opening(), 1).record
    assert thought(advice, start, record) == advice(start, record)


def test_printing_does_no_harm_and_a_fault_comes_back_as_itself(apart):
    process = thought(os.getpid)
    thought(os.write, 1, b"a player's chatter\n")
    with pytest.raises(ValueError, match="invalid literal"):
        thought(int, "seven")
    assert thought(os.getpid) == process != os.getpid()


def test_a_player_who_reads_the_keyboard_cannot_take_a_job_from_the_pipe(apart):
    assert thought(os.read, 0, 1) == b""


def test_a_process_that_dies_is_replaced_and_ends_with_the_window():
    own = Thinker()
    with own.apart():
        first = thought(os.getpid, by=own)
        own._process.kill()
        assert thought(os.getpid, by=own) not in (first, os.getpid())
        process, endless = own._process, own.submit(time.sleep, 50)
        while not endless.running():
            time.sleep(0.001)
        time.sleep(0.05)
    assert process.poll() is not None
    assert isinstance(endless.exception(10), Lost)


def test_where_no_process_can_start_a_thread_thinks(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no python"))
    own = Thinker()
    with own.apart():
        assert thought(os.getpid, by=own) == os.getpid()


def test_a_player_whose_thought_is_lost_passes(monkeypatch):
    def lose(job):
        raise Lost

    monkeypatch.setattr(thinker, "_do", lose)
    sitting = Sitting.new(yard(), ("veteran", "veteran"), 1)
    passing = Controller(sitting.setup.opening(), sitting.record)
    passing.order(passing.deciding, question(passing).view.decision.pass_order)
    play_one(sitting)
    assert sitting.record == passing.record
