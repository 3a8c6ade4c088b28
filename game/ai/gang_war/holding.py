"""Holding ground: what one more unit on an objective changes when the turn is scored."""

from collections import Counter

import numpy as np

from game.ai import ways
from game.ai.gang_war.stakes import Stakes
from game.ai.sightlines import touches
from game.rules.common.state import Unit
from game.table.measure import Floats


def holding(stakes: Stakes, unit: Unit, spots: Floats) -> Floats:
    """The points won, or kept from the enemy, by standing on each spot."""
    battle, side = stakes.battle, unit.side
    enemy = battle.opponent(side)
    value = np.zeros(len(spots))
    for objective, circle in ways.circles(battle.setup).items():
        if not (on_it := touches(battle, unit.body, spots, circle)).any():
            continue
        others = (u for u in battle.on_table() if u.id != unit.id)
        present = Counter(u.side for u in battle.in_contact(others, circle))
        ours, theirs = stakes.this_turn(objective, side), stakes.this_turn(objective, enemy)
        lead = present[side] - present[enemy]
        # The count may yet change, so a unit that tips nothing now is still of some use.
        in_hand = stakes.weights.reserve * (ours + theirs) / (1 + abs(lead))
        value += on_it * (in_hand + {0: ours, -1: theirs}.get(lead, 0.0))
    return value
