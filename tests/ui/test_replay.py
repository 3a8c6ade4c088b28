"""Looking back at a game: the report, the replay viewer and the load screen."""

import time
from datetime import datetime
from functools import cache

import pytest
from msgspec import structs

from game import folders
from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.engine.decisions import CONCEDE
from game.engine.dice import Throw
from game.engine.events import Event
from game.engine.replay import difference
from game.rules.common.victory import score
from game.scenario import library
from game.scenario.reader import load_scenario, on_hexes
from game.scenario.saves import Save, read_save, write_save
from game.ui.play import order_of_battle
from game.ui.play.result import ResultDialog
from game.ui.replay import report
from game.ui.replay.reel import Reel
from game.ui.replay.screen import ReplayScreen
from game.ui.screens.dialog import Message
from game.ui.screens.load import READ_IN_A_FRAME, LoadDialog
from tests.ui.hands import Hands, ganger, setup

SMALL = (800, 450)
SOLO = ("human", "veteran")


def scenario(name):
    if name == "yard":
        return setup([ganger("ann", 4, 4, weapons=["pistol"])], [ganger("bo", 14, 9)])
    if name == "yard on hexes":
        return on_hexes(scenario("yard"), 2)
    return load_scenario(library.find(name))


@cache
def game(name, finished=True, players=SOLO):
    """Two turns of random orders."""
    start = scenario(name)
    controller = Controller.start(start.opening(), 3)
    player = make_player("random", start.ruleset.id)
    while controller.deciding and controller.record.state.turn < 3:
        controller.order(controller.deciding, answer(player, question(controller)).order)
    if finished and controller.deciding:
        controller.order(controller.sides[0], CONCEDE)
    return Save(start, controller.record, players, datetime.now().astimezone())


def stored(save, name="game.json"):
    write_save(path := folders.saves() / name, save.setup, save.record, save.players)
    return path


def until(hands, done):
    deadline = time.monotonic() + 60
    while not done():
        assert time.monotonic() < deadline, "the window has stalled"
        hands.frame(10)
        time.sleep(0.01)


def watching(save):
    hands = Hands(reel := Reel(save.setup, save.record, save.players), size=SMALL)
    until(hands, lambda: reel.complete)
    hands.frame()
    return hands, hands.window.screens[0].projector


@pytest.mark.parametrize("name", ["yard on hexes", "the-well", "first-contact"])
def test_the_report_leads_to_a_replay_that_steps_both_ways(name):
    save = game(name)
    hands = Hands(save, size=SMALL)
    result = hands.top
    assert isinstance(result, ResultDialog)
    until(hands, lambda: len(result.scores) == save.record.state.turn)
    assert result.scores[-1] == tuple(score(result.battle, side) for side in result.battle.sides)
    walkers = [u for u in result.battle.on_table() if u.id in result.map.trails]
    assert any(result.map.trails[unit.id][-1][-1] == unit.at for unit in walkers)
    hands.move_to(tuple(map(round, result.map.camera.to_screen(walkers[0].at))))
    assert result.map.picked.at == walkers[0].at

    hands.click("Replay")
    projector = hands.top.projector
    hands.click("Timeline")
    middle = projector.place
    assert projector.length / 2 - 1 <= middle < projector.length
    hands.click("Step back")
    assert projector.place < middle
    hands.press("right")
    assert projector.place == middle
    hands.click("End")
    assert projector.playback.view.game.state == save.record.state
    assert hands.buttons["Play on from here"].refusal
    hands.click("Back")
    assert hands.top is result


def test_play_runs_to_the_end_and_pause_holds():
    hands, projector = watching(save := game("yard"))
    hands.click("Play")
    hands.frame(0.1)
    hands.press("space")
    held = projector.index, projector.playback.progress
    hands.frame(5)
    assert (projector.index, projector.playback.progress) == held
    hands.press("space")
    until(hands, lambda: not projector.playing)
    assert tuple(projector.playback.log) == save.record.events


@pytest.mark.parametrize("button, players", [("Play again", SOLO), ("Swap sides", SOLO[::-1])])
def test_a_rematch_starts_afresh(button, players):
    hands = Hands(game("yard"), size=SMALL)
    hands.click(button)
    sitting = hands.play.flow.sitting
    assert sitting.players == players and sitting.record.state.turn <= 1


def test_a_finished_game_is_seen_whole_or_as_either_side_knew_it():
    hands, projector = watching(save := game("first-contact"))
    hands.click("Step")
    truth = projector.reel.moments[projector.index].state
    assert projector.playback.view.game.state == truth
    for key, side in zip("23", save.setup.sides, strict=True):
        hands.press(key)
        assert projector.playback.view.game.state.units == truth.seen_by(side).units != truth.units


@pytest.mark.parametrize("players", [SOLO, SOLO[::-1], ("human", "human")])
def test_an_unfinished_game_keeps_its_secrets(players):
    whole = game("first-contact", False)
    hands, projector = watching(Save(whole.setup, whole.record, players, whole.saved_at))
    people = [side for side, who in zip(whole.setup.sides, players, strict=True) if who == "human"]
    for key in "123":
        hands.press(key)
        assert list(projector.eyes) == people
    hands.click("End")
    view = projector.playback.view
    assert all(event.side in people and len(people) == 1 for event in view.events if event.secret)
    hands.click("Start")
    for side in people:
        hidden = {
            unit.id
            for unit in projector.reel.moments[0].state.units.values()
            if unit.side != side and unit.seen != "spotted"
        }
        assert hidden and not hidden & projector.playback.figures.keys()
    hands.press("return")
    assert set(hands.buttons) == {"Cancel", "Same players"}


