"""Patrol: a toy game with secrets and interruptions, for testing the controller alone.

Red's scout advances along a road, past a mine that only Blue knows of. Once it reaches the open
stretch Blue may fire, and before those dice are thrown Red may play a card from a secret hand.
"""

import msgspec
from msgspec import structs

from game.engine.controller import Controller
from game.engine.decisions import Action, Decision, Option, Order, PickPath, Refused
from game.engine.dice import Dice, at_or_under
from game.engine.events import Event
from game.engine.record import Record, step_types
from game.engine.steps import Choice, Game, Result, Roll, State, Step

OPEN_STRETCH, HOME, SPEED = 3, 9, 4
HALT, FIRE, HOLD, KEEP = Order("halt"), Order("fire"), Order("hold"), Order("keep")
SEARCH, SHIFT_MINE = Order("search"), Order("shift_mine")


def advance(to):
    return Order("advance", to=(to, 0.0, 0.0))


def play_card(card):
    return Order("play", item=card)


def offer(action, **details):
    return Option(Action(action, action.capitalize(), action[0], ""), **details)


class PatrolState(State, frozen=True, kw_only=True):
    scout: float = 0.0
    wounds: int = 0
    hand: tuple[str, ...] = ()
    mine: int | None = None
    mine_found: bool = False

    def seen_by(self, side):
        if side == "blue":
            return structs.replace(self, hand=("?",) * len(self.hand))
        return self if self.mine_found else structs.replace(self, mine=None)


class Patrol(Game[PatrolState]):
    sides = ("red", "blue")

    def concede(self, side):
        self.end(Result("blue" if side == "red" else "red", "conceded"))


class RedOrders(Choice, frozen=True, tag="patrol.red_orders"):
    def ask(self, game):
        options = [offer("advance", pick=PickPath(SPEED)), offer("search"), offer("halt")]
        return Decision("red", "give an order", side_options=options, pass_order=HALT)

    def check(self, game, order):
        if order.to and not 0 < order.to[0] - game.state.scout <= SPEED:
            raise Refused("too far")
        if order.to and order.to[0] == game.state.mine:
            raise Refused("there is a mine there")

    def obey(self, game, order):
        if order == HALT:
            return [BlueOrders("blue"), self]
        if order == SEARCH:
            game.update(mine_found=True)
            game.emit(Event("search", f"A mine at {game.state.mine}", reveals=True))
            return [self]
        return [Advance(order.to[0]), self]


class BlueOrders(Choice, frozen=True, tag="patrol.blue_orders"):
    def ask(self, game):
        options = [offer("shift_mine"), offer("hold")]
        return Decision("blue", "give an order", side_options=options, pass_order=HOLD)

    def obey(self, game, order):
        if order == HOLD:
            return []
        game.update(mine=game.state.mine + 1, mine_found=False)
        game.emit(Event("mine", f"Mine moved to {game.state.mine}", side="blue", secret=True))
        return [self]


class Advance(Step, frozen=True, tag="patrol.advance"):
    to: float | None

    def seen_by(self, side):
        return self if side == "red" else Advance(None)

    def run(self, game):
        if game.state.scout < OPEN_STRETCH < self.to:
            game.update(scout=float(OPEN_STRETCH))
            return [Reaction("blue"), self]
        game.update(scout=self.to)
        game.emit(Event("advance", f"The scout reaches {self.to:g}"))
        if self.to >= HOME:
            game.end(Result("red", "home"))
        return []


class Reaction(Choice, frozen=True, tag="patrol.reaction"):
    def ask(self, game):
        options = [offer("fire"), offer("hold")]
        return Decision("blue", "react", side_options=options, pass_order=HOLD)

    def obey(self, game, order):
        return [CardWindow("red")] if order == FIRE else []


class CardWindow(Choice, frozen=True, tag="patrol.card_window"):
    def ask(self, game):
        options = [*(offer("play", item=card) for card in game.state.hand), offer("keep")]
        return Decision("red", "play a card", side_options=options, pass_order=KEEP)

    def obey(self, game, order):
        game.update(hand=tuple(card for card in game.state.hand if card != order.item))
        return [Volley(1 if order.item == "jam" else 3)]


class Volley(Roll, frozen=True, tag="patrol.volley"):
    pool: int

    def dice(self, game):
        return Dice("blue", "fire", self.pool, at_or_under(2, 6))

    def rolled(self, game, throw):
        game.update(wounds=game.state.wounds + throw.total)
        game.emit(Event("fire", "Blue fires", amount=throw.total, throws=(throw,)))
        if game.state.wounds >= 2:
            game.end(Result("blue", "shot"))
        return []


def opening(hand=("jam",), mine=6):
    return Patrol(PatrolState(hand=hand, mine=mine, stack=(RedOrders("red"),)))


def start(seed=1, **secrets):
    return Controller.start(opening(**secrets), seed)


def play(controller, *orders):
    """Gives each order for whichever side is being asked."""
    for order in orders:
        controller.order(controller.deciding, order)
    return controller


def through_json(record):
    """The record as it comes back from a file, each step found by its tag."""
    data = msgspec.json.decode(msgspec.json.encode(record))
    by_tag = {step.__struct_config__.tag: step for step in step_types()}
    stack = tuple(msgspec.convert(s, by_tag[s["step"]]) for s in data["state"].pop("stack", ()))
    bare = msgspec.convert(data, Record[PatrolState])
    return structs.replace(bare, state=structs.replace(bare.state, stack=stack))
