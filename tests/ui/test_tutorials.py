"""Each tutorial, played by clicking where it points."""

import random

import pytest

from game.ai.player import question
from game.ai.registry import make_player
from game.scenario import library
from game.scenario.errors import BadFile
from game.scenario.library import bundled
from game.scenario.reader import parse_scenario
from game.scenario.saves import read_save
from game.ui.play import tutor
from game.ui.play.result import ResultDialog
from game.ui.screens.tutorials import TUTORIALS
from tests.ui.hands import Hands


def learner(name, **keys):
    setup = bundled(name)
    return Hands(setup, tutor.players(setup.scenario), **keys)


def follow(hands, most=120):
    """Until there is nothing left to learn. Returns the lessons that were shown."""
    shown = []
    for _ in range(most):
        hands.wait()
        hands.frame()
        if hands.top is not hands.play or not hands.play.tutor.to_learn:
            return list(dict.fromkeys(shown))
        advice = hands.play.tutor.advice()
        shown.append(advice.title)
        hands.click(advice.click)
    raise AssertionError(f"stuck at {shown[-1]}: {hands.window.notice}")


def play_out(hands, player, orders=1000):
    sitting = hands.play.flow.sitting
    computer = make_player(player, sitting.setup.ruleset.id)
    for n in range(orders):
        hands.wait()
        if hands.top is not hands.play:
            return
        view = question(sitting._controller).view
        hands.play.flow.give(computer.choose(view, random.Random(n)))


@pytest.mark.parametrize("name", TUTORIALS)
def test_following_the_pointer_teaches_every_lesson_and_the_game_then_ends(name):
    hands = learner(name, size=(960, 540))
    assert set(follow(hands)) >= {lesson.title for lesson in hands.play.tutor.lessons}
    assert not hands.play.tutor.to_learn
    play_out(hands, "veteran")
    assert isinstance(hands.top, ResultDialog)


@pytest.mark.parametrize("name", TUTORIALS)
def test_it_copes_with_a_player_who_goes_his_own_way(name):
    hands = learner(name, seed=2, size=(960, 540))
    hands.wait()
    hands.do("ready")
    play_out(hands, "random", orders=4)
    follow(hands)
    assert not hands.play.tutor.to_learn


def test_progress_follows_an_undo_and_a_save():
    hands = learner("learn-bct")
    while hands.wait() or len(hands.play.tutor.to_learn) > 7:
        hands.frame()
        hands.click(hands.play.tutor.advice().click)
    assert hands.play.tutor.advice().title == "Finish the move"
    saved = hands.play.flow.sitting.save()
    hands.do("Undo")
    assert hands.play.tutor.advice().title == "Lead with the scout"
    assert Hands(read_save(saved)).play.tutor.advice().title == "Finish the move"


def test_it_is_reached_from_the_menu_and_can_be_skipped_or_closed():
    hands = Hands()
    hands.click("Learn")
    hands.click("learn-gang-war")
    hands.wait()
    hands.frame()
    hands.click("Skip lesson")
    assert hands.play.tutor.to_learn[0].do == "walk"
    table = hands.play.camera.viewport.height
    hands.click("Close tutorial")
    assert hands.play.camera.viewport.height > table and "Skip lesson" not in hands.buttons


def test_a_lesson_for_a_unit_that_is_not_there_is_reported():
    text = library.find("learn-bct").read_text().replace("unit: scout", "unit: scuot")
    with pytest.raises(BadFile, match=r"scuot.*scout"):
        parse_scenario(text)
