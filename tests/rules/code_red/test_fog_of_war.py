"""Event cards, the end of the game, Ambush cards and IEDs."""

import pytest
from msgspec import structs

from game.ai.player import question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.rules.code_red import (
    ambush,
    casualties,
    damage,
    fire,
    ieds,
    morale,
    reactions,
    routes,
    support,
)
from game.rules.code_red.state import Soldier, Strike
from game.rules.common.deployment import inside
from game.scenario.saves import read_save, write_save
from tests.rules.code_red.field import HIT, HOLDS, SAVED, Field, duel, piece, team, unit
from tests.test_all_games import play_on

CARDS = duel().setup.numbers.event_cards
VOLLEY = [1, 1, 1, 1]


def test_there_are_twenty_cards_and_more_that_all_differ():
    assert len({(c.target, c.stat, c.by, c.lasts) for c in CARDS.values()}) == len(CARDS) >= 20


def test_a_natural_one_in_a_reaction_test_draws_a_card_for_that_side():
    game = duel(reacting=True).fire("a", "b", 1, 2, 3, 1, 1, *VOLLEY)
    assert (game.staff("red").cards, game.staff("blue").cards) == ((list(CARDS)[2],), ())


def test_a_full_hand_draws_nothing():
    hand = tuple(CARDS)[:5]
    game = duel(reacting=True).rig("red", cards=hand).fire("a", "b", 1, 2, 1, 1, *VOLLEY)
    assert game.staff("red").cards == hand


def all_rounder():
    """Two like teams that meet every card's needs."""
    profile = {"figures": ["lmg_gunner", "rpg7_gunner", "observer", "rifleman"], "command": 1}
    terrain = [piece("ditch", 19, 22, 21, 26), piece("ditch", 31, 22, 33, 26)]
    red = [unit("a", "kit", 20, 24), unit("red_tank", "t55", 24, 15)]
    blue = [unit("b", "kit", 32, 24), unit("blue_tank", "t55", 29, 15)]
    game = Field(red, blue, profiles={"kit": profile}, terrain=terrain)
    battle = game.setup.opening().fork(game.state)
    strikes = [Strike(side, "mortars", "mortar_barrage", (5, 40, 0), 3) for side in battle.sides]
    battle.update(strikes=tuple(strikes))
    game.controller = Controller(
        battle, structs.replace(game.controller.record, state=battle.state)
    )
    for name in "ab":
        game.rig(name, yellow=1, soldiers=(*game[name].soldiers, Soldier("rifleman", "down")))
    return game


def measured(game, name, stat):
    """The figure that a stat bears on, from the rule that uses it."""
    battle, own = game.battle, game[name]
    enemy = game["b" if name == "a" else "a"]
    volley = fire.shot(battle, own, enemy, "volley").dice(battle)
    tank = game["blue_tank" if name == "a" else "red_tank"]
    return {
        "fire": lambda: sum(volley.die),
        "dice": lambda: volley.number,
        "jam": lambda: volley.number // 3,
        "save": lambda: -int(game.forecast(enemy.id, name, "fire", "volley").against[-2]),
        "reaction": lambda: sum(each.value for each in reactions.modifiers(battle, own, True)),
        "morale": lambda: sum(morale.MoraleTest(name).dice(battle).die),
        "assault": lambda: -int(game.forecast(name, enemy.id, "assault").roll[-2]),
        "move": lambda: routes.limit(battle, own),
        "wounds": lambda: casualties.CasualtyCheck(name).dice(battle).die.count(3),
        "damage": lambda: int(battle.forecast(own, tank).against.split()[-1]),
        "call": lambda: sum(support.CallTest(name, "", own.at).dice(battle).die),
        "clear": lambda: sum(ieds.ClearTest(name, "").dice(battle).die),
        "chits": lambda: own.chits,
        "command": lambda: game.staff(own.side).dice,
        "delay": lambda: next(s.due for s in game.state.strikes if s.side == own.side),
    }[stat]()


