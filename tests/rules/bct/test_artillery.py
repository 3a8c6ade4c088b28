"""Mortars, calls for fire, the missions, rockets and aircraft."""

import pytest

from game.rules.bct import artillery
from tests.rules.bct.field import HIT, TWO_HITS, Field, battalion, company, stand

GUNS = {"batteries": [{"id": "guns", "support": "priority"}]}
ROCKETS = {"batteries": [{"id": "rockets", "salvos": {"he": 2, "chemical": 1}}]}
FLIGHT = {"flights": [{"id": "hogs", "support": "priority"}]}
B = ("b1", "b2", "b3")


def battle(ours=GUNS, theirs=None, air_defence=0, holding=("red", "blue"), **keys):
    """Red's `a` faces blue's companies `b` and `c`, and red is at its artillery plan."""
    blue = company("b", "t64", 50, battalion="bn") + company("c", "t64", 55, 70)
    blue = {"units": blue, "battalions": [battalion("bn", 110, 45, air_defence=air_defence)]}
    red = {"units": [stand("a", "t64", 40, 45)], **ours}
    return Field(red, blue | (theirs or {}), holding=holding, **keys).until("artillery")


def chance(field, kind):
    heard = field.odds(artillery.Bombardment("red"), lambda es: any(e.kind == kind for e in es))
    return heard.get(True, 0)


def answered(field):
    """The chance that red's guns answer a call for smoke."""
    return chance(field.side("smoke", "guns", target="b1"), "smoke")


def guns(support):
    return {"batteries": [{"id": "guns", "support": support}]}


def counter(calibre):
    return {"batteries": [{"id": "counter", "counter_battery": True, "calibre": calibre}]}


@pytest.mark.parametrize(
    ("support", "needs"), [("priority", 3), ("general", 4), ("unsupported", 6)]
)
def test_a_call_needs_5_with_its_priority(support, needs):
    for face, comes in ((needs - 1, False), (needs, True)):
        assert bool(battle(guns(support)).end_turn(call=[face]).events("barrage")) == comes


def test_a_priority_call_succeeds_66_7_percent():
    assert round(answered(battle()), 3) == 0.667


def test_a_general_support_call_under_an_m110_succeeds_28_2_percent():
    field = battle(guns("general"), counter(203)).side("smoke", "guns", target="b1").side("accept")
    assert round(chance(field, "smoke"), 3) == 0.282


@pytest.mark.parametrize(("calibre", "dice"), [(155, 1), (202, 1), (203, 2)])
def test_counter_battery_is_a_die_or_two_for_heavy_guns(calibre, dice):
    assert battle(theirs=counter(calibre)).end_turn().dice("interference") == [dice]


def test_counter_battery_hinders_one_battery_of_its_players_choice():
    two = {"batteries": [{"id": "one"}, {"id": "two"}]}
    for chosen in ("one", "two"):
        field = battle(two, counter(155)).until("artillery", "blue")
        field.side("counter", f"counter on {chosen}").end_turn()
        hindered = [event.text for event in field.events("call") if len(event.throws) == 2]
        assert [text.partition(":")[0] for text in hindered] == [chosen.capitalize()]


def test_counter_battery_is_chosen_even_by_a_side_that_has_spotted_nothing():
    red = {"units": [stand("a", "t64", 40, 45)], **counter(203)}
    field = Field(red, {"units": [stand("b", "t64", 80, 45)], **GUNS}, False).spot("a")
    assert field.until("artillery").offered(None)["counter"] is None


@pytest.mark.parametrize(("hits", "comes"), [(1, True), (HIT, True), (TWO_HITS, False)])
def test_jamming_takes_its_hits_from_the_call(hits, comes):
    field = battle(theirs={"regiment": {"jamming": 1}}).end_turn(interference=[hits], call=[4])
    assert bool(field.events("barrage")) == comes


def test_the_regiments_air_defence_hinders_only_aircraft():
    theirs = {"regiment": {"air_defence": 2, "jamming": 1}, **counter(203)}
    assert battle(FLIGHT, theirs).side("guns", "hogs", target="b1").end_turn().dice(
        "interference"
    ) == [3]
    assert battle(theirs={"regiment": {"air_defence": 2}}).end_turn().dice("interference") == []


def test_the_same_battery_on_the_same_company_next_turn_has_plus_1():
    field = battle().side("smoke", "guns", target="b3").end_turn(call=[6]).until("artillery")
    assert answered(field) == pytest.approx(5 / 6)
    assert chance(field.side("smoke", "guns", target="c1"), "smoke") == pytest.approx(4 / 6)
    assert answered(field.end_turn().until("artillery")) == pytest.approx(4 / 6)


def test_guns_never_run_out():
    field = battle()
    assert all(field.end_turn(call=[6]).events("barrage") for _ in range(6))


