"""A river down the middle of the map, with a road to each bridge and towns on both banks."""

import math

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from game.scenario.generator.themes import country, relief
from game.scenario.generator.themes.country import Land
from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import band, line, middle, parts, points

_BRIDGE = 5.0
"""Its width: a company crosses two stands abreast."""


def lay_out(plan: Plan) -> str:
    land, centre = Land(plan, 0.04), plan.centre
    name = plan.word("rivers")
    river = _river(plan, land, name)
    reach, apart = plan.width * 0.6, plan.depth * plan.luck.uniform(0.27, 0.33) * 1j
    side = plan.luck.choice((-1, 1))
    fork = centre - plan.width * plan.luck.uniform(0.27, 0.34)
    bank = centre + side * apart - plan.width * 0.13
    far = centre + side * apart + plan.width * 0.13
    flank = [fork, bank, far, centre + side * apart * 1.2 + reach]
    north, south = sorted((flank, [plan.twin(at) for at in flank]), key=lambda way: way[1].imag)
    ways = {"main": [centre - reach, centre + reach], "north": north, "south": south}
    for which, stops in ways.items():
        way = country.road(plan, "road", land.way(*stops), relief.ROAD)
        _bridge(plan, way, river, f"the {which} bridge")
    k = relief.scale(plan)
    relief.twin_towns(plan, land.at(centre + side * apart - 8 * k), 9.5, river.buffer(0.4))
    relief.twin_towns(plan, land.at(fork), 7.5)
    relief.dress(plan, land, hills=1.8, woods=1.3)
    return f"The {name} Valley"


def _river(plan: Plan, land: Land, name: str) -> BaseGeometry:
    """On hexes it runs along their sides, so that it swallows none."""
    bends, swing = plan.luck.uniform(13, 19), plan.depth * plan.luck.uniform(0.015, 0.03)
    shares = (n / 30 for n in range(-18, 19))
    stops = [complex(swing * math.sin(bends * share), share * plan.depth) for share in shares]
    course = line(land.at(plan.centre + stop) for stop in stops)
    shape = band(course, 1.7)
    if plan.grid:
        ends = points(course)
        west = shapely.Polygon(line([*ends, ends[-1] - plan.width, ends[0] - plan.width]))
        near = course.buffer(2 * plan.grid.size, quad_segs=2)
        banks = [country.hexed(plan, half) for half in (near & west, near - west)]
        one, other = (bank.buffer(0.45, join_style="mitre") for bank in banks)
        shape = one.intersection(other)
        rim = plan.table.shape.difference(plan.table.inset(0.6 * plan.grid.size).shape)
        shape = shapely.union(shape, band(course, 1.2) & rim & shape.buffer(plan.grid.size))
    plan.build("river", shape, name=f"the {name}")
    return shape


def _bridge(plan: Plan, way: LineString, river: BaseGeometry, name: str) -> None:
    width = relief.ROAD + 0.4 if plan.grid else _BRIDGE
    ramps = river.buffer(0.7 if plan.grid else 1.9)
    spans = []
    for stretch in shapely.get_parts(shapely.line_merge(way.intersection(ramps))):
        first, *_, last = points(stretch)
        if stretch.intersects(river):
            spans.append(band(stretch if plan.grid else line((first, last)), width))
    decks = parts(shapely.union_all(spans))
    for deck in decks:
        plan.build("bridge", deck, name=name)
    at = plan.seat(middle(decks[0]))
    on_deck = decks[0].intersects(shapely.Point(at.real, at.imag))
    plan.site((name, at), level=0.1 if on_deck else 0)
