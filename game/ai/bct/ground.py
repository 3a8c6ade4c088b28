"""What each spot within a move is worth to a company: its fire, its danger and its errand."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from game.ai import ways
from game.ai.bct import harm
from game.ai.bct.mission import Errand, travelling
from game.ai.bct.situation import Situation, Threat
from game.ai.sightlines import touches
from game.rules.bct.engagement import Engagement, places
from game.rules.bct.state import Stand
from game.rules.common.battle import bearing
from game.rules.common.field import glimpses
from game.rules.common.setup import Setup
from game.table.measure import Floats
from game.table.shapes import Cylinder, Spot

SURVEYED, FORWARD, ALL_ROUND = 70, 4, 14
"""How many spots are measured for progress, and how many of the best and the rest are weighed."""
MOST_THREATS = 10


def _spread(count: int, most: int) -> list[int]:
    return sorted(set(np.linspace(0, count - 1, min(count, most)).round().astype(int).tolist()))


def choices(game: Engagement, lead: Stand, errand: Errand) -> tuple[Floats, Floats]:
    """Where it stands and where it might go, with the moves that would be left from each."""
    speed = game.speed(lead)
    quickest = min(cost for _, cost in game.mover(lead).going)
    spots = game.spots_around(lead, lead.at, speed / quickest)
    spots = spots[np.isfinite(game.reach(lead, speed).costs(spots))]
    spots = spots[game.measure.gaps(lead.body, spots, game.bodies(lead.id)).min(1, initial=1) > 0]
    spots = spots[np.hypot(*(spots - lead.at)[:, :2].T) > lead.base / 2]
    spots = np.vstack([lead.at, spots[_spread(len(spots), SURVEYED)]])
    way = ways.way(game, travelling(lead, errand.leaves), errand.goals)
    # The spots lie on a grid, and so fall short of a full move. The best is carried on to one.
    x, y, _ = 2 * spots[way(spots).round(6).argmin()] - lead.at
    spots = np.vstack([spots, game.toward(lead, speed, game.ground((float(x), float(y)))).end])
    to_go = np.minimum(way(spots), 1e4) / speed
    best = np.argsort(to_go.round(6), kind="stable")[:FORWARD].tolist()
    kept = sorted({0, *best, *_spread(len(spots), ALL_ROUND)})
    return spots[kept], to_go[kept]


@lru_cache(maxsize=256)
def _in_sight(setup: Setup, body: Cylinder, packed: bytes, others: tuple[Cylinder, ...]) -> Floats:
    return glimpses(setup, body, np.frombuffer(packed).reshape(-1, 3), others)


def values(
    situation: Situation, body: Sequence[Stand], lead: Stand, errand: Errand
) -> dict[Spot, float]:
    game, weights = situation.game, situation.weights
    spots, to_go = choices(game, lead, errand)
    ends: list[Spot] = [(x, y, z) for x, y, z in spots.tolist()]
    share = -errand.urge * to_go + weights.shelter * np.array([game.concealed(s) for s in ends])
    share[0] += weights.settled
    if errand.keeps:
        circle = ways.circles(game.setup)[errand.keeps]
        share += weights.holding * touches(game, lead.body, spots, circle)
    for cloud in game.state.contaminated:
        apart = game.measure.distances(spots, np.array([cloud.at]))[:, 0]
        share -= weights.foul * (apart <= game.numbers.chemical.radius + lead.base)
    value = share * max(harm.worth(game, situation.fighters(body)), 1)
    if lead.is_stand:
        value += _exchanges(situation, body, lead, spots, errand.caution)
    # Its own spot may come twice, and then counts as staying.
    return dict(zip(ends, value.round(6).tolist(), strict=True)) | {lead.at: round(value[0], 6)}


def _exchanges(
    situation: Situation, body: Sequence[Stand], lead: Stand, spots: Floats, caution: float
) -> Floats:
    game, weights, setup = situation.game, situation.weights, situation.game.setup
    threats = situation.threats_to(lead, 3 * game.speed(lead))[:MOST_THREATS]
    middles = [each.middle for each in threats]
    others = tuple(each.body._replace(id=f"{n}") for n, each in enumerate(middles))
    sight = _in_sight(setup, ways.shape_of(lead), spots.tobytes(), others)
    apart = np.ceil(game.measure.distances(spots, places(middles)).round(6)).astype(int).tolist()
    still, moving = harm.sketch(game, body), harm.sketch(game, body, moving=True)
    scout = all(game.profile(each).recon for each in body)
    value = np.zeros(len(spots))
    for n, spot in enumerate(spots.tolist()):
        ours, fire, danger, watches = moving if n else still, 0.0, 0.0, False
        for m in np.flatnonzero(sight[n] >= setup.numbers.sight.hidden_under).tolist():
            threat, distance = threats[m], apart[n][m]
            danger += _danger(situation, threat, ours, distance)
            off = 45 * round((bearing(threat.middle.at, spot) - threat.middle.facing) % 360 / 45)
            now = harm.volley(setup, ours, threat.body, distance, off) * threat.spotted
            later = harm.volley(setup, still, threat.body, distance, off)
            fire = max(fire, now + weights.prospect * later)
            watches |= not threat.spotted and distance < game.numbers.spotting.visual_range
        # Nobody can shoot at a company that he has not found.
        danger *= 1 if lead.seen == "spotted" else weights.unknown if n else weights.closing
        danger = min(danger, worth := harm.worth(game, body))
        value[n] = fire - caution * danger + weights.watching * worth * (scout and watches)
    return value


def _danger(situation: Situation, threat: Threat, ours: harm.Body, distance: int) -> float:
    setup, closed = situation.game.setup, max(distance - int(threat.speed), 1)
    now = harm.volley(setup, threat.body, ours, distance)
    soon = harm.volley(setup, threat.body, ours, closed)
    return threat.share * max(now, situation.weights.closing * soon)
