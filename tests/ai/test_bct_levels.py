"""What holds for BCT's players at every level: no peeking, no stalling, and reasons given."""

import pytest

from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.lab.match import play_game
from tests.ai.bct_positions import AHEAD, every_level, far_off, play
from tests.rules.bct.field import Field, company, piece, scenario, stand

NEAR = {"objectives": [{"id": "goal", "at": [45, 45]}]}


@every_level
def test_the_enemys_secrets_make_no_difference_to_its_orders(level):
    def orders(swapped, lair):
        places = [(60, 40), (60, 52)][:: -1 if swapped else 1]
        blue = [stand("b", "m1", *places[0]), stand("c", "brdm", *places[1])]
        blue.append(stand("d", "m1", *lair, posture="hasty"))
        game = Field(company("a", "t64", 35), blue, spotted=False, **NEAR)
        assert [game[name].seen for name in "bcd"] == ["contact", "contact", "secret"]
        return play(game, level, phase="movement")

    assert orders(False, (52, 30)) == orders(True, (100, 80))


@every_level
def test_a_boxed_in_stand_gets_legal_orders(level):
    hole = [[18.7, 43.7], [21.3, 43.7], [21.3, 46.3], [18.7, 46.3]]
    moat = [piece("water", 10, 35, 30, 55, holes=[hole])]
    game = Field([stand("a", "t64", 20, 45)], [stand("b", "t64", 45, 45)], terrain=moat, **AHEAD)
    play(game, level, turns=2)
    assert game.turn == 3 and game["a"].at[:2] == (20, 45)


@every_level
def test_unopposed_it_reaches_the_objective_and_stays(level):
    lake = [piece("water", 30, 41, 33, 49)]
    game = Field(company("a", "t64", 24, size=2), far_off(), terrain=lake, **NEAR)
    play(game, level, turns=6)
    there = [game[name].at for name in ("a1", "a2")]
    play(game, level, turns=2)
    assert [game[name].at for name in ("a1", "a2")] == there
    assert game.state.banked["red"][0] >= 3


@every_level
def test_a_game_ends_when_nobody_can_do_harm(level):
    wall = [piece("block", 28, 0, 32, 30)]
    keys = {
        "table": {"width": 60, "depth": 30},
        "objectives": [],
        "mission": "wipe_out",
        "turns": 7,
    }
    setup = scenario([stand("a", "t64", 18, 15)], [stand("b", "t64", 42, 15)], terrain=wall, **keys)
    played = play_game(setup, [level, level], 1)
    assert played.controller.result.winner is None and not played.fallbacks
    assert sum(event.kind == "move" for event in played.controller.record.events) <= 6


@every_level
@pytest.mark.parametrize("grid", [{}, {"hex": 2.5}])
def test_a_fresh_player_gives_the_same_orders_and_each_has_a_reason(level, grid):
    def force(name, x):
        return {"units": company(name, "t64", x, 15, size=2), "batteries": [{"id": f"{name}_guns"}]}

    keys = {
        "table": {"width": 60, "depth": 30, **grid},
        "objectives": [{"id": "goal", "at": [30, 15]}],
    }
    controller = Controller.start(
        scenario(force("a", 18), force("b", 42), turns=3, **keys).opening(), 1
    )
    seats = {side: make_player(level, "bct") for side in controller.sides}
    while side := controller.deciding:
        asked = question(controller)
        order, fallback = answer(seats[side], asked)
        assert (
            not fallback and answer(make_player(level, "bct"), question(controller)).order == order
        )
        assert order.reason or order == asked.view.decision.pass_order
        controller.order(side, order)
    assert "fire" in {event.kind for event in controller.record.events}