@pytest.mark.parametrize("name", CARDS)
def test_each_card_does_what_it_says_and_costs_no_order(name):
    card, game = CARDS[name], all_rounder().rig("red", cards=(name,))
    target, other = ("a", "b") if card.target == "friend" else ("b", "a")
    before = measured(game, target, card.stat), measured(game, other, card.stat)
    game.refuses("not a target", None, "play", name, other)
    game.side("play", name, target=target)
    after = measured(game, target, card.stat), measured(game, other, card.stat)
    assert after == (before[0] + card.by, before[1])
    assert game.deciding == "red" and not game.staff("red").cards


def test_a_card_needs_something_to_act_on():
    duel().rig("red", cards=("stoppage",)).refuses(
        "needs a machine gun", None, "play", "stoppage", "b"
    )


def test_an_effect_lasts_for_one_roll_or_for_the_turn():
    game = duel().rig("red", cards=("steady_aim", "low_sun"))
    game.side("play", "steady_aim", target="a").side("play", "low_sun", target="b")
    assert game.fire("a", "b", *VOLLEY).needs("fire") == 4
    assert game.fire("b", "a", *VOLLEY).needs("fire") == 6
    assert [effect.card for effect in game.state.effects] == ["low_sun"]
    assert not game.end_turn().state.effects


def test_a_damage_card_changes_the_roll_itself():
    game = (
        duel(20, "t55", "m60a3")
        .rig("red", cards=("weak_spot",))
        .side("play", "weak_spot", target="a")
    )
    game.fire("a", "b", HIT, 7, 5, 1, 1, 1, 1, weapon="gun_100")
    assert (
        game.events("disabled")[0].detail == damage.RESULTS["disabled"] and not game.state.effects
    )


def test_a_card_can_be_played_before_any_roll_by_a_side_that_asks_to_be_asked():
    game = duel().rig("blue", cards=("fold_in_the_ground",), prompts="always")
    game.do("a", "fire", "volley", "b")
    assert "before A's fire" in game.decision.prompt
    game.side("hold", dice=[HIT, 1, 1, 1])
    assert "before B's saves" in game.decision.prompt
    assert (
        game.side("play", "fold_in_the_ground", target="b", dice=[3, HOLDS]).needs("fire", 1) == 3
    )


def test_being_asked_does_not_give_the_hand_away():
    views = []
    for card in ("steady_aim", "check_fire"):
        game = duel().rig("blue", cards=(card,), prompts="fights").do("a", "fire", "volley", "b")
        assert game.deciding == "blue"
        views.append((game.controller.view("red").game.state, game.controller.view("red").events))
    assert views[0] == views[1]


def test_a_game_saved_in_a_reaction_with_a_card_pending_loads_and_ends_the_same_way(tmp_path):
    wall = [piece("wall", 24, 0, 24.5, 22)]
    game = Field([team("a", 20, 17)], [team("b", 32, 24)], terrain=wall, reacting=True, turns=3)
    game.rig("red", cards=("heads_down",), prompts="fights").do(
        "a", "move", to=(20, 23), dice=[2, 9]
    )
    waiting = [type(step).__name__ for step in game.state.stack]
    assert waiting[-1] == "PlayCard" and {"Volley", "Advance"} <= set(waiting)
    write_save(tmp_path / "game.json", game.setup, game.controller.record, ("human", "human"))
    loaded = read_save(tmp_path / "game.json").resume()
    records = list(play_on(loaded))
    assert records == list(play_on(game.controller)) and records[-1].state.result


@pytest.mark.parametrize(("face", "over"), [(8, False), (9, True)])
def test_from_the_earliest_last_turn_the_game_ends_on_nine(face, over):
    game = duel(40, earliest_end=2)
    assert not game.end_turn().events("end_test")
    assert bool(game.end_turn(face).result) == over


def test_each_card_spent_makes_the_end_likelier():
    game = duel(40, earliest_end=1).rig("red", cards=("static", "runner")).pass_up().pass_up()
    game.side("spend", "static").side("spend", "runner", dice=[7])
    assert game.result and game.needs("end_test") == 7


