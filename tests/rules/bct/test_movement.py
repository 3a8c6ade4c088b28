"""The turn's order, moving by battalions, companies and stands, and the ground."""

import math
from itertools import groupby

import pytest

from tests.rules.bct.field import Field, battalion, company, duel, piece, stand

FAR = [stand("b", "t64", 110, 80)]
A = ("a1", "a2", "a3")


def places(field, *names):
    return [tuple(round(n, 2) for n in field[name].at[:2]) for name in names]


def regiment(**keys):
    red = company("a", "t64", 40, battalion="bn") + company("c", "t64", 40, 60, battalion="bn")
    red += company("r", "t64", 40, 20)
    return Field({"units": red, "battalions": [battalion("bn", 30, 45, **keys)]}, FAR)


def test_the_phases_come_in_the_designers_order():
    red = {"units": [stand("a", "t64", 40, 45, battalion="bn")], "batteries": [{"id": "guns"}]}
    red["battalions"] = [battalion("bn", 10, 45, mortars=1, cohesion=1)]
    field = Field(red, [stand("b", "t64", 50, 45), stand("c", "t64", 80, 45)], False)
    field.spot("a", "b").rig("a", damage=1).end_turn()
    field.do("a", "step", to=(41, 45)).end_turn()
    kinds = ["roll_off", "move", "mortar", "look", "call", "fire", "cohesion"]
    heard = [e.kind for e in field.controller.record.events if e.kind in kinds]
    assert [kind for kind, _ in groupby(heard)][-8:] == [*kinds, "roll_off"]


def test_the_higher_d6_has_the_initiative_and_a_tie_is_thrown_again():
    assert duel().end_turn(roll_off=[3, 3, 2, 5]).deciding == "blue"


def test_the_sides_take_turns_to_move_a_battalion_or_a_regimental_company():
    field = regiment().do("a2", "move", "line", to=(44, 45))
    field.refuses("cannot act now", "r1", "move", "line", to=(44, 17))
    field.refuses("it has moved", "a1", "move", None, to=(46, 42))
    assert field.do("c2", "move", "line", to=(44, 60)).side("done").deciding == "blue"
    assert field.side("hold_all").decision.units == ("r1", "r2", "r3")


def test_a_lone_squadrons_troops_count_as_one_each():
    field = regiment(by_company=True)
    assert "advance" not in field.offered("a1") | field.offered("bn")
    field.do("a2", "move", "line", to=(44, 45)).refuses(
        "cannot act", "c2", "move", "line", to=(44, 60)
    )
    assert "c2" in field.side("done").side("hold_all").decision.units


def test_one_order_moves_a_whole_battalion():
    field = regiment().do("a2", "advance", "line", to=(44, 45))
    assert places(field, "a2", "c1", "bn", "r2") == [(44, 45), (44, 57), (34, 45), (40, 20)]


@pytest.mark.parametrize(
    ("shape", "where"),
    [
        ("line", [(43, 42.24), (43, 45), (43, 47.76)]),
        ("wedge", [(41.34, 42.24), (43, 45), (41.34, 47.76)]),
    ],
)
def test_a_company_moves_in_line_or_wedge(shape, where):
    field = Field(company("a", "t64", 40), FAR).do("a2", "move", shape, to=(43, 45))
    assert places(field, *A) == where
    assert {(field[name].formation, field[name].facing) for name in A} == {(shape, 90)}


def test_a_wedges_sweep_is_one_of_the_rules_numbers():
    field = Field(company("a", "t64", 40), FAR, options={"movement": {"wedge_sweep": 1}})
    assert places(field.do("a2", "move", "wedge", to=(43, 45)), "a1") == [(40.24, 42.24)]


def test_a_company_moves_in_column_and_faces_the_way_it_goes():
    field = Field(company("a", "t64", 40), FAR).do("a1", "move", "column", to=(40, 38))
    assert places(field, *A) == [(40, 38), (40, 40.76), (40, 43.52)]
    assert {field[name].facing for name in A} == {0}


def test_a_company_reverses_as_it_stands():
    field = Field(company("a", "t64", 40), FAR).do("a2", "reverse", to=(36, 45))
    assert places(field, *A) == [(36, 42), (36, 45), (36, 48)]
    assert {field[name].facing for name in A} == {90}


def test_facing_is_not_a_move_and_may_follow_one():
    field = Field(company("a", "t64", 40, posture="deliberate"), FAR).do("a2", "face", to=(40, 60))
    assert {(field[n].facing, field[n].moved, field[n].posture) for n in A} == {
        (180, False, "deliberate")
    }
    assert (
        field.do("a2", "move", "line", to=(43, 45)).do("a1", "face", to=(0, 42.24))["a3"].facing
        == 270
    )


def test_a_company_keeps_within_5_cm_but_its_scouts_need_not():
    field = Field([*company("a", "t64", 40), stand("s", "m3", 40, 51, company="a")], FAR)
    field.refuses("within 5 cm of its company", "a1", "step", to=(40, 39.9))
    assert places(field.do("a1", "step", to=(40, 40)).do("s", "step", to=(40, 56)), "s") == [
        (40, 56)
    ]


@pytest.mark.parametrize("shape", ["line", "column", "wedge"])
@pytest.mark.parametrize("heading", range(0, 360, 60))
def test_any_company_move_keeps_to_speed_keeps_together_and_overlaps_nothing(shape, heading):
    units = [*company("a", "m3", 40, size=4), stand("a5", "m1", 43, 45, company="a")]
    field = Field(units, FAR, terrain=[piece("woods", 30, 30, 42, 41)])
    before = field.truth.stands("red")
    to = (43 + 5.9 * math.cos(math.radians(heading)), 45 + 5.9 * math.sin(math.radians(heading)))
    to = field.truth.toward(field["a5"], 5.9, (*to, 0)).end
    game = field.do("a5", "move", shape, to=to).truth
    assert all(game.within(each, field[each.id].at, game.speed(each)) for each in before)
    assert len(game.with_it(field["a5"])) == 5
    assert not any(game.obstruction(each, each.at) for each in game.stands("red"))


