import random
from typing import NamedTuple

from game.ai.lookahead import Budget, Trial, best_line
from game.ai.random_player import RandomPlayer
from game.engine.controller import Controller
from game.engine.decisions import Order
from game.lab.scores import Score
from game.lab.tuning import effects
from tests.ai.positions import RIFLE, fighter, scenario

SHOOT, WAIT = Order("shoot", "a", "assault_rifle", "b"), Order("end", "a")


class Line(NamedTuple):
    order: Order
    head_start: float = 0.0


def duel():
    setup = scenario([fighter("a", 10, 8, weapons=RIFLE)], [fighter("b", 15, 8)])
    return Controller.start(setup.opening(), seed=1, forced=[6, 1])


def wounds(trial, line):
    before = trial.game.unit("b").health
    trial.give(line.order)
    return before - trial.game.unit("b").health


def test_the_line_that_turns_out_best_is_chosen_and_the_real_game_is_untouched():
    controller = duel()
    before, game = controller.record, controller.view("red").game
    lines = [Line(WAIT), Line(SHOOT)]
    chosen = best_line(lines, lambda _: game, wounds, random.Random(1), orders=99, rounds=8)
    assert chosen.order == SHOOT
    assert controller.record is before
    assert game.state == before.state


def test_with_no_budget_the_scripts_own_choice_stands():
    def to_the_end(trial, line):
        return 1.0 * (line.order == SHOOT) if trial.play(RandomPlayer(), lambda _: False) else None

    game, lines = duel().view("red").game, [Line(WAIT), Line(SHOOT)]
    chosen = best_line(lines, lambda _: game, to_the_end, random.Random(1), orders=3, rounds=8)
    assert chosen.order == WAIT


def test_trials_of_one_seed_share_their_luck_and_its_pair_has_the_opposite():
    def faces(seed):
        trial = Trial(duel().view("red").game, seed, Budget(9))
        trial.give(SHOOT)
        throw = next(throw for event in trial.record.events for throw in event.throws)
        return throw.faces, len(throw.die)

    (first, sides), (again, _), (opposite, _) = faces(4), faces(4), faces(5)
    assert first == again
    assert opposite == tuple(sides + 1 - face for face in first)


def test_a_scores_interval_is_wilsons():
    assert str(Score(wins=81, draws=0, games=263)) == "30.8% (26% to 37%)"
    assert Score(wins=20, draws=0, games=20).interval[0] < 0.84 < Score(20, 0, 21).share
    assert Score(wins=3, draws=2, games=8).share == 0.5


def test_tuning_finds_the_weight_that_matters():
    luck = random.Random(1)
    shakes = [[luck.choice((-1, 1)) for _ in range(2)] for _ in range(200)]
    leads = [0.3 * first + luck.gauss(0, 0.2) for first, _ in shakes]
    (matters, error), (idle, _) = effects(shakes, leads)
    assert abs(matters - 0.3) < 3 * error < 0.06
    assert abs(idle) < 3 * error
