"""What a table must allow before it is offered. The game's own rules are asked."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np
from msgspec import structs

from game.rules.common.battle import Battle
from game.rules.common.field import FieldBattle, glimpses
from game.rules.common.setup import Setup
from game.rules.common.state import Unit
from game.table import rays
from game.table.measure import Floats
from game.table.paths.plan import Flags
from game.table.shapes import TOUCH, Spot

MOST_HIT = 0.25
"""The share of a side that would be hit if each unit took the best shot from the enemy's zone."""
_PLACES_TRIED = 2
_OWN_PLACES = 6
_HALVINGS = 5


class Unfair(Exception):
    """This table will not do. It says why."""


class Walker:
    """The clumsiest of some units that one terrain hinders alike. Where it goes, they all do."""

    def __init__(self, battle: Battle[Any], units: Sequence[Unit]) -> None:
        self.battle, self.going = battle, battle.going(units[0])
        base, height = max(u.base for u in units), max(u.height for u in units)
        self.unit = structs.replace(units[0], base=base, height=height)
        movers = [battle.mover(unit) for unit in units]
        self.mover = replace(
            movers[0],
            body=self.unit.body,
            climb=min(mover.climb for mover in movers),
            safe_drop=min(mover.safe_drop for mover in movers),
            leap=min(mover.leap for mover in movers),
        )

    def way_to(self, goals: Sequence[Spot]) -> Callable[[Floats], Floats]:
        return self.battle.measure.way_to(self.going, self.mover, goals)


def walkers(battle: Battle[Any]) -> list[Walker]:
    """Those on foot come first."""
    alike: dict[object, list[Unit]] = {}
    for unit in battle.state.units.values():
        alike.setdefault(battle.going(unit), []).append(unit)
    found = [Walker(battle, units) for units in alike.values()]
    return sorted(found, key=lambda walker: walker.going is not battle.solid_table)


class Guns:
    """What a side could do to the enemy from some places in its zone."""

    def __init__(self, battle: Battle[Any], side: str, eyes: Floats) -> None:
        self.battle, self.side, self.eyes = battle, side, eyes
        self._kinds = _kinds(battle.force(side))

    @cached_property
    def range(self) -> float:
        """A distance at which the side has no shot, even on a bare table."""
        setup = self.battle.setup
        empty = Setup(setup.ruleset, structs.replace(setup.scenario, terrain=()), setup.numbers)
        bare = type(self.battle)(empty, self.battle.state)
        bare.update(units={})
        width, y = setup.scenario.table.width, setup.scenario.table.depth / 2

        def stood(unit: Unit, x: float) -> Unit:
            at = (*bare.measure.snap((x, y)), 0.0)
            return structs.replace(unit, at=at, status="on_table", carrier=None)

        def hits(distance: float) -> bool:
            for target in _kinds(self.battle.force(bare.opponent(self.side))):
                for unit in self._kinds:
                    pair = stood(unit, 0), stood(target, distance)
                    bare.update(units={each.id: each for each in pair})
                    if bare.threat(*pair):
                        return True
            return False

        if hits(width):
            return np.inf
        near, far = 0.0, width
        for _ in range(_HALVINGS):
            middle = (near + far) / 2
            near, far = (middle, far) if hits(middle) else (near, middle)
        return far + bare.measure.step

    def watch_from_units(self) -> None:
        """Once the side is in place, a few of its own positions join the eyes."""
        units = self.battle.on_table(self.side)
        some = units[:: -(-len(units) // _OWN_PLACES)] if units else []
        self.eyes = np.vstack([self.eyes, *(unit.at for unit in some)])

    def cover(self, unit: Unit, spots: Floats) -> Flags:
        """An estimate of whether a unit on each of n spots is in sight and range of each eye."""
        battle = self.battle
        covered = battle.measure.distances(spots, self.eyes) <= self.range
        near, some = covered.any(axis=1), covered.any(axis=0)
        if not near.any():
            return covered
        body, tallest = unit.body._replace(id=""), max(self._kinds, key=lambda u: u.height).body
        # A little aside, since sight from straight above a spot takes the slow, exact way.
        viewers = [tallest.at((x + 3 * TOUCH, y, z)) for x, y, z in self.eyes[some].tolist()]
        if isinstance(battle, FieldBattle):
            shares = glimpses(battle.setup, body, spots[near], viewers)
        else:
            shares = rays.seen_by(battle.table, body, spots[near], viewers)
        covered[np.ix_(near, some)] &= shares >= battle.setup.numbers.sight.hidden_under
        return covered

    def check(self, covered: dict[str, Flags]) -> None:
        """Raises Unfair if too many enemies would be hit from the eyes that cover them."""
        battle, hit = self.battle, 0.0
        for target in map(battle.unit, covered):
            eyes = self.eyes[np.flatnonzero(covered[target.id])]
            nearest = eyes[np.argsort(np.hypot(*(eyes - target.at)[:, :2].T), kind="stable")]
            shots = (
                battle.threat(structs.replace(unit, at=(x, y, z)), target)
                for x, y, z in nearest[:_PLACES_TRIED].tolist()
                for unit in _kinds(battle.on_table(self.side))
            )
            hit += max((shot.chance for shot in shots if shot), default=0.0)
            if hit > len(covered) * MOST_HIT:
                raise Unfair("a zone has too little shelter")

    def bears(self, unit: Unit, target: Unit) -> bool:
        """Whether one of the side's units has a shot from where it stands."""
        near = self.battle.range_between(unit, target) <= self.range
        return near and bool(self.battle.threat(unit, target))


def _kinds(units: Iterable[Unit]) -> list[Unit]:
    """One unit for each profile and set of weapons."""
    return list({(u.profile, getattr(u, "weapons", ())): u for u in units}.values())
