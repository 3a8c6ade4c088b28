"""The jobs that the thinker is given."""

from typing import Any

from game.ai.player import Player, answer, question
from game.ai.registry import make_player
from game.engine.controller import Controller
from game.engine.decisions import Order
from game.engine.record import Record
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup

MOST_STANDING_ORDERS = 8


def play(name: str, setup: Setup, record: Record[Any]) -> Record[Any]:
    """The named player's order, carried out on a copy of the game: that too can outlast a frame.

    He sees only his side's view. The log and events that come back are only the new ones.
    """
    copy = Controller(setup.opening(), record)
    asked = question(copy)
    side = asked.view.side
    copy.order(side, answer(_seated(setup, name, side), asked).order)
    after = copy.record
    return Record(after.state, after.cup, after.log[-1:], after.events[len(record.events) :])


@kept(2)
def _seated(setup: Setup, name: str, side: str) -> Player:
    """Each side keeps its player, who remembers what he has worked out."""
    return make_player(name, setup.ruleset.id)


def advice(setup: Setup, record: Record[Any]) -> Order:
    """Worked out on a copy of the game, of which the veteran sees only the player's view."""
    copy, veteran = Controller(setup.opening(), record), make_player("veteran", setup.ruleset.id)
    view = question(copy).view
    assert view.decision
    for _ in range(MOST_STANDING_ORDERS):
        order = answer(veteran, question(copy)).order
        if view.refusal(order):
            break
        if view.decision.option_for(order).action.group != "standing":
            return order
        # How it likes to be asked is no advice. Setting that throws no dice and reveals nothing.
        copy.order(view.side, order)
    return view.decision.pass_order
