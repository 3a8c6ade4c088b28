"""City blocks: shops with flat roofs, alleys between them, and here and there an open lot."""

from game.scenario.generator.themes import city
from game.scenario.generator.themes.city import STOREY, Roof
from game.scenario.generator.themes.plan import Plan
from game.scenario.generator.themes.shapes import Lot, disc, dot, heading, oblong

_STREET, _PAVEMENT, _SHOP, _NARROWEST = 4.4, 0.7, 5.4, 2.8


def lay_out(plan: Plan) -> str:
    street = plan.word("streets")
    two_turnings = plan.width >= 33 and plan.luck.random() < 0.5
    roads, blocks, roofs = (_high_street if two_turnings else _dog_leg)(plan, street)
    lots = [
        lot
        for block in blocks
        if min(block.width, block.depth) >= _NARROWEST
        for lot in block.divided(_SHOP, plan.lane + 0.2, plan.luck)
    ]
    vacant = plan.luck.sample(lots, round(len(lots) * (0.58 - 0.36 * plan.fill)))
    pairs = []
    for lot in lots:
        if lot not in vacant:
            height = plan.luck.choice((STOREY, STOREY, STOREY, 2.5, 4.0))
            shops = (_set_back(plan, each) for each in plan.both_lots(lot))
            pairs.append([city.building(plan, each, height, plan.word("shops")) for each in shops])
    roofs += [roof for pair in pairs for roof in pair]
    city.link(plan, roofs)
    climbed = [roof for roof in roofs if city.ladders(plan, roof, 1 + (roof.lot.width > 7.5))]
    for west, east in pairs:
        if west in climbed and east in climbed:
            plan.twin_sites("roof", [west.lot.middle, east.lot.middle], west.height)
    for roof in roofs:
        city.furnish(plan, roof)
    for lot in vacant:
        name, lay = plan.luck.choice([("market", _market), ("car park", _car_park)])
        plan.twin_sites(name, [each.middle for each in plan.both_lots(lot)])
        for each in plan.both_lots(lot):
            lay(plan, each)
    city.screen(plan, "vans")
    for share in (0.7, 0.5, 0.85):
        spots = [at for at, _ in plan.both(roads[0].at(share, 0.5))]
        if all(plan.is_unbuilt(dot(at), gap=plan.lane) for at in spots):
            plan.twin_sites("street", spots)
            break
    for road in roads:
        city.traffic(plan, road, plan.some(max(road.width, road.depth) / 11))
    city.litter(plan, "barrier", "barrels", "crate")
    return street


def _dog_leg(plan: Plan, name: str) -> tuple[list[Lot], list[Lot], list[Roof]]:
    """An avenue down the middle, which the two sides' streets join at different corners."""
    x, half = plan.width / 2, _STREET / 2
    y = plan.depth / 2 + plan.luck.choice((-1, 1)) * plan.depth * plan.luck.uniform(0.1, 0.19)
    avenue, street = Lot(x - half, 0, x + half, plan.depth), Lot(0, y - half, x - half, y + half)
    for road in (avenue, *plan.both_lots(street)):
        plan.draw("road", road.shape)
    plan.site((name, plan.centre))
    for end, share in (("north", 0.14), ("south", 0.86)):
        plan.site((f"the {end} crossing", avenue.at(0.5, share)))
        plan.draw("hazard", oblong(avenue.at(0.5, share), _STREET - 0.6, 1.4), colour="white")
    kerb = avenue.west - _PAVEMENT
    blocks = [
        Lot(city.back_lane(plan), 0, kerb, street.north - _PAVEMENT),
        Lot(city.back_lane(plan), street.south + _PAVEMENT, kerb, plan.depth),
    ]
    return [street, avenue], blocks, []


def _high_street(plan: Plan, name: str) -> tuple[list[Lot], list[Lot], list[Roof]]:
    """One street from end to end, with a landmark that faces a square between two turnings."""
    plan.mirrored = True
    x, half = plan.width / 2, _STREET / 2
    y = plan.depth * plan.luck.uniform(0.38, 0.62)
    front = plan.luck.uniform(4, 5)
    street = Lot(0, y - half, plan.width, y + half)
    plan.draw("road", street.shape)
    sides = [
        Lot(x - front, 0, x + front, street.north),
        Lot(x - front, street.south, x + front, plan.depth),
    ]
    built, square = sorted(sides, key=lambda lot: lot.depth)
    turning = square._replace(west=square.west - _STREET + 0.6, east=square.west)
    for road in plan.both_lots(turning):
        plan.draw("road", road.shape)
    landmark, hall = plan.word("landmarks"), built.inset(_PAVEMENT)
    roof = city.building(plan, hall, STOREY, landmark)
    side = 1j if square.north > built.north else -1j
    city.hold_up(plan, street.inset(-0.6), side, "vans")
    plan.site((name, street.middle + 1.6 * side))
    plan.site((f"the {landmark}'s roof", hall.middle), level=STOREY)
    plan.site(("the square", square.middle))
    _market(plan, square.inset(_PAVEMENT))
    blocks = [
        hall._replace(west=city.back_lane(plan), east=hall.west - plan.lane - 0.6),
        square.inset(_PAVEMENT)._replace(west=city.back_lane(plan), east=turning.west - _PAVEMENT),
    ]
    return [street._replace(east=x), turning], blocks, [roof]


def _set_back(plan: Plan, lot: Lot) -> Lot:
    """No two shops keep quite the same building line."""
    west, north, east, south = (plan.luck.choice((0, 0, 0.3, 0.6)) for _ in range(4))
    shop = Lot(lot.west + west, lot.north + north, lot.east - east, lot.south - south)
    return shop if min(shop.width, shop.depth) > 4 else lot


def _market(plan: Plan, lot: Lot) -> None:
    plan.draw("floor", lot.shape, colour="sand")
    for across, down in ((0, 0), (1, 1), (1, 0), (0, 1), (0, 0.5), (1, 0.5)):
        at, along = lot.inset(1.3).at(across, down), heading(plan.luck.gauss(0, 16))
        if plan.luck.random() > 0.9 * plan.fill:
            continue
        if plan.luck.random() < 0.2 and plan.fits(kiosk := disc(at, 0.9, 8)):
            plan.build("block", kiosk, height=1.4, colour="grey", name="the kiosk")
        elif plan.fits(stall := oblong(at, 2.2, 1, along)):
            plan.build("counter", stall, colour=plan.word("paints"), name="a stall")


def _car_park(plan: Plan, lot: Lot) -> None:
    plan.draw("floor", lot.shape, colour="grey")
    bays = int(lot.width / 2)
    for n in range(bays if lot.depth > 3.8 else 0):
        at = complex(lot.middle.real + 2 * n + 1 - bays, lot.north + 1.9)
        plan.draw("paint", oblong(at, 2, 3.6), colour="white", label=str(n + 1))
        if plan.fits(parked := oblong(at, 3.1, 1.5, heading(plan.luck.gauss(90, 3)))):
            city.car(plan, parked)
