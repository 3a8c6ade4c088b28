"""Every kind of decision in Code Red by mouse alone, and the secrets of a shared screen."""

import pytest

from game.engine.replay import difference
from game.scenario.saves import Save
from game.ui.play.result import ResultDialog
from tests.rules.code_red.field import Field, duel, piece, team, unit
from tests.rules.code_red.test_fog_of_war import DUMMY, REAL, ambushers, mined
from tests.ui.hands import Hands

PEOPLE = ("human", "human")


def sit_down(game, *dice):
    """At a game that has been set up by the rules' tests, with the next dice forced."""
    hands = Hands(Save(game.setup, game.controller.record, PEOPLE, None), size=(1600, 900))
    hands.play.flow.sitting._controller.force(*dice)
    return look(hands)


def look(hands):
    hands.wait()
    hands.frame()
    for button in ("Show the table", "recap"):
        if button in hands.buttons:
            hands.click(button)
    return hands


def orders(hands):
    return [entry.order.action for entry in hands.play.flow.sitting.record.log if entry.order]


def test_a_team_is_dragged_by_any_of_its_men_and_then_fires():
    hands = sit_down(duel(18))
    man = hands.battle.figure(hands.battle.unit("a")).members[2].offset
    hands.drag((20 + man[0], 24 + man[1]), (25, 24))
    hands.wait()
    hands.hover("b")
    assert hands.play.preview.outlook.forecast.chance_of == "of a casualty"
    hands.do("b")
    assert orders(hands) == ["move", "fire"]


def test_the_preview_marks_where_enemies_could_react():
    wall = [piece("wall", 24, 0, 24.5, 22)]
    hands = sit_down(Field([team("a", 20, 17)], [team("b", 32, 24)], terrain=wall, reacting=True))
    hands.click("a")
    hands.hover((20, 13))
    assert hands.play.preview.risks == ()
    hands.hover((20, 22.8))
    [risk] = hands.play.preview.risks
    assert risk.enemies == ("b",) and 17 < risk.at[1] < 22.8


def observer():
    red = {"units": [team("a", 20, 24, attached=["jtac"])], "supports": ["gunship"]}
    return Field(red, [team("b", 50, 24)])


def leaver():
    red = {"units": [team("a", 71, 24)], "scoring": [{"kind": "exit", "edge": "east"}]}
    return Field(red, [team("b", 30, 5)])


def carrier(**keys):
    return Field([unit("v", "bmp2", 23, 24), team("a", **keys)], [team("b", 70, 5)])


def squad():
    return Field(
        [unit("s", "leader", 17, 24, squad="x"), team("a", 20, 24, squad="x")], [team("b", 60, 9)]
    )


def warlord():
    red = {"units": [unit("a", "leader", 10, 24)], "tables": {"local_fighters": 3, "leaders": 3}}
    game = Field(red, [team("b", 60, 24)], terrain=[piece("building", 30, 20, 35, 25)])
    return game.rig("red", ambushes=("sleeper_cell",))


def gunner():
    red = {"units": [unit("a", "leader", 9, 9)], "supports": ["mortars"]}
    return Field(
        red | {"planned": {"real": 1, "at": [[40, 10], [50, 24], [40, 40]]}},
        [team("b", 60, 9)],
        dice=[2],
    )


def asked_to_react(*others):
    game = Field([team("a", 20, 24)], [team("b", 32, 24), *others], reacting=True)
    return game.rig("blue", reactions="ask").do("a", "overwatch")


def edges():
    return Field([team("a")], [team("b")], spares=False, roll_for_edges=True)


