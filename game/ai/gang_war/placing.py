"""Deployment: each unit starts as near to its errand as it can, out of the enemy's sight.

A spot's score does not depend on where friends stand, and a unit moves only to a better one, so
the placing always comes to an end.
"""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import Any

import numpy as np

from game.ai import ways
from game.ai.gang_war.errands import Bearing, Errands
from game.ai.gang_war.stakes import Stakes
from game.engine.decisions import Option, Order, PickPlace
from game.engine.view import View
from game.rules.common.battle import Battle
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.rules.common.state import Unit
from game.table import rays
from game.table.measure import Floats
from game.table.shapes import Cylinder
from game.table.table import Table

MOST_TRIED = 60
"""How many of the best spots are weighed for one unit."""


def placings(view: View[Any]) -> list[Option]:
    """The options that stand a unit somewhere, if this is a deployment."""
    assert view.decision
    if not view.decision.options():
        return []
    return [o for o in view.decision.open_options() if isinstance(o.pick, PickPlace)]


class Placing:
    """One deployment. It holds nothing that placing a unit changes, so it serves throughout."""

    def __init__(
        self, stakes: Stakes, bearings: Mapping[str, Bearing], options: list[Option]
    ) -> None:
        battle = stakes.battle
        self.stakes = stakes
        self.rooms = {o.unit: _room(battle, o) for o in options if o.unit}
        units = {unit.id: unit for unit in battle.on_table(stakes.side)}
        for unit_id, room in self.rooms.items():
            if len(room):
                units[unit_id] = ways.standing_at(units[unit_id], _middle(room))
        self.errands = Errands(stakes, bearings, units)
        self._ranked: dict[str, ways.Goals] = {}

    def order(self, view: View[Any], options: list[Option]) -> Order | None:
        """The next move to a better spot; None when everyone is where he should be."""
        return next((o for o in self._moves(view.game, options) if not view.refusal(o)), None)

    def _moves(self, battle: Battle[Any], options: list[Option]) -> Iterator[Order]:
        for option in options:
            assert option.unit
            unit = battle.unit(option.unit)
            if better := list(takewhile(unit.at.__ne__, self._ranking(unit))):
                friends = battle.bodies(but=unit.id)
                free = battle.measure.gaps(unit.body, np.array(better), friends).min(1, initial=1)
                for spot, room in zip(better, free, strict=True):
                    if room > 0:
                        yield option.order(to=spot).because(self._reason(unit))

    def _reason(self, unit: Unit) -> str:
        errand = self.errands.of(unit)
        if errand is None:
            return "Sets up where fewest enemies can see"
        return f"Sets up to make for {errand.place(self.stakes.battle)}"

    def _ranking(self, unit: Unit) -> ways.Goals:
        if unit.id not in self._ranked:
            self._ranked[unit.id] = self._rank(unit) if len(self.rooms[unit.id]) else ()
        return self._ranked[unit.id]

    def _rank(self, unit: Unit) -> ways.Goals:
        battle, weights, errands = self.stakes.battle, self.stakes.weights, self.errands
        room, enemies = self.rooms[unit.id], tuple(enemy.body for enemy in errands.enemies)
        paces = np.zeros(len(room))
        if errand := errands.of(unit):
            left = ways.left_from(battle, errands.units[unit.id], errand.goals, room)
            paces = left / errands.bearings[unit.id].pace
        nearest = np.argsort(paces, kind="stable")[: MOST_TRIED if errand else None]
        shape, packed = ways.shape_of(unit), room[nearest].tobytes()
        exposure = _exposure(battle.setup, battle.table, shape, packed, enemies)
        scores = paces[nearest] + weights.exposure * exposure
        return ways.as_goals(room[nearest[np.argsort(scores, kind="stable")]])


@kept(64)
def _exposure(
    setup: Setup, table: Table, shape: Cylinder, packed: bytes, enemies: tuple[Cylinder, ...]
) -> Floats:
    """How many enemies would see each spot. Like units on one errand ask the same."""
    spots = np.frombuffer(packed).reshape(-1, 3)
    exposure: Floats = rays.seen_by(table, shape, spots, enemies).sum(axis=1)
    return exposure


def _room(battle: Battle[Any], option: Option) -> Floats:
    assert option.unit and isinstance(option.pick, PickPlace)
    return ways.within(option.pick.zone, ways.standing_room(battle, battle.unit(option.unit)))


def _middle(room: Floats) -> tuple[float, float, float]:
    """The spot nearest the middle, low down."""
    x, y, z = room[np.linalg.norm(room - (*room[:, :2].mean(axis=0), 0), axis=1).argmin()].tolist()
    return x, y, z
