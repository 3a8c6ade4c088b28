"""Moving stands: formations, keeping together, running into the enemy, and falling back."""

import cmath
import math
from collections.abc import Sequence

import numpy as np
from msgspec import structs

from game.engine.decisions import Refused
from game.engine.events import Event
from game.rules.bct import markers
from game.rules.bct.engagement import Engagement, places
from game.rules.bct.state import HQ, Formation, Stand
from game.rules.common.moves import Path, bearing, path_of
from game.table.measure import Route
from game.table.shapes import TOUCH, Spot

Moves = dict[str, Path]

SHORTENED = (1.0, 0.7, 0.4)
"""A move that would pull a company apart is tried again, for less of the way."""
STEPS = 4
"""How many times in a base's length a move is looked at for contact."""
SAMPLED = 170
"""At most how many places are looked at for cover."""


def _point(unit: Stand) -> complex:
    return complex(*unit.at[:2])


def route(game: Engagement, unit: Stand, to: Spot) -> Route:
    """Raises Refused if the stand cannot get there."""
    to = game.ground(to[:2])
    game.check_room(unit, to)
    if found := game.reach(unit, game.speed(unit)).route(to):
        return found
    raise Refused(f"no way there within {game.setup.length(game.speed(unit))}")


def slots(
    game: Engagement, body: Sequence[Stand], ahead: complex, formation: Formation | None
) -> dict[str, complex]:
    """Each stand's place, measured from the first's. They keep their order, so that none cross."""
    if formation is None or len(body) == 1:
        return {each.id: _point(each) - _point(body[0]) for each in body}
    local = {each.id: _point(each) / ahead for each in body}
    pitch, middle = game.elbow_room(body[0]), (len(body) - 1) / 2
    if formation == "column":
        order = sorted(local, key=lambda name: round(-local[name].real, 6))
        offsets = {name: complex(-n, 0) for n, name in enumerate(order)}
    else:
        order = sorted(local, key=lambda name: round(local[name].imag, 6))
        sweep = game.numbers.movement.wedge_sweep * (formation == "wedge")
        offsets = {name: complex(-abs(n - middle) * sweep, n) for n, name in enumerate(order)}
    return {name: (each - offsets[body[0].id]) * ahead * pitch for name, each in offsets.items()}


def move_company(
    game: Engagement, body: Sequence[Stand], step: complex, formation: Formation | None, turn: bool
) -> Moves:
    """The first stand goes by `step`, and the rest make for their places beside it."""
    ahead = step / abs(step) if step else cmath.rect(1, math.radians(body[0].facing - 90))
    facing = bearing((0, 0, 0), (ahead.real, ahead.imag, 0))
    before, heard, moves = game.state, len(game.events), Moves()
    # The last resort keeps the shape that they have, which is known to hold together.
    for share, shape in (*((each, formation) for each in SHORTENED), (SHORTENED[-1], None)):
        game.state, game.events = before, game.events[:heard]
        offsets, moves = slots(game, body, ahead, shape), Moves()
        for unit in sorted(body, key=lambda each: round(-(_point(each) / ahead).real, 6)):
            place = _point(body[0]) + step * share + offsets[unit.id]
            moves |= move_stand(game, game.unit(unit.id), game.ground((place.real, place.imag)))
            changes = {"formation": formation or unit.formation, "ordered": True}
            game.change(unit.id, facing=facing if turn else unit.facing, **changes)
        together = {each.id for each in game.with_it(game.unit(body[0].id))}
        if together >= {each.id for each in body}:
            break
    return moves


def move_stand(game: Engagement, unit: Stand, to: Spot, speed: float | None = None) -> Moves:
    """As far as it can toward a spot. It stops where it comes into contact, seen or not."""
    way = game.toward(unit, game.speed(unit) if speed is None else speed, to)
    path = path_of(way)
    contact = game.beside(game.numbers.movement.contact)
    enemies = game.near(
        unit.at, game.enemies(unit), contact + game.measure.distance(unit.at[:2], path[-1][:2])
    )
    if enemies and len(set(path)) > 1:
        path = _until_contact(game, unit, path, enemies, contact)
    if path[-1] == unit.at:
        return {}
    game.change(unit.id, at=path[-1], moved=True, posture=None, facing=bearing(unit.at, path[-1]))
    for inside in (each for each in game.passengers(unit) if each.posture):
        game.change(inside.id, posture=None)
    return {unit.id: path}


