"""Coming into view: contacts, spotted stands, and battalions that deploy from their markers."""

import cmath
import math
from collections.abc import Iterable
from itertools import groupby

from game.engine.events import Event
from game.engine.steps import Step, Steps
from game.rules.bct.engagement import Engagement, places
from game.rules.bct.forces import company_name
from game.rules.bct.state import HQ, Stand
from game.table.shapes import TOUCH

SEARCHED = 8
"""How many bases from its proper place a stand looks for room."""


def make_contacts(game: Engagement, units: list[Stand]) -> None:
    """They are numbered by where they are, so that a number says nothing of what it is."""
    for unit in sorted(units, key=lambda each: each.at):
        number = unit.contact or 1 + max(each.contact for each in game.state.units.values())
        game.change(unit.id, seen="contact", contact=number)


class ShowContacts(Step, frozen=True, tag="bct.show_contacts"):
    """All who have come on show as contacts, but for prepared defenders who are not scouts."""

    def run(self, game: Engagement) -> Steps:
        prepared = {u.id for side in game.sides for u in game.orbat(side).units if u.posture}
        secret = (unit for unit in game.on_table() if unit.seen == "secret" and not unit.joined)
        plain = [u for u in secret if u.id not in prepared or is_lone_scout(game, u)]
        hqs = [unit for unit in game.on_table() if unit.profile == HQ and unit.seen == "secret"]
        make_contacts(game, plain + hqs)
        _part_the_overlapping(game)
        return []


def _part_the_overlapping(game: Engagement) -> None:
    """A player may have placed a stand on an enemy that he knew nothing of."""
    for unit in game.on_table(game.sides[0]):
        for enemy in game.near(unit.at, game.enemies(unit), game.beside(2 * unit.base)):
            mine, his = game.unit(unit.id), game.unit(enemy.id)
            if game.range_between(mine, his) < (mine.base + his.base) / 2 - TOUCH:
                meet(game, [unit.id])
                mover = max(map(game.unit, (unit.id, enemy.id)), key=lambda e: not e.posture)
                stand_near(game, mover, complex(*mover.at[:2]))


def is_lone_scout(game: Engagement, unit: Stand) -> bool:
    """A recon stand, unless it is in the line with the rest of a company that is not all scouts."""
    return game.profile(unit).recon and all(game.profile(e).recon for e in game.with_it(unit))


def element(game: Engagement, unit: Stand) -> list[Stand]:
    """Those that spot, and are spotted, as one: a scout, a marker, or a company."""
    return [unit] if is_lone_scout(game, unit) else game.with_it(unit)


def reveal(game: Engagement, unit: Stand, how: str) -> None:
    if unit.seen == "spotted":
        return
    found = [game.change(each.id, seen="spotted") for each in element(game, unit)]
    name = unit.name if len(found) == 1 else company_name(unit)
    side, text = game.opponent(unit.side), f"{how.capitalize()}: {name}"
    game.emit(Event("spotted", text, "", side, path=(unit.at,), reveals=True))
    if unit.profile == HQ:
        deploy(game, game.unit(unit.id))


def meet(game: Engagement, names: Iterable[str]) -> None:
    """Stands that have run into each other are spotted, on both sides."""
    contact = game.beside(game.numbers.movement.contact)
    for name in names:
        for enemy in game.near(game.unit(name).at, game.enemies(game.unit(name)), contact):
            reveal(game, game.unit(enemy.id), "met head on")
            reveal(game, game.unit(name), "met head on")


def deploy(game: Engagement, hq: Stand) -> None:
    """Half the companies lead, in line on the marker. The rest follow, and the HQ goes behind."""
    inside = sorted(game.passengers(hq), key=lambda each: each.company)
    companies = [list(stands) for _, stands in groupby(inside, lambda each: each.company)]
    if not companies:
        return
    ahead, pitch = cmath.rect(1, math.radians(hq.facing - 90)), game.elbow_room(inside[0])
    rules = game.numbers.movement
    front, centre = math.ceil(len(companies) / 2), complex(*hq.at[:2])
    game.change(hq.id, status="reserve")
    for depth, rank in enumerate((companies[:front], companies[front:])):
        line = [stand for company in rank for stand in company]
        for n, stand in enumerate(line):
            post = complex(-rules.second_rank * depth, n - (len(line) - 1) / 2)
            place = centre + ahead * pitch * post
            changes = {"facing": hq.facing, "moved": hq.moved, "ordered": hq.ordered}
            stand_near(game, stand, place, seen=hq.seen, formation="line", **changes)
    behind = centre - ahead * rules.hq_behind
    if not stand_near(game, hq, behind, formation="line"):
        stand_near(game, hq, centre)
    out = [game.unit(each.id) for each in inside if game.unit(each.id).on_table]
    if hq.seen != "spotted":
        make_contacts(game, out)
    game.tell("deploys", game.unit(hq.id), "deploys", f"{len(out)} stands")
    meet(game, [each.id for each in (*out, hq)])


def stand_near(game: Engagement, unit: Stand, place: complex, **changes: object) -> bool:
    """Puts a stand on the nearest free ground that is not in contact with a known enemy."""
    wanted = game.ground((place.real, place.imag))
    spots, enemies = game.spots_around(unit, wanted, SEARCHED * unit.base), game.known_enemies(unit)
    apart = game.measure.distances(spots, places(enemies)).min(axis=1, initial=math.inf)
    clear = not game.near(wanted, enemies, game.numbers.movement.contact)
    spot = wanted if clear and not game.obstruction(unit, wanted) else None
    spot = spot or game.first_free(unit, spots[apart > game.numbers.movement.contact])
    if spot := spot or game.first_free(unit, spots):
        game.change(unit.id, at=spot, status="on_table", carrier=None, **changes)
    return spot is not None
