"""The rulebook says what the rules' numbers say."""

import pytest

from tests.rules.code_red.rulebook import NUMBERS, RULEBOOK, up_to_date

TEXT = RULEBOOK.read_text("utf-8")
PHRASES = [
    "passes on {n.test} or more",
    "irregular {n.training.irregular:+}, regular {n.training.regular:+}",
    "veteran {n.training.veteran:+}, elite {n.training.elite:+}",
    "runs {n.area_sight.inside:g} in inside area terrain",
    "within {n.cover.within:g} in behind it",
    "has at least {n.command.fewest_dice}.",
    "within {n.command.reach:g} in of its squad's leader",
    "A leader within {n.command.screened_within:g} in",
    "Infantry move {m.infantry.tactical:g} in and vehicles {m.vehicle.tactical:g} in",
    "Infantry move {n.movement.infantry.rapid:g} in and vehicles {n.movement.vehicle.rapid:g} in",
    "is {n.reactions.earlier}, and a unit has {n.reactions.most} a turn",
    "Losing by {n.reactions.bad_loss} is {n.reactions.inaccurate} to hit",
    "falling back up to {n.reactions.fall_back:g} in",
    "{n.reactions.overwatch:+} to react, {n.reactions.most_on_overwatch} reactions",
    "Beyond {n.fire.long_range:g} in a volley is {n.fire.long} to hit",
    "concealment is {n.fire.concealed}",
    "{s.open}+ in the open, {s.light}+ in light cover, {s.hard}+ in hard cover and {s.fortified}+",
    "{n.morale.pinned} chits pin (-2), and {n.morale.suppressed} suppress",
    "reaches {n.assault.reach:g} in by the way round",
    "and is {n.assault.penalty} for each full {n.assault.per:g}",
    "up to {f.dead} is dead, up to {f.serious} seriously wounded, up to {f.light} lightly",
    "die on {n.casualties.dies_on} or less",
    "tends all within {n.casualties.medic_within:g} in",
    "At {n.vehicles.explodes} it explodes",
    "need {t[0]}+, {t[1]}+ and {t[2]}+, with {n.reinforcements.earlier_call} for each",
    "a hand of {n.fog_of_war.hand}",
    "ends on {n.fog_of_war.ends_on}+",
    "{n.ambush.reaction:+} to reaction tests and {n.ambush.fire:+} to hit",
    "with {n.markers.ied.dice} dice and penetration {n.markers.ied.penetration}",
    "at {n.markers.sapper:+} with a sapper",
]


def test_the_tables_are_up_to_date():
    assert up_to_date(TEXT) == TEXT, "run: python -m tests.rules.code_red.rulebook"


@pytest.mark.parametrize("phrase", PHRASES)
def test_a_number_in_the_text_is_the_rules_own(phrase):
    n = NUMBERS
    words = phrase.format(
        n=n, m=n.movement, s=n.cover.saves, f=n.casualties.fates, t=n.reinforcements.tiers
    )
    assert words in " ".join(TEXT.split())
