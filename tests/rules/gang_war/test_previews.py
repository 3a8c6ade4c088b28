"""What the window asks before an order is given, and undo once it has been."""

import pytest

from game.engine.decisions import Refused
from tests.rules.tabletop import Tabletop, box, device, duel, fighter, order

RIFLE = {"weapons": ["pistol", "assault_rifle"]}


def test_a_forecast_takes_the_best_legal_weapon_and_says_what_it_is_the_chance_of():
    odds = duel(15, RIFLE).forecast("tim", "bo")
    assert (odds.item, odds.chance_of) == ("assault_rifle", "to wound")
    assert [each[:2] for each in odds.modifiers] == [
        ("Assault rifle", 2),
        ("Long range, 15 in", -1),
    ]
    assert duel(0, RIFLE).forecast("tim", "bo").item == "unarmed"


@pytest.mark.parametrize(
    ("pace", "action", "reason"),
    [("run", None, "after a Run"), ("walk", "aim", "Utility"), ("walk", "rapid_fire", "Utility")],
)
def test_there_is_no_forecast_of_an_attack_that_the_move_rules_out(pace, action, reason):
    moved = duel(9).battle.once_moved(order("tim", pace, to=(6, 12)))
    with pytest.raises(Refused, match=reason):
        moved.forecast(moved.unit("tim"), moved.unit("bo"), action)


def test_there_is_no_forecast_for_a_fighter_who_is_not_on_the_table():
    blue = [fighter("bo", 30, 12), fighter("late", arrives={"turn": 3, "edge": "east"})]
    game = Tabletop([fighter("tim", 3, 3)], blue)
    for pair in (("tim", "late"), ("late", "tim")):
        with pytest.raises(Refused, match="Late is not on the table"):
            game.forecast(*pair)


def test_the_forecast_once_moved_is_the_shot_after_the_move():
    game = duel(9, RIFLE, terrain=[box("wall", 13, 10, 13.5, 14, height=1)])
    moved = game.battle.once_moved(order("tim", "walk", to=(8.5, 12)))
    preview = moved.forecast(moved.unit("tim"), moved.unit("bo"))
    assert preview != game.forecast("tim", "bo")
    assert preview == game.do("tim", "walk", to=(8.5, 12)).forecast("tim", "bo")
    game.do("tim", "shoot", preview.item, "bo", dice=[6] * sum(m.value for m in preview.modifiers))


def test_a_preview_of_a_throw_does_not_move_the_thrower():
    battle = duel(9, {"gear": ["smoke_grenade"]}).battle
    thrown = battle.once_moved(order("tim", "use", "smoke_grenade", to=(9, 12)))
    assert thrown.unit("tim").at == (5, 12, 0)


def test_a_threat_is_from_a_fresh_enemy_against_the_fighter_as_it_would_stand():
    game = duel(9, terrain=[box("wall", 6, 13, 7, 20, height=3)])
    game.do("tim", "end").do("bo", "run", to=(15, 12))

    def threat(pace, to):
        moved = game.battle.once_moved(order("tim", pace, to=to))
        return moved.threat(moved.unit("bo"), moved.unit("tim"))

    assert threat("walk", (6, 12)).against == "against 1 Defence die"
    assert threat("run", (6, 12)).against == "against 2 Defence dice"
    assert threat("walk", (5, 15.5)) is None


def test_risks_name_each_free_attack_and_fall_with_its_odds():
    red, blue = [fighter("tim", 5, 12, 4)], [fighter("bo", 3.8, 12, 4)]
    battle = Tabletop(red, blue, terrain=[box("roof", 2, 8, 6, 16, height=4)]).battle
    assert [risk.words for risk in battle.risks(order("tim", "walk", to=(7, 12)))] == [
        "Free attack by Bo: 22% to be wounded",
        "Drop of 4 in: 56% to be wounded",
    ]
    assert duel(9).battle.risks(order("tim", "walk", to=(7, 12))) == []


def test_previews_change_neither_the_state_nor_the_dice():
    game, untouched = duel(0), duel(0)
    battle, away = game.battle, order("tim", "walk", to=(2, 12))
    battle.risks(away)
    battle.once_moved(away).threat(game["bo"], game["tim"])
    game.forecast("tim", "bo", "berserk")
    assert (battle.state, battle.events) == (untouched.battle.state, [])
    for each in (game, untouched):
        each.controller.order("red", away)
    assert game.controller.record == untouched.controller.record


def test_undo_restores_everything_and_sight_and_reach_follow():
    door = box("door", 5.6, 0, 5.9, 24, kind="door")
    game = duel(9, terrain=[door], devices=[device("cash", "loot", 4, 12)])
    before = game.controller.record
    game.do("tim", "use", "door", "door").do("tim", "walk", to=(8, 12))
    assert game.sighting("tim", "bo").verdict == "clear"
    game.controller.undo("red")
    game.controller.undo("red")
    assert game.controller.record == before
    assert game.sighting("tim", "bo").verdict == "hidden"
    game.refuses("no way there", "tim", "walk", to=(8, 12))


def test_undo_never_crosses_a_roll_or_the_opponents_order():
    assert not duel(9).do("tim", "shoot", "pistol", "bo", dice=[6]).controller.can_undo("red")
    assert not duel(0).do("tim", "walk", to=(2, 12), dice=[6]).controller.can_undo("red")
    game = duel(9).do("tim", "run", to=(6, 12))
    assert game.controller.can_undo("red")
    assert not game.do("bo", "aim").controller.can_undo("red")
