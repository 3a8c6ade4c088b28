"""Passengers: getting in, getting out, and scrambling clear of a wreck."""

from collections.abc import Iterable

import numpy as np
import shapely

from game.engine.steps import Steps
from game.rules.code_red import casualties, cover
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common.deployment import Deploy
from game.table.shapes import Spot

SPREAD = 2
"""Those who get out together keep this many bases apart, if there is room."""
LOOKED_AT = 40
"""How many of the spots furthest from the enemy are looked at for cover."""


def mount_refusal(game: Firefight, unit: Element, vehicle: Element) -> str | None:
    aboard = sum(len(each.standing) for each in game.passengers(vehicle))
    if aboard + len(unit.standing) > game.seats(vehicle):
        return f"no room in {vehicle.name}"
    near = game.beside(game.numbers.movement.mount_within)
    if not game.within(unit, vehicle.at, near):
        return f"{vehicle.name} is more than {game.setup.length(near)} away"
    return None if game.sees(unit, vehicle) else f"{vehicle.name} is out of sight"


def mount(game: Firefight, unit: Element, vehicle: Element) -> None:
    game.tell("mount", unit, f"mounts {vehicle.name}")
    game.change(unit.id, status="aboard", carrier=vehicle.id, set_up=False)


def dismount(game: Firefight, vehicle: Element) -> Steps:
    """They get out on the side away from the enemy, and their player may then move them round."""
    near = game.beside(game.numbers.movement.mount_within)
    out = put_out(game, vehicle, game.passengers(vehicle), near)
    for unit in out:
        game.tell("dismount", unit, f"dismounts from {vehicle.name}")
    ring = (
        shapely.get_coordinates(game.measure.disc(vehicle.at[:2], near).convex_hull)
        .round(3)
        .tolist()
    )
    zone = tuple((x, y) for x, y in ring[:-1])
    return [Deploy(vehicle.side, zone, tuple(unit.id for unit in out))] if out else []


def bail_out(game: Firefight, wreck: Element, units: Iterable[Element]) -> list[Element]:
    """Whoever can find no room to get out is lost with the vehicle."""
    units = list(units)
    out = put_out(game, wreck, units, game.numbers.vehicles.bail_within)
    for unit in out:
        game.tell("bail_out", unit, "bails out")
    for unit in units:
        if not game.unit(unit.id).on_table:
            casualties.inflict(game, game.change(unit.id, at=wreck.at), len(unit.soldiers))
            casualties.remove_if_wiped_out(game, unit.id)
    return out


def put_out(
    game: Firefight, vehicle: Element, units: Iterable[Element], within: float
) -> list[Element]:
    """Stands units beside a vehicle, and returns those that found room."""
    out = []
    for unit in units:
        if spot := _shelter(game, vehicle, unit, within):
            changes = {"status": "on_table", "carrier": None, "facing": vehicle.facing}
            out.append(game.change(unit.id, at=spot, **changes))
    return out


def _shelter(game: Firefight, vehicle: Element, unit: Element, within: float) -> Spot | None:
    """In cover if there is any, clear of friends, and away from the enemy."""
    spots = game.spots_around(unit, vehicle.at, within)
    spots = spots[game.glimpses(unit.body, spots, [vehicle.body])[:, 0] > 0]
    others = np.array([each.spot for each in game.bodies(unit.id)]).reshape(-1, 3)
    enemies = np.array([each.at for each in game.enemies(unit)]).reshape(-1, 3)
    crowded = game.measure.distances(spots, others).min(axis=1, initial=np.inf) < SPREAD * unit.base
    away = game.measure.distances(spots, enemies).min(axis=1, initial=1e6).round(3)
    ranked = spots[np.lexsort((-away, crowded))]
    return game.first_free(unit, cover.sheltered_first(game, ranked, LOOKED_AT))
