"""The die, damage, and direct fire with each of its modifiers."""

import pytest

from game.rules.bct import display, fire
from tests.rules.bct.field import BLANK, HIT, TWO_HITS, Field, company, duel, piece, stand

STANDS = {
    "m1": (6, 3, 3, (30, 20), 3, 5, {"stabilised", "thermal", "large"}),
    "m3": (5, 2, 1, (35, 25), 2, 4, {"atgm", "thermal", "recon"}),
    "crp": (5, 2, 2, (30, 20), 1, 3, {"recon"}),
    "t64": (5, 3, 3, (30, 30), 2, 4, {"stabilised", "atgm"}),
    "bmp2": (5, 2, 3, (30, 25), 1, 3, {"atgm"}),
    "bmp1": (4, 1, 2, (20, 20), 1, 2, {"atgm"}),
    "brdm": (6, 1, 2, (15, 15), 1, 3, {"recon"}),
    "brdm3": (6, 2, 1, (35, 15), 1, 3, {"atgm"}),
}


def thrown(field):
    """The sizes of both pools, when red fires and hits."""
    field.end_turn(attack=[HIT])
    return (*field.dice("attack"), *(field.dice("defence") or [0]))


def shots(field):
    return [(event.unit, event.target) for event in field.events("fire")]


@pytest.mark.parametrize("name", STANDS)
def test_the_stands_are_the_designers(name):
    p = duel().setup.numbers.profiles[name]
    special = {
        key for key in ("stabilised", "atgm", "thermal", "recon", "large") if getattr(p, key)
    }
    assert (p.speed, p.at, p.ap, p.reach, p.defence, p.init, special) == STANDS[name]


@pytest.mark.parametrize(("face", "hits"), list(enumerate((0, 0, 0, 1, 1, 2), 1)))
def test_the_attack_die_is_a_hit_on_4_or_5_and_two_on_6(face, hits):
    assert duel().end_turn(attack=[face])["b"].damage == hits


@pytest.mark.parametrize(("defence", "damage"), [((HIT, 1), 2), ((6, 1), 1), ((6, 6), 0)])
def test_damage_is_the_attackers_hits_less_the_defenders(defence, damage):
    assert duel().end_turn(attack=[6, 5, 3], defence=defence)["b"].damage == damage


def test_three_dice_against_two_damage_53_5_and_destroy_13_6_percent():
    field = duel().until("fire")
    chances = field.odds(fire.OpenFire(), lambda events: events[0].amount)
    assert (round(1 - chances[0], 3), round(chances[3], 3)) == (0.535, 0.136)
    shown = field.forecast("a", "b").outcomes
    assert shown == pytest.approx({str(points): chance for points, chance in chances.items()})
    assert thrown(field) == (3, 2)


def test_at_dice_are_for_vehicles_and_ap_dice_for_infantry():
    assert thrown(duel(red="bmp2")) == (2, 2)
    assert thrown(duel(red="bmp2", blue="rifles")) == (3, 1)


def test_an_attack_has_at_least_one_die_and_a_defence_may_have_none():
    assert thrown(duel(red="bmp1", blue="bmp1").rig("a", "b", damage=2)) == (1, 0)


def test_damage_adds_up_to_disrupted_degraded_and_dispersed():
    field, said = duel(), []
    for _ in range(3):
        said += [event.detail for event in field.end_turn(attack=[HIT]).events("fire")]
    assert said == ["Disrupted", "Degraded", "Dispersed"]
    assert field["b"].status == "destroyed"


@pytest.mark.parametrize(
    ("degraded", "chits"), [(2, ["", "white", "red"]), (1, ["", "red", "red"])]
)
def test_a_stands_chit_is_red_once_it_is_degraded(degraded, chits):
    field = duel(options={"damage": {"degraded": degraded}})
    for damage, chit in enumerate(chits):
        field.rig("b", damage=damage)
        assert display.figure(field.battle, field["b"]).damage_chit == chit


@pytest.mark.parametrize(("damage", "pools"), [(1, (2, 1)), (2, (1, 0))])
def test_each_step_of_damage_costs_a_die_in_attack_and_defence(damage, pools):
    assert thrown(duel().rig("a", "b", damage=damage)) == pools


@pytest.mark.parametrize(("profile", "dice"), [("bmp2", 1), ("t64", 3)])
def test_moving_costs_a_die_unless_stabilised(profile, dice):
    assert thrown(duel(red=profile).do("a", "step", to=(41, 45))) == (dice, 2)


@pytest.mark.parametrize(("gap", "dice"), [(15, 2), (15.1, 1), (30, 1)])
def test_long_range_is_beyond_half_range(gap, dice):
    assert thrown(duel(gap, red="crp")) == (dice, 2)


def test_a_stationary_atgm_ignores_long_range_on_at_fire_only():
    assert thrown(duel(25)) == (3, 2)
    assert thrown(duel(25).do("a", "step", to=(41, 45))) == (2, 2)
    assert thrown(duel(25, blue="rifles")) == (2, 1)


def test_an_ambush_is_the_first_volley_of_a_stationary_unspotted_stand():
    field = duel(spotted=False).spot("b")
    assert thrown(field) == (5, 2)
    assert field.until("fire")["a"].seen == "contact"
    assert "Ambush" not in field.modifiers()
    assert thrown(duel(spotted=False).spot("b").do("a", "step", to=(41, 45))) == (3, 2)


@pytest.mark.parametrize(("damage", "pools"), [(0, (4, 4)), (1, (3, 3)), (2, (1, 1))])
def test_a_large_platoon_has_a_die_more_each_way_until_degraded(damage, pools):
    assert thrown(duel(red="m1", blue="m1").rig("a", "b", damage=damage)) == pools


