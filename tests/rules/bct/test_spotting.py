"""Contacts, the spotting table, and battalions that deploy from their markers."""

import pytest

from tests.rules.bct.field import Field, Loaded, battalion, company, duel, piece, stand

HIDDEN = {"posture": "hasty"}


def scouting(gap=35, red="brdm", **keys):
    return duel(gap, red, "brdm", spotted=False, holding=("red", "blue"), **keys)


def needs(field, name="b"):
    """The lowest face of red's first die that spots a stand; 7 if none does."""
    record = field.controller.record
    for face in range(1, 7):
        field.controller = Loaded(field.opening, record)
        if field.end_turn(spotting=[face])[name].seen == "spotted":
            return face
    return 7


def regiment(**keys):
    units = [s for name in "abcd" for s in company(name, "bmp2", battalion="bn")]
    red = {"units": units, "battalions": [battalion("bn", 30, 45)]}
    return Field(red, [stand("eye", "brdm", 70, 45)], False, **keys)


def test_a_scout_spots_on_6_within_50_cm():
    assert needs(scouting(50)) == 6
    assert scouting(50.1).end_turn().dice("spotting") == []


def test_a_spotter_that_is_not_a_scout_is_minus_1():
    assert needs(scouting(20, "t64")) == needs(scouting(20)) + 1


def test_a_spotter_that_moved_is_minus_1():
    assert needs(scouting(20).do("a", "step", to=(41, 45))) == 5


def test_a_target_that_moved_is_plus_1():
    assert needs(scouting().side("hold_all").do("b", "step", to=(76, 45))) == 5


def test_a_target_that_called_for_fire_last_round_is_plus_1():
    blue = {"units": [stand("b", "brdm", 75, 45)], "batteries": [{"id": "guns"}]}
    field = Field([stand("a", "brdm", 40, 45)], blue, False).spot("a")
    assert needs(field.end_turn()) == 5


def test_a_target_that_fired_last_round_is_plus_2_and_only_for_that_round():
    def fired():
        field = duel(33, "brdm", "m3", spotted=False, holding=()).spot("a").end_turn()
        field.holding = ("blue",)
        return field

    assert (needs(fired()), needs(fired().end_turn())) == (4, 6)


def test_visual_range_is_plus_2_under_30_cm_as_terrain_allows():
    assert (needs(scouting(29.9)), needs(scouting(30))) == (4, 6)
    assert needs(scouting(20, terrain=[piece("ridge", 48, 30, 52, 60)])) == 6


@pytest.mark.parametrize("kind", ["woods", "town"])
def test_a_target_in_woods_or_a_town_is_minus_1_except_to_ti(kind):
    cover = [piece(kind, 59, 40, 70, 50)]
    assert (needs(scouting(20, terrain=cover)), needs(scouting(20, "m3", terrain=cover))) == (5, 4)


@pytest.mark.parametrize(("at", "face"), [((50, 50), 5), ((50, 50.1), 4), ((65, 45), 4)])
def test_a_target_behind_a_scout_within_5_cm_of_the_line_is_minus_1(at, face):
    blue = [stand("b", "t64", 60, 45), stand("screen", "brdm", *at)]
    field = Field([stand("a", "brdm", 40, 45)], blue, False, ("red", "blue")).spot("screen")
    assert needs(field) == face


def test_each_scout_marker_and_company_throws_one_die():
    red = (
        company("a", "t64", 40)
        + company("s", "brdm", 40, 60, 2)
        + company("m", "bmp2", battalion="bn")
    )
    red = {"units": red, "battalions": [battalion("bn", 40, 30)]}
    field = Field(red, [stand("b", "t64", 80, 45)], False).end_turn()
    assert field.dice("spotting", "red") == [1] * 4


def test_spotting_is_shared_by_the_side():
    red = [stand("a", "brdm", 20, 45), stand("gun", "t64", 40, 45)]
    field = Field(red, [stand("b", "t64", 60, 45)], False).end_turn(spotting=[6])
    assert [(e.unit, e.target) for e in field.events("fire")] == [("gun", "b")]


