"""The option of one D10 in place of both pools."""

import pytest

from game.rules.bct import fire
from tests.rules.bct.field import duel
from tests.rules.bct.rulebook import largest_differences

D10 = {"single_d10": True}


def test_a_stand_throws_one_d10_and_the_defender_nothing():
    fields = [duel(options=D10).end_turn(attack=[face]) for face in range(1, 11)]
    assert [field["b"].damage for field in fields] == [0, 0, 0, 0, 0, 1, 1, 2, 2, 3]
    assert {(*field.dice("attack"), *field.dice("defence")) for field in fields} == {(1,)}


def test_the_odds_shown_are_the_d10s():
    field = duel(options=D10).until("fire")
    real = field.odds(fire.OpenFire(), lambda events: str(events[0].amount))
    assert real == pytest.approx({"0": 0.5, "1": 0.2, "2": 0.2, "3": 0.1})
    assert field.forecast("a", "b").outcomes == pytest.approx(real)


def test_the_fit_is_as_close_as_tenths_allow():
    at_least, exactly = largest_differences()
    assert 0.04 < at_least.size <= 0.05 + 1e-9 and exactly.size < 0.1