def test_a_mission_needs_a_spotted_company():
    field = battle().rig("c1", seen="contact").spot("bn")
    field.refuses("not a spotted stand", None, "suppress", "guns", field["c1"].alias)
    field.refuses("not a spotted stand", None, "suppress", "guns", "bn")


def test_smoke_is_a_defence_die_against_that_company_for_the_turn():
    field = battle().side("smoke", "guns", target="b1").until("fire", call=[6])
    assert field.modifiers("b2", "a", "defence") == {"Smoke": 1}
    assert "Smoke" not in field.modifiers("c1", "a", "defence") | field.modifiers(
        "a", "b1", "defence"
    )
    assert "Smoke" not in field.end_turn().modifiers("b2", "a", "defence")


def test_support_is_an_attack_die_at_that_company_for_the_turn():
    field = battle(holding=("blue",)).side("support", "guns", target="b1").until("fire", call=[6])
    assert field.modifiers("a", "c1") == {}
    assert field.do("a", "fire", target="b3").end_turn().dice("attack") == [4]
    assert field.modifiers("a", "b3") == {}


@pytest.mark.parametrize("shell", ["he", "dpicm"])
def test_suppression_is_a_die_a_stand_and_any_hit_is_one_step_with_no_defence(shell):
    field = battle({"batteries": [{"id": "guns", "ammunition": [shell]}]})
    field.refuses("no smoke order", None, "smoke", "guns", "b1")
    field.side("suppress", "guns", target="b1").end_turn(call=[6], attack=[3, HIT, TWO_HITS])
    assert (field.damage(*B), field.dice("attack"), field.dice("defence")) == (
        [0, 1, 1],
        [1] * 3,
        [],
    )


def test_suppression_never_destroys():
    field = battle().rig("b1", damage=2).side("suppress", "guns", target="b1")
    assert field.end_turn(call=[6], attack=[6])["b1"].damage == 2


def test_heavier_suppression_still_never_destroys():
    field = battle(options={"suppress": {"dice": 2, "damage": 2}}).rig("b1", damage=1)
    field.side("suppress", "guns", target="b1").end_turn(call=[6], attack=[HIT] * 4)
    assert (field.damage(*B), field.dice("attack")) == ([2, 2, 0], [2] * 3)


def test_the_plan_uses_the_guns_and_leaves_rockets_and_aircraft_to_the_player():
    field = battle({"batteries": GUNS["batteries"] + ROCKETS["batteries"], **FLIGHT})
    assert [mission.asset for mission in field.staff().missions] == ["guns"]
    field.side("smoke", "guns", target="c1").side("bombs", "hogs", target="b2")
    assert [(m.kind, m.target) for m in field.staff().missions] == [
        ("smoke", "c1"),
        ("bombs", "b2"),
    ]
    assert field.side("stand_down", "guns").end_turn().dice("call") == [1]


def test_rocket_salvos_are_counted_and_a_failed_call_spends_none():
    field = battle(ROCKETS)
    for face in (6, 1, 6):
        field.side("suppress", "rockets", target="b1").end_turn(call=[face]).until("artillery")
    assert "suppress" not in field.offered(None)
    field.side("chemical", "rockets", to=(50, 45)).end_turn(call=[6]).until("artillery")
    assert list(field.offered(None)) == ["accept"]


def test_a_chemical_skull_destroys_and_anything_else_is_one_damage():
    field = battle(ROCKETS).side("chemical", "rockets", to=(50, 45))
    field.end_turn(call=[6], chemical=[1, 2, 6])
    assert (field.damage(*B), field["b1"].status, field.dice("defence")) == (
        [3, 1, 1],
        "destroyed",
        [],
    )
    assert field.end_turn().dice("chemical") == []


def test_a_chemical_strike_reaches_3_cm_from_its_point_friend_or_foe():
    field = battle(ROCKETS).rig("a", at=(47.2, 44.9, 0.0))
    field.refuses("no spotted stand is near", None, "chemical", "rockets", to=(80, 45))
    field.side("chemical", "rockets", to=(50, 44.9)).end_turn(call=[6])
    assert field.damage("a", *B) == [1, 1, 1, 0]


