"""The infantry option: getting out, getting back in, and digging in."""

import cmath
import math

from msgspec import structs

from game.rules.bct import markers
from game.rules.bct.engagement import Engagement
from game.rules.bct.forces import riders_id
from game.rules.bct.state import Stand


def carriers(game: Engagement, unit: Stand) -> list[Stand]:
    """Those with it that have infantry aboard."""
    return [
        each
        for each in game.with_it(unit)
        if game.profile(each).dismounts and not each.ordered
        if riders_id(each.id) not in game.state.units or game.passengers(each)
    ]


def _beside(game: Engagement, carrier: Stand) -> complex:
    """In front of a line, and to the right of a column, so that the infantry keep together."""
    way = carrier.facing + 90 * (carrier.formation == "column")
    return complex(*carrier.at[:2]) + cmath.rect(game.elbow_room(carrier), math.radians(way - 90))


def dismount(game: Engagement, unit: Stand) -> None:
    """They form a company of their own, and share the damage and the secrecy of their vehicles."""
    for each in carriers(game, unit):
        carrier = game.unit(each.id)  # An earlier stand's infantry may have met the enemy.
        name = game.profile(carrier).dismounts or ""
        profile = game.numbers.profiles[name]
        riders = game.state.units.get(riders_id(carrier.id)) or Stand(
            id=riders_id(carrier.id),
            side=carrier.side,
            name=f"{carrier.name} infantry",
            profile=name,
            base=profile.base,
            height=profile.height,
            company=f"{carrier.company} infantry",
            battalion=carrier.battalion,
            status="aboard",
            carrier=carrier.id,
            joined=game.state.turn,
        )
        riders = game.add(structs.replace(riders, at=carrier.at, damage=carrier.damage))
        changes = {"seen": carrier.seen, "facing": carrier.facing, "ordered": True, "moved": True}
        if markers.stand_near(game, riders, _beside(game, carrier), posture=None, **changes):
            markers.make_contacts(game, [game.unit(riders.id)] * (carrier.seen == "contact"))
            game.tell("dismount", game.unit(riders.id), "dismount")
            markers.meet(game, [riders.id])
        game.change(carrier.id, ordered=True)


def rides(game: Engagement, unit: Stand) -> list[tuple[Stand, Stand]]:
    """Each infantry stand with it whose own vehicle is beside it, and that vehicle."""
    vehicles = {riders_id(each.id): each for each in game.stands(unit.side)}
    return [
        (each, vehicles[each.id])
        for each in game.with_it(unit)
        if each.id in vehicles and not each.ordered
        if game.within(each, vehicles[each.id].at, game.together)
    ]


def remount(game: Engagement, unit: Stand) -> None:
    for riders, vehicle in rides(game, unit):
        game.tell("remount", riders, "remount")
        game.change(riders.id, status="aboard", carrier=vehicle.id, ordered=True)
        game.change(vehicle.id, damage=max(vehicle.damage, riders.damage))


def dig_in(game: Engagement, unit: Stand) -> None:
    for each in game.with_it(unit):
        if game.profile(each).on_foot and not each.ordered:
            game.tell("dig_in", game.change(each.id, posture="deliberate", ordered=True), "digs in")
