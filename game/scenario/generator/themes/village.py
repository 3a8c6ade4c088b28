"""A village strung along its street, with hedged fields, orchards and woods all round."""

from functools import partial

from game.scenario.generator.themes import country, cover, farms
from game.scenario.generator.themes.country import Land
from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import Lot, oblong, patch

_ROAD, _LANE = 3.4, 2.4


def lay_out(plan: Plan) -> str:
    land, centre = Land(plan, 0.07), plan.centre
    across, down = plan.width * 0.6, plan.depth * 0.7j
    plan.draw("yard", patch(centre, 11, 9, land.along(centre), plan.luck))
    country.road(plan, "track", land.way(centre - down, centre + down), _LANE)
    country.road(plan, "road", land.way(centre - across, centre + across), _ROAD)
    plan.site(("the crossroads", centre))
    for end, share in (("north", -0.33), ("south", 0.33)):
        plan.site((f"the {end} lane", land.at(centre + share * plan.depth * 1j)))
    for side in (-1, 1):
        _row(plan, land, -1, side * 1j, plan.width * 0.23 * plan.fill)
        _row(plan, land, side * 1j, -1, plan.depth * 0.3 * plan.fill)
    plan.twin_sites("end of the street", [at for at, _ in plan.both(land.at(centre - across / 3))])
    farms.screen(plan, "woods")
    farms.screen(plan, "orchard")
    uses = {"field": 4, "ploughland": 2, "orchard": 1, "hill": 0.7, "pasture": 2.6}
    farms.fields(plan, land, uses, "hedge", 0.6)
    verges = Lot(plan.strip, centre.imag - 9, centre.real, centre.imag + 9)
    carts = partial(plan.build, "car", colour="brown", name="a cart")
    cover.strew(plan, cover.oblongs(2.4, 1.2), carts, plan.some(1), within=verges, gap=1.5)
    return plan.word("villages")


def _row(plan: Plan, land: Land, outward: complex, aside: complex, length: float) -> None:
    """Houses that front one side of a street, out from the crossroads, and their twins."""
    gone = 5.0
    while gone < max(length, 7):
        front, deep = plan.luck.uniform(4.4, 6), plan.luck.uniform(3.6, 4.4)
        spot = plan.centre + outward * gone + aside * (deep / 2 + plan.luck.uniform(2.6, 3.4))
        east = land.along(spot)
        twins = plan.both(land.at(spot), east * outward)
        homes = [oblong(at, front, deep, along) for at, along in twins]
        if not all(plan.fits(home, gap=1.6) for home in homes):
            gone += 0.8
            continue
        for home in homes:
            farms.house(plan, home)
        if plan.luck.random() < 0.6:
            for at, along in twins:
                _garden(plan, at, along, along * aside / outward, front, deep)
        gone += front + 1.6


def _garden(
    plan: Plan, at: complex, along: complex, back: complex, front: float, deep: float
) -> None:
    garden = oblong(at + back * (deep / 2 + 1.5), front, 2.9, along)
    if plan.fits(garden, gap=0):
        plan.draw("ploughland", garden)
        plan.build("low_wall", oblong(at + back * (deep / 2 + 3.1), front, 0.4, along))
        plan.keep_clear(garden)
