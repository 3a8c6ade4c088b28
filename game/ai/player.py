"""What a computer player is, and how one is asked for an order."""

import logging
import random
from typing import Any, NamedTuple, Protocol

from game.engine.controller import Controller
from game.engine.decisions import Order
from game.engine.dice import scramble
from game.engine.view import View

log = logging.getLogger(__name__)

LONGEST_REASON = 120


class Player(Protocol):
    def choose(self, view: View[Any], luck: random.Random) -> Order:
        """An order for `view.decision`.

        It must follow from the view and `luck` alone, so that a loaded game goes on as it would
        have. A player may remember what it has worked out, but only to save time.
        """


class Question(NamedTuple):
    """All that a player is given. It can be answered on another thread."""

    view: View[Any]
    luck: random.Random


class Answer(NamedTuple):
    order: Order
    fallback: bool
    """The player failed, so it passes."""


def question(controller: Controller[Any]) -> Question:
    side, record = controller.deciding, controller.record
    assert side, "the game is over"
    luck = random.Random(scramble(record.cup.seed, "player", len(record.log)))
    return Question(controller.view(side), luck)


def answer(player: Player, asked: Question) -> Answer:
    """Always a legal order: a player that fails or is refused passes, and the game goes on."""
    view = asked.view
    assert view.decision
    try:
        order = player.choose(view, asked.luck)
        if (refusal := view.refusal(order)) is None:
            line = "".join(filter(str.isprintable, " ".join(order.reason.split())))[:LONGEST_REASON]
            return Answer(order.because(line), fallback=False)
        log.warning("%s gave %s, which was refused: %s", view.side, order, refusal)
    except Exception as fault:
        log.warning("%s could not decide: %r", view.side, fault)
        log.debug("The fault was here", exc_info=True)
    return Answer(view.decision.pass_order, fallback=True)
