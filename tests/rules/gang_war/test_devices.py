import pytest

from tests.rules.tabletop import BLUE_FIRST, Tabletop, box, device, duel, fighter

WALLS = [box("north", 5.6, 0, 5.9, 11, kind="wall"), box("south", 5.6, 13, 5.9, 24, kind="wall")]
SMOKER = {"gear": ["smoke_grenade"]}
MEDIC = {"gear": ["medkit"]}


def doorway(**keys):
    """A wall across the table, with a door that Tim's base touches."""
    return [*WALLS, box("door", 5.6, 11, 5.9, 13, kind="door", **keys)]


def test_an_opened_door_changes_sight_and_paths():
    game = duel(9, terrain=doorway())
    assert game.sighting("tim", "bo").verdict == "hidden"
    game.refuses("no way there", "tim", "walk", to=(8, 12))
    game.do("tim", "use", "door", "door")
    assert game.sighting("tim", "bo").verdict == "clear"
    assert game.do("tim", "walk", to=(8, 12))["tim"].at == (8, 12, 0)


def test_an_open_door_can_be_shut():
    game = duel(9, terrain=doorway(open=True)).do("tim", "use", "door", "door")
    assert game.sighting("bo", "tim").verdict == "hidden"


def test_use_needs_the_base_to_touch():
    game = duel(9, terrain=doorway()).do("tim", "walk", to=(4.99, 12))
    assert game.deciding == "blue"
    game.refuses("nothing in reach", "bo", "use", "door", "door")


def test_a_door_does_not_shut_on_a_base():
    game = duel(0, terrain=doorway(open=True))
    game.refuses("Bo is in the doorway", "tim", "use", "door", "door")


def test_a_door_does_not_shut_on_dropped_loot():
    red = [fighter("tim", 5.75, 12, armour="rags"), fighter("ann", 1, 1)]
    blue = [fighter("bo", 9, 12, weapons=["cannon"]), fighter("cy", 8, 13)]
    game = Tabletop(red, blue, terrain=doorway(open=True), devices=[device("cash", "loot", 5, 12)])
    game.do("tim", "use", "loot", "cash").do("tim", "end")
    game.do("bo", "shoot", "cannon", "tim", dice=[1, 1, 1]).do("bo", "end").do("ann", "end")
    game.do("cy", "walk", to=(6.5, 12))
    game.refuses("Loot crate is in the doorway", "cy", "use", "door", "door")


def test_a_terminal_opens_its_locked_doors_for_good():
    console = device("console", "terminal", 4, 12, opens=["door"])
    game = duel(9, terrain=doorway(locked=True), devices=[console])
    game.refuses("a terminal works this door", "tim", "use", "door", "door")
    game.do("tim", "use", "terminal", "console").end_turn()
    assert game.sighting("tim", "bo").verdict == "clear"
    game.refuses("a terminal works this door", "tim", "use", "door", "door")


def test_a_terminal_belongs_to_the_last_side_that_used_it():
    game = duel(0.9, devices=[device("console", "terminal", 6.05, 12)])
    game.do("tim", "use", "terminal", "console").end_turn()
    game.refuses("already yours", "tim", "use", "terminal", "console")
    game.do("tim", "end").do("bo", "use", "terminal", "console")
    assert game.battle.state.devices["console"].owner == "blue"


@pytest.mark.parametrize("kind", ["terminal", "loot"])
@pytest.mark.parametrize("y", [12, 8])
def test_no_device_is_used_through_a_wall_or_a_shut_door(kind, y):
    keys = {"terrain": doorway(), "devices": [device("thing", kind, 6, y)]}
    game = Tabletop([fighter("tim", 5, y)], [fighter("bo", 30, 12)], **keys)
    game.refuses(f"nothing in reach|cannot use with {kind}", "tim", "use", kind, "thing")


