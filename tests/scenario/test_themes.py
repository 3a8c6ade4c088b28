"""The generator's places: valid, open to the largest unit from both ends, and even-handed."""

import json
from random import Random

import numpy as np
import pytest
import shapely

from game.rules.registry import rulesets
from game.scenario.generator.themes import DENSITIES, themes
from game.scenario.reader import parse_scenario

GAMES = {
    "gang_war": ((36, 24), "in", 1.5, {"profile": "ganger", "base": 1.6, "height": 2.25}),
    "code_red": ((57, 38), "in", 2, {"profile": "t72", "base": 3.7}),
    "bct": ((90, 63), "cm", 2.5, {"profile": "m1"}),
}
THEMES = [pytest.param(theme, id=theme.id) for game in GAMES for theme in themes(game).values()]


def battle_in(theme, place, size, hexed):
    _, unit, hexes, largest = GAMES[theme.ruleset_id]
    table = {"width": size[0], "depth": size[1], "unit": unit} | ({"hex": hexes} if hexed else {})
    scenario = {
        "format": 1,
        "name": place.name,
        "ruleset": theme.ruleset_id,
        "theme": theme.ground,
        "table": table,
        "terrain": place.terrain,
        "objectives": [{"id": site.name, "at": site.at} for site in place.sites],
        "sides": [{"id": end, "units": [{"id": end, **largest}]} for end in ("west", "east")],
    }
    return parse_scenario(json.dumps(scenario)).opening()


def walks(battle, place, end):
    unit = battle.unit(end)
    way = battle.measure.way_to(battle.going(unit), battle.mover(unit), [unit.at])
    return way(np.array([battle.setup.seat(site.at) for site in place.sites], float))


def areas(place, width, depth):
    """Of all the terrain in the western half, and in the eastern."""
    shapes = [shapely.Polygon(each["polygon"], each.get("holes")) for each in place.terrain]
    halves = (shapely.box(x, 0, x + width / 2, depth) for x in (0, width / 2))
    return [shapely.area(shapely.intersection(shapes, half)).sum() for half in halves]


def test_every_game_has_two_themes():
    assert all(len(themes(game)) >= 2 for game in rulesets())


@pytest.mark.parametrize("hexed", [False, True])
@pytest.mark.parametrize("theme", THEMES)
def test_the_largest_unit_gets_to_every_site_from_both_ends(theme, hexed):
    size = GAMES[theme.ruleset_id][0]
    place = theme.lay_out(*size, "dense", hexed, Random(1))
    battle = battle_in(theme, place, size, hexed)
    assert len(place.sites) >= 5
    for end in ("west", "east"):
        assert np.isfinite(walks(battle, place, end)).all()


@pytest.mark.parametrize("theme", THEMES)
def test_a_seed_gives_one_place_whose_halves_are_alike(theme):
    size = GAMES[theme.ruleset_id][0]
    one, again, other = (theme.lay_out(*size, "normal", False, Random(n)) for n in (2, 2, 3))
    assert one == again
    assert one.terrain != other.terrain
    west, east = areas(one, *size)
    assert west == pytest.approx(east, rel=0.15)
    assert one.sites[0].at[0] == pytest.approx(size[0] / 2, abs=1)


@pytest.mark.parametrize("theme", THEMES)
def test_a_dense_table_has_more_on_it_than_a_sparse_one(theme):
    size = GAMES[theme.ruleset_id][0]
    sparse, dense = (
        sum(len(theme.lay_out(*size, density, False, Random(n)).terrain) for n in range(3))
        for density in (DENSITIES[0], DENSITIES[-1])
    )
    assert dense > sparse


@pytest.mark.parametrize("seed", [41, 42, 43])
def test_compounds_find_room_however_the_tracks_wind(seed):
    place = themes("code_red")["compounds"].lay_out(57, 38, "normal", False, Random(seed))
    assert "the west compound" in [site.name for site in place.sites]
