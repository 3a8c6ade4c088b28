"""Hexes: the grid, the measure over it, and what each game makes of them."""

import json
import math
import random
from itertools import pairwise

import numpy as np
import pytest
import shapely

from game.engine.controller import Controller
from game.engine.decisions import Order
from game.rules.common.field import veils
from game.scenario.errors import BadFile
from game.scenario.reader import on_hexes, parse_scenario
from game.table.hexes.grid import Grid
from game.table.hexes.measure import HexMeasure
from game.table.measure import Mover
from game.table.shapes import Cylinder, Piece
from game.table.sight import eyes_meet, look
from game.table.table import Table
from tests.rules.tabletop import box, device, fighter, scenario
from tests.scenario.bundled import bundled

GRID = Grid(2, 30, 20)
MEASURE = HexMeasure(GRID)
TABLE = {"width": 30, "depth": 20, "hex": 2}
INDEX = {int(GRID.number(n)): n for n in range(len(GRID.centres))}
GOING = (("woods", 2.0), ("road", 0.5))

each_parity = pytest.mark.parametrize("start", [505, 506, 605, 606])


def at(number, z=0.0):
    return (*GRID.centre(INDEX[number]), z)


def model(number, z=0.0, name="me"):
    return Cylinder(name, *at(number, z), 0.6, 1.75)


def around(number):
    return [n for n in INDEX if GRID.count(INDEX[n], INDEX[number]) == 1]


def outline(number, digits=6):
    return tuple(map(tuple, GRID.corners(np.array([INDEX[number]]))[0].round(digits).tolist()))


def filling(number, height=3.0, **keys):
    return Piece(f"in_{number}", outline(number), height, **keys)


def woods(number):
    return filling(number, kind="woods", solid=False)


def side_between(a, b):
    """A thin wall's outline."""
    ends = [p for p in outline(a) if min(math.dist(p, q) for q in outline(b)) < 0.01]
    return tuple(shapely.LineString(ends).buffer(0.1, cap_style="flat").exterior.coords[:-1])


def reach(start, limit, pieces=(), others=(), z=0.0, **gait):
    return MEASURE.reach(Table(30, 20, pieces), Mover(model(start, z), **gait), others, limit)


def duel(red, blue, **keys):
    red, blue = [fighter("tim", *red)], [fighter("bo", *blue)]
    return scenario(red, blue, **{"table": TABLE} | keys)


# The grid


def test_hexes_are_flat_topped_and_numbered_by_column_and_row():
    assert [GRID.number(n) for n in (0, 1, 10)] == ["0101", "0102", "0201"]
    assert (at(101), at(102), at(201)) == ((1, 1, 0), (1, 3, 0), (2.7321, 2, 0))
    assert len(INDEX) == len(GRID.centres) == 9 * 10 + 8 * 9
    assert Grid(1, 120, 20).number(0) == "001001"


@pytest.mark.parametrize("seed", range(8))
def test_a_point_is_in_the_hex_with_the_nearest_centre(seed):
    luck = np.random.default_rng(seed)
    grid = Grid(*luck.uniform((1, 12, 12), (3, 40, 30)).tolist())
    points = luck.uniform((0, 0), (grid.width, grid.depth), (300, 2))
    apart = np.linalg.norm(points[:, None] - grid.centres, axis=2)
    assert apart[np.arange(300), grid.indices(points)] == pytest.approx(apart.min(axis=1), abs=1e-3)
    assert grid.indices(grid.centres).tolist() == list(range(len(grid.centres)))
    assert (grid.centres <= np.array([grid.width, grid.depth]) - grid.size / 2 + 2e-3).all()


def test_a_point_on_a_side_is_in_the_hex_to_the_south():
    assert MEASURE.snap((1, 2)) == at(102)[:2]


@each_parity
def test_a_distance_is_hexes_times_their_size(start):
    apart = [MEASURE.distance(at(start)[:2], at(n)[:2]) for n in INDEX]
    assert [apart.count(2 * ring) for ring in range(4)] == [1, 6, 12, 18]
    assert MEASURE.distances(np.array([at(start)]), GRID.centres)[0].tolist() == apart
    assert MEASURE.disc(at(start)[:2], 5).area == pytest.approx(19 * 2 * 3**0.5, rel=0.01)


