"""The movement phase: scouts first, and then each company to the best ground that it can reach."""

import cmath
from collections.abc import Callable, Iterator
from typing import NamedTuple

from game.ai.bct import ground, reasons
from game.ai.bct.mission import Errand, Mission
from game.ai.bct.situation import Situation, middle
from game.engine.decisions import Order
from game.rules.bct import movement
from game.rules.bct.state import Formation, Stand
from game.rules.common.moves import bearing, off_front
from game.table.shapes import Spot

SQUARE_ON = 35
"""A company turns to an enemy who is more degrees than this off its front."""


class Company(NamedTuple):
    """Stands that move on one order."""

    body: list[Stand]
    lead: Stand
    errand: Errand


Handling = Callable[[Situation, Company], Iterator[Order]]
"""How a player chooses a company's move: its orders, best first."""


def orders(situation: Situation, handling: Handling) -> Iterator[Order]:
    game, mission = situation.game, Mission(situation)
    moving = game.staff(situation.side).moving
    asked = [
        body
        for body in situation.own
        if (game.group(body[0]) == moving if moving else not all(each.ordered for each in body))
    ]
    # Those in front clear the way for the rest.
    asked.sort(key=lambda body: (not mission.is_scout(body), mission.from_the_front(body[0])))
    for body in asked:
        for unit in body:
            if game.degraded(unit) and not unit.ordered:
                yield Order("fall_back", unit.id).because(
                    "Too battered to fight, so it seeks cover"
                )
        if fit := [each for each in body if not (each.ordered or game.degraded(each))]:
            yield from _company(situation, mission, movement.body(game, fit[0]), handling)
    for body in asked:
        yield from facing(situation, middle(body))


def _company(
    situation: Situation, mission: Mission, body: list[Stand], handling: Handling
) -> Iterator[Order]:
    game, lead = situation.game, middle(body)
    if not situation.fighters(body):
        return
    errand = mission.errand(body, lead)
    if errand.leaves or errand.bounds:
        yield from (Order("leave", each.id).because("Gets away, and scores") for each in body)
    if not lead.is_stand and _should_deploy(situation, lead, errand):
        yield Order("deploy", lead.id).because("Deploys, now that it has a target")
    if game.numbers.infantry and lead.is_stand:
        yield from _infantry(situation, lead, errand)
    yield from handling(situation, Company(body, lead, errand))


def by_the_ground(situation: Situation, company: Company) -> Iterator[Order]:
    """To the spot with the best prospect."""
    game, (body, lead, errand) = situation.game, company
    prospects = ground.survey(situation, body, lead, errand)
    here = prospects[lead.at]
    for spot, there in prospects.items():
        if spot == lead.at:
            break
        yield move(situation, company, spot).because(reasons.for_moving(game, errand, here, there))
    yield from stand_fast(situation, company, reasons.for_staying(game, lead, errand, here))


def stand_fast(situation: Situation, company: Company, reason: str) -> Iterator[Order]:
    """A move of no length. It settles the matter, and leaves the enemy to show his hand."""
    game, lead = situation.game, company.lead
    if game.profile(lead).on_foot:
        yield Order("dig_in", lead.id).because("Digs in, since it means to stay")
    order = Order("reverse", lead.id, to=lead.at)
    # One that is wedged off the grid would be shifted, and lose its defence.
    if lead.is_stand and not movement.march(game.fork(), order):
        yield order.because(reason)


def _should_deploy(situation: Situation, marker: Stand, errand: Errand) -> bool:
    """A marker cannot shoot, so it deploys once its stands would have a target."""
    game = situation.game
    reach = min(game.profile(each).reach[0] for each in game.passengers(marker))
    near = game.near(marker.at, game.targets(marker.side), reach)
    return not errand.leaves and any(game.sees(marker, each) for each in near)


def _infantry(situation: Situation, lead: Stand, errand: Errand) -> Iterator[Order]:
    """They get out within a walk of a fight for an objective, and ride to anywhere further."""
    game, profile = situation.game, situation.game.profile(lead)
    walkers = game.numbers.profiles[profile.dismounts] if profile.dismounts else profile
    walk = situation.weights.walk * walkers.speed
    to_go = min(game.measure.distance(lead.at[:2], spot[:2]) for spot in errand.goals)
    if profile.on_foot and to_go > 2 * walk:
        yield Order("remount", lead.id).because("Remounts, since it is too far to walk")
    elif (
        profile.dismounts
        and to_go <= walk
        and not errand.leaves
        and situation.threats_to(lead, walk)
    ):
        yield Order("dismount", lead.id).because("Dismounts to fight for the objective on foot")


def move(situation: Situation, company: Company, to: Spot, shape: Formation | None = None) -> Order:
    """By default in column, but in wedge close to a contact, and in line under fire."""
    game, (_, lead, errand) = situation.game, company
    if not lead.is_stand:
        whole = game.group(lead) == lead.battalion
        return Order("advance" if whole else "step", lead.id, to=to)
    if errand.bounds and not shape:
        return Order("reverse", lead.id, to=to)
    if errand.leaves:
        shape = "column"
    if not shape:
        near = situation.threats_to(lead, 0)
        seen = next((e for e in near if e.spotted and game.sees(lead, e.middle)), None)
        if seen and off_front(lead.at, bearing(lead.at, to), seen.middle.at) > 90:
            return Order("reverse", lead.id, to=to)
        # A column keeps the road's speed, so it opens out only when it must.
        close = any(game.within(lead, each.middle.at, each.reach / 3) for each in near)
        shape = "line" if seen else "wedge" if close else "column"
    return Order("move", lead.id, shape if movement.takes_shape(game, lead) else None, to=to)


def facing(situation: Situation, lead: Stand) -> Iterator[Order]:
    """Toward the enemies in range, the nearer counting for more."""
    here = complex(*lead.at[:2])
    lines = [complex(*each.middle.at[:2]) - here for each in situation.threats_to(lead, 0)]
    if lead.is_stand and (pull := sum(line / abs(line) ** 3 for line in lines if line)):
        ahead = here + cmath.rect(lead.base, cmath.phase(pull))
        to = (round(ahead.real, 4), round(ahead.imag, 4), lead.at[2])
        if off_front(lead.at, lead.facing, to) > SQUARE_ON:
            yield Order("face", lead.id, to=to).because("Turns its front armour to the enemy")
