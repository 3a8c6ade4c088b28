"""A scenario's `options` change the game, and a table in centimetres does not."""

import pytest

from tests.rules.tabletop import BLUE_FIRST, Tabletop, box, device, duel, fighter, order

CM = 2.54
IN_CM = {"width": 36 * CM, "depth": 24 * CM, "unit": "cm"}


def pool(game, action=None):
    return sum(value for _, value, _ in game.forecast("tim", "bo", action).modifiers)


def allows(game, *args, **keys):
    return game.controller.view("red").refusal(order("tim", *args, **keys)) is None


def covered(**keys):
    return duel(9, {"weapons": ["cannon"]}, terrain=[box("w", 13, 9, 14, 15, height=1)], **keys)


def shoots_into_cover(**keys):
    return allows(covered(**keys), "shoot", "cannon", "bo")


def rifle_dice(**keys):
    return pool(duel(9, {"weapons": ["assault_rifle"]}, **keys))


def most_rapid_damage(**keys):
    return int(max(duel(9, **keys).forecast("tim", "bo", "rapid_fire").outcomes))


def fall(**keys):
    red, blue = [fighter("tim", 5, 12, 3)], [fighter("bo", 30, 12)]
    game = Tabletop(red, blue, terrain=[box("roof", 2, 8, 6, 16, height=3)], **keys)
    return [risk.words for risk in game.battle.risks(order("tim", "walk", to=(7, 12)))]


def defence(utility, **keys):
    battle = duel(0, bo={"armour": "light"}, **keys).battle.supposing("bo", utility=utility)
    return int(battle.forecast(battle.unit("tim"), battle.unit("bo")).against.split()[1])


def smoke(to, turns_later=0, **keys):
    game = duel(9, {"gear": ["smoke_grenade"]}, **keys).do("tim", "use", "smoke_grenade", to=to)
    for _ in range(turns_later):
        game.end_turn()
    return game.sighting("tim", "bo").verdict


def healed(**keys):
    tim = {"gear": ["medkit"], "armour": "rags", "profile": "boss"}
    game = duel(9, tim, {"weapons": ["cannon"]}, dice=BLUE_FIRST, **keys)
    game.do("bo", "shoot", "cannon", "tim", dice=[1, 1, 6]).do("bo", "end")
    return game.do("tim", "use", "medkit", "tim")["tim"].health


def lifts_two(**keys):
    game = duel(9, devices=[device("a", "loot", 5, 12), device("b", "loot", 5, 13)], **keys)
    return allows(game.do("tim", "use", "loot", "a").end_turn(), "use", "loot", "b")


def climbs(**keys):
    game = duel(9, terrain=[box("crate", 6, 10, 9, 14, height=1)], **keys)
    return allows(game, "walk", to=(7, 12, 1))


def leaps(**keys):
    roofs = [box("a", 2, 8, 6, 16, height=5), box("b", 7, 8, 12, 16, height=5)]
    game = Tabletop([fighter("tim", 5, 12, 5)], [fighter("bo", 30, 12)], terrain=roofs, **keys)
    return allows(game, "walk", to=(8, 12, 5))


def throws_far(**keys):
    return allows(duel(9, {"gear": ["smoke_grenade"]}, **keys), "use", "smoke_grenade", to=(5, 21))


