"""Sight, cover and movement among terrain, and how a team's figures settle in it."""

import math
import random
from itertools import combinations

import numpy as np
import pytest
import shapely

from game.rules.code_red import cover, formation
from tests.rules.code_red.field import Field, duel, piece, team, unit
from tests.test_bundled_scenarios import bundled


def sees(gap, *terrain, **keys):
    game = duel(gap, terrain=terrain, **keys)
    assert game.sighting("a", "b") == game.sighting("b", "a")
    return game.sighting("a", "b").verdict != "hidden"


def lie(*terrain, gap=12):
    game = duel(gap, terrain=terrain)
    return cover.lie(game.battle, game["a"], game["b"])


def test_sight_is_mutual_though_only_one_phantom_point_sees():
    wall = piece("wall", 21, 10, 21.5, 40, height=1.3)
    assert not sees(12, wall)
    assert sees(12, wall, theirs={"height": 5})


@pytest.mark.parametrize(("depth", "seen"), [(4, True), (4.1, False)])
def test_sight_runs_four_inches_inside_area_terrain(depth, seen):
    assert sees(12, piece("woods", 24, 10, 24 + depth, 40)) == seen
    assert sees(depth, piece("woods", 5, 5, 50, 45)) == seen


@pytest.mark.parametrize(("inside", "seen"), [(2, True), (2.1, False)])
def test_sight_reaches_out_from_within_two_inches_of_the_edge(inside, seen):
    assert sees(12, piece("woods", 5, 10, 20 + inside, 40)) == seen


def test_cutting_a_wood_in_two_or_laying_one_over_another_changes_nothing():
    assert not sees(12, piece("woods", 24, 10, 29, 24), piece("woods", 24, 24, 29, 40))
    assert sees(12, piece("woods", 24, 10, 27, 40), piece("woods", 24.5, 10, 27.5, 40))
    assert not sees(12, piece("woods", 5, 10, 20.5, 40), piece("woods", 20.5, 10, 23, 40))


def test_a_building_is_entered_and_fired_from_but_not_seen_through():
    house = piece("building", 23, 22, 26, 26)
    assert not sees(12, house)
    game = duel(terrain=[house]).do("a", "move", to=(25, 24))
    assert "hard" in game.forecast("b", "a").against
    game.do("a", "fire", "volley", "b", dice=[1] * 5)


def test_a_hill_looks_over_a_wall():
    wall = piece("wall", 25, 10, 25.5, 40)
    assert not sees(12, wall)
    assert sees(12, wall, piece("hill", 17, 21, 23, 27, height=2))


def test_vehicles_screen_and_infantry_do_not():
    for profile, verdict in (("bmp2", "hidden"), ("rifle_team", "clear")):
        game = Field([team("a", 20, 24), unit("c", profile, 26, 24)], [team("b", 32, 24)])
        assert game.sighting("a", "b").verdict == verdict


@pytest.mark.parametrize(
    ("terrain", "shelter", "concealed"),
    [
        (piece("road", 30, 20, 35, 30), "open", False),
        (piece("field", 30, 20, 35, 30), "open", True),
        (piece("woods", 31, 20, 35, 30), "light", True),
        (piece("hedge", 30.5, 20, 31, 30), "light", True),
        (piece("rocks", 31, 22, 34, 26), "hard", False),
        (piece("low_wall", 30.5, 20, 31, 30), "hard", False),
        (piece("fortification", 30.5, 20, 31, 30), "fortified", False),
        (piece("low_wall", 33, 20, 33.5, 30), "open", False),
        (piece("low_wall", 21, 20, 21.5, 30), "open", False),
    ],
)
def test_terrain_protects_those_in_it_or_close_behind_it(terrain, shelter, concealed):
    assert (lie(terrain).cover, lie(terrain).concealed) == (shelter, concealed)


@pytest.mark.parametrize(("crouched", "shelter"), [(0.25, "hard"), (0.9, "open")])
def test_terrain_protects_only_if_it_is_as_high_as_a_crouching_man(crouched, shelter):
    rocks = [piece("rocks", 30.5, 20, 31, 30)]
    game = duel(terrain=rocks, options={"cover": {"crouched": crouched}})
    assert game.forecast("a", "b").against.startswith(shelter)