def test_a_fighter_reaches_over_a_low_rail_but_not_up_to_a_roof():
    terrain = [box("rail", 5.6, 9, 5.9, 15, height=1), box("crate", 2, 9, 4.4, 15, height=1)]
    devices = [device("near", "loot", 6, 12), device("high", "loot", 4.2, 12, 1)]
    game = duel(9, terrain=terrain, devices=devices)
    game.refuses("not a target", "tim", "use", "loot", "high")
    assert game.do("tim", "use", "loot", "near").battle.state.devices["near"].carrier == "tim"


def test_a_fighter_carries_one_crate():
    game = duel(9, devices=[device("cash", "loot", 5, 12), device("gems", "loot", 5, 13)])
    game.do("tim", "use", "loot", "cash").end_turn()
    game.refuses("hands are full", "tim", "use", "loot", "gems")
    assert [marker.id for marker in game.battle.markers()] == ["gems"]


def test_loot_is_dropped_where_its_carrier_falls_and_anyone_may_lift_it():
    keys = {"devices": [device("cash", "loot", 5, 12)]}
    game = duel(4, {"armour": "rags"}, {"weapons": ["cannon"]}, **keys)
    game.do("tim", "use", "loot", "cash").do("tim", "walk", to=(7, 12))
    game.do("bo", "shoot", "cannon", "tim", dice=[1, 1, 6]).do("bo", "walk", to=(8.05, 12))
    assert game.battle.state.devices["cash"].at == (7, 12, 0)
    game.end_turn(BLUE_FIRST).do("bo", "use", "loot", "cash")
    assert game.battle.state.devices["cash"].carrier == "bo"


def wounded(name):
    red = [fighter("tim", 5, 12, **MEDIC), fighter("ann", 5, 13.2), fighter("di", 5, 8)]
    game = Tabletop(red, [fighter("bo", 12, 12)], dice=BLUE_FIRST)
    return game.do("bo", "shoot", "pistol", name, dice=[1, 6]).do("bo", "end")


@pytest.mark.parametrize("patient", ["tim", "ann"])
def test_a_medkit_heals_its_bearer_or_a_touching_friend_once_and_never_past_full(patient):
    game = wounded(patient).do("tim", "use", "medkit", patient)
    assert (game[patient].health, game["tim"].gear) == (2, ())


def test_a_medkit_is_not_spent_on_the_unhurt_or_the_distant():
    for patient in ("tim", "di"):
        wounded("di").refuses("nobody hurt", "tim", "use", "medkit", patient)


def test_smoke_blocks_sight_but_not_movement_until_the_end_of_the_next_turn():
    game = duel(9, SMOKER).do("tim", "use", "smoke_grenade", to=(8, 12))
    assert game["tim"].gear == ()
    assert game.do("tim", "walk", to=(9, 12))["tim"].at == (9, 12, 0)
    assert game.sighting("bo", "tim").verdict == "hidden"
    assert game.end_turn().sighting("bo", "tim").verdict == "hidden"
    assert game.end_turn().sighting("bo", "tim").verdict == "clear"


@pytest.mark.parametrize(
    ("to", "reason"),
    [((5, 20.1), "carries only 8 in"), ((-1, 12), "off the table"), ((6, 12, 2), "to land on")],
)
def test_smoke_lands_on_a_surface_in_range(to, reason):
    duel(9, SMOKER).refuses(reason, "tim", "use", "smoke_grenade", to=to)


@pytest.mark.parametrize("to", [(10, 12), (6, 12), (5.95, 17)])
def test_smoke_is_not_thrown_through_a_wall_however_near_or_slantwise(to):
    game = duel(9, SMOKER, terrain=doorway())
    game.refuses("cannot see there", "tim", "use", "smoke_grenade", to=to)


@pytest.mark.parametrize("to", [(5, 12), (10.2, 12), (12, 12)])
def test_smoke_lands_underfoot_on_a_model_or_beyond_one_and_over_a_low_wall(to):
    game = duel(4, SMOKER, {"height": 2.5}, terrain=[box("wall", 8, 9, 8.3, 15, height=1)])
    [cloud] = game.do("tim", "use", "smoke_grenade", to=to).battle.state.smoke
    assert cloud.at == (*to, 0)
