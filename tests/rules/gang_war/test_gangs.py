from statistics import fmean

import pytest

from game.rules.gang_war.gangs import price
from game.scenario.errors import BadFile
from tests.rules.tabletop import duel, fighter, scenario

NUMBERS = duel(9).setup.numbers
PROFILES = {
    "don": {"name": "Don", "boss": True, "cost": 50, "weapons": [], "armour": "rags"},
    "thug": {"name": "Thug", "cost": 25, "weapons": [], "armour": "rags"},
    "ally": {"name": "Ally", "cost": 10, "weapons": [], "armour": "rags", "sponsor": "honos"},
}


def gang(sponsor, *profiles, limits=(), **last):
    units = [fighter(f"f{n}", 2, 2 + 2 * n, profile=each) for n, each in enumerate(profiles)]
    units[-1] |= last
    red = {"units": units, **({"sponsor": sponsor} if sponsor else {})}
    return scenario(red, [fighter("bo", 30, 12)], profiles=PROFILES, options={"gang": dict(limits)})


def test_the_designers_gear():
    weapons, armours = NUMBERS.weapons, NUMBERS.armours
    assert (weapons["pistol"].attack, weapons["pistol"].bands) == (1, (0, 0, -1))
    assert (weapons["assault_rifle"].attack, weapons["assault_rifle"].bands) == (2, (1, 0, -1))
    assert (weapons["shiv"].attack, weapons["shiv"].bands) == (1, None)
    assert (armours["basic"].defence, armours["light"].defence) == (1, 2)


def test_the_ordinary_fighter():
    ganger = NUMBERS.profiles["ganger"]
    assert (ganger.speed, ganger.ranged, ganger.melee, ganger.toughness) == (4, 2, 2, 2)
    assert (ganger.health, ganger.height, ganger.base) == (2, 1.75, 1.2)


def test_a_boss_has_health_3():
    assert {profile.health for profile in NUMBERS.profiles.values() if profile.boss} == {3}


@pytest.mark.parametrize("skill", [0, 6])
def test_skills_run_from_1_to_5(skill):
    with pytest.raises(BadFile, match="ranged"):
        duel(9, options={"profiles": {"ganger": {"ranged": skill}}})


def test_a_gang_is_a_free_boss_and_100_credits():
    full = ("don", "thug", "thug", "thug", "thug")
    assert len(gang("wraiths", *full).sides["red"].units) == 5
    with pytest.raises(BadFile, match="over the 100 allowed"):
        gang("wraiths", *full, weapons=["assault_rifle"])


def test_a_boss_pays_for_its_gear():
    don = gang(None, "don", weapons=["assault_rifle"]).opening()
    assert price(don.unit("f0"), "honos", don.numbers) == NUMBERS.weapons["assault_rifle"].cost


def test_an_allys_fighter_costs_extra():
    game = gang("wraiths", "don", "thug", "thug", "thug", "ally").opening()
    costs = [price(game.unit("f4"), sponsor, game.numbers) for sponsor in ("honos", "wraiths")]
    assert costs == [10, 10 + NUMBERS.gang.ally_surcharge]
    assert costs[1] > costs[0]


def test_the_other_factions_fighters_and_gear_are_never_hired():
    with pytest.raises(BadFile, match="other faction: Ally"):
        gang("unity", "don", "thug", "thug", "thug", "ally")
    with pytest.raises(BadFile, match="other faction: Heavy armour"):
        gang("unity", "don", "thug", "thug", "thug", "ganger", armour="heavy")


@pytest.mark.parametrize(
    ("profiles", "fault"),
    [
        (["ally"] * 5, "one boss, and 'red' has 0"),
        (["don"] * 2 + ["ally"] * 3, "one boss, and 'red' has 2"),
        (["don"] + ["ally"] * 3, "5 to 10 fighters"),
        (["don"] + ["ally"] * 10, "5 to 10 fighters"),
    ],
)
def test_a_sponsored_gang_has_one_boss_and_five_to_ten_fighters(profiles, fault):
    with pytest.raises(BadFile, match=fault):
        gang("honos", *profiles)
    assert gang(None, *profiles).sides["red"].sponsor is None


def test_there_are_three_sponsors_in_each_faction():
    factions = {name: sponsor.faction for name, sponsor in NUMBERS.sponsors.items()}
    accord, reaver = ("earth_force", "wraiths", "honos"), ("raiders", "red_claw", "unity")
    assert factions == dict.fromkeys(accord, "accord") | dict.fromkeys(reaver, "reaver")


def own(sponsor, boss=False):
    return [k for k, p in NUMBERS.profiles.items() if (p.sponsor, p.boss) == (sponsor, boss)]


@pytest.mark.parametrize("sponsor", NUMBERS.sponsors)
def test_each_sponsor_can_field_a_legal_gang_of_its_own(sponsor):
    [boss], cheapest = own(sponsor, boss=True), min(own(sponsor), key=cost)
    hired = gang(sponsor, boss, *[cheapest] * 4)
    assert len(hired.opening().on_table("red")) == 5


def cost(profile):
    return NUMBERS.profiles[profile].cost


def test_each_sponsor_has_the_character_that_the_designer_gave_it():
    def mean(sponsor, trait):
        return fmean(trait(NUMBERS.profiles[key]) for key in own(sponsor))

    def best(trait):
        return sorted(NUMBERS.sponsors, key=lambda sponsor: -mean(sponsor, trait))

    def defence(profile):
        return NUMBERS.armours[profile.armour].defence

    assert best(lambda p: p.ranged)[0] == "earth_force"
    assert set(best(lambda p: p.speed)[:2]) == {"raiders", "wraiths"}
    assert set(best(defence)[:2]) == {"honos", "unity"}
    assert mean("raiders", defence) < mean("wraiths", defence) < mean("earth_force", defence)
    assert mean("honos", lambda p: p.melee - p.ranged) > 0
    assert all(NUMBERS.profiles[key].stealth for key in own("wraiths"))
    assert set(best(lambda p: p.cost)[:2]) == {"wraiths", "unity"}


@pytest.mark.parametrize(
    ("limits", "fault"),
    [
        ({"credits": 39}, "costs 40 credits, over the 39"),
        ({"fewest": 6}, "6 to 10 fighters"),
        ({"fewest": 1, "most": 4}, "1 to 4 fighters"),
    ],
)
def test_a_scenario_may_change_the_limits_on_a_gang(limits, fault):
    with pytest.raises(BadFile, match=fault):
        gang("honos", "don", *["ally"] * 4, limits=limits)


def test_a_scenario_may_change_the_surcharge():
    with pytest.raises(BadFile, match="costs 120 credits"):
        gang("wraiths", "don", *["ally"] * 4, limits={"ally_surcharge": 20})
