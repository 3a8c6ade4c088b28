"""Generated scenarios, held to their promises by exact routes and real shots.

SANDTABLE_SEEDS=100 tries that many of each game, with every size, density and grid.
"""

import math
import os
import subprocess
import sys
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from game.rules.common import deployment, goals
from game.scenario.forces import filled, usual_budget
from game.scenario.generator import assembly, fairness
from game.scenario.generator.assembly import assemble, generate
from game.scenario.generator.games import games
from game.scenario.generator.recipe import CannotGenerate, Recipe
from game.scenario.generator.themes import DENSITIES, Place, Site, Theme, themes
from game.scenario.reader import parse_scenario

SEEDS = int(os.environ.get("SANDTABLE_SEEDS", 0))


def recipes():
    if not SEEDS:
        # A heavy weapon, which starts set up, outranges the rest of its side.
        yield Recipe("code_red", 62, "large", density="dense")
    for game, entry in games().items():
        sizes, looks = list(entry.sizes), list(themes(game))
        for n, mission in enumerate(entry.missions if not SEEDS else ()):
            yield Recipe(game, n, "small", looks[n % len(looks)], "normal", mission, n % 2 == 1)
        for n in range(SEEDS):
            yield Recipe(game, n, sizes[n % 3], None, DENSITIES[n // 3 % 3], None, n % 4 == 3)


def can_reach(battle, unit, spot):
    if battle.mover(unit).going:
        way = battle.measure.way_to(battle.going(unit), battle.mover(unit), [spot])
        return math.isfinite(way(np.array([unit.at]))[0])
    around = battle.standing_room(unit, unit.base / 2)
    near = np.hypot(*(around - spot)[:, :2].T) <= max(unit.base, battle.measure.step)
    around = around[near & (np.abs(around[:, 2] - spot[2]) < 0.01)]
    reach = battle.measure.reach(battle.going(unit), battle.mover(unit), (), math.inf)
    return len(around) > 0 and np.isfinite(reach.costs(around)).any()


@pytest.mark.parametrize("recipe", list(recipes()), ids=lambda r: f"{r.ruleset}-{r.seed}")
def test_objectives_can_be_reached_and_nobody_starts_under_fire(recipe):
    text = generate(recipe)
    setup = parse_scenario(text)
    battle, scenario = setup.opening(), setup.scenario
    assert bool(setup.grid) == recipe.hexes
    assert "{" not in scenario.briefing + "".join(side.briefing for side in scenario.sides)
    for side in battle.sides:
        units = battle.on_table(side)
        assert goals.terms(setup, side)
        assert all(deployment.inside(setup.sides[side].deploy, unit.at) for unit in units)
        assert not any(battle.threat(foe, unit) for unit in units for foe in battle.enemies(unit))
        walker = max(units, key=lambda unit: battle.going(unit) is battle.solid_table)
        for prize in (*scenario.objectives, *scenario.devices):
            assert can_reach(battle, walker, setup.seat(prize.at)), prize.id
    if SEEDS:
        assert generate(recipe) == text


@pytest.mark.parametrize("game", games())
def test_a_game_has_two_themes_and_three_missions(game):
    assert len(themes(game)) >= 2
    assert len(games()[game].missions) >= 3


def test_a_seed_gives_the_same_file_in_another_process(tmp_path):
    path = tmp_path / "there.yaml"
    words = ["generate", "code_red", "--seed", "5", "--size", "small", "-o", path]
    run = [sys.executable, "-c", "import game.cli; game.cli.main()", *words]
    subprocess.run(run, env=os.environ | {"PYTHONHASHSEED": "77"}, check=True, capture_output=True)
    assert path.read_text("utf-8") == generate(Recipe("code_red", 5, "small"))


def test_one_force_may_fight_its_double_and_keeps_its_name():
    gang = filled("gang_war", "honos", usual_budget("gang_war"), Random(1))
    gang = replace(gang, name='Zoë\'s {sites}: "#1"')
    made = assemble(Recipe("gang_war", 1, mission="turf_war", forces=(gang, gang)))
    west, east = made.setup.scenario.sides
    assert (west.name, east.name) == (f"{gang.name} (west)", f"{gang.name} (east)")
    assert west.name in made.setup.scenario.briefing
    assert [u.profile for u in west.units] == [u.profile for u in east.units]


def block(name, x, y, far_x, far_y, height=4):
    polygon = [[x, y], [far_x, y], [far_x, far_y], [x, far_y]]
    return {"id": name, "kind": "block", "polygon": polygon, "height": height}


SCREENS = [block("west", 6, 2, 7, 16), block("east", 20, 2, 21, 16)]


@pytest.fixture
def on_table(monkeypatch):
    """Generates a small Gang War showdown on a table that the test lays out."""

    def assembled(terrain, *sites):
        place = Place("the Yard", terrain, [Site(name, at) for name, at in sites])
        monkeypatch.setattr(Theme, "lay_out", lambda *_: place)
        monkeypatch.setattr(assembly, "MOST_TABLES", 1)
        return assemble(Recipe("gang_war", 0, "small", mission="showdown"))

    return assembled


def test_a_bare_table_is_refused(on_table):
    with pytest.raises(CannotGenerate, match="under fire"):
        on_table([], ("the middle", (13.5, 9, 0)))


def test_a_zone_that_is_overlooked_from_the_enemys_is_refused(on_table, monkeypatch):
    towers = [block(f"tower_{y}", 23, y, 27, y + 3, height=60) for y in (0, 15)]
    monkeypatch.setattr(fairness, "MOST_HIT", 0.05)
    on_table(SCREENS, ("the middle", (13.5, 9, 0)))
    with pytest.raises(CannotGenerate, match="too little shelter"):
        on_table([*SCREENS, *towers], ("the middle", (13.5, 9, 0)))


def test_a_wall_from_edge_to_edge_is_refused(on_table):
    with pytest.raises(CannotGenerate):
        on_table([*SCREENS, block("wall", 10, 0, 11, 18)], ("the middle", (13.5, 9, 0)))


def test_a_roof_with_no_ladder_and_a_lopsided_site_are_passed_over(on_table):
    sites = ("the roof", (13.5, 9, 3)), ("the near corner", (9, 1, 0)), ("the lane", (13.5, 2, 0))
    made = on_table([*SCREENS, block("shed", 11, 6, 16, 12, height=3)], *sites)
    assert [objective.id for objective in made.setup.scenario.objectives] == ["lane"]


def test_a_defender_is_weaker_and_dug_in():
    made = assemble(Recipe("bct", 1, "small", mission="assault"))
    n = made.plan.defender
    assert made.forces[n].cost < made.forces[1 - n].cost
    defender, attacker = made.setup.scenario.sides[n], made.setup.scenario.sides[1 - n]
    assert {unit.posture for unit in defender.units} == {"hasty"}
    assert {unit.posture for unit in attacker.units} == {None}
    assert defender.scoring[0].kind == "deny"
