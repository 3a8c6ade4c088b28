from functools import cache

import numpy as np
import pytest

from game import folders
from game.ai import ways
from game.lab.match import play_game
from game.rules.common import deployment
from game.rules.gang_war.gangs import price
from game.scenario.reader import load_scenario

NAMES = sorted(path.stem for path in folders.SCENARIOS.glob("*.yaml"))
each_scenario = pytest.mark.parametrize("name", NAMES)


@cache
def bundled(name):
    return load_scenario(folders.SCENARIOS / f"{name}.yaml")


GANG_WARS = [name for name in NAMES if bundled(name).ruleset.id == "gang_war"]


def test_every_sponsor_has_a_gang():
    sponsors = {side.sponsor for name in GANG_WARS for side in bundled(name).scenario.sides}
    assert sponsors == set(bundled("dockside").numbers.sponsors)


@each_scenario
def test_both_sides_are_briefed_and_stand_in_their_zones(name):
    setup = bundled(name)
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
def test_everyone_can_get_to_every_objective_and_device(name):
    setup = bundled(name)
    battle = setup.opening()
    for fighter in battle.on_table():
        shape = ways.shape_of(fighter)
        places = {each: ways.places_on(setup, shape, each) for each in ways.circles(setup)}
        room = ways.standing_room(battle, fighter)
        for device in battle.state.devices.values():
            beside = np.linalg.norm(room - device.at, axis=1) <= fighter.base
            places[device.id] = ways.as_goals(room[beside])
        for place, spots in places.items():
            way = setup.measure.way_to(
                battle.going(fighter, setup.doors),
                battle.mover(fighter),
                spots[:: len(spots) // 20 + 1],
            )
            assert np.isfinite(way(np.array([fighter.at]))[0]), (fighter.id, place)


@each_scenario
def test_veterans_fight_it_out_with_no_fallback(name):
    played = play_game(bundled(name), ("veteran", "veteran"), seed=1)
    assert played.controller.result
    assert played.fallbacks == 0
    assert any(event.kind == "down" for event in played.controller.record.events)
