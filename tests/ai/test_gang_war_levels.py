"""What sets Gang War's recruit and elite apart from the veteran."""

import numpy as np

from game.ai.gang_war import replies
from game.ai.gang_war.elite import Elite
from game.ai.gang_war.tastes import Tastes
from game.ai.gang_war.veteran import Veteran
from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from tests.ai.positions import RIFLE, Drill, box, every_level, fighter, scenario

HUT = box("hut", 10, 3, 12, 8, height=4)


def test_the_recruit_shoots_and_stays_in_sight():
    red, blue = fighter("a", 9, 9.5, weapons=RIFLE), fighter("b", 21, 9, profile="prime")
    drill = Drill(scenario([red], [blue], HUT), "recruit").missing().play(turns=1)
    assert "shoot" in drill.actions
    assert drill.sight("b", "a") != "hidden"


def test_the_elite_crosses_open_ground_only_once_the_gun_that_covers_it_has_acted():
    red = [fighter("runner", 9, 12, profile="runner"), fighter("far", 2, 14, weapons=["shiv"])]
    blue, hut = [fighter("b", 24, 8, profile="gunner")], box("hut", 10, 10, 11, 16, height=4)
    setup = scenario(red, blue, hut, mission="hold", objectives=[{"id": "A", "at": [14, 7]}])
    assert Drill(setup, "elite").missing().play(turns=1).orders[0].unit == "far"
    assert Drill(setup, "veteran").missing().play(turns=1).orders[0].unit == "runner"


def test_the_elite_shoots_first_with_a_fighter_who_may_not_live_to_shoot_later():
    red = [fighter("far", 2, 14, weapons=["shiv"]), fighter("gun", 14, 12, weapons=RIFLE)]
    setup = scenario(red, [fighter("b", 20, 12, weapons=RIFLE)])
    assert Drill(setup, "elite").missing().play(turns=1).orders[0].unit == "gun"


def test_the_elite_foresees_a_charge_across_the_open_as_one_whole_blow():
    red, blue = fighter("a", 8, 9, weapons=["shiv"]), fighter("b", 11, 9, weapons=["shiv"])
    view = question(Drill(scenario([red], [blue])).controller).view
    position, a, b = Elite().size_up(view), view.game.unit("a"), view.game.unit("b")
    stands = position.stands(a, np.array([a.at]), position.gang_lines["a"], 0)
    assert 0 < stands(slice(None)).ours.fire.blow.item() == position.harm.blow(a, b) < 1


def test_looking_ahead_picks_a_plan_that_leaves_the_enemy_a_poorer_reply():
    walls = box("w", 7, 12, 7.5, 14, "barrier"), box("c", 11, 10, 12, 11, "barrier")
    red, blue = fighter("a", 8, 9, weapons=RIFLE), fighter("b", 19, 6, weapons=RIFLE)
    asked = question(Drill(scenario([red], [blue], HUT, *walls)).controller)
    view, elite, before = asked.view, Elite(), asked.view.game.state
    plans, ground = elite.think(view, elite.size_up(view), view.game.unit("a"))

    def reply_to(player):
        order = answer(player, asked).order
        plan = next(plan for plan in plans if plan.order == order)
        return replies.best_reply(ground, plan, [view.game.unit("b")], Veteran())

    assert reply_to(elite) < reply_to(Elite(Tastes(lines=1)))
    assert view.game.state is before


def test_the_elite_does_not_follow_bait_into_the_guns():
    guns = [fighter(f"gun{n}", 27, 4 + 2 * n, profile="gunner") for n in (1, 2, 3)]
    screen, red = box("screen", 12, 0, 12.5, 10, height=5), [fighter("a", 10.5, 8, weapons=RIFLE)]
    drill = Drill(scenario(red, [fighter("bait", 21, 3), *guns], screen), "elite")
    drill.missing().play(turns=1)
    assert {drill.sight(gun["id"], "a") for gun in guns} == {"hidden"}


def test_the_elite_goes_after_a_camper_when_waiting_would_only_draw():
    red = [fighter(name, 5, y, profile="trooper") for name, y in (("a", 6), ("c", 10))]
    drill = Drill(scenario(red, [fighter("b", 14, 5.5)], HUT), "elite").play()
    assert drill.controller.result.winner == "red"


@every_level
def test_it_sets_up_and_fights_on_hexes_with_a_reason_for_each_order(level):
    red, blue = [fighter("a", 3, 8, weapons=RIFLE)], [fighter("b", 20, 8, weapons=RIFLE)]
    zone, table = {"deploy": [[0, 0], [9, 0], [9, 16], [0, 16]]}, {"width": 24, "depth": 16}
    setup = scenario(red, blue, red_side=zone, table=table | {"hex": 1.5}, turns=3)
    controller, player = Controller.start(setup.opening(), 1), make_player(level, "gang_war")
    actions = set()
    while side := controller.deciding:
        asked = question(controller)
        order, fallback = answer(player, asked)
        assert not fallback
        assert order.reason or order.action in ("end", asked.view.decision.pass_order.action)
        actions.add(order.action)
        controller.order(side, order)
    assert {"place", "shoot"} <= actions