def _until_contact(
    game: Engagement, unit: Stand, path: Path, enemies: list[Stand], contact: float
) -> Path:
    stops = game.measure.stops(path, unit.base / STEPS)
    apart = game.measure.distances(np.array([unit.at, *(s.at for s in stops)]), places(enemies))
    closing = ((apart[1:] <= contact + TOUCH) & (apart[1:] < apart[0] - TOUCH)).any(axis=1)
    if not closing.any():
        return path
    first = int(closing.argmax())
    # One that is already in contact with an enemy gets no nearer to him.
    if not ((apart[0] <= contact + TOUCH) & (apart[1 + first] < apart[0] - TOUCH)).any():
        for stop in stops[first::-1]:
            if not game.obstruction(unit, at := game.ground(stop.at[:2])):
                return (*path[: stop.passed], at)
    return (unit.at,)


def report(game: Engagement, side: str, text: str, moves: Moves) -> None:
    """The enemy is shown the stands that he has spotted, and the contacts, and no others."""
    if not moves:
        return
    path = next(iter(moves.values()))
    game.emit(Event("move", text, "", side, path=path, secret=True, moves=tuple(moves.items())))
    units = [unit for unit in map(game.unit, moves) if unit.seen != "secret"]
    shown = sorted((u.id if u.seen == "spotted" else u.alias, moves[u.id]) for u in units)
    if shown:
        words = text if all(u.seen == "spotted" for u in units) else "Enemy movement"
        seen = Event("enemy_move", words, "", side, path=shown[0][1], moves=tuple(shown))
        game.emit(structs.replace(seen, witness=game.opponent(side)))


def refuge(game: Engagement, unit: Stand) -> Spot | None:
    """Where a Degraded stand makes for: the nearest cover that is further from the enemy.

    Cover is woods, a town, or ground that the nearest enemy cannot see. None if it has some.
    """
    enemy = game.nearest(unit, game.known_enemies(unit))
    if enemy is None or game.concealed(unit.at) or not game.sees(unit, enemy):
        return None
    spots = game.spots_around(unit, unit.at, game.numbers.movement.cover_within)
    spots = spots[:: len(spots) // SAMPLED + 1]
    apart = game.measure.distances(spots, places([enemy]))[:, 0]
    spots = spots[apart > game.range_between(unit, enemy) + TOUCH]
    hidden = game.glimpses(unit.body, spots, [enemy.body])[:, 0] == 0
    covered = (s for s, h in zip(spots.tolist(), hidden, strict=True) if h or game.concealed(s))
    if found := next(covered, None):
        return (found[0], found[1], found[2])
    return away_from(game, unit, enemy, game.speed(unit))


def away_from(game: Engagement, unit: Stand, enemy: Stand, distance: float) -> Spot:
    place = _point(unit) + cmath.rect(distance, cmath.phase(_point(unit) - _point(enemy)))
    return game.ground((place.real, place.imag))


def fall_back(game: Engagement, unit: Stand) -> Moves:
    """It keeps its front to the enemy."""
    to = refuge(game, unit)
    moves = move_stand(game, unit, to) if to else {}
    game.change(unit.id, facing=unit.facing, ordered=True)
    return moves


def withdraw_hqs(game: Engagement) -> None:
    wary = game.numbers.movement.hq_wary
    for hq in (
        unit for unit in game.on_table() if unit.profile == HQ and not game.passengers(unit)
    ):
        if enemy := game.nearest(hq, game.near(hq.at, game.known_enemies(hq), wary)):
            moves = move_stand(game, hq, away_from(game, hq, enemy, wary), wary)
            report(game, hq.side, f"{hq.name} HQ falls back", moves)
            markers.meet(game, moves)
