"""What has been worked out for a game goes when the game goes."""

import gc
import weakref

import pytest

from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.engine.decisions import CONCEDE
from game.rules.common.keeping import kept
from game.scenario.library import bundled


def play_a_little(setup, level, decisions=8):
    controller = Controller.start(setup.opening(), 1)
    player = make_player(level, setup.ruleset.id)
    while (side := controller.deciding) and controller.record.decisions < decisions:
        given = answer(player, question(controller))
        assert not given.fallback
        controller.order(side, given.order)
    if side:
        controller.order(side, CONCEDE)


@pytest.mark.parametrize("scenario", ["learn-gang-war", "learn-code-red", "learn-bct"])
def test_a_finished_game_leaves_no_set_up_or_table_behind(scenario):
    setup = bundled(scenario)
    for level in ("random", "recruit", "veteran", "elite"):
        play_a_little(setup, level)
    assert setup.kept
    left = [weakref.ref(setup), weakref.ref(setup.table((), ()))]
    del setup
    gc.collect()
    assert [each() for each in left] == [None, None]


def test_each_set_up_keeps_its_own_latest_answers():
    asked = []

    @kept(2)
    def turns_and(setup, more):
        asked.append(more)
        return setup.turns + more

    short, long = bundled("learn-gang-war"), bundled("first-contact")
    assert short.turns != long.turns
    for more in (1, 2, 1, 3, 2):
        assert turns_and(short, more) == short.turns + more
    assert turns_and(long, 2) == long.turns + 2
    assert asked == [1, 2, 3, 2, 2]