def test_playing_on_makes_a_game_of_its_own():
    save = game("yard", False, ("human", "human"))
    original = stored(save, f"autosave.yard-{save.record.cup.seed}.json")
    before = original.read_bytes()
    hands = Hands(size=SMALL)
    hands.click("Load")
    hands.click(f"replay {original.name}")
    projector = hands.top.projector
    until(hands, lambda: projector.reel.complete)
    for button in ("Timeline", "Play on from here", "Same players"):
        hands.click(button)
    sitting = hands.play.flow.sitting
    assert sitting.record.state == projector.reel.moments[projector.index].state
    assert 1 < len(sitting.record.log) < len(save.record.log)
    assert hands.give(sitting.view.decision.pass_order)
    assert original.read_bytes() == before
    [branch] = (read_save(path) for path in folders.saves().iterdir() if path != original)
    assert difference(branch.setup.opening(), branch.record) is None


def test_a_finished_game_can_be_taken_up_as_the_other_side():
    hands, _ = watching(save := game("yard"))
    hands.press("return")
    hands.click(f"As {save.setup.side_name('blue')}")
    assert hands.play.flow.sitting.players == ("veteran", "human")


@pytest.mark.parametrize("entry, words", [(0, "The set-up turns"), (3, "Decision 3 turns")])
def test_a_save_that_diverges_says_where(entry, words):
    save = game("yard")
    log = list(save.record.log)
    log[entry] = structs.replace(log[entry], digest="0")
    reel = Reel(save.setup, structs.replace(save.record, log=tuple(log)), SOLO)
    hands = Hands(reel, size=SMALL)
    until(hands, lambda: isinstance(hands.top, Message))
    assert words in hands.top.words
    hands.click("OK")
    assert isinstance(hands.top, ReplayScreen) == bool(entry)
    if entry:
        hands.click("End")
        assert hands.top.projector.index == entry - 1


def test_luck_counts_a_missed_gunnery_die_as_no_hit():
    shots = Throw("red", "gunnery", (1, 3, 4), (-2, -1, 1, 1))
    others = Throw("blue", "gunnery", (4,), (-2, -1, 1, 1)), Throw("red", "rally", (2,), (0, 1))
    luck = report.luck([Event("fire", "", throws=(shots, *others))], "red", report.ROLLS["Hits"])
    assert luck == (3, 2, 1.5, pytest.approx(0.75**0.5)) and luck.verdict == "about even"


def test_the_load_screen_opens_before_it_has_read_every_save():
    for n in range(3 * READ_IN_A_FRAME):
        stored(game("yard"), f"{n}.json")
    hands = Hands(size=SMALL)
    assert len(LoadDialog(hands.window, print).saves) == READ_IN_A_FRAME
    hands.click("Load")
    until(hands, lambda: len(hands.top.saves) == 3 * READ_IN_A_FRAME)
    assert "0.json" not in hands.buttons
    hands.hover("23.json")
    hands.wheel(-30)
    assert "0.json" in hands.buttons


def test_the_viewer_shows_a_hand_only_to_eyes_that_may_see_it():
    def held():
        return {name.removeprefix("card ") for name in hands.buttons if name.startswith("card ")}

    start = scenario("the-compound")
    controller = Controller.start(start.opening(), 3)
    player = make_player("random", start.ruleset.id)
    while controller.record.state.turn < 1:
        controller.order(controller.deciding, answer(player, question(controller)).order)
    unfinished = Save(start, controller.record, ("human", "human"), None)
    controller.order(controller.sides[0], CONCEDE)
    hands, projector = watching(Save(start, controller.record, SOLO, None))
    hands.click("End")
    battle = projector.playback.view.game
    first, second = ({card.id for card in battle.tray(side).cards} for side in battle.sides)
    assert held() == first != second
    hands.click("Other side")
    assert held() == second
    hands.press("2")
    hands.click("Other side")
    assert held() == first

    hands, _ = watching(unfinished)
    hands.click("End")
    assert not held()


def test_the_viewer_shows_the_order_of_battle(monkeypatch):
    trees = []
    monkeypatch.setattr(order_of_battle, "draw_tree", lambda *of: trees.append(of[2]))
    hands, projector = watching(game("first-contact"))
    hands.click("End")
    hands.press("3")
    battle = projector.playback.view.game
    assert trees[-1] == battle.tray(battle.sides[1]).tree != trees[0]


def test_a_thumbnail_does_not_show_where_a_hidden_enemy_is():
    start = scenario("first-contact")
    record = Controller.start(start.opening(), 1).record
    units, hands = record.state.units, Hands(size=(1600, 900))
    own, enemy = (
        next(u for u in units.values() if u.side == s and u.on_table) for s in start.sides
    )
    assert enemy.seen == "secret"
    for name, unit in (("same", None), ("enemy", enemy), ("own", own)):
        moved = {unit.id: structs.replace(unit, at=(20.0, 20.0, 0.0))} if unit else {}
        state = structs.replace(record.state, units=units | moved)
        stored(Save(start, structs.replace(record, state=state), SOLO, None), f"{name}.json")
    hands.click("Load")
    hands.move_to((0, 0))
    until(hands, lambda: not hands.top.busy)

    def thumbnail(name):
        row = hands.buttons[f"{name}.json"].box
        return hands.picture(hands.window.canvas.to_pixels(row.move_to(width=140)))

    assert thumbnail("enemy") == thumbnail("same") != thumbnail("own")
