"""Command: leaders give dice, each die is an order, and an order carries only so far."""

from collections.abc import Iterator

from game.engine.decisions import Decision, Option, Order
from game.engine.dice import Throw
from game.engine.events import Event
from game.engine.steps import Choice, Step, Steps
from game.rules.code_red import (
    actions,
    ambush,
    event_cards,
    ieds,
    markers,
    options,
    reinforcements,
    rolls,
    standing,
    support,
)
from game.rules.code_red.activation import Activate
from game.rules.code_red.firefight import Firefight
from game.rules.code_red.state import Element
from game.rules.common.display import counted
from game.rules.common.victory import SuddenDeathTest
from game.table.shapes import TOUCH


def renew(game: Firefight, side: str) -> None:
    """The dice are counted first, so a leader who steps up now gives none until next turn."""
    rules = game.numbers.command
    dice = max(sum(each.command for each in game.leaders(side)), rules.fewest_dice)
    text = f"{game.setup.side_name(side)}: {counted(dice, 'command die', 'command dice')}"
    game.emit(Event("command", text, side=side, amount=dice))
    for squad in game.staff(side).vacancies:
        heirs = [u for u in game.in_play(side) if not u.command and squad in (None, u.squad)]
        if heir := min(heirs, key=game.is_vehicle, default=None):
            heir = game.change(heir.id, command=rules.successor_dice)
            game.tell("promotion", heir, "takes command")
    game.change_staff(side, dice=dice, calls=0, spent=0, vacancies=())


def ready(game: Firefight, side: str) -> list[Element]:
    return [unit for unit in game.on_table(side) if not unit.acted]


def squad_leader(game: Firefight, unit: Element) -> Element | None:
    """The leader whose order would take in the unit and the rest of its squad."""
    for leader in game.leaders(unit.side):
        ours = leader.squad is not None and leader.squad == unit.squad and not leader.led
        if ours and game.within(unit, game.where(leader), game.numbers.command.reach):
            return leader
    return None


def squad_with(game: Firefight, leader: Element) -> list[Element]:
    reach, at = game.numbers.command.reach, game.where(leader)
    return [
        unit
        for unit in game.in_play(leader.side)
        if unit.squad == leader.squad and not unit.acted
        if game.measure.distance(game.where(unit)[:2], at[:2]) <= reach + TOUCH
    ]


def may_balk(game: Firefight, unit: Element) -> bool:
    return unit.training in game.numbers.command.unreliable and not game.led(unit)


class NextOrder(Step, frozen=True, tag="code_red.next_order"):
    """The sides take turns. One with no dice, or no use for them, lets the other finish."""

    side: str

    def run(self, game: Firefight) -> Steps:
        for side in (self.side, game.opponent(self.side)):
            calls = any(not option.refusal for option in reinforcements.options(game, side))
            uses = ready(game, side) or calls or markers.owned(game, side, "planned")
            if game.staff(side).dice and uses:
                return [Orders(side), NextOrder(game.opponent(side))]
        return []


class RestOfSquad(Step, frozen=True, tag="code_red.rest_of_squad"):
    side: str
    squad: tuple[str, ...]

    def run(self, game: Firefight) -> Steps:
        left = [unit for unit in map(game.unit, self.squad) if not unit.acted]
        able = any(unit.on_table for unit in left)
        return [Orders(self.side, tuple(unit.id for unit in left))] if able else []


class Orders(Choice, frozen=True, tag="code_red.orders"):
    """One command die's worth. Cards and standing orders cost nothing."""

    squad: tuple[str, ...] = ()
    """Those who may still act on a die that has been spent."""

    def ask(self, game: Firefight) -> Decision:
        units = [u.id for u in ready(game, self.side) if not self.squad or u.id in self.squad]
        dice = counted(game.staff(self.side).dice, "die", "dice")
        end = Option(actions.END_ORDER) if self.squad else Option(actions.END_TURN, note=dice)
        return Decision(
            self.side,
            "the rest of the squad may act" if self.squad else f"give an order ({dice} left)",
            units=units,
            unit_options=lambda unit: options.options(game, game.unit(unit)),
            side_options=[*self._side_options(game), end],
            pass_order=end.order(),
        )

    def _side_options(self, game: Firefight) -> Iterator[Option]:
        side = self.side
        if not self.squad:
            yield from reinforcements.options(game, side)
            yield from support.planned_options(game, side)
        if own := markers.owned(game, side, "ied"):
            yield ieds.detonate_option(game, own)
        yield from event_cards.options(game, side)
        yield from ambush.options(game, side, "redeploy")
        yield from ambush.discards(game, side)
        yield from standing.options(game, side)

    def check(self, game: Firefight, order: Order) -> None:
        options.check(game, order)

    def obey(self, game: Firefight, order: Order) -> Steps:
        side = self.side
        if order.unit:
            return self._activate(game, game.unit(order.unit), order)
        if standing.obeyed(game, side, order) or event_cards.obeyed(game, side, order):
            return [self]
        match order:
            case Order(action="play", item=str(card)):
                return [ambush.Redeploy(side, card), self]
            case Order(action="discard", item=str(card)):
                ambush.give_up(game, side, card)
                return [self]
            case Order(action="detonate", target=str(marker)):
                return [*ieds.detonate(game, game.state.hidden[marker]), SuddenDeathTest(), self]
            case Order(action="reinforce", item=str(table)):
                _spend_die(game, side)
                return [reinforcements.Call(game.leaders(side)[0].id, table)]
            case Order(action="planned", target=str(marker)):
                _spend_die(game, side)
                support.fire_planned(game, game.state.hidden[marker])
            case Order(action="end_turn"):
                game.change_staff(side, dice=0)
                game.emit(Event("pass", f"{game.setup.side_name(side)}: no more orders", side=side))
        return []

    def _activate(self, game: Firefight, unit: Element, order: Order) -> Steps:
        squad = self.squad
        if not squad:
            _spend_die(game, self.side)
            if leader := squad_leader(game, unit):
                squad = tuple(
                    each.id for each in squad_with(game, game.change(leader.id, led=True))
                )
            elif may_balk(game, unit):
                return [Obedience(unit.id, order)]
        return [Activate(order), RestOfSquad(self.side, squad)]


def _spend_die(game: Firefight, side: str) -> None:
    game.change_staff(side, dice=max(game.staff(side).dice - 1, 0))


class Obedience(rolls.Test, frozen=True, tag="code_red.obedience"):
    """Irregulars with no leader near may not obey. The die and their turn are then lost."""

    order: Order

    def taken(self, game: Firefight, unit: Element, throw: Throw) -> Steps:
        detail = "Obeys" if throw.total else "Does nothing"
        game.tell("obedience", unit, "has no leader near", detail, throws=(throw,))
        if throw.total:
            return [Activate(self.order)]
        game.change(unit.id, acted=True)
        return []
