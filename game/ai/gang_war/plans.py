"""Every sensible way to spend what is left of an activation, each with its worth."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec import structs

from game.ai import ways
from game.ai.gang_war import deeds
from game.ai.gang_war.deeds import Deed
from game.ai.gang_war.ground import HERE, Ground
from game.ai.gang_war.harm import taking
from game.ai.gang_war.position import Position
from game.ai.sightlines import Sightlines
from game.engine.decisions import Order
from game.rules.common import leaving
from game.rules.gang_war import actions
from game.rules.gang_war.state import Fighter, Utility
from game.table.measure import Floats

STANCES: tuple[Utility, ...] = ("aim", "rapid_fire", "berserk", "defend")
SHORTLIST = 3
"""How many of the best spots for each kind of move are kept, and checked exactly."""


class Plan(NamedTuple):
    value: float
    order: Order
    """The first step. The rest is thought out again once its dice are known."""
    utility: Utility = "walk"
    row: int = HERE
    """The spot of the fighter's ground that it ends on."""
    deed: Deed | None = None


def without_a_move(position: Position, fighter: Fighter) -> Iterator[Plan]:
    """For a fighter whose Utility action is spent."""
    yield Plan(0.0, Order(actions.END.id, fighter.id))
    if not fighter.combat_used and fighter.utility != "run":
        for deed in _deeds(position, fighter, position.lines_here(fighter)):
            yield Plan(deed.value, deed.order, deed=deed)


def with_a_move(ground: Ground, allowed: set[str]) -> Iterator[Plan]:
    """`allowed` is the actions that the fighter may think of."""
    fighter, walks = ground.fighter, _or_away(ground, ground.values("walk"))
    yield Plan(walks[HERE], Order(actions.END.id, fighter.id))
    yield from _moves(ground, "walk", walks)
    if actions.RUN.id in allowed:
        yield from _moves(ground, "run", _or_away(ground, ground.values("run")))
    if not fighter.combat_used:
        yield from _acting_first(ground, walks)
        yield from _walking_first(ground, walks)
        yield from _stances(ground, [stance for stance in STANCES if stance in allowed])


def _deeds(position: Position, fighter: Fighter, lines: Sightlines) -> list[Deed]:
    return [*deeds.attacks(position, fighter, lines), *deeds.uses(position, fighter)]


def _or_away(ground: Ground, values: Floats) -> Floats:
    """A spot from which the fighter will leave at once is worth its prize, and holds no danger."""
    game, fighter, errand = ground.game, ground.fighter, ground.position.errands.of(ground.fighter)
    if errand is None or errand.kind != "leave":
        return values
    free = np.isfinite(values) & ~ground.lines.touching.any(axis=1)
    for row in np.flatnonzero(free).tolist():
        if leaving.way_out_at_hand(game, ways.standing_at(fighter, ground.spot(row))):
            values[row] = errand.worth(0) - ground.position.weights.effort * ground.costs[row]
    return values


def _best(values: Floats) -> list[int]:
    rows: list[int] = np.argsort(-values, kind="stable")[: SHORTLIST + 1].tolist()
    return [row for row in rows if row != HERE and np.isfinite(values[row])][:SHORTLIST]


def _moves(ground: Ground, pace: Utility, values: Floats) -> Iterator[Plan]:
    for row in _best(values):
        yield Plan(values[row], Order(pace, ground.fighter.id, to=ground.spot(row)), pace, row)


def _acting_first(ground: Ground, walks: Floats) -> Iterator[Plan]:
    """Shoot and then break sight, or open a door and then go through."""
    position, fighter = ground.position, ground.fighter
    for deed in _deeds(position, fighter, ground.lines.row(HERE)):
        if deed.value > 0:
            stays = deed.order.to == fighter.at or deed.order.target in ground.game.state.open_doors
            row = HERE if stays else int(walks.argmax())
            yield Plan(ground.with_deed(deed, "walk", row), deed.order, "walk", row, deed)


def _walking_first(ground: Ground, walks: Floats) -> Iterator[Plan]:
    """The estimates pick a few spots to act from, and the rules say what could be done there."""
    position, fighter, lines = ground.position, ground.fighter, ground.lines
    hopes = np.maximum(
        position.shots(fighter, lines, standing=False), position.blows(fighter, lines)
    )
    if "smoke_grenade" in fighter.gear:
        hopes = np.maximum(hopes, position.relief(fighter, lines))
    shortlist = _best(np.where(hopes > 0, walks + hopes, -np.inf))
    at_hand = [row for row in ground.special if np.isfinite(walks[row])]
    for row in dict.fromkeys([*shortlist, *at_hand]):
        there = structs.replace(fighter, at=ground.spot(row), utility="walk")
        found = list(deeds.uses(position, there))
        if row in shortlist:
            found += deeds.attacks(position, there, lines.row(row))
        deed = max(found, key=lambda deed: deed.value, default=None)
        if deed and deed.value > 0:
            order = Order(actions.WALK.id, fighter.id, to=there.at)
            yield Plan(ground.with_deed(deed, "walk", row), order, "walk", row, deed)


def _stances(ground: Ground, stances: list[Utility]) -> Iterator[Plan]:
    position, here = ground.position, ground.lines.row(HERE)
    for stance in stances:
        fighter = taking(ground.fighter, stance)
        found = deeds.attacks(position, fighter, here)
        if deed := max(found, key=lambda deed: deed.value, default=None):
            value = ground.with_deed(deed, stance, HERE)
            yield Plan(value, Order(stance, fighter.id), stance, HERE, deed)
