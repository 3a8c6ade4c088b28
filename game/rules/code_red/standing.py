"""Standing orders: answers given in advance, so that the screen seldom has to change hands."""

from collections.abc import Iterator

from game.engine.decisions import Action, Option, Order
from game.rules.code_red import actions
from game.rules.code_red.firefight import Firefight
from game.rules.common.display import Switch

VALUES: dict[Action, dict[str, str]] = {
    actions.REACTIONS: {"always": "Always", "ask": "Ask", "never": "Never"},
    actions.PROMPTS: {"hold": "Never", "fights": "In fights", "always": "Every roll"},
    actions.DETONATION: {"ask": "Ask", "always": "Always"},
}


def _in_use(game: Firefight, side: str) -> list[Action]:
    ieds = any(each.side == side and each.kind == "ied" for each in game.state.hidden.values())
    return [action for action in VALUES if ieds or action is not actions.DETONATION]


def options(game: Firefight, side: str) -> Iterator[Option]:
    for action in _in_use(game, side):
        for value, words in VALUES[action].items():
            if value != getattr(game.staff(side), action.id):
                yield Option(action, item=value, item_label=words)


def switches(game: Firefight, side: str) -> Iterator[Switch]:
    for action in _in_use(game, side):
        values, now = list(VALUES[action]), getattr(game.staff(side), action.id)
        following = values[(values.index(now) + 1) % len(values)]
        yield Switch(action.id, action.label, VALUES[action][now], following)


def obeyed(game: Firefight, side: str, order: Order) -> bool:
    """Takes the order if it changes a standing order."""
    changes = any(order.action == action.id for action in VALUES)
    if changes:
        game.change_staff(side, **{order.action: order.item})
    return changes
