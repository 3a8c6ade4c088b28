"""Ambush cards: each names terrain and a part of the table, where troops may turn out to be."""

from collections.abc import Iterator
from typing import cast

import shapely
from msgspec import structs
from shapely.geometry.base import BaseGeometry

from game.engine.decisions import Decision, Option, Order, PickPlace
from game.engine.events import Event
from game.engine.steps import Choice, Step, Steps
from game.rules.code_red import actions, markers, routes
from game.rules.code_red.catalogues import AmbushCard
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.numbers import CodeRedNumbers
from game.rules.code_red.state import FACE_DOWN, Element
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup

# Each part's west, north, east and south limits, as shares of the table. The centre's are a rule.
PARTS = {
    "north": (0, 0, 1, 0.5),
    "east": (0.5, 0, 1, 1),
    "south": (0, 0.5, 1, 1),
    "west": (0, 0, 0.5, 1),
    "anywhere": (0, 0, 1, 1),
}


def text(card: AmbushCard) -> str:
    kinds = " or ".join(kind.replace("_", " ") for kind in card.kinds)
    part = {"anywhere": "anywhere", "centre": "in the centre"}.get(card.part, f"{card.part} half")
    return f"{card.does.capitalize()}: {kinds}, {part}"


@kept(64)
def _named_ground(setup: Setup, name: str) -> BaseGeometry:
    numbers, table = cast(CodeRedNumbers, setup.numbers), setup.scenario.table
    card = numbers.ambush_cards[name]
    rim = (1 - numbers.ambush.centre) / 2
    west, north, east, south = PARTS.get(card.part, (rim, rim, 1 - rim, 1 - rim))
    part = shapely.box(
        west * table.width, north * table.depth, east * table.width, south * table.depth
    )
    pieces = [piece.shape for piece in setup.pieces.values() if piece.kind in card.kinds]
    return shapely.union_all(pieces).buffer(numbers.ambush.beside, quad_segs=4) & part


def zone(game: Firefight, side: str, card: str) -> BaseGeometry:
    """Where a card allows: by its terrain, in its part of the table, and clear of the enemy."""
    parts = shapely.get_parts(_named_ground(game.setup, card) & game.clear_of_enemy(side))
    return shapely.MultiPolygon([part for part in parts if part.area > 0])


def lift_refusal(game: Firefight, unit: Element) -> str | None:
    if game.is_vehicle(unit):
        return "a vehicle cannot hide"
    if why := routes.stuck(game, unit):
        return why
    watcher = next((enemy for enemy in game.enemies(unit) if game.sees(enemy, unit)), None)
    return f"{watcher.name} sees it" if watcher else None


def options(game: Firefight, side: str, does: str) -> Iterator[Option]:
    """To play each card in hand, at a moment when only those that do one thing can be."""
    for name in game.staff(side).ambushes:
        card = game.numbers.ambush_cards[name]
        refusal: str | None
        if card.does != does:
            refusal = "not now" if does == "reinforce" else "play it when reinforcements arrive"
        else:
            refusal = "no such place is free" if zone(game, side, name).is_empty else None
        yield Option(actions.PLAY, item=name, item_label=card.name, refusal=refusal)


def discards(game: Firefight, side: str) -> Iterator[Option]:
    return (Option(actions.DISCARD, item=name) for name in game.staff(side).ambushes)


def give_up(game: Firefight, side: str, name: str) -> None:
    hand = tuple(each for each in game.staff(side).ambushes if each != name)
    game.change_staff(side, ambushes=hand)


def show(game: Firefight, side: str, name: str) -> None:
    card = game.numbers.ambush_cards[name]
    give_up(game, side, name)
    game.emit(Event("ambush_card", f"Ambush card: {card.name}", text(card), side, reveals=True))


class Redeploy(Choice, frozen=True, tag="code_red.redeploy"):
    """The card stays secret until something is moved with it."""

    card: str

    def seen_by(self, side: str) -> Step:
        return self if side == self.side else structs.replace(self, card=FACE_DOWN)

    def ask(self, game: Firefight) -> Decision:
        ground, cancel = zone(game, self.side, self.card), Option(actions.CANCEL)

        def redeploy(unit: str) -> list[Option]:
            prompt = f"choose where {game.name_of(unit)} turns out to be"
            return [Option(actions.REDEPLOY, unit, pick=PickPlace(ground), prompt=prompt)]

        units = [unit.id for unit in game.on_table(self.side) if not lift_refusal(game, unit)]
        shifts = markers.shift_options(game, markers.owned(game, self.side), ground)
        return Decision(
            self.side,
            "choose a unit that no enemy sees, or a marker",
            units=units,
            unit_options=redeploy,
            side_options=[*shifts, cancel],
            pass_order=cancel.order(),
            always_ask=True,
        )

    def check(self, game: Firefight, order: Order) -> None:
        if order.to:
            markers.check_place(game, zone(game, self.side, self.card), order.to)
        if order.unit and order.to:
            game.check_room(game.unit(order.unit), order.to)

    def obey(self, game: Firefight, order: Order) -> Steps:
        if order.to is None:
            return []
        show(game, self.side, self.card)
        if order.unit:
            unit = game.change(
                order.unit, at=order.to, ambush="laid", set_up=False, overwatch=False
            )
            game.tell("redeploy", unit, "was here all along")
        elif order.item:
            markers.change(game, order.item, at=order.to, passed=False)
            words = f"{game.name_of(order.item)} is moved"
            game.emit(Event("marker_moved", words, side=self.side, path=(order.to,)))
        return []
