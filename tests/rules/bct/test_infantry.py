"""The infantry option."""

import pytest

from tests.rules.bct.field import HIT, Field, company, duel, piece, stand

FOOT = "a1 infantry"
ON = {"infantry": True}


def mounted(**keys):
    return Field(company("a", "bmp2", 40), [stand("b", "bmp2", 50, 45)], options=ON, **keys)


def dismounted(**keys):
    return mounted(**keys).do("a1", "dismount").end_turn()


def test_nobody_dismounts_without_the_option_or_from_a_tank():
    assert "dismount" not in duel(red="bmp2").offered("a") | duel(options=ON).offered("a")


def test_dismounting_is_the_companys_move_and_makes_a_company_of_infantry():
    field = mounted().rig("a1", damage=1).do("a2", "dismount")
    riders = field.truth.company(field[FOOT])
    assert [each.profile for each in riders] == ["rifles"] * 3
    assert field.damage(FOOT, "a2 infantry") == [1, 0]
    assert len(field.truth.with_it(field[FOOT])) == 3
    assert field.offered("a1")["move"] == "it has moved"
    assert field.end_turn().offered("a1")["dismount"] == "they are out"


def test_infantry_are_attacked_with_ap():
    assert dismounted().forecast("b", FOOT).modifiers[0][:2] == ("BMP-2, AP", 3)


def test_they_remount_beside_their_vehicle_and_bring_their_damage():
    field = dismounted().rig(FOOT, damage=1).do(FOOT, "remount")
    assert (field[FOOT].status, field["a1"].damage) == ("aboard", 1)
    assert field.end_turn().do("a1", "dismount")[FOOT].on_table


def test_they_cannot_remount_from_afar():
    field = dismounted()
    field.rig("a1", at=(20, 42, 0)).rig("a2", at=(20, 45, 0)).rig("a3", at=(20, 48, 0))
    field.refuses("no vehicle near", FOOT, "remount")


def test_they_are_lost_with_the_vehicle_that_they_ride_in():
    field = dismounted(holding=("red",)).do(FOOT, "remount").until("fire", "blue")
    field.do("b", "fire", target="a1").end_turn(attack=[6, HIT])
    assert field[FOOT].status == field["a1"].status == "destroyed"


def test_digging_in_is_their_move_and_a_deliberate_defence():
    field = dismounted().do(FOOT, "dig_in")
    assert field.modifiers("b", FOOT, "defence") == {"Deliberate defence": 2}
    assert field.offered(FOOT)["step"] == "it has moved"


@pytest.mark.parametrize("kind", ["woods", "town"])
def test_they_are_strong_in_woods_and_towns_and_not_slowed(kind):
    cover = [piece(kind, 20, 30, 41, 60)]
    field = duel(red="rifles", terrain=cover)
    assert field.modifiers("b", "a", "defence") == {"Infantry in cover": 1}
    assert duel(terrain=cover).modifiers("b", "a", "defence") == {}
    assert field.do("a", "step", to=(38, 45))["a"].at[0] == 38
