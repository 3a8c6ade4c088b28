"""The rulebook says what the rules' numbers say."""

import re

import pytest

from game.rules.bct import fire
from game.scenario.reader import parse_scenario
from tests.rules.bct.rulebook import NUMBERS, RULEBOOK, SETUP, largest_differences, up_to_date

TEXT = RULEBOOK.read_text("utf-8")
WORDS = " ".join(TEXT.split())
PHRASES = [
    "A base is {n.profiles[platoon].base:g} cm across",
    "must end within {m.together:g} cm of another",
    "linked by gaps of {m.together:g} cm",
    "remount from within {m.together:g} cm",
    "A move stops {m.contact:g} cm from any enemy",
    "it looks {m.cover_within:g} cm for it",
    "from a known enemy within {m.hq_wary:g} cm",
    "the HQ goes {m.hq_behind:g} cm back",
    "Sight runs {n.area_sight.inside:g} cm into woods",
    "within {s.range:g} cm, and spots it on {s.needs} or more",
    "once no enemy is within {s.range:g} cm",
    "within {s.screen:g} cm of the line",
    "never fewer than {n.attack.fewest}.",
    "is {n.damage.per_step} die in attack and defence. At {n.damage.degraded} it is Degraded",
    "At {n.damage.dispersed} it is Dispersed",
    "beyond {n.attack.long_beyond:.0%} of the stand's range",
    "outside the front {n.defence.front_arc:g} degrees",
    "answers on {c.needs} or more: priority of fire {c.support.priority:+}",
    "general support {c.support.general:+}, unsupported {c.support.unsupported:+}",
    "a consecutive engagement {c.consecutive:+}",
    "throws {c.counter_battery} die against one enemy battery, or {c.heavy_counter_battery} if",
    "of {c.heavy_from} mm or more",
    "The skull is the {n.skull}.",
    "every stand within {n.chemical.radius:g} cm",
    "{n.air.guns} die on each stand",
    "{n.air.bombs} dice on one stand",
    "a marker for {n.chemical.lingers} more turns",
    "first throws {n.chemical.protection} attack die",
    "are {n.foot.in_cover:+} Defence in woods",
]


def test_the_tables_are_up_to_date():
    assert up_to_date(TEXT) == TEXT, "run: python -m tests.rules.bct.rulebook"


@pytest.mark.parametrize("phrase", PHRASES)
def test_a_number_in_the_text_is_the_rules_own(phrase):
    n = NUMBERS
    assert phrase.format(n=n, m=n.movement, s=n.spotting, c=n.calls) in WORDS


def test_the_odds_in_the_text_are_measured():
    at_least, exactly = largest_differences()
    assert f"is {at_least.size * 100:.1f} percentage points in the chance of at least" in WORDS
    assert f"and {exactly.size * 100:.1f} in the chance of exactly" in WORDS
    assert (
        f"({exactly.attack} dice against {exactly.defence}, for {exactly.damage} damage)" in WORDS
    )
    none, *_, three = fire.pool_odds(SETUP, fire.Pools(3, 2))
    assert f"do damage {1 - none:.1%} of the time, and destroy a fresh stand {three:.1%}" in WORDS


def test_the_example_loads():
    [example] = re.findall(r"```yaml\n(.*?)```", TEXT, re.DOTALL)
    assert len(parse_scenario(example).opening().force("soviet")) == 3