def test_m3_sections_are_large_only_by_the_option():
    assert thrown(duel(red="m3", blue="m3")) == (2, 2)
    assert thrown(duel(red="m3", blue="m3", options={"large_sections": True})) == (3, 3)
    assert thrown(duel(options={"large_sections": True})) == (3, 2)


@pytest.mark.parametrize(("posture", "dice"), [("hasty", 3), ("deliberate", 4)])
def test_a_prepared_defence_adds_dice_and_moving_loses_it(posture, dice):
    assert thrown(duel(theirs={"posture": posture})) == (3, dice)
    field = duel(theirs={"posture": posture}).side("hold_all").do("b", "step", to=(49, 45))
    assert thrown(field) == (3, 2)


def test_a_turn_without_moving_makes_a_hasty_defence_and_never_a_deliberate_one():
    field = duel().do("a", "step", to=(41, 45)).end_turn()
    assert (field["a"].posture, field["b"].posture) == (None, "hasty")
    assert thrown(field.end_turn().end_turn()) == (3, 3)


@pytest.mark.parametrize(("facing", "dice"), [(0, 2), (180, 2), (1, 1), (179, 1), (90, 1)])
def test_the_flank_is_outside_the_front_180_degrees(facing, dice):
    assert thrown(duel(theirs={"facing": facing})) == (3, dice)


def test_fire_needs_a_spotted_target_range_and_sight():
    blue = [stand("b", "t64", 50, 45), stand("far", "t64", 70.1, 45), stand("shy", "t64", 40, 60)]
    blue += [stand("behind", "t64", 40, 25)]
    field = Field([stand("a", "t64", 40, 45)], blue, False, terrain=[piece("hill", 30, 32, 50, 38)])
    field.spot("b", "far", "behind").until("fire")
    field.refuses("beyond 30 cm", "a", "fire", target="far")
    field.refuses("hidden by the hill", "a", "fire", target="behind")
    field.refuses("it is not spotted", "a", "fire", target=field["shy"].alias)


def test_higher_init_fires_first_and_the_dispersed_do_not_reply():
    field = duel(red="bmp2", blue="m1", holding=()).end_turn(attack=[6, 6])
    assert shots(field) == [("b", "a")]


def test_damage_from_an_earlier_init_weakens_the_reply():
    field = duel(blue="m1", holding=()).end_turn(attack=[HIT])
    assert field.dice("attack") == [4, 2]


def test_ties_fire_at_once():
    field = duel(holding=()).end_turn(attack=[6] * 6)
    assert field.dice("attack") == [3, 3]
    assert (field["a"].status, field["b"].status) == ("destroyed", "destroyed")


def test_ambushes_fire_before_any_init():
    red = [stand("a", "bmp1", 40, 45), stand("bait", "t64", 40, 50)]
    field = Field(red, [stand("b", "m1", 50, 45)], False, holding=()).spot("b", "bait")
    assert [unit for unit, _ in shots(field.end_turn())] == ["a", "b", "bait"]


class TestCompanies:
    @pytest.fixture
    def field(self):
        blue = company("b", "bmp2", 50) + company("c", "bmp2", 50, 65)
        return Field(company("a", "t64", 40), blue).until("fire")

    def test_the_proposed_plan_fires_each_stand_once_and_shares_the_targets_out(self, field):
        plan = dict(field.staff().targets)
        assert sorted(plan) == ["a1", "a2", "a3"] and len(set(plan.values())) == 3
        assert dict(shots(field.end_turn())) == plan

    def test_company_fire_is_one_order_resolved_stand_by_stand(self, field):
        field.do("a2", "company_fire", target="c1").end_turn()
        assert sorted(target for _, target in shots(field)) == ["c1", "c2", "c3"]
        assert field.dice("attack") == [3, 3, 3]

    def test_one_stands_target_may_be_overridden(self, field):
        field.do("a1", "company_fire", target="b1").do("a3", "fire", target="c3").end_turn()
        assert {unit: target[0] for unit, target in shots(field)} == {
            "a1": "b",
            "a2": "b",
            "a3": "c",
        }

    @pytest.mark.parametrize("order", [("a1", "hold_fire"), (None, "clear")])
    def test_fire_may_be_held(self, field, order):
        assert shots(field.do(*order).end_turn()) == []

    def test_a_change_of_plan_can_be_undone(self, field):
        plan = field.staff().targets
        field.side("clear").controller.undo("red")
        assert field.staff().targets == plan


def test_the_odds_shown_for_company_fire_are_those_of_the_real_steps():
    red = [stand("a1", "bmp2", 40, 45, company="a"), stand("a2", "bmp1", 40, 48, company="a")]
    field = Field(red, [stand("b", "t64", 50, 45)]).until("fire")
    real = field.odds(fire.OpenFire(), lambda events: str(min(sum(e.amount for e in events), 3)))
    assert field.forecast("a1", "b", "company_fire").outcomes == pytest.approx(real)


def test_a_stand_whose_target_has_gone_takes_another_of_that_company():
    red = [stand("a", "m1", 40, 45), stand("slow", "bmp2", 40, 40)]
    field = Field(red, company("b", "bmp2", 50, size=2)).until("fire")
    field.do("a", "fire", target="b1").do("slow", "fire", target="b1")
    assert shots(field.end_turn(attack=[TWO_HITS, HIT, BLANK])) == [("a", "b1"), ("slow", "b2")]


def test_the_plan_keeps_an_ambush_until_half_the_company_has_a_shot():
    def plan(x):
        red = [
            stand(f"a{n}", "t64", 40 - 3 * n, 45, company="a", posture="hasty") for n in range(3)
        ]
        return Field(red, [stand("b", "t64", x, 45)], False).spot("b").until("fire").staff().targets

    assert (len(plan(69)), len(plan(66))) == (0, 2)
