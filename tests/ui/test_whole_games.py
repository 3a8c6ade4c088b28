"""From the menu to the result, by mouse and keys alone."""

import math

import pytest

from game.engine.replay import difference
from game.ui.play.result import ResultDialog
from game.ui.screens.menu import MainMenu
from tests.ui.hands import Hands


def begin(red, blue, scenario="dockside"):
    hands = Hands(size=(960, 540))
    for button in ("New game", scenario, f"red {red}", f"blue {blue}", "Play"):
        hands.click(button)
    return hands


def take_a_turn(hands):
    """Like a keen beginner: attack whoever can be attacked, or else make for the nearest enemy."""
    if "ready" in hands.buttons:
        return hands.press("space")
    if hands.selection.unit is None:
        hands.press("tab")
    selection, battle = hands.selection, hands.battle
    unit = battle.unit(selection.unit)
    attacks = [option for option in selection.open_options if selection.is_attack(option)]
    before = hands.play.flow.sitting.record
    if attacks:
        hands.click(attacks[0].pick.legal[0])
    elif hands.buttons["walk"].refusal is None and not battle.engaged_with(unit):
        enemy = min(battle.enemies(unit), key=lambda each: math.dist(each.at, unit.at))
        hands.drag(unit.id, [(a + b) / 2 for a, b in zip(unit.at, enemy.at, strict=True)][:2])
    if hands.play.flow.sitting.record is before:
        hands.press("space")
    return None


@pytest.mark.parametrize(
    ("red", "blue"), [("human", "veteran"), ("random", "human"), ("human", "human")]
)
def test_a_whole_game(red, blue):
    hands = begin(red, blue)
    asked = set()
    for _ in range(600):
        hands.wait()
        if isinstance(hands.top, ResultDialog):
            break
        asked.add(hands.selection.decision.side)
        take_a_turn(hands)
    sitting = hands.play.flow.sitting
    assert isinstance(hands.top, ResultDialog)
    assert asked == {side for side, who in (("red", red), ("blue", blue)) if who == "human"}
    done = {(event.side, event.kind) for event in sitting.view.events}
    assert done >= {(side, kind) for side in asked for kind in ("walk", "shoot")}
    assert difference(sitting.setup.opening(), sitting.record) is None
    hands.click("Main menu")
    assert isinstance(hands.top, MainMenu)


def test_two_computers_can_be_watched_paused_and_skipped():
    hands = begin("random", "random")
    hands.press("p")
    held = hands.play.flow.sitting.record
    for _ in range(5):
        hands.frame(10)
    assert hands.play.flow.sitting.record is held
    hands.click("Skip")
    hands.wait()
    assert isinstance(hands.top, ResultDialog)


def test_a_player_may_concede():
    hands = begin("human", "veteran")
    hands.wait()
    hands.do("Menu", "Concede", "Concede")
    hands.frame()
    assert isinstance(hands.top, ResultDialog)
    assert hands.battle.state.result.winner == "blue"
