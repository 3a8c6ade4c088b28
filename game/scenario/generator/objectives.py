"""Which of a place's sites are fought over."""

import math
import re
from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Any

import numpy as np

from game.scenario.generator.deployment import Zone
from game.scenario.generator.fairness import Unfair, Walker
from game.scenario.generator.recipe import Plan
from game.scenario.generator.themes import Site

UNEVEN = 0.15
"""How much further one side may have to walk to the objectives, as a share of the other's walk."""
_HELD = (0.12, 0.3, 0.53)
"""The least, best and most that objectives lie from their defender's edge, in table widths."""
_CONSIDERED = 11
_FEWER = 2
"""How many objectives a cramped place may be short of."""


def radius(plan: Plan) -> float:
    usual = plan.mission.radius
    if usual is None:
        return plan.numbers.objective_radius
    return round(usual * math.sqrt(plan.table.width / plan.game.sizes["medium"].width) * 2) / 2


def choose(plan: Plan, sites: Sequence[Site], zones: Sequence[Zone], walker: Walker) -> list[Site]:
    """Sites that lie well apart, that both sides can reach, and that favour neither."""
    if not plan.mission.sites:
        return []
    table, sites = plan.table, [site for site in sites if _in_play(plan, site)][:_CONSIDERED]
    spots = np.reshape([walker.battle.setup.seat(site.at) for site in sites], (-1, 3))
    walks = np.column_stack([zone.walks(walker, spots) for zone in zones]) if sites else spots
    reached = [n for n in range(len(sites)) if np.isfinite(walks[n]).all()]
    aim = table.width * (0.5 if plan.defender is None else abs(plan.defender - _HELD[1]))

    def merit(chosen: list[int]) -> float:
        """Spread over half the depth, and close to the middle or to the defender."""
        x, y, _ = spots[chosen].T
        off_centre = abs(y.mean() - table.depth / 2)
        return float(-abs(np.ptp(y) - table.depth / 2) - np.abs(x - aim).mean() - off_centre)

    def fair(chosen: list[int]) -> bool:
        apart = (math.dist(sites[a].at[:2], sites[b].at[:2]) for a, b in combinations(chosen, 2))
        if min(apart, default=math.inf) < least_apart:
            return False
        shorter, longer = sorted(walks[chosen].sum(axis=0).tolist())
        return plan.defender is not None or bool(longer <= shorter * (1 + UNEVEN))

    @cache
    def way_up(n: int) -> bool:
        """The walks were measured from the site, and a way down need not be a way up."""
        way = walker.way_to([(spots[n, 0], spots[n, 1], spots[n, 2])])
        return all(np.isfinite(way(zone.ground(walker))).any() for zone in zones)

    least_apart = 2 * radius(plan) + 1
    for count in range(plan.mission.sites, max(plan.mission.sites - _FEWER, 1) - 1, -1):
        choices = filter(fair, map(list, combinations(reached, count)))
        for chosen in sorted(choices, key=merit, reverse=True):
            if all(way_up(n) for n in chosen if spots[n, 2]):
                return sorted((sites[n] for n in chosen), key=lambda site: site.at[1::-1])
    raise Unfair("it has too few places to fight over")


def _in_play(plan: Plan, site: Site) -> bool:
    x = site.at[0]
    if plan.defender is None:
        return plan.zone(0)[1] + radius(plan) < x < plan.zone(1)[0] - radius(plan)
    return _HELD[0] <= abs(plan.defender - x / plan.table.width) <= _HELD[2]


def written(plan: Plan, sites: Sequence[Site], taken: set[str]) -> dict[str, Any]:
    """The scenario's `objectives` or `devices`. An objective's id is what players read."""
    found, device = [], plan.mission.device
    for n, site in enumerate(sites, 1):
        at = list(site.at if site.at[2] else site.at[:2])
        name = f"{device['name']} {n}" if device else site.name.removeprefix("the ")
        own = re.sub(r"\W+", "_", name.replace("'s ", " "))
        while own in taken:
            own += "_site"
        taken = taken | {own}
        more = {**device, "name": name} if device else {"radius": radius(plan)}
        found.append({"id": own, "at": at, **more})
    return {"devices" if device else "objectives": found} if found else {}
