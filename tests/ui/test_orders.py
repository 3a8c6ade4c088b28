"""Giving orders with the mouse and keys."""

import math

import pygame
import pytest

from tests.ui.hands import Hands, box, ganger, red_to_play, setup

SHED = {"id": "shed", "kind": "building", "polygon": box(8, 4, 6, 6), "height": 2.5}
LADDER = {"id": "ladder", "kind": "ladder", "polygon": box(7.5, 6.5, 0.5, 1), "height": 2.5}


def duel(**scenario):
    red = [ganger("ann", 6, 14, weapons=["assault_rifle", "shiv"]), ganger("al", 3, 3)]
    return red_to_play(red, [ganger("bo", 16, 14), ganger("bea", 27, 3)], **scenario)


def at(hands, unit):
    return pytest.approx(hands.battle.unit(unit).at, abs=0.05)


def test_click_then_click_walks():
    hands = duel()
    hands.do("ann", (8, 16))
    assert at(hands, "ann") == (8, 16, 0)
    assert hands.happened()[-1] == "walk"


def test_a_drag_walks():
    hands = duel()
    hands.drag("ann", (8, 16))
    assert at(hands, "ann") == (8, 16, 0)


@pytest.mark.parametrize("heading", range(0, 360, 40))
def test_a_drag_too_far_stops_at_the_limit_and_is_accepted(heading):
    hands = duel()
    turn = math.radians(heading)
    hands.drag("ann", (6 + 5.3 * math.cos(turn), 14 + 5.3 * math.sin(turn)))
    assert math.dist(hands.battle.unit("ann").at[:2], (6, 14)) == pytest.approx(4, abs=0.01)


def test_a_move_is_the_same_at_any_zoom():
    ends = []
    for notches in (0, 5):
        hands = duel()
        hands.hover("ann")
        hands.wheel(notches)
        hands.drag("ann", (11, 14))
        ends.append(hands.battle.unit("ann").at)
    assert ends[0] == pytest.approx(ends[1], abs=0.03)


def test_run_is_one_key_away_and_goes_further():
    hands = duel()
    hands.click("ann")
    hands.press("r")
    hands.do((13, 14))
    assert at(hands, "ann") == (12, 14, 0)
    assert hands.happened()[-1] == "run"


def test_a_click_on_a_roof_climbs_the_ladder():
    hands = red_to_play([ganger("ann", 7.3, 7)], [ganger("bo", 28, 18)], terrain=[SHED, LADDER])
    hands.do((8.6, 7))
    assert hands.battle.unit("ann").at[2] == 2.5


def test_the_level_key_picks_between_a_gantry_and_the_ground():
    gantry = {"id": "gantry", "kind": "gantry", "polygon": box(14, 6, 8, 2), "elevation": 2.2}
    hands = red_to_play([ganger("ann", 15, 7, 2.5)], [ganger("bo", 28, 18)], terrain=[SHED, gantry])
    hands.hover((16.5, 7))
    assert hands.play.preview.ghost.at[2] == 2.5
    hands.press("l")
    assert hands.play.preview.ghost.at[2] == 0
    assert any("Drop" in risk.words for risk in hands.play.preview.risks)


def test_the_odds_show_before_a_click_on_an_enemy_shoots_him():
    hands = duel()
    hands.click("ann")
    hands.hover("bo")
    shown = hands.play.preview.outlook.forecast
    assert shown == hands.battle.forecast(hands.battle.unit("ann"), hands.battle.unit("bo"))
    hands.do("bo")
    shot = next(e for e in hands.play.flow.sitting.view.events if e.kind == "shoot")
    assert len(shot.throws[0].faces) == sum(value for _, value, _ in shown.modifiers) == 2


