import os
import random
import subprocess
import sys

import pytest

from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.engine.decisions import Order
from game.lab.match import play_game
from game.scenario.reader import parse_scenario
from tests.ai.positions import RIFLE, Drill, box, every_level, fighter, scenario

BACK_ALLEY = """
format: 1
name: Back Alley
ruleset: gang_war
table: {width: 36, depth: 24, unit: in}
terrain:
  - {id: shed, kind: block, polygon: [[4, 4], [10, 4], [10, 9], [4, 9]], height: 3}
  - {id: gantry, kind: block, polygon: [[10, 5], [20, 5], [20, 7], [10, 7]],
     elevation: 2.7, height: 0.3}
sides:
  - id: red
    units:
      - {id: tim, profile: ganger, at: [6, 6, 3], weapons: [pistol, shiv], armour: light}
  - id: blue
    units:
      - {id: bo, profile: ganger, at: [30, 20], weapons: [assault_rifle], armour: basic,
         height: 2, base: 1.6}
"""
VETERANS = ("veteran", "veteran")


def brawl(scale=1, unit="in"):
    def gang(name, x):
        return [fighter(f"{name}{n}", x * scale, 4 * n * scale, weapons=RIFLE) for n in (1, 2, 3)]

    hut = box("hut", *(scale * each for each in (13, 5, 17, 9)))
    table = {"width": 30 * scale, "depth": 16 * scale, "unit": unit}
    return scenario(gang("r", 3), gang("b", 27), hut, table=table)


def kinds(played):
    return {event.kind for event in played.controller.record.events}


@pytest.mark.parametrize("players", [VETERANS, ("random", "veteran"), ("random", "random")])
def test_the_smallest_scenario_plays_to_the_end(players):
    played = play_game(parse_scenario(BACK_ALLEY), players, seed=1)
    assert played.controller.result
    assert played.fallbacks == 0


def test_a_table_in_centimetres_is_fought_over():
    played = play_game(brawl(2.54, "cm"), VETERANS, seed=1)
    assert played.fallbacks == 0
    assert {"shoot", "down", "end"} <= kinds(played)


def test_the_veteran_scores_nine_tenths_against_random_and_never_loses():
    setup, winners = brawl(), []
    for seed in range(8):
        for players, side in ((("veteran", "random"), "red"), (("random", "veteran"), "blue")):
            winner = play_game(setup, players, seed).controller.result.winner
            assert winner in (side, None)
            winners.append(1 if winner else 0.5)
    assert sum(winners) / len(winners) >= 0.9


def test_a_seed_gives_the_same_game_in_another_process():
    last = "play_game(brawl(), VETERANS, 3).controller.record.log[-1]"
    code = f"from tests.ai.test_players import *; print({last})"
    env = os.environ | {"PYTHONHASHSEED": "12345", "PYTHONPATH": os.pathsep.join(sys.path)}
    there = subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, check=True)
    here = play_game(brawl(), VETERANS, 3).controller.record.log[-1]
    assert there.stdout.decode().strip() == str(here)


@every_level
def test_a_player_who_takes_over_gives_the_same_orders(level):
    controller = Controller.start(brawl().opening(), seed=2)
    seats = {side: make_player(level, "gang_war") for side in controller.sides}
    while (side := controller.deciding) and controller.record.state.turn <= 3:
        order = answer(seats[side], question(controller)).order
        assert answer(make_player(level, "gang_war"), question(controller)).order == order
        controller.order(side, order)


@every_level
def test_the_dice_to_come_make_no_difference_to_an_order(level):
    """They are the only secret in Gang War."""
    orders = set()
    for seed, face in ((1, 1), (2, 6)):
        controller = Controller.start(brawl().opening(), seed, forced=[6, 1, *[face] * 20])
        view = controller.view(controller.deciding)
        orders.add(make_player(level, "gang_war").choose(view, random.Random(0)))
    assert len(orders) == 1


@every_level
def test_a_fighter_with_no_room_to_move_still_gets_legal_orders(level):
    hole = [[9.4, 7.4], [10.6, 7.4], [10.6, 8.6], [9.4, 8.6]]
    well = box("well", 8, 6, 12, 10, height=8, holes=[hole])
    objectives = [{"id": "A", "at": [20, 8]}]
    red, blue = [fighter("a", 10, 8)], [fighter("b", 25, 8)]
    drill = Drill(scenario(red, blue, well, mission="hold", objectives=objectives), level).play()
    assert set(drill.actions) == {"end"}
    assert drill.controller.result


@every_level
def test_a_game_ends_when_nobody_can_do_harm(level):
    wall = box("wall", 14, 0, 16, 16, height=9)
    played = play_game(
        scenario([fighter("a", 4, 8)], [fighter("b", 26, 8)], wall), (level, level), 1
    )
    assert played.controller.result.winner is None
    assert played.fallbacks == 0
    moves = [e for e in played.controller.record.events if e.kind in ("walk", "run")]
    assert len(moves) <= 6, "they go as far as the wall, and stop"


@every_level
def test_unopposed_it_reaches_its_objective_and_stays_there(level):
    wall, cell = box("wall", 9, 4, 9.5, 12, height=4), box("cell", 26, 0, 26.5, 16, height=9)
    mission = {"mission": "hold", "objectives": [{"id": "A", "at": [14, 8]}]}
    setup = scenario([fighter("a", 6, 8)], [fighter("b", 28, 8)], wall, cell, **mission)
    drill = Drill(setup, level).play()
    assert drill.controller.result.winner == "red"
    assert len(drill.events("walk", "run")) <= 3
    assert drill.orders[0].reason == "Makes for objective A"


@pytest.mark.parametrize("choose", [lambda *_: 1 / 0, lambda *_: Order("fly", "r1")])
def test_a_player_that_fails_passes(choose):
    controller = Controller.start(brawl().opening(), seed=1)
    asked = question(controller)
    broken = type("Broken", (), {"choose": choose})()
    assert answer(broken, asked) == (asked.view.decision.pass_order, True)


def test_an_unknown_player_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"'ace'.*random, recruit, veteran, elite"):
        make_player("ace", "gang_war")
