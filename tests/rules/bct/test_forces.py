"""The Gap's order of battle, and what is said of a wrong one."""

from collections import Counter

import pytest

from game.scenario.errors import BadFile
from tests.rules.bct.field import Field, battalion, scenario, stand
from tests.scenario.bundled import bundled

GAP = bundled("the-gap")
US, SOVIET = GAP.sides["us"], GAP.sides["soviet"]


def ratings(side):
    return [(each.mortars, each.air_defence, each.cohesion) for each in side.battalions]


def strengths(side, key):
    groups = dict.fromkeys(map(key, side.units))
    return [Counter(u.profile for u in side.units if key(u) == group) for group in groups]


def test_the_gaps_squadron_is_the_designers():
    assert strengths(US, lambda u: u.company) == [{"m1": 2, "m3": 4}] * 3 + [{"m1": 3}]
    assert ratings(US) == [(1, 1, 4)] and {unit.posture for unit in US.units} == {"hasty"}
    *guns, heavy = US.batteries
    assert [(b.support, set(b.ammunition)) for b in guns] == [
        ("priority", {"dpicm", "he", "smoke"})
    ] * 3
    assert (heavy.counter_battery, heavy.calibre) == (True, 203)
    assert [flight.support for flight in US.flights] == ["priority"] * 2


def test_the_gaps_regiment_is_the_designers():
    rifles = [{bmp: 9, "t64": 3, "crp": 1} for bmp in ("bmp2", "bmp2", "bmp1")]
    found = strengths(SOVIET, lambda u: u.battalion or u.company)
    assert found == [{"brdm": 2}, {"brdm3": 3}, *rifles, {"t64": 9}]
    assert ratings(SOVIET) == [(2, 1, 2)] * 3 + [(0, 1, 2)]
    assert (SOVIET.regiment.air_defence, SOVIET.regiment.cohesion, SOVIET.flights) == (2, 3, ())
    *guns, rockets = SOVIET.batteries
    assert [set(each.ammunition) for each in guns] == [{"he", "smoke"}] * 3
    assert (rockets.salvos.he, rockets.salvos.chemical) == (2, 1)
    assert {each.support for each in SOVIET.batteries} == {"general"}


def test_the_gap_has_74_stands_with_a_scout_forward_of_each_troop_and_the_tanks_in_the_trees():
    game = GAP.opening()
    assert (len(game.force("us")), len(game.force("soviet"))) == (21, 53)
    assert [u.profile for u in game.stands("us") if len(game.with_it(u)) == 1] == ["m3"] * 3
    assert sum(game.concealed(u.at) for u in game.stands("us") if len(game.company(u)) == 3) == 3


A = stand("a", "t64", 40, 45)
IN_BN = {"units": [stand("a", "t64", battalion="bn")], "battalions": [battalion("bn", 30, 45)]}
WRONG = [
    ({"units": [A | {"profile": "t46"}]}, "t46.*t64"),
    ({"units": [A | {"profile": "hq"}]}, "profile 'hq'"),
    ({"units": [A | {"posture": "hastey"}]}, "hastey.*hasty"),
    ({"units": [A | {"formation": "square"}]}, "square.*wedge"),
    ({"units": [A | {"compnay": "x"}]}, "compnay.*company"),
    ({"units": [A | {"battalion": "bn"}]}, "battalion 'bn'"),
    ({"units": [A | {"id": "contact 1"}]}, "the rules use the id 'contact 1'"),
    ({"units": [A, stand("c", "rifles", aboard="a")]}, "aboard"),
    ({"battalions": [battalion("bn", 30, 45)]}, "no stand is in this battalion"),
    (IN_BN | {"battalions": [battalion("bn", 130, 45)]}, "off the table"),
    (IN_BN | {"battalions": [{"at": [30, 45]}]}, "'id' is missing"),
    (IN_BN | {"battalions": [battalion("bn", 30, 45, mortars=-1)]}, "mortars"),
    (IN_BN | {"battalions": [battalion("bn", 30, 45)] * 2}, "'bn' is repeated"),
    ({"batteries": [{"id": "a"}]}, "'a' is repeated"),
    ({"batteries": [{"id": "g", "support": "direct"}]}, "direct.*priority"),
    ({"batteries": [{"id": "g", "ammunition": ["smok"]}]}, "smok.*smoke"),
    ({"batteries": [{"id": "g", "ammunition": []}]}, "nothing to fire"),
    ({"batteries": [{"id": "g", "salvos": {}}]}, "nothing to fire"),
    ({"batteries": [{"id": "g", "salvos": {"he": 1}, "counter_battery": True}]}, "salvos"),
    ({"flights": [{"id": "f", "calibre": 30}]}, "calibre"),
    ({"regiment": {"jaming": 1}}, "jaming.*jamming"),
]


@pytest.mark.parametrize(("red", "said"), WRONG)
def test_a_wrong_force_entry_is_named(red, said):
    with pytest.raises(BadFile, match=said):
        scenario({"units": [A]} | red, [stand("b", "t64", 80, 45)])


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"options": {"infantery": True}}, "infantery.*infantry"),
        ({"options": {"skull": 7}}, "no face 7"),
        ({"options": {"damage": {"degraded": 4}}}, "Degraded before"),
        ({"profiles": {"bmp2": {"dismounts": "riflse"}}}, "riflse.*rifles"),
        ({"profiles": {"bmp2": {"dismounts": "t64"}}}, "not infantry"),
        ({"roll_for_edges": True}, "swap edges"),
        (
            {
                "terrain": [
                    {"id": "lake", "kind": "water", "polygon": [[5, 5], [60, 5], [60, 85], [5, 85]]}
                ]
            },
            "HQ",
        ),
    ],
)
def test_a_scenario_that_cannot_be_played_says_why(keys, said):
    with pytest.raises(BadFile, match=said):
        scenario(IN_BN, [stand("b", "t64", 80, 45)], **keys)


def test_companies_of_one_name_in_different_battalions_are_apart():
    units = [
        stand(n, "t64", 40, y, company="A", battalion=f"bn_{n}") for n, y in (("a", 45), ("c", 48))
    ]
    red = {"units": units, "battalions": [battalion("bn_a", 10, 40), battalion("bn_c", 10, 50)]}
    field = Field(red, [stand("b", "t64", 80, 45)])
    assert field.truth.with_it(field["a"]) == [field["a"]]


def test_a_late_stand_arrives_as_a_contact():
    late = stand("late", "t64", arrives={"turn": 2, "edge": "west"})
    field = Field([A, late], [stand("b", "t64", 110, 45)], False).end_turn().side("ready")
    assert field["late"].seen == "contact" and "late" not in repr(field.view("blue").events)
