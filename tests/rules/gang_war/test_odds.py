"""The odds that a player is shown, against icepool's own working."""

import random

import pytest
from icepool import Die, d6

from tests.rules.tabletop import BLUE_FIRST, Tabletop, box, duel, fighter


def successes(dice, score):
    return dice @ d6.map(lambda face: int(face <= score)) if dice else Die([0])


def damage(attack, skill, defence, toughness):
    return (successes(attack, skill) - successes(defence, toughness)).map(lambda n: max(n, 0))


def assert_agrees(forecast, die):
    expected = {str(n): float(die.probability(n)) for n in die.outcomes()}
    assert forecast.outcomes == pytest.approx(expected, abs=1e-12)
    assert sum(forecast.outcomes.values()) == pytest.approx(1, abs=1e-12)
    assert forecast.chance == pytest.approx(1 - expected["0"])


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("action", ["shoot", "aim", "rapid_fire", "melee", "berserk", "defend"])
def test_the_odds_of_every_action_agree_with_icepool(action, seed):
    luck = random.Random(f"{action} {seed}")
    ranged, melee, toughness = (luck.randint(1, 5) for _ in range(3))
    attack, armour = luck.randint(1, 4), luck.randint(0, 4)
    shooting = action in ("shoot", "aim", "rapid_fire")
    band, covered = luck.randrange(3), shooting and luck.random() < 0.5
    gap = (3, 9, 15)[band] if shooting else 0
    game = duel(
        gap,
        {"profile": "odd", "weapons": ["gun", "blade"]},
        {"profile": "odd", "armour": "coat"},
        dice=BLUE_FIRST,
        terrain=[box("wall", 4.7 + gap, 11, 5 + gap, 13, height=1)] if covered else [],
        profiles={"odd": {"name": "O", "ranged": ranged, "melee": melee, "toughness": toughness}},
        weapons={
            "gun": {"name": "Gun", "attack": attack, "bands": [3, 2, 1]},
            "blade": {"name": "Blade", "attack": attack},
        },
        armours={"coat": {"name": "Coat", "defence": armour}},
    )
    posture = luck.choice(["end", "run"] if shooting else ["end", "berserk", "defend"])
    game.do("bo", posture, to=game["bo"].at if posture == "run" else None)
    defence = {"end": armour, "berserk": max(armour - 1, min(armour, 1))}.get(posture, armour + 1)

    if shooting:
        die = damage(attack + 3 - band - covered + (action == "aim"), ranged, defence, toughness)
    else:
        pool = {"melee": attack, "berserk": attack + 1, "defend": max(attack - 1, 1)}[action]
        die = damage(pool, melee, defence, toughness)
    assert_agrees(game.forecast("tim", "bo", action), die + die if action == "rapid_fire" else die)


def test_the_odds_follow_the_size_of_the_die():
    game = duel(9, bo={"armour": "rags"}, options={"die": 10})
    assert game.forecast("tim", "bo").chance == pytest.approx(0.2)


def test_the_odds_are_what_the_controller_does_with_every_throw():
    setup = {"red": [fighter("tim", 5, 12)], "blue": [fighter("bo", 9, 12), fighter("cy", 30, 2)]}
    wounds = 0
    for attack in range(1, 7):
        for defence in range(1, 7):
            game = Tabletop(**setup)
            shown = game.forecast("tim", "bo").chance
            dice = [attack, defence] if attack <= 2 else [attack]
            wounds += game.do("tim", "shoot", "pistol", "bo", dice=dice)["bo"].health < 2
    assert wounds / 36 == pytest.approx(shown)
