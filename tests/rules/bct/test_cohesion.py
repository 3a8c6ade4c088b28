"""Cohesion, and the plan for what it mends."""

from tests.rules.bct.field import HIT, TWO_HITS, Field, battalion, company, stand

HURT = ("a1", "a2", "c1", "lone")


def field(cohesion=2, regiment=0):
    units = company("a", "t64", 40, battalion="one") + company("c", "t64", 40, 60, battalion="two")
    red = {"units": [*units, stand("lone", "m1", 40, 20)], "regiment": {"cohesion": regiment}}
    red["battalions"] = [battalion("one", 10, 45, cohesion=cohesion), battalion("two", 10, 60)]
    return Field(red, [stand("b", "t64", 115, 45)]).rig(*HURT, damage=1).rig("a2", damage=2)


def test_nothing_recovers_by_itself():
    assert field(0).end_turn().damage(*HURT) == [1, 2, 1, 1]


def test_each_hit_of_a_battalions_rating_mends_a_point_of_its_own():
    assert field().end_turn(cohesion=[3, TWO_HITS]).damage(*HURT) == [0, 1, 1, 1]
    mended = field(3).end_turn(cohesion=[6, 6, 6])
    assert (mended.damage(*HURT), mended.dice("cohesion")) == ([0, 0, 1, 1], [3])


def test_the_plan_mends_the_degraded_first_and_the_player_may_change_it():
    assert field().end_turn(cohesion=[HIT]).damage(*HURT) == [1, 1, 1, 1]
    changed = field().until("cohesion", cohesion=[HIT])
    changed.refuses("cannot act", "c1", "mend")
    assert changed.do("a1", "mend").side("accept").damage(*HURT) == [0, 2, 1, 1]


def test_the_regiments_dice_go_to_any_stand():
    for name in ("a1", "c1", "lone"):
        mended = field(0, 1).until("cohesion", cohesion=[HIT]).do(name, "mend").side("accept")
        assert mended[name].damage == 0 and sum(mended.damage(*HURT)) == 4


def test_unused_points_are_not_kept():
    mended = field(3).end_turn(cohesion=[6, 6, 6])
    assert mended.rig("a1", damage=1).end_turn()["a1"].damage == 1