def test_facing_has_six_directions():
    assert {MEASURE.facing(degrees) for degrees in range(-360, 720)} == set(range(0, 360, 60))
    assert [MEASURE.facing(each) for each in (29, 30, 90, 331)] == [0, 60, 120, 0]
    assert duel(at(505), at(905)).opening().unit("bo").facing == 300


# Moving


@each_parity
def test_a_path_costs_its_hexes_on_odd_and_even_rows_and_columns(start):
    moves = reach(start, math.inf)
    for number in INDEX:
        route = moves.route(at(number))
        assert route.length == MEASURE.distance(at(start)[:2], at(number)[:2])
        assert len(route.points) - 1 == route.length / 2


@each_parity
def test_a_path_keeps_to_the_straight_line(start):
    route = reach(start, math.inf).route(at(start + 1000))
    assert all(abs(y - at(start)[1]) <= 1 for _, y, _ in route.points)


def test_a_move_ends_only_on_a_centre():
    x, y, _ = at(506)
    assert reach(505, 6).route((x + 0.3, y, 0)) is None
    assert reach(505, 6).toward((x + 0.3, y, 0)).end == at(506)
    assert reach(505, 5).toward(at(510)).end == at(507)


def test_any_mobile_unit_may_move_one_hex():
    slow = reach(505, 0.5, [woods(506)], going=GOING)
    assert {n for n in INDEX if slow.route(at(n))} == {505, *around(505)}
    assert slow.route(at(506)).length == 0.5
    stuck = reach(505, 0)
    assert {n for n in INDEX if stuck.route(at(n))} == {505}


def test_terrain_gives_each_hex_its_cost():
    assert reach(505, 20, [woods(506)], going=GOING).route(at(506)).length == 4
    assert reach(506, 20, [woods(506)], going=GOING).route(at(505)).length == 2
    belt = [woods(100 * column + 6) for column in range(1, 18)]
    assert reach(505, 20, belt, going=GOING).route(at(507)).length == 6


@pytest.mark.parametrize("y", [9, 9.3, 9.5, 10])
def test_a_narrow_road_has_no_gaps(y):
    ring = ((0, y - 0.2), (30, y - 0.2), (30, y + 0.2), (0, y + 0.2))
    road = Piece("road", ring, 0, kind="road", solid=False)
    cost = reach(305, 99, [road], going=GOING).route(at(1305)).length
    assert cost == 10


@each_parity
def test_a_wall_closes_the_side_that_it_lies_on_and_no_other(start):
    for closed in around(start):
        wall = Piece("wall", side_between(start, closed), 3)
        moves = reach(start, 9, [wall], climb=1.75)
        lengths = {n: moves.route(at(n)).length for n in around(start)}
        assert lengths == {n: 4 if n == closed else 2 for n in around(start)}


def test_a_low_wall_is_climbed_for_its_height():
    wall = Piece("wall", side_between(505, 506), 1)
    assert reach(505, 9, [wall], climb=1.75, safe_drop=1.75).route(at(506)).length == 3


def test_a_river_is_crossed_only_at_its_bridge():
    river = Piece("river", ((0, 9.9), (30, 9.9), (30, 10.1), (0, 10.1)), 0.05, standable=False)
    bridge = Piece("bridge", ((7, 9.5), (9, 9.5), (9, 10.5), (7, 10.5)), 0.1, sloped=True)
    assert reach(505, 99, [river], going=GOING).route(at(506)) is None
    assert reach(505, 99, [river, bridge], going=GOING).route(at(506)).length == 2


def test_a_roof_is_reached_by_its_ladder_and_left_by_it_or_by_a_fall():
    tower = filling(506)
    ladder = Piece("ladder", side_between(505, 506), 3, solid=False, ladder=True)
    assert reach(505, 20, [tower], climb=1.75).route(at(506, 3)) is None
    assert reach(505, 20, [tower, ladder]).route(at(506, 3)).length == 2 + 3
    down = reach(506, 20, [tower, ladder], z=3, safe_drop=1.75)
    careful, rash = down.route(at(505)), down.route(at(505), safe=False)
    assert (careful.length, careful.falls, rash.length, rash.falls) == (5, (), 2, (3,))


