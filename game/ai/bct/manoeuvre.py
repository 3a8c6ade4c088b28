"""The movement phase: scouts first, and then each company to the best ground that it can reach."""

from collections.abc import Iterator, Sequence

from game.ai.bct import ground
from game.ai.bct.mission import Errand, Mission
from game.ai.bct.situation import Situation, middle
from game.engine.decisions import Decision, Order
from game.rules.bct import movement
from game.rules.bct.state import Formation, Stand
from game.rules.common.battle import bearing
from game.table.shapes import Spot

SQUARE_ON = 50
"""A company turns to an enemy who is more degrees than this off its front."""


def orders(situation: Situation, decision: Decision) -> Iterator[Order]:
    game, mission = situation.game, Mission(situation)
    asked = [body for body in situation.own if body[0].id in decision.units]
    # Those in front clear the way for the rest.
    asked.sort(key=lambda body: (not mission.is_scout(body), mission.from_the_front(body[0])))
    for body in asked:
        for unit in body:
            if game.degraded(unit) and not unit.ordered:
                yield Order("fall_back", unit.id)
        if fit := [each for each in body if not (each.ordered or game.degraded(each))]:
            yield from _company(situation, mission, movement.body(game, fit[0]))
    for body in asked:
        yield from _facing(situation, body)


def _company(situation: Situation, mission: Mission, body: list[Stand]) -> Iterator[Order]:
    game, lead = situation.game, middle(body)
    if not situation.fighters(body):
        return
    errand = mission.errand(body, lead)
    if errand.leaves:
        yield from (Order("leave", each.id) for each in body)
    if not lead.is_stand and _should_deploy(situation, lead, errand):
        yield Order("deploy", lead.id)
    if game.numbers.infantry and lead.is_stand:
        yield from _infantry(situation, lead, errand)
    values = ground.values(situation, body, lead, errand)
    for spot in sorted(values, key=lambda spot: -values[spot]):
        if spot == lead.at:
            break
        yield _move(situation, lead, spot, errand)
    if game.profile(lead).on_foot:
        yield Order("dig_in", lead.id)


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
        yield Order("remount", lead.id)
    elif (
        profile.dismounts
        and to_go <= walk
        and not errand.leaves
        and situation.threats_to(lead, walk)
    ):
        yield Order("dismount", lead.id)


def _off(unit: Stand, facing: float, spot: Spot) -> float:
    return abs((bearing(unit.at, spot) - facing + 180) % 360 - 180)


def _move(situation: Situation, lead: Stand, to: Spot, errand: Errand) -> Order:
    """In column while out of range, in wedge toward a contact, and in line under fire."""
    game = situation.game
    if not lead.is_stand:
        whole = game.group(lead) == lead.battalion
        return Order("advance" if whole else "step", lead.id, to=to)
    near = situation.threats_to(lead, 0)
    facing = [each for each in near if each.spotted and game.sees(lead, each.middle)]
    shape: Formation = "line" if facing else "wedge" if near else "column"
    if errand.leaves:
        shape = "column"
    elif facing and _off(lead, bearing(lead.at, to), facing[0].middle.at) > 90:
        return Order("reverse", lead.id, to=to)
    shaped = len(movement.body(game, lead)) > 1 or lead.formation != "column"
    return Order("move", lead.id, shape if shaped else None, to=to)


def _facing(situation: Situation, body: Sequence[Stand]) -> Iterator[Order]:
    lead = middle(body)
    enemy = next((each for each in situation.threats_to(lead, 0) if each.spotted), None)
    if lead.is_stand and enemy and _off(lead, lead.facing, enemy.middle.at) > SQUARE_ON:
        yield Order("face", lead.id, to=enemy.middle.at)
