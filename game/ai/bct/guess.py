"""A guess at what the contacts are, from the view and the enemy's order of battle.

It reads what stands the enemy brought, and never where the scenario puts them. Defenders who are
still secret are left off the table.
"""

import random
from collections.abc import Sequence

from msgspec import structs

from game.engine.events import Event
from game.rules.bct.engagement import Engagement
from game.rules.bct.forces import muster
from game.rules.bct.state import CONTACT, Stand
from game.rules.common.moves import bearing


def guess(game: Engagement, side: str, events: Sequence[Event], luck: random.Random) -> Engagement:
    """Each cluster of contacts becomes a missing company of about its size."""
    enemy, moved = game.opponent(side), _seen_to_move(events)
    units = {name: unit for name, unit in game.state.units.items() if unit.profile != CONTACT}
    missing: dict[str, list[Stand]] = {}
    for spec in game.orbat(enemy).units:
        if spec.id not in units:
            stand = structs.replace(muster(spec, enemy, game.numbers), posture=None)
            units[stand.id] = stand
            missing.setdefault(stand.company, []).append(stand)
    for cluster in _clusters(game, [e for e in game.on_table(enemy) if e.profile == CONTACT]):
        while cluster and (left := [each for each in missing.values() if each]):
            company = min(left, key=lambda each: (abs(len(each) - len(cluster)), luck.random()))
            while cluster and company:
                contact, stand = cluster.pop(), company.pop()
                foe = game.nearest(contact, game.on_table(side)) or contact
                units[stand.id] = structs.replace(
                    stand,
                    at=contact.at,
                    status="on_table",
                    facing=bearing(contact.at, foe.at),
                    seen="contact",
                    contact=contact.contact,
                    moved=contact.id in moved,
                )
    world = game.fork(structs.replace(game.state, units=units))
    # The view does not say who has had his orders, but a group that has moved has.
    gone = {world.group(each) for each in world.on_table(enemy) if each.moved}
    for each in world.on_table(enemy):
        units[each.id] = structs.replace(each, ordered=world.group(each) in gone)
    return game.fork(structs.replace(game.state, units=dict(units)))


def _seen_to_move(events: Sequence[Event]) -> set[str]:
    """In this turn."""
    names = set[str]()
    for event in reversed(events):
        if event.kind == "turn":
            break
        names.update(name for name, _ in event.moves)
    return names


def _clusters(game: Engagement, contacts: list[Stand]) -> list[list[Stand]]:
    found = []
    while contacts:
        cluster = [contacts.pop()]
        for member in cluster:
            near = game.near(member.at, contacts, game.together)
            contacts = [each for each in contacts if each not in near]
            cluster += near
        found.append(cluster)
    return found
