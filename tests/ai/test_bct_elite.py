"""What elite sees in BCT that the veteran does not."""

import random
from dataclasses import replace

from game.ai.bct.elite import Elite
from game.ai.bct.guess import guess
from game.ai.player import question
from tests.ai.bct_positions import play
from tests.rules.bct.field import Field, company, piece, stand


def test_it_crowds_out_an_enemy_who_rushed_the_objective():
    places = [(x, y) for x in (52.5, 55) for y in (43.7, 46.3)]
    red = [stand(f"a{n}", "t64", *at, company="a") for n, at in enumerate(places)]
    town, goal = [piece("town", 36, 30, 47, 60)], [{"id": "goal", "at": [44, 45]}]
    game = Field(red, company("b", "m1", 39), terrain=town, objectives=goal, turns=1)
    orders = play(game, "elite")
    assert game.result.winner == "red"
    assert any("stand by stand" in order.reason for order in orders)


def test_in_the_last_turn_it_goes_for_the_kill_that_scores():
    def target(turns):
        blue = [stand("tank", "m1", 52, 42, posture="hasty"), stand("car", "brdm", 52, 48)]
        game = Field([stand("a", "t64", 40, 45)], blue, turns=turns).rig("car", damage=2)
        game = game.rig("tank", posture=None, damage=1).until("fire")
        play(game, "elite", phase="fire")
        return next(e.target for e in game.controller.record.events if e.kind == "fire")

    assert (target(turns=1), target(turns=20)) == ("car", "tank")


def test_it_allows_for_an_enemy_who_has_yet_to_move():
    def range_kept(reply):
        red = {"units": [stand("a", "brdm", 40, 45)], "scoring": []}
        game = Field(red, company("b", "t64", 72), turns=1)
        order = Elite(replace(Elite.usual, reply=reply)).choose(*question(game.controller))
        return 72 - order.to[0]

    assert range_kept(reply=0) == 32
    assert range_kept(reply=Elite.usual.reply) > 35


def test_a_guess_matches_clusters_of_contacts_to_companies():
    blue = [*company("b", "t64", 90, 20), stand("s", "brdm", 80, 60)]
    blue.append(stand("hidden", "m1", 70, 70, posture="hasty"))
    view = Field([stand("a", "m1", 10, 45)], blue, spotted=False).view("red")
    world = guess(view.game, "red", view.events, random.Random(1))
    assert [each.profile for each in world.stands("blue") if each.at[0] == 90] == ["t64"] * 3
    assert sorted(each.at[0] for each in world.stands("blue")) == [80, 90, 90, 90]