def test_a_stalemate_goes_to_the_side_that_the_scenario_names():
    assert duel(40, turns=1, stalemate="blue").end_turn().result.winner == "blue"


# Ambush cards

HOUSES = [
    piece("building", 40, 22, 44, 26),
    piece("building", 10, 10, 14, 14),
    piece("wall", 6, 30, 7, 48),
]


def ambushers(*cards, at=(3, 40), **keys):
    game = Field([team("a", *at)], [team("b", 52, 24)], terrain=HOUSES, **keys)
    return game.rig("red", ambushes=cards)


def test_three_ambush_cards_at_the_start_and_one_a_turn_up_to_three():
    game = Field(
        {"units": [team("a", 3, 40)], "ambushes": True}, [team("b", 52, 24)], dice=[1, 1, 1, 10, 1]
    )
    hand = game.staff("red").ambushes
    assert len(set(hand)) == 3 and not game.staff("blue").ambushes
    game.side("discard", hand[0]).side("discard", hand[1])
    assert len(game.end_turn(1).staff("red").ambushes) == 2


def test_a_card_redeploys_a_unit_to_its_terrain_and_part_over_ten_inches_from_the_enemy():
    game = ambushers("safe_house").side("play", "safe_house")
    for spot in ((12, 12), (37, 10), (43, 24)):
        game.refuses("outside the zone", "a", "redeploy", to=spot)
    game.do("a", "redeploy", to=(41, 24))
    assert (game["a"].at, game.deciding, game.staff("red").dice) == ((41, 24, 0), "red", 6)


def test_a_card_is_secret_until_it_is_used_and_then_shown():
    game = ambushers("safe_house").side("play", "safe_house")
    assert "safe_house" not in repr(game.controller.view("blue").game.state)
    assert game.side("cancel").staff("red").ambushes == ("safe_house",)
    game.side("play", "safe_house").do("a", "redeploy", to=(41, 24))
    assert any("Safe house" in event.text for event in game.controller.view("blue").events)


def test_a_unit_in_enemy_sight_cannot_be_lifted():
    game = ambushers("safe_house", at=(30, 40)).side("play", "safe_house")
    game.refuses("cannot act now", "a", "redeploy", to=(41, 24))


def test_some_cards_are_useless_on_a_table():
    ambushers("tall_crops").refuses("no such place", None, "play", "tall_crops")


def test_an_order_in_that_turn_springs_the_ambush_and_a_later_one_does_not():
    def laid():
        game = ambushers("safe_house", reacting=True).side("play", "safe_house")
        return game.do("a", "redeploy", to=(41, 24))

    game = laid().fire("a", "b", 3, 5, *VOLLEY, late=[1, 1])
    assert game.events("reaction")[0].throws[1].total == 5 and game.needs("fire") == 4
    assert "Ambush" not in game.end_turn().modifiers("a", "b")
    assert not laid().end_turn().fire("a", "b", 5, 5, *VOLLEY, late=[1, 1]).events("ambush")


@pytest.mark.parametrize("name", duel().setup.numbers.ambush_cards)
def test_each_ambush_card_allows_its_own_terrain_in_its_own_part(name):
    card = duel().setup.numbers.ambush_cards[name]
    places = {
        "north": (36, 4),
        "south": (36, 44),
        "west": (4, 24),
        "east": (68, 24),
        "centre": (36, 24),
    }
    terrain = [piece(card.kinds[0], x - 1, y - 1, x + 1, y + 1) for x, y in places.values()]
    zone = ambush.zone(
        Field([team("a", 9, 9)], [team("b", 71, 45)], terrain=terrain).battle, "red", name
    )
    allowed = {part for part, at in places.items() if inside(zone, at)}
    opposite = {
        "north": "south",
        "south": "north",
        "east": "west",
        "west": "east",
        "centre": "north",
    }
    assert allowed == set(places) if card.part == "anywhere" else card.part in allowed
    assert opposite.get(card.part) not in allowed


# IEDs

REAL, DUMMY = "ied marker 1", "ied marker 2"


