"""The veteran and elite in small BCT positions, with one thing to get right in each."""

import pytest

from game.engine.decisions import Order
from tests.ai.bct_positions import AHEAD, far_off, order_for, play, skilled
from tests.rules.bct.field import EAST, WEST, Field, battalion, company, piece, stand

DELAY = {"scoring": [{"kind": "exit", "edge": "west"}, {"kind": "destroy"}]}


@skilled
def test_scouts_lead(level):
    game = Field([*company("a", "bmp2", 14), stand("s", "brdm", 14, 38)], far_off(), **AHEAD)
    assert play(game, level, turns=2)[0].unit == "s"
    assert game["s"].at[0] > max(game[name].at[0] for name in ("a1", "a2", "a3")) > 20


def test_the_veteran_marches_in_column_and_attacks_in_line():
    order = order_for(Field(company("a", "bmp2", 14), far_off(), **AHEAD), "veteran")
    assert (order.action, order.item) == ("move", "column") and order.to[0] > 18
    game = Field(company("a", "t64", 60), [stand("b", "brdm", 74, 45)], **AHEAD)
    order = order_for(game, "veteran")
    assert (order.action, order.item) == ("move", "line")


@skilled
def test_it_goes_by_dead_ground_only_when_it_is_watched(level):
    def after_a_move(blue):
        wall, goal = [piece("block", 50, 46, 90, 46.5)], [{"id": "goal", "at": [100, 38]}]
        game = Field([stand("a", "bmp2", 48, 46.2)], blue, terrain=wall, objectives=goal, turns=30)
        reason = play(game, level, phase="movement")[0].reason
        assert game["a"].at[0] > 50
        return game["a"].at[1] > 46.5, "dead ground" in reason

    assert after_a_move(company("b", "m1", 58, 26)) == (True, True)
    assert after_a_move(far_off()) == (False, False)


@skilled
@pytest.mark.parametrize(("facing", "start"), [(EAST, 62), (WEST, 58)])
def test_it_masses_against_whichever_is_the_flank_under_mortar_smoke(level, facing, start):
    units = [
        stand for y in (32, 58) for stand in company(f"a{y}_", "t64", start, y, battalion="bn")
    ]
    red = {"units": units, "battalions": [battalion("bn", 30, 45, mortars=2)]}
    blue = company("b", "t64", 60, posture="hasty", facing=facing)
    game = Field(red | {"scoring": [{"kind": "destroy"}]}, blue)
    orders = play(game, level, phase="movement")
    assert all("Flank" in game.modifiers(name, "b2", "defence") for name in ("a32_2", "a58_2"))
    assert any("flank" in order.reason for order in orders)
    play(game, level, phase="mortars")
    assert sum(game[each["id"]].smoke for each in units) == 2


@skilled
def test_the_guns_lay_smoke_for_an_assault_that_is_under_fire(level):
    def missions(enemy_at):
        red = {"units": company("a", "bmp2", 50), "batteries": [{"id": "one"}, {"id": "two"}]}
        blue = company("b", "m1", enemy_at, posture="deliberate")
        game = Field(red, blue, turns=1).rig("a1", "a2", "a3", moved=True).until("artillery")
        while (order := order_for(game, level)).action != "accept":
            game.controller.order("red", order)
        return [mission.kind for mission in game.staff().missions]

    assert "smoke" in missions(enemy_at=70)
    assert "smoke" not in missions(enemy_at=90)


@skilled
def test_a_rearguard_shoots_and_falls_back_by_bounds(level):
    def rearguard(blue):
        red = {"units": [*company("a", "m1", 30, 38), *company("c", "m1", 30, 50)], **DELAY}
        game = Field(red, blue, turns=16)
        game.rig(*(unit.id for unit in game.truth.stands("red")), posture="hasty", has_fired=True)
        orders = play(game, level)
        events = game.controller.record.events
        assert any(event.kind == "fire" and event.side == "red" for event in events)
        return sorted(round(game[name].at[0]) for name in ("a2", "c2")), orders

    (back, covering), orders = rearguard(company("b", "t64", 50, size=5))
    assert back < 28 and covering == 30
    assert "Covers its neighbour's bound" in [order.reason for order in orders]
    assert min(rearguard([stand("b", "bmp1", 44, 45)])[0]) >= 30


@skilled
def test_a_marker_deploys_once_it_would_have_a_target(level):
    red = {"units": company("a", "t64", battalion="bn"), "battalions": [battalion("bn", 40, 45)]}
    assert order_for(Field(red, far_off(), **AHEAD), level).action == "advance"
    order = order_for(Field(red, [stand("b", "m3", 60, 45)], **AHEAD), level)
    assert order.because("") == Order("deploy", "bn")


@skilled
def test_an_outgunned_defender_backs_out_of_sight(level):
    red = {"units": company("a", "m3", 40, size=2), "scoring": [{"kind": "deny"}]}
    blue = [*company("b", "m1", 52, 40), *company("c", "m1", 52, 52)]
    woods, behind = [piece("woods", 20, 30, 40.5, 60)], [{"id": "goal", "at": [10, 45]}]
    game = Field(red, blue, terrain=woods, objectives=behind)
    order = play(game, level, phase="movement")[0]
    assert not game.truth.sees(game[order.unit], game["b2"])
    assert 45 <= game[order.unit].facing <= 135


@skilled
def test_a_delaying_force_leaves_as_time_runs_out(level):
    red = {"units": company("a", "m3", 3), "scoring": [{"kind": "exit", "edge": "west"}]}
    assert order_for(Field(red, far_off(), turns=1), level).action == "leave"


@skilled
def test_aircraft_wait_for_a_target_that_is_worth_them(level):
    red = {"units": company("a", "m1", 10), "flights": [{"id": "hog"}]}
    game = Field(red, [stand("b", "brdm", 55, 45)]).until("artillery")
    assert order_for(game, level).action == "accept"
    order = order_for(Field(red, company("b", "t64", 55)).until("artillery"), level)
    assert (order.action, order.item) == ("guns", "hog")


@skilled
def test_a_chemical_salvo_falls_on_a_crowd_and_never_beside_friends(level):
    rockets = [{"id": "rockets", "salvos": {"chemical": 1}}]

    def order_with_friends_at(x):
        red = {"units": [stand("a", "t64", x, 45)], "batteries": rockets}
        return order_for(Field(red, company("b", "m1", 55)).until("artillery"), level).because("")

    assert order_with_friends_at(20) == Order("chemical", item="rockets", to=(55, 45, 0))
    assert order_with_friends_at(50.5).to != (55, 45, 0)


@skilled
def test_an_ambush_is_not_spent_on_a_scout(level):
    hidden = company("a", "m1", 40, posture="hasty")
    game = Field(hidden, [stand("b", "brdm", 60, 45)], spotted=False).spot("b")
    assert order_for(game.until("fire"), level).action == "hold_fire"
    game = Field(hidden, company("b", "t64", 60), spotted=False).spot("b1", "b2", "b3")
    assert "hold_fire" not in [
        each.action for each in play(game.until("fire"), level, phase="fire")
    ]
    assert game["a1"].has_fired


@skilled
def test_infantry_get_out_near_a_fight_for_an_objective(level):
    keys = AHEAD | {"options": {"infantry": True}}
    enemy = [stand("b", "rifles", 104, 45)]
    assert order_for(Field(company("a", "bmp2", 88), enemy, **keys), level).action == "dismount"
    assert order_for(Field(company("a", "bmp2", 20), enemy, **keys), level).action != "dismount"
