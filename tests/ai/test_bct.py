"""The veteran in small BCT positions, with one thing to get right in each."""

from game.ai.player import question
from game.ai.registry import make_player
from game.engine.decisions import Order
from tests.rules.bct.field import Field, battalion, company, piece, stand

AHEAD = {"objectives": [{"id": "goal", "at": [100, 45]}]}


def order_for(game):
    return make_player("veteran", "bct").choose(*question(game.controller))


def far_off():
    return [stand("b", "brdm", 118, 88)]


def test_scouts_move_first_and_a_company_out_of_contact_marches_in_column():
    game = Field([*company("a", "bmp2", 14), stand("s", "brdm", 8, 30)], far_off(), **AHEAD)
    assert order_for(game).unit == "s"
    order = order_for(Field(company("a", "bmp2", 14), far_off(), **AHEAD))
    assert (order.action, order.item) == ("move", "column") and order.to[0] > 18


def test_it_attacks_in_line():
    order = order_for(Field(company("a", "t64", 60), [stand("b", "brdm", 74, 45)], **AHEAD))
    assert (order.action, order.item) == ("move", "line")


def test_a_marker_deploys_once_it_would_have_a_target():
    red = {"units": company("a", "t64", battalion="bn"), "battalions": [battalion("bn", 40, 45)]}
    assert order_for(Field(red, far_off(), **AHEAD)).action == "advance"
    assert order_for(Field(red, [stand("b", "m3", 60, 45)], **AHEAD)) == Order("deploy", "bn")


def test_an_outgunned_defender_backs_out_of_sight():
    red = {"units": company("a", "m3", 40, size=2), "scoring": [{"kind": "deny"}]}
    blue = [*company("b", "m1", 52, 40), *company("c", "m1", 52, 52)]
    woods, behind = [piece("woods", 20, 30, 40.5, 60)], [{"id": "goal", "at": [10, 45]}]
    game = Field(red, blue, terrain=woods, objectives=behind)
    order = order_for(game)
    game.controller.order("red", order)
    assert order.action == "reverse"
    assert not game.truth.sees(game[order.unit], game["b2"])


def test_a_delaying_force_leaves_as_time_runs_out():
    red = {"units": company("a", "m3", 3), "scoring": [{"kind": "exit", "edge": "west"}]}
    assert order_for(Field(red, far_off(), turns=1)).action == "leave"


def test_aircraft_wait_for_a_target_that_is_worth_them():
    red = {"units": company("a", "m1", 10), "flights": [{"id": "hog"}]}
    assert order_for(Field(red, [stand("b", "brdm", 55, 45)]).until("artillery")).action == "accept"
    order = order_for(Field(red, company("b", "t64", 55)).until("artillery"))
    assert (order.action, order.item) == ("guns", "hog")


def test_a_chemical_salvo_falls_on_a_crowd_and_never_beside_friends():
    rockets = [{"id": "rockets", "salvos": {"chemical": 1}}]

    def order_with_friends_at(x):
        red = {"units": [stand("a", "t64", x, 45)], "batteries": rockets}
        return order_for(Field(red, company("b", "m1", 55)).until("artillery"))

    assert order_with_friends_at(20) == Order("chemical", item="rockets", to=(55, 45, 0))
    assert order_with_friends_at(50.5).to != (55, 45, 0)


def test_an_ambush_is_not_spent_on_a_scout():
    hidden = company("a", "m1", 40, posture="hasty")
    game = Field(hidden, [stand("b", "brdm", 60, 45)], spotted=False).spot("b")
    assert order_for(game.until("fire")).action == "hold_fire"
    game = Field(hidden, company("b", "t64", 60), spotted=False).spot("b1", "b2", "b3")
    assert order_for(game.until("fire")).action == "accept"


def test_infantry_get_out_near_a_fight_for_an_objective():
    keys = AHEAD | {"options": {"infantry": True}}
    enemy = [stand("b", "rifles", 104, 45)]
    assert order_for(Field(company("a", "bmp2", 88), enemy, **keys)).action == "dismount"
    assert order_for(Field(company("a", "bmp2", 20), enemy, **keys)).action == "move"
