"""Where a strike would do most good: on troops who will still be there when it lands."""

from collections.abc import Iterator

from game.ai.code_red.position import Position
from game.rules.code_red import cover, rolls, support
from game.rules.code_red.catalogues import Blast
from game.rules.code_red.state import Element
from game.table.shapes import Spot

MOST_TRIED = 3


def toll(position: Position, blast: Blast, at: Spot, this_turn: bool) -> float:
    """What a blast there is worth, less what it would cost friends."""
    game, weights, total = position.game, position.weights, 0.0
    for unit in game.on_table():
        ours = unit.side == position.side
        if not game.within(unit, at, blast.radius + ours * blast.scatter):
            continue
        stuck = unit.immobilised or game.pinned(unit) or (this_turn and unit.acted)
        stays = 1.0 if ours else weights.stays_pinned if stuck else weights.stays
        share = position.harm.of_blast(game, blast, unit, cover.from_blasts(game, unit.at))
        total += (-1 if ours else 1) * stays * share * position.worth[unit.id]
    return total


def marks(position: Position, unit: Element, kind: str) -> Iterator[tuple[float, Element]]:
    game, blast = position.game, position.game.numbers.strikes[kind]
    if game.state.turn >= game.setup.turns:
        return
    accepted = rolls.chance(support.CallTest(unit.id, kind, unit.at).dice(game).die)
    seen = (enemy for enemy in position.enemies if game.sees(unit, enemy))
    tolls = [(toll(position, blast, enemy.at, False), enemy) for enemy in seen]
    for value, enemy in sorted(tolls, key=lambda each: -each[0])[:MOST_TRIED]:
        if value >= position.weights.call:
            # Even a strike that they walk away from costs them orders, and their cover.
            yield 2 * accepted * value, enemy
