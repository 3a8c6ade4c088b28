"""Every kind of decision in BCT by mouse alone, and what a turn of The Gap costs in clicks."""

import math

import pytest

from game.ai.player import question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.scenario.library import bundled
from game.scenario.saves import Save
from game.ui.play import plan_marks
from tests.rules.bct.field import TWO_HITS, Field, battalion, company, piece, stand
from tests.ui.hands import Hands
from tests.ui.test_code_red import look, orders, sit_down


def facing_off(red=(), blue=(), **keys):
    red = {"units": company("a", "m1", 40)} | dict(red)
    return Field(red, {"units": company("b", "bmp2", 55)} | dict(blue), **keys)


def places(hands, *names):
    return [hands.battle.unit(name).at[:2] for name in names]


def plan(hands):
    return hands.battle.staff("red")


def test_a_company_is_dragged_as_one_and_the_preview_shows_where_each_stand_will_be():
    hands = sit_down(facing_off())
    hands.click("a2")
    hands.hover((43, 45))
    promised = {each.id: each.at for each in hands.play.preview.company}
    hands.drag("a2", (43, 45))
    assert promised == {name: hands.battle.unit(name).at for name in ("a1", "a3")}
    assert all(x == pytest.approx(43, abs=0.2) for x, _ in places(hands, "a1", "a2", "a3"))


def test_the_whole_company_is_seen_on_its_way():
    hands = sit_down(facing_off())
    hands.drag("a2", (44, 45))
    hands.frame(0.17)
    shown = [each.body.x for each in hands.play.flow.playback.standing() if each.side == 0]
    assert len(shown) == 3 and all(41 < x < 43 for x in shown)


@pytest.mark.parametrize("formation", ["column", "line", "wedge"])
def test_each_formation_is_a_button(formation):
    hands = sit_down(facing_off())
    hands.do("a2", f"move {formation}", (42, 45))
    assert {hands.battle.unit(name).formation for name in ("a1", "a2", "a3")} == {formation}


def test_a_company_reverses_and_is_then_turned():
    hands = sit_down(facing_off())
    hands.do("a2", "reverse", (37, 45))
    assert hands.battle.unit("a1").facing == 90
    hands.do("a2", "face", (37, 20))
    assert hands.battle.unit("a1").facing == 0
    hands.do("done")
    assert orders(hands) == ["reverse", "face", "done"]


def test_one_stand_can_be_ordered_alone():
    hands = sit_down(facing_off())
    hands.do("a1", "step", (42.8, 42))
    assert [round(x) for x, _ in places(hands, "a1", "a2", "a3")] == [43, 40, 40]


def test_the_order_of_battle_selects_a_marker_which_deploys_and_advances_as_a_battalion():
    units = company("a", "bmp2", battalion="bn") + company("c", "t64", battalion="bn")
    red = {"units": units, "battalions": [battalion("bn", 20, 45)]}
    hands = sit_down(Field(red, company("b", "m3", 110), spotted=False))
    hands.do("orbat bn", "deploy", "orbat a1", "advance")
    before = places(hands, "a1", "c1")
    hands.do((before[0][0] + 3, before[0][1]))
    assert orders(hands) == ["deploy", "advance"]
    assert all(b[0] > a[0] + 1 for a, b in zip(before, places(hands, "a1", "c1"), strict=True))


def test_a_degraded_stand_falls_back():
    hands = sit_down(facing_off(terrain=[piece("woods", 30, 38, 36, 52)]).rig("a1", damage=2))
    hands.do("a1", "fall_back")
    assert hands.battle.unit("a1").at[0] < 37


def test_a_company_leaves():
    red = {"units": company("a", "m1", 3), "scoring": [{"kind": "exit", "edge": "west"}]}
    hands = sit_down(facing_off(red))
    hands.do("a1", "leave")
    assert {unit.status for unit in hands.battle.force("red")} == {"left"}


@pytest.mark.parametrize(("action", "status"), [("dig_in", "on_table"), ("remount", "aboard")])
def test_infantry_get_out_and_then_dig_in_or_get_back_in(action, status):
    game = facing_off({"units": [stand("a", "bmp2", 10, 45)]}, options={"infantry": True})
    hands = sit_down(game)
    hands.do("dismount")
    assert hands.battle.unit("a infantry").on_table
    hands = sit_down(game.do("a", "dismount").end_turn())
    hands.do("a infantry", action)
    assert orders(hands)[-1] == action and hands.battle.unit("a infantry").status == status


def test_a_mortar_marker_is_moved_to_another_stand():
    units = company("a", "m1", 40, battalion="bn")
    red = {"units": units, "battalions": [battalion("bn", 20, 45, mortars=1)]}
    hands = sit_down(facing_off(red).until("mortars"))
    other = next(each.id for each in hands.battle.stands("red") if not each.smoke)
    hands.do(other, "mortar_smoke")
    assert [each.id for each in hands.battle.stands("red") if each.smoke] == [other]
    hands.do("a2", "mortar_he", "accept")
    assert orders(hands)[-2:] == ["mortar_he", "accept"]


