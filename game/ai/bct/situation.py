"""The map as one side reads it: its own bodies of stands, and the enemy's as far as known."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.ai.bct import harm
from game.ai.bct.weights import Weights
from game.rules.bct.engagement import Engagement, places
from game.rules.bct.forces import company_name
from game.rules.bct.state import CONTACT, Stand
from game.table.measure import Floats
from game.table.shapes import TOUCH


class Threat(NamedTuple):
    """An enemy company, or a contact."""

    middle: Stand
    body: harm.Body
    reach: float
    speed: float
    share: float
    """How much of its fire any one of our companies can expect."""

    @property
    def spotted(self) -> bool:
        return self.middle.profile != CONTACT


def middle(stands: Sequence[Stand]) -> Stand:
    if len(stands) == 1:
        return stands[0]
    at = places(stands)[:, :2]
    off = np.hypot(*(at - at.mean(axis=0)).T).round(6).tolist()
    return min(zip(off, stands, strict=True), key=lambda pair: (pair[0], pair[1].id))[1]


def called(unit: Stand) -> str:
    """An enemy, as the log names him."""
    return f"the enemy's {company_name(unit)}" if unit.is_stand else unit.name.lower()


def bodies(game: Engagement, units: Sequence[Stand]) -> list[list[Stand]]:
    """The parts of companies that are in touch."""
    found, placed = [], set[str]()
    for unit in units:
        if unit.id not in placed:
            found.append(game.with_it(unit))
            placed.update(each.id for each in found[-1])
    return found


class Situation:
    def __init__(self, game: Engagement, side: str, weights: Weights) -> None:
        self.game, self.side, self.weights = game, side, weights
        self.enemy = game.opponent(side)
        self.turns_left = game.setup.turns - game.state.turn + 1

    @cached_property
    def own(self) -> list[list[Stand]]:
        return bodies(self.game, self.game.on_table(self.side))

    def fighters(self, body: Sequence[Stand]) -> list[Stand]:
        """Its stands, or those inside it if it is a marker."""
        return list(body) if body[0].is_stand else self.game.passengers(body[0])

    @cached_property
    def threats(self) -> list[Threat]:
        game, known = self.game, self.game.on_table(self.enemy)
        ours = places([body[0] for body in self.own if body[0].is_stand])
        usual = Counter(spec.profile for spec in game.orbat(self.enemy).units).most_common(1)[0][0]
        found = []
        for stands in bodies(game, [e for e in known if e.is_stand or e.profile == CONTACT]):
            centre = middle(stands)
            body = harm.sketch(game, stands) if centre.is_stand else ((harm.Sketch(usual), 1),)
            profiles = [game.numbers.profiles[kind.profile] for kind, _ in body]
            reach = max(max(each.reach) for each in profiles)
            apart = game.measure.distances(places([centre]), ours)
            share = max(int((apart <= reach + TOUCH).sum()), 1) ** -0.7
            share *= 1 if centre.is_stand else self.weights.unknown
            found.append(Threat(centre, body, reach, min(each.speed for each in profiles), share))
        return found

    def threats_to(self, unit: Stand, margin: float) -> list[Threat]:
        """Those that are within a margin of having it in range, nearest first."""
        middles, reaches = self._threat_map
        apart = self.game.measure.distances(places([unit]), middles)[0].round(6)
        order = np.argsort(apart, kind="stable")
        return [self.threats[n] for n in order[(apart <= reaches + margin)[order]].tolist()]

    @cached_property
    def _threat_map(self) -> tuple[Floats, Floats]:
        threats = self.threats
        return places([each.middle for each in threats]), np.array([each.reach for each in threats])
