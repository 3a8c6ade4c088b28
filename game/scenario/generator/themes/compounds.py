"""Walled compounds along a track, among their crops, orchards and ditches."""

from functools import partial

import shapely

from game.scenario.generator.themes import country, cover, farms
from game.scenario.generator.themes.country import Land
from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import oblong, patch

_TRACK, _WALL = 2.6, 0.45


def lay_out(plan: Plan) -> str:
    land, centre = Land(plan, 0.06), plan.centre
    across, down = plan.width * 0.6, plan.depth * 0.7j
    plan.draw("yard", patch(centre, 10, 8.5, land.along(centre), plan.luck))
    country.road(plan, "track", land.way(centre - across, centre + across), _TRACK)
    country.road(plan, "track", land.way(centre - down, centre + down), _TRACK - 0.5)
    plan.site(("the crossroads", centre))
    for end, share in (("north", -0.32), ("south", 0.32)):
        plan.site((f"the {end} track", land.at(centre + share * plan.depth * 1j)))
    side = plan.luck.choice((-1, 1))
    if not _compounds(plan, land, side, "compound", 0):
        side = -side
        _compounds(plan, land, side, "compound", 0)
    for _ in range(plan.some(plan.width * plan.depth / 2000 - 0.5)):
        side = -side
        _compounds(plan, land, side, "farm", plan.width * 0.17)
    houses = plan.some(plan.width * plan.depth / 1500)
    cover.screen(plan, cover.oblongs(5, 4), partial(farms.house, plan), houses)
    farms.screen(plan, "orchard")
    farms.rocks(plan, 3)
    uses = {"field": 5, "ploughland": 1, "orchard": 1.2, "hill": 1, "pasture": 2.2}
    farms.fields(plan, land, uses, "ditch", 0.3)
    return plan.word("hamlets")


def _compounds(plan: Plan, land: Land, side: int, name: str, furthest: float) -> bool:
    """A pair, as near the crossroads as they fit, to one side of the track."""
    for tried in range(60):
        scale = min(0.55 + plan.depth / 100, 1) - tried / 80
        width = max(plan.luck.uniform(12, 15) * scale, 10.4)
        depth = max(plan.luck.uniform(10, 12) * scale, 8.6)
        off = complex(-width / 2 - 2.4, side * (depth / 2 + 2.2))
        off += complex(-plan.luck.random() * furthest, side * plan.luck.random() * furthest / 2)
        further = complex(-plan.luck.random(), side * plan.luck.uniform(-0.3, 0.6))
        spot = plan.centre + off + further * min(tried / 2, 7)
        twins = plan.both(land.at(spot), land.along(spot))
        if all(plan.fits(oblong(at, width, depth, along)) for at, along in twins):
            yards = [_compound(plan, at, along, width, depth, side) for at, along in twins]
            plan.twin_sites(name, yards)
            return True
    return False


def _compound(
    plan: Plan, at: complex, along: complex, width: float, depth: float, side: int
) -> complex:
    """A house in a back corner, a gate for vehicles and a door for men. Gives its yard."""

    def part(x: float, y: float, length: float, breadth: float) -> shapely.Polygon:
        return oblong(at + along * complex(x, side * y), length, breadth, along)

    whole = part(0, 0, width, depth)
    long, deep = width * plan.luck.uniform(0.42, 0.55), depth * 0.4
    home = part((long - width) / 2, (depth - deep) / 2, long, deep)
    gate = part(width / 2 - plan.lane / 2 - 1.5, -depth / 2, plan.lane + 0.6, 2)
    door = part(-width / 2, -depth * 0.1, 2, 2.2)
    inside = part(0, 0, width - 2 * _WALL, depth - 2 * _WALL)
    walls = whole.difference(shapely.union_all([inside, home.buffer(0.01), gate, door]))
    plan.draw("yard", whole, colour="brown")
    farms.house(plan, home)
    plan.build("wall", walls, screens=True)
    plan.draw("crate", part(width / 2 - 1.2, depth / 2 - 1.2, 1.1, 1.1), name="the stores")
    plan.keep_clear(whole)
    plan.keep_clear(gate.buffer(1.5, join_style="mitre"))
    return at + along * complex(width / 2 - plan.lane / 2 - 1.5, -side * depth * 0.14)
