"""Wooded ridges, and a market town where the roads meet in the gap between them."""

import shapely

from game.scenario.generator.themes import country, relief
from game.scenario.generator.themes.country import Land
from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import blunted, heading, patch


def lay_out(plan: Plan) -> str:
    land, centre, luck = Land(plan, 0.05), plan.centre, plan.luck
    side, reach = luck.choice((-1, 1)), plan.width * 0.6
    fork = centre - plan.width * luck.uniform(0.26, 0.32)
    flank = centre + side * plan.depth * 0.34j
    country.road(plan, "road", land.way(centre - reach, centre + reach), relief.ROAD)
    down = plan.depth * 0.7j
    country.road(plan, "road", land.way(centre - down, centre + down), relief.ROAD)
    lane = [fork, fork + side * plan.depth * 0.2j + plan.width * 0.07, flank]
    for stops in (lane, [plan.twin(at) for at in lane]):
        country.road(plan, "road", land.way(*stops), relief.ROAD)
    name = relief.town(plan, centre, 12)
    plan.site((name, centre))
    for at, _ in plan.both(land.at(flank)):
        plan.site((relief.town(plan, at, 7), at))
    relief.twin_towns(plan, land.at(fork), 6.5)
    free = plan.table.shape.difference(plan.taken().buffer(0.8))
    spot = centre - complex(plan.width * luck.uniform(0.15, 0.2), side * plan.depth * 0.27)
    length, along = plan.depth * luck.uniform(0.42, 0.52), heading(luck.gauss(90, 22))
    for at, lie in plan.both(land.at(spot), along):
        outline = patch(at, length, 12 * relief.scale(plan), lie, luck)
        if ridge := blunted(shapely.intersection(outline, free), 3):
            relief.high_ground(plan, "ridge", ridge)
    relief.dress(plan, land, hills=1.5, woods=1.8)
    return f"The {name} Gap"
