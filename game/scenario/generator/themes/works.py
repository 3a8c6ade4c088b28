"""A chemical works: a plant in a ring road, with tanks, pipes and halls on either hand."""

from functools import partial

from shapely import Polygon

from game.scenario.generator.themes import city, cover
from game.scenario.generator.themes.city import STOREY, Roof
from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import Lot, disc

_ROAD = 3.4


def lay_out(plan: Plan) -> str:
    x, y = plan.centre.real, plan.centre.imag
    long, deep = (side * plan.luck.uniform(0.1, 0.125) for side in (plan.width, plan.depth))
    plant = Lot(x - long, y - deep - 0.3, x + long, y + deep + 0.3)
    ring = plant.inset(-_ROAD - 0.5)
    north = plan.luck.choice((ring.north, ring.south - _ROAD))
    gate = Lot(0, north, ring.west, north + _ROAD)
    plan.draw("road", ring.shape.difference(plant.inset(-0.5).shape))
    for road in plan.both_lots(gate):
        plan.draw("road", road.shape)
    roofs = [city.building(plan, plant, STOREY, "plant")]
    plan.site(("the plant's roof", plan.centre), level=STOREY)
    for end, share in (("north", 0), ("south", 1)):
        plan.site((f"the {end} road", ring.inset(_ROAD / 2).at(0.5, share)))
    plan.twin_sites("gate", [at for at, _ in plan.both(gate.at(0.9, 0.5))])
    flanks = [Lot(0.5, 0.3, x, gate.north - 0.5), Lot(0.5, gate.south + 0.5, x, plan.depth - 0.3)]
    behind, beside = sorted(flanks, key=lambda lot: lot.depth)
    behind = behind._replace(east=ring.east - plan.lane)
    beside = beside._replace(west=city.back_lane(plan), east=ring.west - 0.5)
    for n, lot in enumerate(beside.divided(6, plan.lane + 0.3, plan.luck)[::-1]):
        roofs += _plot(plan, lot, hall=n == 0 or plan.luck.random() < 0.4)
    for lot in behind.divided(6, plan.lane + 0.3, plan.luck):
        roofs += _plot(plan, lot, hall=plan.luck.random() < 0.3)
    plan.twin_sites("corner", [at for at, _ in plan.both(_far_corner(ring, gate))])
    city.link(plan, roofs)
    for roof in roofs:
        city.ladders(plan, roof, 2)
        city.furnish(plan, roof)
    city.screen(plan, "freight")
    cover.strew(plan, cover.oblongs(1.8, 1.3), partial(_pump, plan), plan.some(1.5))
    city.litter(plan, "pipe", "barrels", "crate")
    return f"{plan.word('works')} Works"


def _far_corner(ring: Lot, gate: Lot) -> complex:
    """The western bend of the ring road that the gate does not open on."""
    return ring.inset(_ROAD / 2).at(0, 1 if gate.middle.imag < ring.middle.imag else 0)


def _plot(plan: Plan, lot: Lot, hall: bool) -> list[Roof]:
    """A hall or a bund of tanks, and its twin. Gives the roofs."""
    twins = plan.both_lots(lot)
    narrow = min(lot.width, lot.depth)
    if narrow < 2 or not all(plan.fits(each.shape) for each in twins):
        return []
    if hall and narrow > 2.8:
        return [city.building(plan, each, STOREY, plan.word("halls")) for each in twins]
    if plan.luck.random() > 0.2 + 0.65 * plan.fill:
        plan.twin_sites("yard", [each.middle for each in twins])
        for each in twins:
            plan.draw("floor", each.shape, colour="grey")
        return []
    count = int(max(lot.width, lot.depth) / narrow + 0.3)
    radius = min(narrow, max(lot.width, lot.depth) / count) / 2 - 0.2
    for each in twins:
        plan.draw("floor", each.shape, colour="brown")
        colour = plan.word("tanks")
        for share in ((n + 0.5) / count for n in range(count)):
            at = each.at(share, 0.5) if lot.width > lot.depth else each.at(0.5, share)
            plan.build("tank", disc(at, radius, 16), screens=True, height=3.5, colour=colour)
    return []


def _pump(plan: Plan, shape: Polygon) -> None:
    plan.build("machine", shape, colour=plan.word("paints"), name="a pump")
