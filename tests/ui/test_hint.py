"""The hint shows the veteran's order, and leaves it to the player."""

import time

import pytest

from game.ai.player import question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.ui.play.thoughts import advice
from tests.scenario.bundled import bundled
from tests.ui.hands import box, ganger, red_to_play

WALL = {"id": "wall", "kind": "block", "height": 4, "polygon": box(14, 1, 2, 14)}


def hinted(hands):
    hands.click("Hint")
    for _ in range(3000):
        if not hands.play.hint.busy:
            break
        time.sleep(0.01)
        hands.frame()
    return hands.play.hint


@pytest.fixture
def hands():
    red, blue = [ganger("vex", 3, 10), ganger("rook", 3, 4)], [ganger("foe", 27, 10)]
    return red_to_play(red, blue, terrain=[WALL])


def test_a_hint_is_shown_and_not_given_until_the_player_clicks_its_mark(hands):
    sitting = hands.play.flow.sitting
    before, hint = sitting.record, hinted(hands)
    order = hint.order
    assert sitting.record is before
    assert hint.words.count(hands.battle.unit(order.unit).name) == 1
    hands.do(order.to)
    assert hands.battle.unit(order.unit).at == pytest.approx(order.to, abs=0.1)
    assert (hint.order, hint.words) == (None, "")


def test_asking_again_puts_it_away(hands):
    hint = hinted(hands)
    assert hint.order
    hands.click("Hint")
    assert (hint.order, hint.words, hint.busy) == (None, "", False)


def test_it_looks_past_the_veterans_standing_orders():
    setup = bundled("the-well")
    controller, veteran = Controller.start(setup.opening(), 1), make_player("veteran", "code_red")
    while (order := veteran.choose(*question(controller))).action != "reactions":
        controller.order(controller.deciding, order)
    hint = advice(setup, controller.record)
    while order.action in ("reactions", "prompts"):
        controller.order(controller.deciding, order)
        order = veteran.choose(*question(controller))
    assert hint == order
    assert hint.unit
