"""The rulebook says what the rules' numbers say."""

import pytest

from tests.rules.gang_war.rulebook import NUMBERS, RULEBOOK, up_to_date

TEXT = RULEBOOK.read_text("utf-8")
PHRASES = [
    "has Speed {ganger.speed:g} and {ganger.ranged} in each skill",
    "has Health {ganger.health} and a boss Health {boss.health}",
    "{ganger.height:g} in tall on a {ganger.base:g} in base",
    "the {n.deployment_depth:g} in along the side's own edge",
    "centres within {n.entry_depth:g} in of their edge",
    "{n.run.speed:g} times Speed, with {n.run.defence:+} Defence die",
    "{n.aim.attack:+} Attack die on the shot",
    "Shoot makes {n.rapid_fire.attacks} attacks",
    "{n.berserk.attack:+} Attack die in melee and {n.berserk.defence:+} Defence die",
    "{n.defend.attack:+} Attack die in melee and {n.defend.defence:+} Defence die",
    "never take dice below {n.berserk.minimum}.",
    "never take dice below {n.defend.minimum}.",
    "close is up to {n.bands.close:g} in, medium up to {n.bands.medium:g} in",
    "obscured target has {n.obscured:+} Attack die",
    "feet are within {n.same_level:g} in",
    "clear if {n.sight.clear_from:.0%} or more",
    "hidden if under {n.sight.hidden_under:.0%}",
    "The default is `{n.clear_when}`",
    "a die for every {n.fall.per_die:g} in",
    "Each die of {n.fall.hurts_on} or less",
    "A fighter carries {n.loot.load},",
    "up to {n.medkit.heals} Health",
    "Throw it up to {n.smoke.range:g} in",
    "radius of {n.smoke.radius:g} in and is {n.smoke.height:g} in tall",
    "for {n.smoke.turns} turns, counting this one",
    "usually has a radius of {n.objective_radius:g} in",
    "within {n.exit_within:g} in of an edge",
    "(`{n.mission}`, the default) | {wipe_out[0].points} for each enemy",
    "(`hold`) | {hold[0].points} a turn",
    "{loot[0].points} for each crate carried off your own edge, and {loot[1].points} for each",
    "which is turn {n.turns} unless",
    "{n.gang.fewest} to {n.gang.most} fighters",
    "a free boss, and {n.gang.credits} credits",
    "costs {n.gang.ally_surcharge} credits more",
]


def test_the_tables_are_up_to_date():
    assert up_to_date(TEXT) == TEXT, "run: python -m tests.rules.gang_war.rulebook"


@pytest.mark.parametrize("phrase", PHRASES)
def test_a_number_in_the_text_is_the_rules_own(phrase):
    missions = {name: mission.scoring for name, mission in NUMBERS.missions.items()}
    assert phrase.format(n=NUMBERS, **NUMBERS.profiles, **missions) in " ".join(TEXT.split())


def test_each_sponsor_is_listed_with_its_faction():
    for sponsor in NUMBERS.sponsors.values():
        assert f"| {sponsor.name} | {sponsor.faction.capitalize()} |" in TEXT