def mined(red="rifle_team", real=1, at=(24, 24), **keys):
    ied = {"real": 1, "at": [[30, 24], [30, 12], [30, 40]]}
    blue = {"units": [team("b", 70, 5)], "ieds": ied}
    return Field([unit("a", red, *at)], blue, dice=[real], **keys).side("ready", dice=[10, 1])


def test_a_real_marker_has_two_dummies_and_the_enemy_cannot_tell_which_it_is():
    games = [mined(real=n) for n in (1, 2)]
    assert [m.real for m in games[0].state.hidden.values()] == [True, False, False]
    seen = [game.controller.view("red") for game in games]
    assert seen[0].game.state == seen[1].game.state and seen[0].events == seen[1].events
    orders = [make_player("veteran", "code_red").choose(*question(g.controller)) for g in games]
    assert orders[0] == orders[1]


def test_the_owner_may_move_his_markers_before_the_game():
    blue = {"units": [team("b", 70, 5)], "ieds": {"real": 1}}
    game = Field([team("a", 10, 24)], blue, dice=[1])
    game.refuses("outside the zone", None, "shift", REAL, to=(15, 24))
    assert game.side("shift", REAL, to=(30, 24)).state.hidden[REAL].at == (30, 24, 0)


def test_the_owner_may_detonate_it_when_an_enemy_comes_within_three_inches():
    game = mined().do("a", "rapid", to=(36, 24))
    assert (game.deciding, game["a"].at) == ("blue", (27, 24, 0))
    game.side("detonate", target=REAL, dice=[HIT, *[1] * 5, SAVED, HOLDS])
    assert game["a"].red == 1 and game["a"].at == (36, 24, 0) and REAL not in game.state.hidden


def test_he_is_asked_of_a_dummy_too_and_may_wait_with_a_real_one():
    dummy = mined(real=2).do("a", "move", to=(29, 24))
    dummy.refuses("a dummy", None, "detonate", target=REAL)
    game = mined().do("a", "move", to=(29, 24)).side("hold")
    assert game.deciding == "blue" and game.state.hidden[REAL].passed
    assert game.side("detonate", target=REAL, dice=[1] * 6).staff("blue").dice == 6


def test_a_standing_order_sets_real_ones_off_and_passing_a_dummy_cannot_be_undone():
    assert (
        mined().rig("blue", detonation="always").do("a", "move", to=(29, 24), dice=[1] * 6)["a"].red
    )
    game = mined(real=2).rig("blue", detonation="always").do("a", "move", to=(29, 24))
    assert game.events("quiet") and not game.controller.can_undo("red")


def test_an_ied_has_penetration_ten():
    game = mined("t55", at=(22, 24)).do("a", "move", to=(29, 24))
    assert (
        "3 +5 = 8"
        in game.side("detonate", target=REAL, dice=[1, 2, HOLDS]).events("no_damage")[0].text
    )


def test_clearing_takes_an_order_and_a_test_within_two_inches():
    mined(at=(21, 24)).refuses("none in reach", "a", "clear", target=REAL)
    game = mined().act("a", "clear", target=REAL, dice=[5])
    assert game["a"].at[0] >= 28 and REAL not in game.state.hidden
    assert "IED" in game.events("clear")[0].detail
    assert mined().do("a", "clear", target=REAL, dice=[4]).decision.side == "blue"


def test_a_counter_ied_team_clears_better():
    keys = {"profiles": {"counter_ied_team": {"training": "regular"}}}
    assert (
        mined("counter_ied_team", **keys).act("a", "clear", target=REAL, dice=[2]).needs("clear")
        == 2
    )


def test_an_ambush_card_moves_a_marker_without_showing_it():
    game = mined(terrain=[piece("field", 45, 20, 50, 30)]).rig("blue", ambushes=("tall_crops",))
    game.pass_up().side("play", "tall_crops").side("shift", DUMMY, to=(47, 24))
    marker = game.battle.state.hidden[DUMMY]
    assert (marker.at, marker.real) == ((47, 24, 0), None)