def test_a_stand_stays_spotted_while_an_enemy_is_within_50_cm():
    field = duel(49).end_turn()
    assert field["b"].seen == "spotted"
    assert field.do("a", "step", to=(38, 45)).end_turn()["b"].seen == "contact"


def test_at_first_a_battalion_is_only_its_marker():
    field = regiment()
    assert [unit.id for unit in field.truth.on_table("red")] == ["bn"]
    assert field["bn"].seen == field["eye"].seen == "contact"


def test_a_spotted_hq_deploys_its_battalion_in_line_on_the_marker_and_moves_behind():
    field = regiment().until("fire", "blue", spotting=[1, 6])
    stands = field.truth.stands("red")
    lead = [each.at for each in stands if each.at[0] == pytest.approx(30)]
    assert len(stands) == 12 and {each.seen for each in stands} == {"spotted"}
    assert len(lead) == 6 and sum(y for _, y, _ in lead) / 6 == pytest.approx(45)
    assert field["bn"].at[0] < min(each.at[0] for each in stands)
    assert max(each.at[0] for each in stands) == pytest.approx(30)
    assert all(len(field.truth.with_it(each)) == 3 for each in stands)


@pytest.mark.parametrize(("keys", "facing"), [({}, 270), ({"facing": 180}, 180)])
def test_a_marker_faces_away_from_its_edge_unless_told(keys, facing):
    red = {
        "units": company("a", "t64", battalion="bn"),
        "battalions": [battalion("bn", 100, 45, **keys)],
    }
    assert Field(red, [stand("b", "t64", 10, 45)]).do("bn", "deploy")["a1"].facing == facing


def test_a_battalion_may_deploy_by_choice_as_contacts_and_then_move():
    field = regiment().do("bn", "deploy")
    assert {each.seen for each in field.truth.on_table("red")} == {"contact"}
    assert field.offered("a1")["move"] is None


def test_a_marker_that_has_moved_deploys_stands_that_have_moved():
    field = regiment().do("bn", "advance", to=(34, 45)).until("fire", "blue", spotting=[1, 6])
    assert all(each.moved for each in field.truth.stands("red"))


def test_stands_inside_a_marker_lose_their_prepared_defence_when_it_moves():
    units = company("a", "bmp2", battalion="bn", posture="deliberate")
    red = {"units": units, "battalions": [battalion("bn", 30, 45)]}
    field = Field(red, [stand("b", "t64", 110, 45)], False).do("bn", "advance", to=(34, 45))
    assert field.end_turn().do("bn", "deploy")["a1"].posture is None


class TestPreparedDefenders:
    def field(self, **keys):
        blue = company("b", "t64", 60, **HIDDEN) + company("c", "t64", 80, 70, **HIDDEN)
        blue += [stand("scout", "m3", 100, 20, company="b", **HIDDEN)]
        return Field([stand("a", "brdm", 40, 45)], blue, False, **keys)

    def seen(self, field):
        return [field[name].seen for name in ("b1", "b2", "b3", "c1")]

    def test_they_are_secret_but_their_forward_scouts_are_contacts(self):
        field = self.field()
        assert (self.seen(field), field["scout"].seen) == (["secret"] * 4, "contact")

    def test_they_are_spotted_as_an_hq_would_be_a_company_at_a_time(self):
        assert needs(self.field(), "b2") == 4
        assert self.seen(self.field().end_turn(spotting=[6])) == ["spotted"] * 3 + ["secret"]

    def test_they_are_revealed_a_company_at_a_time_by_firing(self):
        field = self.field(holding=()).spot("a").end_turn()
        assert self.seen(field) == ["spotted"] * 3 + ["secret"]
        assert field.dice("attack", "blue") == [5] * 3


def test_an_hq_cannot_be_shot_and_falls_back_when_approached():
    blue = {
        "units": [stand("b", "t64", 60, 60, battalion="bn")],
        "battalions": [battalion("bn", 52, 45)],
    }
    field = Field([stand("a", "t64", 40, 45)], blue).spot("bn").until("fire")
    field.refuses("an HQ cannot be shot", "a", "fire", target="bn")
    assert field["bn"].at[:2] == (52, 45)
    assert field.end_turn().do("a", "step", to=(43, 45)).end_turn()["bn"].at[0] == pytest.approx(62)