def test_the_preview_of_a_move_is_the_move():
    field = regiment()
    order = next(o for o in field.decision.options("a2") if o.action.id == "advance").order(
        to=(43, 48, 0)
    )
    shown = field.battle.once_moved(order).on_table("red")
    field.controller.order("red", order)
    assert shown == field.truth.on_table("red")


def test_a_move_stops_at_4_cm_from_an_enemy_and_both_are_spotted():
    field = duel(8, theirs={"posture": "hasty"}, spotted=False).do("a", "step", to=(45, 45))
    assert field["a"].at[0] == pytest.approx(44, abs=0.6)
    assert field["a"].seen == field["b"].seen == "spotted"


def reaches(distance, ours=None, **keys):
    field = Field([stand("a", "t64", 40, 45, **ours or {})], FAR, **keys)
    order = next(o for o in field.decision.options("a") if o.action.id == "step")
    return field.view("red").refusal(order.order(to=(40 + distance, 45, 0))) is None


def test_a_stand_moves_up_to_its_speed():
    assert reaches(5) and not reaches(5.1)


@pytest.mark.parametrize("kind", ["woods", "town"])
def test_woods_and_towns_halve_speed(kind):
    ground = [piece(kind, 20, 20, 70, 70)]
    assert reaches(2.5, terrain=ground) and not reaches(2.6, terrain=ground)


def test_a_road_doubles_a_columns_speed():
    road, column = [piece("road", 20, 43, 70, 47)], {"formation": "column"}
    assert reaches(10, column, terrain=road) and not reaches(10.1, column, terrain=road)
    assert not reaches(5.1, terrain=road) and not reaches(5.1, column)


def test_a_river_needs_a_bridge():
    river = piece("river", 41.8, 0, 43, 90)
    assert not reaches(4.6, terrain=[river])
    assert reaches(4.6, terrain=[river, piece("bridge", 39, 41, 46, 49)])


def sees(a, b, *terrain):
    field = Field([stand("a", "t64", a, 45)], [stand("b", "t64", b, 45)], terrain=terrain)
    there, back = (field.truth.sees(field[x], field[y]) for x, y in ("ab", "ba"))
    assert there == back
    return there


@pytest.mark.parametrize("kind", ["ridge", "hill"])
def test_high_ground_blocks_sight_by_height_and_a_reverse_slope_hides(kind):
    high = piece(kind, 50, 30, 60, 60)
    assert not sees(40, 62, high)
    assert sees(40, 51.5, high)
    assert sees(30, 70, piece(kind, 25, 30, 32, 60, height=4), high)


@pytest.mark.parametrize("kind", ["woods", "town"])
def test_woods_and_towns_block_sight_beyond_2_cm(kind):
    cover = piece(kind, 50, 30, 60, 60)
    assert sees(40, 51.9, cover) and not sees(40, 52.1, cover) and not sees(40, 65, cover)


def test_stands_block_no_sight():
    field = Field(
        [stand("a", "t64", 40, 45), stand("c", "t64", 45, 45)], [stand("b", "t64", 50, 45)]
    )
    assert field.sighting("a", "b").verdict == "clear"


class TestDegraded:
    def field(self, *terrain):
        return Field(company("a", "t64", 40), [stand("b", "t64", 55, 45)], terrain=terrain).rig(
            "a2", damage=2
        )

    def test_it_may_only_fall_back(self):
        offered = self.field().offered("a2")
        assert {name for name, refusal in offered.items() if not refusal} == {"face", "fall_back"}

    def test_it_goes_away_to_the_nearest_cover_and_keeps_its_front_to_the_enemy(self):
        field = self.field(piece("woods", 33, 42, 37, 50), piece("woods", 39.5, 39, 43, 42.5))
        unit = field.do("a2", "fall_back")["a2"]
        assert field.truth.range_between(unit, field["b"]) > 15
        assert field.truth.concealed(unit.at) and unit.facing == 90

    def test_with_no_cover_near_it_goes_straight_away(self):
        assert places(self.field().do("a2", "fall_back"), "a2") == [(35, 45)]

    def test_in_cover_it_stays(self):
        self.field(piece("woods", 35, 40, 41, 50)).refuses("it is in cover", "a2", "fall_back")

    def test_it_falls_back_while_its_company_goes_on(self):
        field = self.field().do("a1", "move", "line", to=(43, 42))
        assert field["a2"].at[0] == 35 and min(field["a1"].at[0], field["a3"].at[0]) > 40


def test_a_company_leaves_by_its_missions_edge_and_scores():
    red = {"units": [*company("a", "t64", 4), stand("c", "t64", 40, 45)]}
    field = Field(red | {"scoring": [{"kind": "exit", "edge": "west"}]}, FAR, False)
    field.refuses("not at the edge", "c", "leave")
    field.do("a1", "leave")
    assert [field.view("blue").game.unit(name).status for name in A] == ["left"] * 3


def test_stands_that_meet_head_on_in_a_town_can_fire_at_each_other():
    town = [piece("town", 30, 30, 60, 60)]
    field = Field([stand("a", "m1", 40, 45)], [stand("b", "rifles", 46, 45)], terrain=town)
    assert not field.truth.sees(field["a"], field["b"])
    field.do("a", "step", to=(42.4, 45)).until("fire")
    assert field.staff().targets == (("a", "b"),)
