from dataclasses import replace
from functools import cache

import numpy as np
import pytest

from game.ai import ways
from game.ai.player import answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.lab.match import play_game
from game.rules.common import deployment
from game.rules.gang_war.gangs import price
from game.rules.registry import rulesets
from game.table.shapes import TOUCH
from tests.scenario.bundled import NAMES, TABLES, bundled

each_scenario = pytest.mark.parametrize("name", NAMES)
each_table = pytest.mark.parametrize("table", TABLES)

GANG_WARS = [name for name in NAMES if bundled(name).ruleset.id == "gang_war"]


@cache
def way_to(measure, table, mover, goals):
    return measure.way_to(table, mover, goals)


def test_every_sponsor_has_a_gang():
    sponsors = {side.sponsor for name in GANG_WARS for side in bundled(name).scenario.sides}
    assert sponsors == set(bundled("dockside").numbers.sponsors)


def test_each_game_has_a_scenario_laid_out_for_hexes():
    assert {bundled(name).ruleset.id for name in NAMES if bundled(name).grid} == set(rulesets())


@each_scenario
@each_table
def test_both_sides_are_briefed_and_stand_in_their_zones(name, table):
    setup = bundled(name, table)
    assert setup.scenario.briefing
    for side in setup.scenario.sides:
        assert side.briefing
        assert all(deployment.inside(side.deploy, u.at) for u in setup.opening().on_table(side.id))


@pytest.mark.parametrize("name", GANG_WARS)
def test_the_gangs_are_legal(name):
    setup = bundled(name)
    battle, limits = setup.opening(), setup.numbers.gang
    for side in setup.scenario.sides:
        gang = battle.force(side.id)
        assert limits.fewest <= len(gang) <= limits.most
        assert sum(battle.profile(fighter).boss for fighter in gang) == 1
        assert sum(price(f, side.sponsor, setup.numbers) for f in gang) <= limits.credits


@each_scenario
@each_table
def test_everyone_can_get_to_every_objective_and_device(name, table):
    setup = bundled(name, table)
    battle = setup.opening()
    for fighter in battle.on_table():
        shape = ways.shape_of(fighter)
        places = {each: ways.places_on(setup, shape, each) for each in ways.circles(setup)}
        room = ways.standing_room(battle, fighter)
        for device in battle.state.devices.values():
            beside = np.linalg.norm(room - device.at, axis=1) <= max(
                fighter.base, setup.measure.step + TOUCH
            )
            places[device.id] = ways.as_goals(room[beside])
        for place, spots in places.items():
            ground = battle.going(fighter, setup.doors)
            mover = replace(battle.mover(fighter), body=shape)
            way = way_to(setup.measure, ground, mover, spots[:: len(spots) // 20 + 1])
            assert np.isfinite(way(np.array([fighter.at]))[0]), (fighter.id, place)


@each_scenario
def test_veterans_fight_it_out_with_no_fallback(name):
    played = play_game(bundled(name), ("veteran", "veteran"), seed=1)
    assert played.controller.result
    assert played.fallbacks == 0
    assert any(event.kind == "down" for event in played.controller.record.events)


@each_scenario
def test_veterans_open_with_no_fallback_on_the_other_kind_of_table(name):
    setup = bundled(name, "free" if bundled(name).grid else "hexes")
    controller = Controller.start(setup.opening(), seed=1)
    veterans = {side: make_player("veteran", setup.ruleset.id) for side in controller.sides}
    while sum(bool(event.path) for event in controller.record.events) < 6:
        given = answer(veterans[controller.deciding], question(controller))
        assert not given.fallback
        controller.order(controller.deciding, given.order)