@pytest.mark.parametrize("seed", range(10))
def test_on_any_table_routes_are_legal_and_agree_with_the_costs_and_the_area(seed):
    luck = random.Random(seed)
    start, *rest = luck.sample(sorted(INDEX), 70)
    pieces = [*map(filling, rest[:25]), *map(woods, rest[25:60])]
    others = [model(n, name=str(n)) for n in rest[60:]]
    moves, table = reach(start, 9, pieces, others, going=GOING), Table(30, 20, pieces)
    spots, price = [at(n) for n in INDEX], {at(n): 4 for n in rest[25:60]}
    for spot, cost in zip(spots, moves.costs(np.array(spots)), strict=True):
        route, dragged = moves.route(spot), moves.toward(spot)
        assert (route.length if route else math.inf) == cost
        assert moves.area()[0].contains(shapely.Point(spot[:2])) == bool(route)
        assert moves.route(dragged.end) == dragged
        assert dragged.length == sum(price.get(p, 2) for p in dragged.points[1:]) <= 9
        for a, b in pairwise(dragged.points):
            assert MEASURE.distance(a[:2], b[:2]) == 2
            assert not MEASURE.obstruction(table, model(start).at(b), others)


# Standing, and contact


def test_one_unit_stands_in_a_hex_on_each_level():
    table = Table(30, 20, [filling(505, 0.3, elevation=2.7)])
    bo = [model(505, name="bo")]
    assert MEASURE.obstruction(table, model(505), bo) == "bo is in that hex"
    assert MEASURE.obstruction(table, model(505, 3), bo) is None
    assert MEASURE.obstruction(table, model(505)._replace(x=8.3), []).endswith("middle of a hex")


def test_a_scenario_s_units_move_to_the_nearest_free_centres():
    x, y, _ = at(505)
    battle = duel((x + 0.2, y), (x, y + 0.4)).opening()
    assert [unit.at for unit in battle.on_table()] == [at(505), at(506)]


def test_nobody_is_moved_through_a_wall_to_find_a_centre():
    x, y, _ = at(505)
    setup = duel((x, y + 0.7), at(905), terrain=[box("wall", 0, y + 0.3, 30, y + 0.5, height=3)])
    assert setup.opening().unit("tim").at[1] > y + 0.5


def test_passengers_and_attached_figures_share_their_host_s_hex():
    battle = bundled("mill-stream").opening()
    assert battle.where(battle.unit("bravo")) == battle.unit("humvee").at
    team = battle.figure(battle.unit("alpha"))
    assert len(team.members) == 5
    assert all(math.hypot(*m.offset) + team.body.radius <= 1.01 for m in team.members)


@each_parity
def test_adjacent_is_contact(start):
    touching = [n for n in INDEX if n != start and MEASURE.touching(model(start), model(n))]
    assert touching == around(start)
    spots = np.array([at(n) for n in INDEX])
    assert MEASURE.touches(model(start), spots, [model(start)]).sum() == 7
    assert not MEASURE.touching(model(start), model(start + 1, z=3))
    assert reach(start, 9, others=[model(start + 3)]).contact(model(start + 3)).length == 4


def test_adjacent_fighters_are_in_melee_but_not_through_a_wall():
    def melee_refusal(**keys):
        game = Controller.start(duel(at(505), at(506), **keys).opening(), 1, (6, 1))
        options = game.view("red").decision.options("tim")
        return next(option.refusal for option in options if option.action.id == "melee")

    wall = {"id": "wall", "kind": "wall", "polygon": side_between(505, 506)}
    assert melee_refusal() is None
    assert melee_refusal(terrain=[wall | {"height": 1}]) is None
    assert melee_refusal(terrain=[wall]) == "nobody in contact"
    pieces = [Piece("wall", wall["polygon"], 3)]
    assert reach(505, 9, pieces, [model(506)]).contact(model(506)).length == 2


def test_a_fighter_slower_than_a_hex_still_walks_one():
    setup = duel(at(505), at(905), profiles={"ganger": {"speed": 1}})
    game = Controller.start(setup.opening(), 1, (6, 1))
    assert game.view("red").refusal(Order("walk", "tim", to=at(507)))
    game.order("red", Order("walk", "tim", to=at(506)))
    assert game.record.state.units["tim"].at == at(506)


