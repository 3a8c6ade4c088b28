import random

import pytest

from game.ai import ways
from tests.scenario.bundled import TABLES, bundled


@pytest.mark.parametrize("table", TABLES)
def test_no_way_is_shorter_than_its_quick_lower_bound(table):
    """Errands are shared out on the strength of it."""
    battle = bundled("high-steel", table).opening()
    unit, luck = battle.on_table()[0], random.Random(1)
    room = ways.as_goals(ways.standing_room(battle, unit))
    for goals in (tuple(luck.sample(room, count)) for count in (1, 1, 1, 3)):
        for there in (ways.standing_at(unit, spot) for spot in luck.sample(room, 40)):
            assert ways.at_least(battle, there, goals) <= ways.to_go(battle, there, goals)