def test_a_target_that_is_mostly_hidden_has_light_cover():
    assert lie(piece("wall", 26, 10, 26.5, 40, height=1.05)).cover == "light"


def test_infantry_at_a_vehicles_corner_have_hard_cover():
    tall = team("b", 32, 24, height=2)
    game = Field([team("a", 20, 24)], [tall, unit("c", "bmp2", 29.5, 24)])
    assert "hard" in game.forecast("a", "b").against


def test_infantry_vault_a_low_wall_and_pass_friends_but_stop_on_neither():
    wall = [piece("low_wall", 22, 0, 22.5, 48)]
    game = Field([team("a", 20, 24), team("c", 24, 24)], [team("b", 60, 24)], terrain=wall)
    game.refuses("overlaps the low wall", "a", "move", to=(22.2, 24))
    game.refuses("overlaps C", "a", "move", to=(24, 24.5))
    for spot in ((22.2, 24, 0), (24, 24, 0)):
        end = game.battle.toward(game["a"], 6, spot).end
        assert math.dist(end, spot) < 1.5 and not game.battle.obstruction(game["a"], end)
    game.do("a", "move", to=(26, 24))


@pytest.mark.parametrize(
    ("kind", "passes"), [("woods", False), ("building", False), ("hedge", True)]
)
def test_what_stops_vehicles(kind, passes):
    game = duel(45, red="bmp2", terrain=[piece(kind, 24, 0, 25, 48)])
    assert bool(game.battle.reach(game["a"], 10).route((29, 24, 0))) == passes


def test_a_river_is_crossed_only_by_a_bridge():
    river = piece("river", 23, 0, 25, 48)
    duel(45, terrain=[river]).refuses("no way there", "a", "rapid", to=(28, 24))
    duel(45, terrain=[river, piece("bridge", 22, 22, 26, 26)]).do("a", "rapid", to=(28, 24))


def test_a_team_lines_a_wall_and_stays_inside_a_house():
    wall = duel(terrain=[piece("low_wall", 21, 10, 21.4, 40)])
    assert all(19.9 <= x <= 20.6 for x, _ in formation.places(wall.battle, wall["a"]))
    house = duel(terrain=[piece("building", 17, 22, 21, 26)])
    assert all(17 < x < 21 and 22 < y < 26 for x, y in formation.places(house.battle, house["a"]))


def test_figures_keep_together_and_clear_of_each_other_and_of_walls_wherever_a_team_stands():
    battle, luck = bundled("the-compound").opening(), random.Random(1)
    walls = shapely.union_all([p.shape for p in battle.table.pieces if p.kind.endswith("wall")])
    spots = battle.spots_around(battle.unit("mill_fighters"), (33, 14, 0), 12).tolist()
    free = [
        s for s in luck.sample(spots, 80) if not battle.obstruction(battle.unit("mill_fighters"), s)
    ]
    for spot in free:
        moved = battle.supposing("mill_fighters", at=tuple(spot))
        men = formation.places(moved, moved.unit("mill_fighters"))
        everyone = [
            at for each in moved.on_table("taliban") for at in formation.places(moved, each)
        ]
        assert len(men) == 5 and not shapely.intersects(walls, shapely.points(men)).any()
        assert min(math.dist(a, b) for a, b in combinations(everyone, 2)) >= 0.995
        assert all(min(math.dist(a, b) for b in men if b != a) <= 2 for a in men)
    assert len(free) > 50


def test_the_estimate_of_sight_agrees_with_the_exact_answer_which_is_mutual():
    battle, luck = bundled("the-compound").opening(), random.Random(2)
    body, room = battle.unit("alpha").body, battle.standing_room(battle.unit("alpha"), 1.0).tolist()
    spots, others = (
        luck.sample(room, 30),
        [body._replace(id="x").at(s) for s in luck.sample(room, 20)],
    )
    exact = np.array([[battle.sighting_of(body.at(s), o).visible for o in others] for s in spots])
    back = np.array([[battle.sighting_of(o, body.at(s)).visible for o in others] for s in spots])
    guess = battle.glimpses(body, np.array(spots), others)
    assert (exact == back).all() and 0.2 < (exact > 0).mean() < 0.8
    assert ((exact >= 0.02) == (guess >= 0.02)).mean() > 0.98
