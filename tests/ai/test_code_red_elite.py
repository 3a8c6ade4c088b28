"""What Code Red's elite weighs besides, and how it rehearses."""

import random

import pytest

from game.ai.code_red.guess import guess
from game.ai.code_red.memory import memory_of
from game.ai.code_red.position import Position
from game.ai.code_red.rehearsal import Rehearsal
from game.ai.code_red.weights import ELITE
from game.ai.lookahead import Budget
from game.engine.decisions import Order
from tests.ai.test_code_red import FARM, alone, holders, order_for, play
from tests.rules.code_red.field import MISS, piece, team, unit
from tests.rules.code_red.test_fog_of_war import mined


def position_of(game):
    return Position(game.battle, "red", memory_of(game.setup, ELITE))


def test_a_rehearsal_counts_the_fire_drawn_in_crossing_a_gap():
    def ledger(**blue):
        walls = [piece("wall", 24, 10, 25, 22, height=8), piece("wall", 24, 26, 25, 40, height=8)]
        game = alone([team("a", 22, 19)], [team("b", 36, 24)], terrain=walls, reacting=True)
        position = position_of(game.rig("b", **blue))
        trial = Rehearsal(position, position.game, Budget(9), reactions_first=True)
        trial.give(Order("rapid", "a", to=(22, 29, 0)))
        assert len(trial.game.unit("a").standing) == 4, "it is counted, and not suffered"
        return trial.ledger

    assert ledger(overwatch=True) < ledger() < ledger(red=3) == 0


def test_it_stays_on_overwatch_for_those_who_will_stir_but_not_for_campers():
    def order(**blue):
        enemies = [team(name, 29, y) for name, y in (("b", 20), ("c", 24), ("d", 28))]
        game = alone([team("a", 20, 24)], enemies, reacting=True).rig("a", overwatch=True)
        for enemy in "bcd":
            game.rig(enemy, **blue)
        return order_for(game, "elite")

    assert order().unit is None
    assert order(acted=True, overwatch=True, reactions=3).unit == "a"


def test_a_leader_makes_up_the_numbers_on_an_objective():
    red = holders(team("a", 22, 10), unit("chief", "leader", 19.5, 10))
    game = alone(red, holders(team("b", 26, 10)), turns=1, **FARM)
    game.rig("a", acted=True).rig("b", acted=True).controller.force(*[MISS] * 9)
    assert play(game, {"red": "elite"}).result.winner == "red"


@pytest.mark.parametrize(("turns", "keenness"), [(8, ELITE.impatience), (2, 1)])
def test_it_is_patient_for_ground_until_the_result_hangs_on_it(turns, keenness):
    sides = holders(team("a", 6, 10)), holders(team("b", 33, 10))
    game = alone(*sides, turns=turns, earliest_end=turns, **FARM)
    mission = position_of(game).mission
    assert mission.keenness(mission.task(game["a"])) == keenness


def test_a_tank_in_sight_of_tanks_fires_and_does_not_wait():
    blue = [unit("b", "t55", 50, 20), unit("c", "t55", 50, 28)]
    game = alone([unit("a", "t72", 20, 24)], blue, reacting=True)
    assert order_for(game, "elite").action in ("fire", "move")


def test_a_guess_deals_the_enemy_a_full_hand_and_one_real_device_in_three():
    seen = mined(real=1).rig("blue", cards=("low_sun", "static")).controller.view("red").game
    worlds = [guess(seen, "red", random.Random(seed)) for seed in range(12)]
    real = [[name for name, m in world.state.hidden.items() if m.real] for world in worlds]
    assert {len(names) for names in real} == {1} and len({names[0] for names in real}) == 3
    for world in worlds:
        assert len(set(world.staff("blue").cards) & set(world.numbers.event_cards)) == 2


@pytest.mark.parametrize(("vehicle", "goes_out"), [("t55", False), ("bmp2", True)])
def test_it_leaves_its_trench_only_for_a_likely_kill(vehicle, goes_out):
    blue = {
        "units": [unit("b", vehicle, 41, 24)],
        "sudden_death": [{"kind": "exit", "edge": "west"}],
    }
    trench = [piece("fortification", 21, 20, 21.5, 28)]
    game = alone([unit("a", "rifle_group", 20.2, 24)], blue, terrain=trench, stalemate="red")
    assert (order_for(game, "elite").to is not None) == goes_out