@pytest.mark.parametrize(
    ("game", "clicks", "given"),
    [
        (lambda: duel(40), ["a", "rapid", (31, 24)], ["rapid"]),
        (lambda: duel(6), ["a", "assault", "b"], ["assault"]),
        (lambda: duel(40), ["a", "overwatch"], ["overwatch"]),
        (lambda: duel(40).rig("a", red=3), ["a", "rally"], ["rally"]),
        (lambda: duel(50, "hmg_team").rig("a", set_up=False), ["a", "set_up"], ["set_up"]),
        (lambda: duel(12, "rocketeers"), ["a", "fire", "fire rpg7", "b", "end"], ["fire", "end"]),
        (lambda: duel(50, "t55"), ["a", "face", (20, 40)], ["face"]),
        (lambda: carrier(at=(20, 24)), ["a", "mount"], ["mount"]),
        (
            lambda: carrier(aboard="v"),
            ["v", "dismount", (23, 27), "ready"],
            ["dismount", "place", "ready"],
        ),
        (observer, ["a", "call", "call missile", (50, 24)], ["call"]),
        (leaver, ["a", "leave"], ["leave"]),
        (squad, ["a", "overwatch", "end_order"], ["overwatch", "end_order"]),
        (duel, ["end_turn"], ["end_turn"]),
        (duel, ["reactions", "prompts"], ["reactions", "prompts"]),
        (mined, ["a", (30, 24)], ["clear"]),
        (lambda: mined().do("a", "move", to=(29, 24)), ["detonate"], ["detonate"]),
        (
            lambda: mined().do("a", "move", to=(29, 24)),
            ["hold", "detonation"],
            ["hold", "detonation"],
        ),
        (gunner, [(50, 24), (45, 30), "ready"], ["shift", "ready"]),
        (lambda: gunner().side("ready", dice=[10, 1]), ["planned"], ["planned"]),
        (asked_to_react, ["a"], ["fire"]),
        (asked_to_react, ["fall_back", (35, 24)], ["fall_back"]),
        (asked_to_react, ["hold"], ["hold"]),
        (lambda: asked_to_react(team("c", 32, 30)), ["all_fire"], ["all_fire"]),
        (lambda: duel().rig("red", cards=("steady_aim",)), ["card steady_aim", "a"], ["play"]),
        (
            lambda: (
                duel()
                .rig("blue", cards=("low_sun",), prompts="fights")
                .do("a", "fire", "volley", "b")
            ),
            ["card low_sun", "a"],
            ["play"],
        ),
        (
            lambda: duel(40, earliest_end=1).rig("red", cards=("static",)).pass_up().pass_up(),
            ["card static"],
            ["spend"],
        ),
        (lambda: ambushers("safe_house"), ["card safe_house", "a", (41, 24)], ["play", "redeploy"]),
        (lambda: ambushers("safe_house"), ["card safe_house", "cancel"], ["play", "cancel"]),
        (lambda: ambushers("safe_house"), ["discard safe_house"], ["discard"]),
        (
            warlord,
            ["reinforce", "reinforce local_fighters", "card sleeper_cell", (34, 24), "ready"],
            ["reinforce", "play", "place", "ready"],
        ),
        (edges, ["swap_edges"], ["swap_edges"]),
    ],
)
def test_a_decision_is_made_by_mouse(game, clicks, given):
    hands = sit_down(game(), *([10, 1] if "reinforce" in given else []))
    before = len(orders(hands))
    for where in clicks:
        look(hands).do(where)
    assert orders(hands)[before:] == given


def test_there_is_no_curtain_while_there_are_no_secrets():
    hands = sit_down(duel(40))
    hands.do("a", "overwatch")
    assert "Show the table" not in hands.buttons and hands.selection.decision.side == "blue"


def with_secrets(real, card):
    return mined(real=real).rig("blue", cards=(card,)).rig("red", cards=("runner",))


def test_the_opponents_screen_and_the_curtain_are_the_same_whatever_the_secrets():
    pictures = []
    for real, card in ((1, "steady_aim"), (2, "static")):
        hands = sit_down(with_secrets(real, card))
        hands.click("a")
        hands.hover((29, 22))
        while hands.play.busy:
            hands.frame()
        frames = [hands.picture()]
        hands.click("overwatch")
        for _ in range(4):
            hands.frame(0.2)
            frames.append(hands.picture())
        assert list(hands.buttons) == ["Show the table"]
        pictures.append(frames)
    assert pictures[0] == pictures[1]


def test_the_curtain_hides_the_last_players_secrets_and_a_recap_follows_it():
    curtains = []
    for card in ("runner", "static"):
        hands = sit_down(mined().rig("red", cards=(card,)))
        hands.do("a", "overwatch")
        hands.frame()
        curtains.append(hands.picture())
    assert curtains[0] == curtains[1]
    hands.click("Show the table")
    assert hands.play.flow.recap[-1].text == "A goes on overwatch" and "recap" in hands.buttons
    assert hands.buttons["Undo"].refusal
    assert [hands.battle.state.hidden[each].real for each in (REAL, DUMMY)] == [True, False]


def test_the_first_card_drawn_is_not_shown_while_both_are_looking():
    hands = sit_down(duel(reacting=True), 1, 2, 3, *[1] * 6)
    hands.click("a")
    hands.click("b")
    while "Show the table" not in hands.buttons:
        assert not any(name.startswith("card") for name in hands.buttons)
        hands.frame(0.3)
    assert (
        look(hands).selection.decision.side == "red" and "card fold_in_the_ground" in hands.buttons
    )


def test_the_first_fight_is_played_from_the_menu_to_the_result():
    hands = Hands(size=(1280, 720))
    for button in ("New game", "the-well", "usmc human", "taliban veteran", "Play"):
        hands.click(button)
    for _ in range(200):
        hands.wait()
        if isinstance(hands.top, ResultDialog):
            break
        decision = hands.selection.decision
        if "ready" not in hands.buttons and decision.units:
            hands.press("tab")
        attacks = [o for o in hands.selection.open_options if o.action.id == "fire"]
        before = hands.play.flow.sitting.record
        if attacks:
            hands.click(attacks[0].pick.legal[0])
        elif "move" in hands.buttons:
            hands.click((21, 16.5))
        if hands.play.flow.sitting.record is before:
            hands.click(decision.pass_order.action)
    sitting = hands.play.flow.sitting
    assert isinstance(hands.top, ResultDialog) and {"move", "fire"} <= set(orders(hands))
    assert difference(sitting.setup.opening(), sitting.record) is None