def gunners():
    batteries = [
        {"id": "guns"},
        {"id": "rockets", "salvos": {"he": 1, "chemical": 1}},
        {"id": "heavy", "counter_battery": True},
    ]
    red = {"batteries": batteries, "flights": [{"id": "hog"}]}
    return facing_off(red, {"batteries": [{"id": "one"}, {"id": "two"}]}).until("artillery")


@pytest.mark.parametrize(
    ("clicks", "asset"),
    [
        (["suppress", "suppress rockets", "b1"], "rockets"),
        (["support", "b1"], "guns"),
        (["smoke", "b1"], "guns"),
        (["chemical", (56, 45)], "rockets"),
        (["guns", "b1"], "hog"),
        (["bombs", "b3"], "hog"),
        (["counter", "counter heavy on one"], "heavy"),
    ],
)
def test_each_mission_is_planned_by_mouse(clicks, asset):
    hands = sit_down(gunners())
    hands.do(*clicks)
    assert orders(hands)[-1] == clicks[0]
    assert (plan(hands).missions[-1].asset, plan(hands).missions[-1].kind) == (asset, clicks[0])


def test_a_battery_is_stood_down():
    hands = sit_down(gunners())
    hands.do("stand_down", "stand_down guns")
    assert [mission.asset for mission in plan(hands).missions] == ["heavy"]


def test_the_fire_plan_is_drawn_and_changed_with_the_odds_shown():
    hands = sit_down(facing_off().until("fire"))
    assert len(plan_marks.arrows(hands.battle, "red")) == 3
    planned = hands.picture(hands.play.camera.viewport)
    hands.do("clear")
    assert not plan(hands).targets and hands.picture(hands.play.camera.viewport) != planned
    hands.click("a1")
    hands.hover("b2")
    forecast = hands.play.preview.outlook.forecast
    assert forecast.roll == "3 stands" and math.isclose(sum(forecast.outcomes.values()), 1)
    hands.do("b2")
    assert len(plan(hands).targets) == 3
    hands.do("a1", "hold_fire", "a3", "fire", "b1")
    assert plan(hands).targets == (("a3", "b1"),)


def test_a_point_of_cohesion_is_moved_to_another_stand():
    game = facing_off({"regiment": {"cohesion": 1}}).rig("a1", damage=2).rig("a3", damage=1)
    hands = sit_down(game.until("cohesion", cohesion=[TWO_HITS]))
    hands.do("a3", "mend", "accept")
    look(hands)
    state = hands.play.flow.sitting.record.state
    assert (state.units["a1"].damage, state.units["a3"].damage) == (1, 0)


class Counting(Hands):
    clicks = 0

    def drag_pixels(self, *args):
        self.clicks += 1
        super().drag_pixels(*args)


def test_a_mid_battle_turn_of_the_gap_takes_at_most_forty_clicks():
    """The Soviets advance every formation that they have, and accept their staff's plans."""
    setup, veteran = bundled("the-gap"), make_player("veteran", "bct")
    controller = Controller.start(setup.opening(), 1)
    while controller.record.state.turn < 6:
        controller.order(controller.deciding, veteran.choose(*question(controller)))
    hands = Counting(Save(setup, controller.record, ("human", "veteran"), None))
    hands.wait()
    before = {each.id: each.at for each in hands.battle.stands("soviet")}
    while hands.battle.state.turn == 6:
        hands.frame()
        if "hold_all" not in hands.buttons:
            hands.do("done" if "done" in hands.buttons else "accept")
            continue
        unmoved = map(hands.battle.unit, hands.selection.decision.units)
        if not (fit := [each for each in unmoved if not hands.battle.degraded(each)]):
            hands.do("hold_all")
            continue
        lead = min(fit, key=lambda each: each.at)
        hands.click(lead.id)
        hands.do("advance" if "advance" in hands.buttons else "move")
        # A click on another stand would select it.
        ahead = ((lead.at[0] - 4, lead.at[1] + aside) for aside in (0, 3, -3, 6, -6))
        stands = hands.battle.on_table()
        hands.do(next(p for p in ahead if all(math.dist(p, u.at[:2]) > u.base for u in stands)))
        assert hands.clicks < 100, hands.window.notice
    after = hands.play.flow.sitting.record.state.units
    assert len(before) > 35
    assert sum(after[name].at[0] < at[0] - 1 for name, at in before.items()) > 0.75 * len(before)
    assert {"fire", "call"} <= {e.kind for e in hands.play.flow.sitting.view.events[-200:]}
    assert hands.clicks <= 40
