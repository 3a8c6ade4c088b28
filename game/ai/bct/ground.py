"""What each spot within a move is worth to a company: its fire, its danger and its errand."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.ai import ways
from game.ai.bct import harm
from game.ai.bct.mission import Errand, travelling
from game.ai.bct.situation import Situation, Threat
from game.ai.sightlines import touches
from game.rules.bct.engagement import Engagement, places
from game.rules.bct.state import Stand
from game.rules.common.field import glimpses
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.table.measure import Floats
from game.table.shapes import Cylinder, Spot

SURVEYED, FORWARD, ALL_ROUND = 70, 4, 14
"""How many spots are measured for progress, and how many of the best and the rest are weighed."""
MOST_THREATS = 10


class Prospect(NamedTuple):
    """What a spot offers a company, in points."""

    progress: float
    shelter: float
    arrived: bool
    fire: float = 0.0
    danger: float = 0.0
    watching: float = 0.0
    target: Threat | None = None
    flanks: bool = False
    dead_ground: bool = False
    """It is hidden from enemies who would otherwise be a danger."""

    @property
    def value(self) -> float:
        return round(self.progress + self.shelter + self.fire + self.watching - self.danger, 6)


def _spread(count: int, most: int) -> list[int]:
    return sorted(set(np.linspace(0, count - 1, min(count, most)).round().astype(int).tolist()))


def _within_reach(game: Engagement, unit: Stand) -> Floats:
    """Free spots, other than its own."""
    speed = game.speed(unit)
    quickest = min(cost for _, cost in game.mover(unit).going)
    spots = game.spots_around(unit, unit.at, speed / quickest)
    spots = spots[np.isfinite(game.reach(unit, speed).costs(spots))]
    spots = spots[game.measure.gaps(unit.body, spots, game.bodies(unit.id)).min(1, initial=1) > 0]
    free: Floats = spots[np.hypot(*(spots - unit.at)[:, :2].T) > unit.base / 2]
    return free


def furthest_in(game: Engagement, unit: Stand, objective: str) -> Spot | None:
    """Where one stand gets deepest into an objective, in touch with its company."""
    spots, mates = _within_reach(game, unit), places(game.with_it(unit)[1:])
    enemies, contact = places(game.enemies(unit)), game.beside(game.numbers.movement.contact)
    spots = spots[game.measure.distances(spots, enemies).min(1, initial=np.inf) > contact]
    if len(mates):
        spots = spots[game.measure.distances(spots, mates).min(1) < game.together]
    spots = np.vstack([unit.at, spots])
    centre = np.array([ways.circles(game.setup)[objective].spot])
    best = int(game.measure.distances(spots, centre)[:, 0].round(6).argmin())
    x, y, z = spots[best].tolist()
    return (x, y, z) if best else None


def choices(game: Engagement, lead: Stand, errand: Errand) -> tuple[Floats, Floats]:
    """Where it stands and where it might go, with the moves that would be left from each."""
    speed, spots = game.speed(lead), _within_reach(game, lead)
    spots = np.vstack([lead.at, spots[_spread(len(spots), SURVEYED)]])
    way = ways.way(game, travelling(lead, errand.leaves), errand.goals)
    # The spots lie on a grid, and so fall short of a full move. The best is carried on to one.
    x, y, _ = 2 * spots[way(spots).round(6).argmin()] - lead.at
    spots = np.vstack([spots, game.toward(lead, speed, game.ground((float(x), float(y)))).end])
    to_go = np.minimum(way(spots), 1e4) / speed
    best = np.argsort(to_go.round(6), kind="stable")[:FORWARD].tolist()
    kept = sorted({0, *best, *_spread(len(spots), ALL_ROUND)})
    return spots[kept], to_go[kept]


@kept(256)
def _in_sight(setup: Setup, body: Cylinder, packed: bytes, others: tuple[Cylinder, ...]) -> Floats:
    return glimpses(setup, body, np.frombuffer(packed).reshape(-1, 3), others)


def survey(
    situation: Situation, body: Sequence[Stand], lead: Stand, errand: Errand
) -> dict[Spot, Prospect]:
    """Best first."""
    game, weights = situation.game, situation.weights
    spots, to_go = choices(game, lead, errand)
    ends: list[Spot] = [lead.at, *((x, y, z) for x, y, z in spots[1:].tolist())]
    progress, arrived = -errand.urge * to_go, np.zeros(len(spots), bool)
    if errand.aim:
        arrived = touches(game, lead.body, spots, ways.circles(game.setup)[errand.aim])
        progress += weights.holding * arrived * bool(errand.keeps)
    shelter = weights.shelter * np.array([game.concealed(each) for each in ends])
    shelter[0] += weights.settled
    for cloud in game.state.contaminated:
        apart = game.measure.distances(spots, np.array([cloud.at]))[:, 0]
        shelter -= weights.foul * (apart <= game.numbers.chemical.radius + lead.base)
    worth = max(harm.worth(game, situation.fighters(body)), 1)
    rows = zip(
        (progress * worth).tolist(), (shelter * worth).tolist(), arrived.tolist(), strict=True
    )
    found = [Prospect(*row) for row in rows]
    if lead.is_stand:
        found = list(_under_fire(situation, body, lead, spots, errand.caution, found))
    # Its own spot may come twice, and then counts as staying.
    prospects = dict(zip(ends, found, strict=True)) | {lead.at: found[0]}
    return dict(sorted(prospects.items(), key=lambda pair: -pair[1].value))


def _under_fire(
    situation: Situation,
    body: Sequence[Stand],
    lead: Stand,
    spots: Floats,
    caution: float,
    prospects: list[Prospect],
) -> Iterator[Prospect]:
    game, weights, setup = situation.game, situation.weights, situation.game.setup
    threats = situation.threats_to(lead, 3 * game.speed(lead))[:MOST_THREATS]
    middles = [each.middle for each in threats]
    others = tuple(each.body._replace(id=f"{n}") for n, each in enumerate(middles))
    sight = _in_sight(setup, ways.shape_of(lead), spots.tobytes(), others)
    distances = game.measure.distances(spots, places(middles)).round(6)
    head_on = distances <= game.beside(game.numbers.movement.contact)
    in_sight = head_on | (sight >= setup.numbers.sight.hidden_under)
    apart = np.ceil(distances).astype(int).tolist()
    still, moving = harm.sketch(game, body), harm.sketch(game, body, moving=True)
    scout, worth = all(game.profile(each).recon for each in body), harm.worth(game, body)
    for n, spot in enumerate(spots.tolist()):
        ours, fire, danger, watches = moving if n else still, 0.0, 0.0, False
        target, flanks = None, False
        seen = np.flatnonzero(in_sight[n]).tolist()
        for m in seen:
            threat, distance = threats[m], apart[n][m]
            danger += _danger(situation, threat, ours, distance)
            off = harm.aspect(threat.middle, spot) * threat.spotted
            now = harm.volley(setup, ours, threat.body, distance, off) * threat.spotted
            later = harm.volley(setup, still, threat.body, distance, off)
            if (shot := now + weights.prospect * later) > fire:
                fire, target, flanks = shot, threat, off > game.numbers.defence.front_arc / 2
            watches |= not threat.spotted and distance < game.numbers.spotting.visual_range
        # Nobody can shoot at a company that he has not found.
        danger *= 1 if lead.seen == "spotted" else weights.unknown if n else weights.closing
        yield prospects[n]._replace(
            fire=fire,
            danger=caution * min(danger, worth),
            watching=weights.watching * worth * (scout and watches),
            target=target,
            flanks=flanks,
            dead_ground=not seen
            and any(d <= t.reach for d, t in zip(apart[n], threats, strict=True)),
        )


def _danger(situation: Situation, threat: Threat, ours: harm.Body, distance: int) -> float:
    setup, closed = situation.game.setup, max(distance - int(threat.speed), 1)
    now = harm.volley(setup, threat.body, ours, distance)
    soon = harm.volley(setup, threat.body, ours, closed)
    return threat.share * max(now, situation.weights.closing * soon)