class TestContamination:
    @pytest.fixture
    def field(self):
        field = battle(ROCKETS, options={"contamination": True})
        return field.side("chemical", "rockets", to=(50, 50))

    @pytest.mark.parametrize(("face", "damage"), [(3, 1), (HIT, 0)])
    def test_a_vehicle_keeps_it_out_on_a_hit(self, field, face, damage):
        assert field.end_turn(call=[6], defence=[face])["b3"].damage == damage

    def test_infantry_have_no_such_roll(self, field):
        field.rig("b3", profile="rifles").end_turn(call=[6])
        assert (field.dice("defence"), field["b3"].damage) == ([], 1)

    def test_it_strikes_again_for_three_turns_and_then_its_marker_goes(self, field):
        field.end_turn(call=[6], defence=[HIT])
        assert [field.end_turn(defence=[HIT]).dice("defence") for _ in range(3)] == [[1]] * 3
        assert field.state.contaminated == ()
        assert field.end_turn().dice("defence") == []

    def test_one_that_moves_off_it_is_spared(self, field):
        field.end_turn(call=[6], defence=[HIT]).until("movement", "blue")
        assert field.do("b3", "reverse", to=(55, 48)).end_turn().dice("defence") == []


def test_strafing_is_a_die_a_stand_with_no_armour_roll_and_spends_the_flight():
    field = battle(FLIGHT).side("guns", "hogs", target="b2").end_turn(call=[3], attack=[1, 4, 6])
    assert (field.damage(*B), field.dice("defence")) == ([0, 1, 2], [])
    assert list(field.until("artillery").offered(None)) == ["accept"]


def test_bombs_are_three_dice_on_one_stand():
    field = battle(FLIGHT).side("bombs", "hogs", target="b2").end_turn(call=[3], attack=[4, 1, 6])
    assert (field.damage(*B), field["b2"].status) == ([0, 3, 0], "destroyed")


@pytest.mark.parametrize(
    ("faces", "fate", "returns"),
    [((3, 3), "air", False), ((4, 5), "driven_off", True), ((1, 6), "shot_down", False)],
)
def test_the_best_air_defence_die_drives_a_flight_off_or_destroys_it(faces, fate, returns):
    field = battle(FLIGHT, air_defence=2).side("guns", "hogs", target="b1")
    assert field.end_turn(call=[6], air_defence=faces).events(fate)
    assert bool(field.events("air_attack")) == (fate == "air")
    assert ("guns" in field.until("artillery").offered(None)) == returns


def test_one_air_defence_die_is_50_through_33_3_driven_off_and_16_7_destroyed():
    field = battle(FLIGHT, air_defence=1).side("bombs", "hogs", target="b1")
    fates = [chance(field, kind) for kind in ("air", "driven_off", "shot_down")]
    assert [round(each / sum(fates), 3) for each in fates] == [0.5, 0.333, 0.167]


class TestMortars:
    def field(self, mortars=1, enemy="t64", ours=None, **keys):
        red = {"units": [*company("a", "bmp2", 40, battalion="bn"), stand("lone", "t64", 40, 30)]}
        red |= {"battalions": [battalion("bn", 5, 45, mortars=mortars)], **(ours or {})}
        return Field(red, [stand("b", enemy, 50, 45)], **keys)

    def marked(self, field, kind):
        return [unit.id for unit in field.truth.on_table() if getattr(unit, kind)]

    @pytest.mark.parametrize("mortars", [1, 2])
    def test_there_is_a_marker_for_each_die_with_no_roll_for_the_turn(self, mortars):
        field = self.field(mortars).until("mortars")
        assert len(self.marked(field, "smoke")) == mortars
        assert {dice.purpose for dice in field.side("accept").controller.thrown} <= {"spotting"}
        assert self.marked(field.end_turn(), "smoke") == []

    def test_a_marker_serves_one_stand_of_its_battalion_and_may_be_moved(self):
        field = self.field().until("mortars").do("a3", "mortar_smoke")
        assert field.modifiers("b", "a3", "defence") == {"Smoke": 1}
        assert self.marked(field, "smoke") == ["a3"]
        field.refuses("cannot act", "lone", "mortar_smoke")
        assert self.marked(field.do("a3", "mortar_smoke"), "smoke") == []

    @pytest.mark.parametrize(("enemy", "bonus"), [("rifles", {"Support": 1}), ("t64", {})])
    def test_he_adds_a_die_to_ap_fire_only(self, enemy, bonus):
        field = self.field(enemy=enemy).until("mortars").do("a3", "mortar_he")
        assert field.modifiers("a3", "b") == bonus

    def test_smoke_and_support_each_count_once(self):
        batteries = {"batteries": [{"id": "one"}, {"id": "two"}]}
        field = self.field(2, "rifles", batteries).rig("a1", smoke=True, he=True).until("artillery")
        field.side("smoke", "one", target="b").side("support", "two", target="b")
        field.until("fire", call=[6, 6])
        assert field.modifiers("a1", "b") == {"Support": 1}
        assert field.rig("b", profile="t64").modifiers("b", "a1", "defence") == {"Smoke": 1}

    def test_a_spotted_stand_may_have_smoke_though_its_side_sees_no_enemy(self):
        field = self.field(spotted=False).spot("a1").until("mortars")
        assert field.do("a1", "mortar_smoke")["a1"].smoke