CHANGES = [
    ({"obscured": -2}, lambda **k: pool(covered(**k)), 2, 1),
    ({"sight": {"clear_from": 0.2}}, lambda **k: pool(covered(**k)), 2, 3),
    ({"sight": {"hidden_under": 0.9}}, shoots_into_cover, True, False),
    ({"bands": {"close": 10}}, rifle_dice, 2, 3),
    ({"bands": {"medium": 8}}, lambda **k: pool(duel(9, **k), "aim"), 2, 1),
    ({"aim": {"attack": 3}}, lambda **k: pool(duel(9, **k), "aim"), 2, 4),
    ({"rapid_fire": {"attacks": 3}}, most_rapid_damage, 2, 3),
    ({"run": {"speed": 2}}, lambda **k: allows(duel(9, **k), "run", to=(5, 20)), False, True),
    ({"run": {"defence": 2}}, lambda **k: defence("run", **k), 3, 4),
    ({"berserk": {"attack": 2}}, lambda **k: pool(duel(0, **k), "berserk"), 2, 3),
    ({"berserk": {"defence": -2, "minimum": 0}}, lambda **k: defence("berserk", **k), 1, 0),
    ({"defend": {"defence": 2}}, lambda **k: defence("defend", **k), 3, 4),
    ({"defend": {"minimum": 0}}, lambda **k: pool(duel(0, **k), "defend"), 1, 0),
    ({"agility": {"climb": 0.5}}, climbs, True, False),
    ({"agility": {"leap": 0.5}}, leaps, True, False),
    ({"agility": {"drop": 2}}, lambda **k: len(fall(**k)), 1, 0),
    ({"fall": {"hurts_on": 3}}, lambda **k: fall(**k)[0].split()[4], "33%", "50%"),
    ({"fall": {"per_die": 1}}, lambda **k: fall(**k)[0].split()[4], "33%", "56%"),
    ({"loot": {"load": 2}}, lifts_two, False, True),
    ({"medkit": {"heals": 1}}, healed, 3, 2),
    ({"smoke": {"range": 9}}, throws_far, False, True),
    ({"smoke": {"radius": 1}}, lambda **k: smoke((10, 13.5), **k), "hidden", "clear"),
    ({"smoke": {"height": 1}}, lambda **k: smoke((10, 12), **k), "hidden", "obscured"),
    ({"smoke": {"turns": 1}}, lambda **k: smoke((10, 12), 1, **k), "hidden", "clear"),
    ({"turns": 1}, lambda **k: duel(9, **k).end_turn().result is None, True, False),
    ({"weapons": {"pistol": {"attack": 4}}}, lambda **k: pool(duel(9, **k)), 1, 4),
    ({"terrain": {"block": {"opaque": False}}}, lambda **k: pool(covered(**k)), 2, 3),
]


@pytest.mark.parametrize(
    ("options", "look", "usual", "changed"), CHANGES, ids=[str(row[0]) for row in CHANGES]
)
def test_an_option_changes_its_rule(options, look, usual, changed):
    assert (look(), look(options=options)) == (usual, changed)


def in_cm(gap, z=0, **keys):
    red = [fighter("tim", 5 * CM, 30, z, weapons=["assault_rifle"], gear=["smoke_grenade"])]
    return Tabletop(red, [fighter("bo", (6.2 + gap) * CM, 30)], table=IN_CM, **keys)


@pytest.mark.parametrize(("gap", "dice"), [(6, 3), (6.01, 2), (12, 2), (12.01, 1)])
def test_range_bands_in_centimetres(gap, dice):
    assert pool(in_cm(gap)) == dice


def test_bases_moves_and_throws_in_centimetres():
    assert allows(in_cm(0), "melee", "unarmed", "bo")
    game = in_cm(9)
    game.refuses("within 10.2 cm", "tim", "walk", to=(5 * CM, 40.2))
    game.refuses("only 20.3 cm", "tim", "use", "smoke_grenade", to=(5 * CM, 50.4))
    assert game.do("tim", "run", to=(5 * CM, 30 + 6 * CM)).happened[0].text == "Tim runs 15.2 cm"


def test_falls_and_terrain_heights_in_centimetres():
    game = in_cm(9, 3 * CM, terrain=[box("shed", 5, 20, 14, 40, kind="building")])
    assert game.do("tim", "walk", to=(17, 30), dice=[6]).pools() == [("fall", 1)]


def test_an_option_is_in_the_unit_of_its_table():
    assert pool(in_cm(5, options={"bands": {"close": 12}})) == 2
