"""The window's pictures keep to their budget, and a game that is left is freed."""

import gc
import mmap
import weakref

import pygame
import pytest

from game.lab import gauge
from game.scenario.library import bundled
from game.ui import app
from game.ui.bench import memory
from game.ui.pixels import Store
from tests.ui.hands import Hands


@pytest.mark.parametrize("scenario", ["learn-gang-war", "learn-code-red", "learn-bct"])
def test_a_game_that_is_left_is_freed(scenario):
    hands = Hands(bundled(scenario), ("human", "recruit"), size=(400, 225))
    hands.wait()
    hands.press("tab")
    hands.hover((10, 10))
    hands.do("Menu", "Concede", "Concede")
    left = [weakref.ref(each) for each in (hands.play, hands.play.flow.sitting.setup)]
    ground = weakref.ref(hands.play.scene)
    while hands.top.busy:
        hands.frame()
    hands.click("Replay")
    assert ground() is None, "the game behind a replay keeps no pixels"
    hands.click("Back")
    hands.window.after_leaving = gc.collect
    hands.click("Main menu")
    assert [each() for each in left] == [None, None]


def test_pictures_keep_to_their_budget_and_one_in_use_stays():
    store, painted = Store(budget=200_000), []

    @store.keeping
    def square(side):
        painted.append(side)
        return pygame.Surface((side, side), depth=32), "a corner"

    watched = []
    for side in range(90, 120):
        assert square(10)[0].width == 10
        watched.append(weakref.ref(square(side)[0]))
        assert sum(4 * each().width ** 2 for each in watched if each()) <= 200_000
    assert painted.count(10) == 1
    assert [each().width for each in watched if each()] == [117, 118, 119]


@pytest.mark.skipif(not gauge.can_read(), reason="it reads Linux's /proc")
def test_the_gauge_sees_memory_that_is_taken():
    before = gauge.now()
    with mmap.mmap(-1, 50_000_000) as taken:  # The heap might have that much to spare.
        taken[:: mmap.PAGESIZE] = bytes(len(range(0, len(taken), mmap.PAGESIZE)))
        assert gauge.now().window - before.window == pytest.approx(50, abs=15)


def test_play_and_bench_go_on_where_the_system_tells_no_memory(monkeypatch, tmp_path):
    monkeypatch.setattr(gauge, "_PROC", tmp_path / "absent")
    assert list(memory.rows()) == []
    assert gauge.peak_megabytes() != 0
    with app.opened(None, None, None) as window:
        window.frame([], 0)
        assert window.canvas.hotspots
