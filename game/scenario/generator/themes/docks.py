"""A quay with a barge alongside, a yard of container stacks, a road and a row of sheds."""

from game.scenario.generator.themes import city
from game.scenario.generator.themes.city import CONTAINER, STOREY, Roof
from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import Lot, oblong, polygon

_ROAD = 4.0
"""Wide enough to pass a trailer."""
_BARGE = 0.4
"""The height of its deck."""


def lay_out(plan: Plan) -> str:
    plan.mirrored = True
    pier = f"Pier {plan.luck.randint(2, 19)}"
    basin = min(0.15 * plan.depth, 4.2)
    sheds = min(plan.luck.uniform(0.2, 0.24) * plan.depth, 7)
    water_north = plan.luck.random() < 0.5

    def band(start: float, end: float) -> Lot:
        """The table's whole width, between two distances from the seaward edge."""
        north, south = (start, end) if water_north else (plan.depth - end, plan.depth - start)
        return Lot(0, north, plan.width, south)

    kerb = plan.depth - sheds - 0.8
    street = band(kerb - _ROAD, kerb)
    plan.draw("road", street.shape)
    plan.draw("hazard", band(basin, basin + 0.5).shape)
    plan.draw("rails", band(basin + 0.8, basin + 2.2).shape)
    plan.draw("water", band(0, basin).shape, name="the basin")
    plan.keep_clear(band(0, basin + 0.4).shape)
    _barge(plan, band(0.3, basin))
    yard = band(basin + 2.6, kerb - _ROAD - 0.5)
    roofs = _sheds(plan, band(plan.depth - sheds, plan.depth - 0.4))
    stacks = _yard(plan, yard, pier)
    city.hold_up(plan, band(kerb - _ROAD - 0.4, kerb + 0.7), -1j if water_north else 1j, "freight")
    crane = oblong(band(basin + 0.2, basin + 2.8).middle, 2.4, 2.6)
    plan.build("machine", crane, screens=True, height=3.4, colour="yellow", name="the crane")
    quay = band(basin + 0.8, basin + 2.2).at(0.27, 0.5)
    plan.twin_sites("quay", [at for at, _ in plan.both(quay)])
    city.link(plan, roofs)
    city.link(plan, [each for each in stacks if abs(each.lot.middle.real - plan.width / 2) < 7])
    for roof in roofs:
        city.ladders(plan, roof, 2)
        city.furnish(plan, roof)
    for stack in stacks:
        city.ladders(plan, stack)
    city.screen(plan, "freight")
    city.traffic(plan, street._replace(east=plan.width / 2), plan.some(plan.width / 26))
    city.litter(plan, "crate", "barrels", "crate", "barrier")
    return f"{pier}, {plan.word('harbours')}"


def _barge(plan: Plan, berth: Lot) -> None:
    at, half, beam = berth.middle, plan.width * plan.luck.uniform(0.14, 0.19), berth.depth / 2
    bow = plan.luck.choice((-1, 1))
    hull = [(-half, -beam), (half, -beam), (half + 2, 0), (half, beam), (-half, beam)]
    deck = polygon(at + complex(bow * x, y) for x, y in hull)
    plan.draw("platform", deck, height=_BARGE, colour="brown", name="the barge")
    plan.site(("the barge", at), level=_BARGE)
    for end in (-1, 1):
        plan.draw("crate", oblong(at + end * (half - 1.1), 1.3, 1.3), elevation=_BARGE)


def _sheds(plan: Plan, row: Lot) -> list[Roof]:
    x, half = plan.width / 2, plan.luck.uniform(3.2, 4.6)
    name = plan.word("sheds")
    roofs = [city.building(plan, row._replace(west=x - half, east=x + half), STOREY, name)]
    plan.site((f"the {name}'s roof", row.middle), level=STOREY)
    wing = row._replace(west=1, east=x - half - plan.luck.uniform(3, 4.6))
    for lot in wing.divided(7, 3.2, plan.luck):
        for each in plan.both_lots(lot):
            roofs.append(city.building(plan, each, STOREY, plan.word("sheds")))
    bay = row._replace(west=wing.east + 0.3, east=x - half - 0.3)
    for n, each in enumerate(plan.both_lots(bay), 1):
        plan.draw("paint", each.shape, colour="yellow", label=f"BAY {n}")
    plan.twin_sites("loading bay", [each.middle for each in plan.both_lots(bay)])
    return roofs


def _yard(plan: Plan, yard: Lot, pier: str) -> list[Roof]:
    """Rows of stacks on each side of the crane's lane. Its gantry joins the nearest two."""
    plan.site(("the weighbridge", yard.middle))
    plan.draw("hazard", oblong(yard.middle, 3, min(3, yard.depth)))
    rows = max(int((yard.depth + plan.lane) / (4.6 + plan.lane)), 1)
    pitch = (yard.depth + plan.lane) / rows
    stacks: list[Roof] = []
    for row in range(rows):
        north = yard.north + row * pitch
        east = plan.width / 2 - plan.luck.uniform(3.1, 3.6)
        while east > plan.strip:
            slot = Lot(east, north, east, north + pitch - plan.lane)
            lot = _stack(plan, slot, stacks)
            east = lot.west - plan.lane - plan.luck.uniform(0.2, 1) / plan.fill**3
    sign = oblong(complex(2.4, yard.middle.imag), 4, 1.4)
    if plan.is_unbuilt(sign):
        plan.draw("paint", sign, label=pier.upper())
        plan.keep_clear(sign)
    return stacks


def _stack(plan: Plan, slot: Lot, stacks: list[Roof]) -> Lot:
    """One container or two abreast, west of a slot, and perhaps a third on top. Gives its lot."""
    abreast = 1 + (plan.luck.random() < 0.55 * plan.fill**2)
    crosswise = slot.depth >= 4.4 and plan.luck.random() < 0.75
    if not crosswise and slot.depth < 2 * CONTAINER:
        abreast = 1
    size = abreast * CONTAINER
    width, depth = (size, min(slot.depth, 6)) if crosswise else (5.6, size)
    western = Lot(slot.east - width, slot.north, slot.east, slot.north + depth)
    if western.west < city.back_lane(plan):
        return western
    piled = abreast == 2 and plan.luck.random() < 0.6
    for lot in plan.both_lots(western):
        slide = plan.luck.random() * max(slot.depth - depth, 0)
        at, along = lot.middle + slide * 1j, 1j if crosswise else 1
        outward = (1 if at.real > plan.width / 2 else -1) if crosswise else 1j
        length = depth if crosswise else width
        for n in range(abreast):
            spot = at + outward * CONTAINER * (n - (abreast - 1) / 2)
            city.container(plan, oblong(spot, length, CONTAINER, along))
        if piled:
            top = oblong(at + outward * CONTAINER / 2, length * 0.6, CONTAINER - 0.2, along)
            city.container(plan, top, CONTAINER)
        stacks.append(Roof(Lot(*oblong(at, width, depth).bounds), CONTAINER))
    return western