# Sight


def along_each_side(start):
    """Each hex that is seen along a side, with the two hexes that share that side."""
    for far in INDEX:
        between = sorted(set(around(start)) & set(around(far)))
        if len(between) == 2 and far not in around(start):
            yield far, between


def drawn(kind, *numbers):
    """As an author would type them."""
    return [{"id": f"in_{n}", "kind": kind, "polygon": outline(n, 2)} for n in numbers]


@each_parity
def test_a_line_along_a_hex_side_is_blocked_by_either_hex(start):
    lines = list(along_each_side(start))
    assert len(lines) == 6
    for far, (left, right) in lines:
        for filled, share in (([left], 0.5), ([right], 0.5), ([left, right], 0)):
            table = duel(at(start), at(far), terrain=drawn("building", *filled)).table((), ())
            for a, b in ((model(start), model(far)), (model(far), model(start))):
                assert look(table, a, b).visible == pytest.approx(share, abs=0.005)
                assert not eyes_meet(table, a, b)


@each_parity
def test_a_line_along_a_hex_side_runs_once_through_the_woods_on_either_hand(start):
    for far, (left, right) in along_each_side(start):
        for filled in ([left], [right], [left, right]):
            sides = [
                {"id": name, "units": [{"id": f"{name}_1", "profile": "fireteam", "at": at(n)}]}
                for name, n in (("red", start), ("blue", far))
            ]
            plain = {"format": 1, "name": "Woods", "ruleset": "code_red", "table": TABLE}
            text = json.dumps(plain | {"sides": sides, "terrain": drawn("woods", *filled)})
            ends = np.array([at(start, 1), at(far, 1)])
            through = veils(parse_scenario(text)).stretches.lengths(ends, ends[::-1]).sum(axis=1)
            assert through == pytest.approx([2 / 3**0.5] * 2, abs=0.005)


def test_neighbours_in_a_town_see_each_other_though_a_hex_is_more_than_its_limit():
    battle = bundled("two-bridges").opening()
    one, other = battle.unit("north_1"), battle.unit("north_2")
    assert battle.range_between(one, other) == 2.5 > battle.numbers.area_sight.inside
    assert battle.concealed(one.at) and battle.concealed(other.at) and battle.sees(one, other)


def test_sight_is_the_same_geometry_as_on_a_free_table():
    setup = duel(at(505), at(1105), terrain=[box("crate", 14, 8, 15, 10, height=1.4)])
    hexed, free = (each.opening() for each in (setup, on_hexes(setup, None)))
    assert hexed.sighting(*hexed.on_table()) == free.sighting(*free.on_table())
    assert hexed.sighting(*hexed.on_table()).verdict == "obscured"


# Layouts that cannot work


def complaint(setup, size):
    with pytest.raises(BadFile) as refusal:
        on_hexes(setup, size)
    return str(refusal.value)


def test_hexes_that_are_too_large_or_too_small_say_so():
    setup = duel(at(505), at(905))
    assert "fewer than 3 across" in complaint(setup, 8)
    assert "over 20,000" in complaint(setup, 0.1)


def test_a_walkway_that_no_centre_lies_on_says_who_has_nowhere_to_stand():
    plank = box("plank", 0, 9.3, 30, 9.7, elevation=2.7, height=0.3)
    setup = duel((8, 9.5, 3), at(905), terrain=[plank], table={"width": 30, "depth": 20})
    assert "tim: it cannot stand there: with hexes 2 across" in complaint(setup, 2)


def test_a_doorway_that_the_hexes_close_says_what_is_cut_off():
    walls = [box("north", 15, 0, 19, 9.3, height=3), box("south", 15, 10.7, 19, 20, height=3)]
    keys = {"terrain": walls, "devices": [device("safe", "terminal", 25, 10)]}
    setup = duel((3, 5), (3, 15), table={"width": 30, "depth": 20}, **keys)
    assert "safe: with hexes 3 across nobody can get to it" in complaint(setup, 3)
    assert on_hexes(setup, 1).grid.size == 1