@pytest.mark.parametrize(("button", "dice", "attacks"), [("aim", 3, 1), ("rapid_fire", 2, 2)])
def test_a_stance_from_the_bar_changes_the_shot(button, dice, attacks):
    hands = duel()
    hands.do("ann", button, "bo")
    shots = [e for e in hands.play.flow.sitting.view.events if e.kind == "shoot"]
    assert [len(shot.throws[0].faces) for shot in shots] == [dice] * attacks


def test_a_click_on_a_near_enemy_with_walk_chosen_closes_and_the_next_strikes():
    hands = red_to_play([ganger("ann", 6, 14)], [ganger("bo", 10, 14)])
    hands.do("walk", "bo", "bo")
    assert at(hands, "ann") == (8.8, 14, 0)
    assert "melee" in hands.happened()


def test_a_disabled_action_says_why():
    hands = duel()
    hands.do("ann", "berserk")
    assert hands.window.notice == "Not in melee"
    assert hands.battle.unit("ann").utility is None


def test_a_shot_at_a_hidden_enemy_is_explained_and_costs_nothing():
    blue = [ganger("bo", 16, 7), ganger("bea", 6, 18)]
    hands = red_to_play([ganger("ann", 6, 7)], blue, terrain=[SHED])
    before = hands.battle.state
    hands.do("shoot", "bo")
    assert hands.window.notice == "Bo is hidden by the building"
    assert [slab.blocks for slab in hands.play.preview.outlook.side_view.slabs] == [True]
    assert hands.battle.state == before


def test_a_door_is_reached_and_opened_by_clicking_on_it():
    door = {"id": "gate", "kind": "door", "polygon": box(9, 12, 0.4, 3)}
    hands = red_to_play([ganger("ann", 6, 14)], [ganger("bo", 28, 18)], terrain=[door])
    hands.do((9.2, 13), (9.2, 13))
    assert hands.battle.state.open_doors == ("gate",)


def test_loot_is_reached_lifted_and_carried_off():
    crate = {"id": "crate", "kind": "loot", "at": [2.95, 10]}
    red, blue = [ganger("ann", 1.9, 10), ganger("al", 3, 3)], [ganger("bo", 28, 18)]
    hands = red_to_play(red, blue, devices=[crate], mission="loot")
    hands.do("ann", (3.1, 10), (0.7, 10), "leave")
    assert hands.battle.unit("ann").status == "left"
    assert hands.battle.state.devices["crate"].carrier == "ann"


def test_smoke_lands_where_the_player_clicks():
    hands = red_to_play([ganger("ann", 6, 14, gear=["smoke_grenade"])], [ganger("bo", 28, 18)])
    hands.do("use", (11, 15))
    [cloud] = hands.battle.state.smoke
    assert cloud.at == pytest.approx((11, 15, 0), abs=0.05)


def test_tab_goes_round_the_units_and_a_right_click_puts_one_down():
    hands = duel()
    seen = []
    for _ in range(3):
        hands.press("tab")
        seen.append(hands.selection.unit)
    assert seen == ["ann", "al", "ann"]
    hands.click((20, 10), pygame.BUTTON_RIGHT)
    assert hands.selection.unit is None


def test_deployment_keeps_a_dragged_unit_in_its_zone():
    red = [{"id": "ann", "profile": "ganger"}, {"id": "al", "profile": "ganger"}]
    hands = Hands(setup(red, [ganger("bo", 28, 18)]), ("human", "human"))
    hands.drag("ann", (20, 4))
    assert at(hands, "ann") == (6, 4, 0)
    hands.wait()
    hands.press("space")
    assert hands.battle.state.turn == 1


def test_undo_takes_back_a_move_but_never_a_roll():
    hands = duel()
    before = hands.battle.state
    hands.do("ann", (8, 16))
    hands.press("z")
    assert hands.battle.state == before
    hands.do("bo")
    after_the_shot = hands.battle.state
    hands.press("z")
    assert hands.battle.state == after_the_shot != before
    assert "nothing to undo" in hands.window.notice.lower()
