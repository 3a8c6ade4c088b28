import random

from game.ai.lookahead import Budget, Trial
from game.engine.controller import Controller
from game.engine.decisions import Order
from game.lab.scores import Score
from game.lab.tuning import effects
from tests.ai.positions import RIFLE, fighter, scenario

SHOOT = Order("shoot", "a", "assault_rifle", "b")


def duel():
    setup = scenario([fighter("a", 10, 8, weapons=RIFLE)], [fighter("b", 15, 8)])
    return Controller.start(setup.opening(), seed=1, forced=[6, 1])


def test_a_trial_leaves_the_real_game_untouched_and_spends_its_budget():
    controller, budget = duel(), Budget(9)
    before, game = controller.record, controller.view("red").game
    trial = Trial(game, budget)
    trial.give(SHOOT)
    assert trial.game.unit("a").combat_used
    assert budget.left == 8
    assert controller.record is before
    assert game.state == before.state


def test_trials_share_their_luck():
    def faces():
        trial = Trial(duel().view("red").game, Budget(9))
        trial.give(SHOOT)
        return [throw.faces for event in trial.record.events for throw in event.throws]

    assert faces() == faces() != []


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
